"""What a rule of thumb costs, and where it goes wrong.

A keep's cost is what it gives up if best play follows. Weighted by the chance of meeting each
position under the strategy itself, those costs add up exactly to its net above the best.
"""

from dataclasses import dataclass, field
from fractions import Fraction

from solver.advice import as_json
from solver.advice.exact_turn import exact_turn
from solver.advice.valuation import endings, mean_ending
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import State
from solver.strategy.strategies import Named, name_of, read_habit
from solver.turn.goal import Goal, Value


@dataclass(frozen=True)
class Flaw:
    """A position where a strategy's keep is not a best one, and the chance to meet it in a turn."""

    throw: int
    kept: Dice
    dice: Dice
    played: Dice
    advised: Dice
    cost: Fraction
    chance: Fraction

    def to_dict(self) -> as_json.Json:
        exact = as_json.with_exact({"cost": self.cost, "chance": self.chance})
        return dict(as_json.plain(vars(self) | exact))


@dataclass(frozen=True)
class Evaluation:
    """``cost`` is the net above best play. ``mistakes`` has the largest chance × cost first."""

    rules: Rules
    strategy: str
    weight: Fraction
    net: Fraction
    loss: Fraction
    damage: Fraction
    safe: Fraction
    cost: Fraction
    totals: dict[int, Fraction] = field(repr=False, hash=False)
    mistakes: tuple[Flaw, ...] = field(repr=False)

    def to_dict(self) -> as_json.Json:
        figures = as_json.members(self, ("net", "loss", "damage", "safe", "cost", "totals"))
        return as_json.result(
            self.rules,
            as_json.goal_fields("net", self.weight),
            {"strategy": self.strategy},
            as_json.with_exact(figures),
            {"mistakes": [mistake.to_dict() for mistake in self.mistakes]},
        )


def evaluate_strategy(given: Named, rules: Rules, weight: Fraction) -> Evaluation:
    habit, best = read_habit(given, rules, weight), exact_turn(rules, Goal("net", weight))
    mistakes = []
    for position, keep, ways in habit.moves:
        if position.forced or keep == (advised := best.best_keep(position)):
            continue
        if cost := best.cost(position, keep):
            where = position.throw, position.kept, position.dice
            mistakes.append(Flaw(*where, keep, advised, cost, Fraction(ways, habit.one)))
    # A float settles nearly every comparison, and far sooner.
    mistakes.sort(key=lambda each: (float(share := each.chance * each.cost), share), reverse=True)

    value = Value(**mean_ending(habit.totals, endings(best)))
    net = best.goal.net(value)
    cost = net - best.goal.net(best.figures(State.fresh(rules)))
    figures = net, *value[:3], cost
    return Evaluation(rules, name_of(given), weight, *figures, habit.totals, tuple(mistakes))
