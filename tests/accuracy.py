"""How near the approximation comes to a solved game, for the tests and for the docs."""

import numpy as np

from solver import odds
from solver.base.progress import SILENT
from solver.win.fast.kernel import Kernel
from solver.win.outcomes import chances_after_totals, passed_on, worth_of_totals
from solver.win.race import race
from solver.win.table import reader


def measure(tables, samples=4000):
    """Over random positions: its mean and worst error, and its advice's cost over that of net."""
    rules, true = tables[-1].rules, reader(tables)
    rough, best = race(rules), Kernel(rules, SILENT).totals
    points = np.random.default_rng(0).integers(1, rules.start + 1, (samples, tables[-1].players))
    errors = np.abs(rough(points) - true(points))

    stay, (worth, _) = passed_on(true, points), worth_of_totals(rules, true, points)
    optimal = (best(worth) * worth).sum(axis=1)
    taking = chances_after_totals(rules, true, points)[..., 0]
    rough_worth, declined = worth_of_totals(rules, rough, points)
    advised = (best(rough_worth) * np.where(declined, stay[:, :1], taking)).sum(axis=1)
    totals = odds(rules=rules).totals
    for_net = taking @ [float(totals.get(total, 0)) for total in rules.totals]
    return errors.mean(), errors.max(), (optimal - advised).mean() / (optimal - for_net).mean()
