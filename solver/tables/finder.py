"""Where chances come from: a solved table if one is at hand or quick to make, else the race."""

from dataclasses import asdict, dataclass
from typing import Literal

import numpy as np

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.errors import TableError
from solver.rules.options import Rules
from solver.tables import game_file as stored
from solver.tables.places import cache_folder
from solver.win.arrays import Evaluate
from solver.win.table import MOST_POSITIONS, Table, look_up, size

QUERY_POSITIONS = 50_000
"""A query solves a missing table of up to this size."""


@dataclass(frozen=True)
class Chances:
    """Each player's chance to win. ``residual`` is the solved table's worst, if there is one."""

    rules: Rules
    points: tuple[int, ...]
    win: tuple[float, ...]
    method: Literal["solved", "approximate"]
    residual: float | None


@dataclass(frozen=True, eq=False)
class Oracle:
    """Knows the chances of a number of players, and of fewer."""

    rules: Rules
    evaluate: Evaluate
    residual: float | None

    @property
    def method(self) -> Literal["solved", "approximate"]:
        return "approximate" if self.residual is None else "solved"

    def chances(self, points: tuple[int, ...]) -> Chances:
        win = tuple(self.evaluate(np.array(points)).tolist())
        return Chances(self.rules, points, win, self.method, self.residual)


def oracle(
    rules: Rules, players: int, progress: Progress = SILENT, solve_up_to: int = QUERY_POSITIONS
) -> Oracle:
    """The best oracle to be had without solving a table of over ``solve_up_to`` positions."""
    return _from_tables(rules, _tables(rules, players, progress, solve_up_to))


def shipped_oracle(rules: Rules, players: int) -> Oracle:
    """The quickest oracle: it neither solves nor looks in the cache."""
    paths = [stored.shipped(rules, count) for count in range(2, players + 1)]
    return _from_tables(rules, [stored.read(path) for path in paths if path and all(paths)])


def _from_tables(rules: Rules, tables: list[Table]) -> Oracle:
    if tables:
        return Oracle(rules, look_up([table.chances for table in tables]), tables[-1].residual)
    from solver.win.race import race

    return Oracle(rules, race(rules), None)


def how_to_solve(rules: Rules, players: int) -> Message:
    """The command that builds a table, or why none can."""
    if size(rules, players) > MOST_POSITIONS:
        return Message("game.too_large", players=players)
    usual = asdict(Rules(dice=rules.dice)) | {"dice": Rules().dice}
    options = (f" --{name} {v}" for name, v in asdict(rules).items() if v != usual[name])
    return Message("game.build", command=f"6x6 tables build --players {players}{''.join(options)}")


def _tables(rules: Rules, players: int, progress: Progress, solve_up_to: int) -> list[Table]:
    """The tables for 2 to ``players`` players, or none."""
    found = {}
    for count in range(players, 1, -1):
        found[count] = _find(rules, count, progress)
        if found[count] is None and size(rules, count) > solve_up_to:
            return []
    tables: list[Table] = []
    for count in range(2, players + 1):
        tables.append(found[count] or _solve_and_cache(rules, tables, progress))
    return tables


def _find(rules: Rules, players: int, progress: Progress) -> Table | None:
    if shipped := stored.shipped(rules, players):
        return stored.read(shipped)
    for path in stored.cached(rules, players):
        try:
            return stored.read(path)
        except TableError as error:
            progress.notice(Message("game.cache_ignored", problem=error.message))
    return None


def _solve_and_cache(rules: Rules, fewer: list[Table], progress: Progress) -> Table:
    from solver.win.sweep import solve

    table = solve(rules, fewer, progress)
    try:
        stored.write(cache_folder(), table)
    except OSError as error:
        progress.notice(Message("game.not_cached", path=cache_folder(), reason=error.strerror))
    return table
