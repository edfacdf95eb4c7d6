"""Where tables live, what their names say, and how to rebuild one."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from solver.base.files import AnyPath, for_shell, user_folder
from solver.base.progress import Progress
from solver.base.text import Message, Terms
from solver.errors import TableError
from solver.rules.options import CHAINS, UNWRITTEN, Rules, variable

AnyTable = TypeVar("AnyTable")

_HERE = os.path.dirname(__file__)
_IN_WHEEL = os.path.join(_HERE, "shipped")

IN_CHECKOUT = not os.path.isdir(_IN_WHEEL)
SHIPPED = os.path.abspath(os.path.join(_HERE, "..", "..", "tables")) if IN_CHECKOUT else _IN_WHEEL

_TURN = rf"d(?P<dice>\d)-t(?P<throws>\d)-(?P<chain>{'|'.join(CHAINS)})"
_ADDITIONS = "".join(rf"(-{name}-(?P<{name}>\w+))?" for name in UNWRITTEN)
_NAMES = (
    rf"turn-{_TURN}{_ADDITIONS}-(?P<objective>[a-z]+)(-w(?P<weight>\d+_\d+))?\.txt",
    rf"(game|coarse)-(?P<players>\d+)p-{_TURN}-(?P<bonus>[a-z]+){_ADDITIONS}-s(?P<start>\d+)\.bin",
)
"""The names of tables. Each named group is an option of ``tables build``."""


def cache_folder() -> str:
    return os.path.expanduser(os.environ.get("SIXBYSIX_CACHE", "")) or user_folder("cache")


def additions(rules: Rules) -> str:
    """The part of a file's name for rules that are named only when on, such as ``-low-attack``."""
    return "".join(f"-{name}-{value}" for name, value in rules.additions.items())


def game_name(rules: Rules, players: int) -> str:
    """The part of a file's name for the players, and for every rule but the start."""
    return f"{players}p-d{rules.dice}-t{rules.throws}-{rules.chain}-{rules.bonus}{additions(rules)}"


def build_options(name: str) -> str | None:
    """The options with which ``tables build`` writes the table of this name, if there is one."""
    for pattern in _NAMES:
        if match := re.fullmatch(pattern, name):
            # A rule that the name leaves out must still override its variable.
            options = {n: v for n, v in UNWRITTEN.items() if os.environ.get(variable(n))}
            options |= {n: v.replace("_", "/") for n, v in match.groupdict().items() if v}
            flags = " ".join(f"--{option} {value}" for option, value in options.items())
            return f"{flags} --coarse" if name.startswith("coarse-") else flags
    return None


def fault(key: str, path: AnyPath, options: str | None = None, **values: object) -> TableError:
    """An error about a table, with the command that rebuilds that table in that place.

    The command's ``options`` are by default those that the table's name stands for.
    """
    folder, name = os.path.split(os.path.abspath(path))
    remedy = Message("error.table_name")
    if options := options or build_options(name):
        command = Terms(f"6x6 tables build {options} --out")
        remedy = Message("error.rebuild", command=command, folder=for_shell(folder))
    return TableError(key, remedy, path=path, **values)


class Cache:
    """The user's tables. Whatever goes wrong with one costs a notice, and never an answer.

    ``faults`` holds the error of each file that has failed, by path. None is read twice.
    """

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.faults: dict[str, TableError] = {}

    def read(self, path: str, read: Callable[[str], AnyTable], mendable: bool) -> AnyTable | None:
        """Read a table if it is sound. A ``mendable`` one is solved again if it is not."""
        if path in self.faults or not os.path.exists(path):
            return None
        try:
            return read(path)
        except TableError as error:
            self.give_up(error, mendable)
            return None

    def give_up(self, error: TableError, mendable: bool) -> None:
        """Stop using a faulty table. Delete a mendable one, unless a newer release wrote it."""
        self.faults[error.path], outcome = error, "game.cache_ignored"
        if mendable and not error.newer:
            with suppress(OSError):
                os.remove(error.path)
                del self.faults[error.path]
                outcome = "game.cache_mending"
        notice = Message(outcome, problem=error.problem, remedy=error.remedy)
        self._progress.notice_once(error.path, notice)

    def store(self, table: AnyTable, write: Callable[[str, AnyTable], object]) -> None:
        try:
            with suppress(TableError):  # A newer release's table has that name, and stays.
                write(cache_folder(), table)
        except OSError as error:
            failure = Message("game.not_cached", path=error.filename, reason=error)
            self._progress.notice_once("uncached", failure)
