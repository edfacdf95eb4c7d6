"""The strategy ``win``: the best reply to the table of chances for the whole game."""

from functools import cache, lru_cache

import numpy as np

from solver.advice.to_win import TurnToWin
from solver.advice.valuation import Points
from solver.base.progress import Progress
from solver.errors import InputError
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.tables.finder import ChanceSource, Finder, offer_any
from solver.turn.aim import Aim
from solver.win.arrays import Floats, Ints, LookUp, at
from solver.win.grid import Grid
from solver.win.outcomes import worth_of_totals


class Winner:
    """A ``Strategy`` that plays to win. It uses one set of tables for the whole game.

    ``acted_totals`` takes only duels, and scores that are on the ``grid``.
    """

    def __init__(self, rules: Rules, players: int, grid: Grid, progress: Progress) -> None:
        self._rules, self._progress, self._start = rules, progress, (rules.start,) * players
        self._finder = Finder(rules, progress)
        self._turn = lru_cache(maxsize=2048)(self._new_turn)
        self._source = self._fit_to_play(self._finder.source_for(self._start))
        look_up = self._source.look_up
        self._near_grid = _tabulated(look_up, grid) if self._source.model else look_up

    def keep(self, position: Position, points: Points) -> Dice:
        return self._turn(points).best_keep(position)

    def takes_bonus(self, total: int, points: Points) -> bool:
        return self._turn(points).takes_bonus(total)

    def acted_totals(self, scores: Ints) -> Floats:
        from solver.win.fast.kernel import Kernel

        worth, declined = worth_of_totals(self._rules, self._near_grid, scores)
        return Kernel(self._rules, self._progress).totals(worth) * ~declined

    def _new_turn(self, points: Points) -> TurnToWin:
        return TurnToWin(self._rules, Aim("win"), points, self._source)

    def _fit_to_play(self, source: ChanceSource) -> ChanceSource:
        """Refuse the race, which is too rough for best play, and a stand-in for a damaged table."""
        if source.model and self._finder.cache.faults:
            raise next(iter(self._finder.cache.faults.values()))
        if source.model == "race":
            offer = offer_any(self._rules, self._start)
            raise InputError("needs_table_offer" if offer else "needs_table", offer=offer)
        return source


def _tabulated(look_up: LookUp, grid: Grid) -> LookUp:
    """Work out at once the chances that are one turn away from the grid, which is quicker.

    A turn changes one player's points. That player is then the first or the last to play, so the
    scores of one question are all on the grid but for one of those two seats.
    """

    @cache
    def table(players: int, free_seat: int) -> Floats:
        axes = [np.array(grid)] * players
        axes[free_seat] = np.arange(1, grid[-1] + 1)
        return look_up(np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1))

    def read(points: Ints) -> Floats:
        if points.shape[-1] <= 2:  # A duel's table is exact, and needs no grid.
            return look_up(points)
        free_seat = 0 if np.isin(points[..., -1], grid).all() else -1
        places = np.searchsorted(grid, points)
        places[..., free_seat] = points[..., free_seat] - 1
        return at(table(points.shape[-1], free_seat), places)

    return read
