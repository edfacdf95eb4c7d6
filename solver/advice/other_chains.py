"""Whether another reading of the bonus chain would make the advised keep a mistake."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from solver.advice.advice import Advice
from solver.advice.advisor import GivenAim
from solver.advice.exact_turn import exact_turn
from solver.advice.results import Method
from solver.advice.valuation import Points, Valuation
from solver.rules.dice import Dice
from solver.rules.options import CHAINS, Chain, Rules
from solver.turn.aim import WIN_TIE, Aim


class Dissent(NamedTuple):
    """Under this chain, this keep is better than the advised one."""

    chain: Chain
    keep: Dice
    method: Method


def dissents(advice: Advice[Any], goal: Any, payoff: Any) -> Iterator[Dissent]:
    """Try the other chains. A goal or payoff is read again, as its worth depends on the chain."""
    objective = None if advice.aim else advice.objective
    given = GivenAim(objective, advice.weight, advice.points, goal, payoff)
    for chain in CHAINS:
        if chain == advice.position.rules.chain or advice.position.forced:
            continue
        rules = replace(advice.position.rules, chain=chain)
        position = replace(advice.position, rules=rules)
        if not (turn := _turn_at_hand(rules, *given.read(rules))):
            continue
        best = turn.best_keep(position)
        gap = turn.value(position.after(best)) - turn.value(position.after(advice.advised.keep))
        if gap > WIN_TIE:
            yield Dissent(chain, best, turn.method)


def _turn_at_hand(rules: Rules, aim: Aim, points: Points | None) -> Valuation | None:
    """The valuation, if it needs neither a solve, which is slow, nor the race, which is rough."""
    if aim.objective != "win" or points is None:
        return exact_turn(rules, aim)
    from solver.advice.to_win import TurnToWin
    from solver.tables.finder import Finder, Solving

    source = Finder(rules, solving=Solving.NONE).source_for(points)
    return None if source.model == "race" else TurnToWin(rules, aim, points, source)
