"""The tables of keeps that ship for other programs to read: writing them, and checking them."""

import json
from pathlib import Path

from solver.advice.exact_turn import exact_turn
from solver.advice.results import Json
from solver.base.files import read_bytes
from solver.rules.options import CHAINS, Rules
from solver.strategy.export import TurnExport
from solver.tables import envelope, places
from solver.turn.aim import Aim

SHIPPED = {
    f"keeps-d{rules.dice}-t{rules.throws}-{rules.chain}-net.json": rules
    for rules in (Rules(chain=chain) for chain in CHAINS)
}
"""The rules of each table that ships, by its file name."""
_BUILD = "--all"
"""The only option with which ``tables build`` writes them."""


def as_text(table: Json) -> str:
    """Write one keep a line, with no padding, which is small to download and easy to search."""
    return json.dumps(table, indent=0, separators=(",", ":"))


def write_shipped(name: str, folder: Path) -> Path:
    envelope.store(folder / name, f"{as_text(_shipped_table(name))}\n".encode())
    return folder / name


def to_check(place: Path | None) -> list[Path]:
    """The tables of keeps in a file or a folder, or else those that ship, even if missing."""
    if place and place.name in SHIPPED:
        return [place]
    paths = (Path(place or places.SHIPPED, name) for name in SHIPPED)
    return sorted(path for path in paths if place is None or path.is_file())


def check(path: Path) -> None:
    """Raise unless the file holds what its name promises."""
    try:
        table = json.loads(read_bytes(path))
    except OSError as error:
        raise places.fault("table_unreadable", path, _BUILD, reason=error) from error
    except (ValueError, RecursionError) as error:
        raise places.fault("table_damaged", path, _BUILD) from error
    if not isinstance(table, dict) or _unversioned(table) != _shipped_table(path.name):
        raise places.fault("table_differs", path, _BUILD)


def _shipped_table(name: str) -> Json:
    return _unversioned(TurnExport(exact_turn(SHIPPED[name], Aim())).to_dict())


def _unversioned(table: Json) -> Json:
    """Drop the program's version, so that a file's bytes do not change with each release."""
    return {key: value for key, value in table.items() if key != "version"}
