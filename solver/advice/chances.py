"""Each player's chance to win, as plain data."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from solver.advice.exact_turn import exact_turn
from solver.advice.results import Json, Model, brief, members, to_json
from solver.rules.options import Rules
from solver.rules.position import State
from solver.tables.finder import ChanceSource
from solver.turn.aim import Aim
from solver.win.table import duel_bound


@dataclass(frozen=True)
class Chances:
    """``residual`` is the solved table's worst. In a duel, no chance is out by over ``bound``."""

    rules: Rules
    points: tuple[int, ...]
    win: tuple[float, ...]
    method: Literal["solved", "approximate"]
    residual: float | None
    bound: float | None = None
    model: Model | None = None

    __repr__ = brief

    def to_dict(self) -> Json:
        return to_json(self.rules, members(self, list(vars(self))[1:]))


def read_chances(rules: Rules, points: tuple[int, ...], source: ChanceSource) -> Chances:
    win = tuple(source.look_up(np.array(points)).tolist())
    if not source.table:
        return Chances(rules, points, win, source.method, None, model=source.model)
    residual, bound = source.table.residual, None
    if len(points) == 2:
        safest = exact_turn(rules, Aim("safe")).figures(State.fresh(rules)).safe
        bound = duel_bound(rules, points, win, residual, float(safest))
    return Chances(rules, points, win, source.method, residual, bound)
