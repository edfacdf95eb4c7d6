"""The order in which scores are solved: by their sum, and a whole rotation at a time.

With three players, the sum 5 has six scores in two rotations. One is 1 1 3, 1 3 1 and 3 1 1. The
other is 1 2 2, 2 2 1 and 2 1 2. Each is named by its *first* score, which is the one that comes
first in the table: here 1 1 3 and 1 2 2.
"""

from collections.abc import Iterator

import numpy as np

from solver.win.arrays import Bools, Ints


def rotations_by_sum(top: int, players: int) -> Iterator[tuple[int, Ints]]:
    """For each sum, yield how many scores have it, and the first score of each of their rotations.

    Each player has 1 to ``top`` points. A list of every score would be as large as the table. So
    only the points of the players after the mover are listed, and the sum then gives the mover's.
    """
    others = np.indices((top,) * (players - 1), dtype=np.int8).reshape(players - 1, -1).T + 1
    others = others[others.sum(axis=1, dtype=np.int16).argsort(kind="stable")]
    their_sum, their_least = others.sum(axis=1, dtype=np.int16), others.min(axis=1)
    for points_in_all in range(players, players * top + 1):
        # These are the others whose sum leaves the mover from 1 to `top` points.
        limits = np.array([points_in_all - top, points_in_all], np.int16)
        fit = slice(*their_sum.searchsorted(limits))
        movers = points_in_all - their_sum[fit]
        lowest = movers <= their_least[fit]  # In a first score, nobody has less than the mover.
        scores = np.column_stack([movers[lowest], others[fit][lowest]])
        yield len(movers), scores[_comes_first(scores, top)]


def turned(first_scores: Ints) -> Ints:
    """Spell out the rotations of these scores, by mover, then seat, then rotation."""
    seats = np.arange(first_scores.shape[1])
    seen_from = np.add.outer(seats, seats) % len(seats)  # Row m has the seats from mover m on.
    return first_scores.T.astype(np.int64).take(seen_from, axis=0)


def _comes_first(scores: Ints, top: int) -> Bools:
    """A score's row in the table has its points as digits. A pass moves the first to the end."""
    digit_values = top ** np.arange(scores.shape[1])[::-1]
    own_row = row = (scores - 1) @ digit_values
    first = np.ones(len(scores), dtype=bool)
    for _ in range(scores.shape[1] - 1):
        first_digit, other_digits = np.divmod(row, digit_values[0])
        row = other_digits * top + first_digit
        first &= own_row <= row
    return first
