"""The card's second side: the few sentences that use the score.

As on the first side, each knows its words and what they do to a ``Step``. They apply to the keep
that the first side has chosen. Unlike the first side they are fixed: to search for them would take
a solve of the whole game.
"""

from dataclasses import dataclass
from fractions import Fraction

from solver.advice.valuation import Points
from solver.base.text import Message
from solver.rules.dice import SIDES
from solver.rules.options import Rules, for_one_turn
from solver.rules.seats import MOVER, VICTIM
from solver.turn.thresholds import Step, Thresholds, choosing_throws
from solver.turn.typed_goals import survivals

LOWEST_START_TO_GAMBLE = 12
"""In a shorter game, nobody falls far enough behind for it to pay."""


@dataclass(frozen=True)
class StayIn:
    """Never stop on a total that puts you out. That cannot do harm, whatever the rules."""

    def apply(self, step: Step, throw: int, rules: Rules, points: Points) -> Step:
        return step._replace(avoid=fatal_totals(rules, points))

    def sentence(self) -> Message:
        return Message("card.stay_in")


@dataclass(frozen=True)
class Finish:
    """In a duel against at most ``other`` points, stop on ``total``: a small bonus is enough."""

    other: int
    total: int

    def apply(self, step: Step, throw: int, rules: Rules, points: Points) -> Step:
        applies = len(points) == 2 and points[VICTIM] <= self.other
        return step._replace(stop=self.total) if applies else step

    def sentence(self) -> Message:
        return Message("card.finish", other=self.other, total=self.total)


@dataclass(frozen=True)
class Gamble:
    """In a duel with at most ``own`` points against more than ``other``, start with 6s alone."""

    own: int
    other: int

    def apply(self, step: Step, throw: int, rules: Rules, points: Points) -> Step:
        applies = len(points) == 2 and points[MOVER] <= self.own and points[VICTIM] > self.other
        if not applies or throw > 1:
            return step
        return step._replace(faces=(SIDES,) * rules.dice, all_faces=step.all_faces or step.faces)

    def sentence(self) -> Message:
        return Message("card.gamble", own=self.own, other=self.other)


Tip = StayIn | Finish | Gamble


def second_side(rules: Rules, weight: Fraction) -> tuple[Tip, ...]:
    """List the sentences that are known to win more games, after the card for these rules."""
    if not choosing_throws(rules):
        return ()
    if for_one_turn(rules) not in (Rules(), Rules(chain="restart")) or weight != 1:
        return (StayIn(),)
    tips = StayIn(), Finish(other=6, total=32), Finish(other=3, total=31), Gamble(own=4, other=10)
    return tips if rules.start >= LOWEST_START_TO_GAMBLE else tips[:-1]


def at_score(first_side: Thresholds, tips: tuple[Tip, ...], points: Points) -> Thresholds:
    """Give the strategy that the first side and these sentences make at one score."""
    rules, steps = first_side.rules, first_side.steps
    for tip in tips:
        steps = tuple(tip.apply(step, throw, rules, points) for throw, step in enumerate(steps, 1))
    return Thresholds(rules, steps)


def fatal_totals(rules: Rules, points: Points) -> tuple[int, ...]:
    """List the totals that put the mover out."""
    outcomes = zip(rules.totals, survivals(rules, points), strict=True)
    return tuple(total for total, survives in outcomes if not survives)
