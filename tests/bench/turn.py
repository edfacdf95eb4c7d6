from fractions import Fraction
from functools import partial
from statistics import median

from solver import Rules, card, evaluate
from solver.advice import valuation
from solver.advice.exact_turn import exact_turn
from solver.rules import dice, totals
from solver.rules.position import State
from solver.strategy import card as cards
from solver.strategy import search
from solver.turn import chain, solution, thresholds
from solver.turn.aim import Aim
from solver.turn.typed_goals import read_payoff
from tests.bench.measure import SIXBYSIX, Row, against_imports, in_turn, megabytes, seconds
from tests.twins import brute_force

RULES = Rules(throws=6)
DANISH = "6-10=30,11-16=-14,30=6,31=4,32=8,33=12,34=16,35=20,36=24"
AIMS = {"goal": 36, "payoff": DANISH, "points": (1, 20)}
BARE = "click, json, fractions"


def forget():
    exact_turn.cache_clear()
    for module in (cards, search, chain, dice, solution, thresholds, totals, valuation):
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def cold_solve(aim):
    forget()
    return aim.penalty(solution.Solution(RULES, aim).value(State.fresh(RULES)))[0]


def cold_plain_solve(aim):
    brute_force.throws.cache_clear()
    return brute_force.plain_net(
        RULES.dice, RULES.throws, dict(zip(RULES.totals, aim.worths, strict=False))
    )


def wanderer(position):
    """It keeps almost at random, and so meets nearly every position."""
    keeps = sorted(position.keeps())
    return keeps[hash((position.kept, position.dice)) % len(keeps)]


def afresh(work, **aim):
    forget()
    work(**aim)


def aim_rows():
    """Within one process, so that a score's table is loaded; all that was worked out is dropped."""
    for name, work in (("card", card), ("evaluate keep:5,5,4", partial(evaluate, "keep:5,5,4"))):
        for option, aim in AIMS.items():
            aimed, usual = in_turn(partial(afresh, work, **{option: aim}), partial(afresh, work), 7)
            detail = f"{aimed * 1e3:.0f} ms against {usual * 1e3:.0f} ms with no aim"
            yield Row(f"`{name} --{option} …`", aimed / usual, "×", 2, True, detail)


def rows(_folder):
    for line, ratio, memory in (("advise 625143", 1.5, 40), ("odds --dice 8 --throws 8", 3, 60)):
        yield against_imports(line, BARE, ratio)
        yield Row(f"`{line}`, memory", megabytes(SIXBYSIX, *line.split()), "MB", memory, True)
    for command in ("advise 625143", "odds"):
        yield against_imports(f"{command} --goal 20-22", BARE, 2.5)
        yield against_imports(
            f"{command} --payoff {DANISH}", BARE, 2.5, what=f"`{command} --payoff …`"
        )

    for what, aim, target in (
        ("", Aim(), 80),
        (" with a payoff", read_payoff(DANISH, RULES, Fraction(1)), 40),
    ):
        assert cold_solve(aim) == cold_plain_solve(aim)
        fast, plain = in_turn(partial(cold_solve, aim), partial(cold_plain_solve, aim), 9)
        detail = f"{fast * 1e3:.1f} ms against {plain * 1e3:.0f} ms for the plain recursion"
        yield Row(f"One cold solve at `--throws 6`{what}", plain / fast, "×", target, False, detail)

    asked = set()
    taken = median(
        seconds(lambda: (forget(), evaluate(lambda p: asked.add(p) or wanderer(p))))
        for _ in range(3)
    )
    yield Row(
        "`evaluate` of a Python function",
        taken,
        "s",
        1,
        True,
        f"asked about {len(asked):,} positions",
    )
    yield from aim_rows()
