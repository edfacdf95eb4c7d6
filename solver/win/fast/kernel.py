"""The compiled core: best turns for many positions at once.

Given what each total is worth to the mover, a backward sweep values every state of the turn,
and a forward sweep follows the best keeps to the chance of each total. Four things make it fast.

* Positions ride side by side in the lanes of a vector.
* Throws share their maxima. The best keep from a handful is the whole handful or the best keep
  from the handful less one die, so each handful looks at six others at most.
* Where the worth never falls as the total rises, that die is the lowest, so it looks at one.
  That holds in most states, and each position takes the shortest ``Plan`` that serves it.
* A value carries its own cell in its last bits, so a maximum also says which keep it is.
  The backward sweep notes those choices, and the forward one only reads them. The cell blurs
  a value by about 1e-13, below the threshold at which chances tie.

A position's result depends on its own worth alone, never on its neighbours in the lanes.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.extending import register_jitable

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.win.arrays import Cells, Floats, Ints
from solver.win.fast.compiled import compiled
from solver.win.fast.lanes import (
    LANES,
    add_scaled,
    agree,
    larger,
    load,
    stamp,
    store,
    store_bits,
    zeros,
)
from solver.win.fast.layout import CELL_BITS, Plan, plans


class Kernel:
    """Each method takes a row for each position, with each total's worth from 0 to 1."""

    def __init__(self, rules: Rules, progress: Progress) -> None:
        self._plans = plans(rules.dice, rules.throws, rules.target + 1)
        example = self._plans, np.empty((1, 1)), np.empty(1), np.empty((1, 1))
        self._run: Callable[..., None] = compiled(_best_turns, example, progress)

    def values(self, worth: Floats) -> Floats:
        """The mean worth under best play, which needs no forward sweep."""
        values = np.empty(len(worth))
        self._run(self._plans, np.ascontiguousarray(worth), values, np.empty((0, 0)))
        return values

    def totals(self, worth: Floats) -> Floats:
        """The chance of each total under best play."""
        totals = np.empty(worth.shape)
        self._run(self._plans, np.ascontiguousarray(worth), np.empty(len(worth)), totals)
        return totals


def _best_turns(plans: tuple[Plan, ...], worth: Floats, values: Floats, totals: Floats) -> None:
    """Give each row to the first plan that serves it."""
    rows, counts = np.empty((len(plans), len(worth)), np.int64), np.zeros(len(plans), np.int64)
    for row in range(len(worth)):
        rising, first = 1, 0
        while rising < worth.shape[1] and worth[row, rising] >= worth[row, rising - 1]:
            rising += 1
        while plans[first].rising > rising:
            first += 1
        rows[first, counts[first]] = row
        counts[first] += 1
    for each in range(len(plans)):
        if counts[each]:
            _sweep_rows(plans[each], rows[each, : counts[each]], worth, values, totals)


def _sweep_rows(plan: Plan, rows: Ints, worth: Floats, values: Floats, totals: Floats) -> None:
    cells, throws = plan.cells, plan.states[-1, 0]
    lowest = cells - worth.shape[1]
    after, best = np.zeros((throws + 1, cells, LANES)), np.zeros((plan.slots, LANES))
    reach, spare = np.empty((cells, LANES)), np.empty((1, LANES))
    chosen = np.empty((plan.first_choice[-1] if len(totals) else 0, LANES), np.uint16)
    for start in range(0, len(rows), LANES):
        used = min(LANES, len(rows) - start)
        for total in range(worth.shape[1]):
            for lane in range(LANES):
                # Adding 1 gives every value the same precision, and the cell a fixed weight.
                spare[0, lane] = 1 + worth[rows[start + min(lane, used - 1)], total]
            _settle(after, 0, 0, lowest + total, load(spare, 0))
        _backward(plan, after, best, chosen)
        if len(totals):
            _forward(plan, chosen, reach, spare)
        for lane in range(used):
            values[rows[start + lane]] = after[throws, 0, lane] - 1
            for total in range(totals.shape[1]):
                totals[rows[start + lane], total] = reach[lowest + total, lane]


def _backward(plan: Plan, after: Floats, best: Floats, chosen: Cells) -> None:
    """Fill ``after[throws left, cell]`` from the finished turns, and ``chosen`` if it has room."""
    for state in range(len(plan.states)):
        left, free, here = plan.states[state, 0], plan.states[state, 1], plan.states[state, 2]
        following, choices = after[left - 1, here:], chosen[plan.first_choice[state] :]
        # With a constant for its last argument, each call compiles to a loop of its own.
        if plan.every[state]:
            mean = _mean_keep(plan, state, following, best, choices, True)
        else:
            mean = _mean_keep(plan, state, following, best, choices, False)
        _settle(after, left, free, here, mean)


def _mean_keep(
    plan: Plan, state: int, following: Floats, best: Floats, choices: Cells, every: bool
) -> Any:
    """The value of a state: the mean, over its throws, of the best keep's."""
    mean, first = zeros(), plan.runs[state, 0]
    for handful in range(first, plan.runs[state, 1]):
        keep = _best_keep(plan, following, best, handful, every)
        mean = add_scaled(mean, plan.chance[handful], keep)
        if len(choices):
            store_bits(choices, handful - first, keep, CELL_BITS)
    return mean


def _forward(plan: Plan, chosen: Cells, reach: Floats, spare: Floats) -> None:
    """Fill ``reach[cell]`` with the chance that the turn ends there."""
    for cell in range(len(reach)):
        store(reach, cell, zeros())
    for lane in range(LANES):
        reach[0, lane] = 1
    for state in range(len(plan.states) - 1, -1, -1):
        here, reached = plan.states[state, 2], False
        for lane in range(LANES):
            reached |= reach[here, lane] > 0
        if reached:
            store(spare, 0, load(reach, here))
            store(reach, here, zeros())
            _follow(plan, state, chosen[plan.first_choice[state] :], reach, spare)


def _follow(plan: Plan, state: int, choices: Cells, reach: Floats, met: Floats) -> None:
    """Share out ``met[0]``, the chance to meet this state, among the cells of its best keeps."""
    mass = load(met, 0)
    for n, chance in enumerate(plan.chance[plan.runs[state, 0] : plan.runs[state, 1]]):
        if not chance:  # only a part of a throw
            continue
        if agree(choices, n):  # neighbours mostly keep the same dice
            store(reach, choices[n, 0], add_scaled(load(reach, choices[n, 0]), chance, mass))
        else:
            for lane in range(LANES):
                reach[choices[n, lane], lane] += chance * met[0, lane]


def _best_keep(plan: Plan, following: Floats, best: Floats, handful: int, every: bool) -> Any:
    """The value of the best keep from a handful, which also goes in its slot."""
    most = larger(load(following, plan.step[handful]), load(best, plan.smaller[handful]))
    if every:
        for other in range(plan.first_other[handful], plan.first_other[handful + np.uint32(1)]):
            most = larger(most, load(best, plan.others[other]))
    store(best, plan.slot[handful], most)
    return most


def _settle(after: Floats, left: int, free: int, here: int, value: Any) -> None:
    """Store a value with its cell in its last bits, and again where further throws go unused."""
    for layer in range(left, len(after) if left == free else left + 1):
        store(after[layer], here, stamp(value, CELL_BITS, here))


# Only a function that allocates needs reference counts; in the others they would cost time.
register_jitable(_best_turns)
register_jitable(forceinline=True)(_sweep_rows)
for _function in (_backward, _mean_keep, _forward, _follow, _best_keep, _settle):
    register_jitable(_nrt=False, forceinline=True)(_function)
