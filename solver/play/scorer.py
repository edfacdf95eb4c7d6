"""Keeping score: events and corrections, with undo and redo."""

import re
from collections.abc import Callable

from solver.errors import InputError
from solver.play.engine import Moment
from solver.play.events import Event
from solver.play.lines import read_event, split_keyword
from solver.play.record import Record
from solver.rules.plain import number_or_word

Change = Event | int
"""An event, or the number of a turn that was corrected."""


class Scorer:
    """A change goes to ``save`` first, so one that could not be saved has not happened."""

    def __init__(self, record: Record, save: Callable[[Record], None] = lambda _: None) -> None:
        self.record, self._save = record, save
        # A correction keeps the record that it replaced. An event needs only itself.
        self._done: list[tuple[int, Record] | None] = []
        self._undone: list[tuple[int, Record] | Event] = []

    @property
    def now(self) -> Moment:
        return self.record.history.now

    def enter(self, line: str) -> Change:
        """Act on a line with no comment: an event, a correction, ``undo`` or ``redo``."""
        match split_keyword(line, self.now.names):
            case "undo", "":
                return self.undo()
            case "redo", "":
                return self.redo()
            case "fix", rest:
                return self.fix(rest)
        return self.play(read_event(line, self.now))

    def play(self, event: Event) -> Event:
        self._adopt(self.record.played(event))
        self._done.append(None)
        self._undone.clear()
        return event

    def fix(self, typed: str) -> int:
        """From text such as ``3 total 33; hits 2; hits 0``."""
        match = re.fullmatch(r"(\d+)(?:\s*:\s*|\s+)([^\s;].*)", typed)
        if not match:
            raise InputError("fix_example")
        number, former = number_or_word(match[1]), self.record
        lines = [line for part in match[2].split(";") if (line := part.strip())]
        self._adopt(former.corrected(number, lines))
        self._done.append((number, former))
        self._undone.clear()
        return int(number)

    def undo(self) -> Change:
        later = self.record
        if correction := self._done[-1] if self._done else None:
            self._adopt(correction[1])
            self._undone.append((correction[0], later))
            change: Change = correction[0]
        else:
            record, change = later.undone()
            self._adopt(record)
            self._undone.append(change)
        del self._done[-1:]
        return change

    def redo(self) -> Change:
        if not self._undone:
            raise InputError("nothing_to_redo")
        former, undone = self.record, self._undone[-1]
        self._adopt(undone[1] if isinstance(undone, tuple) else former.played(undone))
        self._undone.pop()
        self._done.append((undone[0], former) if isinstance(undone, tuple) else None)
        return undone[0] if isinstance(undone, tuple) else undone

    def _adopt(self, record: Record) -> None:
        self._save(record)
        self.record = record
