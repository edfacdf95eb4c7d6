"""An exact Nash equilibrium for a rotation whose best replies chase each other.

At the score 1 10 2, say, each player's best reply makes another player want to change theirs. In
the equilibrium some of them *mix*: they draw lots between two replies that are equally good.

Read ``passing.py`` first. A reply comes down to two chances: ``decided``, that it takes points and
the mover then wins, and ``passes``. Let x be the mover's chance to win if their turn passes. The
reply gives them decided + passes × x, a straight line in x.

So a mover's best replies form a short *menu*: each is best over a range of x, up to the
*breakpoint* at which its line crosses the next. In an equilibrium each mover does one of two
things. They play one reply, and x lies in its range. Or they mix two neighbours, and x is exactly
their breakpoint. A *combination* is such a choice for every mover.

1. List each mover's menu, over the range of x that the chase has been visiting.
2. Rule out the combinations that cannot work. Each x is a ratio of two linear functions of one
   mixer's weight, so it only rises or only falls with that weight. It therefore lies between its
   values under the two unmixed replies.
3. Try the nearest of the others. Newton's method finds the mixtures that put each mixer on their
   breakpoint, and the result is accepted if nobody could gain.

If that finds nothing, the movers average their best replies for a while, with more weight on the
later ones. That is fictitious play (Brown, 1951), and moves x nearer to an equilibrium. The search
then starts again. If every search fails, the best average is used, and its residual is recorded.

Many rotations take these steps side by side, since the kernel is quick only on many turns at once.
``fast/mixing.py`` does the arithmetic of steps 2 and 3.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import prod

import numpy as np

from solver.rules.seats import MOVER
from solver.win.arrays import Floats, Ints, sum_in_order
from solver.win.fast.mixing import Menus, Mixer
from solver.win.fast.replies import Batch
from solver.win.passing import EXACT, PASSES, UNCHANGED, chances_under, own_if_passed

AVERAGED_ROUNDS = (30, 100, 300, 1000, 5000)
"""A search follows each of these numbers of rounds of averaging."""
MOST_COMBINATIONS = 20_000
"""Step 2 looks at no more than this. Menus are cut short to fit, which bounds a search's time."""
MOST_TRIED = 200
"""Step 3 gives up after this many."""


def find_equilibria(batch: Batch, rows: Ints, visited: Floats) -> tuple[Floats, Floats]:
    """Find the chances, by mover, seat and rotation, and the residuals, by mover and rotation.

    ``rows[mover, rotation]`` are the rows of the batch, and ``visited[round, mover, rotation]`` the
    values that x took as the replies chased each other.
    """
    results = _Results(batch, rows)
    if len(which := _search(results, np.arange(rows.shape[1]), visited)):
        replies = results.replies_to(which, _mean(visited[..., which]))
        own, better = results.consider(which, replies)
        for first, last in pairwise((0, *AVERAGED_ROUNDS)):
            seen = []
            for done in range(first, last):
                seen.append(own)
                replies += 2 / (4 + done) * (better - replies)
                own, better = results.consider(which, replies)
            failed = np.isin(which, _search(results, which, np.array(seen)))
            if not failed.any():
                break
            which = which[failed]
            replies, own, better = replies[..., failed], own[:, failed], better[..., failed]
    return results.chances, results.residuals


class _Results:
    """Each rotation's equilibrium if it is ``found``, or else its best average."""

    def __init__(self, batch: Batch, rows: Ints) -> None:
        self.batch, self.rows = batch, rows
        self.found = np.zeros(rows.shape[1], dtype=bool)
        self.chances = np.empty((len(rows), batch.players, rows.shape[1]))
        self.residuals = np.full(rows.shape, np.inf)

    def replies_to(self, which: Ints, own: Floats) -> Floats:
        """Find the best replies in these rotations, where x is ``own``."""
        replies = self.batch.best_replies(self.rows[:, which].ravel(), own.ravel())
        return replies.reshape(-1, *own.shape).swapaxes(0, 1)

    def consider(self, which: Ints, replies: Floats, exact: bool = False) -> tuple[Floats, Floats]:
        """Keep these replies where they are the best yet, or only where they are ``exact``.

        The results are their x, and the best replies to that.
        """
        chances = chances_under(replies)
        own = own_if_passed(chances)
        better = self.replies_to(which, own)
        gains = np.maximum(better[:, MOVER] + better[:, PASSES] * own - chances[:, MOVER], 0)
        kept = gains.max(axis=0) < (EXACT if exact else self.residuals[:, which].max(axis=0))
        self.found[which[kept]] = exact
        self.chances[..., which[kept]] = chances[..., kept]
        self.residuals[:, which[kept]] = gains[:, kept]
        return own, better


def _search(results: _Results, which: Ints, visited: Floats) -> Ints:
    """Try the candidates of these rotations, one of each at a time. Give the rotations left."""
    rows, mixer = results.rows[:, which], results.batch.game.mixer
    menus, first, last = _menus(results.batch, rows.ravel(), visited.reshape(len(visited), -1))
    firsts, lasts, centres = (
        first.reshape(rows.shape).T,
        last.reshape(rows.shape).T,
        _mean(visited).T,
    )
    candidates = {
        n: _candidates(mixer, menus, *its)
        for n, *its in zip(which, firsts, lasts, centres, strict=True)
    }
    while offered := {
        n: replies
        for n in which[~results.found[which]]
        if (replies := next(candidates[n], None)) is not None
    }:
        results.consider(np.array(list(offered)), np.stack(list(offered.values()), -1), exact=True)
    return which[~results.found[which]]


def _menus(batch: Batch, rows: Ints, visited: Floats) -> tuple[Menus, Ints, Ints]:
    """List the menus of these movers, and where each one's first and last replies are.

    A menu starts as the best replies at both ends of the range, with a *gap* between them. If a
    better reply exists where their lines cross, it splits the gap in two.
    """
    lowest, highest = visited.min(axis=0), visited.max(axis=0)
    margin = (highest - lowest) / 4 + EXACT
    ends = np.clip([lowest - margin, highest + margin], 0, 1)
    lefts, rights = np.split(batch.best_replies(np.tile(rows, 2), ends.ravel()).T, 2)
    movers = np.arange(len(rows))
    found = [(movers, lefts)]
    apart = rights[:, PASSES] - lefts[:, PASSES] > UNCHANGED
    movers, lefts, rights = movers[apart], lefts[apart], rights[apart]
    while len(movers):
        x = _crossing(lefts, rights)
        middles = batch.best_replies(rows[movers], x).T
        over_left, under_right = middles - lefts, rights - middles
        split = over_left[:, MOVER] + over_left[:, PASSES] * x > UNCHANGED
        split &= np.minimum(over_left[:, PASSES], under_right[:, PASSES]) > UNCHANGED
        found.append((movers[~split], rights[~split]))
        movers = np.tile(movers[split], 2)
        lefts = np.concatenate([lefts[split], middles[split]])
        rights = np.concatenate([middles[split], rights[split]])

    # Lay the menus end to end. Within each, a reply that passes more is best at a higher x.
    movers, replies = map(np.concatenate, zip(*found, strict=True))
    replies = replies[np.lexsort([replies[:, PASSES], movers])]
    lengths = np.bincount(movers)
    first, last = lengths.cumsum() - lengths, lengths.cumsum() - 1
    inner = np.delete(np.arange(len(replies)), last)  # those with a next reply on their menu
    low, high = np.empty((2, len(replies)))
    low[first], high[last] = ends
    low[inner + 1] = high[inner] = _crossing(replies[inner], replies[inner + 1])
    return Menus(np.ascontiguousarray(replies), low, high), first, last


def _crossing(lefts: Floats, rights: Floats) -> Floats:
    """Find the x at which two replies are equally good."""
    return (lefts[:, MOVER] - rights[:, MOVER]) / (rights[:, PASSES] - lefts[:, PASSES])


def _candidates(
    mixer: Mixer, menus: Menus, first: Ints, last: Ints, centre: Floats
) -> Iterator[Floats]:
    """Yield the replies that may be one rotation's equilibrium, with x nearest ``centre`` first."""
    # The longest menu drops its farthest reply, until the combinations are few enough.
    while prod((2 * (last - first) + 1).tolist()) > MOST_COMBINATIONS:
        mover = (last - first).argmax()
        if centre[mover] - menus.high[first[mover]] > menus.low[last[mover]] - centre[mover]:
            first[mover] += 1
        else:
            last[mover] -= 1
    for choices in mixer.combinations(menus, first, last, centre)[:MOST_TRIED]:
        if (replies := mixer.replies(menus, choices)) is not None:
            yield replies


def _mean(by_round: Floats) -> Floats:
    return sum_in_order(by_round) / len(by_round)
