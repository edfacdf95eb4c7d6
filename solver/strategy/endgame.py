"""The card's second side: the few sentences that use the score.

As on the first side, each knows its words and what they do to a ``Step``. They apply to the keep
that the first side has chosen. Unlike the first side they are fixed: to search for them would take
a solve of the whole game. ``example`` is a score at which a sentence applies. A game that starts
on fewer points than that does not get the sentence.
"""

from fractions import Fraction

from solver.advice.valuation import Points
from solver.base.text import Message
from solver.rules.options import CHAINS, Rules, for_one_turn
from solver.rules.seats import MOVER, VICTIM
from solver.strategy.maxims import PutBack
from solver.turn.thresholds import Low, Step, Thresholds, choosing_throws
from solver.turn.typed_goals import fatal_totals


class StayIn:
    """Never stop on a total that puts you out. That cannot do harm, whatever the rules."""

    example = 1, 1

    def apply(self, step: Step, throw: int, rules: Rules, points: Points) -> Step:
        return step._replace(avoid=fatal_totals(rules, points))

    def sentence(self, low: Low) -> Message:
        return Message("card.stay_in", which=Message(f"card.worst_die_{low}"))


class Finish:
    """In a duel against few points, stop on a small bonus, unless a die is well worth throwing."""

    example = 1, 1
    FEW, STOP = 6, 32
    FEWER, LOWER_STOP = 3, 31

    def apply(self, step: Step, throw: int, rules: Rules, points: Points) -> Step:
        if len(points) > 2 or points[VICTIM] > self.FEW:
            return step
        total = self.LOWER_STOP if points[VICTIM] <= self.FEWER else self.STOP
        return step._replace(stop=total, stop_face=3)

    def sentence(self, low: Low) -> Message:
        return Message(
            "card.finish", few=self.FEW, stop=self.STOP, fewer=self.FEWER, lower=self.LOWER_STOP
        )


class Gamble:
    """Far behind in a duel, start with the 6s alone: only a big bonus helps."""

    example = OWN, OTHER = 3, 11

    def apply(self, step: Step, throw: int, rules: Rules, points: Points) -> Step:
        behind = len(points) == 2 and points[MOVER] <= self.OWN and points[VICTIM] >= self.OTHER
        return PutBack(count=1, sixes=4).apply(step) if behind and throw == 1 else step

    def sentence(self, low: Low) -> Message:
        return Message("card.gamble", own=self.OWN, other=self.OTHER)


Tip = StayIn | Finish | Gamble


def second_side(rules: Rules, weight: Fraction) -> tuple[Tip, ...]:
    """List the sentences that are known to win more games and do no harm, under these rules."""
    if not choosing_throws(rules):
        return ()
    if weight != 1 or for_one_turn(rules) not in (Rules(chain=chain) for chain in CHAINS):
        return (StayIn(),)
    return tuple(tip for tip in (StayIn(), Finish(), Gamble()) if max(tip.example) <= rules.start)


def at_score(first_side: Thresholds, tips: tuple[Tip, ...], points: Points) -> Thresholds:
    """Give the strategy that the first side and these sentences make at one score."""
    rules, steps = first_side.rules, first_side.steps
    for tip in tips:
        steps = tuple(tip.apply(step, throw, rules, points) for throw, step in enumerate(steps, 1))
    return Thresholds(rules, steps)
