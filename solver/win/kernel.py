"""The compiled core: best turns for many positions at once.

Given what each total is worth to the mover, a backward sweep values every state of the turn,
and a forward sweep follows the best keeps to the chance of each total. Three things make it fast.

* Positions ride side by side in the lanes of a vector.
* Throws share their maxima. The best keep from a handful is the whole handful or the best keep
  from the handful less one die, so each handful looks at six others at most.
* A value carries its own cell in its last bits, so a maximum also says which keep it is.
  That blurs values by about 1e-13, below the threshold at which chances tie.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from solver.base.progress import Progress
from solver.rules.dice import SIDES, throws
from solver.rules.options import Rules
from solver.rules.position import stages
from solver.win.arrays import Floats, Ints
from solver.win.compiled import compiled
from solver.win.lanes import LANES, add_scaled, agree, larger, load, store, zeros
from solver.win.moves import cell

BestTotals = Callable[[Floats], Floats]
"""From each total's worth (0 to 1) to its chance under best play, a row for each position."""

_Indices = NDArray[np.uint32]
"""Unsigned, which spares the test for an index that counts from the end."""

_CELL_BITS = 511
"""Enough for every cell of eight dice."""


class _Plan(NamedTuple):
    """The shape of a turn. Handfuls of 0 to all the dice are numbered by rising size."""

    states: Ints  # rows of (throws left, free dice, cell), each after those that it leads to
    first: _Indices  # the first handful of each size
    step: Ints  # the cells that keeping a handful adds
    chance: Floats  # of throwing a handful
    smaller_span: _Indices  # where a handful's entries start and end in `smaller`
    smaller: _Indices  # the handfuls with one die less


def best_totals(rules: Rules, progress: Progress) -> BestTotals:
    """The kernel for these rules, compiled if need be. It may run in several threads at once."""
    plan = _plan(rules)
    kernel = compiled(_best_totals, (plan, np.empty((1, 1)), np.empty((1, 1))), progress)

    def run(worth: Floats) -> Floats:
        totals = np.empty(worth.shape)
        kernel(plan, np.ascontiguousarray(worth), totals)
        return totals

    return run


@lru_cache(maxsize=4)
def _plan(rules: Rules) -> _Plan:
    sizes = range(rules.dice + 1)
    # Handfuls with as many distinct faces run the same loop, so together they branch predictably.
    handfuls = [dice for size in sizes for dice in sorted(throws(size), key=lambda d: len(set(d)))]
    number = {dice: index for index, dice in enumerate(handfuls)}
    smaller = [
        sorted({number[dice[:die] + dice[die + 1 :]] for die in range(len(dice))})
        for dice in handfuls
    ]
    states = [
        (left, free, cell(rules.dice, rules.dice - free, kept_sum))
        # The forward sweep runs through these backwards with one array of chances, so within a
        # throw it must empty a cell before the cells with more free dice fill it again.
        for left, free in sorted(stages(rules), key=lambda stage: (stage[0], -stage[1]))
        for kept_sum in range(rules.dice - free, SIDES * (rules.dice - free) + 1)
    ]
    return _Plan(
        states=np.array(states),
        first=np.cumsum([0, *(len(throws(size)) for size in sizes)], dtype=np.uint32),
        step=np.array([cell(rules.dice, len(dice), sum(dice)) for dice in handfuls]),
        chance=np.array([throws(len(dice))[dice] / SIDES ** len(dice) for dice in handfuls]),
        smaller_span=np.array(list(pairwise(accumulate(map(len, smaller), initial=0))), np.uint32),
        smaller=np.array([index for some in smaller for index in some], np.uint32),
    )


def _best_totals(plan: _Plan, worth: Floats, totals: Floats) -> None:
    cells = plan.step.max() + 1
    lowest = cells - worth.shape[1]
    values = np.zeros((plan.states[-1, 0] + 1, cells, LANES))
    best = np.zeros((plan.first[-1], LANES))
    reach = np.empty((cells, LANES))
    for start in range(0, len(worth), LANES):
        used = min(LANES, len(worth) - start)
        for total in range(worth.shape[1]):
            for lane in range(used):
                # Adding 1 gives every value the same precision, and the cell a fixed weight.
                values[0, lowest + total, lane] = 1 + worth[start + lane, total]
            _stamp(values, 0, 0, lowest + total)
        _backward(plan, values, best)
        _forward(plan, values, best, reach)
        for lane in range(used):
            for total in range(worth.shape[1]):
                totals[start + lane, total] = reach[lowest + total, lane]


def _backward(plan: _Plan, values: Floats, best: Floats) -> None:
    """Fill ``values[throws left, cell]``, given those of finished turns."""
    for state in range(len(plan.states) - 1):
        left, free, here = plan.states[state, 0], plan.states[state, 1], plan.states[state, 2]
        _best_keeps(plan, values[left - 1], best, left, free, here)
        mean = zeros()
        for throw in range(plan.first[free], plan.first[free + 1]):
            mean = add_scaled(mean, plan.chance[throw], load(best, throw))
        store(values[left], here, mean)
        _stamp(values, left, free, here)


def _forward(plan: _Plan, values: Floats, best: Floats, reach: Floats) -> None:
    """Fill ``reach[cell]`` with the chance that the turn ends there."""
    reach[:] = 0
    reach[0] = 1
    chosen, mask = best.view(np.uint64), np.uint64(_CELL_BITS)
    mass = np.empty((1, LANES))
    for state in range(len(plan.states) - 1, -1, -1):
        left, free, here = plan.states[state, 0], plan.states[state, 1], plan.states[state, 2]
        store(mass, 0, load(reach, here))
        if not mass.any():
            continue
        store(reach, here, zeros())
        _best_keeps(plan, values[left - 1], best, left, free, here)
        for throw in range(plan.first[free], plan.first[free + 1]):
            chance = plan.chance[throw]
            if agree(load(best, throw), _CELL_BITS):  # neighbours mostly keep the same dice
                target = chosen[throw, 0] & mask
                store(reach, target, add_scaled(load(reach, target), chance, load(mass, 0)))
            else:
                for lane in range(LANES):
                    reach[chosen[throw, lane] & mask, lane] += chance * mass[0, lane]


def _best_keeps(plan: _Plan, after: Floats, best: Floats, left: int, free: int, here: int) -> None:
    """Set ``best[handful]`` to the value of its best keep, for handfuls up to ``free`` dice."""
    if left == 1:
        for throw in range(plan.first[free], plan.first[free + 1]):
            store(best, throw, load(after, here + plan.step[throw]))
        return
    for handful in range(plan.first[1], plan.first[free + 1]):
        most = load(after, here + plan.step[handful])
        for entry in range(plan.smaller_span[handful, 0], plan.smaller_span[handful, 1]):
            most = larger(most, load(best, plan.smaller[entry]))
        store(best, handful, most)


def _stamp(values: Floats, left: int, free: int, here: int) -> None:
    """Write a value's cell into its last bits, and repeat it where further throws go unused."""
    bits = values.view(np.int64)
    for layer in range(left, len(values) if left == free else left + 1):
        for lane in range(LANES):
            bits[layer, here, lane] = bits[left, here, lane] & ~_CELL_BITS | here


# Only a helper that allocates needs reference counts; in the others they would cost time.
for _helper in (_best_totals, _backward, _forward, _best_keeps, _stamp):
    register_jitable(_nrt=_helper in (_best_totals, _forward))(_helper)
