"""A game's record: a header, then one event a line. Every edit keeps the user's comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import NamedTuple, Self

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.play.engine import Moment
from solver.play.entry_text import EntryText
from solver.play.events import Event, SeatChange
from solver.play.header import VERSION_LINE, Header, at_line, read_header
from solver.play.history import Entry, History
from solver.play.lines import may_be_title, meaningful, read_event, split_keyword, split_lines

_PAGE_LABEL = re.compile(r'\s*# 6x6 page:.*?"id"\s*:\s*"([\w-]+)"')


class Patch(NamedTuple):
    """A patch turns one record into another. It omits the entries that they share at each end."""

    header: Header
    start: Moment
    first: int
    end: int
    entries: list[Entry]
    texts: list[EntryText]
    tail: tuple[str, ...]


@dataclass(frozen=True)
class Record:
    """A record is a game and its text. An edit makes a new record."""

    history: History
    header: Header
    texts: list[EntryText]
    """There is one for each entry of the history."""
    tail: tuple[str, ...] = ()
    """These comments follow the last event."""
    offset: int = 0
    """This many lines of its file belong to earlier records."""
    doubts: tuple[Message, ...] = ()
    """These notices say what may have been meant otherwise than it was read."""

    @classmethod
    def begin(cls, start: Moment) -> Self:
        return cls(History(start), Header.of(start), [])._versioned()

    def __str__(self) -> str:
        return "".join(self._lines())

    @property
    def event_lines(self) -> list[int]:
        """Give the line of each event in the file, counted from 1."""
        indices = (index for index, _ in meaningful(self._lines()))
        return [self.offset + index + 1 for index in indices if index >= len(self.header.lines)]

    @property
    def page_id(self) -> str | None:
        """The page gives each game an identity, which its exports carry in a comment."""
        labels = (_PAGE_LABEL.match(line) for line in self._lines()[self.header.version_at :])
        return next((label[1] for label in labels if label), None)

    def reads_back(self, saved: "Record") -> bool:
        """Tell whether its text reads as this very game. That of ``saved`` is known to read back.

        To keep a long game quick, a turn is not read again if it cannot have changed its meaning.
        """
        try:
            header, now, _ = read_header(self._lines(), 0)
        except InputError:
            return False
        if (header, now) != (self.header, self.history.start):
            return False
        read_as = dict(zip(map(id, saved.texts), saved.history.entries, strict=True))
        for text, entry in zip(self.texts, self.history.entries, strict=True):
            old = read_as.get(id(text))
            is_known = old is entry or (
                old and old.events == entry.events and entry.is_turn and not text.may_name_the_mover
            )
            if entry.before != now or not (is_known or text.reads_as(entry)):
                return False
            now = entry.after
        return not any(meaningful(self.tail))

    def played(self, event: Event) -> Self:
        history = self.history.copy()
        history.play(event)
        if len(history.entries) > len(self.texts):
            texts = [*self.texts, EntryText.of(history.entries[-1], self.tail)]
        else:
            *earlier, last = self.texts
            texts = [*earlier, last._replace(lines=(*last.lines, *self.tail, f"{event}\n"))]
        record = replace(self, history=history, texts=texts, tail=())
        return record._versioned() if isinstance(event, SeatChange) else record

    def undone(self) -> tuple[Self, Event]:
        """Give the record without its last event, and that event."""
        history = self.history.copy()
        event = history.undo()
        index = len(self.texts) - 1
        remains = history.entries[index] if index < len(history.entries) else None
        return self.revised(history.start, index, [remains]), event

    def revised(self, start: Moment, first: int, entries: Sequence[Entry | None]) -> Self:
        """Put these in place of the entries from ``first`` on. None drops one."""
        kept, texts = self.history.entries[:first], self.texts[:first]
        orphans: tuple[str, ...] = ()  # the comments of dropped entries
        seats_change = False
        olds = zip(self.history.entries[first:], self.texts[first:], strict=True)
        for (old, text), new in zip(olds, entries, strict=True):
            if new is None:
                orphans += text.comments
                seats_change |= not old.is_turn
            else:
                kept.append(new)
                texts.append(text.updated(old, new).below(orphans))
                orphans = ()
        same_names = start.names == self.history.start.names
        record = replace(
            self,
            history=History(start, kept),
            header=self.header if same_names else self.header.with_players(start.names),
            texts=texts,
            tail=orphans + self.tail,
        )
        return record._versioned() if seats_change else record

    def with_turn(self, index: int, turn: Entry, *, inserted: bool) -> Self:
        """Put a turn before this entry or in its place. The later ones are yet to be replayed."""
        entries, texts = list(self.history.entries), list(self.texts)
        if inserted:
            # Comments under the header are about the whole game, so they stay on top.
            on_top = () if index else texts[0].above
            if on_top:
                texts[0] = texts[0]._replace(above=())
            entries.insert(index, turn)
            texts.insert(index, EntryText.of(turn, on_top))
        else:
            entries[index], texts[index] = turn, texts[index].replaced(turn)
        return replace(self, history=History(self.history.start, entries), texts=texts)

    def patch_to(self, other: "Record") -> Patch:
        mine, theirs = self.texts, other.texts
        first = _shared(mine, theirs)
        last = _shared(mine[first:][::-1], theirs[first:][::-1])
        changed = slice(first, len(theirs) - last)
        return Patch(
            other.header,
            other.history.start,
            first,
            len(mine) - last,
            other.history.entries[changed],
            theirs[changed],
            other.tail,
        )

    def patched(self, patch: Patch) -> Self:
        entries, texts = list(self.history.entries), list(self.texts)
        span = slice(patch.first, patch.end)
        entries[span], texts[span] = patch.entries, patch.texts
        history = History(patch.start, entries)
        history.replay_from(patch.first if patch.start == self.history.start else 0)
        return replace(self, history=history, header=patch.header, texts=texts, tail=patch.tail)

    def _lines(self) -> list[str]:
        body = map(EntryText.written, self.texts, self.history.entries)
        return [*self.header.lines, *chain.from_iterable(body), *self.tail]

    def _versioned(self) -> Self:
        """Write the lowest version that can hold it, so that older programs still open it."""
        seats_change = not all(entry.is_turn for entry in self.history.entries)
        is_new = self.header.has_points or self.history.start.rules.additions or seats_change
        return replace(self, header=self.header.with_version(2 if is_new else 1))


def _shared(these: list[EntryText], those: list[EntryText]) -> int:
    """Count the texts that both start with. An edit leaves in place those that it did not touch."""
    pairs = enumerate(zip(these, those, strict=False))
    return next((n for n, (this, that) in pairs if this is not that), min(len(these), len(those)))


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
            records.append(_read_lines(lines[first:end], first, is_last=end == len(lines)))
        except InputError as error:
            _refuse_if_joined(lines[first:end], first)
            if len(starts) < 2:
                raise
            number, count = len(records) + 1, len(starts)
            raise InputError("in_game", game=number, count=count, cause=error.message) from error
        first += len(records[-1]._lines())
    return records


def read_record(text: str) -> Record:
    return only_record(read_records(text))


def only_record(records: Sequence[Record]) -> Record:
    if len(records) > 1:
        raise InputError("several_games", count=len(records))
    return records[0]


def _read_lines(lines: list[str], offset: int, *, is_last: bool) -> Record:
    """Read one record. Unless it is the last, its lines may end with the next one's title."""
    header, start, doubts = read_header(lines, offset)
    history, top = History(start), len(header.lines)
    ends = [top]  # of the header, and of each entry
    for index, line in meaningful(lines[top:]):
        try:
            with at_line(offset + top + index + 1):
                history.play(read_event(line, history.now))
        except InputError:
            title = list(meaningful(lines[top + index :]))
            if is_last or not all(may_be_title(words, history.now.names) for _, words in title):
                raise
            doubts += _doubts_about_title(title, offset + top + index, history.now)
            lines = lines[: top + index]
            break
        ends[len(history.entries) :] = [top + index + 1]
    spans = (lines[first:end] for first, end in pairwise(ends))
    texts = list(map(EntryText.read, history.entries, spans))
    return Record(history, header, texts, tuple(lines[ends[-1] :]), offset, tuple(doubts))


def _doubts_about_title(title: list[tuple[int, str]], offset: int, now: Moment) -> list[Message]:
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
