"""The text of one entry in a record, with the user's comments.

What is not counted is written as a marked comment, and a ``hits 0`` that nobody entered carries a
mark too. So a reader that knows nothing of either still gets the right score.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from solver.errors import InputError
from solver.play.engine import Moment
from solver.play.events import Event
from solver.play.history import Entered, Entry
from solver.play.lines import (
    RESERVED,
    read_event,
    reworded,
    split_lines,
    split_name,
    without_comment,
)

NOT_COUNTED = "# 6x6 not counted:"
IMPLIED = "hits 0 # 6x6 implied"
MARK = re.compile(
    rf"\s*(?:{NOT_COUNTED}(?P<entered>[^#]*)|{IMPLIED}[^#]*)".replace(" ", r"\s*"), re.IGNORECASE
)


class EntryText(NamedTuple):
    """Comments, then a heading such as ``# Léa`` if the turn has one, then events and comments."""

    above: str
    heading: str = ""
    body: str = ""

    @classmethod
    def read(cls, entry: Entry, lines: Sequence[str]) -> Self:
        """Take the lines from the end of the entry before this one to its own last event."""
        first = next(n for n, line in enumerate(lines) if without_comment(line) or MARK.match(line))
        for index in reversed(range(first if entry.is_turn and entry.counted else 0)):
            if lines[index].rstrip() == f"# {entry.before.name}":
                return cls("".join(lines[:index]), lines[index], "".join(lines[index + 1 :]))
        return cls("".join(lines[:first]), "", "".join(lines[first:]))

    @property
    def comments(self) -> str:
        """All that remains once its events and its heading are gone."""
        return self.above + "".join(map(_comment, self._lines))

    def replaced(self, entered: Entered) -> Self:
        """Put in other events. The comments that stood among the old ones follow them."""
        if not self._has_events:
            return self
        return self._replace(body=_written(entered) + "".join(map(_comment, self._lines)))

    def fitted(self, entry: Entry, old_names: tuple[str, ...] = ()) -> Self:
        """Write the entry as it now counts, in the user's own lines where they still mean that."""
        steps = list(entry.steps())[: entry.counted]
        body = ""
        for line in self._lines:
            if without_comment(line) and steps:
                event, before, _ = steps.pop(0)
                body += _line_for(event, before, line, old_names)
            else:
                body += _comment(line)
        body += _written([event for event, _, _ in steps])
        if entry.is_cut_short:
            body += f"{IMPLIED}\n"
        if entry.uncounted:
            body += f"{NOT_COUNTED} {'; '.join(map(str, entry.uncounted))}\n"
        heading = ""
        if entry.is_turn and entry.counted and (self.heading or not self._has_events):
            line_end = self.heading[len(self.heading.rstrip()) :] or "\n"
            heading = f"# {entry.before.name}{line_end}"
        return self._replace(heading=heading, body=body)

    @property
    def _lines(self) -> list[str]:
        """The lines of its body, without the marks."""
        return [MARK.sub("", line) if MARK.match(line) else line for line in split_lines(self.body)]

    @property
    def _has_events(self) -> bool:
        return any(map(without_comment, self._lines))


def _line_for(event: Event, now: Moment, line: str, old_names: tuple[str, ...]) -> str:
    """Keep the user's line if it still means this event. ``Tom: 28`` gets the new name."""
    words = without_comment(line)
    with suppress(InputError):
        if read_event(words, now) == event:
            return line
    is_named = split_name(words, old_names) and now.name.lower() not in RESERVED
    return reworded(line, f"{now.name}: {event}" if is_named else str(event))


def _written(events: Sequence[Event]) -> str:
    return "".join(f"{event}\n" for event in events)


def _comment(line: str) -> str:
    """Strip a line of its event."""
    return "".join(line.partition("#")[1:]) if without_comment(line) else line
