"""An exact equilibrium for a rotation whose best replies chase each other.

A mover's value is convex and piecewise linear in x, their own chance if the turn changes nothing.
So their best replies form a short *menu*, with a breakpoint in x between each and the next. In an
equilibrium each mover either plays one reply, with x between its breakpoints, or has x on a
breakpoint and mixes the replies on either side. Those alternate along one axis for each mover, and
a *cell* of that grid is a choice for everyone.

Within a cell, x is monotonic in each weight, so its corners bound it and rule out nearly every
cell. The others are tried nearest first: Newton's method solves one equation for each mixer, and
the kernel checks the result.

The menus cover only the range of x that the replies have been visiting. If that holds no
equilibrium, the movers average their replies for a while, which moves the range nearer to one.
If every search fails, the best average stands, with its residual.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from solver.rules.seats import MOVER
from solver.win.arrays import Floats, Ints
from solver.win.fast.replies import Positions
from solver.win.passing import chances_under, own_if_passed

UNCHANGED = 1e-12
"""A smaller gain is no reason to change strategy. It is above the kernel's blur."""
EXACT = 1e-11
"""An equilibrium is accepted if no mover could gain more."""
AVERAGED_PASSES = (30, 100, 300, 1000, 5000)
"""A search follows each of these numbers of passes."""
MOST_CELLS = 20_000
MOST_TRIED = 200
NEWTON_STEPS = 12


class _Menu(NamedTuple):
    """Best replies by rising x, one in each row. Reply k is best from bound k to bound k + 1."""

    replies: Floats
    bounds: Floats


def find_equilibrium(positions: Positions, rows: Ints, visited: Floats) -> tuple[Floats, Floats]:
    """The chances and residuals of these movers, whose x took these values as they cycled."""

    def judged(strategies: Floats) -> tuple[Floats, Floats]:
        chances = chances_under(strategies)
        best = positions.values(rows, own_if_passed(chances))
        return chances, np.maximum(best - chances[:, MOVER], 0)

    def search(seen: Floats) -> tuple[Floats, Floats] | None:
        results = map(judged, _candidates(_menus(positions, rows, seen), seen.mean(axis=0)))
        return next((result for result in results if result[1].max() <= EXACT), None)

    if found := search(visited):
        return found
    strategies = positions.strategies(rows, visited.mean(axis=0)).T
    fallback = judged(strategies)
    for first, last in pairwise((0, *AVERAGED_PASSES)):
        seen = []
        for done in range(first, last):
            seen.append(own_if_passed(chances_under(strategies)))
            strategies += 2 / (4 + done) * (positions.strategies(rows, seen[-1]).T - strategies)
            fallback = min(fallback, judged(strategies), key=lambda result: result[1].max())
        if found := search(np.array(seen)):
            return found
    return fallback


def _menus(positions: Positions, rows: Ints, visited: Floats) -> list[_Menu]:
    """Where two neighbouring replies cross, any better one is found, until there is none."""
    lowest, highest = visited.min(axis=0), visited.max(axis=0)
    margin = (highest - lowest) / 4 + EXACT
    ends = np.clip([lowest - margin, highest + margin], 0, 1)
    at_ends = positions.strategies(np.tile(rows, 2), ends.ravel()).T.reshape(2, len(rows), -1)
    found = [[reply] for reply in at_ends[0]]
    gaps = list(zip(range(len(rows)), *at_ends, strict=True))
    while gaps := [gap for gap in gaps if gap[2][-1] - gap[1][-1] > UNCHANGED]:
        movers, lefts, rights = map(np.array, zip(*gaps, strict=True))
        crossings, gaps = _crossing(lefts, rights), []
        middles = positions.strategies(rows[movers], crossings).T
        for mover, left, middle, right, x in zip(
            movers, lefts, middles, rights, crossings, strict=True
        ):
            gain = middle[MOVER] - left[MOVER] + (middle[-1] - left[-1]) * x
            if gain > UNCHANGED and left[-1] + UNCHANGED < middle[-1] < right[-1] - UNCHANGED:
                gaps += (mover, left, middle), (mover, middle, right)
            else:
                found[mover].append(right)
    menus = (np.array(sorted(some, key=lambda reply: reply[-1])) for some in found)
    return [
        _Menu(replies, np.array([low, *_crossing(replies[:-1], replies[1:]), high]))
        for replies, low, high in zip(menus, *ends, strict=True)
    ]


def _crossing(lefts: Floats, rights: Floats) -> Floats:
    return (lefts[:, MOVER] - rights[:, MOVER]) / (rights[:, -1] - lefts[:, -1])


def _candidates(menus: list[_Menu], centre: Floats) -> Iterator[Floats]:
    menus = _trimmed(menus, centre)
    corners = np.indices([len(menu.replies) for menu in menus])
    pure = np.stack([np.moveaxis(m.replies[k], -1, 0) for m, k in zip(menus, corners, strict=True)])
    least = most = own_if_passed(chances_under(pure))
    # Cell 2k plays reply k, and cell 2k + 1 mixes it with the next.
    steps = [np.arange(2 * len(menu.replies) - 1) for menu in menus]
    for axis, cells in enumerate(steps, 1):
        least = np.minimum(least.take(cells // 2, axis), least.take((cells + 1) // 2, axis))
        most = np.maximum(most.take(cells // 2, axis), most.take((cells + 1) // 2, axis))
    possible, distance = np.ones(least.shape[1:], dtype=bool), np.zeros(least.shape[1:])
    for mover, (menu, cells) in enumerate(zip(menus, np.ix_(*steps), strict=True)):
        low, high = menu.bounds[(cells + 1) // 2], menu.bounds[cells // 2 + 1]
        possible &= (most[mover] >= low - EXACT) & (least[mover] <= high + EXACT)
        distance += np.abs(np.clip(centre[mover], low, high) - centre[mover])
    order = np.argsort(distance[possible], kind="stable")[:MOST_TRIED]
    for cell in np.argwhere(possible)[order]:
        if (strategies := _mixed(menus, cell)) is not None:
            yield strategies


def _trimmed(menus: list[_Menu], centre: Floats) -> list[_Menu]:
    """Drop the farthest reply of the longest menu, until the grid is small enough."""
    while prod(2 * len(menu.replies) - 1 for menu in menus) > MOST_CELLS:
        mover = max(range(len(menus)), key=lambda each: len(menus[each].replies))
        replies, bounds = menus[mover]
        first_is_farther = centre[mover] - bounds[1] > bounds[-2] - centre[mover]
        kept = slice(1, None) if first_is_farther else slice(-1)
        menus[mover] = _Menu(replies[kept], bounds[kept])
    return menus


def _mixed(menus: list[_Menu], cell: Ints) -> Floats | None:
    """The strategies of a cell that put each mixer on their breakpoint, if there are any."""
    lefts, rights = (
        np.array([menu.replies[k] for menu, k in zip(menus, (cell + side) // 2, strict=True)])
        for side in (0, 1)
    )
    mixers, weights, nudge = np.flatnonzero(cell % 2), np.full(len(cell), 0.5), 1e-5
    targets = np.array([menus[mover].bounds[cell[mover] // 2 + 1] for mover in mixers])
    nudges = np.column_stack([np.zeros(len(cell)), nudge * np.eye(len(cell))[:, mixers]])
    for _ in range(NEWTON_STEPS):
        tried = (
            lefts[..., None] + (rights - lefts)[..., None] * (weights[:, None] + nudges)[:, None]
        )
        own = own_if_passed(chances_under(tried))[mixers]
        errors = own[:, 0] - targets
        if np.abs(errors).max(initial=0) < UNCHANGED / 100:
            break
        step = np.linalg.lstsq((own[:, 1:] - own[:, :1]) / nudge, errors)[0]
        weights[mixers] = np.clip(weights[mixers] - step, 0, 1)
    return tried[..., 0] if np.abs(errors).max(initial=0) <= EXACT else None
