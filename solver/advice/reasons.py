"""Why one keep beats another, worked out from their figures."""

from collections.abc import Mapping
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from solver.base.text import Real, Text
from solver.rules.dice import SIDES, Dice, throws, without
from solver.turn.goal import WIN_TIE, Objective

_gain = attrgetter("gain")

CHANCES = ("win", "goal", "safe")
MOST_DIGITS = 8


class Change(NamedTuple):
    """A figure with the other keep, and with the advised one."""

    figure: str
    old: Real
    new: Real

    @property
    def gain(self) -> Real:
        return self.old - self.new if self.figure == "loss" else self.new - self.old

    def words(self, text: Text) -> str:
        """With as many digits as it takes to tell the two apart."""
        write, fewest = (text.percent, 1) if self.figure in CHANCES else (text.number, 2)
        pairs = ((write(self.old, n), write(self.new, n)) for n in range(fewest, MOST_DIGITS))
        old, new = next((pair for pair in pairs if pair[0] != pair[1]), ("", ""))
        verb = "why.raises" if self.new > self.old else "why.lowers"
        figure = text(f"why.{self.figure}")
        return text(verb if old else f"{verb}_barely", figure=figure, old=old, new=new)


class Reason(NamedTuple):
    """What ``keep`` gains over ``other``, and what it gives up."""

    keep: Dice
    other: Dice
    tied: bool
    gains: list[Change]
    risk: Change | None

    def sentences(self, text: Text) -> list[str]:
        keeps = {"keep": self.keep, "other": self.other}
        if not self.gains:
            return [text("why.same" if self.tied else "why.beyond", **keeps)]
        first, *more = (change.words(text) for change in self.gains)
        gains = text("why.both", one=first, other=more[0]) if more else first
        thrown, held = without(self.other, self.keep), without(self.keep, self.other)
        way, dice = "throw" if thrown else "hold" if held else "swap", thrown or held or ()
        sentences = [text(f"why.{way}", dice=dice, n=len(dice), gains=gains, **keeps)]
        if self.tied:
            sentences.insert(0, text("why.tied", **keeps))
        elif self.risk:
            sentences.append(text("why.price", risk=self.risk.words(text)))
        elif dice:
            lower, higher = _thrown_again(dice)
            odds = {"n": len(dice), "lower": text.percent(lower), "higher": text.percent(higher)}
            sentences.append(text(f"why.{way}_odds" if lower or held else "why.no_risk", **odds))
        return sentences


def compare_keeps(
    objective: Objective, best: Mapping[str, Any], other: Mapping[str, Any]
) -> Reason:
    """From the members of two options. With a score, only points that players have count."""
    capped = best["lost"] is not None
    fields = {"loss": "lost" if capped else "loss", "damage": "dealt" if capped else "damage"}
    fields |= {"goal": "value", "payoff": "value"}

    def change(figure: str) -> Change:
        field = fields.get(figure, figure)
        return Change(figure, other[field], best[field])

    points = sorted(map(change, ("loss", "damage")), key=_gain, reverse=True)
    leading = points[0] if objective == "net" else change(objective)
    changes = [leading, *(each for each in (change("safe"), *points) if each != leading)]
    gains = [each for each in changes if each.gain > WIN_TIE]
    risk = min((each for each in changes if each.gain < -WIN_TIE), key=_gain, default=None)
    if other["best"] and (objective == "win" or other["net"] == best["net"]):
        gains = []
    return Reason(best["keep"], other["keep"], other["best"], gains[:2], risk)


def _thrown_again(dice: Dice) -> tuple[Fraction, Fraction]:
    """The chances that these dice add up to less, and to more, after one more throw."""
    ways = throws(len(dice)).items()
    lower = sum(count for thrown, count in ways if sum(thrown) < sum(dice))
    higher = sum(count for thrown, count in ways if sum(thrown) > sum(dice))
    return Fraction(lower, SIDES ** len(dice)), Fraction(higher, SIDES ** len(dice))
