"""The value of a turn in progress. Advice, odds, play and review all ask it of a ``Valuation``."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, Protocol

from solver.advice.advice import Option
from solver.advice.results import Method, Model
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.rules.seats import MOVER, OUT, VICTIM
from solver.turn.aim import Aim
from solver.turn.chain import DECLINED, ChainState, mean_hits
from solver.turn.transitions import new_points

Points = tuple[int, ...]
"""The living players' points in playing order, the mover's first."""


class Valuation(Hashable, Protocol):
    """One turn, played for one aim from one score. Values are floats, and higher is better."""

    rules: Rules
    aim: Aim
    points: Points | None
    method: Method
    model: Model | None

    def value(self, state: State) -> float:
        """The value between two throws, or on a total whose bonus is yet to be called."""

    def in_chain(self, total: int, chain: ChainState) -> float:
        """The value during that total's chain, or after it."""

    def ranked(self, position: Position) -> dict[Dice, float]:
        """The value of each legal keep, the advised one first."""

    def best_keep(self, position: Position) -> Dice:
        """The first keep of ``ranked``, found without ranking the others."""

    def takes_bonus(self, total: int) -> bool: ...

    def options(self, position: Position) -> list[Option[Any]]:
        """The figures of each legal keep, in the order of ``ranked``."""

    def totals(self, state: State) -> Mapping[int, Any]:
        """The chance of each total that can occur from this state on."""


def about_turn(turn: Valuation) -> dict[str, Any]:
    """The members of a ``TurnResult``, for any result about this turn."""
    return {
        "objective": turn.aim.objective,
        "weight": turn.aim.weight,
        "aim": turn.aim.wording,
        "points": turn.points,
        "method": turn.method,
        "model": turn.model,
        "declined": tuple(total for total in turn.rules.totals if not turn.takes_bonus(total)),
    }


def worth_by_total(turn: Valuation) -> dict[int, float]:
    """The value of ending on each total, with its bonus taken or declined as is best."""
    return {total: turn.value(State(0, 0, total)) for total in turn.rules.totals}


def chain_of(turn: Valuation, total: int) -> ChainState:
    """The state in which a total's chain starts, or ``DECLINED`` if the bonus is not taken."""
    return ChainState(0, turn.rules.dice) if turn.takes_bonus(total) else DECLINED


@lru_cache(maxsize=4096)
def ending(
    rules: Rules, total: int, chain: ChainState, points: Points | None = None
) -> dict[str, Fraction]:
    """The figures of a turn that has reached this total. ``points`` add those that need a score."""
    effect = rules.effects[total]
    hits = chain.hits + mean_hits(rules, chain.dice)
    figures = {
        "loss": Fraction(effect.loss),
        "damage": effect.per_hit * hits,
        "safe": Fraction(effect.safe),
    }
    if points is None:
        return figures
    before = points[effect.seat]
    after = new_points(rules, total, before, chain)
    mean, out = [Fraction(0)] * 2, [Fraction(0)] * 2
    mean[effect.seat] += sum((before - left) * chance for left, chance in after.items())
    out[effect.seat] += after.get(OUT, 0)
    at_score = {"survive": 1 - out[MOVER], "knockout": out[VICTIM]}
    return figures | at_score | {"lost": mean[MOVER], "dealt": mean[VICTIM]}


def endings(turn: Valuation) -> dict[int, dict[str, Fraction]]:
    """The ``ending`` of every total."""
    points = turn.points and turn.points[: VICTIM + 1]
    return {t: ending(turn.rules, t, chain_of(turn, t), points) for t in turn.rules.totals}


def mean_ending(
    totals: Mapping[int, Any], by_total: Mapping[int, dict[str, Fraction]]
) -> dict[str, Any]:
    """The mean of each figure of ``endings``, given the chance of each total."""
    whole = sum(totals.values())  # In floats it is not quite 1, but a certainty must be.
    return {
        name: sum((p * each for t, p in totals.items() if (each := by_total[t][name]))) / whole
        for name in by_total[next(iter(totals))]
    }
