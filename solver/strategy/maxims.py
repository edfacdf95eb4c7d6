"""The card's first side: a base rule, and exceptions of one sentence each.

Each exception knows its sentence and what that does to a ``Step``, so a card's words and its
play come from the same place. The sentences are read from the top down, and each changes the keep
that those above it have chosen. All are written for going high. ``Voice`` turns them over.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solver.advice.wording import count_word
from solver.base.text import Message
from solver.rules.dice import SIDES, mirror
from solver.rules.options import Rules
from solver.turn.thresholds import Low, Step, Thresholds, choosing_throws, widened

HIGH = SIDES - 1
LOWEST_HIGH_FACE = SIDES // 2 + 1


class Voice(NamedTuple):
    """Words the sentences of one card. A card that always goes low names the low faces itself."""

    rules: Rules
    low: Low

    def face(self, face: int) -> int:
        return mirror(face) if self.low == "always" else face

    def faces(self, faces: Iterable[int]) -> list[int]:
        return sorted(map(self.face, faces))

    def best(self, count: int) -> Message:
        return Message("card.lowest" if self.low == "always" else "card.highest", n=count)

    def on(self, throws: range, rule: Message) -> Message:
        """Say on which throws a rule holds, unless it holds on all that leave a choice."""
        if len(throws) == choosing_throws(self.rules):
            return rule
        key = {1: "card.on_throw", 2: "card.on_two_throws"}.get(len(throws), "card.on_throws")
        return Message(key, first=throws[0], last=throws[-1], rule=rule)


@dataclass(frozen=True)
class AlsoKeep:
    """Keep ``face`` and higher too, if at most ``most_left`` dice would be left to throw."""

    throws: range
    most_left: int
    face: int

    def apply(self, step: Step) -> Step:
        lowest = tuple(min(face, self.face) for face in step.faces[: self.most_left])
        return step._replace(faces=lowest + step.faces[self.most_left :])

    def sentence(self, voice: Voice, before: list[Step]) -> Message:
        """Name only the faces that the earlier sentences do not already keep."""
        usual = max(before[throw - 1].faces[self.most_left - 1] for throw in self.throws)
        faces = voice.faces(range(self.face, usual))
        if self.most_left == 1:
            return voice.on(self.throws, Message("card.also_last", faces=listed("or", faces)))
        key = "card.also_few" if self.most_left < voice.rules.dice else "card.also"
        rule = Message(key, faces=listed("and", faces), count=count_word(self.most_left))
        return voice.on(self.throws, rule)


@dataclass(frozen=True)
class AllHigh:
    """Keep the whole throw if it has only 5s and 6s, but for a last die of ``lowest`` or more."""

    throws: range
    lowest: int

    def apply(self, step: Step) -> Step:
        return step._replace(all_faces=widened((self.lowest, HIGH), len(step.faces)))

    def sentence(self, voice: Voice, before: list[Step]) -> Message:
        key = "card.all_high" if self.lowest == HIGH else "card.all_high_but"
        one, other = voice.faces((HIGH, SIDES))
        rule = Message(key, one=one, other=other, face=voice.face(self.lowest))
        return voice.on(self.throws, rule)


@dataclass(frozen=True)
class PutBack:
    """On the first throw, put back dice other than 6s until at most ``count`` are kept.

    It does not apply to a throw that is kept whole, or to one that has ``sixes`` 6s or more.
    So ``PutBack(3, 4)`` asks the fourth die to be a 6: it keeps 6 6 5 of 6 6 5 5 4 3.
    """

    count: int
    sixes: int
    throws: range = range(1, 2)

    def apply(self, step: Step) -> Step:
        highest_first = list(reversed(step.faces))
        highest_first[self.count : self.sixes] = [SIDES] * (self.sixes - self.count)
        whole = step.all_faces or step.faces
        return step._replace(faces=tuple(reversed(highest_first)), all_faces=whole)

    def sentence(self, voice: Voice, before: list[Step]) -> Message:
        face, more = voice.face(SIDES), self.count + 1
        or_more = more < self.sixes and Message("card.or_sixes", count=count_word(more), face=face)
        counts = {"count": count_word(self.count), "sixes": count_word(self.sixes)}
        best = voice.best(self.count)
        return Message("card.put_back", **counts, face=face, best=best, or_more=or_more or "")


@dataclass(frozen=True)
class StopAt:
    """Keep everything once all the dice, the kept ones too, make ``total``."""

    throws: range
    total: int

    def apply(self, step: Step) -> Step:
        return step._replace(stop=self.total)

    def sentence(self, voice: Voice, before: list[Step]) -> Message:
        low = mirror(self.total, voice.rules.dice)
        return voice.on(self.throws, Message(f"card.stop_{voice.low}", high=self.total, low=low))


Maxim = AlsoKeep | AllHigh | PutBack | StopAt


class Maxims(NamedTuple):
    """Keep the highest die and every die of ``face`` or more; then apply the ``exceptions``."""

    face: int
    exceptions: frozenset[Maxim] = frozenset()
    low: Low = "never"

    @property
    def sayable(self) -> bool:
        """Whether its sentences have one reading.

        No two exceptions may set one field of one ``Step``, and so compete. A card that goes both
        ways may name only high faces, since its reader takes the low ones for those.
        """
        faces = [self.face, *(each.face for each in self.exceptions if isinstance(each, AlsoKeep))]
        if self.low == "sometimes" and min(faces) < LOWEST_HIGH_FACE:
            return False
        claims = [
            ("stop" if isinstance(maxim, StopAt) else "all_faces", throw)
            for maxim in self.exceptions
            if not isinstance(maxim, AlsoKeep)
            for throw in maxim.throws
        ]
        return len(claims) == len(set(claims))

    def changed(self, drop: Maxim | None = None, add: Maxim | None = None) -> "Maxims":
        exceptions = frozenset(each for each in (*self.exceptions, add) if each and each != drop)
        return self._replace(exceptions=exceptions)

    def thresholds(self, rules: Rules) -> Thresholds:
        *_, steps = self._steps_so_far(rules)
        return Thresholds(rules, (*steps, *steps[-1:] * (rules.throws - 1 - len(steps))))

    def sentences(self, rules: Rules) -> list[Message]:
        if not choosing_throws(rules):
            return [Message("card.one_throw")]
        voice = Voice(rules, self.low)
        faces = listed("and", voice.faces(range(self.face, SIDES + 1)))
        key = "card.base_all" if self.face == 1 else "card.base"
        ways = ("card.when_low", "card.how_low") if self.low == "sometimes" else ()
        pairs = zip(self.in_order(), self._steps_so_far(rules), strict=False)
        exceptions = (maxim.sentence(voice, before) for maxim, before in pairs)
        return [*map(Message, ways), Message(key, faces=faces, best=voice.best(1)), *exceptions]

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
        steps = [Step((self.face,) * rules.dice, low=self.low)] * choosing_throws(rules)
        yield steps
        for maxim in self.in_order():
            steps = [maxim.apply(s) if n in maxim.throws else s for n, s in enumerate(steps, 1)]
            yield steps


def listed(conjunction: str, items: Iterable[object]) -> object:
    """Join the items as in "4, 5 and 6"."""
    *first, last = items
    return Message(f"card.{conjunction}", first=first, last=last) if first else last
