"""Strategies that a person can follow: keep the highest die, then each next that is high enough."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from solver.rules.dice import Dice, throws
from solver.rules.options import SIDES, Rules
from solver.rules.position import Position

Row = tuple[int, ...]
"""The lowest face worth keeping when 1, 2, … dice are still unkept, that die included."""


@dataclass(frozen=True)
class Thresholds:
    """A row for each throw that can leave a choice."""

    rules: Rules
    rows: tuple[Row, ...]

    def keep(self, position: Position) -> Dice:
        return _keep(self._row(position.throw), position.dice)

    def totals(self) -> dict[int, Fraction]:
        """The exact chance of each total."""
        one = SIDES ** (self.rules.dice * (len(self.rows) + 1))
        reach = {(self.rules.dice, 0): one}
        for throw in range(1, len(self.rows) + 2):
            following: Counter[tuple[int, int]] = Counter()
            for (free, kept_sum), weight in reach.items():
                share = weight // SIDES**free
                for (count, gain), ways in _tally(self._row(throw)[:free], free).items():
                    following[free - count, kept_sum + gain] += share * ways
            reach = following
        return {total: Fraction(weight, one) for (_, total), weight in sorted(reach.items())}

    def _row(self, throw: int) -> Row:
        return self.rows[throw - 1] if throw <= len(self.rows) else (1,) * self.rules.dice


def choosing_throws(rules: Rules) -> int:
    """How many throws of a turn can leave a choice."""
    return min(rules.throws, rules.dice) - 1


def _keep(row: Row, dice: Dice) -> Dice:
    count = 1
    while count < len(dice) and dice[count] >= row[len(dice) - count - 1]:
        count += 1
    return dice[:count]


@lru_cache(maxsize=1024)
def _tally(row: Row, free: int) -> Counter[tuple[int, int]]:
    """The ways that a throw leads to each (count, sum) being kept."""
    tally: Counter[tuple[int, int]] = Counter()
    for dice, ways in throws(free).items():
        keep = _keep(row, dice)
        tally[len(keep), sum(keep)] += ways
    return tally
