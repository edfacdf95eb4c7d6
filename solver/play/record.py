"""A game's record: a header, then one event a line. Every edit keeps the user's comments."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.play.engine import Moment, opening
from solver.play.events import Event, SeatChange
from solver.play.history import Entry, History
from solver.play.lines import read_event, split_keyword, without_comment
from solver.play.names import may_be_several, read_names
from solver.rules.options import Rules

FORMAT = 2
"""Format 2 adds starting points, changes of seats and new options. Others stay in format 1."""

_FIRST_LINE = re.compile(r"6[x×]6\s+game\s+(\d{1,9})", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    """A game, its text, and the line of each event, counted from 1. An edit makes a new one."""

    history: History
    lines: list[str]
    event_lines: list[int]
    has_points: bool = False

    @classmethod
    def begin(cls, start: Moment) -> Self:
        lines = ["6x6 game 1\n", f"players {', '.join(start.names)}\n", f"rules {start.rules}\n"]
        if has_points := set(start.points) != {start.rules.start}:
            lines.append(f"points {', '.join(map(str, start.points))}\n")
        return cls(History(start), lines, [], has_points)._versioned()

    def __str__(self) -> str:
        return "".join(self.lines)

    @property
    def doubts(self) -> list[Message]:
        """What may have been meant otherwise than it was read."""
        names = self.history.start.names
        return [Message("play.one_player", name=name) for name in names if may_be_several(name)]

    def played(self, event: Event) -> Self:
        history = self.history.copy()
        history.play(event)
        last = history.entries[-1]
        heading = [_heading(last)] if last.is_turn and len(last.events) == 1 else []
        lines = [*self.lines, *heading, f"{event}\n"]
        numbers = [*self.event_lines, len(lines)]
        return replace(self, history=history, lines=lines, event_lines=numbers)._versioned(event)

    def undone(self) -> tuple[Self, Event]:
        """The record without its last event, and that event."""
        history = self.history.copy()
        event = history.undo()
        line = self.event_lines[-1] - 1
        headed = self.lines[line - 1] == _heading(self.history.entries[-1])
        opened = headed and len(history.entries) < len(self.history.entries)
        lines = [
            *self.lines[: line - opened],
            *_comments(self.lines[line]),
            *self.lines[line + 1 :],
        ]
        record = replace(self, history=history, lines=lines, event_lines=self.event_lines[:-1])
        return record._versioned(event), event

    def corrected(self, number: object, typed: Sequence[str]) -> Self:
        """The record with these lines in place of a turn, and the later turns replayed."""
        entries = self.history.entries
        index = self.history.index_of_turn(number)
        turn = _read_turn(typed, entries[index].before)
        history = self.history.corrected(index, turn)

        first = sum(len(entry.events) for entry in entries[:index])
        end = first + len(entries[index].events)
        top, bottom = self.event_lines[first] - 1, self.event_lines[end - 1]
        block = [f"{event}\n" for event in turn.events]
        block += [comment for line in self.lines[top:bottom] for comment in _comments(line)]
        shift = len(block) - (bottom - top)
        numbers = [
            *self.event_lines[:first],
            *range(top + 1, top + 1 + len(turn.events)),
            *(line + shift for line in self.event_lines[end:]),
        ]
        lines = [*self.lines[:top], *block, *self.lines[bottom:]]
        return replace(self, history=history, lines=lines, event_lines=numbers)

    def _versioned(self, changed: Event | None = None) -> Self:
        """With the lowest version that can hold it, so that older programs still open it."""
        if changed and not isinstance(changed, SeatChange):
            return self
        seats_change = not all(entry.is_turn for entry in self.history.entries)
        version = 2 if self.has_points or self.history.start.rules.additions or seats_change else 1
        number, _ = next(_meaningful(self.lines))
        lines = list(self.lines)
        lines[number - 1] = re.sub(
            r"(?<=\s)\d+(?=\s*(#|$))", str(version), lines[number - 1], count=1
        )
        return replace(self, lines=lines)


def read_records(text: str) -> list[Record]:
    """The games of a file, which may hold several, one after the other."""
    lines = text.splitlines(keepends=True)
    starts = [number - 1 for number, line in _meaningful(lines) if _FIRST_LINE.fullmatch(line)]
    spans = pairwise([0, *starts[1:], len(lines)])
    return [_read_lines(lines[first:end], first) for first, end in spans]


def read_record(text: str) -> Record:
    record, *others = read_records(text)
    if others:
        raise InputError("several_games", count=1 + len(others))
    return record


def _read_lines(lines: list[str], offset: int) -> Record:
    history, header, event_lines = None, _Header(), []
    for number, line in _meaningful(lines, offset):
        if history is None:
            with _at_line(number):
                if header.read(line, number):
                    continue
            history = header.history()
        with _at_line(number):
            history.play(read_event(line, history.now))
        event_lines.append(number)
    history = history or header.history()
    if not lines[-1].endswith(("\n", "\r")):
        lines[-1] += "\n"
    return Record(history, lines, event_lines, header.points is not None)


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("line", line=str(number), cause=error.message) from error


def _read_turn(typed: Sequence[str], before: Moment) -> Entry:
    turn = Entry.of(before, [])
    for line in typed:
        event = read_event(line, turn.after)
        ended = turn.events and turn.after.between_turns and not turn.after.is_formality(event)
        if ended or isinstance(event, SeatChange):
            raise InputError("fix_one_turn", line=excerpt(line))
        turn = turn.plus(event)
    return turn


def _heading(turn: Entry) -> str:
    return f"# {turn.before.name}\n"


def _comments(line: str) -> list[str]:
    """What remains of a line once its event, if any, is gone."""
    if not without_comment(line):
        return [line]
    return [line[line.index("#") :]] if "#" in line else []


def _meaningful(lines: list[str], offset: int = 0) -> Iterator[tuple[int, str]]:
    numbered = enumerate(lines, offset + 1)
    return ((number, text) for number, line in numbered if (text := without_comment(line)))


class _Header:
    def __init__(self) -> None:
        self._begun = False
        self._names: tuple[str, ...] = ()
        self._rules: Rules | None = None
        self.points: str | None = None
        self._points_line = 0

    def read(self, line: str, number: int) -> bool:
        """Take in a line of the header, or say that the header is over."""
        if not self._begun:
            first = _FIRST_LINE.fullmatch(line)
            if not first or int(first[1]) < 1:
                raise InputError("not_a_record")
            if int(first[1]) > FORMAT:
                raise InputError("record_newer", found=int(first[1]), known=FORMAT)
            self._begun = True
            return True
        keyword, rest = split_keyword(line, self._names)
        if keyword == "players" and not self._names:
            self._names = read_names(rest)
        elif keyword == "rules" and self._rules is None:
            self._rules = Rules.from_line(rest)
        elif keyword == "points" and self.points is None:
            self.points, self._points_line = rest, number
        elif not self._names:
            raise InputError("players_first", line=excerpt(line))
        else:
            return False
        return True

    def history(self) -> History:
        if not self._names:
            raise InputError("no_players" if self._begun else "not_a_record")
        with _at_line(self._points_line):  # which can be checked only once the rules are known
            return History(opening(self._rules or Rules(), self._names, self.points))
