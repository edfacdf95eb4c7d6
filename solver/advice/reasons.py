"""Why one keep beats another: one sentence, with the figure that decides between them."""

from typing import NamedTuple

from solver.base.text import Message, Real, Rounded, Text
from solver.rules.dice import Dice
from solver.turn.goal import CHANCE_OBJECTIVES, Objective

PERCENT_DECIMALS = (1, 2, 3)
POINT_DECIMALS = (2, 3, 4)
"""A figure gets the fewest of these that show the gap. A smaller gap is "a hair"."""


class Reason(NamedTuple):
    """``keep`` beats ``other`` on ``figure``, where it scores ``ahead`` against ``behind``.

    ``level_on`` is the objective if the two tie on it, so that points decide.
    """

    thrown: Dice
    keep: Dice
    other: Dice
    figure: Objective
    ahead: Real
    behind: Real
    level_on: Objective | None = None
    approximate: bool = False

    def sentence(self, text: Text) -> str:
        keeps = {"keep": self._name(self.keep), "other": self._name(self.other)}
        if self.ahead == self.behind:
            return text("why.same", **keeps)
        margin = self._chances(text) if self.figure in CHANCE_OBJECTIVES else self._points(text)
        if margin is None:
            return text("why.hair_approximate" if self.approximate else "why.hair", **keeps)
        if self.level_on:
            margin = Message(f"why.level_{self.level_on}", margin=margin)
        return text("why.beats", margin=margin, **keeps)

    def _name(self, keep: Dice) -> Message | Dice:
        """Dice of one face are counted, since "5" and "5 5" are easily confused."""
        if keep == self.thrown:
            return Message("why.everything")
        if len(keep) == 1:
            return Message("why.single", face=keep[0])
        if len(set(keep)) == 1:
            return Message("why.alike", count=count_word(len(keep)), face=keep[0])
        return keep

    def _chances(self, text: Text) -> Message | None:
        key = "why.by_win_approximate" if self.approximate else f"why.by_{self.figure}"
        for decimals in PERCENT_DECIMALS[: 1 if self.approximate else None]:
            ahead, behind = (text.percent(each, decimals) for each in (self.ahead, self.behind))
            # "<0.1%" against "0.0%" would show a gap, but not its size.
            if ahead != behind and ahead[0] != "<" and behind[0] != ">":
                return Message(key, ahead=ahead, behind=behind)
        return None

    def _points(self, text: Text) -> Message | None:
        gap = self.ahead - self.behind
        for decimals in POINT_DECIMALS:
            if text.number(gap, decimals) != text.number(0, decimals):
                return Message(f"why.by_{self.figure}", gap=Rounded(gap, decimals), n=gap)
        return None


def count_word(count: int) -> Message:
    """From "two" to "seven". Beside a face, a digit would read as one more die."""
    return Message(f"why.count_{count}")
