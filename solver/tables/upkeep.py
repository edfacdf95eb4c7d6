"""Building tables, and checking them against a fresh solve."""

from collections.abc import Iterator
from pathlib import Path

from solver.errors import InputError, TableError
from solver.game.table import SETTLED, TOLERATED, Table, check_size
from solver.goal import Goal
from solver.progress import Progress
from solver.rules import Rules
from solver.tables import game, places, turn


def build_turn(rules: Rules, goal: Goal, out: Path | None) -> Path:
    path = (out or _default_folder(turn.ships(rules, goal))) / turn.file_name(rules, goal)
    turn.write(path, rules, goal)
    return path


def build_games(
    rules: Rules, players: int, out: Path | None, progress: Progress
) -> Iterator[tuple[Path, Table]]:
    """Solve and write the tables for 2 to ``players`` players."""
    check_size(rules, players)
    from solver.game.solve import solve_each

    (out or _default_folder((rules, players) in game.SHIPPED)).mkdir(parents=True, exist_ok=True)
    for table in solve_each(rules, players, progress):
        folder = out or _default_folder((rules, table.players) in game.SHIPPED)
        yield game.write(folder, table), table


def to_check(folder: Path | None) -> list[Path]:
    """The tables in a folder; by default those that ship, whether they are there or not."""
    found = {
        path
        for kind in ("turn", "game")
        for path in Path(folder or places.SHIPPED).glob(f"{kind}-*")
    }
    if folder is None:
        found |= {Path(places.SHIPPED, turn.file_name(*each)) for each in turn.SHIPPED}
        found |= {Path(places.SHIPPED, game.file_name(*each)) for each in game.SHIPPED}
    if not found:
        raise InputError("no_tables", path=folder)
    return sorted(found)


def check(path: Path, progress: Progress) -> None:
    """Raise a ``TableError`` unless the file holds what it claims to."""
    if path.name.startswith("turn"):
        return turn.check(path)
    from solver.game.solve import solve_each, stored_residuals

    table = game.read(path)
    fewer = list(solve_each(table.rules, table.players - 1, progress))
    residuals = stored_residuals(table, fewer, progress)
    as_claimed = residuals.max() <= min(table.residual + SETTLED, TOLERATED)
    if not as_claimed or (residuals > SETTLED).sum() > table.unsettled:
        raise TableError("table_differs", path=path)
    return None


def _default_folder(ships: bool) -> Path:
    return Path(places.SHIPPED if ships and places.IN_CHECKOUT else places.cache_folder())
