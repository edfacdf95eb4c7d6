"""The strategy ``win``: the best reply to the table of chances for the whole game."""

from functools import cached_property, lru_cache

from solver.advice.to_win import TurnToWin
from solver.advice.valuation import Points
from solver.base.progress import Progress
from solver.errors import InputError
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.tables import offers
from solver.tables.finder import Finder, Forecast
from solver.turn.goal import Goal
from solver.win.arrays import Floats, Ints, LookUp
from solver.win.outcomes import worth_of_totals
from solver.win.table import tabulated


class Winner:
    """A ``Strategy``, and the only one that looks at the score.

    It plays every score from the tables that serve the start of the game.
    """

    def __init__(self, rules: Rules, players: int, progress: Progress) -> None:
        self._rules, self._progress, self._start = rules, progress, (rules.start,) * players
        self._finder = Finder(rules, progress)
        self._turn = lru_cache(maxsize=2048)(self._new_turn)
        self._forecast = self._sound(self._finder.forecast(self._start))

    def keep(self, position: Position, points: Points) -> Dice:
        return self._turn(points).best_keep(position)

    def takes_bonus(self, total: int, points: Points) -> bool:
        return self._turn(points).takes_bonus(total)

    def acted_totals(self, scores: Ints) -> Floats:
        from solver.win.fast.kernel import Kernel

        look_up = self._coarse_in_full if self._forecast.model else self._forecast.look_up
        worth, declined = worth_of_totals(self._rules, look_up, scores)
        return Kernel(self._rules, self._progress).totals(worth) * ~declined

    @cached_property
    def _coarse_in_full(self) -> LookUp:
        return tabulated(self._forecast.look_up, self._rules, len(self._start))

    def _new_turn(self, points: Points) -> TurnToWin:
        return TurnToWin(self._rules, Goal("win"), points, self._forecast)

    def _sound(self, known: Forecast) -> Forecast:
        """The race is too rough to be called best play, and a strategy must not change midway."""
        if known.model and self._finder.cache.faults:
            raise next(iter(self._finder.cache.faults.values()))
        if known.model == "race":
            offer = offers.any_table(self._rules, self._start)
            raise InputError("needs_table_offer" if offer else "needs_table", offer=offer)
        return known
