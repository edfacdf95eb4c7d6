"""What a total does. Everything else in the program, the page included, reads it from here."""

from functools import cache
from typing import NamedTuple, Self

from solver.rules.dice import SIDES
from solver.rules.seats import MOVER, VICTIM


class _Fields(NamedTuple):
    total: int
    loss: int
    face: int
    per_hit: int


class Effect(_Fields):
    """A total costs its thrower ``loss``, or earns a chain on ``face``, or does nothing.

    Each hit of the chain takes ``per_hit`` points from the next player.

    The solvers count on points never rising, and on a turn touching one player's points at most.
    An effect that breaks either cannot be made.
    """

    __slots__ = ()

    def __new__(cls, total: int, loss: int = 0, face: int = 0, per_hit: int = 0) -> Self:
        is_chain = 1 <= face <= SIDES and per_hit > 0 and loss == 0
        if not (is_chain or face == per_hit == 0 <= loss):
            raise ValueError(f"no solver handles {total=}, {loss=}, {face=} and {per_hit=}")
        return super().__new__(cls, total, loss, face, per_hit)

    @property
    def safe(self) -> bool:
        return not self.loss

    @property
    def seat(self) -> int:
        """Whose points are at stake: the next player's in a chain, and otherwise the thrower's."""
        return VICTIM if self.face else MOVER

    def taken(self, hits: int) -> int:
        """The points that the player at stake loses."""
        return self.loss + self.per_hit * hits


def targets(dice: int, low: str) -> tuple[int, ...]:
    """The totals that do nothing: 30 with six dice, and 12 too where low totals attack.

    A target and the totals beyond it are safe. Those are six, such as 31 to 36: one for each face.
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
            return Effect(total, face=distance, per_hit=distance)  # 33 earns a chain on 3s.
        return Effect(total, loss=distance)  # 27 costs 3 points.

    return {total: effect(total) for total in range(dice, SIDES * dice + 1)}
