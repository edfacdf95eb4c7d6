"""The best way to play one turn, as plainly as it can be written. Start reading here.

Let V(t, K) be what a turn is worth with t throws left and the multiset K of dice kept. Once every
die is kept, it is worth what its total does. Until then, the player throws the free dice and takes
the best keep that the throw offers:

    V(t, K) = Σ over throws D of  P(D) × max over keeps k of D of  V(t − 1, K + k)

A keep is at least one die of D, and the last throw is kept whole. Here V is three figures: the
mean loss, the mean damage and the chance to be safe. The aim turns them into a penalty, and the
best keep is the one with the least.

Kept dice are never thrown again, so they matter in two ways only. Their count says how many dice
are still free, and their sum is their share of the total. Two multisets with the same count and
sum, such as 6 4 and 5 5, therefore have the same future. So a ``State`` holds just the throws
left, the free dice and the kept sum, and a turn under the default rules has only 176 states.

This solver writes the turn tables. ``solution.py`` gets the same fractions far sooner, for advice
on the spot, and ``6x6 tables check`` holds every turn table to both.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from solver.rules.dice import SIDES, Dice, subsets, throws
from solver.rules.options import Rules
from solver.rules.position import State
from solver.turn.aim import Aim, Value
from solver.turn.chain import mean_hits


class Kept(NamedTuple):
    """All that matters of a keep."""

    dice: int
    pips: int
    """The sum of the dice."""


def solve_plainly(rules: Rules, aim: Aim) -> Callable[[State], Value]:
    """V, as a function of the state, for a turn played for net, for loss or to be safe."""

    @cache
    def value(state: State) -> Value:
        if state.free == 0:
            effect = rules.effects[state.kept_sum]
            damage = effect.per_hit * mean_hits(rules)
            return Value(loss=Fraction(effect.loss), damage=damage, safe=Fraction(effect.safe))
        ways_to_reach: Counter[State] = Counter()
        for thrown, ways in throws(state.free).items():
            choices = (state.after(*kept) for kept in keeps(thrown, last=state.throws_left == 1))
            ways_to_reach[min(choices, key=preference)] += ways
        outcomes = SIDES**state.free
        return mean((Fraction(ways, outcomes), value(each)) for each, ways in ways_to_reach.items())

    @cache
    def preference(state: State) -> tuple[Fraction | int, ...]:
        """The lowest is best. A tie goes to the keep of more dice, then to the higher sum."""
        return *aim.penalty(value(state)), state.free, -state.kept_sum

    return value


@cache
def keeps(thrown: Dice, *, last: bool) -> set[Kept]:
    return {Kept(len(keep), sum(keep)) for keep in ([thrown] if last else subsets(thrown))}


def mean(outcomes: Iterable[tuple[Fraction, Value]]) -> Value:
    loss = damage = safe = Fraction(0)
    for chance, value in outcomes:
        loss += chance * value.loss
        damage += chance * value.damage
        safe += chance * value.safe
    return Value(loss, damage, safe)
