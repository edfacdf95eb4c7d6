"""What a card is made of: a base rule, and exceptions that can each be said in one sentence.

Each exception knows its sentence and what that does to a ``Step``, so a card's words and its
play come from the same place. The sentences are read from the top down. Each exception says how it
changes those above it: with "too", with "instead" or with "but".
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solver.advice.wording import count_word
from solver.base.text import Message
from solver.rules.dice import SIDES
from solver.rules.options import Rules
from solver.turn.thresholds import Step, Thresholds, choosing_throws, widened

HIGH = SIDES - 1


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
