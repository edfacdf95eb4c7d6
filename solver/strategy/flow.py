"""How often each of some strategies wins, exactly.

The chance of reaching each score flows from the start down to the game's end. Among the scores of
one sum it can only pass from mover to mover, which is a small sparse linear system. Then it falls
to lower sums, or to the smaller group of players that a knock-out leaves.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from solver.base.progress import Progress
from solver.base.text import Message
from solver.rules.options import Rules
from solver.rules.seats import MOVER, OUT, VICTIM, next_order
from solver.strategy.strategies import Strategy
from solver.win.arrays import Floats, Ints
from solver.win.transitions import transitions

_Living = tuple[int, ...]
"""The players who are still in."""

SLOW_SCORES = 100_000
"""From this many on, it shows its progress."""


def follow_games(
    rules: Rules, strategies: Sequence[Strategy], progress: Progress
) -> tuple[list[float], float]:
    """Each strategy's share of wins, and the mean number of turns. Each starts equally often."""
    everyone = tuple(range(len(strategies)))
    flow = _Flow(rules, strategies)
    flow.reach[everyone][:, -1] = 1 / len(everyone)
    groups = [living for living in flow.reach if len(living) > 1]
    scores = sum(rules.start ** len(living) for living in groups)
    shown = progress if scores >= SLOW_SCORES else Progress()
    with shown.bar(Message("game.comparing"), scores) as advance:
        for living in groups:
            sums = np.indices((rules.start,) * len(living)).sum(axis=0).ravel()
            for level in range(sums[-1], -1, -1):
                rows = np.flatnonzero(sums == level)
                flow.play(living, rows)
                advance(len(rows))
    return [float(flow.reach[player,].sum()) for player in everyone], flow.turns


class _Flow:
    def __init__(self, rules: Rules, strategies: Sequence[Strategy]) -> None:
        self._rules, self._strategies = rules, strategies
        self.turns = 0.0
        # By group of living players, largest first: the chance to arrive, by mover and score.
        self.reach = {
            living: np.zeros((count, rules.start**count))
            for count in range(len(strategies), 0, -1)
            for living in combinations(range(len(strategies)), count)
        }

    def play(self, living: _Living, rows: Ints) -> None:
        """Send on all that has reached the scores in these rows, which share one sum."""
        count, changes = len(living), transitions(self._rules)
        scores = np.stack(np.unravel_index(rows, (self._rules.start,) * count), axis=-1) + 1
        # By mover and score: the chance of each total that takes effect, and that nothing changes.
        acting = np.empty((count, len(rows), len(self._rules.totals)))
        passing = np.empty((count, len(rows)))
        for mover, player in enumerate(living):
            seen = np.roll(scores, -mover, axis=1)
            acting[mover] = self._strategies[player].acted_totals(seen)
            at_stake = seen[:, changes.seat]
            unchanged = changes.chance[np.arange(len(changes.seat)), at_stake, at_stake]
            passing[mover] = 1 - (acting[mover] * (1 - unchanged)).sum(axis=1)
        here = np.arange(passing.size)
        passes = sparse.csc_array((passing.ravel(), (np.roll(here, -len(rows)), here)))
        system = sparse.eye_array(len(here), format="csc") - passes
        visits = spsolve(system, self.reach[living][:, rows].ravel()).reshape(count, -1, 1)
        self.turns += float(visits.sum())
        for mover, totals in enumerate(visits * acting):
            for seat in (MOVER, VICTIM):
                before, its_totals = scores[:, (mover + seat) % count], changes.seat == seat
                chance = changes.chance[its_totals][:, before]
                after = np.einsum("st,tsa->sa", totals[:, its_totals], chance)
                self._fall(living, mover, seat, scores, after)

    def _fall(self, living: _Living, mover: int, seat: int, scores: Ints, after: Floats) -> None:
        """End the mover's turn. ``after[score, points]`` is the chance that ``seat`` has those."""
        count = len(living)
        loser = (mover + seat) % count
        strides = self._rules.start ** np.arange(count)[::-1]
        lost = scores[:, loser, None] - np.arange(after.shape[1])
        rows = ((scores - 1) @ strides)[:, None] - lost * strides[loser]
        still_in = lost > 0
        still_in[:, OUT] = False
        following = self.reach[living][(mover + next_order(count)[0]) % count]
        np.add.at(following, rows[still_in], after[still_in])

        rest = living[:loser] + living[loser + 1 :]
        next_mover = rest.index(living[(mover + next_order(count, seat)[0]) % count])
        rows = (np.delete(scores, loser, axis=1) - 1) @ strides[1:]
        np.add.at(self.reach[rest][next_mover], rows, after[:, OUT])
