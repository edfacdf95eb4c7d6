import os
from functools import cache
from pathlib import Path
from statistics import median

from solver import Rules
from solver.tables import game_file
from solver.win.sweep import solve_game
from solver.win.table import SETTLED, size
from tests.bench import coarse
from tests.bench.measure import SIXBYSIX, Row, against_imports, megabytes, query, seconds
from tests.helpers import solve_all
from tests.twins.scalar_game import Twin

RULES = Rules()


@cache
def plain_rate():
    """The positions that the scalar twin solves in a second, with three players."""
    twin = Twin(RULES)
    duel, *_ = twin.solve(2)  # which compiles it
    return size(RULES, 3) / seconds(lambda: twin.solve(3, duel))


def speed(what, players, taken, target):
    detail = f"{taken:.3g} s; the baseline solves {plain_rate():.0f} a second"
    return Row(
        f"{what}, positions a second",
        size(RULES, players) / taken / plain_rate(),
        "×",
        target,
        False,
        detail,
    )


def accuracy(table):
    detail = f"worst residual {table.residual:.1e}"
    allowed = {2: 0, 3: 0, 4: 12}[table.players]
    return Row(
        f"Residuals above {SETTLED:g}, {table.players} players",
        table.unsettled,
        "",
        allowed,
        True,
        detail,
    )


def rows(_folder):
    yield against_imports("advise 625143 --points 20,14,9", "click, numpy", 1.5)
    tables = solve_all(RULES, 3)

    def tuned():
        return [
            [seconds(lambda table=table: solve_game(RULES, table)) for table in tables]
            for _ in range(3)
        ]

    before, _, after = tuned(), plain_rate(), tuned()
    three, four = map(median, zip(*before, *after, strict=True))
    yield speed("Three players", 3, three, 60)
    yield speed("Four players", 4, four, 300)
    memory = megabytes(
        SIXBYSIX, "tables", "build", "--players", "4", "--out", os.environ["SIXBYSIX_CACHE"]
    )
    yield Row("Four players, memory", memory, "MB", 300, True)
    tables = built(4)
    yield from map(accuracy, tables)
    yield from query("four players", "36 30 20 10")
    yield from coarse.accuracy("four players", tables, 0.03, calls=True)


def five(_folder):
    solve_all(Rules(start=2), 2)  # which compiles the solver
    memory, build = (
        [],
        [SIXBYSIX, "tables", "build", "--players", "5", "--out", os.environ["SIXBYSIX_CACHE"]],
    )
    yield speed("Five players", 5, seconds(lambda: memory.append(megabytes(*build))), 200)
    yield Row("Five players, memory", memory[0] / 1000, "GB", 3.5, True)
    *_, table = tables = built(5)
    seats = ", ".join(f"{chance:.2%}" for chance in table.chances[(-1,) * 5])
    detail = f"{table.unsettled} positions above {SETTLED:g}; the seats start on {seats}"
    yield Row("Worst residual, 5 players", table.residual, "", 1e-4, True, detail)
    yield from query("five players", "36 30 20 10 25")
    yield from coarse.accuracy("five players", tables, 0.04, calls=True)


def built(players):
    names = (game_file.file_name(RULES, count) for count in range(2, players + 1))
    return [game_file.read(Path(os.environ["SIXBYSIX_CACHE"], name)) for name in names]
