"""Finding what serves a score: a solved table if one is at hand or quick to make, else the race.

Points never rise, so a table serves every score whose highest points it reaches.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from solver.base.progress import SILENT, Progress
from solver.base.text import Message, Terms
from solver.errors import RoomError, TableError
from solver.rules.options import MOST_POINTS, Rules, variable
from solver.tables import game_file, places
from solver.win.arrays import LookUp
from solver.win.table import MOST_POSITIONS, Table, reader

Answer = TypeVar("Answer")

SOLVE_UP_TO = 50_000
"""A missing table of up to this many positions is solved on the spot, whoever asks."""


@dataclass(frozen=True, eq=False)
class Forecast:
    """The chances from some score on, and the table for its number of players, if there is one."""

    look_up: LookUp
    method: Literal["solved", "approximate"]
    table: Table | None = None


class Finder:
    """With ``solve_up_to=0`` it is at its quickest, and looks only at the tables that ship."""

    def __init__(
        self, rules: Rules, progress: Progress = SILENT, solve_up_to: int = SOLVE_UP_TO
    ) -> None:
        self.rules, self._progress, self._solve_up_to = rules, progress, solve_up_to
        self._tables: dict[int, Table] = {}
        self._cached: dict[str, int] = {}  # the number of players of each cached table in use
        self._spoilt: set[str] = set()

    def ask(self, points: tuple[int, ...], question: Callable[[Forecast], Answer]) -> Answer:
        """A table is checked as it is read. If a cached one proves damaged, this asks again."""
        while True:
            try:
                return question(self.forecast(points))
            except TableError as error:
                path = str(error.problem.values["path"])
                if path not in self._cached:
                    raise
                self._spoil(path, error, self._cached.pop(path))

    def forecast(self, points: tuple[int, ...]) -> Forecast:
        tables = self._up_to(len(points), max(points))
        if tables is not None:
            return Forecast(reader(tables), "solved", tables[-1] if tables else None)
        from solver.win.race import race

        return Forecast(race(self.rules), "approximate")

    def _up_to(self, players: int, highest: int) -> list[Table] | None:
        """The tables for 2 to ``players`` players, if all can be had."""
        found = {}
        for count in range(players, 1, -1):
            found[count] = self._find(count, highest)
            if found[count] is None and highest**count > self._solve_up_to:
                return None
        counts = range(2, players + 1)
        try:
            return [found[n] or self._solve(n, self._widest(n, highest)) for n in counts]
        except RoomError as error:
            if self._solve_up_to > SOLVE_UP_TO:  # The caller wants the table itself.
                raise
            self._solve_up_to = 1  # A game goes on by the approximation, and is told only once.
            self._progress.notice(error.message)
            return None

    def _find(self, players: int, highest: int) -> Table | None:
        if (table := self._tables.get(players)) and table.rules.start >= highest:
            return table
        if path := game_file.shipped(self.rules, players, highest):
            self._tables[players] = game_file.read(path)
            return self._tables[players]
        for path in game_file.cached(self.rules, players, highest) if self._solve_up_to else ():
            try:
                if path not in self._spoilt:
                    self._tables[players], self._cached[path] = game_file.read(path), players
                    return self._tables[players]
            except TableError as error:
                self._spoil(path, error, players)
                return self._find(players, highest)
        return None

    def _spoil(self, path: str, error: TableError, players: int) -> None:
        self._spoilt.add(path)
        self._tables.pop(players, None)
        side = game_file.side(path)
        newer = error.problem.key == "error.table_newer"  # and so another release's, not damaged
        if side**players <= SOLVE_UP_TO and 1 <= side <= MOST_POINTS and not newer:
            self._progress.notice(Message("game.cache_mending", problem=error.problem))
            self._solve(players, side)
        else:
            self._progress.notice(Message("game.cache_ignored", problem=error.problem))

    def _widest(self, players: int, highest: int) -> int:
        """The side of the largest table that is quick to make, so that it is made only once."""
        return max(highest, *(n for n in range(self.rules.start + 1) if n**players <= SOLVE_UP_TO))

    def _solve(self, players: int, side: int) -> Table:
        """From the duel up: that costs little, and a stored table may be of an older solver."""
        from solver.tables.room import require_memory

        rules = replace(self.rules, start=side)
        require_memory(rules, players)
        from solver.win.sweep import solve_each

        *_, table = solve_each(rules, players, self._progress)
        try:
            game_file.write(places.cache_folder(), table)
        except OSError as error:
            self._progress.notice(Message("game.not_cached", path=error.filename, reason=error))
        self._tables[players] = table
        return table


def how_to_solve(rules: Rules, points: tuple[int, ...]) -> Message:
    """The command that builds a table for this score, or why none can."""
    players = len(points)
    if max(points) ** players > MOST_POSITIONS:
        return Message("game.too_large", players=players)
    if rules.start**players > MOST_POSITIONS:
        rules = replace(rules, start=max(points))
    usual = vars(Rules(dice=rules.dice)) | {"dice": Rules().dice}
    options = (
        f" --{name} {value}"
        for name, value in vars(rules).items()
        if value != usual[name] or os.environ.get(variable(name))  # which it must override
    )
    return Message(
        "game.build", command=Terms(f"6x6 tables build --players {players}{''.join(options)}")
    )
