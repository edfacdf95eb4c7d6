"""Whether another reading of the bonus chain would make the advised keep a mistake."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from solver.advice.advice import Advice, Method
from solver.advice.coach import Coach
from solver.advice.door import read_aim
from solver.rules.dice import Dice
from solver.rules.options import CHAINS, Chain
from solver.turn.goal import WIN_TIE


class Dissent(NamedTuple):
    """Under this chain, this keep is better than the advised one."""

    chain: Chain
    keep: Dice
    method: Method


def dissents(advice: Advice[Any], goal: Any, payoff: Any) -> Iterator[Dissent]:
    """The goal or payoff is as it was typed, since what it is worth depends on the chain."""
    objective = None if advice.aim else advice.objective
    points = advice.points if objective == "win" else None
    for chain in CHAINS:
        if chain == advice.position.rules.chain or advice.position.forced:
            continue
        rules = replace(advice.position.rules, chain=chain)
        position = replace(advice.position, rules=rules)
        aim = read_aim(rules, advice.points, objective, advice.weight, goal, payoff)
        turn = Coach(rules, aim, may_solve=False).valuation(points)  # A note is not worth a wait.
        best = turn.best_keep(position)
        gap = turn.value(position.after(best)) - turn.value(position.after(advice.advised.keep))
        if gap > WIN_TIE:
            yield Dissent(chain, best, turn.method)
