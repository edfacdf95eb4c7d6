"""The top of a record: any title, the format's version, the players and the rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.play.engine import Moment, opening
from solver.play.lines import meaningful, reworded, split_keyword
from solver.play.names import doubts_about, read_names
from solver.rules.options import Rules

FORMAT = 2
"""The version that is written. Version 1 lacks starting points, changes of seats and ``low``."""

VERSION_LINE = re.compile(r"6[x×]6\s+game\s+(\d{1,9})", re.IGNORECASE)

_NO_TITLE = ("players", "rules", "points", "throw", "total")
"""Above the version, a line that starts so is more likely a part of a game than a title."""


class Header(NamedTuple):
    """It holds its lines as they were written, and where two of them stand, counted from 0."""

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
    """Read the header that a record's lines start with, the game's opening, and any doubts.

    ``offset`` is the number of lines that come before these in the file.
    """
    remaining = meaningful(lines)
    version_at, doubts = _find_version(remaining, offset)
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
                doubts += doubts_about(names, rest)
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
    return Header(tuple(own), version_at, found_at["players"]), start, doubts


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("line", line=str(number), cause=error.message) from error


def _find_version(lines: Iterator[tuple[int, str]], offset: int) -> tuple[int, list[Message]]:
    """Whatever stands above the version is a title, which is kept and not read."""
    doubts: list[Message] = []
    for index, line in lines:
        number = offset + index + 1
        if version := VERSION_LINE.fullmatch(line):
            with at_line(number):
                if int(version[1]) < 1:
                    raise InputError("not_a_record")
                if int(version[1]) > FORMAT:
                    raise InputError("record_newer", found=int(version[1]), known=FORMAT)
            return index, doubts
        if not doubts and split_keyword(line)[0] in _NO_TITLE:
            doubts.append(Message("play.in_title", line=str(number), words=excerpt(line)))
    raise InputError("not_a_record")


def _players_line(names: tuple[str, ...]) -> str:
    return f"players {', '.join(names)}"
