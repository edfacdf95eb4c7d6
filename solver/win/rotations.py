"""Policy iteration on the rotations of a position, which depend only on each other.

A pass has two steps: each mover finds a best reply to the current chances, then the chances
under the movers' strategies are solved for exactly. A rotation has settled when a turn of best
replies changes no chance by more than ``UNCHANGED``. Those that have not go through each phase:

1. All movers reply at once. This settles nearly everything, in little over two passes.
2. They reply one at a time, since two who reply at once may keep swapping roles.
3. With three or more players, replies can chase each other for ever. Each mover mixes all
   their further replies, the later weighing more, until no best reply gains more than
   ``MIXED_ENOUGH`` or ``MOST_MIXED_PASSES`` are spent.
4. The first two phases run again from there, as mixing may have led to pure replies that settle.

A position's residual is the larger of what a best reply would gain for the mover, and of any
seat's gap between its chance and one turn of the chosen strategy. It is no bound on the error.
A rotation keeps its pass of lowest residual, and raises an error if that is not tolerable.
"""

from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np

from solver.errors import SolverError
from solver.rules.options import Rules
from solver.rules.seats import MOVER
from solver.win.arrays import Floats, Ints, LookUp
from solver.win.kernel import BestTotals
from solver.win.outcomes import Outcomes
from solver.win.table import SETTLED, TOLERATED

UNCHANGED = 1e-12
MIXED_ENOUGH = 1e-5
PASSES_AT_ONCE = 4
MOST_MIXED_PASSES = 5000


def solve_rotations(
    rules: Rules, best: BestTotals, look_up: LookUp, points: Ints
) -> tuple[Floats, Floats]:
    """Chances by rotation, mover and seat, and residuals by rotation and mover.

    ``look_up`` must know every position of a lower sum.
    """
    players = points.shape[-1]
    rotations = _Rotations(rules, best, look_up, points)
    rotations.iterate(_pure_shares(points))
    rotations.iterate((2 / (4 + done) for done in range(MOST_MIXED_PASSES)), MIXED_ENOUGH)
    rotations.iterate(_pure_shares(points))

    residuals = rotations.residuals.max(axis=1)
    if residuals.max() >= (TOLERATED if players > 2 else SETTLED):
        position = tuple(points[residuals.argmax(), 0].tolist())
        raise SolverError("unsettled", points=position, residual=f"{residuals.max():.1e}")
    return rotations.chances, rotations.residuals


def _pure_shares(points: Ints) -> Iterator[Floats | float]:
    """All movers reply at once, then one at a time, twice round the table."""
    yield from [1.0] * PASSES_AT_ONCE
    players = points.shape[-1]
    for turn in range(2 * players):
        # Points such as 5, 9, 5, 9 repeat within their rotation, and those movers must play alike.
        yield (points == points[:, [-turn % players]]).all(axis=2, keepdims=True).astype(float)


class _Rotations:
    def __init__(self, rules: Rules, best: BestTotals, look_up: LookUp, points: Ints) -> None:
        count, players, _ = points.shape
        self._best = best
        self._outcomes = Outcomes(rules, look_up, points.reshape(-1, players))
        self._rows = np.arange(count * players).reshape(count, players)
        self._settled = np.zeros(count, dtype=bool)
        self.chances = _guess(look_up, points)
        self.residuals = np.full((count, players), np.inf)

    def iterate(self, shares: Iterable[Floats | float], enough: float = -np.inf) -> None:
        """After each pass, the movers replace the next share of their strategy by their reply."""
        active = np.flatnonzero(~self._settled)
        if not len(active):
            return
        moved, stays = self._replies(active, _handed_over(self.chances[active]))
        for by_rotation in shares:
            chances = _chances_under(moved, stays)
            stay = _handed_over(chances)
            reply_moved, reply_stays = self._replies(active, stay)
            change = reply_moved + reply_stays * stay - chances
            gap = np.abs(moved + stays * stay - chances).max(axis=2)
            residuals = np.maximum(change[..., MOVER], gap)

            worst = residuals.max(axis=1)
            settled = self._settled[active] = np.abs(change).max(axis=(1, 2)) <= UNCHANGED
            better = settled | (worst < self.residuals[active].max(axis=1))
            self.chances[active[better]] = chances[better]
            self.residuals[active[better]] = residuals[better]

            going = ~settled & (worst > enough)
            if not going.any():
                return
            share = by_rotation if isinstance(by_rotation, float) else by_rotation[active]
            moved = ((1 - share) * moved + share * reply_moved)[going]
            stays = ((1 - share) * stays + share * reply_stays)[going]
            active = active[going]

    def _replies(self, active: Ints, stay: Floats) -> tuple[Floats, Floats]:
        """Each mover's best strategy, when a turn that changes nothing leads to ``stay``.

        A strategy matters only through what it moves, and how often it leaves the points alone.
        """
        outcomes, rows = self._outcomes, self._rows[active].ravel()
        worth, declined = outcomes.worth(stay.reshape(len(rows), -1), rows)
        totals = self._best(worth)
        moved = np.einsum("pt,pts->ps", totals * ~declined, outcomes.moved[rows])
        stays = (totals * np.where(declined, 1, outcomes.stays)).sum(axis=1)
        return moved.reshape(stay.shape), stays.reshape(len(active), -1, 1)


def _guess(look_up: LookUp, points: Ints) -> Floats:
    """A warm start from the solved corners of the unit cube below each position.

    It takes the chances' mixed difference along the first four seats to be zero.
    """
    sides = ([0, 1] if seat < 4 else [0] for seat in range(points.shape[-1]))
    steps = np.array(list(product(*sides))[1:])
    corners = points[..., None, :] - steps
    signs = (corners > 0).all(axis=-1) * np.where(steps.sum(axis=1) % 2, 1.0, -1.0)
    guess: Floats = np.einsum("rmc,rmcs->rms", signs, look_up(np.maximum(corners, 1)))
    return guess


def _handed_over(chances: Floats) -> Floats:
    """For each mover of a rotation, the chances of the next, seen from the mover's seat."""
    seats = np.arange(chances.shape[-1])
    return chances[:, (seats[:, None] + 1) % len(seats), seats - 1]


def _chances_under(moved: Floats, stays: Floats) -> Floats:
    """Solve W = moved + stays × handed over(W), by going once round the table."""
    once_round = moved
    for _ in range(moved.shape[-1] - 1):
        once_round = moved + stays * _handed_over(once_round)
    chances: Floats = once_round / (1 - stays.prod(axis=1, keepdims=True))
    return chances
