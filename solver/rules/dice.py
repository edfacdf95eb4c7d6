"""Handfuls of dice: which can be thrown, how often, and what can be kept of them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple, Self

SIDES = 6
FACES = range(1, SIDES + 1)

Dice = tuple[int, ...]
"""Faces, highest first."""


def ordered(faces: Iterable[int]) -> Dice:
    return tuple(sorted(faces, reverse=True))


def mirror(total: int, count: int = 1) -> int:
    """What ``count`` dice that make this total would make if they were turned over."""
    return (SIDES + 1) * count - total


def digits(dice: Dice) -> str:
    return "".join(map(str, dice))


@cache
def throws(count: int) -> dict[Dice, int]:
    """Every throw of ``count`` dice, with the number of ways it falls out of 6**count."""
    if count == 0:
        return {(): 1}
    return {
        (*dice, face): ways * count // (dice.count(face) + 1)
        for dice, ways in throws(count - 1).items()
        for face in range(dice[-1] if dice else SIDES, 0, -1)
    }


def subsets(dice: Dice) -> set[Dice]:
    """Every distinct way to take at least one of these dice."""
    return {some for count in range(len(dice)) for some in combinations(dice, count + 1)}


def without(dice: Dice, taken: Dice) -> Dice | None:
    """The dice that remain once ``taken`` is removed, or None if they do not include it."""
    rest = list(dice)
    for die in taken:
        if die not in rest:
            return None
        rest.remove(die)
    return tuple(rest)


class Difference(NamedTuple):
    """Only the advised keep has the dice ``to_keep``, and only the other has ``to_throw``."""

    to_keep: Dice
    to_throw: Dice

    @classmethod
    def between(cls, advised: Dice, other: Dice) -> Self:
        ours, theirs = Counter(advised), Counter(other)
        return cls(ordered((ours - theirs).elements()), ordered((theirs - ours).elements()))

    @property
    def dice(self) -> Dice:
        """The dice that one keep has on top of the other. There are none if each has its own."""
        return () if self.to_keep and self.to_throw else self.to_keep or self.to_throw
