"""An exact equilibrium for a rotation whose best replies chase each other.

At the score 1 10 2, say, each player's best reply makes another player want to change theirs. In
the equilibrium some of them *mix*: they draw lots between two replies that are equally good.

Let x be a mover's own chance if their turn passes. A reply gives them decided + passes × x, a
straight line in x. So their best replies form a short *menu*: each is best over a range of x, up to
the *breakpoint* at which its line crosses the next. In an equilibrium each mover does one of two
things. They play one reply, and x lies in its range. Or they mix two neighbours, and x is exactly
their breakpoint. A *combination* is such a choice for every mover.

1. List each mover's menu, over the range of x that the chase has been visiting.
2. Rule out the combinations that cannot work. As a mixer shifts from one reply to the other, every
   x moves in one direction, so the unmixed replies at either end bound it.
3. Try the others, nearest first. Newton's method finds the mixtures that put each mixer on their
   breakpoint, and the result is accepted if nobody could gain.

If that finds nothing, the movers average their best replies for a while, which moves x nearer to
an equilibrium, and the search starts again. If every search fails, the best average is used, and
its residual is recorded.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from solver.rules.seats import MOVER
from solver.win.arrays import Floats, Ints
from solver.win.fast.replies import Batch
from solver.win.passing import PASSES, chances_under, own_if_passed

UNCHANGED = 1e-12
"""A smaller gain is no reason to change reply. The kernel rounds by less than this."""
EXACT = 1e-11
"""An equilibrium is accepted if no mover could gain more."""
AVERAGED_ROUNDS = (30, 100, 300, 1000, 5000)
"""A search follows each of these numbers of rounds of averaging."""
MOST_COMBINATIONS = 20_000
MOST_TRIED = 200
NEWTON_STEPS = 12


class _Menu(NamedTuple):
    """Best replies, a row each, lowest x first. Reply k is best from bound k to bound k + 1."""

    replies: Floats
    bounds: Floats


def find_equilibrium(batch: Batch, rows: Ints, visited: Floats) -> tuple[Floats, Floats]:
    """The chances and residuals of these movers, whose x took these values as they cycled."""

    def judged(replies: Floats) -> tuple[Floats, Floats]:
        """The chances under these replies, and what each mover could still gain."""
        chances = chances_under(replies)
        best = batch.best_chances(rows, own_if_passed(chances))
        return chances, np.maximum(best - chances[:, MOVER], 0)

    def search(seen: Floats) -> tuple[Floats, Floats] | None:
        results = map(judged, _candidates(_menus(batch, rows, seen), seen.mean(axis=0)))
        return next((result for result in results if result[1].max() <= EXACT), None)

    if found := search(visited):
        return found
    replies = batch.best_replies(rows, visited.mean(axis=0)).T
    fallback = judged(replies)
    for first, last in pairwise((0, *AVERAGED_ROUNDS)):
        seen = []
        for done in range(first, last):
            seen.append(own_if_passed(chances_under(replies)))
            replies += 2 / (4 + done) * (batch.best_replies(rows, seen[-1]).T - replies)
            fallback = min(fallback, judged(replies), key=lambda result: result[1].max())
        if found := search(np.array(seen)):
            return found
    return fallback


def _menus(batch: Batch, rows: Ints, visited: Floats) -> list[_Menu]:
    """Start from the best replies at both ends of the range, with a *gap* between them.

    If a better reply exists where their lines cross, it splits the gap in two.
    """
    lowest, highest = visited.min(axis=0), visited.max(axis=0)
    margin = (highest - lowest) / 4 + EXACT
    ends = np.clip([lowest - margin, highest + margin], 0, 1)
    at_ends = batch.best_replies(np.tile(rows, 2), ends.ravel()).T.reshape(2, len(rows), -1)
    found = [[reply] for reply in at_ends[0]]
    gaps = list(zip(range(len(rows)), *at_ends, strict=True))
    while gaps := [gap for gap in gaps if gap[2][PASSES] - gap[1][PASSES] > UNCHANGED]:
        movers, lefts, rights = map(np.array, zip(*gaps, strict=True))
        crossings, gaps = _crossing(lefts, rights), []
        middles = batch.best_replies(rows[movers], crossings).T
        for mover, left, middle, right, x in zip(
            movers, lefts, middles, rights, crossings, strict=True
        ):
            gain = middle[MOVER] - left[MOVER] + (middle[PASSES] - left[PASSES]) * x
            if (
                gain > UNCHANGED
                and left[PASSES] + UNCHANGED < middle[PASSES] < right[PASSES] - UNCHANGED
            ):
                gaps += (mover, left, middle), (mover, middle, right)
            else:
                found[mover].append(right)
    menus = (np.array(sorted(some, key=lambda reply: reply[PASSES])) for some in found)
    return [
        _Menu(replies, np.array([low, *_crossing(replies[:-1], replies[1:]), high]))
        for replies, low, high in zip(menus, *ends, strict=True)
    ]


def _crossing(lefts: Floats, rights: Floats) -> Floats:
    """The x at which two replies are equally good."""
    return (lefts[:, MOVER] - rights[:, MOVER]) / (rights[:, PASSES] - lefts[:, PASSES])


def _candidates(menus: list[_Menu], centre: Floats) -> Iterator[Floats]:
    """Replies, mixed or not, that may be an equilibrium; those with x near ``centre`` first."""
    menus = _trimmed(menus, centre)
    corners = np.indices([len(menu.replies) for menu in menus])
    pure = np.stack([np.moveaxis(m.replies[k], -1, 0) for m, k in zip(menus, corners, strict=True)])
    least = most = own_if_passed(chances_under(pure))
    # A mover's choice 2k is to play reply k, and 2k + 1 is to mix it with the next.
    steps = [np.arange(2 * len(menu.replies) - 1) for menu in menus]
    for axis, choices in enumerate(steps, 1):
        least = np.minimum(least.take(choices // 2, axis), least.take((choices + 1) // 2, axis))
        most = np.maximum(most.take(choices // 2, axis), most.take((choices + 1) // 2, axis))
    possible, distance = np.ones(least.shape[1:], dtype=bool), np.zeros(least.shape[1:])
    for mover, (menu, choices) in enumerate(zip(menus, np.ix_(*steps), strict=True)):
        low, high = menu.bounds[(choices + 1) // 2], menu.bounds[choices // 2 + 1]
        possible &= (most[mover] >= low - EXACT) & (least[mover] <= high + EXACT)
        distance += np.abs(np.clip(centre[mover], low, high) - centre[mover])
    order = np.argsort(distance[possible], kind="stable")[:MOST_TRIED]
    for combination in np.argwhere(possible)[order]:
        if (replies := _mixed(menus, combination)) is not None:
            yield replies


def _trimmed(menus: list[_Menu], centre: Floats) -> list[_Menu]:
    """Drop the farthest reply of the longest menu, until the combinations are few enough."""
    while prod(2 * len(menu.replies) - 1 for menu in menus) > MOST_COMBINATIONS:
        mover = max(range(len(menus)), key=lambda each: len(menus[each].replies))
        replies, bounds = menus[mover]
        first_is_farther = centre[mover] - bounds[1] > bounds[-2] - centre[mover]
        kept = slice(1, None) if first_is_farther else slice(-1)
        menus[mover] = _Menu(replies[kept], bounds[kept])
    return menus


def _mixed(menus: list[_Menu], combination: Ints) -> Floats | None:
    """The replies of a combination that put each mixer on their breakpoint, if there are any."""
    lefts, rights = (
        np.array(
            [menu.replies[k] for menu, k in zip(menus, (combination + side) // 2, strict=True)]
        )
        for side in (0, 1)
    )
    mixers, weights, nudge = np.flatnonzero(combination % 2), np.full(len(combination), 0.5), 1e-5
    targets = np.array([menus[mover].bounds[combination[mover] // 2 + 1] for mover in mixers])
    # Column 0 tries the weights as they are. Each other nudges one mixer, to measure a slope.
    nudges = np.column_stack(
        [np.zeros(len(combination)), nudge * np.eye(len(combination))[:, mixers]]
    )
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
