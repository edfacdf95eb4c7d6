"""The exact odds of a turn under best play, as plain data."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import sqrt

from solver.answers.advice import advise_turn
from solver.rules.dice import Dice
from solver.rules.position import Position
from solver.turn import chain
from solver.turn.goal import Goal, Objective
from solver.turn.solution import solve

MOST_HITS = 20
MOST_DAMAGE = 36


@dataclass(frozen=True)
class Odds:
    """The odds of the rest of a turn. ``keep`` is the advised keep, if dice were thrown."""

    position: Position
    objective: Objective
    weight: Fraction
    keep: Dice
    net: Fraction
    loss: Fraction
    damage: Fraction
    safe: Fraction

    @cached_property
    def totals(self) -> dict[int, Fraction]:
        """The chance of each total that can occur."""
        solution = solve(self.position.rules, Goal(self.objective, self.weight))
        return solution.totals(self.position.after(self.keep))

    @property
    def mean_total(self) -> Fraction:
        return sum((total * chance for total, chance in self.totals.items()), Fraction(0))

    @property
    def total_deviation(self) -> float:
        """The standard deviation of the total."""
        mean = self.mean_total
        return sqrt(sum((total - mean) ** 2 * chance for total, chance in self.totals.items()))

    @property
    def mean_hits(self) -> Fraction:
        return chain.mean_hits(self.position.rules)

    @property
    def hits(self) -> dict[int | str, Fraction]:
        """The chance of 0 to 20 hits in one chain, and of ``"more"``."""
        return _with_more(chain.hit_chances(self.position.rules, MOST_HITS)[:-1])

    @property
    def damages(self) -> dict[int | str, Fraction]:
        """The chance that the turn deals 0 to 36 points of damage, and ``"more"``."""
        rules = self.position.rules
        hits = chain.hit_chances(rules, MOST_DAMAGE)
        chances = [Fraction(0)] * (MOST_DAMAGE + 1)
        for total, chance in self.totals.items():
            if face := rules.bonus_face(total):
                for count in range(MOST_DAMAGE // face + 1):
                    chances[face * count] += chance * hits[count]
            else:
                chances[0] += chance
        return _with_more(chances)


def turn_odds(position: Position, goal: Goal) -> Odds:
    keep = advise_turn(position, goal).advised.keep if position.dice else ()
    value = solve(position.rules, goal).value(position.after(keep))
    return Odds(position, goal.objective, goal.weight, keep, goal.net(value), *value)


def _with_more(chances: list[Fraction]) -> dict[int | str, Fraction]:
    named: dict[int | str, Fraction] = dict(enumerate(chances))
    return named | {"more": 1 - sum(chances, Fraction(0))}
