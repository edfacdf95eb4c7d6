"""Comparing strategies, and solving on demand, against the time of the exact table for four."""

import os
import shutil
from fractions import Fraction
from functools import partial
from statistics import median

from solver import Rules, compare
from solver.base.progress import SILENT
from solver.strategy.comparison import read_strategies
from solver.strategy.flow import follow_games
from solver.win.grid import spread
from tests.bench.measure import SIXBYSIX, Row, command, megabytes, seconds
from tests.helpers import solve_all

RULES = Rules()
LINE_UPS = {"keep:4,4,4 net net net": (22, 0.05), "keep:4,4,4 net safe net net": (16, 0.1)}
"""Each has the size of a finer grid, and the error allowed against it."""
WIN = "compare win net net net net"
ENDGAME = "compare endgame win"
SEVEN = "chances 30 30 30 30 30 30 30"
NO_CAP = f"{SEVEN} --throws 6 --start 30 --chain restart"
FOUR = "tables build --players 4"
ROUNDS = 3


def rows(_folder):
    solve_all(Rules(start=2), 2)  # which compiles the solver
    computed = [f"compare {names}" for names in LINE_UPS]
    lines = [FOUR, *computed, WIN, ENDGAME, SEVEN, NO_CAP]
    rounds = [list(map(from_an_empty_cache, lines)) for _ in range(ROUNDS)]
    taken = dict(zip(lines, map(median, zip(*rounds, strict=True)), strict=True))

    def ratio(line, baseline, target):
        detail = f"{taken[line]:.1f} s against {taken[baseline]:.1f} s for `{baseline}`"
        return Row(f"`{line}`", taken[line] / taken[baseline], "×", target, True, detail)

    yield from (ratio(line, FOUR, 0.35) for line in computed)
    yield ratio(WIN, FOUR, 2)
    yield ratio(ENDGAME, FOUR, 1)
    yield ratio(SEVEN, FOUR, 0.5)
    yield ratio(NO_CAP, SEVEN, 2)
    empty_the_cache()
    yield Row(f"`{WIN}`, memory", megabytes(SIXBYSIX, *WIN.split()), "MB", 500, True)
    yield from (error(names, *finer) for names, finer in LINE_UPS.items())
    yield duel_of_a_function()


def empty_the_cache():
    shutil.rmtree(os.environ["SIXBYSIX_CACHE"], ignore_errors=True)


def from_an_empty_cache(line):
    empty_the_cache()
    out = ["--out", os.environ["SIXBYSIX_CACHE"]] if line == FOUR else []
    return seconds(command(SIXBYSIX, *line.split(), *out))


def error(names, size, target):
    result = compare(names)
    seated = read_strategies(names.split(), RULES, Fraction(1), SILENT)
    finer = follow_games(RULES, seated, spread(size, RULES.start), SILENT)
    worst = max(abs(win - places[0]) for win, places in zip(result, finer.places, strict=True))
    bonus = abs(result.ended_by_bonus - finer.ended_by_bonus)
    detail = f"against a grid of {size}; `ended_by_bonus` is off by {100 * bonus:.2f}"
    return Row(f"Error of `compare {names}`", 100 * worst, "%", target, True, detail)


def simple(position, points):
    least = 6 if points[0] < points[1] - 10 else 5
    return [die for die in position.dice if die >= least] or position.dice[:1]


def duel_of_a_function():
    asked = {}

    def noting(position, points):
        asked.setdefault(points, []).append(position)
        return simple(position, points)

    def calls():
        for points, positions in asked.items():
            for position in positions:
                simple(position, points)

    compare([noting, "net"])
    duel, own = seconds(partial(compare, [simple, "net"])), seconds(calls)
    detail = f"{duel:.1f} s against {own:.1f} s for {sum(map(len, asked.values())):,} calls"
    return Row("A duel of a function that sees the score", duel / own, "×", 5, True, detail)
