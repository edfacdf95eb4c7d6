"""The card's first side: a base rule, exceptions of one sentence each, and the search for them.

Each exception knows its sentence and what that does to a ``Step``, so a card's words and its
play come from the same place. The sentences are read from the top down. Each exception says how it
changes those above it: with "too", with "instead" or with "but".

The search changes one sentence at a time, for as long as that plays better.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from math import fsum
from typing import NamedTuple

from solver.advice.valuation import Valuation, endings
from solver.advice.wording import count_word
from solver.base.text import Message
from solver.rules.dice import FACES, SIDES, throws
from solver.rules.options import Rules
from solver.rules.position import State
from solver.turn.thresholds import Step, Thresholds, choosing_throws, reach, widened

HIGH = SIDES - 1

MOST_EXCEPTIONS = 5
STOP_TOTALS = 7
DECIMALS = 12
"""A gain beyond these is the rounding of floats, and not worth a sentence."""

_Merit = tuple[float, float, int]
"""Cards are ranked by the aim's mean worth, then by a low net, then by few exceptions."""


@dataclass(frozen=True)
class AlsoKeep:
    """Keep ``face`` and higher too, if at most ``most_left`` dice would be left to throw."""

    throws: range
    most_left: int
    face: int

    def apply(self, step: Step) -> Step:
        lowest = tuple(min(face, self.face) for face in step.faces[: self.most_left])
        return step._replace(faces=lowest + step.faces[self.most_left :])

    def sentence(self, rules: Rules, before: list[Step]) -> Message:
        """Name only the faces that the earlier sentences do not already keep."""
        usual = max(before[throw - 1].faces[self.most_left - 1] for throw in self.throws)
        faces = range(self.face, usual)
        if self.most_left == 1:
            rule = Message("card.also_last", faces=listed("or", faces))
        else:
            plurals = (Message("card.plural", face=face) for face in faces)
            rule = Message("card.also", faces=listed("and", plurals))
            if self.most_left < rules.dice:
                rule = Message("card.if_few", count=count_word(self.most_left), rule=rule)
        return _on(self.throws, rules, rule)


@dataclass(frozen=True)
class AllHigh:
    """Keep the whole throw if it has only 5s and 6s, but for a last die of ``lowest`` or more."""

    throws: range
    lowest: int

    def apply(self, step: Step) -> Step:
        return step._replace(all_faces=widened((self.lowest, HIGH), len(step.faces)))

    def sentence(self, rules: Rules, before: list[Step]) -> Message:
        key = "card.all_high" if self.lowest == HIGH else "card.all_high_but"
        return _on(self.throws, rules, Message(key, face=self.lowest))


@dataclass(frozen=True)
class PutBack:
    """On the first throw, put back dice other than 6s until at most ``count`` are kept.

    It does not apply to a throw that is kept whole, or to one that has ``sixes`` 6s or more.
    """

    count: int
    sixes: int
    throws: range = range(1, 2)

    def apply(self, step: Step) -> Step:
        highest_first = list(reversed(step.faces))
        highest_first[self.count : self.sixes] = [SIDES] * (self.sixes - self.count)
        return step._replace(faces=tuple(reversed(highest_first)), all_faces=step.faces)

    def sentence(self, rules: Rules, before: list[Step]) -> Message:
        only_fives = min(before[0].faces[1:]) >= HIGH  # The lowest die is kept only with all.
        which = Message("card.fives" if only_fives else "card.lowest")
        key = "card.at_most" if self.sixes == self.count + 1 else "card.at_most_or_sixes"
        until = Message(key, count=count_word(self.count))
        return Message("card.put_back", sixes=count_word(self.sixes), which=which, until=until)


@dataclass(frozen=True)
class StopAt:
    """Keep everything once all the dice, the kept ones too, make ``total``."""

    throws: range
    total: int

    def apply(self, step: Step) -> Step:
        return step._replace(stop=self.total)

    def sentence(self, rules: Rules, before: list[Step]) -> Message:
        return _on(self.throws, rules, Message("card.stop_at", total=self.total))


Maxim = AlsoKeep | AllHigh | PutBack | StopAt


class Maxims(NamedTuple):
    """Keep the highest die and every die of ``face`` or more; then apply the ``exceptions``."""

    face: int
    exceptions: frozenset[Maxim] = frozenset()

    @property
    def sayable(self) -> bool:
        """Whether no two exceptions would set one field of one ``Step``, and so compete."""
        claims = [
            ("stop" if isinstance(maxim, StopAt) else "all_faces", throw)
            for maxim in self.exceptions
            if not isinstance(maxim, AlsoKeep)
            for throw in maxim.throws
        ]
        return len(claims) == len(set(claims))

    def thresholds(self, rules: Rules) -> Thresholds:
        *_, steps = self._steps_so_far(rules)
        return Thresholds(rules, (*steps, *steps[-1:] * (rules.throws - 1 - len(steps))))

    def sentences(self, rules: Rules) -> list[Message]:
        if not choosing_throws(rules):
            return [Message("card.one_throw")]
        faces = listed("and", range(self.face, SIDES + 1))
        base = Message("card.base_all" if self.face == 1 else "card.base", faces=faces)
        pairs = zip(self.in_order(), self._steps_so_far(rules), strict=False)
        return [base, *(maxim.sentence(rules, before) for maxim, before in pairs)]

    def in_order(self) -> list[Maxim]:
        """List the exceptions in the order in which they are said and applied."""

        def place(maxim: Maxim) -> tuple[int, ...]:
            match maxim:
                case AlsoKeep():  # Each leaves fewer dice, so that a narrower one may then apply.
                    return 0, -maxim.most_left, -maxim.face, maxim.throws.start
                case AllHigh():
                    return 1, maxim.throws.start
                case StopAt():
                    return 2, maxim.throws.start
                case PutBack():  # It alone keeps fewer dice, so nothing comes after to undo it.
                    return (3,)

        return sorted(self.exceptions, key=place)

    def _steps_so_far(self, rules: Rules) -> Iterator[list[Step]]:
        """Yield the step of each throw under the base rule, and again after each exception."""
        steps = [Step((self.face,) * rules.dice)] * choosing_throws(rules)
        yield steps
        for maxim in self.in_order():
            steps = [maxim.apply(s) if n in maxim.throws else s for n, s in enumerate(steps, 1)]
            yield steps


def listed(conjunction: str, items: Iterable[object]) -> object:
    """Join the items as in "4, 5 and 6"."""
    *first, last = items
    return Message(f"card.{conjunction}", first=first, last=last) if first else last


def _on(throws: range, rules: Rules, rule: Message) -> Message:
    """Say on which throws a rule holds, unless it holds on all that leave a choice."""
    if len(throws) == choosing_throws(rules):
        return rule
    key = {1: "card.on_throw", 2: "card.on_two_throws"}.get(len(throws), "card.on_throws")
    return Message(key, first=throws[0], last=throws[-1], rule=rule)


@lru_cache(maxsize=32)
def best_maxims(turn: Valuation) -> Maxims:
    """Search for the best card, starting from each of the two best base rules."""
    rules = turn.rules
    worths = {total: turn.value(State(0, 0, total)) for total in rules.totals}
    weight = turn.aim.weight
    gains = {total: float(weight * e["damage"] - e["loss"]) for total, e in endings(turn).items()}
    mean_worth, mean_gain = _mean_of(rules, worths), _mean_of(rules, gains)
    candidates = list(_exceptions(rules, worths))

    @cache
    def merit(maxims: Maxims) -> _Merit:
        steps = maxims.thresholds(rules).steps[: choosing_throws(rules)]
        return mean_worth(steps), mean_gain(steps), -len(maxims.exceptions)

    def climb(maxims: Maxims) -> Maxims:
        while True:
            near = (each for each in _neighbours(maxims, candidates) if each.sayable)
            if (better := max(maxims, *near, key=merit)) == maxims:
                return maxims
            maxims = better

    starts = sorted(map(Maxims, FACES), key=merit)[-2:]
    return max(map(climb, starts), key=merit)


def _exceptions(rules: Rules, worths: dict[int, float]) -> Iterator[Maxim]:
    """Yield every exception that a card may have."""
    last = choosing_throws(rules)
    late = [range(first, last + 1) for first in range(1, last + 1)]
    early = [range(1, end + 1) for end in range(1, last)]
    for some in late:  # A lower face is worth keeping only as the throws run out.
        # Once its highest die is kept, throw n leaves dice - n at most: that is no limit.
        limits = [*range(1, rules.dice - some.start), rules.dice]
        yield from (AlsoKeep(some, most, face) for most in limits for face in FACES[2:-1])
    for count, sixes in combinations(range(2, rules.dice), 2):
        if last and sixes <= count + 2:
            yield PutBack(count, sixes)
    yield from (AllHigh(some, face) for some in late[:1] + early for face in FACES[3:-1])
    # It pays to stop on a total that is worth much more than the one below it.
    steepest = sorted(rules.totals[1:], key=lambda t: round(worths[t] - worths[t - 1], DECIMALS))
    yield from (StopAt(some, total) for some in late + early for total in steepest[-STOP_TOTALS:])


def _neighbours(maxims: Maxims, candidates: list[Maxim]) -> Iterator[Maxims]:
    """Yield the cards with another base rule, or one exception added, dropped or swapped."""
    face, exceptions = maxims
    yield from (Maxims(other, exceptions) for other in FACES if abs(other - face) == 1)
    if len(exceptions) < MOST_EXCEPTIONS:
        yield from (Maxims(face, exceptions | {new}) for new in candidates)
    for old in maxims.in_order():
        yield Maxims(face, exceptions - {old})
        alike = (new for new in candidates if type(new) is type(old))
        yield from (Maxims(face, exceptions - {old} | {new}) for new in alike)


def _mean_of(rules: Rules, by_total: dict[int, float]) -> Callable[[tuple[Step, ...]], float]:
    """Make a function for the mean of a figure after some steps and one throw kept whole."""

    @cache
    def last_throw(free: int, kept_sum: int) -> float:
        falls = throws(free).items()
        return fsum(ways * by_total[kept_sum + sum(dice)] / SIDES**free for dice, ways in falls)

    @cache
    def mean(steps: tuple[Step, ...]) -> float:
        ends, one = reach(rules.dice, steps).items(), float(SIDES) ** (rules.dice * len(steps))
        return round(sum([ways * last_throw(*state) for state, ways in ends]) / one, DECIMALS)

    return mean
