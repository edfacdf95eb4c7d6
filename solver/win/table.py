"""Solved chances for one number of players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from solver.errors import InputError
from solver.rules.options import Rules
from solver.turn.aim import WIN_TIE
from solver.win.arrays import Floats, Ints, LookUp

SETTLED = 1e-9
"""The residual of a score in equilibrium is below this."""
TOLERATED = 1e-4
"""The residual of every score is below this."""
MOST_SCORES = 100_000_000
"""No larger table is built."""
QUICK = 50_000
"""A table of up to this many scores is solved in under a second."""
LEAST_HOPE = 1e-6
"""Every approximate chance is raised by this, so that staying in outweighs a certain defeat."""
ROUNDING_BY_THROW = 4.5e-13
"""The most that rounding can change a chance, for each throw of a turn.

Values are under 2, so each operation errs by 2.3e-16 at most. A throw adds up 1,287 products at
most, and the kernel then overwrites the last 9 bits.
"""


@dataclass(frozen=True, eq=False)
class Table:
    """Each player's chance to win at every score, with the worst ``residual`` among those scores.

    ``unsettled`` counts the scores whose residual is above ``SETTLED``. ``verify`` takes the
    numbers of some rows, or ``None`` for all, and raises a ``TableError`` if one is damaged on
    disk. So the array is read only through ``rows`` and ``chances``, which call it.
    """

    rules: Rules
    _array: Floats
    residual: float
    unsettled: int
    verify: Callable[[Ints | None], None] = lambda _: None

    @property
    def players(self) -> int:
        return int(self._array.shape[-1])

    @property
    def chances(self) -> Floats:
        """Item ``[a - 1, b - 1, …]`` holds each player's chance at the points a, b, …"""
        self.verify(None)
        return self._array

    def rows(self, points: Ints) -> Floats:
        numbers = (points - 1) @ self.rules.start ** np.arange(self.players)[::-1]
        self.verify(numbers)
        found: Floats = self._array.reshape(-1, self.players).take(numbers, axis=0)
        return found


def size(rules: Rules, players: int) -> int:
    """Count the scores in a table."""
    return int(rules.start**players)


def check_size(rules: Rules, players: int) -> None:
    if size(rules, players) > MOST_SCORES:
        raise InputError("too_large", count=size(rules, players), most=MOST_SCORES)


def quick_players(rules: Rules, players: int) -> int:
    """Find the most players, up to this many, whose exact table is quick to solve."""
    return max(count for count in range(1, players + 1) if size(rules, count) <= QUICK)


class Readable(Protocol):
    """A table, exact or coarse."""

    def rows(self, points: Ints) -> Floats: ...


def reader(tables: Sequence[Readable]) -> LookUp:
    """Read chances from the tables for 2, 3, … players."""

    def look_up(points: Ints) -> Floats:
        players = points.shape[-1]
        return tables[players - 2].rows(points) if players > 1 else np.ones(points.shape)

    return look_up


def duel_bound(
    rules: Rules, points: tuple[int, ...], win: tuple[float, ...], residual: float, safest: float
) -> float:
    """Give a proven limit on the error of a duel's chances. docs/method.md has the argument.

    ``safest`` is the highest chance that any way of playing a turn has of losing nothing.
    """
    by_turn = residual + WIN_TIE + (min(rules.throws, rules.dice) + 1) * ROUNDING_BY_THROW
    most_turns = (sum(points) - 1) / (1 - safest)
    return by_turn * most_turns + abs(1 - sum(win))
