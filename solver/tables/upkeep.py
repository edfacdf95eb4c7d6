"""Building tables, and checking them against a fresh solve."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from solver.base.files import read_bytes
from solver.base.progress import Progress
from solver.errors import InputError
from solver.rules.options import Rules
from solver.tables import coarse_file, envelope, game_file, places, turn_file
from solver.tables.room import require_disk, require_memory
from solver.turn.aim import Aim
from solver.win.arrays import Floats
from solver.win.coarse import CoarseTable, beats_race
from solver.win.grid import scores_on
from solver.win.table import Table, check_size, quick_players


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


def check(path: Path, solved: set[Table | CoarseTable], progress: Progress) -> None:
    """Raise a ``TableError`` unless the file holds what a fresh solve gives.

    ``solved`` gathers the fresh tables, so that one run of checks solves each only once.
    """
    if not places.build_options(path.name):
        raise places.fault("table_renamed", path)
    if path.name.startswith("turn"):
        turn_file.check(path)
    elif path.name.startswith("coarse"):
        _check_coarse(path, solved, progress)
    else:
        _check_game(path, solved, progress)


def _check_game(path: Path, solved: set[Table | CoarseTable], progress: Progress) -> None:
    stored = game_file.read(path, whole=True)
    require_memory(game_file.solving_size(stored.rules, stored.players))
    from solver.win.sweep import solve_each

    *smaller, fresh = solve_each(stored.rules, stored.players, progress, solved)
    solved.update(smaller, [fresh])
    _compare(path, stored.chances, fresh.chances)
    if (stored.residual, stored.unsettled) != (fresh.residual, fresh.unsettled):
        raise places.fault("table_differs", path)


def _check_coarse(path: Path, solved: set[Table | CoarseTable], progress: Progress) -> None:
    stored = coarse_file.read(path)
    require_memory(coarse_file.solving_size(stored.rules, stored.players))
    from solver.win.sweep import solve_each_coarse

    *smaller, fresh = solve_each_coarse(stored.rules, stored.players, progress, solved)
    solved.update(smaller, [fresh])
    scores = scores_on(stored.grid, stored.players)  # An older table may have another grid.
    _compare(path, map(stored.rows, scores), map(fresh.rows, scores))


def _compare(path: Path, stored: Iterable[Floats], fresh: Iterable[Floats]) -> None:
    """The tables are compared a slice at a time, since each may take gigabytes."""
    if gap := np.max([np.abs(one - other).max() for one, other in zip(stored, fresh, strict=True)]):
        raise places.fault("table_differs_by", path, gap=f"{gap:.1e}")


def default_folder(ships: bool) -> Path:
    return Path(places.SHIPPED if ships and places.IN_CHECKOUT else places.cache_folder())
