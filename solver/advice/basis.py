"""What every result about a turn says of itself: what it was played for, and how exact it is."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from solver.advice import as_json
from solver.turn.aim import Objective

Method = Literal["exact", "solved", "approximate"]
Model = Literal["coarse", "race"]
"""What an approximate result comes from."""


@dataclass(frozen=True, kw_only=True)
class Basis:
    """``Advice``, ``Odds``, ``Card`` and ``Evaluation`` all have these members."""

    objective: Objective
    weight: Fraction
    aim: str
    """The wording of a goal or a payoff, such as ``33+``. Other objectives leave it empty."""
    points: tuple[int, ...] | None
    method: Method
    model: Model | None
    declined: tuple[int, ...]
    """The totals on which the bonus is better declined at this score."""

    def _basis_fields(self) -> as_json.Json:
        at_score = ["points", *(("method", "model", "declined") if self.objective == "win" else ())]
        aim = as_json.aim_fields(self.objective, self.weight, self.aim)
        return aim | as_json.members(self, at_score)
