"""Building tables, and checking them against a fresh solve."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from solver.base.files import read_bytes
from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import TableError
from solver.rules.options import Rules
from solver.tables import envelope, game_file, places, turn_file
from solver.tables.room import require_disk, require_memory
from solver.turn.goal import Goal
from solver.win.table import SETTLED, TOLERATED, Table, check_size


def build_turn(rules: Rules, goal: Goal, out: Path | None) -> Path:
    path = (out or default_folder(turn_file.ships(rules, goal))) / turn_file.file_name(rules, goal)
    turn_file.write(path, rules, goal)
    return path


def build_games(
    rules: Rules, players: int, out: Path | None, progress: Progress
) -> Iterator[tuple[str, Table]]:
    """Solve and write the tables for 2 to ``players`` players."""
    check_size(rules, players)
    require_memory(rules, players)
    largest = out or default_folder((rules, players) in game_file.SHIPPED)
    largest.mkdir(parents=True, exist_ok=True)
    require_disk(rules, players, largest)
    from solver.win.sweep import solve_each

    for table in solve_each(rules, players, progress):
        folder = out or default_folder((rules, table.players) in game_file.SHIPPED)
        yield game_file.write(folder, table), table


def to_check(folder: Path | None) -> list[Path]:
    """The tables in a folder; by default those that ship, whether they are there or not."""
    found = set(filter(_is_table, Path(folder or places.SHIPPED).glob("*-*")))
    if folder is None:
        found |= {Path(places.SHIPPED, turn_file.file_name(*each)) for each in turn_file.SHIPPED}
        found |= {Path(places.SHIPPED, game_file.file_name(*each)) for each in game_file.SHIPPED}
    return sorted(found)


def _is_table(path: Path) -> bool:
    """By its name, so that a damaged table counts; or by its first bytes, if it was renamed."""
    if re.fullmatch(r"turn-d\d-t\d-[\w-]+\.txt|game-\d+p-d\d-t\d-[\w-]+-s\d+\.bin", path.name):
        return True
    with suppress(OSError):
        if path.name.startswith(("turn-", "game-")) and path.is_file():
            return read_bytes(path, len(envelope.MARK)) == envelope.MARK
    return False


def check(path: Path, progress: Progress) -> None:
    """Raise a ``TableError`` unless the file holds what it claims to."""
    if path.name.startswith("turn"):
        return turn_file.check(path)
    table = game_file.read(path)
    if table.players > 2 and envelope.read(path).version == 1:
        chances = table.chances
        if not (np.abs(chances.sum(axis=-1) - 1).max() < SETTLED and chances.min() > -SETTLED):
            raise TableError("table_differs", path=path)
        return progress.notice(Message("game.check_older", path=path))
    table.verify(None)
    from solver.win.sweep import solve_each, stored_accuracy

    *_, smaller_table = None, *solve_each(table.rules, table.players - 1, progress)
    residual, unsettled = stored_accuracy(table, smaller_table, progress)
    if residual > min(table.residual + SETTLED, TOLERATED) or unsettled > table.unsettled:
        raise TableError("table_differs", path=path)
    return None


def default_folder(ships: bool) -> Path:
    return Path(places.SHIPPED if ships and places.IN_CHECKOUT else places.cache_folder())
