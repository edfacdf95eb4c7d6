"""The costliest habits in words, for ``evaluate`` and ``review``."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solver.advice import doubt
from solver.advice.advice import Advice
from solver.advice.habits import Habit, Misplayed
from solver.base.text import Message, Text
from solver.cli.console import Console
from solver.rules.dice import Dice
from solver.rules.position import Position

INDENT = " " * 4


class Case(NamedTuple):
    """A mistake, with its part of the whole cost. A bonus call has no ``position``."""

    mistake: Misplayed
    position: Position | None
    cost: float
    example: Callable[[], Sequence[str]]
    """It words the case. That takes a moment, so only the cases that are shown do it."""

    @property
    def throw(self) -> int:
        return self.position.throw if self.position else 0


def show_habits(
    console: Console, habits: Sequence[Habit], most: int, cases: list[Case], line: str
) -> None:
    """Each gets that ``line`` of the catalogue. The first ``most`` get a remedy and an example."""
    text, whole = console.text, sum(habit.cost for habit in habits)
    for rank, habit in enumerate(habits):
        name = Message(f"habit.{habit.habit}", face=habit.face)
        share = text.percent(habit.cost / whole, 0)
        console.say(f"  {text(line, habit=name, share=share, n=habit.mistakes)}")
        if rank < most:
            case = _typical([case for case in cases if habit.covers(case.mistake)])
            lines = text.say(_remedy(habit, case)), *case.example()
            console.say(*(INDENT + line for line in lines))


def keep_example(
    text: Text, advice: Advice[Any], played: Dice, key: str, **when: object
) -> list[str]:
    """The throw and the keep in words, then the reason for the better one."""
    position = advice.position
    throw = {"throw": position.throw, "dice": position.dice, "kept": position.kept}
    where = text("habit.throw_after" if position.kept else "habit.throw", **throw)
    made = "habit.stops" if played == position.dice else "habit.keeps"
    example = f"{where} {text(made, played=doubt.name(position.dice, played))}"
    return [
        text(key, example=example, **when),
        text("habit.better", reason=advice.why(text.language)),
    ]


def _typical(cases: Sequence[Case]) -> Case:
    """The costliest case of the throw on which the habit cost most."""
    by_throw: dict[int, float] = defaultdict(float)
    for case in cases:
        by_throw[case.throw] += case.cost
    return max(cases, key=lambda case: (by_throw[case.throw], case.cost))


def _remedy(habit: Habit, case: Case) -> Message:
    position, advised = case.position, case.mistake.advised
    if not position:
        return Message(f"habit.do_{advised}")
    key, total = f"habit.do_{habit.habit}", sum(position.kept + position.dice)
    if habit.habit == "stopped_too_soon" and position.rules.effects[total].safe:
        key = "habit.do_not_settle"
    elif habit.habit == "wrong_dice" and advised == position.dice[: len(advised)]:
        key = "habit.do_keep_highest"
    return Message(key, face=habit.face, throw=position.throw)
