"""Best replies for a batch of scores. ``win/passing.py`` says how a reply is written.

Every turn that takes points leads to a score that is solved already. So a mover's best reply
depends on just one number that is not yet known: their own chance if the turn passes.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.rules.seats import MOVER, OUT, VICTIM, next_order
from solver.win.arrays import Bools, Floats, Indices, Ints
from solver.win.fast.compiled import compiled
from solver.win.fast.kernel import Kernel
from solver.win.fast.mixing import Mixer
from solver.win.passing import PASSES
from solver.win.transitions import Transitions, declines

GUESSED_SEATS = 4
"""A first guess looks at the solved neighbours of a score along this many seats at most."""


class _Arrays(NamedTuple):
    """The tables and the ``Transitions``, as flat arrays for compiled code to read."""

    table: Floats  # a row of chances for each score; only those of a lower sum are filled yet
    smaller_table: Floats  # the same for one player less
    side: int  # the most points that a player has in either
    strides: Ints  # by seat: how many rows apart its points lie, in the next mover's order
    order: Ints  # the seats in the next mover's order
    order_without: Ints  # the same once the mover, or the victim, is out
    seat: Indices  # by total: whose points are at stake
    passes: Floats  # by total and that player's points: the chance that they stay as they are
    first_fall: Indices  # by total and points: where its falls start in the next two arrays
    fall_to: Indices  # the points after a fall, or OUT
    fall_chance: Floats
    neighbours: Ints  # rows of 0 and 1: the points to take off each seat, for the first guess


class CompiledGame:
    """The compiled functions for one table. ``chances`` is read as the sweep fills it."""

    def __init__(
        self,
        rules: Rules,
        changes: Transitions,
        smaller: Floats,
        chances: Floats,
        progress: Progress,
    ) -> None:
        self.kernel, self.arrays = Kernel(rules, progress), _flatten(changes, smaller, chances)
        self.mixer, self.optional = Mixer(progress), changes.optional
        cube, square, line, rows = np.empty((1, 1, 1)), np.empty((1, 1)), np.empty(1), np.arange(1)
        asked = cube, self.optional, rows, line
        self.gather = compiled(_gather, (self.arrays, rows[None], cube, line, cube), progress)
        self.weigh = compiled(_weigh, (*asked, square), progress)
        self.combine = compiled(_combine, (*asked, square, square), progress)


class Batch:
    """Scores that are solved together.

    Each method takes the ``rows`` of some of them, and each mover's ``own`` chance after a pass.
    """

    def __init__(self, game: CompiledGame, scores: Ints) -> None:
        self.game, self.players = game, scores.shape[1]
        (count, players), totals = scores.shape, len(game.optional)
        self._outcomes = np.empty((count, totals, players + 1))
        self.first_guess = np.empty(count)
        """A guess at ``own``, for each score."""
        spare = np.empty((2, players, game.arrays.side + 1))
        game.gather(game.arrays, scores, self._outcomes, self.first_guess, spare)

    def best_chances(self, rows: Ints, own: Floats) -> Floats:
        """Find the mover's chance under a best reply."""
        return self.game.kernel.values(self._worth(rows, own))

    def best_replies(self, rows: Ints, own: Floats) -> Floats:
        """Find a best reply for each of the rows. Each reply is a column of the result."""
        game, replies = self.game, np.empty((self._outcomes.shape[2], len(rows)))
        totals = game.kernel.totals(self._worth(rows, own))
        game.combine(self._outcomes, game.optional, rows, own, totals, replies)
        return replies

    def _worth(self, rows: Ints, own: Floats) -> Floats:
        worth = np.empty((len(rows), self._outcomes.shape[1]))
        self.game.weigh(self._outcomes, self.game.optional, rows, own, worth)
        return worth


def _flatten(changes: Transitions, smaller: Floats, chances: Floats) -> _Arrays:
    players, side = chances.shape[-1], len(chances)
    # Few of the possible falls can occur, so only those are listed: OUT, then the shortest first.
    listed = np.array([OUT, *range(side, 0, -1)])
    falls = np.tril(changes.chance, -1)[..., listed]
    counts = np.count_nonzero(falls, axis=-1)
    ends = counts.cumsum().reshape(counts.shape)
    steps = ([0, 1] if seat < GUESSED_SEATS else [0] for seat in range(players))
    return _Arrays(
        table=_rows(chances),
        smaller_table=_rows(smaller),
        side=side,
        strides=side ** (players - 1 - np.argsort(next_order(players))),
        order=np.array(next_order(players)),
        order_without=np.array([next_order(players, out) for out in (MOVER, VICTIM)]),
        seat=changes.seat.astype(np.uint32),
        passes=changes.chance.diagonal(axis1=1, axis2=2).copy(),
        first_fall=np.column_stack([ends - counts, ends[:, -1]]).astype(np.uint32),
        fall_to=listed[falls.nonzero()[-1]].astype(np.uint32),
        fall_chance=falls[falls.nonzero()],
        neighbours=np.array(list(product(*steps))[1:]),
    )


def _rows(chances: Floats) -> Floats:
    """Make the rows read-only, as a mapped file is, so that one compiled version serves all."""
    rows = chances.reshape(-1, chances.shape[-1])
    rows.flags.writeable = False
    return rows


def _gather(game: _Arrays, scores: Ints, outcomes: Floats, guess: Floats, endings: Floats) -> None:
    """Fill ``outcomes[score, total]``, written as a reply that always ends on that total.

    Fill ``guess[score]`` too. ``endings`` is working room.
    """
    players = scores.shape[1]
    for n in range(len(scores)):
        passed = 0  # the table's row for the score that a pass leads to
        for seat in range(players):
            passed += (scores[n, seat] - 1) * game.strides[seat]
        guess[n] = _guess(game, scores[n], passed)
        for loser in range(len(endings)):
            _read_endings(game, scores[n], passed, loser, endings[loser])
        for total in range(len(game.seat)):
            loser = game.seat[total]
            before = scores[n, loser]
            for seat in range(players):
                chance = 0.0
                for fall in range(
                    game.first_fall[total, before], game.first_fall[total, before + 1]
                ):
                    chance += game.fall_chance[fall] * endings[loser, seat, game.fall_to[fall]]
                outcomes[n, total, seat] = chance
            outcomes[n, total, players] = game.passes[total, before]


def _read_endings(game: _Arrays, score: Ints, passed: int, loser: int, endings: Floats) -> None:
    """Fill ``endings[seat, after]``: that seat's chance if the loser falls to ``after`` points."""
    players, row = len(score), 0
    endings[loser, OUT] = 0
    for seat in game.order_without[loser]:
        row = row * game.side + score[seat] - 1
    for place in range(players - 1):
        endings[game.order_without[loser, place], OUT] = game.smaller_table[row, place]
    for place in range(players):
        seat, stride = game.order[place], game.strides[loser]
        for after in range(1, score[loser]):
            endings[seat, after] = game.table[passed - (score[loser] - after) * stride, place]


def _guess(game: _Arrays, score: Ints, passed: int) -> float:
    """Extend the solved neighbours: in a duel, W(a, b) ≈ W(a−1, b) + W(a, b−1) − W(a−1, b−1)."""
    guess = 0.0
    for neighbour in range(len(game.neighbours)):
        row, sign = passed, -1.0
        for seat in range(len(score)):
            if game.neighbours[neighbour, seat]:  # A player on 1 point has no neighbour below.
                row, sign = row - game.strides[seat], -sign * (score[seat] > 1)
        if sign:
            guess += sign * game.table[row, len(score) - 1]  # The mover comes last in that row.
    return min(max(guess, 0.0), 1.0)


def _weigh(outcomes: Floats, optional: Bools, rows: Ints, own: Floats, worth: Floats) -> None:
    """Fill ``worth[n, total]``."""
    for n in range(len(rows)):
        for total in range(len(optional)):
            thrown = _if_thrown(outcomes, rows[n], total, own[n])
            worth[n, total] = own[n] if declines(optional[total], own[n], thrown) else thrown


def _combine(
    outcomes: Floats, optional: Bools, rows: Ints, own: Floats, totals: Floats, replies: Floats
) -> None:
    """Fill ``replies[:, n]`` with the reply that ends on each total with these chances."""
    for n in range(len(rows)):
        for entry in range(len(replies)):
            replies[entry, n] = 0
        for total in range(len(optional)):
            if declines(optional[total], own[n], _if_thrown(outcomes, rows[n], total, own[n])):
                replies[PASSES, n] += totals[n, total]
                continue
            for entry in range(len(replies)):
                replies[entry, n] += totals[n, total] * outcomes[rows[n], total, entry]


def _if_thrown(outcomes: Floats, row: int, total: int, own: float) -> float:
    """Give the mover's chance after a total, with its bonus thrown."""
    chance: float = outcomes[row, total, MOVER] + outcomes[row, total, PASSES] * own
    return chance


for _function in (_gather, _read_endings, _guess, _weigh, _combine, _if_thrown, declines):
    register_jitable(forceinline=True)(_function)
