"""Whole-game tables on disk: every chance as a little-endian float64."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from solver.base.files import AnyPath
from solver.errors import TableError
from solver.rules.options import CHAINS, OPTIONS, Rules
from solver.tables import envelope, places
from solver.win.table import Table, size

SHIPPED = [*((Rules(chain=chain), 2) for chain in CHAINS), (Rules(), 3)]


def file_name(rules: Rules, players: int) -> str:
    game = f"d{rules.dice}-t{rules.throws}-{rules.chain}-{rules.bonus}"
    return f"game-{players}p-{game}-s{rules.start}.bin"


def shipped(rules: Rules, players: int) -> Path | None:
    """The shipped table that serves these rules, if there is one."""
    serving = (wider for wider in _serving(rules) if (wider, players) in SHIPPED)
    return next((Path(places.SHIPPED, file_name(wider, players)) for wider in serving), None)


def cached(rules: Rules, players: int) -> list[Path]:
    """The cached tables that serve these rules, smallest first."""
    folder = Path(places.cache_folder())
    try:
        present = {path.name for path in folder.iterdir()}
    except OSError:
        return []
    names = (file_name(wider, players) for wider in _serving(rules))
    return [folder / name for name in names if name in present]


def write(folder: AnyPath, table: Table) -> Path:
    path = Path(folder, file_name(table.rules, table.players))
    fields = {
        "kind": "game",
        "rules": table.rules,
        "players": table.players,
        "residual": table.residual,
        "unsettled": table.unsettled,
    }
    envelope.write(path, fields, table.chances.astype("<f8", copy=False).data)
    return path


def read(path: Path) -> Table:
    try:
        status = path.stat()
    except OSError as error:
        raise TableError("table_unreadable", path=path, reason=error.strerror) from error
    return _read(path, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=8)
def _read(path: Path, _revision: object) -> Table:
    fields, body = envelope.read(path)
    try:
        rules, players = Rules.from_line(fields["rules"]), int(fields["players"])
        if path.name != file_name(rules, players) or len(body) != 8 * players * size(
            rules, players
        ):
            raise TableError("table_damaged", path=path)
        chances = np.require(np.frombuffer(body, "<f8"), requirements=["ALIGNED"])
        shape = (rules.start,) * players + (players,)
        accuracy = float(fields["residual"]), int(fields["unsettled"])
        return Table(rules, chances.reshape(shape), *accuracy)
    except (KeyError, ValueError) as error:
        raise TableError("table_damaged", path=path) from error


def _serving(rules: Rules) -> list[Rules]:
    """Points never rise, so a table serves every smaller start."""
    return [replace(rules, start=n) for n in range(rules.start, int(OPTIONS["start"][-1]) + 1)]
