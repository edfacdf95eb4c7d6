"""The rules as the solver sees them: what each total does to the score, as arrays.

The figures come from ``turn/transitions.py``. The solver, ``outcomes.py`` and the comparison of
strategies read them here, and know no rule of their own.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from solver.rules.options import Rules
from solver.turn.aim import WIN_TIE
from solver.turn.transitions import new_points
from solver.win.arrays import Bools, Floats, Ints

ROUNDING = 1e-9
"""Chances that should add up to 1 may miss it by this much."""


class Transitions(NamedTuple):
    """Each array has a row for each total, lowest first."""

    seat: Ints
    """Whose points are at stake: the mover's or the victim's."""
    optional: Bools
    """Whether the mover may decline the total's effect, and so change nothing."""
    chance: Floats
    """``chance[total, before, after]`` is that of going from ``before`` points to ``after``.

    ``after`` is ``OUT`` for a knock-out, and never above ``before``. ``grid.py`` makes a smaller
    array of this shape, whose figures still add up to 1, though some are negative.
    """


@lru_cache(maxsize=8)
def transitions(rules: Rules) -> Transitions:
    """Work out the transitions from every number of points."""
    chance = np.zeros((len(rules.totals), rules.start + 1, rules.start + 1))
    for before in range(1, rules.start + 1):
        chance[:, before] = from_points(rules, before)
    return Transitions(seats_at_stake(rules), optional_totals(rules), chance)


@lru_cache(maxsize=512)
def from_points(rules: Rules, before: int) -> Floats:
    """Work out ``chance[:, before]`` alone, which is all that advice at one score needs."""
    chance = np.zeros((len(rules.totals), rules.start + 1))
    for row, total in enumerate(rules.totals):
        for after, exact in new_points(rules, total, before).items():
            if not 0 <= after <= before:
                raise ValueError(f"a total of {total} leads from {before} points to {after}")
            chance[row, after] = exact
    check_sums(chance)
    return chance


def seats_at_stake(rules: Rules) -> Ints:
    return np.array([effect.seat for effect in rules.effects.values()])


def optional_totals(rules: Rules) -> Bools:
    return np.array([rules.may_decline and effect.face > 0 for effect in rules.effects.values()])


def declines(optional: Any, if_declined: Any, if_thrown: Any) -> Any:
    """Say whether a mover with these chances declines a bonus. It takes numbers or arrays."""
    return optional & (if_declined > if_thrown + WIN_TIE)


def check_sums(chances: Floats, axis: int = -1) -> None:
    """Refuse chances that do not add up to 1, as under a rule that these arrays cannot express."""
    sums = chances.sum(axis=axis)
    if not (np.abs(sums - 1) <= ROUNDING).all():
        raise ValueError(f"chances add up to between {sums.min()} and {sums.max()}, not to 1")
