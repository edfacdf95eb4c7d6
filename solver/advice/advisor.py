"""From a question to its advice.

``Advisor`` picks the valuation that answers a question about a turn. The valuation ranks the
keeps, and ``advise_on`` adds the *rival*: the keep that the reason compares with the advised one.
"""

from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from solver.advice.advice import Advice, Option
from solver.advice.exact_turn import exact_turn
from solver.advice.explaining import Explanation
from solver.advice.reasons import reason_for_aim, reason_to_win
from solver.advice.valuation import Points, Valuation, about_turn, worth_by_total
from solver.base.progress import SILENT, Progress
from solver.base.text import Message, Text
from solver.errors import InputError
from solver.rules.dice import Dice
from solver.rules.notation import Typed
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.turn.aim import Aim, read_objective, read_weight
from solver.turn.typed_goals import fatal_totals, read_goal, read_payoff

if TYPE_CHECKING:
    from solver.advice.chances import Chances
    from solver.play.engine import Moment
    from solver.tables.finder import ChanceSource, Finder


class Advisor:
    """Values scores under one set of rules and one aim. Only chances to win load numpy."""

    def __init__(self, rules: Rules, aim: Aim, progress: Progress = SILENT) -> None:
        self.rules, self.aim, self._progress = rules, aim, progress
        self.valuation = lru_cache(maxsize=2048)(self._valuation)

    def chances(self, points: Points) -> "Chances":
        from solver.advice.chances import read_chances

        return read_chances(self.rules, points, self._source(points, turn=False))

    def chances_by_seat(self, now: "Moment") -> list[float]:
        """Everyone's chance as a turn starts; those who are out have none."""
        living = dict(zip(now.living, self.chances(now.living_points).win, strict=True))
        return [living.get(seat, 0.0) for seat in range(len(now.points))]

    def advice(self, now: "Moment") -> Advice[Any] | None:
        """The advice on the throw that awaits its keep, if there is one."""
        if now.due != "keep" or not now.thrown:
            return None
        return advise_on(self.valuation(now.living_points), now.thrown)

    @cached_property
    def finder(self) -> "Finder":
        from solver.tables.finder import Finder

        return Finder(self.rules, self._progress)

    def _source(self, points: Points, *, turn: bool) -> "ChanceSource":
        source = self.finder.source_for(points, turn=turn)
        if source.model == "race":
            from solver.tables.finder import offer_any

            warning = Message("game.rough"), offer_any(self.rules, points)
            self._progress.notice_once("rough", *filter(None, warning))
        return source

    def _valuation(self, points: Points | None) -> Valuation:
        if self.aim.objective != "win":
            return exact_turn(self.rules, self.aim, points)
        if points is None:
            raise InputError("win_needs_points")
        from solver.advice.to_win import TurnToWin

        return TurnToWin(self.rules, self.aim, points, self._source(points, turn=True))


class GivenAim(NamedTuple):
    """The arguments that say what a turn is played for, as the caller gave them."""

    objective: Any = None
    weight: Any = 1
    points: Any = None
    goal: Any = None
    payoff: Any = None

    def read(self, rules: Rules) -> tuple[Aim, Points | None]:
        """The aim and the score. By default it is to win if the score is known, or else net."""
        points = None if self.points is None else rules.read_points(self.points)
        objective = read_objective(self.objective)
        choices = {"--objective": objective, "--goal": self.goal, "--payoff": self.payoff}
        given = [name for name, value in choices.items() if value is not None]
        if len(given) > 1:
            raise InputError("conflict", one=given[0], other=given[1])
        weight = read_weight(self.weight)
        if self.goal is not None:
            aim = read_goal(self.goal, rules, weight, points)
        elif self.payoff is not None:
            aim = read_payoff(self.payoff, rules, weight)
        else:
            return Aim(objective or ("win" if points else "net"), weight), points
        return replace(aim, fatal=fatal_totals(rules, points) if points else ()), points

    def turn(self, rules: Rules, progress: Progress = SILENT) -> Valuation:
        """The turn that is asked about. Every function that takes an aim comes here."""
        aim, points = self.read(rules)
        return Advisor(rules, aim, progress).valuation(points)


def advise_on(turn: Valuation, position: Position, tried: Typed | None = None) -> Advice[Any]:
    advice = Advice(position, tuple(turn.options(position)), **about_turn(turn))
    own = None if tried is None else advice.option(tried)
    rival = own if own and own != advice.advised else _usual_rival(turn, advice)
    wins = worth_by_total(turn) if turn.aim.objective == "win" else None
    why = partial(_why, advice, rival, wins) if rival else None
    return replace(advice, tried=own, rival=rival, _reason=why)


def _why(advice: Advice[Any], rival: Option[Any], wins: dict[int, float] | None, text: Text) -> str:
    """Work the reason out only when it is asked for, from plain data that can be pickled."""
    position = advice.position
    if wins:
        for_points = advise_on(exact_turn(position.rules, Aim("net", advice.weight)), position)
        reason = reason_to_win(advice, rival, for_points, wins)
    else:
        reason = reason_for_aim(advice, rival)
    return Explanation(advice, rival, text).of(reason)


def _usual_rival(turn: Valuation, advice: Advice[Any]) -> Option[Any] | None:
    """The keep that may tempt a player: the keep for points, one more equal die, or the next best.

    The keep for points counts only where it is the score that makes it worse.
    """
    position, (best, *others) = advice.position, advice.options
    if advice.objective == "win" or turn.aim.fatal:
        usual = advice.option(exact_turn(turn.rules, Aim("net", advice.weight)).best_keep(position))
        wins_less = advice.objective == "win" and not usual.best
        if wins_less or (usual.best and best.survive and not usual.survive):
            return usual
    if twins := [die for die in position.rest(best.keep) if die in best.keep]:
        return advice.option((*best.keep, twins[0]))
    return next((each for each in others if _is_sensible(turn, position, each.keep)), None)


def _is_sensible(turn: Valuation, position: Position, keep: Dice) -> bool:
    """Players keep their highest dice, unless a lower total can be the better one."""
    worths, dice, count = turn.aim.worths, position.dice, len(keep)
    if keep == dice[:count] or (len(turn.rules.targets) > 1 and keep == dice[-count:]):
        return True
    return any(higher < lower for lower, higher in pairwise(worths))
