"""The costliest habits in words, for ``evaluate`` and ``review``."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solver.advice.advice import Advice
from solver.advice.habits import Habit, Misplayed, face_of
from solver.advice.wording import name
from solver.base.text import Message, Text
from solver.cli.console import Console
from solver.rules.options import Rules, for_one_turn

INDENT = " " * 4


class Case(NamedTuple):
    """A mistake, with its part of the whole cost. The ``throw`` of a bonus call is 0."""

    mistake: Misplayed
    throw: int
    cost: float
    example: Callable[[], Sequence[str]]
    """Puts the case into words. That takes a moment, so it is done only for those shown."""


def show_habits(
    console: Console, habits: Sequence[Habit], most: int, cases: list[Case], key: str
) -> None:
    """Name each habit with the catalogue's ``key``. The first ``most`` get an example."""
    text, whole = console.text, sum(habit.cost for habit in habits)
    for rank, habit in enumerate(habits):
        title = Message(f"habit.{habit.habit}", face=habit.face)
        share = text.percent(habit.cost / whole, 0)
        console.say(f"  {text(key, habit=title, share=share, n=habit.mistakes)}")
        if rank < most:
            case = _typical([case for case in cases if habit.covers(case.mistake)])
            console.say(*(INDENT + line for line in case.example()))


def keep_example(
    text: Text, advice: Advice[Any], mistake: Misplayed, key: str, **when: object
) -> list[str]:
    """Any remedy, the throw and the keep tried, then the reason for the better keep."""
    position, played = advice.position, advice.option(mistake.played).keep
    throw = {"throw": position.throw, "dice": position.dice, "kept": position.kept}
    where = text("habit.throw_after" if position.kept else "habit.throw", **throw)
    made = "habit.stops" if played == position.dice else "habit.keeps"
    example = f"{where} {text(made, played=name(position.dice, played))}"
    return [
        *([text.say(_remedy(advice, mistake))] if _has_remedies(advice) else []),
        text(key, example=example, **when),
        text("habit.better", reason=advice.why(text.language)),
    ]


def _typical(cases: Sequence[Case]) -> Case:
    """The costliest case of the throw on which the habit cost most."""
    by_throw: dict[int, float] = defaultdict(float)
    for case in cases:
        by_throw[case.throw] += case.cost
    return max(cases, key=lambda case: (by_throw[case.throw], case.cost))


def _has_remedies(advice: Advice[Any]) -> bool:
    """The stock remedies are true when playing for points, in a turn under the usual rules."""
    is_usual = for_one_turn(advice.position.rules) == Rules()
    return advice.objective == "net" and advice.weight == 1 and is_usual


def _remedy(advice: Advice[Any], mistake: Misplayed) -> Message:
    settled = mistake.habit == "stopped_too_soon" and advice.option(mistake.played).safe
    key = "habit.do_not_settle" if settled else f"habit.do_{mistake.habit}"
    return Message(key, face=face_of(mistake), throw=advice.position.throw)
