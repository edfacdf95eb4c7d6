"""Solving rotations, by policy iteration (Puterman, *Markov Decision Processes*, 1994).

The scores of a rotation lead to each other through passes, so they are solved together:

1. Each mover takes the best reply to a first guess of the chances.
2. The chances under those replies are solved for exactly. This is policy evaluation.
3. Movers who could gain more than ``UNCHANGED`` by another reply take it, which is policy
   improvement. Then step 2 comes again.

In the first rounds all those movers change at once, which settles nearly every rotation. Later
only the one who gains most does, since two who change at once may keep swapping roles. With three
or more players the replies can still chase each other for ever, and ``equilibrium`` takes over.

Many rotations go through these steps side by side, but none affects another. So a result does
not depend on the batch, on the threads or on the size of the table.
"""

import numpy as np

from solver.errors import SolverError
from solver.rules.options import MOST_POINTS
from solver.rules.seats import MOVER, VICTIM
from solver.win.arrays import Floats, Ints
from solver.win.equilibrium import find_equilibria
from solver.win.fast.replies import Batch, CompiledGame
from solver.win.passing import UNCHANGED, chances_under, own_if_passed
from solver.win.table import SETTLED, TOLERATED

ROUNDS_AT_ONCE = 3
ROUNDS_ONE_BY_ONE = 6


def solve_rotations(game: CompiledGame, scores: Ints) -> tuple[Floats, Floats]:
    """Find the chances and each mover's residual for ``scores[mover, seat, rotation]``."""
    players, _, count = scores.shape
    batch, rows = _as_batch(game, scores)
    in_batch_order = batch.best_replies(np.arange(rows.size), batch.first_guess)
    replies = in_batch_order[:, rows].swapaxes(0, 1)
    chances, residuals = np.empty(scores.shape), np.empty(rows.shape)
    own_by_round = np.empty((ROUNDS_AT_ONCE + ROUNDS_ONE_BY_ONE, players, count))
    unsettled = np.arange(count)
    for rounds_done, noted in enumerate(own_by_round):
        now = chances[..., unsettled] = chances_under(replies[..., unsettled])
        own = noted[:, unsettled] = own_if_passed(now)
        best = batch.best_chances(rows[:, unsettled].ravel(), own.ravel()).reshape(own.shape)
        gains = residuals[:, unsettled] = np.maximum(best - now[:, MOVER], 0)
        # A score such as 5 9 5 9 comes twice in its rotation. Those two movers gain alike, and so
        # change together, as they must.
        may_change = rounds_done < ROUNDS_AT_ONCE or gains == gains.max(axis=0)
        changing = (gains > UNCHANGED) & may_change
        movers, columns = np.nonzero(changing)
        if not len(movers):
            return chances, residuals
        better = batch.best_replies(rows[movers, unsettled[columns]], own[movers, columns])
        replies[movers, :, unsettled[columns]] = better.T
        unsettled = unsettled[changing.any(axis=0)]

    visited = own_by_round[ROUNDS_AT_ONCE:, :, unsettled]
    mixed = _mix(batch, scores[..., unsettled], rows[:, unsettled], visited)
    chances[..., unsettled], residuals[:, unsettled] = mixed
    return chances, residuals


def _as_batch(game: CompiledGame, scores: Ints) -> tuple[Batch, Ints]:
    """Make the batch, and give its row for each mover and rotation."""
    players, _, count = scores.shape
    listed = scores.transpose(0, 2, 1).reshape(-1, players)
    # The kernel is quickest when neighbours play alike, as those with the same points at stake do.
    order = np.argsort(listed[:, MOVER] * (MOST_POINTS + 1) + listed[:, VICTIM], kind="stable")
    rows = np.empty((players, count), np.int64)
    rows.flat[order] = np.arange(len(order))
    return Batch(game, listed[order]), rows


def _mix(batch: Batch, scores: Ints, rows: Ints, visited: Floats) -> tuple[Floats, Floats]:
    """Find the chances and residuals of rotations whose replies chase each other."""
    players = len(scores)
    chances, residuals = np.empty(scores.shape), np.empty(rows.shape)
    distinct = players // (scores == scores[0]).all(axis=1).sum(axis=0)  # 2 for 5 9 5 9
    for movers in set(distinct.tolist()):
        alike, repeats = distinct == movers, np.arange(players) % movers
        found = find_equilibria(batch, rows[:movers, alike], visited[:, :movers, alike])
        chances[..., alike], residuals[:, alike] = (each[repeats] for each in found)
    if (worst := residuals.max()) >= (TOLERATED if players > 2 else SETTLED):
        points = tuple(scores[0, :, residuals.max(axis=0).argmax()].tolist())
        raise SolverError("unsettled", points=points, residual=f"{worst:.1e}")
    return chances, residuals
