"""The text of a record: its header, and the lines of each entry with the user's comments.

What is not counted is written as a marked comment, and a ``hits 0`` that nobody entered carries a
mark too. So a reader that knows nothing of either still gets the right score.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple, Self

from solver.base.text import Message, printable
from solver.errors import InputError, excerpt
from solver.play.engine import Event, Moment, opening
from solver.play.history import Entered, Entry
from solver.play.lines import (
    RESERVED,
    meaningful,
    read_event,
    reworded,
    split_keyword,
    split_lines,
    split_name,
    without_comment,
)
from solver.play.names import notices_about, read_names
from solver.rules.options import Rules

FORMAT = 2
"""The version that is written. Version 1 lacks starting points, changes of seats and ``low``."""

VERSION_LINE = re.compile(r"6[x×]6\s+game\s+(\d{1,9})", re.IGNORECASE)

_NO_TITLE = ("players", "rules", "points", "throw", "total")
"""A line of a title that starts with one of these is probably misplaced, and gets a notice."""

NOT_COUNTED = "# 6x6 not counted:"
IMPLIED = "hits 0 # 6x6 implied"
MARK = re.compile(
    rf"\s*(?:{NOT_COUNTED}(?P<entered>[^#]*)|{IMPLIED}[^#]*)".replace(" ", r"\s*"), re.IGNORECASE
)


class Header(NamedTuple):
    """The lines above the first entry, as written, with the indices of two of them."""

    lines: tuple[str, ...]
    version_at: int
    players_at: int

    @classmethod
    def of(cls, start: Moment) -> Self:
        lines = [f"6x6 game {FORMAT}", _players_line(start.names), f"rules {start.rules}"]
        if set(start.points) != {start.rules.start}:
            lines.append(f"points {', '.join(map(str, start.points))}")
        return cls(tuple(f"{line}\n" for line in lines), 0, 1)

    def with_players(self, names: tuple[str, ...]) -> Self:
        lines = list(self.lines)
        lines[self.players_at] = reworded(lines[self.players_at], _players_line(names))
        return self._replace(lines=tuple(lines))


def read_header(lines: Sequence[str], offset: int) -> tuple[Header, Moment, list[Message]]:
    """Read the header that a record's lines start with, the game's opening, and any notices.

    ``offset`` is the number of lines that come before these in the file.
    """
    remaining = meaningful(lines)
    version_at, notices = _find_version(remaining, offset)
    names: tuple[str, ...] = ()
    rules, points, found_at = None, None, {"version": version_at}
    for index, line in remaining:
        keyword, rest = split_keyword(line, names)
        with at_line(offset + index + 1):
            if keyword not in ("players", "rules", "points") or keyword in found_at:
                if not names:
                    raise InputError("players_first", line=excerpt(line))
                break
            found_at[keyword] = index
            if keyword == "players":
                names = read_names(rest)
                notices += notices_about(names, rest)
            elif keyword == "rules":
                rules = Rules.from_line(rest)
            else:
                points = rest
    with at_line(offset + version_at + 1):
        if not names:
            raise InputError("no_players")
    with at_line(offset + found_at.get("points", 0) + 1):  # which need the rules to be checked
        start = opening(rules or Rules(), names, points)
    own = list(lines[: max(found_at.values()) + 1])
    own[version_at] = re.sub(r"(?<=\s)\d+(?=\s*(#|$))", str(FORMAT), own[version_at], count=1)
    return Header(tuple(own), version_at, found_at["players"]), start, notices


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("line", line=str(number), cause=error.message) from error


def _find_version(lines: Iterator[tuple[int, str]], offset: int) -> tuple[int, list[Message]]:
    """Whatever stands above the version is a title, which is kept and not read."""
    notices: list[Message] = []
    for index, line in lines:
        number = offset + index + 1
        if version := VERSION_LINE.fullmatch(line):
            with at_line(number):
                if int(version[1]) < 1:
                    raise InputError("not_a_record")
                if int(version[1]) > FORMAT:
                    raise InputError("record_newer", found=int(version[1]), known=FORMAT)
            return index, notices
        if not notices and split_keyword(line)[0] in _NO_TITLE:
            notices.append(Message("play.in_title", line=str(number), words=excerpt(line)))
    raise InputError("not_a_record")


def _players_line(names: tuple[str, ...]) -> str:
    return f"players {', '.join(names)}"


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


def as_comment(typed: str) -> str:
    """Write the user's words so that they stay text, and never read as a mark."""
    words = printable(typed)
    return f'# "{words}"\n' if words.lower().startswith("6x6") else f"# {words}\n"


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
