"""A game is the list of what was entered. The score comes from replaying that list.

An *entry* is one turn, or one change of seats. Entries do not name their player, so a correction
changes the list at one place and nowhere else. It may leave a later entry that does not fit, such
as a turn after the end. That entry stays where it is, and is not counted until it fits again.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from solver.errors import InputError
from solver.play.engine import BonusThrow, Event, Hits, Moment, SeatChange, step

Entered = tuple[Event, ...]
"""The events of one entry, as they were given."""


class Entry(NamedTuple):
    """An entry, replayed from the moment ``before`` it."""

    entered: Entered
    before: Moment
    after: Moment
    counted: int
    """How many of its events fit, from the first on."""
    is_cut_short: bool = False
    """Whether its chain would go on, and so ends on a ``hits 0`` that nobody entered."""

    @property
    def is_turn(self) -> bool:
        return not isinstance(self.entered[0], SeatChange)

    @property
    def events(self) -> tuple[Event, ...]:
        """The events that make the score."""
        return self.entered[: self.counted] + (Hits(0),) * self.is_cut_short

    @property
    def uncounted(self) -> Entered:
        return self.entered[self.counted :]

    @property
    def loses_events(self) -> bool:
        """Whether any of what is not counted matters. The miss that closed a chain does not."""
        if not (self.uncounted and self.total):
            return bool(self.uncounted)
        face = self.before.rules.effects[self.total].face
        return any(
            face in event.dice if isinstance(event, BonusThrow) else event != Hits(0)
            for event in self.uncounted
        )

    @property
    def total(self) -> int | None:
        return next((after.total for _, _, after in self.steps() if after.total), None)

    def steps(self) -> Iterator[tuple[Event, Moment, Moment]]:
        """Yield each event that makes the score, with the moments before it and after it."""
        now = self.before
        for event in self.events:
            yield event, now, (now := step(now, event))


def replay(entered: Entered, before: Moment, *, is_last: bool) -> Entry:
    """Count as much of an entry as fits. Only the last turn of a game may stay open."""
    now, counted = before, 0
    with suppress(InputError):
        for event in entered:
            now, counted = step(now, event), counted + 1
    if not (is_last or now.between_turns):
        if now.chain.dice:
            return Entry(entered, before, step(now, Hits(0)), counted, is_cut_short=True)
        now, counted = before, 0  # It never reached a total.
    if counted < len(entered):
        now = now._replace(thrown=None)  # A later keep must not attach to an earlier throw.
    return Entry(entered, before, now, counted)


class History:
    """The opening of a game, and its entries."""

    def __init__(self, start: Moment, entered: Sequence[Entered] = ()) -> None:
        self.start = start
        self.entries: list[Entry] = []
        for number, events in enumerate(entered, 1):
            self.entries.append(replay(events, self.now, is_last=number == len(entered)))

    @property
    def now(self) -> Moment:
        return self.entries[-1].after if self.entries else self.start

    @property
    def events(self) -> list[Event]:
        """The events that make the score."""
        return [event for entry in self.entries for event in entry.events]

    @property
    def turns(self) -> list[Entry]:
        """The turns that count."""
        return [entry for entry in self.entries if entry.is_turn and entry.counted]

    def numbered(self) -> Iterator[tuple[int, Entry]]:
        """Turns are numbered from 1, counted or not. A change of seats adds no number."""
        number = 0
        for entry in self.entries:
            yield (number := number + entry.is_turn), entry

    def copy(self) -> Self:
        copy = type(self)(self.start)
        copy.entries = self.entries.copy()
        return copy

    def play(self, event: Event) -> None:
        """Add a new event. An illegal one raises an ``InputError`` and changes nothing."""
        now, after = self.now, step(self.now, event)
        if now.between_turns and not now.is_formality(event):
            self.entries.append(Entry((event,), now, after, 1))
        else:
            entered, before, *_ = self.entries[-1]
            self.entries[-1] = Entry((*entered, event), before, after, len(entered) + 1)

    def append(self, entered: Entered) -> None:
        """Add a whole entry, whether or not it fits."""
        self.end_turn()
        self.entries.append(replay(entered, self.now, is_last=False))

    def end_turn(self) -> None:
        """End the last turn where its events end, since something follows it."""
        if not self.now.between_turns:
            last = self.entries[-1]
            self.entries[-1] = replay(last.entered, last.before, is_last=False)

    def places(self) -> dict[str, int | None]:
        """Rank the winner 1, and the others by how long they lasted. Those still in have None."""
        gone: dict[str, None] = {}
        for _, before, after, *_ in self.entries:
            if len(after.living) < len(before.living):
                (seat,) = set(before.living) - set(after.living)
                gone.pop(before.names[seat], None)
                gone[before.names[seat]] = None
        now = self.now
        out = [name for name in gone if not now.points[now.names.index(name)]]
        places = {name: len(now.names) - order for order, name in enumerate(out)}
        return {name: places.get(name, 1 if now.due == "over" else None) for name in now.names}
