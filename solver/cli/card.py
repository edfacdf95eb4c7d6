"""``6x6 card``: a strategy to remember."""

from solver import api
from solver.base.text import Text
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.options import AIM, JSON, LANG, RULES, Given
from solver.rules.options import as_flags
from solver.strategy.card import Card


@command("", *AIM, *RULES, JSON, LANG)
def card(console: Console, given: Given) -> None:
    text, language = console.text, console.text.language
    found = api.card(given.rules, **given.aim, progress=console)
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
