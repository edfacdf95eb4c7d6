"""Why the advised keep beats its rival. ``explaining.py`` puts a ``Reason`` into words.

A reason has one cause, which must be borne out by the figures:

* ``Worth``, for points: the dice that differ are worth more, or less, when thrown again.
* ``Lead``, for points or another aim: the keep is ahead on a figure in the table of keeps.
* ``Trade``, at a score: the keep reaches a total that matters, and may give up another.
* ``Level``, at a score: a tie, since the keeps differ only among totals that win alike.
* Failing those, a word such as "hair".
"""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from solver.advice.advice import Advice, Option
from solver.advice.margin import Term, terms
from solver.advice.wording import figure_of, printed
from solver.base.text import Rounded, Text, rounded
from solver.rules.dice import SIDES, Difference
from solver.turn.aim import WIN_TIE

LOW_MEAN, HIGH_MEAN = 3, 4
"""Where low totals count, a keep goes for one if its dice average under ``LOW_MEAN``."""
CLOSE = 0.001
"""A smaller margin in the chance to win is a close call."""
SLIGHT = 0.2
"""What a keep gives up goes unsaid if it is under this share of what it gains."""


class Worth(NamedTuple):
    """The ``mean`` is the dice's faces, plus what throwing them again adds to the mean total."""

    difference: Difference
    mean: Rounded
    together: bool
    """Whether it is so high because the die also lifts those that are thrown with it."""


class Lead(NamedTuple):
    figure: str


class Trade(NamedTuple):
    """The largest term of the margin, and the largest against it unless all those are slight."""

    gain: Term
    price: Term | None
    gained: float
    """The sum of all the terms for the advised keep. Less ``given_up``, it is the margin."""
    given_up: float
    others: list[int]
    """The other totals that the advised keep reaches more often, where that is not slight."""


class Level(NamedTuple):
    """A tie, because the keeps differ only among totals that all win the same."""

    lowest: int
    highest: int


class Reason(NamedTuple):
    cause: Worth | Lead | Trade | Level | Literal["tie", "lost", "hair", "margin", "for_points"]
    notes: tuple[str, ...] = ()
    """Entries of the catalogue, for sentences that go with the cause."""

    def noting(self, **notes: object) -> "Reason":
        """Add those of the notes that hold."""
        return self._replace(notes=(*self.notes, *(key for key, holds in notes.items() if holds)))


def reason_for_aim(advice: Advice[Any], rival: Option[Any]) -> Reason:
    """Find the reason under any aim but the win."""
    objective, best = advice.objective, advice.advised
    both = best, rival
    if not rival.best:
        found = _for_points(advice, *both) if objective == "net" else _lead(objective, *both)
        in_points = objective in ("net", "loss") and rounded(rival.cost, 2)
        return found or Reason("margin" if in_points else "hair")
    if advice.aim and best.survive and not rival.survive:
        found = Reason(Lead("survive")).noting(stop_is_fatal=rival.keep == advice.position.dice)
    elif best.net == rival.net:
        return Reason("tie")
    else:
        found = _for_points(advice, *both) or Reason("for_points")
    in_reach = {"safe": best.safe, "goal": best.value}.get(objective, True)
    return found.noting(**{f"level_{objective}": in_reach, f"no_{objective}": not in_reach})


def reason_to_win(
    advice: Advice[Any], rival: Option[Any], for_points: Advice[Any], wins: dict[int, float]
) -> Reason:
    """Find the reason at a score. ``for_points`` is the advice for the same dice without it."""
    margin = partial(terms, advice.position, wins, advice.advised.keep, rival.keep)
    if rival.best:
        return _tie(margin()) if advice.advised.survive else Reason("lost")
    usual = _as_for_points(advice, rival, for_points)
    found = usual or _trade(margin())
    is_fatal_stop = rival.keep == advice.position.dice and not rival.survive
    is_close = rival.cost < CLOSE and not is_fatal_stop and found.cause != "hair"
    return found.noting(
        stop_is_fatal=is_fatal_stop, close=is_close and not usual, close_as_usual=is_close and usual
    )


def _tie(margin: list[Term]) -> Reason:
    differing = [t.total for t in margin if t.gap > WIN_TIE]
    between = (t for t in margin if differing and differing[0] <= t.total <= differing[-1])
    is_level = differing and all(t.step <= WIN_TIE for t in between)
    return Reason(Level(differing[0] - 1, differing[-1]) if is_level else "tie")


def _as_for_points(advice: Advice[Any], rival: Option[Any], usual: Advice[Any]) -> Reason | None:
    """Borrow the reason for points, if the score and its table of keeps tell the same story."""
    best = advice.advised
    usual_best, usual_rival = usual.option(best.keep), usual.option(rival.keep)
    ours, theirs = (
        rounded(each.lost or 0, 2) - advice.weight * rounded(each.dealt or 0, 2)
        for each in (best, rival)
    )
    same_way = _direction(advice, best) == _direction(usual, usual_best)
    if usual_best.net < usual_rival.net and ours < theirs and same_way:
        return _for_points(usual, usual_best, usual_rival, in_table=(best, rival))
    return None


def _trade(margin: list[Term]) -> Reason:
    gain, price = max(margin, key=attrgetter("size")), min(margin, key=attrgetter("size"))
    if gain.size <= 0 or decimals_apart(gain.advised, gain.rival) is None:
        return Reason("hair")
    gained = sum(term.size for term in margin if term.size > 0)
    given_up = -sum(term.size for term in margin if term.size < 0)
    reached = (term for term in margin if term.advised > term.rival and term != gain)
    others = [term.total for term in reached if term.size >= SLIGHT * gain.size]
    is_slight = given_up < SLIGHT * gained
    return Reason(Trade(gain, None if is_slight else price, gained, given_up, others))


def decimals_apart(one: float, other: float, fewest: int = 0) -> int | None:
    """Find how many decimals make two chances read differently, if two more at most will do."""
    write = Text().percent
    return next((n for n in range(fewest, fewest + 3) if write(one, n) != write(other, n)), None)


def _for_points(
    advice: Advice[Any], best: Option[Any], rival: Option[Any], in_table: Sequence[Option[Any]] = ()
) -> Reason | None:
    by_damage = advice.weight * (best.damage - rival.damage) > rival.loss - best.loss
    lead = _lead("damage" if by_damage else "loss", *in_table or (best, rival))
    going_low = _direction(advice, best) < 0
    return _worth(advice, best, rival) or (lead and lead.noting(going_low=going_low))


def _lead(figure: str, best: Option[Any], rival: Option[Any]) -> Reason | None:
    """Quote a figure only if the table of keeps shows the advised keep ahead on it."""
    ours, theirs = figure_of(best, figure), figure_of(rival, figure)
    is_ahead = ours < theirs if figure == "loss" else ours > theirs
    shows = printed(Text(), best, figure) != printed(Text(), rival, figure)
    return Reason(Lead(figure)) if is_ahead and shows else None


def _worth(advice: Advice[Any], best: Option[Any], rival: Option[Any]) -> Reason | None:
    """Say what the dice are worth, if that explains the advice and real dice could show it."""
    difference, direction = Difference.between(best.keep, rival.keep), _direction(advice, best)
    dice, lead = difference.dice, best.mean_total - rival.mean_total
    worth = sum(dice) + (-lead if difference.to_keep else lead)
    digits = 1 if rounded(worth, 1) != 10 * sum(dice) else 2
    shown = rounded(worth, digits) / 10**digits
    is_possible = worth > 0 and len(dice) < shown < SIDES * len(dice) and shown != sum(dice)
    if direction != _direction(advice, rival) or direction * lead <= 0 or not is_possible:
        return None
    found = Reason(Worth(difference, Rounded(worth, digits), _lifts(advice, best, rival)))
    found = found.noting(going_low=direction < 0)
    if len(difference.to_throw) != 1 or rival.best:
        return found
    # One die is thrown that the rival keeps. Is that safe, and why keep a die that is worth less?
    if best.safe == 1 and direction > 0:
        return found.noting(sure=True)
    is_worth_less = direction * (worth - best.keep[0]) > WIN_TIE
    return found.noting(must_keep=len(best.keep) == 1 and is_worth_less)


def _lifts(advice: Advice[Any], best: Option[Any], rival: Option[Any]) -> bool:
    """Whether one 5 is kept and another thrown, say, because it lifts the dice thrown with it."""
    more, fewer = (advice.position.after(each.keep) for each in (best, rival))
    splits_a_pair = len(best.keep) > 1 and set(best.keep) == set(rival.keep)
    if not (splits_a_pair and 1 < fewer.free == more.free - 1):
        return False
    ours = (best.mean_total - more.kept_sum) / more.free
    theirs = (rival.mean_total - fewer.kept_sum) / fewer.free
    return bool(_direction(advice, best) * (ours - theirs) > WIN_TIE)


def _direction(advice: Advice[Any], option: Option[Any]) -> int:
    """1 if the keep goes for a high total, -1 for a low one, and 0 if it is in between."""
    rules = advice.position.rules
    if len(rules.targets) == 1:
        return 1
    per_die = round(option.mean_total / rules.dice, 9)
    return int(per_die > HIGH_MEAN) - int(per_die < LOW_MEAN)
