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

from solver.base.progress import Progress
from solver.base.text import Message
from solver.rules.options import Rules
from solver.rules.seats import MOVER, VICTIM, next_order
from solver.strategy.strategies import Strategy
from solver.win.arrays import Floats, Ints
from solver.win.outcomes import stakes

_Circle = tuple[int, ...]
"""The living players."""

SLOW_POSITIONS = 100_000
"""From this many on, it shows its progress."""


def follow_games(
    rules: Rules, strategies: Sequence[Strategy], progress: Progress
) -> tuple[list[float], float]:
    """Each strategy's share of wins, and the mean number of turns. Each starts equally often."""
    everyone = tuple(range(len(strategies)))
    flow = _Flow(rules, strategies)
    flow.reach[everyone][:, -1] = 1 / len(everyone)
    circles = [circle for circle in flow.reach if len(circle) > 1]
    positions = sum(rules.start ** len(circle) for circle in circles)
    shown = progress if positions >= SLOW_POSITIONS else Progress()
    with shown.bar(Message("game.comparing"), positions) as advance:
        for circle in circles:
            sums = np.indices((rules.start,) * len(circle)).sum(axis=0).ravel()
            for level in range(sums[-1], -1, -1):
                numbers = np.flatnonzero(sums == level)
                flow.play(circle, numbers)
                advance(len(numbers))
    return [float(flow.reach[player,].sum()) for player in everyone], flow.turns


class _Flow:
    def __init__(self, rules: Rules, strategies: Sequence[Strategy]) -> None:
        self._rules, self._strategies = rules, strategies
        self.turns = 0.0
        # For each circle, largest first: the chance to arrive, by mover and by position.
        self.reach = {
            circle: np.zeros((count, rules.start**count))
            for count in range(len(strategies), 0, -1)
            for circle in combinations(range(len(strategies)), count)
        }

    def play(self, circle: _Circle, numbers: Ints) -> None:
        """Send on all that has reached these positions, which share one sum."""
        count, at_stake = len(circle), stakes(self._rules, self._rules.start)
        points = np.stack(np.unravel_index(numbers, (self._rules.start,) * count), axis=-1) + 1
        acting = np.empty((count, len(numbers), len(self._rules.totals)))
        for mover, player in enumerate(circle):
            acting[mover] = self._strategies[player].acted_totals(np.roll(points, -mover, axis=1))
        staying = (1 - acting @ (1 - at_stake.stays)).ravel()
        here = np.arange(len(staying))
        circling = sparse.csc_array((staying, (np.roll(here, -len(numbers)), here)))
        system = sparse.eye_array(len(here), format="csc") - circling
        visits = spsolve(system, self.reach[circle][:, numbers].ravel()).reshape(count, -1, 1)
        self.turns += float(visits.sum())
        for mover, totals in enumerate(visits * acting):
            for seat in (MOVER, VICTIM):
                amounts = at_stake.amounts(seat)
                chances = totals @ at_stake.taken[seat][:, amounts]
                self._take(circle, mover, seat, points, amounts, chances)

    def _take(
        self, circle: _Circle, mover: int, seat: int, points: Ints, amounts: Ints, chances: Floats
    ) -> None:
        """End the mover's turn with ``seat`` losing each amount, with these chances."""
        count = len(circle)
        loser = (mover + seat) % count
        strides = self._rules.start ** np.arange(count)[::-1]
        survives = points[:, loser, None] > amounts
        numbers = ((points - 1) @ strides)[:, None] - amounts * strides[loser]
        following = self.reach[circle][(mover + next_order(count)[0]) % count]
        np.add.at(following, numbers[survives], chances[survives])

        rest = circle[:loser] + circle[loser + 1 :]
        next_mover = rest.index(circle[(mover + next_order(count, seat)[0]) % count])
        numbers = (np.delete(points, loser, axis=1) - 1) @ strides[1:]
        np.add.at(self.reach[rest][next_mover], numbers, (chances * ~survives).sum(axis=1))
