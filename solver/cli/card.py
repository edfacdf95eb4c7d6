"""``6x6 card``: a strategy to remember."""

from typing import Any

import click

from solver import api
from solver.base.text import Text
from solver.cli import commands, phrases
from solver.cli.commands import aim, aim_options
from solver.cli.console import Console
from solver.rules.options import as_flags
from solver.strategy.card import Card


@click.command(cls=commands.Command)
@aim_options
@click.pass_obj
def card(console: Console, /, **typed: Any) -> None:
    text, language = console.text, console.text.language
    found = api.card(**aim(console, **typed))
    if console.wants_json:
        console.json(found.to_dict())
        return
    if found.endgame:
        console.say(text("card.first_side"), bold=True)
    console.say(*found.lines(language), *(text.say(each.sentence()) for each in found.examples()))
    if found.endgame:
        console.say("", text("card.second_side"), bold=True)
        hardest = found.endgame_examples()[-1].sentence()
        console.say(text("card.second_side_how"), *found.endgame_lines(language), text.say(hardest))
    console.say("", f"{found.verdict(language)} {_use(text, found)}".strip())
    console.say(*phrases.question_lines(text, found))


def _use(text: Text, found: Card) -> str:
    """Say what the card is good for, or how to find that out."""
    if found.endgame:
        return text("card.try_both", options=as_flags(found.rules, found.weight))
    if found.objective == "win":
        return text("card.for_score")
    return "" if found.objective == "net" else text("card.for_aim")
