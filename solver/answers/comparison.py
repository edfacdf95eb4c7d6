"""How often each of some strategies wins, exactly.

The chance of reaching each position flows from the start down to the game's end. Within one sum
of points it can only circle from mover to mover, which is a small sparse linear system. Then it
falls to lower sums, or to the smaller circle of players that a knock-out leaves.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from solver.answers.strategies import Strategy
from solver.base.progress import Progress
from solver.rules.options import FACES, Rules
from solver.tables.finder import Oracle
from solver.win.arrays import Floats, Ints
from solver.win.outcomes import Outcomes, effects, passed_on
from solver.win.table import by_sum

_Circle = tuple[int, ...]
"""The living players."""


def win_shares(rules: Rules, strategies: Sequence[Strategy], progress: Progress) -> list[float]:
    """The players sit in the order given, and each starts equally often."""
    everyone = tuple(range(len(strategies)))
    flow = _Flow(rules, strategies, progress)
    flow.reach[everyone][:, -1] = 1 / len(everyone)
    for circle in flow.reach:
        if len(circle) > 1:
            for numbers in reversed(list(by_sum(rules.start, len(circle)))):
                flow.play(circle, numbers)
    return [float(flow.reach[player,].sum()) for player in everyone]


class _Flow:
    def __init__(self, rules: Rules, strategies: Sequence[Strategy], progress: Progress) -> None:
        self._rules, self._strategies, self._progress = rules, strategies, progress
        # For each circle, largest first: the chance to arrive, by mover and by position.
        self.reach = {
            circle: np.zeros((count, rules.start**count))
            for count in range(len(strategies), 0, -1)
            for circle in combinations(range(len(strategies)), count)
        }

    def play(self, circle: _Circle, numbers: Ints) -> None:
        """Send on all that has reached these positions, which share one sum."""
        count = len(circle)
        points = np.stack(np.unravel_index(numbers, (self._rules.start,) * count), axis=-1) + 1
        losses, damages, dealt, stays = effects(self._rules)
        acting = [
            self._acted_totals(self._strategies[player], np.roll(points, -mover, axis=1))
            for mover, player in enumerate(circle)
        ]
        staying = np.concatenate([1 - totals @ (1 - stays) for totals in acting])
        here = np.arange(len(staying))
        circling = sparse.csc_array((staying, (np.roll(here, -len(numbers)), here)))
        system = sparse.eye_array(len(here), format="csc") - circling
        visits = spsolve(system, self.reach[circle][:, numbers].ravel()).reshape(count, -1, 1)
        for mover, totals in enumerate(visits * acting):
            victim = (mover + 1) % count
            self._take(circle, mover, mover, points, losses, totals[:, : len(losses)])
            self._take(circle, mover, victim, points, damages, totals[:, -len(FACES) :] @ dealt)

    def _acted_totals(self, strategy: Strategy, points: Ints) -> Floats:
        """The chance of each total, leaving out those whose bonus is declined."""
        if not isinstance(strategy, Oracle):
            chances = [float(strategy.totals.get(total, 0)) for total in self._rules.totals]
            return np.tile(chances, (len(points), 1))
        from solver.win.kernel import best_totals

        outcomes = Outcomes(self._rules, strategy.evaluate, points)
        worth, declined = outcomes.worth(passed_on(strategy.evaluate, points))
        return best_totals(self._rules, self._progress)(worth) * ~declined

    def _take(
        self, circle: _Circle, mover: int, seat: int, points: Ints, amounts: Ints, chances: Floats
    ) -> None:
        """End the mover's turn with ``seat`` losing each amount, with these chances."""
        strides = self._rules.start ** np.arange(len(circle))[::-1]
        survives = points[:, seat, None] > amounts
        numbers = ((points - 1) @ strides)[:, None] - amounts * strides[seat]
        following = self.reach[circle][(mover + 1) % len(circle)]
        np.add.at(following, numbers[survives], chances[survives])

        rest = circle[:seat] + circle[seat + 1 :]
        next_mover = sum(player <= circle[mover] for player in rest) % len(rest)
        numbers = (np.delete(points, seat, axis=1) - 1) @ strides[1:]
        np.add.at(self.reach[rest][next_mover], numbers, (chances * ~survives).sum(axis=1))
