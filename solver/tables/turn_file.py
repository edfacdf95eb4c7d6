"""Turn tables: the exact value of every state, as text."""

import os
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from solver.base.files import AnyPath
from solver.rules.options import CHAINS, Rules, for_one_turn
from solver.rules.position import State, states
from solver.rules.values import check as check_value
from solver.tables import envelope, places
from solver.turn.aim import TURN_OBJECTIVES, Aim, Value, read_weight
from solver.turn.plain_solver import solve_plainly
from solver.turn.solution import solve_turn

Values = Callable[[State], Value]

SHIPPED = [(Rules(chain=chain), Aim(each)) for chain in CHAINS for each in TURN_OBJECTIVES]
FIGURES = ("loss", "damage", "safe")


def state_values(rules: Rules, aim: Aim) -> Values:
    """The value of each state: from a table where one ships, and solved on the spot otherwise."""
    if ships(rules, aim):
        return _shipped(for_one_turn(rules), aim)
    return _solve_quickly(rules, aim)


def ships(rules: Rules, aim: Aim) -> bool:
    return (for_one_turn(rules), aim) in SHIPPED


def file_name(rules: Rules, aim: Aim) -> str:
    weight = "" if aim.weight == 1 else "-w{}_{}".format(*aim.weight.as_integer_ratio())
    game = f"d{rules.dice}-t{rules.throws}-{rules.chain}{places.additions(rules)}"
    return f"turn-{game}-{aim.objective}{weight}.txt"


def write(path: AnyPath, rules: Rules, aim: Aim) -> None:
    envelope.write(path, _fields(rules, aim), _body(rules, solve_plainly(rules, aim)))


def check(path: AnyPath) -> None:
    """Solve the table again with each solver, and raise unless the file holds exactly that."""
    *_, fields, body = envelope.read(path)
    try:
        rules = Rules.from_line(fields["rules"])
        # As a fraction, a weight can be longer than a player may type one.
        weight = read_weight(Fraction(*map(int, fields["weight"].split("/", 1))))
        aim = Aim(check_value("objective", fields["objective"], TURN_OBJECTIVES), weight)
    except (KeyError, ValueError, ZeroDivisionError) as error:
        raise places.fault("table_damaged", path) from error
    solved = (_body(rules, solve(rules, aim)) for solve in (_solve_quickly, solve_plainly))
    if os.path.basename(path) != file_name(rules, aim) or any(body != each for each in solved):
        raise places.fault("table_differs", path)


def _fields(rules: Rules, aim: Aim) -> dict[str, str]:
    return {
        "kind": "turn",
        "rules": str(for_one_turn(rules)),
        "objective": aim.objective,
        "weight": str(aim.weight),
        "columns": " ".join((*State._fields, *FIGURES)),
    }


def _solve_quickly(rules: Rules, aim: Aim) -> Values:
    return solve_turn(rules, aim).value


def _body(rules: Rules, value: Values) -> bytes:
    rows = ((*state, *value(state)[: len(FIGURES)]) for state in states(rules))
    return "".join(" ".join(map(str, row)) + "\n" for row in rows).encode()


@cache
def _shipped(rules: Rules, aim: Aim) -> Values:
    path = os.path.join(places.SHIPPED, file_name(rules, aim))
    *_, fields, body = envelope.read(path)
    if fields != _fields(rules, aim):
        raise places.fault("table_damaged", path)
    # Advice reads a few rows only, so the fractions are parsed on demand.
    lines = (line.rsplit(" ", len(FIGURES)) for line in str(body, "ascii").splitlines())
    rows = {state: figures for state, *figures in lines}

    def value(state: State) -> Value:
        loss, damage, safe = map(Fraction, rows[" ".join(map(str, state))])
        return Value(loss, damage, safe)

    return value
