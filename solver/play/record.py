"""A game's record: a header, then one event a line. Every edit keeps the user's comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Self

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.play.engine import Event, Moment, SeatChange
from solver.play.history import Entered, History
from solver.play.lines import (
    may_be_title,
    meaningful,
    read_event,
    read_turn,
    split_keyword,
    split_lines,
    without_comment,
)
from solver.play.record_text import (
    MARK,
    VERSION_LINE,
    EntryText,
    Header,
    as_comment,
    at_line,
    read_header,
)

_Listed = list[tuple[Entered, EntryText]]
"""Each entry as it was entered, with its text."""


@dataclass(frozen=True)
class Record:
    """A game and its text. An edit makes a new record."""

    history: History
    header: Header
    texts: list[EntryText]
    """One for each entry of the history."""
    tail: str = ""
    """The comments after the last entry."""
    offset: int = 0
    """How many lines of its file belong to earlier records."""
    notices: tuple[Message, ...] = ()
    """Where the reader had to assume what the text meant."""

    @classmethod
    def begin(cls, start: Moment) -> Self:
        return cls(History(start), Header.of(start), [])

    def __str__(self) -> str:
        return "".join([*self.header.lines, *chain.from_iterable(self.texts), self.tail])

    @property
    def event_lines(self) -> list[int]:
        """The line of each event that makes the score, counted from the top of its file."""
        indices = (index for index, _ in meaningful(split_lines(str(self))))
        return [self.offset + index + 1 for index in indices if index >= len(self.header.lines)]

    def label(self, name: str) -> str | None:
        """The ``id`` or the ``started`` that the page gave this game in its export, if any."""
        own = "".join(split_lines(str(self))[self.header.version_at :])
        found = re.search(rf'# 6x6 page:[^\r\n]*?"{name}"\s*:\s*"([^"]+)"', own)
        return found[1] if found else None

    def reads_back(self, saved: "Record") -> bool:
        """Whether its text reads back as this game. What it shares with ``saved`` is not reread."""
        text, known = str(self), str(saved)
        try:
            if text.startswith(known):
                history = saved.history.copy()
                for line in split_lines(text[len(known) :]):
                    _read_line(line, history)
            else:
                history = read_record(text).history
        except InputError:
            return False
        return (history.start, history.entries) == (self.history.start, self.history.entries)

    def played(self, event: Event, comment: str = "") -> Self:
        """The record with one more event, which must be legal."""
        history, texts = self.history.copy(), self.texts.copy()
        history.play(event)
        if len(history.entries) > len(texts):
            texts.append(EntryText(self.tail).fitted(history.entries[-1]))
        else:
            texts[-1] = texts[-1]._replace(body=f"{texts[-1].body}{self.tail}{event}\n")
        if comment:
            texts[-1] = texts[-1]._replace(body=f"{texts[-1].body[:-1]} {as_comment(comment)}")
        return replace(self, history=history, texts=texts, tail="")

    def commented(self, comment: str) -> Self:
        return replace(self, tail=self.tail + as_comment(comment))

    def undone(self) -> tuple[Event, Self]:
        """The last event that was entered, and the record without it."""
        if not self.texts:
            raise InputError("nothing_to_undo")
        *earlier, (entered, text) = self._listed()
        if entered[:-1]:
            return entered[-1], self._replayed([*earlier, (entered[:-1], text)])
        return entered[-1], self.deleted(len(earlier))

    def replaced(self, index: int, turn: Entered) -> Self:
        listed = self._listed()
        listed[index] = turn, self.texts[index].replaced(turn)
        return self._replayed(listed)

    def inserted(self, index: int, turn: Entered) -> Self:
        listed, on_top = self._listed(), ""
        if index == 0:  # Comments under the header are about the whole game, so they stay on top.
            entered, text = listed[0]
            listed[0], on_top = (entered, text._replace(above="")), text.above
        listed.insert(index, (turn, EntryText(on_top)))
        return self._replayed(listed)

    def deleted(self, index: int) -> Self:
        """The record without an entry. The entry's comments go to whatever follows it."""
        listed = self._listed()
        comments = listed.pop(index)[1].comments
        if index == len(listed):
            return replace(self._replayed(listed), tail=comments + self.tail)
        entered, text = listed[index]
        listed[index] = entered, text._replace(above=comments + text.above)
        return self._replayed(listed)

    def renamed(self, old: str, new: str) -> Self:
        listed, start = self._listed(), self.history.start
        for index, ((change, *_), text) in enumerate(listed):
            if isinstance(change, SeatChange) and change.name == old:
                listed[index] = (replace(change, name=new),), text
        if old not in start.names:  # The player joined later.
            return self._replayed(listed)
        names = tuple(new if name == old else name for name in start.names)
        record = self._replayed(listed, start._replace(names=names))
        return replace(record, header=self.header.with_players(names))

    def _listed(self) -> _Listed:
        return list(zip((e.entered for e in self.history.entries), self.texts, strict=True))

    def _replayed(self, listed: _Listed, start: Moment | None = None) -> Self:
        history = History(start or self.history.start, [entered for entered, _ in listed])
        pairs = zip(listed, history.entries, strict=True)
        texts = [text.fitted(entry, self.history.now.names) for (_, text), entry in pairs]
        return replace(self, history=history, texts=texts)


def read_records(text: str) -> list[Record]:
    """Read the games of a file, which may hold several, one after the other."""
    lines = split_lines(text)
    if lines and not lines[-1].endswith(("\n", "\r")):
        lines[-1] += "\n"
    starts = [index for index, line in meaningful(lines) if VERSION_LINE.fullmatch(line)]
    records: list[Record] = []
    first = 0
    for end in (*starts[1:], len(lines)):
        try:
            record, length = _read_lines(lines[first:end], first, is_last=end == len(lines))
        except InputError as error:
            _refuse_if_joined(lines[first:end], first)
            if len(starts) < 2:
                raise
            number, count = len(records) + 1, len(starts)
            raise InputError("in_game", game=number, count=count, cause=error.message) from error
        records.append(record)
        first += length
    return records


def read_record(text: str) -> Record:
    return only_record(read_records(text))


def only_record(records: Sequence[Record]) -> Record:
    if len(records) > 1:
        raise InputError("several_games", count=len(records))
    return records[0]


def _read_lines(lines: list[str], offset: int, *, is_last: bool) -> tuple[Record, int]:
    """Read one record, and count its lines. Those after it are the title of the next."""
    header, start, notices = read_header(lines, offset)
    history = History(start)
    ends = [len(header.lines)]  # of the header, and of each entry
    for index in range(ends[0], len(lines)):
        try:
            with at_line(offset + index + 1):
                if _read_line(lines[index], history):
                    ends[len(history.entries) :] = [index + 1]
        except InputError:
            title = list(meaningful(lines[index:]))
            is_title = all(may_be_title(words, history.now.names) for _, words in title)
            if is_last or MARK.match(lines[index]) or not is_title:
                raise
            notices += _notices_about_title(title, offset + index, history.now)
            lines = lines[:index]
            break
    spans = (lines[first:end] for first, end in pairwise(ends))
    texts = list(map(EntryText.read, history.entries, spans))
    if any(map(MARK.match, lines)):  # An edit by hand may have outdated the marks.
        texts = list(map(EntryText.fitted, texts, history.entries))
    tail = "".join(lines[ends[-1] :])
    return Record(history, header, texts, tail, offset, tuple(notices)), len(lines)


def _read_line(line: str, history: History) -> bool:
    """Add to the history what a line has, and say if it has anything but a comment."""
    if not (mark := MARK.match(line)):
        if words := without_comment(line):
            _play_line(words, history)
        return bool(words)
    if not (words := without_comment(mark["entered"] or "")):
        history.end_turn()
        return bool(history.entries)
    keyword, _ = split_keyword(words)
    if keyword in ("set", "join", "leave"):
        history.append((read_event(words, history.now),))
    elif keyword in ("hits", "bonus") and history.entries:  # the rest of the last turn's chain
        last = history.entries.pop()
        history.append(read_turn(words, last.before, last.entered)[0])
    else:
        history.append(read_turn(words, history.now)[0])
    return True


def _play_line(words: str, history: History) -> None:
    try:
        history.play(read_event(words, history.now))
    except InputError as error:
        if error.message.key == "error.game_over":  # which a player at the prompt need not mend
            raise InputError("record_over") from error
        raise


def _notices_about_title(title: list[tuple[int, str]], offset: int, now: Moment) -> list[Message]:
    """A last event may have been mistyped: ``totl 28``, or ``pas`` where a bonus is due."""
    return [
        Message("play.in_title", line=str(offset + index + 1), words=excerpt(words))
        for index, words in title
        if re.search(r"\d", words) or now.due == "bonus"
    ][:1]


def _refuse_if_joined(lines: list[str], offset: int) -> None:
    """A file with no last line end, joined to another, leaves ``total 286x6 game 1``."""
    joined = re.compile(rf"\S\s*{VERSION_LINE.pattern}\s*$", re.IGNORECASE)
    for number, (line, following) in enumerate(pairwise(lines), offset + 1):
        if split_keyword(following)[0] == "players" and joined.search(line.lstrip("\ufeff")):
            with at_line(number):
                raise InputError("records_joined")
