"""``6x6 card``: a strategy to remember."""

from typing import Any

import click

from solver import api
from solver.base.text import Terms
from solver.cli import commands, phrases
from solver.cli.commands import aim, aim_options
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
    example, *endgame_example = (each.sentence(text) for each in found.examples())
    if found.endgame:
        console.say(text("card.first_side"), bold=True)
    console.say(*found.lines(language), "", example, "")
    console.say(found.verdict(language), bold=True)
    if found.endgame:
        console.say("", text("card.second_side"), bold=True)
        console.say(text("card.second_side_how"), *found.endgame_lines(language))
        console.say("", *endgame_example)
    else:
        console.say(text("card.for_score" if found.objective == "win" else "card.for_aim"))
    code = "card.strategies" if found.endgame else "card.strategy"
    console.say("", text(code, strategy=Terms(found.strategy)))
    console.say(*phrases.question_lines(text, found))
