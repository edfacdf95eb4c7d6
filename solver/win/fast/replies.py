"""Best replies for many positions, compiled. ``outcomes`` is its plain twin.

A strategy matters only through what it *moves*, which is the chances that follow the turns that
take points, and through how often it *stays*, leaving the points as they were. So a mover's best
reply depends on one number: their own chance if the turn changes nothing.
"""

from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.rules.seats import MOVER, VICTIM, next_order
from solver.turn.chain import taken_chances
from solver.turn.goal import WIN_TIE
from solver.win.arrays import Bools, Floats, Indices, Ints
from solver.win.fast.compiled import compiled
from solver.win.fast.kernel import Kernel
from solver.win.outcomes import stakes

GUESSED_SEATS = 4


class _Game(NamedTuple):
    """The rules and the solved positions."""

    table: Floats  # a row for each position
    strides: Ints  # the rows that one point of each seat adds, once the turn has passed
    fewer: Floats  # the same with one player less
    fewer_side: int
    order: Ints  # the seats in the next turn's order
    order_without: Ints  # the same once the mover, or the victim, is out
    seat: Indices  # whose points each total takes
    below: Indices  # by total and amount: where the total's lower amounts end in the next two
    amount: Indices  # rising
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
        self.gather = compiled(_gather, (self.game, rows[None], cube, line, cube), progress)
        self.weigh = compiled(_weigh, (*asked, square), progress)
        self.combine = compiled(_combine, (*asked, square, square), progress)


class Positions:
    """Some positions, with what each total moves. ``guess`` is near each mover's own chance."""

    def __init__(self, replies: Replies, points: Ints) -> None:
        self._replies = replies
        self._moved = np.empty((len(points), len(replies.stays), points.shape[1]))
        self.guess = np.empty(len(points))
        spare = np.empty((2, points.shape[1], replies.game.at_least.shape[1]))
        replies.gather(replies.game, np.ascontiguousarray(points), self._moved, self.guess, spare)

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
    below = [
        [first + sum(n < has for n, _ in each) for has in range(most + 1)]
        for first, each in zip(accumulate(map(len, entries), initial=0), entries, strict=False)
    ]
    strides = len(chances) ** (players - 1 - np.argsort(next_order(players)))
    sides = ([0, 1] if seat < GUESSED_SEATS else [0] for seat in range(players))
    return _Game(
        *(_rows(chances), strides, _rows(fewer), len(fewer)),
        order=np.array(next_order(players)),
        order_without=np.array([next_order(players, out) for out in (MOVER, VICTIM)]),
        seat=np.array([effect.seat for effect in effects], dtype=np.uint32),
        below=np.array(below, dtype=np.uint32),
        amount=np.array([n for each in entries for n, _ in each], dtype=np.uint32),
        chance=np.array([p for each in entries for _, p in each], dtype=float),
        at_least=np.array(tails, dtype=float),
        corners=np.array(list(product(*sides))[1:]),
    )


def _rows(chances: Floats) -> Floats:
    """Always read-only, as a mapped file is, so that one compiled version serves all."""
    rows = chances.reshape(-1, chances.shape[-1])
    rows.flags.writeable = False
    return rows


def _gather(game: _Game, points: Ints, moved: Floats, guess: Floats, after: Floats) -> None:
    """Fill ``moved[position, total, seat]`` and ``guess[position]``. ``after`` is working room."""
    players = points.shape[1]
    for n in range(len(points)):
        passed = 0  # the row of the same points, with the next player to move
        for seat in range(players):
            passed += (points[n, seat] - 1) * game.strides[seat]
        guess[n] = _guess(game, points[n], passed)
        for loser in range(len(after)):
            _after_losing(game, points[n], passed, loser, after[loser])
        for total in range(len(game.seat)):
            loser = game.seat[total]
            has = points[n, loser]
            for seat in range(players):
                chance = game.at_least[total, has] * after[loser, seat, 0]
                for entry in range(game.below[total, 0], game.below[total, has]):
                    chance += game.chance[entry] * after[loser, seat, game.amount[entry]]
                moved[n, total, seat] = chance


def _after_losing(game: _Game, points: Ints, passed: int, loser: int, after: Floats) -> None:
    """Fill ``after[seat, amount]`` with the chances after that loss. Amount 0 stands for all."""
    players, row = len(points), 0
    after[loser, 0] = 0
    for seat in game.order_without[loser]:
        row = row * game.fewer_side + (points[seat] - 1 if players > 2 else 0)
    for place in range(players - 1):
        after[game.order_without[loser, place], 0] = game.fewer[row, place]
    for place in range(players):
        seat, stride = game.order[place], game.strides[loser]
        for amount in range(1, points[loser]):
            after[seat, amount] = game.table[passed - amount * stride, place]


def _guess(game: _Game, points: Ints, passed: int) -> float:
    """From the solved corners of the unit cube below, taking their mixed difference to be zero."""
    guess = 0.0
    for corner in range(len(game.corners)):
        row, sign = passed, -1.0
        for seat in range(len(points)):
            if game.corners[corner, seat]:
                row, sign = row - game.strides[seat], -sign * (points[seat] > 1)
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
            worth[n, total] = own[n] if _declines(optional[total], own[n], taken) else taken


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
            if _declines(optional[total], own[n], taken):
                found[players, n] += totals[n, total]
                continue
            found[players, n] += totals[n, total] * stays[total]
            for seat in range(players):
                found[seat, n] += totals[n, total] * moved[rows[n], total, seat]


def _declines(optional: bool, own: float, taken: float) -> bool:
    return optional and own > taken + WIN_TIE


for _function in (_gather, _after_losing, _guess, _weigh, _combine, _declines):
    register_jitable(_nrt=False, forceinline=True)(_function)
