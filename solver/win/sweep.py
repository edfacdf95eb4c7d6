"""The whole-game solver.

Each player plays for their own win. Let W(s) be everyone's chances as the mover starts a turn at
the score s, and q(T) the chance of the total T when the mover plays that turn best. Then

    W(s) = Σ over totals T of  q(T) × Σ over new scores s' of  P(s' | s, T) × W(s')

where P comes from ``transitions``, and W(s') is seen from the next mover's seat. A knock-out leads
to the table for one player less, so tables are solved from the duel up.

Points never rise. So scores are solved in order of their sum, and W(s') is known when it is
needed, with one exception: after a pass, s' is s seen from the next seat. ``rotations`` solves the
scores that are linked in that way, and gives the stopping rule.

The right-hand side is what ``outcomes`` and ``best_play`` work out for one score. This module has
``fast/`` do that for millions, and is itself only the order of the work.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import ceil

import numpy as np

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.rules.options import Rules
from solver.win.arrays import Floats, Ints, LookUp
from solver.win.coarse import CoarseTable, usual_grid
from solver.win.fast.compiled import THREADS
from solver.win.fast.replies import CompiledGame
from solver.win.grid import Grid, grid_transitions
from solver.win.rotations import solve_rotations
from solver.win.table import SETTLED, Table, quick_players, reader
from solver.win.transitions import Transitions, check_sums, transitions

BATCH = 8192
"""Scores given to a thread at once: enough to hide numpy's overhead, few enough for a cache."""

_Receiver = Callable[[tuple[Ints, ...], Floats, Floats], Floats]
"""Takes the index, chances and residuals of some solved scores. Gives the residuals to count."""


def solve_each(rules: Rules, players: int, progress: Progress = SILENT) -> Iterator[Table]:
    """The tables for 2 to ``players`` players, each as soon as it is solved."""
    table = None
    for _ in range(players - 1):
        yield (table := solve_game(rules, table, progress))


def solve_game(rules: Rules, smaller_table: Table | None, progress: Progress = SILENT) -> Table:
    """The table for one player more than ``smaller_table``, or for a duel."""
    smaller = _chances_of(smaller_table, rules)
    return Table(rules, *solve_chances(rules, transitions(rules), smaller, progress))


def solve_coarse(
    rules: Rules, players: int, grid: Grid, smaller: LookUp, progress: Progress = SILENT
) -> CoarseTable:
    """The same, on a grid. ``smaller`` gives the chances once a player is out."""
    scores = np.moveaxis(np.array(grid)[np.indices((len(grid),) * (players - 1))], 0, -1)
    chances, *_ = solve_chances(rules, grid_transitions(rules, grid), smaller(scores), progress)
    return CoarseTable.from_chances(rules, grid, chances)


def solve_each_coarse(
    rules: Rules, players: int, progress: Progress = SILENT, known: Iterable[CoarseTable] = ()
) -> Iterator[Table | CoarseTable]:
    """The tables for 2 to ``players`` players: exact while that is quick, and then coarse."""
    at_hand = {table.players: table for table in known}
    tables: list[Table | CoarseTable] = [
        *solve_each(rules, quick_players(rules, players), progress)
    ]
    yield from tables
    for count in range(len(tables) + 2, players + 1):
        grid, smaller = usual_grid(rules, count), reader(tables)
        tables.append(at_hand.get(count) or solve_coarse(rules, count, grid, smaller, progress))
        yield tables[-1]


def solve_chances(
    rules: Rules, changes: Transitions, smaller: Floats, progress: Progress
) -> tuple[Floats, float, int]:
    """For one player more than ``smaller``: the chances, worst residual and unsettled count."""
    players = smaller.shape[-1] + 1
    chances = np.empty((len(smaller),) * players + (players,))

    def store(index: tuple[Ints, ...], solved: Floats, residuals: Floats) -> Floats:
        check_sums(solved)
        chances[index] = solved
        return residuals

    return chances, *_sweep(
        CompiledGame(rules, changes, smaller, chances, progress), store, progress
    )


def stored_accuracy(
    table: Table, smaller_table: Table | None, progress: Progress = SILENT
) -> tuple[float, int]:
    """Bounds on a stored table's worst residual, and on how many of its scores are unsettled.

    Each rotation is solved again from the stored scores below it. Moving the chances by d moves a
    residual by 2d at most, which gives the bound.
    """
    rules, chances = table.rules, table.chances

    def compare(index: tuple[Ints, ...], solved: Floats, residuals: Floats) -> Floats:
        distance: Floats = np.nan_to_num(np.abs(solved - chances[index]).max(axis=(0, 2)), nan=1)
        return residuals + 2 * distance

    smaller = _chances_of(smaller_table, rules)
    return _sweep(
        CompiledGame(rules, transitions(rules), smaller, chances, progress), compare, progress
    )


def _chances_of(table: Table | None, rules: Rules) -> Floats:
    """No table stands for one player alone, who has won whatever their points."""
    return table.chances if table else np.ones((rules.start, 1))


def _sweep(game: CompiledGame, receive: _Receiver, progress: Progress) -> tuple[float, int]:
    """Solve every score, lowest sum first. Gives the worst residual, and the unsettled count."""
    scores, players = game.arrays.table.shape
    work, worst, unsettled = partial(_solve_batch, game, receive), 0.0, 0
    label = Message("game.solving", players=players)
    with ThreadPoolExecutor(THREADS) as pool, progress.bar(label, scores) as advance:
        for count, rotations in _by_sum(game.arrays.side, players):
            # Every thread gets as many batches, unless there is too little work to share.
            parts = THREADS * ceil(count / (BATCH * THREADS)) if count > BATCH // 32 else 1
            batches = np.array_split(rotations, min(parts, len(rotations)))
            for residual, over in pool.map(work, batches):
                worst, unsettled = max(worst, residual), unsettled + over
            advance(count)
    return worst, unsettled


def _solve_batch(game: CompiledGame, receive: _Receiver, rotations: Ints) -> tuple[float, int]:
    """From one score of each rotation, to their worst residual and their unsettled count."""
    seats = np.arange(rotations.shape[1])
    seen_from = np.add.outer(seats, seats) % len(seats)  # row m: the seats in order from mover m
    scores = rotations.T.astype(np.int64)[seen_from]  # [mover, seat, rotation]
    chances, residuals = solve_rotations(game, scores)  # as scores, and [mover, rotation]
    residuals = receive(tuple(scores.swapaxes(0, 1) - 1), chances.swapaxes(1, 2), residuals)
    movers, which = np.nonzero(residuals > SETTLED)
    unsettled = set(map(tuple, scores[movers, :, which]))  # A rotation may hold a score twice.
    return float(residuals.max()), len(unsettled)


def _by_sum(side: int, players: int) -> Iterator[tuple[int, Ints]]:
    """For each sum: how many scores have it, and the first score of each of their rotations.

    A list of every score would be as large as the table. So only the points of the players after
    the mover are listed, and the sum then gives the mover's.
    """
    others = np.indices((side,) * (players - 1), dtype=np.int8).reshape(players - 1, -1).T + 1
    sums = others.sum(axis=1, dtype=np.int16)
    order = np.argsort(sums, kind="stable")
    others, sums, least = others[order], sums[order], others.min(axis=1)[order]
    strides = side ** np.arange(players)[::-1]
    for points_in_all in range(players, players * side + 1):
        limits = np.array([points_in_all - side, points_in_all], dtype=sums.dtype)
        low, high = np.searchsorted(sums, limits)
        movers = points_in_all - sums[low:high]
        may_be_first = movers <= least[low:high]
        scores = np.column_stack([movers[may_be_first], others[low:high][may_be_first]])
        # A score's row is its points as digits, so a pass moves the first digit to the end.
        first_row = passed = rows = (scores - 1) @ strides
        for _ in range(players - 1):
            passed = passed % strides[0] * side + passed // strides[0]
            first_row = np.minimum(first_row, passed)
        yield int(high - low), scores[rows == first_row]
