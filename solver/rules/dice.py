"""Handfuls of dice: which can be thrown, how often, and what can be kept of them."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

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
