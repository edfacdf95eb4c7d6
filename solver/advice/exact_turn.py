"""Playing one turn for any aim but the win, in exact fractions."""

from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from solver.advice.advice import Option
from solver.advice.results import Method, Model
from solver.advice.valuation import Points, ending, endings, mean_ending
from solver.rules.dice import Dice, subsets
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.tables.turn_file import state_values
from solver.turn.aim import Aim, Value, tie_break
from solver.turn.chain import ChainState, mean_hits, taken_chances
from solver.turn.solution import solve_turn

_Merit = tuple[float, Fraction, bool, Fraction]
"""What states are sorted by: the aim's figure as a float, for speed, then its whole penalty."""


class ExactTurn:
    """A ``Valuation`` that reads or solves one turn. Its ``points`` only add figures."""

    method: Method = "exact"
    model: Model | None = None

    def __init__(self, rules: Rules, aim: Aim, points: Points | None = None) -> None:
        self.rules, self.aim, self.points = rules, aim, points
        self.figures = cache(state_values(rules, aim))
        self._merit, self._outlook = cache(self._weigh), cache(self._look_ahead)
        self._keep_merit = cache(lambda state, keep: self._merit(state.after(len(keep), sum(keep))))
        self._best: dict[tuple[State, Dice], Dice] = {}

    def value(self, state: State) -> float:
        return -self._merit(state)[0]

    def exact_value(self, state: State) -> Fraction:
        return -self._merit(state)[1]

    def in_chain(self, total: int, chain: ChainState) -> float:
        return -float(self.aim.penalty(self.figures_in_chain(total, chain))[0])

    def figures_in_chain(self, total: int, chain: ChainState) -> Value:
        effect, needed = self.rules.effects[total], self.aim.damage
        figures = ending(self.rules, total, chain)
        value = Value(figures["loss"], figures["damage"], figures["safe"])
        worth = self.figures(State(0, 0, total)).worth
        if needed and effect.face:
            worth = taken_chances(self.rules, effect, needed, chain).get(needed, Fraction(0))
        elif self.aim.objective == "payoff" and total not in self.aim.priced:
            worth = -self.aim.net(value)
        return value._replace(worth=worth)

    def ranked(self, position: Position) -> dict[Dice, float]:
        return {keep: self.value(state) for keep, state in self._ranked(position)}

    def best_keep(self, position: Position) -> Dice:
        key = position.after(()), position.dice
        if key not in self._best:
            self._best[key] = min(_keeps(position), key=partial(self._keep_merit, key[0]))
        return self._best[key]

    def takes_bonus(self, total: int) -> bool:
        return True

    def options(self, position: Position) -> list[Option[Fraction]]:
        ranked = self._ranked(position)
        lowest = self._merit(ranked[0][1])[1]
        costs = {state: self._merit(state)[1] - lowest for state in {state for _, state in ranked}}
        return [
            Option(keep, not costs[state], costs[state], **self._outlook(state))
            for keep, state in ranked
        ]

    def totals(self, state: State) -> dict[int, Fraction]:
        return solve_turn(self.rules, self.aim).totals(state)

    @cached_property
    def _endings(self) -> dict[int, dict[str, Fraction]]:
        return endings(self)

    @cached_property
    def _counts_pips(self) -> bool:
        """Whether a loss is the pips under the target, and a hit takes the pips over it.

        The mean total then follows from the loss and the damage, with no solve.
        """
        target, effects = self.rules.target, self.rules.effects.values()
        return all(e.total - target == e.per_hit - e.loss for e in effects)

    def _look_ahead(self, state: State) -> dict[str, Any]:
        """The figures of an option that leads to this state."""
        loss, damage, safe, worth, _ = self.figures(state)
        at_score = mean_ending(self.totals(state), self._endings) if self.points else {}
        means = {"net": self._merit(state)[-1], "mean_total": self._mean_total(state)}
        return {"loss": loss, "damage": damage, "safe": safe, "value": worth} | means | at_score

    def _mean_total(self, state: State) -> Fraction:
        if not self._counts_pips:
            return solve_turn(self.rules, self.aim).mean_total(state)
        value = self.figures(state)
        return self.rules.target - value.loss + value.damage / mean_hits(self.rules)

    def _ranked(self, position: Position) -> list[tuple[Dice, State]]:
        leads = ((keep, position.after(keep)) for keep in _keeps(position))
        return sorted(leads, key=lambda lead: self._merit(lead[1]))

    def _weigh(self, state: State) -> _Merit:
        penalty = self.aim.penalty(self.figures(state))
        return float(penalty[0]), *penalty


exact_turn = lru_cache(maxsize=32)(ExactTurn)


def _keeps(position: Position) -> list[Dice]:
    """The legal keeps, in the order in which they win ties."""
    return [position.dice] if position.forced else _subsets(position.dice)


@cache
def _subsets(dice: Dice) -> list[Dice]:
    return sorted(subsets(dice), key=tie_break)
