"""The card's examples. Each is the earliest and likeliest throw that shows a sentence at work."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from solver.advice.valuation import Points
from solver.advice.wording import name
from solver.base.text import Message
from solver.rules.dice import SIDES, Dice, throws
from solver.rules.position import Position, positions
from solver.strategy.endgame import Tip, at_score
from solver.strategy.maxims import AlsoKeep, Maxim, Maxims, PutBack
from solver.turn.thresholds import Thresholds, reach


class Example(NamedTuple):
    """A position and the card's keep. On the second side, it has a duel's ``points`` too."""

    position: Position
    keep: Dice
    points: Points = ()

    def when(self) -> Message:
        at = self.position
        key = "card.on_later_throw" if at.kept else "card.on_first_throw"
        when = Message(key, throw=at.throw, kept=at.kept)
        if not self.points:
            return when
        return Message("card.in_duel", n=self.points[0], other=self.points[1], when=when)

    def sentence(self) -> Message:
        dice = self.position.dice
        return Message("card.example", when=self.when(), dice=dice, keep=name(dice, self.keep))


def first_side_examples(maxims: Maxims, played: Thresholds) -> list[Example]:
    """Show the hardest sentence. If it counts the dice left, show a throw with one too many too."""
    rules = played.rules
    own, foils = maxims.thresholds(rules), [Maxims(face=1)]
    if maxims.exceptions:
        hardest = max(maxims.in_order(), key=lambda maxim: _difficulty(maxim, rules.dice))
        foils = [maxims.changed(drop=hardest)]
        if isinstance(hardest, AlsoKeep) and 1 < hardest.most_left < rules.dice:
            foils.append(maxims.changed(hardest, replace(hardest, most_left=hardest.most_left + 1)))

    def telling(foil: Thresholds) -> Example | None:
        def tells(at: Position) -> bool:
            low = maxims.low == "never" or own.step_at(at).goes_low(at.dice)
            return low and played.keep(at) == own.keep(at) != foil.keep(at)

        return _likeliest(played, tells)

    return list(filter(None, (telling(foil.thresholds(rules)) for foil in foils)))


def tip_example(first_side: Thresholds, tip: Tip) -> Example | None:
    """Show a sentence of the second side, unless it never changes a keep."""
    played = at_score(first_side, (tip,), tip.example)
    found = _likeliest(played, lambda at: played.keep(at) != first_side.keep(at))
    return found and found._replace(points=tip.example)


def _difficulty(maxim: Maxim, dice: int) -> tuple[bool, ...]:
    """Counting the dice left is hardest, then putting dice back. Keeping a face is easiest."""
    left = maxim.most_left if isinstance(maxim, AlsoKeep) else 0
    return 1 < left < dice, isinstance(maxim, PutBack), left == 1, left != dice


def _likeliest(played: Thresholds, tells: Callable[[Position], bool]) -> Example | None:
    for throw, some in groupby(positions(played.rules, distinct=True), lambda at: at.throw):
        reached, chances = reach(played.rules.dice, played.steps[: throw - 1]), {}
        for at in some:
            free = len(at.dice)
            if (ways := reached.get((free, sum(at.kept)))) and not at.forced and tells(at):
                chances[at] = ways * throws(free)[at.dice] / SIDES**free
        if chances:
            position = max(chances, key=chances.__getitem__)
            return Example(position, played.keep(position))
    return None
