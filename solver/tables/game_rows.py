"""The whole game as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

import numpy as np

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.tables.finder import Finder, Solving
from solver.win.table import check_size


def game_rows(rules: Rules, players: int, progress: Progress) -> Iterator[Sequence[object]]:
    """A heading, then every score with its exact chances, solved first if need be."""
    check_size(rules, players)
    look_up = Finder(rules, progress, Solving.EXACT).forecast((rules.start,) * players).look_up
    yield [f"{name}_{seat + 1}" for name in ("points", "win") for seat in range(players)]
    scores = product(range(1, rules.start + 1), repeat=players)
    while batch := list(islice(scores, 10_000)):
        wins = look_up(np.array(batch)).tolist()
        yield from ((*points, *win) for points, win in zip(batch, wins, strict=True))
