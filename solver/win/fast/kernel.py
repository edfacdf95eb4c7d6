"""The best turn for many worths at once. The package's docstring has a glossary.

A backward sweep values every state of the turn, as ``turn/plain_solver.py`` does. A forward sweep
then follows the best keeps, to find the chance of each total. Four things make it fast.

* Sixteen turns are solved side by side, in the lanes of a vector.
* Throws share their work. The best keep from a handful is either the whole handful, or the best
  keep from the handful less one die. So each handful looks at six smaller ones at most.
* Where the worth never falls as the total rises, the die to leave out is the lowest, so a handful
  looks at just one. Each worth takes the shortest ``Layout`` that is right for it.
* Each value is stamped with its cell, so a maximum also says which keep gave it. The backward
  sweep notes those choices, and the forward one only reads them. The blur of a stamp is below the
  threshold at which chances count as equal.

A turn's result depends on its own worth alone, never on its neighbours in the lanes.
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
from solver.win.fast.layout import CELL_MASK, Layout, layouts


class Kernel:
    """The compiled solver of one turn. ``worth[turn, total]`` is from 0 to 1."""

    def __init__(self, rules: Rules, progress: Progress) -> None:
        self._layouts = layouts(rules.dice, rules.throws, rules.target + 1)
        example = self._layouts, np.empty((1, 1)), np.empty(1), np.empty((1, 1))
        self._run: Callable[..., None] = compiled(_best_turns, example, progress)

    def values(self, worth: Floats) -> Floats:
        """Give the mean worth under best play, which needs no forward sweep."""
        values = np.empty(len(worth))
        self._run(self._layouts, worth, values, np.empty((0, 0)))
        return values

    def totals(self, worth: Floats) -> Floats:
        """Give the chance of each total under best play."""
        totals = np.empty(worth.shape)
        self._run(self._layouts, worth, np.empty(len(worth)), totals)
        return totals


def _best_turns(layouts: tuple[Layout, ...], worth: Floats, values: Floats, totals: Floats) -> None:
    """Give each row to the first layout that serves it."""
    rows, counts = np.empty((len(layouts), len(worth)), np.int64), np.zeros(len(layouts), np.int64)
    for row in range(len(worth)):
        in_order, first = 1, 0  # the worth never falls over the lowest `in_order` totals
        while in_order < worth.shape[1] and worth[row, in_order] >= worth[row, in_order - 1]:
            in_order += 1
        while layouts[first].in_order > in_order:
            first += 1
        rows[first, counts[first]] = row
        counts[first] += 1
    for each in range(len(layouts)):
        if counts[each]:
            _sweep_rows(layouts[each], rows[each, : counts[each]], worth, values, totals)


def _sweep_rows(layout: Layout, rows: Ints, worth: Floats, values: Floats, totals: Floats) -> None:
    """Solve these rows of ``worth``, as many at a time as there are lanes."""
    cells, throws = layout.cells, layout.states[-1, 0]
    lowest = cells - worth.shape[1]  # the cell of a finished turn's lowest total
    after, best = np.zeros((throws + 1, cells, LANES)), np.zeros((layout.slots, LANES))
    reach, spare = np.empty((cells, LANES)), np.empty((1, LANES))
    chosen = np.empty((layout.first_choice[-1] if len(totals) else 0, LANES), np.uint16)
    for start in range(0, len(rows), LANES):
        used = min(LANES, len(rows) - start)
        for total in range(worth.shape[1]):
            for lane in range(LANES):
                # Adding 1 gives every value one exponent, so every stamp blurs it alike.
                spare[0, lane] = 1 + worth[rows[start + min(lane, used - 1)], total]
            _store_value(after, 0, 0, lowest + total, load(spare, 0))
        _backward(layout, after, best, chosen)
        if len(totals):
            _forward(layout, chosen, reach, spare)
        for lane in range(used):
            values[rows[start + lane]] = after[throws, 0, lane] - 1
            for total in range(totals.shape[1]):
                totals[rows[start + lane], total] = reach[lowest + total, lane]


def _backward(layout: Layout, after: Floats, best: Floats, chosen: Cells) -> None:
    """Fill ``after[throws left, cell]`` from the finished turns, and ``chosen`` if it has room."""
    for state in range(len(layout.states)):
        left, free, here = layout.states[state, 0], layout.states[state, 1], layout.states[state, 2]
        following, choices = after[left - 1, here:], chosen[layout.first_choice[state] :]
        # With a constant for its last argument, each call compiles to a loop of its own.
        if layout.drops_any_die[state]:
            mean = _mean_keep(layout, state, following, best, choices, True)
        else:
            mean = _mean_keep(layout, state, following, best, choices, False)
        _store_value(after, left, free, here, mean)


def _mean_keep(
    layout: Layout, state: int, following: Floats, best: Floats, choices: Cells, drops_any_die: bool
) -> Any:
    """Value a state by the mean, over its throws, of the best keep's value."""
    mean, first = zeros(), layout.runs[state, 0]
    for handful in range(first, layout.runs[state, 1]):
        keep = _best_keep(layout, following, best, handful, drops_any_die)
        mean = add_scaled(mean, layout.chance[handful], keep)
        if len(choices):
            store_bits(choices, handful - first, keep, CELL_MASK)
    return mean


def _forward(layout: Layout, chosen: Cells, reach: Floats, spare: Floats) -> None:
    """Fill ``reach[cell]`` with the chance that the turn ends there."""
    for cell in range(len(reach)):
        store(reach, cell, zeros())
    for lane in range(LANES):
        reach[0, lane] = 1
    for state in range(len(layout.states) - 1, -1, -1):
        here, reached = layout.states[state, 2], False
        for lane in range(LANES):
            reached |= reach[here, lane] > 0
        if reached:
            store(spare, 0, load(reach, here))
            store(reach, here, zeros())
            _follow(layout, state, chosen[layout.first_choice[state] :], reach, spare)


def _follow(layout: Layout, state: int, choices: Cells, reach: Floats, arrival: Floats) -> None:
    """Share out ``arrival[0]``, the chance to reach this state, among its best keeps."""
    mass = load(arrival, 0)
    for n, chance in enumerate(layout.chance[layout.runs[state, 0] : layout.runs[state, 1]]):
        if not chance:  # only a part of a throw
            continue
        if agree(choices, n):  # neighbours mostly keep the same dice
            store(reach, choices[n, 0], add_scaled(load(reach, choices[n, 0]), chance, mass))
        else:
            for lane in range(LANES):
                reach[choices[n, lane], lane] += chance * arrival[0, lane]


def _best_keep(
    layout: Layout, following: Floats, best: Floats, handful: int, drops_any_die: bool
) -> Any:
    """Value the best keep from a handful, and note that in its slot."""
    most = larger(load(following, layout.step[handful]), load(best, layout.smaller[handful]))
    if drops_any_die:
        for other in range(layout.first_other[handful], layout.first_other[handful + np.uint32(1)]):
            most = larger(most, load(best, layout.others[other]))
    store(best, layout.slot[handful], most)
    return most


def _store_value(after: Floats, left: int, free: int, here: int, value: Any) -> None:
    """Stamp and store it. With a throw for each free die, it holds for more throws too."""
    for layer in range(left, len(after) if left == free else left + 1):
        store(after[layer], here, stamp(value, CELL_MASK, here))


register_jitable(_best_turns)
for _function in (_sweep_rows, _backward, _mean_keep, _forward, _follow, _best_keep, _store_value):
    register_jitable(forceinline=True)(_function)
