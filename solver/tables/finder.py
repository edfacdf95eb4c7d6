"""Finding the best chances for a score: an exact table, else a coarse one, else the race.

Points never rise, so a table serves every score whose highest points it reaches. A table that is
missing and quick to make is solved on the spot, and cached. For a slower one, the user is offered
the command that builds it.
"""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Literal

import numpy as np

from solver.base.progress import SILENT, Progress
from solver.base.text import Message, Rounded, Terms
from solver.errors import RoomError, TableError
from solver.rules.options import Rules, as_flags
from solver.rules.seats import MOVER, VICTIM
from solver.tables import coarse_file, game_file, places
from solver.tables.room import require_memory
from solver.win.arrays import LookUp
from solver.win.coarse import QUICK_PLAYERS, CoarseTable, beats_race
from solver.win.outcomes import ending_on
from solver.win.race import race
from solver.win.table import MOST_SCORES, QUICK, Table, quick_players, reader, size

MODEST = 2_000_000
"""An exact table of up to this many scores takes seconds to build, and not minutes."""


class Solving(Enum):
    """Which missing tables a finder solves."""

    NONE = auto()
    QUICK = auto()
    """Solve those that take seconds. If memory is short, go on with the tables at hand."""
    EXACT = auto()
    """Solve the exact table, however long that takes."""


@dataclass(frozen=True, eq=False)
class ChanceSource:
    """The chances from some score on: from an exact ``table``, or else from a ``model``."""

    look_up: LookUp
    table: Table | None = None
    model: Literal["coarse", "race"] | None = None

    @property
    def method(self) -> Literal["solved", "approximate"]:
        return "approximate" if self.model else "solved"


class Finder:
    """Finds or solves the best tables for each score, under one set of rules."""

    def __init__(
        self, rules: Rules, progress: Progress = SILENT, solving: Solving = Solving.QUICK
    ) -> None:
        self.rules, self._progress, self._solving = rules, progress, solving
        self.cache = places.Cache(progress)
        self._exact: dict[int, Table] = {}
        self._coarse: dict[tuple[Rules, int], CoarseTable] = {}

    def source_for(self, points: tuple[int, ...], *, turn: bool = True) -> ChanceSource:
        """Find the best chances for this score and, for a ``turn``, those that it leads to."""
        players, highest = len(points), max(points)
        try:
            while (exact := self._exact_tables(players, highest)) is not None:
                if self._is_undamaged(exact, points, turn):
                    return ChanceSource(reader(exact), exact[-1] if exact else None)
            if tables := self.coarse_tables(players, highest):
                return ChanceSource(reader(tables), model="coarse")
        except RoomError as error:
            if self._solving is Solving.EXACT:
                raise
            self._solving = Solving.NONE
            self._progress.notice_once("memory", error.message)
            return self.source_for(points, turn=turn)
        return ChanceSource(race(self.rules), model="race")

    def coarse_tables(self, players: int, highest: int) -> list[Table | CoarseTable] | None:
        """The tables for 2 to ``players`` players: exact while that is quick, and then coarse."""
        rules = coarse_file.rules_for(self.rules, highest)
        if not beats_race(rules, players):
            return None
        counts = range(quick_players(rules, players) + 1, players + 1)
        missing = [count for count in counts if not self._find_coarse(rules, count)]
        if missing and not self._would_solve(quick=missing[-1] <= QUICK_PLAYERS):
            return None
        if (exact := self._exact_tables(counts.start - 1, rules.start)) is None:
            return None
        if missing:
            self._solve_coarse(rules, missing[-1])
        return [*exact, *(self._coarse[rules, count] for count in counts)]

    def _would_solve(self, *, quick: bool) -> bool:
        return self._solving is Solving.EXACT or (quick and self._solving is Solving.QUICK)

    def _is_undamaged(self, tables: list[Table], points: tuple[int, ...], turn: bool) -> bool:
        """Check the rows that will be read, in tables too large to have been checked whole."""
        if all(size(table.rules, table.players) <= QUICK for table in tables):
            return True
        look_up, score = reader(tables), np.array([points])
        try:
            look_up(score)
            for seat in (MOVER, VICTIM) if turn else ():
                ending_on(look_up, score, seat, np.arange(points[seat] + 1))
        except TableError as error:
            if os.path.dirname(error.path) == places.SHIPPED:
                raise
            self.cache.give_up(error, mendable=False)
            self._exact.clear()
            return False
        return True

    def _exact_tables(self, players: int, highest: int) -> list[Table] | None:
        """The tables for 2 to ``players`` players, if all can be had."""
        counts = range(2, players + 1)
        for count in reversed(counts):  # The largest is the likeliest to be refused.
            if not self._find_exact(count, highest):
                if not self._would_solve(quick=highest**count <= QUICK):
                    return None
                self._solve_exact(count, highest)
        return [self._exact[count] for count in counts]

    def _find_exact(self, players: int, highest: int) -> bool:
        if players in self._exact and self._exact[players].rules.start >= highest:
            return True
        if path := game_file.shipped(self.rules, players, highest):
            self._exact[players] = game_file.read(path)
            return True
        for path in game_file.cached(self.rules, players, highest):
            small = game_file.scores_in(path) <= QUICK
            read = partial(game_file.read, whole=small or self._solving is Solving.EXACT)
            if table := self.cache.read(path, read, self._would_solve(quick=small)):
                self._exact[players] = table
                return True
        return False

    def _find_coarse(self, rules: Rules, players: int) -> bool:
        if (rules, players) in self._coarse:
            return True
        name, table = coarse_file.file_name(rules, players), None
        if (rules, players) in coarse_file.SHIPPED:
            table = coarse_file.read(os.path.join(places.SHIPPED, name))
        else:
            mendable = self._would_solve(quick=players <= QUICK_PLAYERS)
            with suppress(OSError):  # A user with no home has no cache.
                path = os.path.join(places.cache_folder(), name)
                table = self.cache.read(path, coarse_file.read, mendable)
        if table:
            self._coarse[rules, players] = table
        return bool(table)

    def _solve_exact(self, players: int, highest: int) -> None:
        """Solve a table for as many points as is quick, so that it is made only once.

        It starts from the duel: that costs little, and a stored table may be of an older solver.
        """
        quick = (side for side in range(self.rules.start + 1) if side**players <= QUICK)
        rules = replace(self.rules, start=max(highest, *quick))
        require_memory(game_file.solving_size(rules, players))
        from solver.win.sweep import solve_each  # which loads numba, and so needs the memory

        *_, self._exact[players] = solve_each(rules, players, self._progress)
        self.cache.store(self._exact[players], game_file.write)

    def _solve_coarse(self, rules: Rules, players: int) -> None:
        require_memory(coarse_file.solving_size(rules, players))
        self._progress.notice(Message("game.solving_coarse", players=players))
        from solver.win.sweep import solve_each_coarse

        known = list(self._coarse.values())
        for table in solve_each_coarse(rules, players, self._progress, known):
            if isinstance(table, CoarseTable) and table not in known:
                self._coarse[rules, table.players] = table
                self.cache.store(table, coarse_file.write)


def offer_exact(rules: Rules, points: tuple[int, ...], most: int = MODEST) -> Message | None:
    """Offer the smallest exact table that serves the score, unless it has over ``most`` scores."""
    players, smallest = len(points), replace(rules, start=max(points))
    if size(smallest, players) > most:
        return None
    return _offer("exact", smallest, f"{players}", game_file.byte_size(smallest, players))


def offer_any(rules: Rules, points: tuple[int, ...]) -> Message | None:
    """Offer the table that is easiest to build, for a score that has only the race."""
    players, wide = len(points), coarse_file.rules_for(rules, max(points))
    if modest := offer_exact(rules, points):
        return modest
    if beats_race(wide, players) and players > quick_players(wide, players):
        return _offer("coarse", wide, f"{players} --coarse", coarse_file.byte_size(wide, players))
    return offer_exact(rules, points, MOST_SCORES)


def _offer(kind: str, rules: Rules, players: str, size: int) -> Message:
    command = Terms(f"6x6 tables build --players {players}{as_flags(rules)}")
    return Message(f"game.offer_{kind}", command=command, size=Rounded(max(size / 1e6, 1), 0))
