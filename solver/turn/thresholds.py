"""Strategies that a person can follow, and the line that writes one: ``keep:5,5,4/stop:30``."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import ge
from typing import Literal, NamedTuple, Self, get_args

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.rules.dice import FACES, SIDES, Dice, mirror, throws
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.rules.values import read

Row = tuple[int, ...]
"""A face for the lowest die of a throw, then one for the second lowest, and so on."""

Low = Literal["never", "sometimes", "always"]
"""When a strategy goes for a low total."""

CLAUSES = {"keep": "faces", "all": "faces", "stop": "totals", "avoid": "totals", "low": "words"}
"""The clauses of a line, in the order of the fields of a ``Step``, and what each of them lists."""


class Step(NamedTuple):
    """How to play one throw.

    Keep everything if each die reaches its face in ``all_faces``, or if the total would reach
    ``stop`` and no die of the throw is under ``stop_face``. Otherwise keep the highest die, then
    each next one for as long as it reaches its face in ``faces``. But if that keeps everything on
    a total in ``avoid``, throw the lowest die again.

    Going low is the same play with every die turned over, so that a 1 reads as a 6. Only ``avoid``
    still names the totals as they are.
    """

    faces: Row
    all_faces: Row = ()
    stop: int = 0
    avoid: tuple[int, ...] = ()
    low: Low = "never"
    stop_face: int = 1

    def after(self, count: int, kept_sum: int) -> "Step":
        """Restate the step for the free dice alone, once ``count`` dice are kept."""
        faces, all_faces, stop, avoid, low, stop_face = self
        if low == "sometimes" and count:
            low = "always" if kept_sum < mirror(kept_sum, count) else "never"
        made = mirror(kept_sum, count) if low == "always" else kept_sum
        avoid = avoid and tuple(total - kept_sum for total in avoid)
        return Step(faces, all_faces, stop and max(stop - made, 1), avoid, low, stop_face)

    def goes_low(self, dice: Dice) -> bool:
        """Whether to go low on this throw, with nothing kept."""
        if self.low == "sometimes":
            return (dice.count(1), dice.count(2)) > (dice.count(6), dice.count(5))
        return self.low == "always"

    def keep(self, dice: Dice) -> Dice:
        """Choose the dice to keep, with nothing kept so far."""
        low = self.goes_low(dice)
        count = self._wanted(tuple(map(mirror, reversed(dice))) if low else dice)
        if 1 < count == len(dice) and sum(dice) in self.avoid:
            count -= 1
        return dice[-count:] if low else dice[:count]

    def _wanted(self, dice: Dice) -> int:
        if not dice or (0 < self.stop <= sum(dice) and dice[-1] >= self.stop_face):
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
                items = Message(f"error.clause_{CLAUSES[name]}", n=count)
                raise InputError("clause_count", name=excerpt(clause), items=items)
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
            "low": [step.low.replace("never", "-") for step in self.steps],
        }
        clauses = [f"keep:{','.join(columns.pop('keep'))}"]
        for name, words in columns.items():
            if set(words) - {"-"}:
                clauses.append(f"{name}:{words[0] if len(set(words)) == 1 else ','.join(words)}")
        return "/".join(clauses)

    def keep(self, position: Position) -> Dice:
        """Choose the dice to keep."""
        if position.throw > len(self.steps):
            return position.dice
        return self.step_at(position).keep(position.dice)

    def step_at(self, position: Position) -> Step:
        return self.steps[position.throw - 1].after(len(position.kept), sum(position.kept))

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


def _read_step(rules: Rules, faces: str, all_faces: str, stop: str, avoid: str, low: str) -> Step:
    def row(name: str, word: str) -> Row:
        if len(digits := word.lstrip("0") or word) > rules.dice:
            raise InputError("keep_row", row=excerpt(word), most=rules.dice)
        return widened(tuple(read(name, face, FACES) for face in reversed(digits)), rules.dice)

    return Step(
        row("keep", faces),
        () if all_faces == "-" else row("all", all_faces),
        0 if stop == "-" else read("stop", stop.removesuffix("+"), rules.totals),
        () if avoid == "-" else _read_span(rules, avoid),
        "never" if low == "-" else read("low", low, get_args(Low)),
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


@lru_cache(maxsize=8192)
def _tally(free: int, step: Step) -> list[tuple[int, int, int]]:
    """List what a step can make of the free dice: dice left, sum kept, and how many ways."""
    tally = Counter[tuple[int, int]]()
    for dice, ways in throws(free).items():
        keep = step.keep(dice)
        tally[free - len(keep), sum(keep)] += ways
    return [(*outcome, ways) for outcome, ways in tally.items()]


@lru_cache(maxsize=65536)
def _results(dice: int, step: Step, free: int, kept_sum: int) -> list[tuple[int, int, int]]:
    """Find a state's ``_tally``. Many states and steps share one, once cut to the free dice."""
    cut = step._replace(faces=step.faces[:free], all_faces=step.all_faces[:free])
    return _tally(free, cut.after(dice - free, kept_sum))


@lru_cache(maxsize=4096)
def reach(dice: int, steps: tuple[Step, ...]) -> dict[tuple[int, int], int]:
    """Count the ways to each (free dice, kept sum) after these steps, out of 6**dice for each.

    The card's search tries many strategies that start alike, which then share their work.
    """
    if not steps:
        return {(dice, 0): 1}
    after = defaultdict[tuple[int, int], int](int)
    for (free, kept_sum), weight in reach(dice, steps[:-1]).items():
        share = weight * SIDES ** (dice - free)
        for left, gain, ways in _results(dice, steps[-1], free, kept_sum):
            after[left, kept_sum + gain] += share * ways
    return after
