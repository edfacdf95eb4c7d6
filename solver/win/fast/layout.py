"""The states and throws of a turn, as the flat arrays that the kernel runs through.

The package's docstring has a glossary.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from solver.rules.dice import SIDES, Dice, throws
from solver.rules.options import Rules
from solver.rules.position import State
from solver.win.arrays import Bools, Floats, Indices, Ints
from solver.win.best_play import cell

CELL_MASK = 511
"""The mask of a value's last bits, which hold its cell."""


class Layout(NamedTuple):
    """Each state has a run of handfuls, each after the smaller ones that it looks at."""

    in_order: int  # over how many of the lowest totals the worth must never fall
    cells: int  # how many there are
    slots: int  # for the best keeps of handfuls; slot 0 is for no dice, and stays worthless
    states: Ints  # rows of (throws left, free dice, cell), each after those that it leads to
    runs: Indices  # where each state's handfuls start and end
    first_choice: Indices  # where a state's choices start, one for each handful, and then the end
    drops_any_die: Bools  # by state: whether a handful may leave out a die other than its lowest
    step: Indices  # the cells that keeping a handful adds
    slot: Indices  # where its best keep goes
    smaller: Indices  # the slot of one handful with a die less
    first_other: Indices  # where the slots of the other such handfuls start in `others`
    others: Indices
    chance: Floats  # that a throw comes down to this handful


class _Handful(NamedTuple):
    size: int
    total: int
    ways: int
    slot: int
    smaller: list[int]


_Run = tuple[int, int, set[tuple[int, int]]]
"""Where some handfuls start and end, and the size and sum of each."""


@lru_cache(maxsize=4)
def layouts(dice: int, most_throws: int, first_bonus: int) -> tuple[Layout, ...]:
    """Make three layouts, shortest first.

    The first serves a worth that never falls as the total rises. The second serves one that falls
    only from one bonus to the next. The third serves any worth.
    """
    return tuple(_layout(dice, most_throws, top) for top in (SIDES * dice, first_bonus, dice))


def _all_keeps(free: int) -> list[_Handful]:
    """List every handful of up to ``free`` dice. Each may drop any die, which serves any worth."""
    # Handfuls with as many distinct faces run the same loop, so together they branch predictably.
    by_size = (sorted(throws(size + 1), key=lambda dice: len(set(dice))) for size in range(free))
    ways = {dice: throws(free).get(dice, 0) for handfuls in by_size for dice in handfuls}
    return _linked(ways, lambda dice: range(len(dice)))


def _highest_dice(free: int) -> list[_Handful]:
    """Where the worth never falls, only the highest dice are kept, and a 1 only if it must be."""
    ways = {tuple(d for d in dice if d > 1) or (1,): n for dice, n in throws(free).items()}
    return _linked(ways, lambda dice: [len(dice) - 1])


def _linked(ways: dict[Dice, int], dropped: Callable[[Dice], Iterable[int]]) -> list[_Handful]:
    """List handfuls smallest first. Each looks at itself less a die that may be ``dropped``.

    So a slot is read long after it is written, and the processor need not wait for it.
    Handfuls that none looks at share the last slot.
    """
    less = {dice: {dice[:die] + dice[die + 1 :] for die in dropped(dice)} for dice in ways}
    looked_at = sorted(set().union(*less.values()), key=lambda dice: (len(dice), dice))
    slots = {dice: slot for slot, dice in enumerate(looked_at)}
    return [
        _Handful(
            len(d), sum(d), ways[d], slots.get(d, len(slots)), sorted(slots[s] for s in less[d])
        )
        for d in sorted(ways, key=len)
    ]


def _kept_whole(free: int) -> list[_Handful]:
    """List the last throw, of which only the sum matters."""
    ways = Counter[int]()
    for dice, count in throws(free).items():
        ways[sum(dice)] += count
    return [_Handful(free, total, count, 1, [0]) for total, count in ways.items()]


def _layout(dice: int, most_throws: int, top: int) -> Layout:
    """Lay out the turn for a worth that never falls up to the total ``top``."""
    cells = cell(dice, dice, SIDES * dice) + 1
    assert cells <= CELL_MASK + 1, "a cell must fit in the last bits of a value"
    rows: list[tuple[int, ...]] = []
    chances, others = [], list[int]()

    def run(state: State) -> _Run:
        if state.throws_left == 1:
            return laid_out(_kept_whole, state.free)
        rises = state.kept_sum + SIDES * state.free <= top
        return laid_out(_highest_dice if rises else _all_keeps, state.free)

    @cache
    def laid_out(listing: Callable[[int], list[_Handful]], free: int) -> _Run:
        start, handfuls = len(rows), listing(free)
        for size, total, ways, slot, (smaller, *more) in handfuls:
            rows.append((cell(dice, size, total), slot, smaller, len(others)))
            chances.append(ways / SIDES**free)
            others.extend(more)
        return start, len(rows), {handful[:2] for handful in handfuls}

    reached = [State.fresh(Rules(dice=dice, throws=most_throws))]
    known = set(reached)
    for here in reached:
        for size, total in run(here)[2]:
            free = here.free - size
            state = State(min(here.throws_left - 1, free), free, here.kept_sum + total)
            if state.free and state not in known:
                known.add(state)
                reached.append(state)
    # The forward sweep runs through these backwards with one array of chances, so within a throw
    # it must empty a cell before the cells with more free dice fill it again.
    reached.sort(key=lambda state: (state.throws_left, -state.free, state.kept_sum))
    states = [(left, free, cell(dice, dice - free, kept_sum)) for left, free, kept_sum in reached]
    runs = [run(state)[:2] for state in reached]
    step, slot, smaller, first_other = np.array([*rows, (0, 0, 0, len(others))], np.uint32).T.copy()
    shape = cells, int(slot.max()) + 1, np.array(states), np.array(runs, np.uint32)
    drops_any_die = np.array([first_other[start] < first_other[end] for start, end in runs])
    first_choice = np.cumsum([0, *(end - start for start, end in runs)], dtype=np.uint32)
    links = (
        first_choice,
        drops_any_die,
        step,
        slot,
        smaller,
        first_other,
        np.array(others, np.uint32),
    )
    return Layout(top - dice + 1, *shape, *links, np.array(chances))
