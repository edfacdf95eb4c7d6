"""The habit behind a mistake. A handful of habits cover every mistake that can be made."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Protocol

from solver.advice.advice import Figure
from solver.advice.exact_turn import exact_turn
from solver.advice.results import Json, brief, members, plain, with_exact
from solver.advice.valuation import Valuation
from solver.rules.dice import Dice, Difference
from solver.rules.position import Position
from solver.turn.aim import Aim

HabitKey = Literal[
    "played_for_points",
    "stopped_too_soon",
    "went_on",
    "kept_too_early",
    "threw_back",
    "wrong_dice",
    "wrong_bonus_call",
]
Choice = Dice | Literal["bonus", "pass"]


class Misplayed(Protocol):
    """A mistake of a strategy, or of a player."""

    @property
    def habit(self) -> HabitKey: ...
    @property
    def played(self) -> Choice: ...
    @property
    def advised(self) -> Choice: ...


@dataclass(frozen=True)
class Habit:
    """The cost and the count of some mistakes that are alike.

    ``face`` is that of the die which was kept too early, or thrown back.
    """

    habit: HabitKey
    cost: Figure
    mistakes: int
    face: int | None = None

    __repr__ = brief

    def covers(self, mistake: Misplayed) -> bool:
        return mistake.habit == self.habit and face_of(mistake) == self.face

    def to_dict(self) -> Json:
        exact = with_exact({"cost": self.cost}) if isinstance(self.cost, Fraction) else {}
        return dict(plain(members(self, vars(self)) | exact))


def habit_of(turn: Valuation, position: Position, played: Dice, advised: Dice) -> HabitKey:
    """The first habit that fits a wrong keep."""
    if turn.aim.objective == "win":
        for_points = exact_turn(turn.rules, Aim("net", turn.aim.weight))
        best = position.after(for_points.best_keep(position))
        if for_points.value(position.after(played)) == for_points.value(best):
            return "played_for_points"
    if played == position.dice:
        return "stopped_too_soon"
    if advised == position.dice:
        return "went_on"
    difference = Difference.between(advised, played)
    if not difference.dice:
        return "wrong_dice"
    return "threw_back" if difference.to_keep else "kept_too_early"


def face_of(mistake: Misplayed) -> int | None:
    """The lowest die that was kept too early, or the highest that was thrown back."""
    advised, played = mistake.advised, mistake.played
    if isinstance(advised, str) or isinstance(played, str):
        return None
    if mistake.habit == "kept_too_early":
        return min(Difference.between(advised, played).to_throw)
    return (
        max(Difference.between(advised, played).to_keep) if mistake.habit == "threw_back" else None
    )


def habits_of(costs: Iterable[tuple[Misplayed, Figure]]) -> tuple[Habit, ...]:
    """Group mistakes into habits. Each mistake comes with its part of the whole cost."""
    return merged(Habit(mistake.habit, cost, 1, face_of(mistake)) for mistake, cost in costs)


def merged(habits: Iterable[Habit]) -> tuple[Habit, ...]:
    """Add up the entries that share a habit and a face, and put the costliest first."""
    alike: dict[tuple[HabitKey, int | None], list[Habit]] = {}
    for each in habits:
        alike.setdefault((each.habit, each.face), []).append(each)
    sums = (
        Habit(key, sum(each.cost for each in some), sum(each.mistakes for each in some), face)
        for (key, face), some in alike.items()
    )
    return tuple(sorted(sums, key=lambda habit: -habit.cost))
