"""Measuring play against the best for some aim. The card, ``evaluate`` and the export share it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from solver.advice.advice import Figure
from solver.advice.exact_turn import ExactTurn
from solver.advice.results import Json, TurnResult, members, to_json, with_exact
from solver.advice.valuation import Valuation, about_turn, endings, mean_ending
from solver.advice.wording import cost_phrase
from solver.base.text import Text
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.turn.aim import WIN_TIE


@dataclass(frozen=True, kw_only=True)
class StrategyResult(TurnResult):
    """How a strategy does over one turn. ``cost`` is what it gives up, in the aim's unit.

    The other figures are as in an ``Option``.
    """

    rules: Rules
    cost: Figure
    net: Figure
    loss: Figure
    damage: Figure
    safe: Figure
    value: Figure = None
    win: float | None = None
    survive: Figure = None
    knockout: Figure = None
    lost: Figure = None
    dealt: Figure = None

    def cost_sentence(self, text: Text) -> str:
        if not self.cost:
            return text("card.no_cost")
        cost = cost_phrase(text, self.objective, self.cost, fine=self.method != "approximate")
        return text("card.cost" if self.objective == "net" else "card.cost_once", cost=cost)

    def _as_json(self, about: Json, names: tuple[str, ...]) -> Json:
        figures = members(self, names)
        return to_json(
            self.rules,
            self._turn_fields(),
            about,
            with_exact(figures) if self.method == "exact" else figures,
        )


class KeepCosts:
    """Prices keeps and whole strategies against best play, and remembers what it looks up."""

    def __init__(self, turn: Valuation) -> None:
        self.turn = turn
        self._exact = isinstance(turn, ExactTurn)
        self._worth = cache(turn.exact_value if isinstance(turn, ExactTurn) else turn.value)
        self._endings = endings(turn)
        self._advised: dict[tuple[State, Dice], Dice] = {}

    def advised(self, position: Position) -> Dice:
        key = position.after(()), position.dice
        if key not in self._advised:
            self._advised[key] = self.turn.best_keep(position)
        return self._advised[key]

    def of(self, position: Position, keep: Dice) -> Figure:
        """What a keep gives up, if best play follows."""
        if keep == (advised := self.advised(position)):
            return 0
        return self._gap(self._worth(position.after(advised)), self._worth(position.after(keep)))

    def figures(self, totals: Mapping[int, Figure]) -> dict[str, Figure]:
        """The figures of a turn that ends on these totals, with these chances."""
        aim = self.turn.aim
        chances = totals if self._exact else {total: float(p) for total, p in totals.items()}
        found = mean_ending(chances, self._endings)
        found["net"] = found["loss"] - aim.weight * found["damage"]
        if aim.worths or aim.objective == "win":
            found["value" if aim.worths else "win"] = self._mean_worth(chances)
        return found

    def measure(self, totals: Mapping[int, Fraction]) -> dict[str, Any]:
        """The members of a ``StrategyResult``, for a strategy with these totals."""
        rules = self.turn.rules
        cost = self._gap(self._worth(State.fresh(rules)), self._mean_worth(totals))
        return self.figures(totals) | about_turn(self.turn) | {"rules": rules, "cost": cost}

    def _mean_worth(self, totals: Mapping[int, Figure]) -> Figure:
        return sum(chance * self._worth(State(0, 0, total)) for total, chance in totals.items())

    def _gap(self, best: Figure, played: Figure) -> Figure:
        return best - played if self._exact or best - played > WIN_TIE else 0.0
