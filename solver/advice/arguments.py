"""Reading the arguments that several public functions share: the rules, a position and an aim."""

from typing import Any, NamedTuple

from solver.advice.coach import Coach
from solver.advice.valuation import Points, Valuation
from solver.base.progress import SILENT, Progress
from solver.errors import InputError
from solver.rules.notation import read_position
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.rules.values import check, scalar, wrong_type
from solver.turn.aim import OBJECTIVES, Aim, Objective, read_weight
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


class GivenAim(NamedTuple):
    """The arguments that say what a turn is played for, as the caller gave them."""

    objective: Any = None
    weight: Any = 1
    points: Any = None
    goal: Any = None
    payoff: Any = None

    def read(self, rules: Rules) -> tuple[Aim, Points | None]:
        """The aim and the score. By default it is to win if the score is known, or else net."""
        points = None if self.points is None else rules.read_points(self.points)
        objective = read_objective(self.objective)
        choices = {"--objective": objective, "--goal": self.goal, "--payoff": self.payoff}
        given = [name for name, value in choices.items() if value is not None]
        if len(given) > 1:
            raise InputError("conflict", one=given[0], other=given[1])
        weight = read_weight(self.weight)
        if self.goal is not None:
            return read_goal(self.goal, rules, weight, points), points
        if self.payoff is not None:
            return read_payoff(self.payoff, rules, weight), points
        return Aim(objective or ("win" if points else "net"), weight), points

    def turn(self, rules: Rules, progress: Progress = SILENT) -> Valuation:
        """The turn that is asked about. Every function that takes an aim comes here."""
        aim, points = self.read(rules)
        return Coach(rules, aim, progress).valuation(points)
