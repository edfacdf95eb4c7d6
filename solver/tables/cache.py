"""The user's cache of tables. Whatever goes wrong with it costs a notice, and never an answer."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import TableError
from solver.tables import places

AnyTable = TypeVar("AnyTable")


class Cache:
    """``faults`` holds the error of each file that has failed, by path. None is read twice."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._opened: set[str] = set()
        self.faults: dict[str, TableError] = {}

    def read(self, path: str, read: Callable[[str], AnyTable], mendable: bool) -> AnyTable | None:
        """``mendable`` says that the table is quick to solve, should this file be damaged."""
        if path in self.faults or not os.path.exists(path):
            return None
        self._opened.add(path)
        try:
            return read(path)
        except TableError as error:
            self.give_up(error, mendable)
            return None

    def has_opened(self, path: str) -> bool:
        return path in self._opened

    def give_up(self, error: TableError, mendable: bool) -> None:
        """A mendable file is deleted, so that it is solved again. Another release's is left."""
        self._opened.remove(error.path)
        self.faults[error.path] = error
        outcome = "game.cache_ignored"
        if mendable and not error.newer:
            with suppress(OSError):
                os.remove(error.path)
                del self.faults[error.path]
                outcome = "game.cache_mending"
        self._progress.notice(Message(outcome, problem=error.problem))

    def keep(self, table: AnyTable, write: Callable[[str, AnyTable], object]) -> None:
        try:
            with suppress(TableError):  # A newer release's table has that name, and stays.
                write(places.cache_folder(), table)
        except OSError as error:
            self._progress.notice(Message("game.not_cached", path=error.filename, reason=error))
