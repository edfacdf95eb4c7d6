"""Keeping score: events and corrections, with undo and redo."""

from collections.abc import Callable

from solver.errors import InputError
from solver.play.corrections import CORRECTIONS, Correction
from solver.play.engine import Moment
from solver.play.events import Event
from solver.play.lines import read_event, split_keyword
from solver.play.record import Record

Change = Event | Correction


class Scorer:
    """A change goes to ``save`` first, so one that could not be saved has not happened."""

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
        """Act on a line with no comment: an event, a correction, ``undo`` or ``redo``."""
        change: Change
        match split_keyword(line, self.now.names):
            case "undo", "":
                return self._undo()
            case "redo", "":
                return self._redo()
            case str(keyword), rest if keyword in CORRECTIONS:
                record, change = CORRECTIONS[keyword](self.record, rest)
            case _:
                change = read_event(line, self.now)
                record = self.record.played(change)
        self._do(change, record)
        self._undone.clear()
        return change

    def _do(self, change: Change, record: Record) -> None:
        before = self._adopt(record)
        self._done.append((change, before) if isinstance(change, Correction) else None)

    def _undo(self) -> Change:
        change, record = (self._done[-1] if self._done else None) or self.record.undone()
        self._undone.append((change, self._adopt(record)))
        del self._done[-1:]
        return Correction(change.what) if isinstance(change, Correction) else change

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
