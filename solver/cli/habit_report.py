"""The costliest habits in words, for ``evaluate`` and ``review``."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.advice import doubt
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


def show_habits(console: Console, habits: Sequence[Habit], most: int, cases: list[Case]) -> None:
    """The first ``most`` also get what to do instead, and their costliest case as an example."""
    text, whole = console.text, sum(habit.cost for habit in habits)
    for rank, habit in enumerate(habits):
        name = Message(f"habit.{habit.habit}", face=habit.face)
        share = text.percent(habit.cost / whole, 0)
        console.say(f"  {text('habit.share', habit=name, share=share, n=habit.mistakes)}")
        if rank < most:
            own = [case for case in cases if habit.covers(case.mistake)]
            worst = max(own, key=lambda case: case.cost)
            lines = text.say(_remedy(habit, worst, own)), *worst.example()
            console.say(*(INDENT + line for line in lines))


def keep_example(text: Text, position: Position, played: Dice, advised: Dice) -> str:
    """The throw and both keeps, in words."""
    key, thrown = "habit.throw_after" if position.kept else "habit.throw", position.dice
    where = text(key, throw=position.throw, dice=thrown, kept=position.kept)
    keeps = {"played": doubt.name(thrown, played), "advised": doubt.name(thrown, advised)}
    return f"{where} {text('habit.keeps', **keeps)}"


def _remedy(habit: Habit, worst: Case, cases: Sequence[Case]) -> Message:
    """It fits the costliest case, and names the throw on which the habit cost most."""
    position, advised = worst.position, worst.mistake.advised
    if not position:
        return Message(f"habit.do_{advised}")
    by_throw: dict[int, float] = defaultdict(float)
    for case in cases:
        by_throw[case.position.throw if case.position else 0] += case.cost
    key, total = f"habit.do_{habit.habit}", sum(position.kept + position.dice)
    if habit.habit == "stopped_too_soon" and position.rules.effects[total].safe:
        key = "habit.do_not_settle"
    elif habit.habit == "wrong_dice" and advised == position.dice[: len(advised)]:
        key = "habit.do_keep_highest"
    return Message(key, face=habit.face, throw=max(by_throw, key=by_throw.__getitem__))
