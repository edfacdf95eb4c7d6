"""``6x6 evaluate``: what a rule of thumb costs, and where it goes wrong."""

from typing import Any

from solver import api
from solver.advice.wording import amount
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.habits import Case, keep_example, show_habits
from solver.cli.options import AIM, ALL, JSON, LANG, RULES, Given
from solver.errors import InputError
from solver.rules.notation import spell_position
from solver.rules.options import as_flags
from solver.rules.position import Position
from solver.strategy.evaluation import Evaluation, Flaw

EXPLAINED = 3
"""How many habits get an example. The others are only named."""


@command("STRATEGY...", *AIM, *RULES, ALL, JSON, LANG)
def evaluate(console: Console, given: Given) -> None:
    if not given.words:
        raise InputError("no_strategy", options=as_flags(given.rules, given.weight))
    asked: dict[str, Any] = {**given.aim, "rules": given.rules, "progress": console}
    result = api.evaluate(" ".join(given.words), **asked)
    if console.wants_json:
        console.json(result.to_dict())
        return
    text = console.text
    console.say(result.cost_sentence(text), bold=True)
    if result.mistakes:
        _show_habits(console, result, asked)
    console.say("", *phrases.outlook(text, result.rules, result, result))
    if result.mistakes and given["all"]:
        _show_mistakes(console, result)
    elif result.mistakes:
        console.say("", text("habit.all", n=len(result.mistakes)))
    console.say("", *phrases.question_lines(text, result))


def _position(result: Evaluation, flaw: Flaw) -> Position:
    return Position(result.rules, flaw.throw, flaw.kept, flaw.dice)


def _show_habits(console: Console, result: Evaluation, asked: dict[str, Any]) -> None:
    text = console.text

    def case(flaw: Flaw) -> Case:
        def example() -> list[str]:
            advice = api.advise(_position(result, flaw), **asked, tried=flaw.played)
            return keep_example(text, advice, flaw, "habit.example")

        return Case(flaw, flaw.throw, float(flaw.chance) * float(flaw.cost), example)

    console.say("", text("habit.title"), bold=True)
    cases = list(map(case, result.mistakes))
    show_habits(console, result.habits, EXPLAINED, cases, "habit.share_of_strategy")


def _show_mistakes(console: Console, result: Evaluation) -> None:
    text = console.text
    columns = "position", "played", "advised", "cost", "chance", "share"
    whole = sum(habit.cost for habit in result.habits)
    rows = [
        [
            spell_position(_position(result, each)),
            *map(text.write, (each.played, each.advised)),
            amount(text, result.objective, each.cost),
            text.percent(each.chance, phrases.decimals(result, 2)),
            text.percent(each.chance * each.cost / whole),
        ]
        for each in result.mistakes
    ]
    console.say("", text("card.mistakes", n=len(result.mistakes)), bold=True)
    console.table([[text(f"card.column_{name}") for name in columns], *rows], "<<<")
