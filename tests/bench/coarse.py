"""How accurate the coarse tables are, and how quick to solve and to read."""

from solver import Rules
from solver.tables.finder import Finder
from solver.win.coarse import usual_grid
from solver.win.grid import spread
from solver.win.race import race
from solver.win.sweep import solve_coarse, solve_game
from solver.win.table import Table, reader
from tests.accuracy import measure, worst_error
from tests.bench.measure import Row, in_turn, query
from tests.helpers import solve_all

RULES = Rules()
OTHER_RULES = {
    "`--chain restart`": (Rules(chain="restart"), 0.04),
    "`--chain reroll-all`": (Rules(chain="reroll-all"), 0.04),
    "`--low attack`": (Rules(low="attack"), 0.1),
    "`--throws 6`": (Rules(throws=6), 0.1),
}
FINER_GRIDS = {5: 18, 6: 12, 7: 8}


def accuracy(what, better, target, calls=False):
    """Against better tables, for two players and up."""
    rules, players, true = better[0].rules, len(better) + 1, reader(better)
    model = reader(Finder(rules).coarse_tables(players, rules.start))
    coarse, rough = (measure(rules, players, each, true) for each in (model, race(rules)))
    worst = f"{coarse.worst:.2f} in the sample"
    if isinstance(better[-1], Table):
        worst = f"{worst_error(model, better[-1]):.2f} of all scores"
    detail = (
        f"worst {worst}; the race: mean {rough.mean:.2f}, worst {rough.worst:.1f} in the sample"
    )
    if not calls:
        detail += f"; wrong bonus calls in 1,000: {coarse.wrong_calls:.1f}"
    yield Row(f"Coarse table's mean error, {what}", coarse.mean, "%", target, True, detail)
    if calls:
        detail = f"the race: {rough.wrong_calls:.0f}"
        yield Row(f"Wrong bonus calls in 1,000, {what}", coarse.wrong_calls, "", 1, True, detail)
        yield Row(f"The race's cost over net's, {what}", 100 * rough.cost, "%", 33, True)


def rows(_folder):
    for points in ("36 30 20 10", "36 30 20 10 25", "36 30 20 10 25 14"):
        yield from query(f"coarse, {len(points.split())} players", points)

    tables = Finder(RULES).coarse_tables(4, RULES.start)
    coarse, exact = in_turn(
        lambda: solve_coarse(RULES, 5, usual_grid(RULES, 5), reader(tables)),
        lambda: solve_game(RULES, tables[1]),
        3,
    )
    detail = f"{coarse:.1f} s against {exact:.1f} s"
    yield Row(
        "Solving five players coarsely, over four exactly", coarse / exact, "×", 0.5, True, detail
    )
    for option, (rules, target) in OTHER_RULES.items():
        yield from accuracy(f"four players, {option}", solve_all(rules, 4), target)


def crowds(_folder):
    """No exact table exists for six or seven players, so finer grids stand in."""
    finer = solve_all(RULES, 4)
    for players, size in FINER_GRIDS.items():
        finer.append(solve_coarse(RULES, players, spread(size, RULES.start), reader(finer)))
    yield from accuracy("six players, against a finer grid", finer[:-1], 0.1)
    yield from accuracy("seven players, against a finer grid", finer, 0.25)
