"""Building tables, and checking them against a fresh solve."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from solver.base.files import read_bytes
from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import InputError, TableError
from solver.rules.options import Rules
from solver.tables import coarse_file, envelope, game_file, places, turn_file
from solver.tables.room import require_disk, require_memory
from solver.turn.aim import Aim
from solver.win.coarse import WHOLE, CoarseTable, beats_race
from solver.win.table import SETTLED, TOLERATED, Table, check_size, quick_players, reader

_MEAN_DRIFT, _LEAK = 2e-5, 2e-3
"""A coarse table may differ from a fresh solve by this much on average, and in a score's sum.

The last bits of earlier releases varied by processor. Where a mover has two equal choices the last
bit decides, and that moves some chance from one of the other players to another.
"""


def build_turn(rules: Rules, aim: Aim, out: Path | None) -> Path:
    path = (out or default_folder(turn_file.ships(rules, aim))) / turn_file.file_name(rules, aim)
    turn_file.write(path, rules, aim)
    return path


def build_games(
    rules: Rules, players: int, out: Path | None, progress: Progress
) -> Iterator[tuple[str, Table]]:
    """Solve and write the tables for 2 to ``players`` players."""
    check_size(rules, players)
    require_memory(game_file.solving_size(rules, players))
    largest = out or default_folder((rules, players) in game_file.SHIPPED)
    largest.mkdir(parents=True, exist_ok=True)
    require_disk(sum(game_file.byte_size(rules, n) for n in range(2, players + 1)), largest)
    from solver.win.sweep import solve_each

    for table in solve_each(rules, players, progress):
        folder = out or default_folder((rules, table.players) in game_file.SHIPPED)
        yield game_file.write(folder, table), table


def build_coarse(rules: Rules, players: int, out: Path | None, progress: Progress) -> Iterator[str]:
    """Solve and write the coarse tables for up to ``players`` players."""
    rules = coarse_file.rules_for(rules, rules.start)
    if quick_players(rules, players) == players:
        raise InputError("coarse_needless", players=players)
    if not beats_race(rules, players):
        raise InputError("coarse_sparse", players=players)
    require_memory(coarse_file.solving_size(rules, players))
    from solver.win.sweep import solve_each_coarse

    for table in solve_each_coarse(rules, players, progress):
        if isinstance(table, CoarseTable):
            folder = out or default_folder((rules, table.players) in coarse_file.SHIPPED)
            yield coarse_file.write(folder, table)


def to_check(place: Path | None) -> list[Path]:
    """List the table in a file or those in a folder, or else those that ship, even if missing."""
    if place and not place.is_dir():
        return [place] if _is_table(place) else []
    found = set(filter(_is_table, Path(place or places.SHIPPED).glob("*-*")))
    if place is None:
        for kind in turn_file, game_file, coarse_file:
            found |= {Path(places.SHIPPED, kind.file_name(*each)) for each in kind.SHIPPED}
    return sorted(found)


def _is_table(path: Path) -> bool:
    """A table is known by its name, even if damaged, or by its first bytes if it was renamed."""
    if places.build_options(path.name):
        return True
    with suppress(OSError):
        if path.name.startswith(("turn-", "game-", "coarse-")) and path.is_file():
            return read_bytes(path, len(envelope.MARK)) == envelope.MARK
    return False


def check(path: Path, progress: Progress) -> None:
    """Raise a ``TableError`` unless the file holds what it claims to."""
    if not places.build_options(path.name):
        raise places.fault("table_renamed", path)
    if path.name.startswith("turn"):
        turn_file.check(path)
    elif path.name.startswith("coarse"):
        _check_coarse(path, progress)
    else:
        _check_game(path, progress)


def _check_coarse(path: Path, progress: Progress) -> None:
    """It is solved again, on top of the coarse tables for fewer players that lie beside it."""
    table, known = coarse_file.read(path), []
    rules, players = table.rules, table.players
    for count in range(2, players):
        with suppress(TableError):  # It is then solved too, and its own check reports it.
            known.append(coarse_file.read(path.with_name(coarse_file.file_name(rules, count))))
    from solver.win.sweep import solve_coarse, solve_each_coarse

    smaller = reader(list(solve_each_coarse(rules, players - 1, progress, known)))
    fresh = solve_coarse(rules, players, table.grid, smaller, progress)
    drift = (fresh.roots / WHOLE) ** 2 - (table.roots / WHOLE) ** 2
    if np.abs(drift).mean() > _MEAN_DRIFT or np.abs(drift.sum(axis=-1)).max() > _LEAK:
        raise places.fault("table_differs", path)


def _check_game(path: Path, progress: Progress) -> None:
    table = game_file.read(path)
    if table.players > 2 and envelope.read(path).version == 1:
        chances = table.chances
        if not (np.abs(chances.sum(axis=-1) - 1).max() < SETTLED and chances.min() > -SETTLED):
            raise places.fault("table_differs", path)
        return progress.notice(Message("game.check_older", path=path))
    table.verify(None)
    from solver.win.audit import stored_accuracy

    for smaller_table in _smaller_tables(path, table, progress):
        residual, unsettled = stored_accuracy(table, smaller_table, progress)
        if residual <= min(table.residual + SETTLED, TOLERATED) and unsettled <= table.unsettled:
            return None
    raise places.fault("table_differs", path)


def _smaller_tables(path: Path, table: Table, progress: Progress) -> Iterator[Table | None]:
    """Yield the tables that this one may be built on: a fresh one, then the one beside it."""
    from solver.win.sweep import solve_each

    *_, fresh = None, *solve_each(table.rules, table.players - 1, progress)
    yield fresh
    with suppress(TableError):  # Its own check reports it.
        beside = path.with_name(game_file.file_name(table.rules, table.players - 1))
        yield game_file.read(beside, whole=True)


def default_folder(ships: bool) -> Path:
    return Path(places.SHIPPED if ships and places.IN_CHECKOUT else places.cache_folder())
