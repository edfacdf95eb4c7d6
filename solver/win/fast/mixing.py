"""The arithmetic of the search in ``win/equilibrium.py``, which says what the words mean.

A mover's *choice* 2k is to play reply k of the menus, and 2k + 1 is to mix it with the next.
"""

from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from solver.base.progress import Progress
from solver.win.arrays import Floats, Ints
from solver.win.fast.compiled import compiled
from solver.win.passing import EXACT, PASSES

NEWTON_STEPS = 12
CONVERGED = 1e-14
"""Newton's method stops once every mixer is this near their breakpoint."""
NUDGE = 2**-20
"""A weight is moved by this much, to measure a slope."""


class Menus(NamedTuple):
    """The menus lie end to end. Reply k is best while x is from ``low[k]`` to ``high[k]``."""

    replies: Floats
    low: Floats
    high: Floats


class Mixer:
    """The compiled steps of the search, for one rotation at a time."""

    def __init__(self, progress: Progress) -> None:
        square, line, whole = np.empty((1, 1)), np.empty(1), np.arange(1)
        menus = Menus(square, line, line)
        self._measure = compiled(_measure, (menus, whole[None], whole, line, line), progress)
        self._mix = compiled(_mix, (menus, whole, square), progress)

    def combinations(self, menus: Menus, first: Ints, last: Ints, centre: Floats) -> Ints:
        """List those that may work, with x nearest ``centre`` first. Each is a row of choices.

        Each mover's menu runs from their reply ``first`` to their reply ``last``.
        """
        sizes = 2 * (last - first) + 1
        choices, distance = np.empty((sizes.prod(), len(sizes)), np.int64), np.zeros(sizes.prod())
        choices[0] = 2 * first
        self._measure(menus, choices, sizes, centre, distance)
        possible = np.flatnonzero(distance < np.inf)
        return choices[possible[distance[possible].argsort(kind="stable")]]

    def replies(self, menus: Menus, choices: Ints) -> Floats | None:
        """Find the replies that put each mixer on their breakpoint, if there are any."""
        replies = np.empty((len(choices), menus.replies.shape[1]))
        return replies if self._mix(menus, choices, replies) else None


def _measure(menus: Menus, choices: Ints, sizes: Ints, centre: Floats, distance: Floats) -> None:
    """List the combinations after the first, and how far each puts x from ``centre``.

    The distance is infinite if a combination cannot work.
    """
    count, movers = choices.shape
    replies = np.empty((movers, menus.replies.shape[1]))
    least, most = np.empty((count, movers)), np.empty((count, movers))  # the bounds on each x
    first_mixer = np.empty(count)
    for n in range(count):
        carry, first_mixer[n] = n > 0, movers
        for mover in range(movers - 1, -1, -1):  # Count up, as the digits of a number do.
            choice = choices[max(n - 1, 0), mover] + carry
            carry = choice == choices[0, mover] + sizes[mover]
            choices[n, mover] = choices[0, mover] if carry else choice
            if _mixes(choices[n, mover]):
                first_mixer[n] = mover
        if first_mixer[n] == movers:  # Nobody mixes.
            for mover in range(movers):
                _blend(menus, choices[n, mover], 0.0, replies[mover])
            for mover in range(movers):
                least[n, mover] = most[n, mover] = _own_if_passed(replies, mover)
    # A combination lies between the two in which its first mixer does not mix.
    apart = 1
    for mixer in range(movers - 1, -1, -1):
        for n in range(count):
            if first_mixer[n] == mixer:
                for mover in range(movers):
                    least[n, mover] = min(least[n - apart, mover], least[n + apart, mover])
                    most[n, mover] = max(most[n - apart, mover], most[n + apart, mover])
        apart *= sizes[mixer]
    for n in range(count):
        for mover in range(movers):
            choice = choices[n, mover]
            low, high = menus.low[(choice + 1) // 2], menus.high[choice // 2]
            if most[n, mover] < low - EXACT or least[n, mover] > high + EXACT:
                distance[n] = np.inf
                break
            distance[n] += abs(min(max(centre[mover], low), high) - centre[mover])


def _mix(menus: Menus, choices: Ints, replies: Floats) -> bool:
    """Fill ``replies`` by Newton's method, and say whether each mixer is on their breakpoint."""
    movers, miss = len(choices), 0.0
    weights, own = np.empty(movers), np.empty(movers)
    system = np.empty((movers, movers + 1))  # by mixer: the slopes of x, and then its error
    for mover in range(movers):
        weights[mover] = 0.5
    for _ in range(NEWTON_STEPS):
        miss = 0.0
        for mover in range(movers):
            _blend(menus, choices[mover], weights[mover], replies[mover])
        for mover in range(movers):
            own[mover] = _own_if_passed(replies, mover)
            error = own[mover] - menus.high[choices[mover] // 2]
            system[mover, movers] = error * _mixes(choices[mover])
            miss = max(miss, abs(system[mover, movers]))
        if miss < CONVERGED:
            break
        for nudged in range(movers):
            _blend(menus, choices[nudged], weights[nudged] + NUDGE, replies[nudged])
            for mover in range(movers):
                slope = (_own_if_passed(replies, mover) - own[mover]) / NUDGE
                system[mover, nudged] = slope * _mixes(choices[mover])
            _blend(menus, choices[nudged], weights[nudged], replies[nudged])
        _step_back(system, weights)
    return miss <= EXACT


def _step_back(system: Floats, weights: Floats) -> None:
    """Solve the system by Gauss–Jordan elimination, and take the answer off the weights.

    A weight that moves nothing stays as it is. LAPACK would round differently on each processor.
    """
    size = len(system)
    for column in range(size):
        pivot = column
        for row in range(column + 1, size):
            if abs(system[row, column]) > abs(system[pivot, column]):
                pivot = row
        for each in range(size + 1):
            system[pivot, each], system[column, each] = system[column, each], system[pivot, each]
        for row in range(size):
            if row != column and system[column, column]:
                factor = system[row, column] / system[column, column]
                for each in range(column + 1, size + 1):
                    system[row, each] -= factor * system[column, each]
    for row in range(size):
        if system[row, row]:
            weights[row] = min(max(weights[row] - system[row, size] / system[row, row], 0.0), 1.0)


def _mixes(choice: int) -> bool:
    return choice & 1 == 1


def _blend(menus: Menus, choice: int, weight: float, reply: Floats) -> None:
    """Fill in the reply of a choice. ``weight`` is a mixer's chance to play the second of two."""
    for entry in range(len(reply)):
        left, right = menus.replies[choice // 2, entry], menus.replies[(choice + 1) // 2, entry]
        reply[entry] = left + (right - left) * weight


def _own_if_passed(replies: Floats, mover: int) -> float:
    """Work out one mover's x, as ``win/passing.py`` does for all."""
    seats, once_round, all_pass = replies.shape[1] - 1, 0.0, 1.0
    for seat in range(seats):
        other = (mover + seats - seat) % len(replies)  # the one who sees this mover in that seat
        once_round = replies[other, seat] + replies[other, PASSES] * once_round
        all_pass *= replies[other, PASSES]
    return once_round / (1 - all_pass)


for _function in (_measure, _mix, _step_back, _mixes, _blend, _own_if_passed):
    register_jitable(_function)
