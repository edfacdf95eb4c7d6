"""Whole-game tables on disk: every chance as a little-endian float64."""

import os
import re
from functools import lru_cache

import numpy as np

from solver.base.files import AnyPath
from solver.errors import TableError
from solver.rules.options import CHAINS, Rules
from solver.tables import envelope, places
from solver.win.table import Table, size

SHIPPED = [*((Rules(chain=chain), 2) for chain in CHAINS), (Rules(), 3)]


def file_name(rules: Rules, players: int) -> str:
    return f"{_family(rules, players)}{rules.start}.bin"


def shipped(rules: Rules, players: int, highest: int) -> str | None:
    """The shipped table that serves a score, if there is one."""
    names = [file_name(*each) for each in SHIPPED]
    return next(iter(_serving(places.SHIPPED, names, _family(rules, players), highest)), None)


def cached(rules: Rules, players: int, highest: int) -> list[str]:
    """The cached tables that serve a score, smallest first."""
    try:
        folder = places.cache_folder()
        return _serving(folder, os.listdir(folder), _family(rules, players), highest)
    except OSError:
        return []


def _family(rules: Rules, players: int) -> str:
    game = f"d{rules.dice}-t{rules.throws}-{rules.chain}-{rules.bonus}{places.additions(rules)}"
    return f"game-{players}p-{game}-s"


def _serving(folder: str, names: list[str], family: str, highest: int) -> list[str]:
    matches = filter(None, (re.fullmatch(rf"{family}([0-9]+)\.bin", name) for name in names))
    sides = sorted((int(match[1]), match[0]) for match in matches)
    return [os.path.join(folder, name) for side, name in sides if side >= highest]


def write(folder: AnyPath, table: Table) -> str:
    path = os.path.join(folder, file_name(table.rules, table.players))
    fields = {
        "kind": "game",
        "rules": table.rules,
        "players": table.players,
        "residual": table.residual,
        "unsettled": table.unsettled,
    }
    envelope.write(path, fields, table.chances.astype("<f8", copy=False).data)
    return path


def read(path: AnyPath) -> Table:
    try:
        status = os.stat(path)
    except OSError as error:
        raise TableError("table_unreadable", path=path, reason=error) from error
    return _read(os.fspath(path), (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=8)
def _read(path: str, _revision: object) -> Table:
    fields, body = envelope.read(path)
    try:
        rules, players = Rules.from_line(fields["rules"]), int(fields["players"])
        if os.path.basename(path) != file_name(rules, players) or len(body) != 8 * players * size(
            rules, players
        ):
            raise TableError("table_damaged", path=path)
        chances = np.require(np.frombuffer(body, "<f8"), requirements=["ALIGNED"])
        shape = (rules.start,) * players + (players,)
        accuracy = float(fields["residual"]), int(fields["unsettled"])
        return Table(rules, chances.reshape(shape), *accuracy)
    except (KeyError, ValueError) as error:
        raise TableError("table_damaged", path=path) from error
