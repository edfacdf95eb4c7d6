"""The search for a card: the best thresholds, and one rule that stops the turn, in a few lines."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

from solver.advice.valuation import ending
from solver.rules.dice import FACES, SIDES
from solver.rules.options import Rules
from solver.turn.chain import ChainState
from solver.turn.goal import Goal, Value
from solver.turn.thresholds import Step, Thresholds, choosing_throws, widened

MOST_ROWS = 4

Plan = tuple[Step, ...]
"""The step that each of the ``runs`` of throws shares."""


def runs(rules: Rules) -> list[range]:
    """Early throws differ least, so they share a row; with no cap on throws, all do."""
    last = choosing_throws(rules)
    shared = last if rules.throws >= rules.dice else max(last - MOST_ROWS + 1, 1)
    found = [range(1, shared + 1), *(range(n, n + 1) for n in range(shared + 1, last + 1))]
    return found if last else []


def thresholds(rules: Rules, plan: Plan) -> Thresholds:
    steps = [
        step._replace(keep=widened(step.keep, rules.dice))
        for throws, step in zip(runs(rules), plan, strict=True)
        for _ in throws
    ]
    return Thresholds(rules, (*steps, *steps[-1:] * (rules.throws - 1 - len(steps))))


def search(rules: Rules, goal: Goal) -> tuple[Plan, Fraction]:
    """Make one change at a time for as long as the net improves, from two natural starts."""
    fresh = ChainState(0, rules.dice)
    nets = {total: goal.net(Value(**ending(rules, total, fresh))) for total in rules.totals}

    @cache
    def net(plan: Plan) -> Fraction:
        totals = thresholds(rules, plan).totals()
        return sum((chance * nets[total] for total, chance in totals.items()), Fraction(0))

    def descend(plan: Plan) -> Plan:
        before = None
        while plan != before:
            before = plan
            for row, step in enumerate(before):
                for die in range(len(step.keep)):
                    plan = min(plan, *_other_faces(plan, row, die), key=net)
            if plan == before:  # the stop rule comes last, so that it only mends what is left
                plan = min(plan, *_other_stops(rules, plan), key=net)
        return plan

    starts = (
        tuple(Step((face,) * (rules.dice - throws[0])) for throws in runs(rules))
        for face in (SIDES - 1, SIDES)
    )
    best = min(map(descend, starts), key=net)
    return best, net(best)


def _other_faces(plan: Plan, row: int, die: int) -> Iterator[Plan]:
    step = plan[row]
    for face in FACES:
        changed = step._replace(keep=(*step.keep[:die], face, *step.keep[die + 1 :]))
        yield (*plan[:row], changed, *plan[row + 1 :])


def _other_stops(rules: Rules, plan: Plan) -> Iterator[Plan]:
    """One rule for the first few rows: a total, or a face for the lowest die and for the others."""
    plain = tuple(Step(step.keep) for step in plan)
    yield plain
    by_total = (Step((), stop=total) for total in rules.totals[-SIDES - 2 :])
    pairs = combinations_with_replacement(FACES[2:], 2)
    by_faces = (Step((), all=widened(pair, rules.dice)) for pair in pairs)
    for rule, rows in product((*by_total, *by_faces), range(1, len(plan) + 1)):
        yield (*(rule._replace(keep=step.keep) for step in plain[:rows]), *plain[rows:])
