"""Strategies that a person can follow, and the line that writes one: ``keep:5,5,4/stop:30``."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import ge
from typing import Any, NamedTuple, Self

from solver.errors import InputError, excerpt
from solver.rules.dice import FACES, SIDES, Dice, throws
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.rules.values import read

Row = tuple[int, ...]
"""A face for the lowest die of a throw, then one for the second lowest, and so on."""


CLAUSES = ("keep", "all", "stop", "avoid")
"""The clauses of a line, in the order of the fields of a ``Step``."""


class Step(NamedTuple):
    """How to play one throw.

    Keep everything if each die reaches its face in ``all_faces``, or if the total would reach
    ``stop``. Otherwise keep the highest die, then each next one for as long as it reaches its
    face in ``faces``. But if that keeps everything on a total in ``avoid``, keep only the 6s,
    with at least one die kept and one thrown.
    """

    faces: Row
    all_faces: Row = ()
    stop: int = 0
    avoid: tuple[int, ...] = ()

    def taken(self, kept_sum: int, dice: Dice) -> int:
        """Count how many of the highest dice to keep."""
        count = self._wanted(kept_sum, dice)
        if 1 < count == len(dice) and kept_sum + sum(dice) in self.avoid:
            return max(dice[:-1].count(SIDES), 1)
        return count

    def _wanted(self, kept_sum: int, dice: Dice) -> int:
        if not dice or 0 < self.stop <= kept_sum + sum(dice):
            return len(dice)
        if self.all_faces and all(map(ge, reversed(dice), self.all_faces)):
            return len(dice)
        count = 1
        while count < len(dice) and dice[count] >= self.faces[len(dice) - count - 1]:
            count += 1
        return count


@dataclass(frozen=True)
class Thresholds:
    """A strategy made of one step for each throw but the last."""

    rules: Rules
    steps: tuple[Step, ...]

    @classmethod
    def from_line(cls, line: str, rules: Rules) -> Self:
        """Read ``keep:…`` and any other ``CLAUSES``, with a slash between them."""
        count, given = rules.throws - 1, {}
        for clause in line.split("/"):
            name, _, rest = map(str.strip, clause.partition(":"))
            if name not in CLAUSES or name in given:
                raise InputError("strategy_line", name=excerpt(line))
            words = rest.replace(",", " ").split()
            given[name] = words * count if name != "keep" and len(words) == 1 else words
            if len(given[name]) != count:
                raise InputError("keep_faces", n=count, name=excerpt(clause))
        if "keep" not in given:
            raise InputError("strategy_line", name=excerpt(line))
        columns = (given.get(name, ["-"] * count) for name in CLAUSES)
        return cls(rules, tuple(_read_step(rules, *words) for words in zip(*columns, strict=True)))

    def __str__(self) -> str:
        columns = {
            "keep": [_write_row(step.faces) for step in self.steps],
            "all": [_write_row(step.all_faces) for step in self.steps],
            "stop": [str(step.stop or "-") for step in self.steps],
            "avoid": [_write_span(step.avoid) for step in self.steps],
        }
        used = (item for item in columns.items() if item[0] == "keep" or set(item[1]) - {"-"})
        return "/".join(f"{name}:{','.join(words)}" for name, words in used)

    def keep(self, position: Position) -> Dice:
        """Choose the dice to keep."""
        if position.throw > len(self.steps):
            return position.dice
        step = self.steps[position.throw - 1]
        return position.dice[: step.taken(sum(position.kept), position.dice)]

    def totals(self) -> dict[int, Fraction]:
        """Work out the exact chance of each total."""
        dice = self.rules.dice
        steps = *self.steps[: choosing_throws(self.rules)], Step((1,) * dice)
        one = SIDES ** (dice * len(steps))
        return {
            total: Fraction(ways, one) for (_, total), ways in sorted(reach(dice, steps).items())
        }


def choosing_throws(rules: Rules) -> int:
    """Count the throws of a turn that can leave a choice."""
    return min(rules.throws, rules.dice) - 1


def widened(row: Row, dice: int) -> Row:
    """Repeat the last face of a row, until it has one for each die."""
    return row + row[-1:] * (dice - len(row))


def _read_step(rules: Rules, faces: str, all_faces: str, stop: str, avoid: str) -> Step:
    def row(name: str, word: str) -> Row:
        if len(digits := word.lstrip("0") or word) > rules.dice:
            raise InputError("keep_row", row=excerpt(word), most=rules.dice)
        return widened(tuple(read(name, face, FACES) for face in reversed(digits)), rules.dice)

    return Step(
        row("keep", faces),
        () if all_faces == "-" else row("all", all_faces),
        0 if stop == "-" else read("stop", stop.removesuffix("+"), rules.totals),
        () if avoid == "-" else _read_span(rules, avoid),
    )


def _read_span(rules: Rules, word: str) -> tuple[int, ...]:
    """Read the totals that ``29`` or ``6-29`` stands for."""
    first, dash, last = word.partition("-")
    low = read("avoid", first, rules.totals)
    high = read("avoid", last, range(low, rules.totals.stop)) if dash else low
    return tuple(range(low, high + 1))


def _write_span(totals: tuple[int, ...]) -> str:
    return f"{totals[0]}-{totals[-1]}" if totals else "-"


def _write_row(row: Row) -> str:
    """Write the highest die first, as dice are written, and without repeats of its face."""
    faces = "".join(map(str, reversed(row)))
    return faces[0] + faces.lstrip(faces[0]) if faces else "-"


@lru_cache(maxsize=4096)
def _tally(free: int, *fields: Any) -> list[tuple[int, int, int]]:
    """List the results of the step with these fields: dice left, sum kept, and how many ways."""
    step, tally = Step(*fields), Counter[tuple[int, int]]()
    for dice, ways in throws(free).items():
        count = step.taken(0, dice)
        tally[free - count, sum(dice[:count])] += ways
    return [(*outcome, ways) for outcome, ways in tally.items()]


@lru_cache(maxsize=4096)
def reach(dice: int, steps: tuple[Step, ...]) -> dict[tuple[int, int], int]:
    """Count the ways to each (free dice, kept sum) after these steps, out of 6**dice for each.

    The card's search tries many strategies that start alike, which then share their work.
    """
    if not steps:
        return {(dice, 0): 1}
    (faces, all_faces, stop, avoid), after = steps[-1], defaultdict[tuple[int, int], int](int)
    for (free, kept_sum), weight in reach(dice, steps[:-1]).items():
        share = weight * SIDES ** (dice - free)
        missing = stop and max(stop - kept_sum, 1)
        avoided = avoid and tuple(total - kept_sum for total in avoid)
        for left, gain, ways in _tally(free, faces[:free], all_faces[:free], missing, avoided):
            after[left, kept_sum + gain] += share * ways
    return after
