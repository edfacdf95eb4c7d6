"""What a total does. Everything else in the program, the page included, reads it from here."""

from functools import cache
from typing import NamedTuple, Self

from solver.rules.dice import SIDES
from solver.rules.seats import MOVER, VICTIM


class _Fields(NamedTuple):
    total: int
    loss: int
    face: int


class Effect(_Fields):
    """A total costs its thrower ``loss``, or earns a chain on ``face``, or does nothing.

    The solvers count on points never rising, and on a turn touching one player's points at most.
    An effect that breaks either cannot be made.
    """

    __slots__ = ()

    def __new__(cls, total: int, loss: int, face: int) -> Self:
        if loss < 0 or not 0 <= face <= SIDES or (loss and face):
            raise ValueError(f"no solver handles a total of {total} with {loss=} and {face=}")
        return super().__new__(cls, total, loss, face)

    @property
    def safe(self) -> bool:
        return not self.loss

    @property
    def seat(self) -> int:
        """Whose points are at stake: the next player's in a chain, and otherwise the thrower's."""
        return VICTIM if self.face else MOVER

    def taken(self, hits: int) -> int:
        """The points that the player at stake loses. Each hit of a chain takes its face."""
        return self.face * hits if self.face else self.loss


def targets(dice: int, low: str) -> tuple[int, ...]:
    """The totals that do nothing: 30 with six dice, and 12 too where low totals attack.

    A target leaves six totals beyond it, such as 31 to 36: one for a chain on each face.
    """
    high = SIDES * dice - SIDES
    return (dice + SIDES, high) if low == "attack" else (high,)


@cache
def effects(dice: int, low: str) -> dict[int, Effect]:
    """The effect of every total, lowest total first."""
    marks = targets(dice, low)

    def effect(total: int) -> Effect:
        distance = min(abs(total - mark) for mark in marks)
        if total > marks[-1] or (low == "attack" and total < marks[0]):
            return Effect(total, loss=0, face=distance)  # 33 earns a chain on 3s.
        return Effect(total, loss=distance, face=0)  # 27 costs 3 points.

    return {total: effect(total) for total in range(dice, SIDES * dice + 1)}
