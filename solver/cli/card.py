"""``6x6 card``: a strategy to remember."""

from typing import Any

import click

from solver import api
from solver.base.text import Terms
from solver.cli import commands, phrases
from solver.cli.arguments import aim, aim_options
from solver.cli.console import Console


@click.command(cls=commands.Command)
@aim_options
@click.pass_obj
def card(console: Console, /, **typed: Any) -> None:
    text, language = console.text, console.text.language
    found = api.card(**aim(console, **typed))
    if console.wants_json:
        console.json(found.to_dict())
        return
    console.say(*found.lines(language), "", found.example(language), "")
    console.say(found.verdict(language), bold=True)
    console.say(found.caveat(language), "", text("card.strategy", strategy=Terms(found.strategy)))
    console.say(*phrases.question_lines(text, found))
