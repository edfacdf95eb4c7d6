"""The arguments that several public functions share, made plain."""

from typing import Any

from solver.advice.coach import Coach
from solver.advice.valuation import Points, Valuation
from solver.base.progress import Progress
from solver.errors import InputError
from solver.rules.notation import read_position
from solver.rules.options import Rules
from solver.rules.plain import check, scalar, wrong_type
from solver.rules.position import Position
from solver.turn.goal import OBJECTIVES, Goal, Objective, read_weight
from solver.turn.typed_goals import read_goal, read_payoff


def read_rules(given: object, usual: Rules | None = None) -> Rules:
    if given is None:
        return usual or Rules()
    if not isinstance(given, Rules):
        raise wrong_type("rules", given, "rules")
    return given


def read_objective(given: object) -> Objective | None:
    word = scalar(given)
    absent = word is None or (isinstance(word, str) and not word)
    return None if absent else check("objective", word, OBJECTIVES)


def read_where(given: Any, rules: object, kept: Any, throw: Any) -> Position:
    """A position from an earlier result brings its rules along, unless others are given."""
    if not isinstance(given, Position):
        return read_position(given, read_rules(rules), kept=kept, throw=throw)
    kept, throw = given.kept if kept is None else kept, given.throw if throw is None else throw
    return read_position(given.dice, read_rules(rules, given.rules), kept=kept, throw=throw)


def read_aim(
    rules: Rules, points: Points | None, objective: object, weight: Any, goal: Any, payoff: Any
) -> Goal:
    """What a turn is played for: to win if the score is known, and otherwise for net."""
    choices = {"--objective": read_objective(objective), "--goal": goal, "--payoff": payoff}
    given = [name for name, value in choices.items() if value is not None]
    if len(given) > 1:
        raise InputError("conflict", one=given[0], other=given[1])
    if goal is None and payoff is None:
        return Goal(choices["--objective"] or ("win" if points else "net"), read_weight(weight))
    if payoff is None:
        return read_goal(goal, rules, read_weight(weight), points)
    return read_payoff(payoff, rules, read_weight(weight))


def read_turn(
    rules: Rules,
    points: object,
    objective: object,
    weight: Any,
    goal: Any,
    payoff: Any,
    progress: Progress,
) -> Valuation:
    """The turn that these arguments ask about. Every function that takes an aim comes here."""
    score = None if points is None else rules.read_points(points)
    aim = read_aim(rules, score, objective, weight, goal, payoff)
    return Coach(rules, aim, progress).valuation(score)
