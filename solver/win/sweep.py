"""The whole-game solver.

The game is a stochastic game (Shapley, "Stochastic Games", 1953), in which each player plays for
their own win. It is solved for a stationary equilibrium: play depends on the score alone.

Let W(s) be everyone's chances as the mover starts a turn at the score s, and q(T) the chance of the
total T when the mover plays that turn best. Then

    W(s) = Σ over totals T of  q(T) × Σ over new scores s' of  P(s' | s, T) × W(s')

where P comes from ``transitions``, and W(s') is seen from the next mover's seat. A knock-out leads
to the table for one player less, so tables are solved from the duel up.

Points never rise, which allows backward induction: scores are solved in order of their sum, so that
W(s') is known when it is needed. There is one exception. After a pass, s' is s seen from the next
seat. ``rotations`` solves the scores that are linked in that way, and gives the stopping rule.

The right-hand side is what ``outcomes`` and ``best_play`` work out for one score. This module has
``fast/`` do that for millions, and is itself only the order of the work.
"""

from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import ceil

import numpy as np

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.errors import RoomError
from solver.rules.options import Rules
from solver.win.arrays import Floats, Ints, LookUp
from solver.win.coarse import CoarseTable, usual_grid
from solver.win.fast.compiled import THREADS
from solver.win.fast.replies import CompiledGame
from solver.win.grid import Grid, grid_transitions, scores_on
from solver.win.order import rotations_by_sum, turned
from solver.win.rotations import solve_rotations
from solver.win.table import SETTLED, Table, quick_players, reader
from solver.win.transitions import Transitions, check_sums, transitions

BATCH = 8192
"""A thread takes this many scores at once: enough to hide numpy's overhead, few for a cache."""

AnyTable = Table | CoarseTable


def solve_each(
    rules: Rules, players: int, progress: Progress = SILENT, known: Collection[AnyTable] = ()
) -> Iterator[Table]:
    """Yield the tables for 2 to ``players`` players. Those ``known`` are not solved again."""
    at_hand = {t.players: t for t in known if isinstance(t, Table) and t.rules == rules}
    table = None
    for count in range(2, players + 1):
        table = at_hand.get(count) or solve_game(rules, table, progress)
        yield table


def solve_game(rules: Rules, smaller_table: Table | None, progress: Progress = SILENT) -> Table:
    """Solve the table for one player more than ``smaller_table``, or for a duel."""
    # A player who is left alone has won, whatever their points.
    smaller = smaller_table.chances if smaller_table else np.ones((rules.start, 1))
    return Table(rules, *solve_chances(rules, transitions(rules), smaller, progress))


def solve_coarse(
    rules: Rules, players: int, grid: Grid, smaller: LookUp, progress: Progress = SILENT
) -> CoarseTable:
    """Solve the game on a grid. ``smaller`` gives the chances once a player is out."""
    scores = scores_on(grid, players - 1)
    chances, *_ = solve_chances(rules, grid_transitions(rules, grid), smaller(scores), progress)
    return CoarseTable.from_chances(rules, grid, chances)


def solve_each_coarse(
    rules: Rules, players: int, progress: Progress = SILENT, known: Collection[AnyTable] = ()
) -> Iterator[AnyTable]:
    """Do as ``solve_each`` does, but with coarse tables once exact ones are no longer quick."""
    at_hand = {t.players: t for t in known if isinstance(t, CoarseTable) and t.rules == rules}
    tables: list[AnyTable] = [*solve_each(rules, quick_players(rules, players), progress, known)]
    yield from tables
    for count in range(len(tables) + 2, players + 1):
        grid, smaller = usual_grid(rules, count), reader(tables)
        tables.append(at_hand.get(count) or solve_coarse(rules, count, grid, smaller, progress))
        yield tables[-1]


def solve_chances(
    rules: Rules, changes: Transitions, smaller: Floats, progress: Progress
) -> tuple[Floats, float, int]:
    """Solve every score for a player more than ``smaller`` has, lowest sum first.

    The results are the chances, the worst residual, and the number of unsettled scores.
    """
    side, players = len(smaller), smaller.shape[-1] + 1
    chances = np.empty((side,) * players + (players,))
    game = CompiledGame(rules, changes, smaller, chances, progress)
    work, worst, unsettled = partial(_solve_batch, game, chances), 0.0, 0
    label = Message("game.solving", players=players)
    with ThreadPoolExecutor(THREADS) as pool, progress.bar(label, side**players) as advance:
        for count, rotations in rotations_by_sum(side, players):
            # Every thread gets as many batches, unless there is too little work to share.
            parts = THREADS * ceil(count / (BATCH * THREADS)) if count > BATCH // 32 else 1
            batches = np.array_split(rotations, min(parts, len(rotations)))
            try:
                results = pool.map(work, batches)  # which starts the threads
            except RuntimeError as error:
                raise RoomError("game.no_threads", n=THREADS) from error
            for residual, over in results:
                worst, unsettled = max(worst, residual), unsettled + over
            advance(count)
    return chances, worst, unsettled


def _solve_batch(game: CompiledGame, table: Floats, rotations: Ints) -> tuple[float, int]:
    """Solve these rotations into the table. Give their worst residual and unsettled count."""
    scores = turned(rotations)  # [mover, seat, rotation]
    chances, residuals = solve_rotations(game, scores)  # as the scores, and [mover, rotation]
    index = tuple(scores.swapaxes(0, 1) - 1)  # The table has an axis for each seat, from 1 point.
    check_sums(chances, axis=1)
    table[index] = chances.swapaxes(1, 2)
    movers, which = np.nonzero(residuals > SETTLED)
    unsettled = set(map(tuple, scores[movers, :, which]))  # A rotation may hold a score twice.
    return float(residuals.max()), len(unsettled)
