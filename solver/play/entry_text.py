"""The text of one turn, or of one change of seats, with the user's comments."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from solver.errors import InputError
from solver.play.engine import Moment
from solver.play.events import Event
from solver.play.history import Entry, History
from solver.play.lines import (
    RESERVED,
    meaningful,
    read_event,
    reworded,
    split_name,
    without_comment,
)


class EntryText(NamedTuple):
    """An entry is written as comments, a heading such as ``# Léa``, then events and comments.

    The heading's name is not stored, so it stays true when the turn changes hands.
    ``heading_end`` is what follows that name on its line, and is empty if there is no heading.
    """

    above: tuple[str, ...]
    heading_end: str
    lines: tuple[str, ...]

    @classmethod
    def of(cls, entry: Entry, above: tuple[str, ...] = ()) -> Self:
        """Write an entry in the program's own words."""
        return cls(above, "\n" if entry.is_turn else "", _written(entry.events))

    @classmethod
    def read(cls, entry: Entry, lines: Sequence[str]) -> Self:
        """Take the lines from the end of the entry before this one to its own last event."""
        first = next(index for index, line in enumerate(lines) if without_comment(line))
        heading = _heading(entry)
        for index in reversed(range(first if entry.is_turn else 0)):
            if lines[index].rstrip() == heading:
                end = lines[index].removeprefix(heading)
                return cls(tuple(lines[:index]), end, tuple(lines[index + 1 :]))
        return cls(tuple(lines[:first]), "", tuple(lines[first:]))

    def written(self, entry: Entry) -> tuple[str, ...]:
        """Give all its lines, as they stand in the file."""
        if not self.heading_end:
            return self.above + self.lines
        return (*self.above, _heading(entry) + self.heading_end, *self.lines)

    @property
    def comments(self) -> tuple[str, ...]:
        """These lines remain once its events and its heading are gone."""
        return self.above + _comments(self.lines)

    @property
    def may_name_the_mover(self) -> bool:
        """A line such as ``Tom: 28`` has a colon. Any other reads the same whoever plays it."""
        return ":" in "".join(self.lines)

    def reads_as(self, entry: Entry) -> bool:
        """Tell whether these lines, played from where the entry starts, make that very entry."""
        history = History(entry.before)
        try:
            for _, words in meaningful(self.written(entry)):
                history.play(read_event(words, history.now))
        except InputError:
            return False
        return history.entries == [entry]

    def below(self, comments: tuple[str, ...]) -> Self:
        return self._replace(above=comments + self.above) if comments else self

    def replaced(self, turn: Entry) -> Self:
        """Put in another turn's events. The comments that stood among the old ones follow them."""
        return self._replace(lines=_written(turn.events) + _comments(self.lines))

    def updated(self, old: Entry, new: Entry) -> Self:
        """Follow an entry that has gained or lost its last events, or passed to other players."""
        if old.events == new.events and not self.may_name_the_mover:
            return self
        steps = new.steps()
        lines: list[str] = []
        for line in self.lines:
            if without_comment(line) and (step := next(steps, None)):
                event, before, _ = step
                lines.append(_line_for(event, before, line, old.before.names))
            else:
                lines += _comments([line])
        updated = self._replace(lines=(*lines, *_written([event for event, _, _ in steps])))
        # Undo stores only the texts that are new objects, with their entries.
        return self if (updated, new.events) == (self, old.events) else updated


def _line_for(event: Event, now: Moment, line: str, old_names: tuple[str, ...]) -> str:
    """Keep the user's line if it still means this event. ``Tom: 28`` gets the new name."""
    words = without_comment(line)
    with suppress(InputError):
        if read_event(words, now) == event:
            return line
    is_named = split_name(words, old_names) and now.name.lower() not in RESERVED
    return reworded(line, f"{now.name}: {event}" if is_named else str(event))


def _heading(turn: Entry) -> str:
    return f"# {turn.before.name}"


def _written(events: Sequence[Event]) -> tuple[str, ...]:
    return tuple(f"{event}\n" for event in events)


def _comments(lines: Sequence[str]) -> tuple[str, ...]:
    """Strip these lines of their events."""
    return tuple(
        line[line.index("#") :] if without_comment(line) else line
        for line in lines
        if "#" in line or not without_comment(line)
    )
