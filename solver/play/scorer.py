"""Keeping score: events and corrections, with undo and redo.

The corrections are ``fix``, ``insert``, ``delete`` and ``rename``. Each changes the list of entries
at one place, and says what the replay in ``history.py`` then makes of the others.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from solver.base.text import Message, run_label
from solver.errors import InputError
from solver.play.engine import Event, Moment, SeatChange, worded
from solver.play.history import Entered, Entry, History
from solver.play.lines import comment_of, read_event, read_turn, split_keyword, without_comment
from solver.play.names import notices_about, read_name, read_names, split_off_player
from solver.play.record import Record
from solver.rules.values import number_or_word


class Correction(NamedTuple):
    """What was asked for, and notices of what it does to the rest of the game."""

    what: Message
    notices: tuple[Message, ...] = ()


Change = Event | Correction


class Scorer:
    """Acts on typed lines. A change goes to ``save`` first, and is dropped if that fails."""

    def __init__(self, record: Record, save: Callable[[Record], None] | None = None) -> None:
        self.record, self._save = record, save
        self._done: list[tuple[Correction, Record] | None] = []
        """Each correction, with the record before it. An event needs no copy to be taken back."""
        self._undone: list[tuple[Change, Record]] = []
        """Each change that was taken back, with the record that it made."""

    @property
    def now(self) -> Moment:
        return self.record.history.now

    def enter(self, line: str) -> Change:
        """Act on an event, a correction, ``undo`` or ``redo``. The line's comment is kept."""
        words = without_comment(line)
        match split_keyword(words, self.now.names):
            case "undo", "":
                change = self._undo()
            case "redo", "":
                change = self._redo()
            case str(keyword), rest if keyword in CORRECTIONS:
                change = self._make(*CORRECTIONS[keyword](self.record, rest))
            case _:
                event = read_event(words, self.now)
                return self._make(self.record.played(event, comment_of(line)), event)
        self.note(line)
        return change

    def note(self, line: str) -> None:
        """Keep the comment of a line that is no event. Neither ``undo`` nor ``redo`` drops it.

        A comment that only names the player is left out, since the record heads each turn so.
        """
        if comment_of(line) in ("", self.now.name):
            return
        comment = ": ".join(filter(None, (without_comment(line), comment_of(line))))
        noted = partial(Record.commented, comment=comment)
        self._adopt(noted(self.record))
        self._done = [each and (each[0], noted(each[1])) for each in self._done]
        self._undone = [(change, noted(record)) for change, record in self._undone]

    def _make(self, record: Record, change: Change) -> Change:
        self._do(change, record)
        self._undone.clear()
        return change

    def _do(self, change: Change, record: Record) -> None:
        before = self._adopt(record)
        self._done.append((change, before) if isinstance(change, Correction) else None)

    def _undo(self) -> Change:
        """Go back to the record before the last correction, or else take off the last event."""
        change, record = (self._done[-1] if self._done else None) or self.record.undone()
        before = self._adopt(record)
        self._undone.append((change, before))
        del self._done[-1:]
        if isinstance(change, Correction):
            return Correction(change.what)
        if before.history.entries[-1].uncounted:
            return Correction(worded(change), (Message("play.undone_uncounted"),))
        return change

    def _redo(self) -> Change:
        if not self._undone:
            raise InputError("nothing_to_redo")
        self._do(*self._undone[-1])
        return self._undone.pop()[0]

    def _adopt(self, record: Record) -> Record:
        """Save a record and make it the present one. Return the one that it replaces."""
        if self._save:
            self._save(record)
        before, self.record = self.record, record
        return before


def fix(record: Record, typed: str) -> tuple[Record, Correction]:
    """Replace a turn, as in ``3 33; hits 2; hits 0``. ``fix!`` is another way to write ``fix``."""
    number, index, turn = _read_turn(record.history, typed.removeprefix("!").lstrip(), "fix")
    what = Message("play.correction", turn=number)
    return _corrected(record.replaced(index, turn), what, record.history.entries[index + 1 :])


def insert(record: Record, typed: str) -> tuple[Record, Correction]:
    """Add a turn: ``3 28`` puts one before the present turn 3."""
    number, index, turn = _read_turn(record.history, typed, "insert")
    what = Message("play.insertion", turn=number)
    return _corrected(record.inserted(index, turn), what, record.history.entries[index:])


def delete(record: Record, typed: str) -> tuple[Record, Correction]:
    if not typed.isdecimal():
        raise InputError("delete_example")
    index = _index_of_turn(record.history, number := number_or_word(typed))
    gone, *later = record.history.entries[index:]
    what = Message("play.deletion", turn=number, events=list(map(worded, gone.entered)))
    return _corrected(record.deleted(index), what, later)


def rename(record: Record, typed: str) -> tuple[Record, Correction]:
    """Change a name throughout the game, as in ``Bob Rob``."""
    names = record.history.now.names
    old, rest = split_off_player(typed, names)
    if not rest:
        raise InputError("rename_example", name=old)
    new = read_name(rest)
    read_names([new if name == old else name for name in names])  # which refuses one that is taken
    what = Message("play.renaming", old=old, new=new)
    return record.renamed(old, new), Correction(what, tuple(notices_about([new])))


CORRECTIONS = {"fix": fix, "insert": insert, "delete": delete, "rename": rename}


def not_counted(history: History) -> Iterator[Message]:
    """Say which entries do not fit."""
    left_out = [(number, entry) for number, entry in history.numbered() if entry.loses_events]
    late = [number for number, entry in left_out if entry.is_turn and entry.before.due == "over"]
    if late:
        yield _about_turns("play.after_the_end", late)
    for number, entry in left_out:
        if isinstance(change := entry.entered[0], SeatChange):
            yield Message("play.change_not_counted", name=change.name)
        elif entry.counted:
            victim, throws = entry.before.names[entry.before.victim], len(entry.uncounted)
            yield Message("play.throws_not_counted", turn=number, name=victim, n=throws)
        elif entry.before.due != "over":
            yield Message("play.no_total", turn=number)


def _index_of_turn(history: History, number: object) -> int:
    indices = [index for index, entry in enumerate(history.entries) if entry.is_turn]
    if not isinstance(number, int) or not 1 <= number <= len(indices):
        raise InputError("no_such_turn" if indices else "no_turn_yet", count=len(indices))
    return indices[number - 1]


def _read_turn(history: History, typed: str, keyword: str) -> tuple[int, int, Entered]:
    """Read a turn's number, its place among the entries, and the events typed for it."""
    match = re.fullmatch(r"(\d+)(?:\s*:\s*|\s+)([^\s;].*)", typed)
    if not match or re.search(r"\d\s+(hits|touches)\b", match[2], re.IGNORECASE):
        raise InputError(f"{keyword}_example")
    index = _index_of_turn(history, number := number_or_word(match[1]))
    turn, after = read_turn(match[2], history.entries[index].before)
    is_last = keyword == "fix" and index + 1 == len(history.entries)
    if after.due in ("throw", "keep", "bonus") and not is_last:  # A knock-out can end a chain.
        raise InputError("fix_unfinished", turn=number)
    return number, index, turn


def _corrected(new: Record, what: Message, later: list[Entry]) -> tuple[Record, Correction]:
    """Say what became of the ``later`` entries, which followed the place that was changed."""
    now = list(new.history.numbered())
    notices = *_changes(later, now[len(now) - len(later) :]), *not_counted(new.history)
    if cut_short := [turn for turn, entry in now if entry.is_cut_short]:
        notices += (_about_turns("play.cut_short", cut_short),)
    return new, Correction(what, notices)


def _changes(olds: Sequence[Entry], news: Sequence[tuple[int, Entry]]) -> Iterator[Message]:
    moved, back = [], []
    for old, (number, new) in zip(olds, news, strict=True):
        if new.is_turn and new.counted > old.counted and old.loses_events:
            back.append(number)
        if new.is_turn and new.counted and old.counted and new.before.name != old.before.name:
            moved.append(number)
    if moved:
        yield _about_turns("play.changed_hands", moved)
    if back:
        yield _about_turns("play.counted_again", back)


def _about_turns(key: str, numbers: list[int]) -> Message:
    runs = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    turns = [run_label([number for _, number in run]) for _, run in runs]
    return Message(key, turns=turns, n=len(numbers))
