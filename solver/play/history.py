"""A game is its opening and its events, turn by turn. All the rest is replay."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from solver.errors import InputError
from solver.play.engine import Moment, step
from solver.play.events import Event, Hits, Keep, SeatChange, Throw, Total


class Entry(NamedTuple):
    """An entry is one turn, or one change of seats.

    ``summary`` has the events with a total in place of the throws and keeps, on which the score
    has no bearing. A correction replays only those, which is several times quicker.
    """

    before: Moment
    events: tuple[Event, ...]
    summary: tuple[Event, ...]
    after: Moment

    @classmethod
    def of(cls, before: Moment, events: Sequence[Event]) -> "Entry":
        entry = cls(before, (), (), before)
        for event in events:
            entry = entry.plus(event)
        return entry

    @property
    def is_turn(self) -> bool:
        return not isinstance(self.events[0], SeatChange)

    @property
    def total(self) -> int | None:
        """It is None until the turn has reached a total."""
        first = self.summary[0] if self.summary else None
        return first.total if isinstance(first, Total) else None

    def plus(self, event: Event) -> "Entry":
        after, summary = step(self.after, event), self.summary
        if not isinstance(event, Throw | Keep):
            summary += (event,)
        elif after.total and not summary:
            summary = (Total(after.total),)
        return Entry(self.before, (*self.events, event), summary, after)

    def steps(self) -> Iterator[tuple[Event, Moment, Moment]]:
        """Yield each event, with the state before it and after it."""
        now = self.before
        for event in self.events:
            yield event, now, (now := step(now, event))

    def replayed(self, before: Moment) -> "Entry":
        """Play the same events from another score. An illegal one raises an ``InputError``."""
        if not self.summary or not self.after.between_turns:
            return Entry.of(before, self.events)
        now = before
        for event in self.summary:
            now = step(now, event)
        if now.between_turns and (self.after.thrown or now.total != self.after.total):
            now = now._replace(thrown=self.after.thrown, total=self.after.total)
        return Entry(before, self.events, self.summary, now)

    def fitted(self, before: Moment) -> "Entry | None":
        """Play as many of its events as are legal from another score. Give None if none is.

        A chain that a knock-out had stopped may now go on. It then ends with no hit.
        """
        try:
            entry = self.replayed(before)
        except InputError:
            entry = Entry.of(before, [])
            with suppress(InputError):
                for event in self.events:
                    entry = entry.plus(event)
        if self.after.between_turns and not entry.after.between_turns:
            return entry.plus(Hits(0))
        return entry if entry.events else None


class History:
    def __init__(self, start: Moment, entries: Sequence[Entry] = ()) -> None:
        self.start = start
        self.entries = list(entries)

    @property
    def now(self) -> Moment:
        return self.entries[-1].after if self.entries else self.start

    @property
    def turns(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_turn]

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.events]

    def continues(self, other: "History") -> bool:
        """Tell whether this is the other game, or that game played on."""
        return self.start == other.start and self.events[: len(other.events)] == other.events

    def copy(self) -> Self:
        return type(self)(self.start, self.entries)

    def play(self, event: Event) -> None:
        """Add an event. An illegal one raises an ``InputError`` and changes nothing."""
        now = self.now
        if self.entries and (not now.between_turns or now.is_formality(event)):
            self.entries[-1] = self.entries[-1].plus(event)
        else:
            self.entries.append(Entry.of(now, [event]))

    def undo(self) -> Event:
        if not self.entries:
            raise InputError("nothing_to_undo")
        last = self.entries.pop()
        if last.events[:-1]:
            self.entries.append(Entry.of(last.before, last.events[:-1]))
        return last.events[-1]

    def index_of_turn(self, number: object) -> int:
        """Find where a turn, counted from 1, stands among the entries."""
        indices = [index for index, entry in enumerate(self.entries) if entry.is_turn]
        if not isinstance(number, int) or not 1 <= number <= len(indices):
            raise InputError("no_such_turn" if indices else "no_turn_yet", count=len(indices))
        return indices[number - 1]

    def replay_from(self, first: int) -> None:
        """Work out again the score of each entry from this one on."""
        now = self.entries[first - 1].after if first else self.start
        for index in range(first, len(self.entries)):
            self.entries[index] = self.entries[index].replayed(now)
            now = self.entries[index].after

    def places(self) -> dict[str, int | None]:
        """Rank the winner 1, and the others by how long they lasted. Those still in have None."""
        gone: dict[str, None] = {}
        for before, _, _, after in self.entries:
            if len(after.living) < len(before.living):
                (seat,) = set(before.living) - set(after.living)
                gone.pop(before.names[seat], None)
                gone[before.names[seat]] = None
        now = self.now
        out = [name for name in gone if not now.points[now.names.index(name)]]
        places = {name: len(now.names) - order for order, name in enumerate(out)}
        return {name: places.get(name, 1 if now.due == "over" else None) for name in now.names}
