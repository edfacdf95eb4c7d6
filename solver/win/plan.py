"""The shape of a turn, as the flat arrays that the kernel runs through."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.rules.dice import SIDES, Dice, throws
from solver.rules.options import Rules
from solver.rules.position import stages
from solver.win.arrays import Floats, Ints
from solver.win.moves import cell

Indices = NDArray[np.uint32]
"""Unsigned, which spares the test for an index that counts from the end."""

CELL_BITS = 511
"""The last bits of a value, which hold its cell."""


class Plan(NamedTuple):
    """Handfuls of 0 to all the dice are numbered by rising size. After them come the throws that
    are kept whole, of which only the sum matters."""

    cells: int
    handfuls: int  # those of fewer than all the dice, whose best keeps are stored
    states: Ints  # rows of (throws left, free dice, cell), each after those that it leads to
    spans: Indices  # for each state: where smaller handfuls end, and where its throws start and end
    step: Indices  # the cells that keeping a handful adds
    chance: Floats  # of throwing a handful
    smaller_span: Indices  # where a handful's entries start and end in `smaller`
    smaller: Indices  # the handfuls with one die less that are worth weighing


@lru_cache(maxsize=4)
def plans(dice: int, most_throws: int) -> tuple[Plan, Plan]:
    """One that weighs only the highest dice, and one that weighs every keep."""
    return _plan(dice, most_throws, only_highest=True), _plan(dice, most_throws, only_highest=False)


def _plan(dice: int, most_throws: int, *, only_highest: bool) -> Plan:
    sizes, cells = range(dice + 1), cell(dice, dice, SIDES * dice) + 1
    assert cells <= CELL_BITS + 1, "a cell must fit in the last bits of a value"

    def less_one(handful: Dice) -> set[Dice]:
        places = range(len(handful))[-1 if only_highest else 0 :] if handful[1:] else ()
        return {handful[:die] + handful[die + 1 :] for die in places}

    # Handfuls with as many distinct faces run the same loop, so together they branch predictably.
    by_size = [sorted(throws(size), key=lambda each: len(less_one(each))) for size in sizes]
    number = {handful: index for index, handful in enumerate(h for some in by_size for h in some)}
    rows = [
        (size, sum(each), throws(size)[each], sorted(map(number.__getitem__, less_one(each))))
        for size in sizes
        for each in by_size[size]
    ]
    by_sum = list(map(_sums, sizes))
    rows += [(size, total, ways, []) for size in sizes for total, ways in by_sum[size].items()]
    first = list(accumulate(map(len, [*by_size, *by_sum]), initial=0))

    states, spans = [], []
    # The forward sweep runs through these backwards with one array of chances, so within a throw
    # it must empty a cell before the cells with more free dice fill it again.
    for left, free in sorted(stages(Rules(dice=dice, throws=most_throws)), key=lambda s: (s[0], -s[1])):
        group = free if left > 1 else len(sizes) + free
        for kept_sum in range(dice - free, SIDES * (dice - free) + 1):
            states.append((left, free, cell(dice, dice - free, kept_sum)))
            spans.append((first[free] if left > 1 else 0, first[group], first[group + 1]))
    smaller = [row[3] for row in rows]
    return Plan(
        cells=cells,
        handfuls=first[dice],
        states=np.array(states),
        spans=np.array(spans, np.uint32),
        step=np.array([cell(dice, size, total) for size, total, _, _ in rows], np.uint32),
        chance=np.array([ways / SIDES**size for size, _, ways, _ in rows]),
        smaller_span=np.array(list(pairwise(accumulate(map(len, smaller), initial=0))), np.uint32),
        smaller=np.array([index for some in smaller for index in some], np.uint32),
    )


def _sums(size: int) -> Counter[int]:
    ways = Counter[int]()
    for dice, count in throws(size).items():
        ways[sum(dice)] += count
    return ways
