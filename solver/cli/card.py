"""``6x6 card``: a strategy to remember."""

import click

from solver import api
from solver.base.text import Terms
from solver.cli import commands, phrases
from solver.cli.console import Console


@click.command(cls=commands.Command)
@commands.game_options
@click.pass_obj
def card(console: Console) -> None:
    text, language = console.text, console.text.language
    found = api.card(console.rules, weight=console.weight)
    if console.wants_json:
        console.json(found.to_dict())
        return
    console.say(*found.lines(language), "")
    if grid := found.grid(language):
        console.table(grid)
        console.say("", found.example(language), "")
    console.say(found.verdict(language), bold=True)
    console.say(
        text("card.strategy", strategy=Terms(found.strategy)),
        phrases.rules_line(text, found.rules, "net", found.weight),
    )
