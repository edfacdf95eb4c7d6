"""Solved chances for one number of players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from solver.errors import InputError
from solver.rules.options import Rules
from solver.win.arrays import Floats, Ints, LookUp

SETTLED = 1e-9
"""The residual of a position whose iteration has settled is below this."""
TOLERATED = 1e-4
"""The residual of every position is below this."""
MOST_POSITIONS = 10_000_000
"""No larger table is built."""


@dataclass(frozen=True)
class Table:
    """``chances[a - 1, b - 1, …]`` holds each player's chance at the points a, b, …"""

    rules: Rules
    chances: Floats
    residual: float
    unsettled: int

    @property
    def players(self) -> int:
        return int(self.chances.shape[-1])


def size(rules: Rules, players: int) -> int:
    """The number of positions in a table."""
    return int(rules.start**players)


def check_size(rules: Rules, players: int) -> None:
    if size(rules, players) > MOST_POSITIONS:
        raise InputError("too_large", count=size(rules, players), most=MOST_POSITIONS)


def by_sum(start: int, players: int) -> Iterator[Ints]:
    """The positions of each sum of points, lowest first, by their number in a flattened table."""
    shape = (start,) * players
    sums = sum(np.indices(shape, dtype=np.int16, sparse=True), np.zeros(shape, np.int16)).ravel()
    return (np.flatnonzero(sums == level) for level in range(sums[-1] + 1))


def reader(tables: Sequence[Table]) -> LookUp:
    """Read chances from the tables for 2, 3, … players."""

    def look_up(points: Ints) -> Floats:
        players = points.shape[-1]
        if players == 1:
            return np.ones(points.shape)
        array = tables[players - 2].chances
        row = points[..., 0] - 1
        for seat in range(1, players):
            row = row * len(array) + points[..., seat] - 1
        found: Floats = array.reshape(-1, players).take(row, axis=0)
        return found

    return look_up
