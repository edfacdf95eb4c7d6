"""Keeping score: events and corrections, with undo and redo."""

from collections.abc import Callable

from solver.errors import InputError
from solver.play.corrections import CORRECTIONS, Correction
from solver.play.engine import Moment
from solver.play.events import Event
from solver.play.lines import read_event, split_keyword
from solver.play.record import Patch, Record

Change = Event | Correction
Steps = list[tuple[Change, Patch]]
"""Each change comes with the patch that takes it back or puts it back."""


class Scorer:
    """A change goes to ``save`` first, so one that could not be saved has not happened."""

    def __init__(self, record: Record, save: Callable[[Record], None] | None = None) -> None:
        self.record, self._save = record, save
        self._done: Steps = []
        self._undone: Steps = []

    @property
    def now(self) -> Moment:
        return self.record.history.now

    def enter(self, line: str) -> Change:
        """Act on a line with no comment: an event, a correction, ``undo`` or ``redo``."""
        change: Change
        match split_keyword(line, self.now.names):
            case "undo", "":
                return self.undo()
            case "redo", "":
                return self.redo()
            case str(keyword), rest if keyword in CORRECTIONS:
                record, change = CORRECTIONS[keyword](self.record, rest)
            case _:
                change = read_event(line, self.now)
                record = self.record.played(change)
        self._adopt(record, change, self._done)
        self._undone.clear()
        return change

    def undo(self) -> Change:
        if self._done:
            change = self._move(self._done, self._undone)
            return Correction(change.what) if isinstance(change, Correction) else change
        record, event = self.record.undone()  # one that was in the record when it was opened
        self._adopt(record, event, self._undone)
        return event

    def redo(self) -> Change:
        if not self._undone:
            raise InputError("nothing_to_redo")
        return self._move(self._undone, self._done)

    def _move(self, source: Steps, target: Steps) -> Change:
        change, patch = source[-1]
        self._adopt(self.record.patched(patch), change, target)
        source.pop()
        return change

    def _adopt(self, record: Record, change: Change, steps: Steps) -> None:
        if self._save:
            self._save(record)
        steps.append((change, record.patch_to(self.record)))
        self.record = record
