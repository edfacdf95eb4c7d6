"""Advice as plain data: every legal keep of a position, ranked."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from solver.errors import InputError
from solver.rules.dice import Dice
from solver.rules.notation import Typed, read_dice
from solver.rules.position import Position, State
from solver.tables.turn_file import state_values
from solver.turn.goal import Goal, Objective, tie_break

Number = TypeVar("Number", Fraction, float)
Method = Literal["exact", "solved", "approximate"]


@dataclass(frozen=True)
class Option(Generic[Number]):
    """One keep, and what the rest of the turn brings when played by the same objective.

    ``win`` is set under that objective only, and ``take_bonus`` when the keep also ends the
    turn above the target.
    """

    keep: Dice
    best: bool
    cost: Number
    net: Number
    loss: Number
    damage: Number
    safe: Number
    win: float | None = None
    take_bonus: bool | None = None


@dataclass(frozen=True)
class Advice(Generic[Number]):
    """Every legal keep of a position, the advised one first.

    ``declined`` lists the totals on which the bonus is better declined at this score.
    """

    position: Position
    objective: Objective
    weight: Fraction
    method: Method
    options: tuple[Option[Number], ...]
    declined: tuple[int, ...] = ()

    @property
    def advised(self) -> Option[Number]:
        return self.options[0]

    def option(self, keep: Typed) -> Option[Number]:
        """The option for a keep of the caller's choice, which must be legal."""
        dice = read_dice(keep)
        self.position.rest(dice)
        return next(option for option in self.options if option.keep == dice)


def advise_turn(position: Position, goal: Goal) -> Advice[Fraction]:
    """Exact advice for an objective that one turn settles."""
    require_dice(position)
    value_of = state_values(position.rules, goal)
    # Keeps of one count and sum share a state, and fractions are slow: weigh each state once.
    keeps: dict[State, list[Dice]] = {}
    for keep in sorted(position.keeps(), key=tie_break):
        keeps.setdefault(position.after(keep), []).append(keep)
    merits = {state: goal.merit(value_of(state)) for state in keeps}
    ranked = sorted(keeps, key=merits.__getitem__)
    options: list[Option[Fraction]] = []
    for state in ranked:
        score, net = merits[state]
        cost = score - merits[ranked[0]][0]
        options += (Option(keep, not cost, cost, net, *value_of(state)) for keep in keeps[state])
    return Advice(position, goal.objective, goal.weight, "exact", tuple(options))


def require_dice(position: Position) -> None:
    if not position.dice:
        raise InputError("no_dice")
