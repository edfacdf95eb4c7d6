"""Coarse tables on disk: the grid as a field, then the roots as little-endian 16-bit numbers."""

import os
from dataclasses import replace

import numpy as np

from solver.base.files import AnyPath
from solver.rules.options import Rules
from solver.tables import envelope, places
from solver.win.coarse import CoarseTable, usual_grid

SHIPPED = [(Rules(), players) for players in (4, 5, 6)]


def file_name(rules: Rules, players: int) -> str:
    return f"coarse-{places.game_name(rules, players)}-s{rules.start}.bin"


def rules_for(rules: Rules, highest: int) -> Rules:
    """Find the rules whose coarse tables serve a score. Their start is the top of the grid.

    A lower top makes a finer grid, so a long game moves to the usual start once it can. A shorter
    game has its own tables, unless some ship.
    """
    usual = replace(rules, start=Rules(dice=rules.dice).start)
    ships = any(usual == each for each, _ in SHIPPED)
    return usual if highest <= usual.start and (ships or usual.start < rules.start) else rules


def byte_size(rules: Rules, players: int) -> int:
    """Give the size of the table's body, in bytes."""
    return int(2 * players * len(usual_grid(rules, players)) ** players)


def solving_size(rules: Rules, players: int) -> int:
    """The bytes that a solve needs: three copies of the chances, in 64 bits and not 16."""
    return 12 * byte_size(rules, players)


def write(folder: AnyPath, table: CoarseTable) -> str:
    path = os.path.join(folder, file_name(table.rules, table.players))
    fields = {
        "kind": "coarse",
        "rules": table.rules,
        "players": table.players,
        "grid": " ".join(map(str, table.grid)),
    }
    envelope.write(path, fields, table.roots.astype("<u2").tobytes())
    return path


def read(path: AnyPath) -> CoarseTable:
    *_, fields, body = envelope.read(path)
    try:
        rules, players = Rules.from_line(fields["rules"]), int(fields["players"])
        grid = tuple(map(int, fields["grid"].split()))
        if os.path.basename(path) != file_name(rules, players):
            raise places.fault("table_damaged", path)
        roots = np.frombuffer(body, "<u2").reshape(*(len(grid),) * players, players)
    except (KeyError, ValueError) as error:
        raise places.fault("table_damaged", path) from error
    return CoarseTable(rules, grid, roots)
