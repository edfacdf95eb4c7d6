"""``6x6 evaluate``: what a rule of thumb costs, and where it goes wrong."""

from typing import Any

import click

from solver import api
from solver.cli import commands, phrases
from solver.cli.arguments import aim, aim_options
from solver.cli.console import Console
from solver.errors import InputError
from solver.rules.notation import spell_position
from solver.rules.position import Position
from solver.strategy.evaluation import Evaluation

WORST = 5


@click.command(cls=commands.Command)
@click.argument("words", nargs=-1, metavar="STRATEGY")
@click.option("--all", "show_all", is_flag=True)
@aim_options
@click.pass_obj
def evaluate(console: Console, /, words: tuple[str, ...], show_all: bool, **typed: Any) -> None:
    if not words:
        raise InputError("no_strategy")
    result = api.evaluate(" ".join(words), **aim(console, **typed))
    if console.wants_json:
        console.json(result.to_dict())
        return
    text = console.text
    console.say(result.cost_sentence(text), bold=True)
    console.say(*phrases.outlook(text, result.rules, result, result))
    if result.mistakes:
        _show_mistakes(console, result, len(result.mistakes) if show_all else WORST)
    console.say("", *phrases.question_lines(text, result))


def _show_mistakes(console: Console, result: Evaluation, count: int) -> None:
    text = console.text
    columns = "position", "played", "advised", "cost", "chance", "share"
    whole = result.cost or sum(each.chance * each.cost for each in result.mistakes)
    rows = [
        [
            spell_position(Position(result.rules, each.throw, each.kept, each.dice)),
            *map(text.write, (each.played, each.advised)),
            phrases.amount(text, result.objective, each.cost),
            text.percent(each.chance, phrases.decimals(result, 2)),
            text.percent(each.chance * each.cost / whole),
        ]
        for each in result.mistakes[:count]
    ]
    console.say("", text("card.mistakes", n=len(result.mistakes)), bold=True)
    console.table([[text(f"card.column_{name}") for name in columns], *rows], "<<<")
    if hidden := len(result.mistakes) - len(rows):
        console.say(text("review.more", n=hidden))
