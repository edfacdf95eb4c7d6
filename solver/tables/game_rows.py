"""The whole game as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product

import numpy as np

from solver.base.progress import Progress
from solver.rules.options import Rules
from solver.tables.finder import Finder
from solver.win.table import MOST_SCORES, check_size


def game_rows(rules: Rules, players: int, progress: Progress) -> Iterator[Sequence[object]]:
    """A heading, then every score with its exact chances, solved first if need be."""
    check_size(rules, players)
    ask = partial(Finder(rules, progress, MOST_SCORES).ask, (rules.start,) * players)
    ask(lambda _: None)  # a solve that is refused must leave no heading behind
    yield [f"{name}_{seat + 1}" for name in ("points", "win") for seat in range(players)]
    scores = product(range(1, rules.start + 1), repeat=players)
    while batch := list(islice(scores, 10_000)):
        wins = ask(lambda known: known.look_up(np.array(batch))).tolist()
        yield from ((*points, *win) for points, win in zip(batch, wins, strict=True))
