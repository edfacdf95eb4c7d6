"""Why the advised keep beats its rival.

The margin between the two is split into parts, each with a figure in the table of keeps:
survival, loss, damage or a knock-out. The largest part is the cause. A reason quotes that figure
for both keeps, as the table prints it, and only if it favours the advised keep. Otherwise it gives
the margin alone.

Loss and damage both follow the total. So where one of them is the cause, the reason says it more
simply if it can: by what the dice that differ are *worth* thrown again. That is their faces, plus
the mean total of the turn when they are thrown, less its mean total when they are kept.
"""

from typing import Any, NamedTuple, Self

from solver.advice.advice import Advice, Figure, Option
from solver.advice.wording import count_word, figure_of, name, printed
from solver.base.text import Message, Rounded, Text, rounded
from solver.rules.dice import SIDES, Dice
from solver.rules.options import Rules
from solver.turn.aim import WIN_TIE

LOW_MEAN, HIGH_MEAN = 3, 4
"""Where low totals count, a keep goes for one if its dice average under ``LOW_MEAN``."""
LIKELY = 0.5 + WIN_TIE
"""Above this chance, a keep counts as surviving, and a bonus as a knock-out."""


class Difference(NamedTuple):
    """Only the advised keep has the dice ``to_keep``, and only the other has ``to_throw``."""

    to_keep: Dice
    to_throw: Dice

    @classmethod
    def between(cls, advised: Dice, other: Dice) -> Self:
        return cls(_beyond(advised, other), _beyond(other, advised))

    @property
    def dice(self) -> Dice:
        """The dice that one keep has on top of the other. There are none if each has its own."""
        return () if self.to_keep and self.to_throw else self.to_keep or self.to_throw


def _beyond(keep: Dice, other: Dice) -> Dice:
    return tuple(die for at, die in enumerate(keep) if keep[:at].count(die) >= other.count(die))


def reason(advice: Advice[Any], rival: Option[Any], text: Text) -> str:
    return _Comparison(advice, rival, text).reason()


def cannot_be_safe(rules: Rules) -> Message:
    targets = rules.targets
    return Message("why.cannot_be_safe", low=targets[0], target=targets[-1], n=len(targets))


class _Comparison:
    """The advised keep beside its rival. A sentence that the figures do not bear out is empty."""

    def __init__(self, advice: Advice[Any], rival: Option[Any], text: Text) -> None:
        self._advice, self._position, self._text = advice, advice.position, text
        self._best, self._rival = advice.advised, rival
        self._difference = Difference.between(self._best.keep, rival.keep)
        self._mark = "_approximate" if advice.method == "approximate" else ""

    def reason(self) -> str:
        objective, best, rival = self._advice.objective, self._best, self._rival
        if rival.best and (objective == "win" or best.net == rival.net):
            return self._say("lost" if objective == "win" and not best.survive else "same")
        if objective == "win":
            return _joined(self._warning(), self._to_win() or self._margin())
        if objective == "net":
            return self._for_points() or self._margin()
        if rival.best:
            return _joined(self._for_points() or self._say("for_points"), self._level())
        return self._by_figure(objective) or self._margin()

    def _to_win(self) -> str:
        """Find the margin's largest part. Once survival is counted, both keeps survive alike."""
        best, rival = self._best, self._rival
        scale = figure_of(rival, "survive") / figure_of(best, "survive")
        parts = {key: scale * part - rival.win_parts[key] for key, part in best.win_parts.items()}
        cause = _largest(parts | {"survive": (1 - scale) * figure_of(best, "win")})
        pips_count = "win" not in parts and figure_of(rival, "survive") > LIKELY
        by_total = pips_count and cause in ("loss", "damage")
        said = self._by_total(cause) if by_total else self._by_figure(cause)
        return said or self._by_figure("win")

    def _for_points(self) -> str:
        best, rival = self._best, self._rival
        damage = self._advice.weight * (best.damage - rival.damage)
        return self._by_total(_largest({"loss": rival.loss - best.loss, "damage": damage}))

    def _by_total(self, cause: str) -> str:
        said = self._by_worth() or self._by_figure(cause)
        return _joined(self._say("going_low"), said) if said and self._way(self._best) < 0 else said

    def _by_figure(self, figure: str) -> str:
        ours, theirs = (figure_of(each, figure) for each in (self._best, self._rival))
        ahead, behind = (printed(self._text, each, figure) for each in (self._best, self._rival))
        if ahead == behind or (ours < theirs) != (figure == "loss"):
            return ""
        key = f"by_{figure}{self._mark if figure == 'win' else ''}"
        return self._say(key, ahead=ahead, behind=behind, n=ours)

    def _by_worth(self) -> str:
        """Say what the dice are worth, if that explains the advice and real dice could show it."""
        best, rival, dice = self._best, self._rival, self._difference.dice
        way, lead = self._way(best), best.mean_total - rival.mean_total
        worth = sum(dice) + (-lead if self._difference.to_keep else lead)
        digits = 1 if rounded(worth, 1) != 10 * sum(dice) else 2
        shown = rounded(worth, digits) / 10**digits
        possible = worth > 0 and len(dice) < shown < SIDES * len(dice) and shown != sum(dice)
        if way != self._way(rival) or way * lead <= 0 or not possible:
            return ""
        said = self._worth_sentence(Rounded(worth, digits))
        return _joined(said, self._note(worth))

    def _worth_sentence(self, worth: Rounded) -> str:
        dice, after = self._difference.dice, self._position.after(self._best.keep)
        only = Message("why.only", worth=worth) if worth.value < sum(dice) else worth
        blanks = {"worth": only, "dice": dice, "face": dice[0], "sum": sum(dice), "n": len(dice)}
        if self._better_together():
            more, fewer = count_word(after.free), count_word(after.free - 1)
            return self._say("worth_together", more=more, fewer=fewer, **blanks)
        if not after.free or dice != (dice[0],) * self._position.dice.count(dice[0]):
            return self._say("worth", **blanks)
        if self._difference.to_keep:
            return self._say("worth_keep", **blanks)
        throws = after.throws_left
        left = Message("why.left", count=count_word(throws)) if throws > 1 else ""
        return self._say("worth_throw", left=left, **blanks)

    def _better_together(self) -> bool:
        """Whether a kept die's twin is thrown, and lifts the mean of each die that goes with it."""
        best, rival = self._best, self._rival
        more, fewer = (self._position.after(each.keep) for each in (best, rival))
        is_twin = len(best.keep) > 1 and self._difference.dice[0] in best.keep
        if not is_twin or not 1 < fewer.free == more.free - 1:
            return False
        ours = (best.mean_total - more.kept_sum) / more.free
        theirs = (rival.mean_total - fewer.kept_sum) / fewer.free
        return bool(self._way(best) * (ours - theirs) > WIN_TIE)

    def _note(self, worth: Figure) -> str:
        """Answer the next question: is it safe to throw that die, or why keep a poor one?"""
        best, way = self._best, self._way(self._best)
        if len(self._difference.to_throw) != 1 or self._rival.best:
            return ""
        if best.safe > 1 - WIN_TIE and way > 0:
            return self._say("sure", target=self._position.rules.target)
        is_poor = way * (worth - best.keep[0]) > WIN_TIE
        return self._say("must_keep") if len(best.keep) == 1 and is_poor else ""

    def _warning(self) -> str:
        is_fatal_stop = self._rival.keep == self._position.dice and not self._rival.survive
        return self._say("stop_is_fatal") if is_fatal_stop else ""

    def _margin(self) -> str:
        if self._advice.objective in ("net", "loss") and rounded(self._rival.cost, 2):
            return self._say("margin", n=self._rival.cost)
        return self._say(f"hair{self._mark}")

    def _level(self) -> str:
        """Why points decide, under an aim that is not for points."""
        objective, best = self._advice.objective, self._best
        if objective == "safe" and not best.safe:
            return self._text.say(cannot_be_safe(self._position.rules))
        out_of_reach = objective == "goal" and not best.value
        return self._say("out_of_reach" if out_of_reach else f"level_{objective}")

    def _way(self, option: Option[Any]) -> int:
        """1 if the keep goes for a high total, -1 for a low one, and 0 if it is in between."""
        rules = self._position.rules
        if len(rules.targets) == 1:
            return 1
        per_die = round(option.mean_total / rules.dice, 9)
        return int(per_die > HIGH_MEAN) - int(per_die < LOW_MEAN)

    def _say(self, key: str, **blanks: object) -> str:
        keep, other = (name(self._position.dice, each.keep) for each in (self._best, self._rival))
        stops = self._best.keep == self._position.dice
        order = Message("why.stop" if stops else "why.keep", keep=keep)
        return self._text(f"why.{key}", order=order, keep=keep, other=other, **blanks)


def _largest(parts: dict[str, Figure]) -> str:
    """The first of the largest, so that the page's floats agree with fractions."""
    return next(key for key, part in parts.items() if part >= max(parts.values()) - WIN_TIE)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
