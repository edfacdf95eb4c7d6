"""A grid: the few numbers of points that a coarse table holds, and how to go between them.

On the grid 1 3 8 15 24 36, a player on 10 points counts as a blend of players on 3, 8, 15 and 24.
The shares are those of the cubic curve through these four. They add up to 1, and the outer two are
negative.
"""

from bisect import bisect_left
from functools import lru_cache
from math import prod, sqrt

import numpy as np

from solver.rules.options import Rules
from solver.rules.seats import OUT
from solver.win.arrays import Floats, Ints
from solver.win.transitions import Transitions, transitions

Grid = tuple[int, ...]

NEIGHBOURS = 4
"""The numbers of the grid that make up a blend. Four are enough for a cubic curve."""
CROWDING = 0.4
"""A grid is evenly spaced in this power of the points, since the last few points matter most."""


def spread(size: int, top: int) -> Grid:
    """Make a grid of ``size`` numbers from 1 to ``top``, or of them all if there are no more."""
    if size >= top:
        return tuple(range(1, top + 1))
    step = (top**CROWDING - 1) / (size - 1)
    return tuple(max(n + 1, round((1 + n * step) ** (1 / CROWDING))) for n in range(size))


def scores_on(grid: Grid, players: int) -> Ints:
    """Every score on the grid, with an axis for each player and then one for the seats."""
    return np.moveaxis(np.array(grid)[np.indices((len(grid),) * players)], 0, -1)


@lru_cache(maxsize=4096)
def shares(grid: Grid, points: int) -> Floats:
    """Say how much of each number of the grid there is in these points."""
    first = max(min(bisect_left(grid, points) - NEIGHBOURS // 2, len(grid) - NEIGHBOURS), 0)
    at, near = _place(points), [_place(each) for each in grid[first : first + NEIGHBOURS]]
    result = np.zeros(len(grid))
    for n, own in enumerate(near, first):
        result[n] = prod((at - other) / (own - other) for other in near if other != own)
    return result


@lru_cache(maxsize=4096)
def blends(grid: Grid, several: tuple[int, ...]) -> tuple[slice, Ints, Floats]:
    """Give ``shares`` for several numbers of points, without the zeros.

    The results are the span of the grid that they draw on, the places in that span by neighbour and
    points, and the shares of those places.
    """
    every = np.array([shares(grid, points) for points in several]).T
    used = np.flatnonzero(every.any(axis=1))
    span = slice(used[0], used[-1] + 1)
    near = np.argsort(every[span] == 0, axis=0, kind="stable")[:NEIGHBOURS]
    return span, near, np.take_along_axis(every[span], near, axis=0)


def grid_transitions(rules: Rules, grid: Grid) -> Transitions:
    """Describe the game on a grid, where 1 stands for its first number, 2 for its second, etc.

    A fall to points between two numbers is shared among numbers no higher than the one fallen
    from. So points still never rise, and the solver's order holds.
    """
    exact = transitions(rules)
    chance = np.zeros((len(rules.totals), len(grid) + 1, len(grid) + 1))
    for n, before in enumerate(grid, 1):
        falls = exact.chance[:, before]
        chance[:, n, OUT] = falls[:, OUT]
        for after in range(1, before + 1):
            chance[:, n, 1 : n + 1] += np.outer(falls[:, after], shares(grid[:n], after))
    return exact._replace(chance=chance)


def _place(points: int) -> float:
    """Chances curve least along the points to the power 3/4. Roots round alike everywhere."""
    return sqrt(points * sqrt(points))
