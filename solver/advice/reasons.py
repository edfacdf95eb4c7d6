"""Why the advised keep beats its rival: the cause, with the figure that shows it.

Most choices come down to what the dice in doubt are worth if they are thrown again. That is their
faces, plus the mean total of the turn when they are thrown, less its mean total when they are kept.
Where that is not the cause, the reason names what is. Each method that words a cause returns None
unless its figure favours the advised keep as it is printed.
"""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from solver.advice.amounts import points_moved
from solver.advice.doubt import Doubt, count_word, name, order
from solver.base.text import Message, Real, Rounded, Text, rounded
from solver.rules.options import Rules
from solver.turn.aim import WIN_TIE

if TYPE_CHECKING:
    from solver.advice.advice import Advice, Option

PERCENT_DECIMALS = (1, 2, 3)
POINT_DECIMALS = (2, 3, 4)
PIP_DECIMALS = (1, 2)
"""A figure gets the fewest of these that show the gap. A smaller gap is "a hair"."""
LOW, HIGH = 3, 4
"""Where low totals count, a keep goes for one if its mean total is under ``LOW`` for each die."""

_WORTH_AFTER = {
    "why.keep": "why.worth_keep",
    "why.keep_first": "why.worth_keep",
    "why.throw": "why.worth_throw",
    "why.throw_first": "why.worth_of_one",
    "why.throw_rest": "why.worth_of_one",
}
"""The sentence that follows on from each order."""


class Reason:
    """Why the advised keep beats the ``other``. ``str(reason)`` says it, in 30 words at most."""

    def __init__(self, advice: "Advice[Any]", other: "Option[Any]", text: Text) -> None:
        best = advice.advised
        self._advice, self._rules, self._text = advice, advice.position.rules, text
        self._best, self._other = best, other
        self._doubt = Doubt.between(best.keep, other.keep)
        self._order = order(advice.position.dice, best.keep, other.keep)
        (loss, damage), (other_loss, other_damage) = points_moved(best), points_moved(other)
        self._risk, self._gain = loss - other_loss, damage - other_damage

    def __str__(self) -> str:
        objective, best, other = self._advice.objective, self._best, self._other
        if objective == "win":
            return self._to_win()
        if other.best and best.net == other.net:
            return self._plain("why.same")
        if objective == "net":
            return self._for_points(at_length=True)
        if other.best:
            return f"{self._for_points(at_length=False)} {self._level()}"
        return self._by_the_aim() or self._plain("why.hair")

    def _for_points(self, *, at_length: bool) -> str:
        cause = self._by_total(PIP_DECIMALS, at_length=at_length) or self._by_points()
        gap = _shown(self._other.net - self._best.net)
        return cause or (self._plain("why.by_net", **gap) if gap else self._plain("why.hair"))

    def _to_win(self) -> str:
        """The total is the cause only if it pays in points too, and the rival is no sure defeat."""
        if self._other.best:
            return self._plain("why.same" if self._best.survive else "why.lost")
        pays = self._gain - self._risk > WIN_TIE and self._other.survive
        return (
            (pays and self._by_total(PIP_DECIMALS[:1], at_length=True))
            or self._by_what_is_at_stake()
            or (pays and self._by_total(PIP_DECIMALS, at_length=True))
            or self._by_points()
            or self._by_chance_to_win()
        )

    def _by_what_is_at_stake(self) -> str | None:
        event = "knockout" if self._gap("knockout") > self._gap("survive") + WIN_TIE else "survive"
        return self._by_chance(event) if self._accounts_for(event) else None

    def _by_the_aim(self) -> str | None:
        objective = self._advice.objective
        if objective in ("safe", "goal"):
            return self._by_chance("safe" if objective == "safe" else "value")
        gap = _shown(self._other.cost)
        return gap and self._say(f"why.{objective}", **gap)

    def _level(self) -> str:
        """Why points decide, under an aim that is not for points."""
        objective, best = self._advice.objective, self._best
        if objective == "safe" and not best.safe:
            return self._text.say(cannot_be_safe(self._rules))
        if objective == "goal" and not best.value:
            return self._text("why.out_of_reach")
        return self._text(f"why.level_{objective}")

    def _by_total(self, choices: tuple[int, ...], *, at_length: bool) -> str | None:
        """Both keeps go the same way, and the advised one gets further on average."""
        way = self._way(self._best)
        lead = way * (self._best.mean_total - self._other.mean_total)
        if way != self._way(self._other) or lead <= 0:
            return None
        if dice := self._doubt.dice:
            worth = sum(dice) + way * (-lead if self._doubt.to_keep else lead)
            cause = self._by_worth(worth, choices, at_length)
        else:
            gap = _shown(lead, choices)
            cause = gap and self._say("why.higher" if way > 0 else "why.lower", **gap)
        if cause and way < 0:
            return f"{self._text('why.going_low')} {cause}"
        note = self._note() if at_length else None
        return f"{cause} {note}" if cause and note else cause

    def _by_worth(self, worth: Real, choices: tuple[int, ...], at_length: bool) -> str | None:
        dice, throws = self._doubt.dice, self._advice.position.after(self._best.keep).throws_left
        left = Message("why.left", count=count_word(throws)) if at_length and throws > 1 else ""
        if not (shown := _apart(worth, sum(dice), choices)):
            return None
        figure = Message("why.only", worth=shown) if worth < sum(dice) else shown
        key = _WORTH_AFTER[self._order.key]
        return self._say(key, worth=figure, sum=sum(dice), left=left, n=len(dice))

    def _note(self) -> str | None:
        """Answer the next question: is it safe to throw, or why not keep its twin as well?"""
        best, dice = self._best, self._doubt.dice
        if self._doubt.to_throw:
            sure = best.safe > 1 - WIN_TIE
            return self._text("why.sure", target=self._rules.target) if sure else None
        if len(dice) == 1 and dice[0] in self._advice.position.rest(best.keep):
            one_more = self._advice.option(best.keep + dice)
            lead = best.mean_total - one_more.mean_total
            if not one_more.best and lead > 0 and (worth := _apart(dice[0] + lead, dice[0])):
                return self._text("why.no_more", face=dice[0], worth=worth)
        return None

    def _by_points(self) -> str | None:
        """The larger of two gains: in the points taken, or in the points not lost."""
        if self._gain - self._risk <= WIN_TIE:
            return None
        way = self._way(self._best)
        if way and way != self._way(self._other):
            gap = _shown(self._gain - self._risk)
            return gap and self._say("why.go_high" if way > 0 else "why.go_low", **gap)
        weight = 1 if self._advice.objective == "win" else self._advice.weight
        if weight * self._gain + self._risk > WIN_TIE:
            return self._by_bonus()
        gap = _shown(-self._risk)
        safer = self._by_chance("safe") if self._accounts_for("safe") else None
        return safer or (gap and self._say("why.loss", **gap))

    def _by_bonus(self) -> str | None:
        if self._risk <= WIN_TIE:
            gap = _shown(self._gain)
            return gap and self._say("why.bonus", **gap)
        for decimals in (1, *POINT_DECIMALS):
            if 0 < (units := rounded(self._risk, decimals)) < rounded(self._gain, decimals):
                risk, gain = Rounded(self._risk, decimals), Rounded(self._gain, decimals)
                shown = Fraction(units, 10**decimals)
                return self._say("why.gamble", risk=risk, gain=gain, n=shown)
        return None

    def _by_chance(self, event: str) -> str | None:
        chances = self._chances(event, PERCENT_DECIMALS) if self._gap(event) > 0 else None
        return chances and self._say(f"why.chance_{event}", **chances)

    def _by_chance_to_win(self) -> str:
        """No simple figure explains the choice. An approximation gets one decimal only."""
        mark = "_approximate" if self._advice.method == "approximate" else ""
        chances = self._chances("win", PERCENT_DECIMALS[: 1 if mark else None])
        return self._plain(f"why.{'by_win' if chances else 'hair'}{mark}", **chances or {})

    def _chances(self, event: str, choices: tuple[int, ...]) -> Any:
        both = getattr(self._best, event), getattr(self._other, event)
        for decimals in choices:
            ahead, behind = (self._text.percent(each, decimals) for each in both)
            # "<0.1%" against "0.0%" would show a gap, but not its size.
            if ahead != behind and ahead[0] != "<" and behind[0] != ">":
                return {"ahead": ahead, "behind": behind}
        return None

    def _gap(self, event: str) -> Any:
        return getattr(self._best, event) - getattr(self._other, event)

    def _accounts_for(self, event: str) -> bool:
        """An event cannot add more to the chance to win than its own chance rises by."""
        needed = self._other.cost if self._advice.objective == "win" else 0
        return bool(self._gap(event) > needed - WIN_TIE)

    def _way(self, option: "Option[Any]") -> int:
        """1 if the keep goes for a high total, -1 for a low one, and 0 if it is in between."""
        if len(self._rules.targets) == 1:
            return 1
        per_die = round(option.mean_total / self._rules.dice, 9)
        return int(per_die > HIGH) - int(per_die < LOW)

    def _say(self, key: str, **values: object) -> str:
        return self._text(key, order=self._order, **values)

    def _plain(self, key: str, **values: object) -> str:
        """A sentence that names both keeps whole."""
        keep, other = (name(self._advice.position.dice, o.keep) for o in (self._best, self._other))
        return self._text(key, keep=keep, other=other, **values)


def cannot_be_safe(rules: Rules) -> Message:
    targets = rules.targets
    return Message("why.cannot_be_safe", low=targets[0], target=targets[-1], n=len(targets))


def _apart(size: Real, other: int, choices: tuple[int, ...] = PIP_DECIMALS) -> Rounded | None:
    """The figure, with the fewest decimals that tell it from the other, or None if none do."""
    for decimals in choices:
        if rounded(size, decimals) != other * 10**decimals:
            return Rounded(size, decimals)
    return None


def _shown(gap: Real, choices: tuple[int, ...] = POINT_DECIMALS) -> Any:
    """The blanks for a gap in points, or None if it is too small to show."""
    shown = _apart(gap, 0, choices)
    return shown and {"gap": shown, "n": Fraction(rounded(gap, shown.digits), 10**shown.digits)}
