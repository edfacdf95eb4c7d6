"""The whole-game solver.

Each player plays for their own win. With W(p) the chances as the mover starts a turn on the
points p, and q the chances of the totals under the mover's best turn,

    W(p) = Σ over totals t of  q(t) × (the chances once t has taken effect)

Points never rise, so positions are solved in order of their sum. A turn that changes nothing
leads to the same points seen from the next seat, so only the rotations of one position depend
on each other. ``rotations`` solves those, and states the stopping rule and the guarantee.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numba import config

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.rules.options import Rules
from solver.win.arrays import Floats, Ints
from solver.win.kernel import best_totals
from solver.win.rotations import solve_rotations
from solver.win.table import SETTLED, Table, by_sum, reader, size

BATCH = 2048
"""Positions given to a thread at once: enough to hide numpy's overhead, few enough for a cache."""


def solve_game(rules: Rules, fewer: Sequence[Table], progress: Progress = SILENT) -> Table:
    """The table for one player more than the last of ``fewer``, which starts with the duel."""
    players = len(fewer) + 2
    chances = np.zeros((rules.start,) * players + (players,))
    residuals = np.zeros(chances.shape[:-1])
    for index, solved, residual in _sweep(rules, fewer, chances, progress):
        chances[index], residuals[index] = solved, residual
    return Table(rules, chances, float(residuals.max()), int((residuals > SETTLED).sum()))


def solve_each(rules: Rules, players: int, progress: Progress = SILENT) -> Iterator[Table]:
    """The tables for 2 to ``players`` players, each as soon as it is solved."""
    tables: list[Table] = []
    while len(tables) < players - 1:
        tables.append(solve_game(rules, tables, progress))
        yield tables[-1]


def stored_residuals(table: Table, fewer: Sequence[Table], progress: Progress = SILENT) -> Floats:
    """A bound on the residual of each stored position.

    Each rotation is solved again from the stored positions below it. Moving the chances by d
    moves a residual by 2d at most, which gives the bound.
    """
    residuals = np.zeros(table.chances.shape[:-1])
    for index, solved, residual in _sweep(table.rules, fewer, table.chances, progress):
        distance = np.abs(solved - table.chances[index]).max(axis=(1, 2))
        residuals[index] = residual + 2 * distance[:, None]
    return residuals


def _sweep(
    rules: Rules, fewer: Sequence[Table], chances: Floats, progress: Progress
) -> Iterator[tuple[tuple[Ints, ...], Floats, Floats]]:
    """Solve every rotation from the lower positions in ``chances``, lowest sum first."""
    players = chances.shape[-1]
    look_up = reader([*fewer, Table(rules, chances, 0, 0)])
    work = partial(solve_rotations, rules, best_totals(rules, progress), look_up)
    label = Message("game.solving", players=players)
    with (
        ThreadPoolExecutor(config.NUMBA_NUM_THREADS) as pool,
        progress.bar(label, size(rules, players)) as advance,
    ):
        for count, rotations in _levels(rules.start, players):
            # The split ignores the number of threads, so that the table does too.
            batches = np.array_split(rotations, max(1, min(2, count // 64), count // BATCH))
            for points, result in zip(batches, pool.map(work, batches), strict=True):
                yield tuple(np.moveaxis(points - 1, -1, 0)), *result
            advance(count)


def _levels(start: int, players: int) -> Iterator[tuple[int, Ints]]:
    """For each sum, how many positions have it, and their points by rotation, mover and seat."""
    shape = (start,) * players
    seats = np.add.outer(np.arange(players), np.arange(players)) % players
    for numbers in by_sum(start, players):
        lowest = turned = numbers
        for _ in range(players - 1):
            turned = turned % start ** (players - 1) * start + turned // start ** (players - 1)
            lowest = np.minimum(lowest, turned)
        first = np.stack(np.unravel_index(numbers[numbers == lowest], shape), axis=-1)
        yield len(numbers), first[:, seats] + 1
