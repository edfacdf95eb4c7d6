"""Where tables live: the folder of those that ship, and the user's cache."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from solver.base.files import user_folder
from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import TableError
from solver.rules.options import Rules

AnyTable = TypeVar("AnyTable")

_HERE = os.path.dirname(__file__)
_IN_WHEEL = os.path.join(_HERE, "shipped")

IN_CHECKOUT = not os.path.isdir(_IN_WHEEL)
SHIPPED = os.path.abspath(os.path.join(_HERE, "..", "..", "tables")) if IN_CHECKOUT else _IN_WHEEL


def cache_folder() -> str:
    return os.path.expanduser(os.environ.get("SIXBYSIX_CACHE", "")) or user_folder("cache")


def additions(rules: Rules) -> str:
    """The part of a file's name for the options that show only when they are on."""
    return "".join(f"-{name}-{value}" for name, value in rules.additions.items())


def game_name(rules: Rules, players: int) -> str:
    """The part of a file's name for the players, and for every rule but the start."""
    return f"{players}p-d{rules.dice}-t{rules.throws}-{rules.chain}-{rules.bonus}{additions(rules)}"


class Cache:
    """The user's tables. Whatever goes wrong with one costs a notice, and never an answer.

    ``faults`` holds the error of each file that has failed, by path. None is read twice.
    """

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.faults: dict[str, TableError] = {}

    def read(self, path: str, read: Callable[[str], AnyTable], mendable: bool) -> AnyTable | None:
        """``mendable`` says that the caller will solve the table again, should it be damaged."""
        if path in self.faults or not os.path.exists(path):
            return None
        try:
            return read(path)
        except TableError as error:
            self.give_up(error, mendable)
            return None

    def give_up(self, error: TableError, mendable: bool) -> None:
        """A mendable file is deleted, to make way for a sound one. A newer release's is left."""
        self.faults[error.path], outcome = error, "game.cache_ignored"
        if mendable and not error.newer:
            with suppress(OSError):
                os.remove(error.path)
                del self.faults[error.path]
                outcome = "game.cache_mending"
        self._progress.notice_once(error.path, Message(outcome, problem=error.problem))

    def keep(self, table: AnyTable, write: Callable[[str, AnyTable], object]) -> None:
        try:
            with suppress(TableError):  # A newer release's table has that name, and stays.
                write(cache_folder(), table)
        except OSError as error:
            failure = Message("game.not_cached", path=error.filename, reason=error)
            self._progress.notice_once("uncached", failure)
