"""The best turn for any worth of the totals, in floats. Advice to win uses it.

It solves the equation of ``turn/plain_solver.py`` with numpy, one number of throws left at a time.
A *move* is a keep, as the state that it leads to. With three or more players a higher total is
not always better, so every move is weighed.
"""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from solver.rules.dice import SIDES, throws
from solver.rules.options import Rules
from solver.rules.position import State, stages
from solver.turn.aim import WIN_TIE
from solver.win.arrays import Floats, Ints


def cell(dice: int, count: int, total: int) -> int:
    """Say where ``count`` kept dice that sum to ``total`` stand in an array of states.

    Cells add up as keeps do, and a higher cell wins a tie: more dice, then the higher sum.
    """
    return count * (SIDES * dice + 1) + total


class _Layer(NamedTuple):
    """The states with some number of throws left, their throws, and each throw's moves."""

    cells: Ints  # by state
    first_throw: Ints  # by state: where its throws start in the arrays by throw
    ways: Floats  # by throw: in how many orders its dice can fall
    all_ways: Floats  # by state: the sum of those
    first_move: Ints  # by throw: where its moves start in the next
    target: Ints  # by move: the cell that it leads to


@cache
def _offers(dice: int, free: int, forced: bool) -> tuple[Ints, Ints]:
    """Count the distinct moves that each throw offers, and list the cells that they all add."""
    size = cell(dice, free, SIDES * free) // 8 + 1
    steps = [cell(dice, 1, face) for face in range(SIDES + 1)]
    rows = bytearray()
    for throw in throws(free):
        reached = 1  # a bit for the cell of each keep from the dice so far
        for die in throw:
            reached = reached << steps[die] | (0 if forced else reached)
        rows += (reached & ~1).to_bytes(size, "little")
    bits = np.unpackbits(np.frombuffer(rows, np.uint8).reshape(-1, size), axis=1, bitorder="little")
    return bits.sum(axis=1, dtype=np.int64), np.flatnonzero(bits.view(bool)) % (8 * size)


@cache
def _layers(dice: int, most: int) -> list[_Layer]:
    parts: dict[int, list[tuple[Ints | Floats, ...]]] = {}
    for left, free in stages(Rules(dice=dice, throws=most)):
        kept = dice - free
        cells = np.arange(cell(dice, kept, kept), cell(dice, kept, SIDES * kept) + 1)
        counts, steps = _offers(dice, free, left == 1)
        ways = np.array(list(throws(free).values()), dtype=float)
        parts.setdefault(left, []).append(
            (
                cells,
                np.full(len(cells), len(counts)),
                np.tile(ways, len(cells)),
                np.full(len(cells), ways.sum()),
                np.tile(counts, len(cells)),
                np.add.outer(cells, steps).ravel(),
            )
        )
    joined = (map(np.concatenate, zip(*part, strict=True)) for part in parts.values())
    return [
        _Layer(cells, sizes.cumsum() - sizes, ways, all_ways, counts.cumsum() - counts, target)
        for cells, sizes, ways, all_ways, counts, target in joined
    ]


class BestPlay:
    """The turn that maximises the expected ``worth`` of its total."""

    def __init__(self, rules: Rules, worth: Floats) -> None:
        self._dice = rules.dice
        self._layers = _layers(rules.dice, rules.throws)
        self._values = [self._finished(worth)]
        for layer in self._layers:
            best = np.maximum.reduceat(self._values[-1][layer.target], layer.first_move)
            self._values.append(self._averaged(self._values[-1], layer, best))

    def value(self, state: State) -> float:
        return float(self._values[state.throws_left][self._cell(state)])

    def expect(self, figures: Floats, states: list[State]) -> Floats:
        """For each state, give the mean under this play of some figures given for each total."""
        means = [self._finished(figures)]
        for layer, chosen in zip(self._layers, self._choices, strict=True):
            means.append(self._averaged(means[-1], layer, means[-1][chosen]))
        return np.array([means[state.throws_left][self._cell(state)] for state in states])

    @cached_property
    def _choices(self) -> list[Ints]:
        """Find the cell that each throw of each layer moves to."""
        choices = []
        for layer, values in zip(self._layers, self._values, strict=False):
            offered = values[layer.target]
            best = np.maximum.reduceat(offered, layer.first_move)
            counts = np.diff(layer.first_move, append=len(offered))
            tied = offered >= np.repeat(best - WIN_TIE, counts)
            choices.append(np.maximum.reduceat(layer.target * tied, layer.first_move))
        return choices

    def _cell(self, state: State) -> int:
        return cell(self._dice, self._dice - state.free, state.kept_sum)

    def _finished(self, by_total: Floats) -> Floats:
        unfinished = np.zeros((cell(self._dice, self._dice, self._dice), *by_total.shape[1:]))
        return np.concatenate([unfinished, by_total])

    @staticmethod
    def _averaged(previous: Floats, layer: _Layer, by_throw: Floats) -> Floats:
        """Allow one more throw. States with too few free dice to use it keep their values."""
        values = previous.copy()
        # Whole numbers add up exactly, so dividing last gives exactly 1 for a certainty.
        sums = np.add.reduceat(by_throw.T * layer.ways, layer.first_throw, axis=-1)
        values[layer.cells] = (sums / layer.all_ways).T
        return values
