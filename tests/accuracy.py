"""How near approximate chances come to better ones, for the tests and the benchmark."""

from typing import NamedTuple

import numpy as np

from solver import odds
from solver.base.progress import SILENT
from solver.win.fast.kernel import Kernel
from solver.win.outcomes import chances_after_totals, passed_on, worth_of_totals

COSTLY = 0.001
"""A bonus call is wrong if it gives up more than this chance to win."""


class Errors(NamedTuple):
    mean: float
    """In percentage points, over every seat, as is ``worst``."""
    worst: float
    wrong_calls: float
    """Scores in 1,000 at which some bonus is wrongly taken or declined."""
    cost: float
    """What its advice gives up, over what playing for points gives up."""


def measure(rules, players, model, true, samples=3000):
    """Hold one look-up to another, on seeded random scores."""
    points = np.random.default_rng(0).integers(1, rules.start + 1, (samples, players))
    errors = 100 * np.abs(one_by_one(model, points) - one_by_one(true, points))

    stay = one_by_one(lambda score: passed_on(true, score), points)[:, :1]
    taking = one_by_one(lambda score: chances_after_totals(rules, true, score), points)[..., 0]
    worth, _ = worths(rules, true, points)
    believed, declined = worths(rules, model, points)
    got = np.where(declined, stay, taking)
    wrong_calls = 1000 * (worth - got > COSTLY).any(axis=1).mean()

    best, totals = Kernel(rules, SILENT).totals, odds(rules=rules).totals
    optimal, advised = (best(worth) * worth).sum(axis=1), (best(believed) * got).sum(axis=1)
    for_net = taking @ [float(totals.get(total, 0)) for total in rules.totals]
    cost = (optimal - advised).mean() / (optimal - for_net).mean()
    return Errors(errors.mean(), errors.max(), wrong_calls, cost)


def one_by_one(work, points):
    """As advice asks, which is also the quick way for a coarse table."""
    return np.concatenate([work(score[None]) for score in points])


def worths(rules, look_up, points):
    each = [worth_of_totals(rules, look_up, score[None]) for score in points]
    return map(np.concatenate, zip(*each, strict=True))


def worst_error(model, table):
    """Find the worst error over every score of an exact table, in percentage points."""
    others = np.moveaxis(np.indices(table.chances.shape[1:-1]), 0, -1) + 1
    return 100 * max(
        np.abs(model(np.insert(some, 0, mover, axis=-1)) - true).max()
        for mover, chances in enumerate(table.chances, 1)
        for some, true in zip(others, chances, strict=True)
    )
