"""Policy iteration on the rotations of a position, which depend only on each other.

In each pass the chances under the movers' strategies are solved for exactly, and then movers who
could gain more than ``UNCHANGED`` by a best reply take it. At first they all do, which settles
nearly everything in little over one pass. Then only the one who gains most does, since two who
reply at once may keep swapping roles. With three or more players, replies can still chase each
other for ever. ``equilibrium`` solves those rotations.

A position's residual is what its mover could still gain. Every step works on one rotation alone,
so its result does not depend on the batch, the threads or the table's side.
"""

import numpy as np

from solver.errors import SolverError
from solver.rules.options import MOST_POINTS
from solver.rules.seats import MOVER, VICTIM
from solver.win.arrays import Floats, Ints
from solver.win.equilibrium import UNCHANGED, find_equilibrium
from solver.win.fast.replies import Positions, Replies
from solver.win.passing import chances_under, own_if_passed
from solver.win.table import SETTLED, TOLERATED

PASSES_AT_ONCE = 3
PASSES_BY_ONE = 6


def solve_rotations(replies: Replies, points: Ints) -> tuple[Floats, Floats]:
    """From points by mover, seat and rotation, to chances likewise and each mover's residual."""
    players, _, count = points.shape
    flat = points.transpose(0, 2, 1).reshape(-1, players)
    # The kernel is quickest when neighbours play alike, as they do on the same two scores.
    order = np.argsort(flat[:, MOVER] * (MOST_POINTS + 1) + flat[:, VICTIM], kind="stable")
    positions, rows = Positions(replies, flat[order]), np.empty((players, count), np.int64)
    rows.flat[order] = np.arange(len(order))
    strategies = positions.strategies(np.arange(len(order)), positions.guess)[:, rows].swapaxes(
        0, 1
    )
    chances, residuals = np.empty(points.shape), np.empty(rows.shape)
    active, visited = np.arange(count), np.empty((PASSES_AT_ONCE + PASSES_BY_ONE, players, count))
    for done, seen in enumerate(visited):
        now = chances[..., active] = chances_under(strategies[..., active])
        own = seen[:, active] = own_if_passed(now)
        best = positions.values(rows[:, active].ravel(), own.ravel()).reshape(own.shape)
        gains = residuals[:, active] = np.maximum(best - now[:, MOVER], 0)
        # Points such as 5, 9, 5, 9 repeat in their rotation. Those movers gain alike, and so
        # reply together, as they must.
        replying = (gains > UNCHANGED) & (done < PASSES_AT_ONCE or gains == gains.max(axis=0))
        movers, columns = np.nonzero(replying)
        if not len(movers):
            return chances, residuals
        found = positions.strategies(rows[movers, active[columns]], own[movers, columns])
        strategies[movers, :, active[columns]] = found.T
        active = active[replying.any(axis=0)]

    for n in active:
        distinct = len(set(map(tuple, points[..., n].tolist())))
        solved = find_equilibrium(
            positions, rows[:distinct, n], visited[PASSES_AT_ONCE:, :distinct, n]
        )
        repeats = np.arange(players) % distinct
        chances[..., n], residuals[:, n] = (part[repeats] for part in solved)
        if (worst := residuals[:, n].max()) >= (TOLERATED if players > 2 else SETTLED):
            raise SolverError(
                "unsettled", points=tuple(points[0, :, n].tolist()), residual=f"{worst:.1e}"
            )
    return chances, residuals
