"""The value of a turn in progress. Advice, odds, play and review all ask it of a ``Valuation``."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, Protocol

from solver.advice.advice import Advice, Option
from solver.advice.basis import Method, Model
from solver.advice.reasons import reason
from solver.rules.dice import Dice
from solver.rules.notation import Typed
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.rules.seats import MOVER, OUT, VICTIM
from solver.turn.aim import WIN_TIE, Aim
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


def advise_on(turn: Valuation, position: Position, tried: Typed | None = None) -> Advice[Any]:
    advice = Advice(position, tuple(turn.options(position)), **basis_of(turn))
    own = None if tried is None else advice.option(tried)
    rival = own if own and own != advice.advised else _usual_rival(turn, advice)
    why = partial(reason, advice, rival) if rival else None
    return replace(advice, tried=own, rival=rival, _reason=why)


def _usual_rival(turn: Valuation, advice: Advice[Any]) -> Option[Any] | None:
    """A player asks why not stop on a high total that is fatal, or why not keep a die's twin."""
    position, (best, *others) = advice.position, advice.options
    stop = next(each for each in advice.options if each.keep == position.dice)
    if stop.win is not None and not stop.survive and stop.mean_total > best.mean_total + WIN_TIE:
        return stop
    if twins := [die for die in position.rest(best.keep) if die in best.keep]:
        return advice.option((*best.keep, twins[0]))
    return next((each for each in others if _is_sensible(turn, position, each.keep)), None)


def _is_sensible(turn: Valuation, position: Position, keep: Dice) -> bool:
    """Players keep their highest dice, unless a lower total can be the better one."""
    worths, dice, count = turn.aim.worths, position.dice, len(keep)
    if keep == dice[:count] or (len(turn.rules.targets) > 1 and keep == dice[-count:]):
        return True
    return any(higher < lower for lower, higher in pairwise(worths))


def basis_of(turn: Valuation) -> dict[str, Any]:
    """The members of a ``Basis``, for any result about this turn."""
    return {
        "objective": turn.aim.objective,
        "weight": turn.aim.weight,
        "aim": turn.aim.wording,
        "points": turn.points,
        "method": turn.method,
        "model": turn.model,
        "declined": tuple(total for total in turn.rules.totals if not turn.takes_bonus(total)),
    }


def chain_of(turn: Valuation, total: int) -> ChainState:
    """The state in which a total's chain starts, or ``DECLINED`` if the bonus is not taken."""
    return ChainState(0, turn.rules.dice) if turn.takes_bonus(total) else DECLINED


@lru_cache(maxsize=4096)
def ending(
    rules: Rules, total: int, chain: ChainState, points: Points | None = None
) -> dict[str, Fraction]:
    """The figures of a turn that has reached this total, with the mover's and victim's points."""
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
