"""The whole-game solver.

Each player plays for their own win. With W(p) the chances as the mover starts a turn on the
points p, and q the chances of the totals under the mover's best turn,

    W(p) = Σ over totals t of  q(t) × (the chances once t has taken effect)

Points never rise, so positions are solved in order of their sum. A turn that changes nothing
leads to the same points seen from the next seat, so only the rotations of one position depend
on each other. ``rotations`` solves those, and states the stopping rule and the guarantee.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numba import config

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.rules.options import Rules
from solver.win.arrays import Floats, Ints
from solver.win.fast.replies import Replies
from solver.win.rotations import solve_rotations
from solver.win.table import SETTLED, Table, size

BATCH = 8192
"""Positions given to a thread at once: enough to hide numpy's overhead, few enough for a cache."""

_Keep = Callable[[tuple[Ints, ...], Floats, Floats], Floats]
"""Takes the index, chances and residuals of some positions, and gives the residuals to count."""


def solve_game(rules: Rules, fewer: Table | None, progress: Progress = SILENT) -> Table:
    """The table for one player more than ``fewer``, or for a duel."""
    players = fewer.players + 1 if fewer else 2
    chances = np.empty((rules.start,) * players + (players,))

    def store(index: tuple[Ints, ...], solved: Floats, residuals: Floats) -> Floats:
        chances[index] = solved
        return residuals

    return Table(rules, chances, *_sweep(rules, fewer, chances, store, progress))


def solve_each(rules: Rules, players: int, progress: Progress = SILENT) -> Iterator[Table]:
    """The tables for 2 to ``players`` players, each as soon as it is solved."""
    table = None
    for _ in range(players - 1):
        yield (table := solve_game(rules, table, progress))


def stored_accuracy(
    table: Table, fewer: Table | None, progress: Progress = SILENT
) -> tuple[float, int]:
    """Bounds on a stored table's worst residual, and on how many positions are unsettled.

    Each rotation is solved again from the stored positions below it. Moving the chances by d
    moves a residual by 2d at most, which gives the bound.
    """
    chances = table.chances

    def compare(index: tuple[Ints, ...], solved: Floats, residuals: Floats) -> Floats:
        distance: Floats = np.nan_to_num(np.abs(solved - chances[index]).max(axis=(0, 2)), nan=1)
        return residuals + 2 * distance

    return _sweep(table.rules, fewer, chances, compare, progress)


def _sweep(
    rules: Rules, fewer: Table | None, chances: Floats, keep: _Keep, progress: Progress
) -> tuple[float, int]:
    """Solve every rotation from the lower positions in ``chances``, lowest sum first."""
    players, threads = chances.shape[-1], config.NUMBA_NUM_THREADS
    replies = Replies(rules, fewer.chances if fewer else np.ones((1, 1)), chances, progress)
    work, worst, unsettled = partial(_solve_batch, replies, keep), 0.0, 0
    label = Message("game.solving", players=players)
    with ThreadPoolExecutor(threads) as pool, progress.bar(label, size(rules, players)) as advance:
        for count, firsts in _levels(rules.start, players):
            shares = threads * -(-count // (BATCH * threads)) if count > BATCH // 32 else 1
            for residual, over in pool.map(work, np.array_split(firsts, min(shares, len(firsts)))):
                worst, unsettled = max(worst, residual), unsettled + over
            advance(count)
    return worst, unsettled


def _solve_batch(replies: Replies, keep: _Keep, firsts: Ints) -> tuple[float, int]:
    """From the first position of each rotation, to the worst residual and the unsettled count."""
    seats = np.arange(firsts.shape[1])
    points = firsts.T.astype(np.int64)[np.add.outer(seats, seats) % len(seats)]
    chances, residuals = solve_rotations(replies, points)
    residuals = keep(tuple(points.swapaxes(0, 1) - 1), chances.swapaxes(1, 2), residuals)
    movers, rotations = np.nonzero(residuals > SETTLED)
    return float(residuals.max()), len(set(map(tuple, points[movers, :, rotations])))


def _levels(start: int, players: int) -> Iterator[tuple[int, Ints]]:
    """For each sum, how many positions have it, and the lowest position of each rotation."""
    tails = np.indices((start,) * (players - 1), dtype=np.int8).reshape(players - 1, -1).T + 1
    sums = tails.sum(axis=1, dtype=np.int16)
    order = np.argsort(sums, kind="stable")
    tails, sums, least = tails[order], sums[order], tails.min(axis=1)[order]
    top, strides = start ** (players - 1), start ** np.arange(players)[::-1]
    for level in range(players, players * start + 1):
        low, high = np.searchsorted(sums, np.array([level - start, level], dtype=sums.dtype))
        heads = level - sums[low:high]
        leads = heads <= least[low:high]
        points = np.column_stack([heads[leads], tails[low:high][leads]])
        lowest = turned = numbers = (points - 1) @ strides
        for _ in range(players - 1):
            turned = turned % top * start + turned // top
            lowest = np.minimum(lowest, turned)
        yield int(high - low), points[numbers == lowest]
