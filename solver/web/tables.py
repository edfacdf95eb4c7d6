"""The page gets the tables of chances that ship, and those for the house rules."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.tables import coarse_file, game_file
from solver.tables.finder import Finder
from solver.win.coarse import CoarseTable
from solver.win.table import Table

MOST_PLAYERS = 6
"""A table for more would be too much for a phone to fetch."""


class PageTable(NamedTuple):
    """``body`` is the bare array. Only a coarse table has a ``grid``."""

    rules: Rules
    players: int
    file: str
    grid: tuple[int, ...] | None
    body: bytes

    def facts(self) -> dict[str, object]:
        return {
            "rules": vars(self.rules),
            "players": self.players,
            "file": self.file,
            "grid": self.grid,
        }


def page_tables(house: Rules, progress: Progress) -> list[PageTable]:
    """The narrowest come first, since the page takes the first that serves a score."""
    shipped = [
        _for_page(game_file.read(path), rules.start)
        for rules, players in game_file.SHIPPED
        if (path := game_file.shipped(rules, players, rules.start))
    ]
    others = (_for_rules(rules, progress) for rules in dict.fromkeys([Rules(), house]))
    tables = chain(shipped, *others)
    return sorted({each.file: each for each in tables}.values(), key=lambda each: each.rules.start)


def _for_rules(rules: Rules, progress: Progress) -> Iterator[PageTable]:
    """Yield the tables for the start of a game, and the finer ones that a long game moves to."""
    finder = Finder(rules, progress)
    for top in {coarse_file.rules_for(rules, highest).start for highest in (1, rules.start)}:
        # Each answer has a table for every number of players up to its own, or else is None.
        answers = (finder.coarse_tables(players, top) for players in range(MOST_PLAYERS, 2, -1))
        for_most_players = next(filter(None, answers))
        yield from (_for_page(table, top) for table in for_most_players)


def _for_page(table: Table | CoarseTable, top: int) -> PageTable:
    rules, players = replace(table.rules, start=top), table.players
    if isinstance(table, CoarseTable):
        body = table.roots.astype("<u2").tobytes()
        return PageTable(rules, players, coarse_file.file_name(rules, players), table.grid, body)
    body = table.chances[(slice(top),) * players].astype("<f8").tobytes()  # It may be wider.
    return PageTable(rules, players, game_file.file_name(rules, players), None, body)
