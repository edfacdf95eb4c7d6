"""Best replies for many positions, compiled. ``outcomes`` is its plain twin.

A strategy matters only through what it *moves*, which is the chances that follow the turns that
take points, and through how often it *stays*, leaving the points as they were. So a mover's best
reply depends on one number: their own chance if the turn changes nothing.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.rules.seats import MOVER, VICTIM, next_order
from solver.turn.chain import taken_chances
from solver.turn.goal import WIN_TIE
from solver.win.arrays import Bools, Floats, Ints
from solver.win.compiled import compiled
from solver.win.kernel import Kernel
from solver.win.outcomes import stakes

GUESSED_SEATS = 4


class _Game(NamedTuple):
    """The rules and the solved positions. None of its figures depends on the table's side."""

    table: Floats  # a row for each position
    side: int
    fewer: Floats  # the same with one player less
    fewer_side: int
    order: Ints  # the seats in the next turn's order
    order_without: Ints  # the same once the mover, or the victim, is out
    seat: Ints  # whose points each total takes
    first: Ints  # where each total's entries start in the next two
    amount: Ints  # rising
    chance: Floats
    at_least: Floats  # by total and amount
    corners: Ints  # of the unit cube


class Replies:
    """For one table, which must hold every position of a lower sum than those asked about."""

    def __init__(self, rules: Rules, fewer: Floats, chances: Floats, progress: Progress) -> None:
        self.kernel, self.game = Kernel(rules, progress), _game(rules, fewer, chances)
        _, self.stays, self.optional = stakes(rules, rules.start)
        cube, square, line, rows = np.empty((1, 1, 1)), np.empty((1, 1)), np.empty(1), np.arange(1)
        asked = cube, self.stays, self.optional, rows, line
        self.gather = compiled(_gather, (self.game, rows[None], cube, line), progress)
        self.weigh = compiled(_weigh, (*asked, square), progress)
        self.combine = compiled(_combine, (*asked, square, square), progress)


class Positions:
    """Some positions, with what each total moves. ``guess`` is near each mover's own chance."""

    def __init__(self, replies: Replies, points: Ints) -> None:
        self._replies = replies
        self._moved = np.empty((len(points), len(replies.stays), points.shape[1]))
        self.guess = np.empty(len(points))
        replies.gather(replies.game, np.ascontiguousarray(points), self._moved, self.guess)

    def values(self, rows: Ints, own: Floats) -> Floats:
        """The mover's chance under a best reply."""
        return self._replies.kernel.values(self._worth(rows, own))

    def strategies(self, rows: Ints, own: Floats) -> Floats:
        """A best reply in each column: what it moves to each seat, then how often it stays."""
        replies, found = self._replies, np.empty((self._moved.shape[2] + 1, len(rows)))
        totals = replies.kernel.totals(self._worth(rows, own))
        replies.combine(self._moved, replies.stays, replies.optional, rows, own, totals, found)
        return found

    def _worth(self, rows: Ints, own: Floats) -> Floats:
        replies, worth = self._replies, np.empty((len(rows), self._moved.shape[1]))
        replies.weigh(self._moved, replies.stays, replies.optional, rows, own, worth)
        return worth


def _game(rules: Rules, fewer: Floats, chances: Floats) -> _Game:
    players, effects, most = chances.shape[-1], rules.effects.values(), rules.start
    exact = [taken_chances(rules, effect, most) for effect in effects]
    entries = [[(n, p) for n, p in sorted(each.items()) if 0 < n < most] for each in exact]
    tails = [
        [sum(p for n, p in each.items() if n >= has) for has in range(most + 1)] for each in exact
    ]
    sides = ([0, 1] if seat < GUESSED_SEATS else [0] for seat in range(players))
    return _Game(
        *(_rows(chances), len(chances), _rows(fewer), len(fewer)),
        order=np.array(next_order(players)),
        order_without=np.array([next_order(players, out) for out in (MOVER, VICTIM)]),
        seat=np.array([effect.seat for effect in effects]),
        first=np.cumsum([0, *map(len, entries)]),
        amount=np.array([n for each in entries for n, _ in each], dtype=np.int64),
        chance=np.array([p for each in entries for _, p in each], dtype=float),
        at_least=np.array(tails, dtype=float),
        corners=np.array(list(product(*sides))[1:]),
    )


def _rows(chances: Floats) -> Floats:
    """Always read-only, as a mapped file is, so that one compiled version serves all."""
    rows = chances.reshape(-1, chances.shape[-1])
    rows.flags.writeable = False
    return rows


def _gather(game: _Game, points: Ints, moved: Floats, guess: Floats) -> None:
    """Fill ``moved[position, total, seat]`` and ``guess[position]``."""
    players = points.shape[1]
    stride, knocked_out = np.empty(players, np.int64), np.empty((2, players))
    for place in range(players):
        stride[game.order[place]] = game.side ** (players - 1 - place)
    for n in range(len(points)):
        passed = 0  # the row of the same points, with the next player to move
        for seat in range(players):
            passed += (points[n, seat] - 1) * stride[seat]
        guess[n] = _guess(game, points[n], stride, passed)
        for out in range(2):
            row, knocked_out[out, out] = 0, 0
            for seat in game.order_without[out]:
                row = row * game.fewer_side + (points[n, seat] - 1 if players > 2 else 0)
            for place in range(players - 1):
                knocked_out[out, game.order_without[out, place]] = game.fewer[row, place]
        for total in range(len(game.seat)):
            loser = game.seat[total]
            has = points[n, loser]
            for seat in range(players):
                moved[n, total, seat] = game.at_least[total, has] * knocked_out[loser, seat]
            for entry in range(game.first[total], game.first[total + 1]):
                if game.amount[entry] >= has:
                    break
                row, chance = passed - game.amount[entry] * stride[loser], game.chance[entry]
                for place in range(players):
                    moved[n, total, game.order[place]] += chance * game.table[row, place]


def _guess(game: _Game, points: Ints, stride: Ints, passed: int) -> float:
    """From the solved corners of the unit cube below, taking their mixed difference to be zero."""
    guess = 0.0
    for corner in range(len(game.corners)):
        row, sign = passed, -1.0
        for seat in range(len(points)):
            if game.corners[corner, seat]:
                row, sign = row - stride[seat], -sign * (points[seat] > 1)
        if sign:
            guess += sign * game.table[row, len(points) - 1]  # The mover comes last in that row.
    return min(max(guess, 0.0), 1.0)


def _weigh(
    moved: Floats, stays: Floats, optional: Bools, rows: Ints, own: Floats, worth: Floats
) -> None:
    """Fill ``worth[n, total]`` with the mover's chance after that total."""
    for n in range(len(rows)):
        for total in range(len(stays)):
            taken = moved[rows[n], total, MOVER] + stays[total] * own[n]
            worth[n, total] = own[n] if optional[total] and own[n] > taken + WIN_TIE else taken


def _combine(
    moved: Floats,
    stays: Floats,
    optional: Bools,
    rows: Ints,
    own: Floats,
    totals: Floats,
    found: Floats,
) -> None:
    """Fill ``found[:, n]`` with the strategy that ends on these totals."""
    players = moved.shape[2]
    for n in range(len(rows)):
        for seat in range(players + 1):
            found[seat, n] = 0
        for total in range(len(stays)):
            taken = moved[rows[n], total, MOVER] + stays[total] * own[n]
            if optional[total] and own[n] > taken + WIN_TIE:
                found[players, n] += totals[n, total]
                continue
            found[players, n] += totals[n, total] * stays[total]
            for seat in range(players):
                found[seat, n] += totals[n, total] * moved[rows[n], total, seat]


register_jitable(_gather)
for _function in (_guess, _weigh, _combine):
    register_jitable(_nrt=False)(_function)
