"""The one place that decides how a score is valued, so that no two commands can disagree."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from solver.advice.advice import Advice
from solver.advice.exact_turn import exact_turn
from solver.advice.valuation import Points, Valuation, advise_on
from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.errors import InputError
from solver.rules.options import Rules
from solver.turn.aim import Aim

if TYPE_CHECKING:
    from solver.advice.chances import Chances
    from solver.play.engine import Moment
    from solver.tables.finder import Finder, Forecast


class Coach:
    """It loads numpy only when it is first asked about the whole game."""

    def __init__(self, rules: Rules, aim: Aim, progress: Progress = SILENT) -> None:
        self.rules, self.aim, self._progress = rules, aim, progress
        self.valuation = lru_cache(maxsize=2048)(self._valuation)

    def chances(self, points: Points) -> "Chances":
        from solver.advice.chances import read_chances

        return read_chances(self.rules, points, self._forecast(points, turn=False))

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

    def _forecast(self, points: Points, *, turn: bool) -> "Forecast":
        forecast = self.finder.forecast(points, turn=turn)
        if forecast.model == "race":
            from solver.tables.offers import any_table

            warning = Message("game.rough"), any_table(self.rules, points)
            self._progress.notice_once("rough", *filter(None, warning))
        return forecast

    def _valuation(self, points: Points | None) -> Valuation:
        if self.aim.objective != "win":
            return exact_turn(self.rules, self.aim, points)
        if points is None:
            raise InputError("win_needs_points")
        from solver.advice.to_win import TurnToWin

        return TurnToWin(self.rules, self.aim, points, self._forecast(points, turn=True))


def coaches(aim: Aim, progress: Progress) -> Callable[[Rules], Coach]:
    """Make one coach for each set of rules, so that games under the same rules share its work."""
    return cache(lambda rules: Coach(rules, aim, progress))
