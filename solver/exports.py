"""Tables for other programs to read: a turn's advice, and the chances of a whole game.

Three tables of keeps ship. This module writes them and checks them too.
"""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice, product
from pathlib import Path

import numpy as np

from solver.advice.advice import Figure
from solver.advice.exact_turn import exact_turn
from solver.advice.results import Json, TurnResult, to_json
from solver.advice.valuation import Valuation, about_turn
from solver.base.files import read_bytes
from solver.base.progress import Progress
from solver.rules.dice import digits
from solver.rules.options import CHAINS, Rules
from solver.rules.position import State, positions
from solver.strategy.costs import KeepCosts
from solver.tables import envelope, places
from solver.tables.finder import Finder, Solving
from solver.turn.aim import Aim
from solver.win.table import check_size

SHIPPED_KEEPS = {
    f"keeps-d{rules.dice}-t{rules.throws}-{rules.chain}-net.json": rules
    for rules in (Rules(chain=chain) for chain in CHAINS)
}
"""The rules of each table that ships, by its file name."""
_BUILD = "--all"
"""The only option with which ``tables build`` writes them."""


class TurnExport:
    """The advised keep of every position before the last throw."""

    def __init__(self, turn: Valuation) -> None:
        self._turn, self._costs = turn, KeepCosts(turn)
        self.rules, self._about = turn.rules, TurnResult(**about_turn(turn))

    def to_dict(self) -> Json:
        """A key is the throw's number, the sum of the dice kept before it, and the dice thrown."""
        keeps = {
            f"{at.throw}/{sum(at.kept)}/{digits(at.dice)}": digits(self._costs.advised(at))
            for at in positions(self.rules, distinct=True)
        }
        return to_json(self.rules, self._about._turn_fields(), {"keeps": keeps})

    def rows(self) -> Iterator[Sequence[object]]:
        """A heading, then each position with its keep and the figures that follow from it."""
        yield ["throw", "kept", "dice", "keep", *self._cells(State.fresh(self.rules))]
        cells = cache(self._cells)
        for position in positions(self.rules):
            keep = self._costs.advised(position)
            dice = map(digits, (position.kept, position.dice, keep))
            yield position.throw, *dice, *cells(position.after(keep)).values()

    def _cells(self, state: State) -> dict[str, object]:
        """The figures of a state, by column. An aim or a score adds columns."""
        figures = self._costs.figures(self._turn.totals(state))
        net, about = figures["net"], self._about
        own = figures["value" if about.aim else about.objective]
        cells: dict[str, object] = {
            name: float(figures.pop(name)) for name in ("net", "loss", "damage", "safe")
        }
        cells["net_exact"] = _exact(net)
        cells |= {
            "rules": str(self.rules),
            "objective": about.objective,
            "weight": str(about.weight),
        }
        cells |= {"aim": about.aim} if about.aim else {}
        cells |= {"points": " ".join(map(str, about.points))} if about.points else {}
        cells |= {"method": about.method} if about.objective == "win" else {}
        cells |= {"model": about.model} if about.model else {}
        cells |= {name: float(figure) for name, figure in figures.items()}
        return cells | {"value_exact": _exact(own)}


def _exact(figure: Figure) -> str:
    """Playing to win has only floats, and so no fraction to write."""
    return str(figure) if isinstance(figure, Fraction) else ""


def game_rows(rules: Rules, players: int, progress: Progress) -> Iterator[Sequence[object]]:
    """A heading, then every score with its exact chances, solved first if need be."""
    check_size(rules, players)
    look_up = Finder(rules, progress, Solving.EXACT).source_for((rules.start,) * players).look_up
    yield [f"{name}_{seat + 1}" for name in ("points", "win") for seat in range(players)]
    scores = product(range(1, rules.start + 1), repeat=players)
    while batch := list(islice(scores, 10_000)):
        wins = look_up(np.array(batch)).tolist()
        yield from ((*points, *win) for points, win in zip(batch, wins, strict=True))


def keeps_text(table: Json) -> str:
    """Write one keep a line, with no padding, which is small to download and easy to search."""
    return json.dumps(table, indent=0, separators=(",", ":"))


def write_keeps(name: str, folder: Path) -> Path:
    envelope.store(folder / name, f"{keeps_text(_shipped_table(name))}\n".encode())
    return folder / name


def keeps_to_check(place: Path | None) -> list[Path]:
    """The tables of keeps in a file or a folder, or else those that ship, even if missing."""
    if place and place.name in SHIPPED_KEEPS:
        return [place]
    paths = (Path(place or places.SHIPPED, name) for name in SHIPPED_KEEPS)
    return sorted(path for path in paths if place is None or path.is_file())


def check_keeps(path: Path) -> None:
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
    return _unversioned(TurnExport(exact_turn(SHIPPED_KEEPS[name], Aim())).to_dict())


def _unversioned(table: Json) -> Json:
    """Drop the program's version, so that a file's bytes do not change with each release."""
    return {key: value for key, value in table.items() if key != "version"}
