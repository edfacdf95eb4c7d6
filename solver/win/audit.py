"""How near a stored table is to an equilibrium.

Each rotation is solved again from the stored scores below it. Moving the chances by d moves a
residual by 2d at most, so the distance between the two results limits the stored one's residual.

A game can have several equilibria, though, and earlier releases chose among them by the processor's
rounding. So where the two results differ, the stored chances are judged on their own.
"""

import numpy as np

from solver.base.progress import SILENT, Progress
from solver.rules.options import Rules
from solver.rules.seats import MOVER
from solver.win.arrays import Floats, Ints, LookUp, at
from solver.win.fast.kernel import Kernel
from solver.win.fast.replies import CompiledGame
from solver.win.outcomes import chances_after_totals, passed_on
from solver.win.passing import EXACT
from solver.win.sweep import chances_of, sweep
from solver.win.table import Table
from solver.win.transitions import optional_totals, transitions

TILT = 1e-4
"""A mover is made to care this much about another player's chance, to break their ties."""


def stored_accuracy(
    table: Table, smaller_table: Table | None, progress: Progress = SILENT
) -> tuple[float, int]:
    """Give limits on a stored table's worst residual, and on how many scores are unsettled."""
    rules, chances, smaller = table.rules, table.chances, chances_of(smaller_table, table.rules)
    game = CompiledGame(rules, transitions(rules), smaller, chances, progress)

    def look_up(points: Ints) -> Floats:
        stored = chances if points.shape[-1] == table.players else smaller
        return at(stored, points - 1)

    def compare(index: tuple[Ints, ...], solved: Floats, residuals: Floats) -> Floats:
        distance = np.nan_to_num(np.abs(solved - chances[index]).max(axis=(0, 2)), nan=1)
        limits: Floats = residuals + 2 * distance
        if (differ := distance > EXACT).any():
            scores = np.stack(index, axis=-1)[:, differ].reshape(-1, table.players) + 1
            found = _residuals(rules, game.kernel, look_up, scores)
            limits[:, differ] = found.reshape(table.players, -1)
        return limits

    return sweep(game, compare, progress)


def _residuals(rules: Rules, kernel: Kernel, look_up: LookUp, scores: Ints) -> Floats:
    """Measure the residuals of stored chances. It is 1 where no way of playing gives those chances.

    A mover who also cared a little for or against one other player would pick, among their best
    replies, the one that is best or worst for that player. A stored chance cannot lie beyond those.
    """
    thrown = chances_after_totals(rules, look_up, scores)
    declined = np.where(
        optional_totals(rules)[:, None], passed_on(look_up, scores)[:, None], thrown
    )
    stored, seats = look_up(scores), np.eye(scores.shape[1])

    def gain(cares: Floats) -> Floats:
        return kernel.values(np.maximum(thrown @ cares, declined @ cares)) - stored @ cares

    tilts = [0 * seats[MOVER], *(TILT * seats[1:]), *(-TILT * seats[1:])]
    gains = np.array([gain(seats[MOVER] + tilt) for tilt in tilts])
    return np.where((gains > -EXACT).all(axis=0), np.maximum(gains[0], 0), 1)
