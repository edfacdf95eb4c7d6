"""The strategy ``win``: the best reply to the solved table."""

from solver.advice.coach import Coach
from solver.advice.valuation import Points
from solver.base.progress import Progress
from solver.errors import InputError
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.tables.finder import Forecast, how_to_solve
from solver.turn.goal import Goal
from solver.win.arrays import Floats, Ints
from solver.win.outcomes import worth_of_totals


class Winner:
    """A ``Strategy``, and the only one that looks at the score."""

    def __init__(self, rules: Rules, players: int, progress: Progress) -> None:
        self._coach, self._progress = Coach(rules, Goal("win"), progress), progress
        self._start = (rules.start,) * players
        self._require(self._coach.chances(self._start).method)

    def keep(self, position: Position, points: Points) -> Dice:
        return self._coach.valuation(points).best_keep(position)

    def takes_bonus(self, total: int, points: Points) -> bool:
        return self._coach.valuation(points).takes_bonus(total)

    def acted_totals(self, scores: Ints) -> Floats:
        from solver.win.fast.kernel import Kernel

        def totals(known: Forecast) -> Floats:
            self._require(known.method)
            worth, declined = worth_of_totals(rules, known.look_up, scores)
            return Kernel(rules, self._progress).totals(worth) * ~declined

        rules = self._coach.rules
        return self._coach.finder.ask(self._start, totals)

    def _require(self, method: str) -> None:
        if method != "solved":
            raise InputError("needs_table", mend=how_to_solve(self._coach.rules, self._start))
