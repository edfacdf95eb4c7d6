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
        """Whose points are at stake."""
        return VICTIM if self.face else MOVER

    def taken(self, hits: int) -> int:
        """The points that this seat loses, once the chain, if any, has made so many hits."""
        return self.loss + self.face * hits


def targets(dice: int, low: str) -> tuple[int, ...]:
    """The totals that do nothing, lowest first. Each has one total for each face beyond it."""
    high = SIDES * dice - SIDES
    return (dice + SIDES, high) if low == "attack" else (high,)


@cache
def effects(dice: int, low: str) -> dict[int, Effect]:
    """For every total, lowest first."""
    aims = targets(dice, low)

    def effect(total: int) -> Effect:
        distance = min(abs(total - aim) for aim in aims)
        beyond = total > aims[-1] or (low == "attack" and total < aims[0])
        return Effect(total, 0, distance) if beyond else Effect(total, distance, 0)

    return {total: effect(total) for total in range(dice, SIDES * dice + 1)}
