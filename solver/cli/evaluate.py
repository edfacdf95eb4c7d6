"""``6x6 evaluate``: what a rule of thumb costs, and where it goes wrong."""

import click

from solver import api
from solver.cli import commands, phrases
from solver.cli.console import Console
from solver.errors import InputError
from solver.rules.notation import spell_position
from solver.rules.position import Position
from solver.strategy.evaluation import Evaluation

WORST = 5


@click.command(cls=commands.Command)
@click.argument("words", nargs=-1, metavar="STRATEGY")
@click.option("--all", "show_all", is_flag=True)
@commands.game_options
@click.pass_obj
def evaluate(console: Console, words: tuple[str, ...], show_all: bool) -> None:
    if not words:
        raise InputError("no_strategy")
    result = api.evaluate(" ".join(words), console.rules, weight=console.weight)
    if console.wants_json:
        console.json(result.to_dict())
        return
    text, safe = console.text, phrases.safe_totals(result.rules)
    key = "card.cost" if result.cost else "card.no_cost"
    console.say(text(key, cost=text.number(result.cost, 4), n=result.cost), bold=True)
    console.say(
        text("advice.safe", totals=safe, chance=text.percent(result.safe)),
        text("advice.average", n=result.loss, damage=result.damage),
        text("advice.net", net=phrases.net_phrase(text, result.net)),
    )
    if result.mistakes:
        _show_mistakes(console, result, len(result.mistakes) if show_all else WORST)
    console.say("", phrases.rules_line(text, result.rules, "net", result.weight))


def _show_mistakes(console: Console, result: Evaluation, count: int) -> None:
    text = console.text
    columns = "position", "played", "advised", "cost", "met", "share"
    rows = [
        [
            spell_position(Position(result.rules, each.throw, each.kept, each.dice)),
            *map(text.write, (each.played, each.advised)),
            phrases.amount(text, "net", each.cost),
            text.percent(each.chance, 2),
            text.percent(each.chance * each.cost / result.cost),
        ]
        for each in result.mistakes[:count]
    ]
    console.say("", text("card.mistakes", n=len(result.mistakes)), bold=True)
    console.table([[text(f"card.column_{name}") for name in columns], *rows], "<<<")
    if hidden := len(result.mistakes) - len(rows):
        console.say(text("review.more", n=hidden))
