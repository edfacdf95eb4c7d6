"""``6x6 compare``: strategies against each other."""

import click

from solver import api
from solver.base.text import Terms, printable
from solver.cli import commands, phrases
from solver.cli.console import Console


@click.command(cls=commands.Command)
@click.argument("names", nargs=-1, metavar="STRATEGY STRATEGY...")
@click.option("--games", metavar="N")
@click.option("--seed", metavar="S")
@commands.game_options
@click.pass_obj
def compare(console: Console, names: tuple[str, ...], games: int | None, seed: int | None) -> None:
    text, rules, weight = console.text, console.rules, console.weight
    result = api.compare(names, rules, weight=weight, games=games, seed=seed, progress=console)
    if console.wants_json:
        console.json(result.to_dict())
        return
    columns = [[text("game.strategy"), *(text.write(Terms(printable(name))) for name in names)]]
    notes = [text("game.turns", turns=text.number(result.turns, 1)), text("game.seated")]
    if result.method == "exact":
        columns.append([text("advice.column_win"), *text.shares(result, 2)])
        notes.append(text("game.compared"))
    if estimates := result.simulated:
        ends = (f"{text.percent(each.low, 2)} - {text.percent(each.high, 2)}" for each in estimates)
        columns.append([text("game.simulated"), *text.shares([each.win for each in estimates], 2)])
        columns.append([text("game.interval"), *ends])
        notes.append(text("game.simulation", n=result.games, seed=str(result.seed)))
    console.table(list(zip(*columns, strict=True)))
    console.say("", *notes, phrases.rules_line(text, rules, weight=weight))
