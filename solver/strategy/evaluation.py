"""What a rule of thumb costs, and where it goes wrong.

A keep's cost is what it gives up if best play follows. Weighted by the chance of meeting each
position under the strategy itself, those costs add up exactly to the strategy's own.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from solver.advice.advice import FIGURES, Figure
from solver.advice.habits import Habit, HabitKey, habit_of, habits_of
from solver.advice.results import Json, brief, plain, with_exact
from solver.advice.valuation import Valuation
from solver.rules.dice import Dice
from solver.strategy.costs import KeepCosts, StrategyResult
from solver.strategy.strategies import Named, name_of, read_strategy


@dataclass(frozen=True)
class Flaw:
    """A position where a strategy's keep is not a best one, and the chance to meet it in a turn."""

    throw: int
    kept: Dice
    dice: Dice
    played: Dice
    advised: Dice
    cost: Figure
    chance: Figure
    habit: HabitKey

    __repr__ = brief

    def to_dict(self) -> Json:
        figures = {"cost": self.cost, "chance": self.chance}
        exact = with_exact(figures) if isinstance(self.cost, Fraction) else {}
        return dict(plain(vars(self) | exact))


@dataclass(frozen=True, kw_only=True)
class Evaluation(StrategyResult):
    """What a strategy costs, and its ``mistakes``. The largest chance × cost comes first."""

    strategy: str
    totals: dict[int, Figure] = field(repr=False, hash=False)
    mistakes: tuple[Flaw, ...] = field(repr=False)

    __repr__ = brief

    @cached_property
    def habits(self) -> tuple[Habit, ...]:
        """The mistakes that are alike, the costliest first. Their costs add up to ``cost``."""
        return habits_of((each, each.chance * each.cost) for each in self.mistakes)

    def to_dict(self) -> Json:
        fields = self._as_json({"strategy": self.strategy}, (*FIGURES, "win", "cost", "totals"))
        fields["habits"] = [habit.to_dict() for habit in self.habits]
        return fields | {"mistakes": [mistake.to_dict() for mistake in self.mistakes]}


def evaluate_strategy(given: Named, turn: Valuation) -> Evaluation:
    strategy = read_strategy(given, turn.rules, turn.aim.weight, turn.points)
    costs = KeepCosts(turn)
    exact, mistakes = turn.method == "exact", []
    for position, keep, ways in strategy.moves:
        if not position.forced and (cost := costs.of(position, keep)):
            where = position.throw, position.kept, position.dice
            chance = Fraction(ways, strategy.one) if exact else ways / strategy.one
            keeps = keep, costs.advised(position)
            mistakes.append(Flaw(*where, *keeps, cost, chance, habit_of(turn, position, *keeps)))
    # A float settles nearly every comparison, and far sooner.
    mistakes.sort(key=lambda each: (float(share := each.chance * each.cost), share), reverse=True)
    return Evaluation(
        strategy=name_of(given),
        totals={total: p if exact else float(p) for total, p in strategy.totals.items()},
        mistakes=tuple(mistakes),
        **costs.measure(strategy.totals),
    )
