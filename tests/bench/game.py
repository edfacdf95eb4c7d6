from statistics import median

from solver import Rules
from solver.win.sweep import solve
from solver.win.table import SETTLED, TOLERATED, size
from tests.accuracy import measure
from tests.bench.measure import SIXBYSIX, Row, against_imports, megabytes, seconds
from tests.helpers import solve_all
from tests.twins.scalar_game import Twin

RULES = Rules()


def rows(folder):
    yield against_imports("advise 625143 --points 20,14,9", "click, numpy", 1.5)

    tables, twin, results = solve_all(RULES, 3), Twin(RULES), []
    twin.solve(2)  # which compiles it

    def tuned():
        return [seconds(lambda: solve(RULES, tables[:1])) for _ in range(3)]

    before = tuned()
    plain = seconds(lambda: results.extend(twin.solve(3, tables[0].chances)))
    three = median(before + tuned())
    detail = f"{three:.2f} s against {plain:.0f} s, at {plain / results[1] * 1e6:.0f} µs a pass"
    yield Row("Three players", plain / three, "×", 60, False, detail)

    four = seconds(lambda: tables.append(solve(RULES, tables)))
    ratio = RULES.start * plain / four
    yield Row("Four players, positions a second", ratio, "×", 80, False, f"{four:.0f} s")
    memory = megabytes(SIXBYSIX, "tables", "build", "--players", "4", "--out", folder / "four")
    yield Row("Four players, memory", memory, "MB", 500, True)

    for table in tables:
        limit = TOLERATED if table.players > 2 else SETTLED
        detail = f"{table.unsettled:,} of {size(RULES, table.players):,} positions above 1e-9"
        yield Row(
            f"Worst residual, {table.players} players", table.residual, "", limit, True, detail
        )

    for name, solved, target in (
        ("four players", tables, 1),
        ("five players at `--start 14`", solve_all(Rules(start=14), 5), 1.5),
    ):
        error, worst, cost = measure(solved)
        yield Row(
            f"Approximation's mean error, {name}",
            100 * error,
            "%",
            target,
            True,
            f"worst {worst:.1%}",
        )
        yield Row(f"Its advice's cost over net's, {name}", 100 * cost, "%", 33, True)
