"""Coarse tables: the same game, solved for a few numbers of points and read between them.

Five players on 1 to 36 points make 60 million scores. On a grid of ten numbers they make 100,000.
``grid`` gives the transitions between those, and ``sweep`` solves them as it does any others.
"""

from dataclasses import dataclass
from math import prod

import numpy as np
from numpy.typing import NDArray

from solver.rules.options import Rules
from solver.win.arrays import Floats, Ints, sum_in_order
from solver.win.grid import Grid, blends, spread
from solver.win.table import LEAST_HOPE

GRID_SIZES = {3: 40, 4: 16, 5: 10, 6: 7, 7: 6, 8: 6}
"""The size of the grid, by number of players. The tables for four to six fit in 3 MB together."""
QUICK_PLAYERS = 7
"""A coarse table for up to this many players is solved in seconds."""
WHOLE = 2**16 - 1
"""The stored number that stands for a certain win."""


@dataclass(frozen=True, eq=False)
class CoarseTable:
    """``roots`` has an axis along the grid for each player's points, then one for the seats.

    It holds the square root of each chance, in 16 bits. Roots keep small chances apart, and they
    curve less between the numbers of the grid than the chances do.
    """

    rules: Rules
    grid: Grid
    roots: NDArray[np.uint16]

    @classmethod
    def from_chances(cls, rules: Rules, grid: Grid, chances: Floats) -> "CoarseTable":
        return cls(rules, grid, np.rint(WHOLE * np.sqrt(chances.clip(0, 1))).astype(np.uint16))

    @property
    def players(self) -> int:
        return int(self.roots.shape[-1])

    def rows(self, points: Ints) -> Floats:
        """Read the chances as ``Table.rows`` does, for any points up to the top of the grid."""
        roots = self._roots_at(points.reshape(-1, self.players)).reshape(points.shape)
        weights = np.square(np.maximum(roots, 0) / WHOLE) + LEAST_HOPE
        return weights / sum_in_order(weights.T).T[..., None]

    def _roots_at(self, scores: Ints) -> Floats:
        """Scores asked together mostly differ in one seat, so the work on the others is shared."""
        by_seat = [tuple(np.bincount(points).nonzero()[0].tolist()) for points in scores.T]
        if prod(map(len, by_seat)) > len(scores):  # too unlike each other for that
            return np.concatenate([self._roots_at(half) for half in np.array_split(scores, 2)])
        return self._crossed(by_seat)[tuple(map(np.searchsorted, by_seat, scores.T))]

    def _crossed(self, by_seat: list[tuple[int, ...]]) -> Floats:
        """Find the roots at every combination of each seat's points, one seat at a time."""
        spans, near, shares = zip(*(blends(self.grid, points) for points in by_seat), strict=True)
        roots = self.roots[spans].astype(float)
        for seat in sorted(range(self.players), key=lambda seat: len(by_seat[seat])):
            terms = roots.swapaxes(0, seat)[near[seat]]  # [neighbour, points, the other axes…]
            terms *= shares[seat].reshape(terms.shape[:2] + (1,) * self.players)
            roots = sum_in_order(terms).swapaxes(0, seat)
        return roots


def usual_grid(rules: Rules, players: int) -> Grid:
    return spread(GRID_SIZES[players], rules.start)


def beats_race(rules: Rules, players: int) -> bool:
    """Say whether the usual grid is fine enough to be more accurate than the race.

    A game is more predictable when it is long, or has few dice or few throws. Its chances then
    turn more sharply, which needs a finer grid, and the race errs less. This is a cautious rule of
    thumb, which the tests hold to solved games on both sides of it.

    One throw of many dice almost never earns a bonus, which makes the race nearly exact. Only a
    grid with no gaps, or the fine one for three players, then beats it.
    """
    size = GRID_SIZES.get(players, 0)
    if rules.throws == 1 and rules.dice > Rules().dice and players > 3:
        return rules.start <= size
    luck = rules.dice * (min(rules.throws, 4) - 0.5)
    return rules.start**3 / luck <= 1.75 * size**4
