"""Turn tables: the exact value of every state, as text."""

import os
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache

from solver.base.files import AnyPath
from solver.errors import TableError
from solver.rules.options import CHAINS, Rules
from solver.rules.plain import check as check_value
from solver.rules.position import State, states
from solver.tables import envelope, places
from solver.turn.goal import TURN_OBJECTIVES, Goal, Value, read_weight
from solver.turn.plain_solver import solve_plainly
from solver.turn.solution import solve_turn

Values = Callable[[State], Value]

SHIPPED = [(Rules(chain=chain), Goal(each)) for chain in CHAINS for each in TURN_OBJECTIVES]
FIGURES = ("loss", "damage", "safe")


def state_values(rules: Rules, goal: Goal) -> Values:
    """The value of each state: from a table where one ships, and solved on the spot otherwise."""
    if ships(rules, goal):
        return _shipped(_essential(rules), goal)
    return _solve_quickly(rules, goal)


def ships(rules: Rules, goal: Goal) -> bool:
    return (_essential(rules), goal) in SHIPPED


def file_name(rules: Rules, goal: Goal) -> str:
    weight = "" if goal.weight == 1 else "-w{}_{}".format(*goal.weight.as_integer_ratio())
    game = f"d{rules.dice}-t{rules.throws}-{rules.chain}{places.additions(rules)}"
    return f"turn-{game}-{goal.objective}{weight}.txt"


def write(path: AnyPath, rules: Rules, goal: Goal) -> None:
    envelope.write(path, _fields(rules, goal), _body(rules, solve_plainly(rules, goal)))


def check(path: AnyPath) -> None:
    """Solve the table again with each solver, and raise unless the file holds exactly that."""
    *_, fields, body = envelope.read(path)
    try:
        rules = Rules.from_line(fields["rules"])
        # As a fraction, a weight can be longer than a player may type one.
        weight = read_weight(Fraction(*map(int, fields["weight"].split("/", 1))))
        goal = Goal(check_value("objective", fields["objective"], TURN_OBJECTIVES), weight)
    except (KeyError, ValueError, ZeroDivisionError) as error:
        raise TableError("table_damaged", path=path) from error
    solved = (_body(rules, solve(rules, goal)) for solve in (_solve_quickly, solve_plainly))
    if os.path.basename(path) != file_name(rules, goal) or any(body != each for each in solved):
        raise TableError("table_differs", path=path)


@cache
def _essential(rules: Rules) -> Rules:
    """These rules with defaults for the options that play no part in one turn."""
    usual = Rules(dice=rules.dice)
    return replace(rules, start=usual.start, bonus=usual.bonus)


def _fields(rules: Rules, goal: Goal) -> dict[str, str]:
    return {
        "kind": "turn",
        "rules": str(_essential(rules)),
        "objective": goal.objective,
        "weight": str(goal.weight),
        "columns": " ".join((*State._fields, *FIGURES)),
    }


def _solve_quickly(rules: Rules, goal: Goal) -> Values:
    return solve_turn(rules, goal).value


def _body(rules: Rules, value: Values) -> bytes:
    rows = ((*state, *value(state)[: len(FIGURES)]) for state in states(rules))
    return "".join(" ".join(map(str, row)) + "\n" for row in rows).encode()


@cache
def _shipped(rules: Rules, goal: Goal) -> Values:
    path = os.path.join(places.SHIPPED, file_name(rules, goal))
    *_, fields, body = envelope.read(path)
    if fields != _fields(rules, goal):
        raise TableError("table_damaged", path=path)
    # Advice reads a few rows only, so the fractions are parsed on demand.
    lines = (line.rsplit(" ", len(FIGURES)) for line in str(body, "ascii").splitlines())
    rows = {state: figures for state, *figures in lines}

    def value(state: State) -> Value:
        return Value(*map(Fraction, rows[" ".join(map(str, state))]))

    return value
