from solver import Rules
from solver.rules import dice
from solver.rules.position import State
from solver.turn import chain, solution
from solver.turn.goal import Goal
from tests.bench.measure import SIXBYSIX, Row, against_imports, in_turn, megabytes
from tests.twins import brute_force

RULES = Rules(throws=6)


def cold_solve():
    for module in (chain, dice, solution):
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
    return Goal().net(solution.Solution(RULES, Goal()).value(State.fresh(RULES)))


def cold_plain_solve():
    brute_force.throws.cache_clear()
    return brute_force.plain_net(RULES.dice, RULES.throws)


def rows(_folder):
    for line, ratio, memory in (("advise 625143", 1.5, 40), ("odds --dice 8 --throws 8", 3, 60)):
        yield against_imports(line, "click, json, fractions", ratio)
        yield Row(f"`{line}`, memory", megabytes(SIXBYSIX, *line.split()), "MB", memory, True)

    assert cold_solve() == cold_plain_solve()
    fast, plain = in_turn(cold_solve, cold_plain_solve, 9)
    detail = f"{fast * 1e3:.1f} ms against {plain * 1e3:.0f} ms for the plain recursion"
    yield Row("One cold solve at `--throws 6`", plain / fast, "×", 80, False, detail)
