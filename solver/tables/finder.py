"""Finding the best chances for a score: an exact table, else a coarse one, else the race.

Points never rise, so a table serves every score whose highest points it reaches. A table that is
missing and quick to make is solved on the spot, and cached.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.errors import RoomError, TableError
from solver.rules.options import Rules
from solver.tables import coarse_file, game_file, offers, places
from solver.tables.cache import Cache
from solver.win.arrays import LookUp
from solver.win.coarse import QUICK_PLAYERS, CoarseTable, beats_race
from solver.win.race import race
from solver.win.table import QUICK, Table, quick_players, reader

Answer = TypeVar("Answer")


@dataclass(frozen=True, eq=False)
class Forecast:
    """The chances from some score on: from an exact ``table``, or else from a ``model``."""

    look_up: LookUp
    table: Table | None = None
    model: Literal["coarse", "race"] | None = None

    @property
    def method(self) -> Literal["solved", "approximate"]:
        return "approximate" if self.model else "solved"


class Finder:
    """Finds or solves the best tables for each score, under one set of rules.

    It solves a missing exact table of up to ``solve_up_to`` scores.
    With ``solve_up_to=0`` it is at its quickest, and looks only at the tables that ship. With
    ``warn`` it says that the figures are rough, the first time that only the race serves.
    """

    def __init__(
        self,
        rules: Rules,
        progress: Progress = SILENT,
        solve_up_to: int = QUICK,
        *,
        warn: bool = True,
    ) -> None:
        self.rules, self._progress, self._solve_up_to = rules, progress, solve_up_to
        self.cache, self._may_solve = Cache(progress), solve_up_to > 0
        self._warn = warn
        self._exact: dict[int, Table] = {}
        self._coarse: dict[tuple[Rules, int], CoarseTable] = {}

    def ask(self, points: tuple[int, ...], question: Callable[[Forecast], Answer]) -> Answer:
        """An exact table is checked as it is read. If a cached one fails, this asks again."""
        while True:
            try:
                return question(self.forecast(points))
            except TableError as error:
                if not self.cache.has_opened(error.path):
                    raise
                self.cache.give_up(error, game_file.scores_in(error.path) <= QUICK)
                self._exact.clear()

    def forecast(self, points: tuple[int, ...]) -> Forecast:
        players, highest = len(points), max(points)
        try:
            if (exact := self._exact_tables(players, highest)) is not None:
                return Forecast(reader(exact), exact[-1] if exact else None)
            if tables := self.coarse_tables(players, highest):
                return Forecast(reader(tables), model="coarse")
        except RoomError as error:
            if self._solve_up_to > QUICK:  # The caller wants the table itself.
                raise
            self._may_solve = False  # A game goes on with what is at hand, and is told only once.
            self._progress.notice(error.message)
            return self.forecast(points)
        return self._race(points)

    def coarse_tables(self, players: int, highest: int) -> list[Table | CoarseTable] | None:
        """The tables for 2 to ``players`` players: exact while that is quick, and then coarse."""
        rules = coarse_file.rules_for(self.rules, highest)
        if not beats_race(rules, players):
            return None
        counts = range(quick_players(rules, players) + 1, players + 1)
        missing = [count for count in counts if not self._find_coarse(rules, count)]
        if missing and (missing[-1] > QUICK_PLAYERS or not self._may_solve):
            return None
        if (exact := self._exact_tables(counts.start - 1, rules.start)) is None:
            return None
        if missing:
            self._solve_coarse(rules, missing[-1])
        return [*exact, *(self._coarse[rules, count] for count in counts)]

    def _race(self, points: tuple[int, ...]) -> Forecast:
        if self._warn:
            self._warn = False
            self._progress.notice(Message("game.rough"))
            if offer := offers.any_table(self.rules, points):
                self._progress.notice(offer)
        return Forecast(race(self.rules), model="race")

    def _exact_tables(self, players: int, highest: int) -> list[Table] | None:
        """The tables for 2 to ``players`` players, if all can be had."""
        counts = range(2, players + 1)
        for count in reversed(counts):  # The largest is the likeliest to be refused.
            if not self._find_exact(count, highest):
                if not self._may_solve or highest**count > self._solve_up_to:
                    return None
                self._solve_exact(count, highest)
        return [self._exact[count] for count in counts]

    def _find_exact(self, players: int, highest: int) -> bool:
        if players in self._exact and self._exact[players].rules.start >= highest:
            return True
        if path := game_file.shipped(self.rules, players, highest):
            self._exact[players] = game_file.read(path)
            return True
        for path in game_file.cached(self.rules, players, highest) if self._solve_up_to else ():
            if table := self.cache.read(path, game_file.read, game_file.scores_in(path) <= QUICK):
                self._exact[players] = table
                return True
        return False

    def _find_coarse(self, rules: Rules, players: int) -> bool:
        if (rules, players) in self._coarse:
            return True
        name, table = coarse_file.file_name(rules, players), None
        if (rules, players) in coarse_file.SHIPPED:
            table = coarse_file.read(os.path.join(places.SHIPPED, name))
        elif self._solve_up_to:
            path = os.path.join(places.cache_folder(), name)
            table = self.cache.read(path, coarse_file.read, players <= QUICK_PLAYERS)
        if table:
            self._coarse[rules, players] = table
        return bool(table)

    def _solve_exact(self, players: int, highest: int) -> None:
        """As wide as is quick, so that it is made only once.

        It starts from the duel: that costs little, and a stored table may be of an older solver.
        """
        quick = (side for side in range(self.rules.start + 1) if side**players <= QUICK)
        rules = replace(self.rules, start=max(highest, *quick))
        _require_memory(game_file.solving_size(rules, players))
        from solver.win.sweep import solve_each  # which loads numba, and so needs the memory

        *_, self._exact[players] = solve_each(rules, players, self._progress)
        self.cache.keep(self._exact[players], game_file.write)

    def _solve_coarse(self, rules: Rules, players: int) -> None:
        _require_memory(coarse_file.solving_size(rules, players))
        self._progress.notice(Message("game.solving_coarse", players=players))
        from solver.win.sweep import solve_each_coarse

        known = [table for table in self._coarse.values() if table.rules == rules]
        for table in solve_each_coarse(rules, players, self._progress, known):
            if isinstance(table, CoarseTable) and table not in known:
                self._coarse[rules, table.players] = table
                self.cache.keep(table, coarse_file.write)


def _require_memory(for_tables: int) -> None:
    from solver.tables.room import require_memory  # A query that solves nothing never loads it.

    require_memory(for_tables)
