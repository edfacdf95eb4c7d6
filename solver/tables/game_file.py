"""Whole-game tables on disk: every chance as a little-endian float64, then a checksum by block."""

import os
import re
from functools import lru_cache
from zlib import crc32

import numpy as np

from solver.base.files import AnyPath
from solver.rules.options import CHAINS, Rules
from solver.tables import envelope, places
from solver.win.arrays import Floats, Ints
from solver.win.table import Table, size

BLOCK_ROWS = 128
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


def scores_in(path: str) -> int:
    """Count the scores in a table, from its name."""
    players = os.path.basename(path).removeprefix("game-").partition("p")[0]
    return int(_side(path) ** int(players))


def _side(path: str) -> int:
    """The highest points that a table serves, by its name."""
    return int(path.removesuffix(".bin").rpartition("-s")[2])


def _family(rules: Rules, players: int) -> str:
    return f"game-{places.game_name(rules, players)}-s"


def _serving(folder: str, names: list[str], family: str, highest: int) -> list[str]:
    paths = (
        os.path.join(folder, name) for name in names if re.fullmatch(rf"{family}[0-9]+\.bin", name)
    )
    return sorted((path for path in paths if _side(path) >= highest), key=_side)


def write(folder: AnyPath, table: Table) -> str:
    path = os.path.join(folder, file_name(table.rules, table.players))
    fields = {
        "kind": "game",
        "rules": table.rules,
        "players": table.players,
        "residual": table.residual,
        "unsettled": table.unsettled,
    }
    head, checksum = envelope.head(fields)
    rows = table.chances.astype("<f8", copy=False).reshape(-1, table.players)
    sums = [_checksum(rows, block, checksum) for block in range(_blocks(len(rows)))]
    envelope.store(path, head, rows.data, np.array(sums, "<u4").data)
    return path


def byte_size(rules: Rules, players: int) -> int:
    positions = size(rules, players)
    return envelope.HEAD_BYTES + 8 * players * positions + 4 * _blocks(positions)


def solving_size(rules: Rules, players: int) -> int:
    """The bytes that a solve needs: for its own table, and the one for a player less."""
    return byte_size(rules, players) + byte_size(rules, players - 1)


def read(path: AnyPath, *, whole: bool = False) -> Table:
    """Open a table. Each block is checked when it is first read, or at once with ``whole``."""
    try:
        status = os.stat(path)
    except OSError as error:
        raise places.fault("table_unreadable", path, reason=error) from error
    table = _read(os.fspath(path), (status.st_mtime_ns, status.st_size, status.st_ino))
    if whole:
        table.verify(None)
    return table


@lru_cache(maxsize=8)
def _read(path: str, _revision: object) -> Table:
    version, checksum, fields, body = envelope.read(path)
    try:
        rules, players = Rules.from_line(fields["rules"]), int(fields["players"])
        accuracy = float(fields["residual"]), int(fields["unsettled"])
        if os.path.basename(path) != file_name(rules, players):
            raise places.fault("table_damaged", path)
        rows = np.frombuffer(body, "<f8", size(rules, players) * players).reshape(-1, players)
        sums = np.frombuffer(body[rows.nbytes :], "<u4")
    except (KeyError, ValueError, OverflowError) as error:
        raise places.fault("table_damaged", path) from error
    if len(sums) != (_blocks(len(rows)) if version > 1 else 0):
        raise places.fault("table_damaged", path)
    sound = np.zeros(len(sums), dtype=bool)

    def verify(numbers: Ints | None) -> None:
        blocks = np.arange(len(sums)) if numbers is None else np.ravel(numbers) // BLOCK_ROWS
        for block in dict.fromkeys(blocks[~sound[blocks]].tolist()) if len(sums) else ():
            if _checksum(rows, block, checksum) != sums[block]:
                raise places.fault("table_damaged", path)
            sound[block] = True

    chances = np.require(rows, requirements=["ALIGNED"]).reshape(*(rules.start,) * players, players)
    return Table(rules, chances, *accuracy, verify)


def _blocks(rows: int) -> int:
    return -(-rows // BLOCK_ROWS)


def _checksum(rows: Floats, block: int, head_checksum: bytes) -> int:
    """Sum a block with its number and its table's head, so that a misplaced block fails."""
    place = crc32(head_checksum + block.to_bytes(4, "little"))
    return crc32(rows[block * BLOCK_ROWS : (block + 1) * BLOCK_ROWS].data, place)
