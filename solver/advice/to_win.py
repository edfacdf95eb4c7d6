"""Playing one turn to win: each total is worth the chance to win that it leads to."""

from functools import cached_property, lru_cache

import numpy as np

from solver.advice.advice import Option
from solver.advice.results import Method, Model
from solver.advice.valuation import Points, endings
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.rules.seats import MOVER
from solver.tables.finder import ChanceSource
from solver.turn.aim import WIN_TIE, Aim, tie_break
from solver.turn.chain import ChainState
from solver.turn.transitions import new_points
from solver.win.arrays import Floats, Ints
from solver.win.best_play import BestPlay
from solver.win.outcomes import ending_on, worth_of_totals


class TurnToWin:
    """A ``Valuation``: the mover's chance to win at every moment of a turn."""

    def __init__(self, rules: Rules, aim: Aim, points: Points, source: ChanceSource) -> None:
        self.rules, self.aim = rules, aim
        self.points: Points | None = points
        self.method: Method = source.method
        self.model: Model | None = source.model
        self._look_up, self._score = source.look_up, np.array([points])
        (self._worth,), (declined,) = worth_of_totals(rules, self._look_up, self._score)
        self._declined = dict(zip(rules.totals, declined.tolist(), strict=True))

    def value(self, state: State) -> float:
        if not state.free:
            return float(self._worth[self.rules.totals.index(state.kept_sum)])
        return self._play.value(state)

    def in_chain(self, total: int, chain: ChainState) -> float:
        seat = self.rules.effects[total].seat
        after, chances = _new_points(self.rules, total, int(self._score[0, seat]), chain)
        return float(chances @ ending_on(self._look_up, self._score, seat, after)[0, :, MOVER])

    def ranked(self, position: Position) -> dict[Dice, float]:
        wins = self._wins(position)
        best = _best(wins)
        others = sorted(wins.keys() - best, key=lambda k: (-round(wins[k], 12), tie_break(k)))
        return {keep: wins[keep] for keep in best + others}

    def best_keep(self, position: Position) -> Dice:
        return _best(self._wins(position))[0]

    def takes_bonus(self, total: int) -> bool:
        return not self._declined[total]

    def options(self, position: Position) -> list[Option[float]]:
        wins = self.ranked(position)
        states = [position.after(keep) for keep in wins]
        means = self._play.expect(np.column_stack([*self._figures.values()]), states).tolist()
        most, best_keeps = max(wins.values()), _best(wins)
        options = []
        for (keep, win), state, mean in zip(wins.items(), states, means, strict=True):
            figures, best = dict(zip(self._figures, mean, strict=True)), keep in best_keeps
            earned = not state.free and self.rules.effects[state.kept_sum].face
            figures["take_bonus"] = self.takes_bonus(state.kept_sum) if earned else None
            net = figures["loss"] - float(self.aim.weight) * figures["damage"]
            options.append(Option(keep, best, 0.0 if best else most - win, net, win=win, **figures))
        return options

    def totals(self, state: State) -> dict[int, float]:
        (chances,) = self._play.expect(np.eye(len(self.rules.totals)), [state]).tolist()
        return {total: p for total, p in zip(self.rules.totals, chances, strict=True) if p}

    def _wins(self, position: Position) -> dict[Dice, float]:
        return {keep: self.value(position.after(keep)) for keep in position.keeps()}

    @cached_property
    def _figures(self) -> dict[str, Floats]:
        """Each figure of an option, by total."""
        rows = [figures | {"mean_total": total} for total, figures in endings(self).items()]
        return {name: np.array([row[name] for row in rows], dtype=float) for name in rows[0]}

    @cached_property
    def _play(self) -> BestPlay:
        return BestPlay(self.rules, self._worth)


def _best(wins: dict[Dice, float]) -> list[Dice]:
    tied = max(wins.values()) - WIN_TIE
    return sorted((keep for keep, win in wins.items() if win >= tied), key=tie_break)


@lru_cache(maxsize=1024)
def _new_points(rules: Rules, total: int, before: int, chain: ChainState) -> tuple[Ints, Floats]:
    chances = new_points(rules, total, before, chain)
    return np.array(list(chances)), np.array(list(chances.values()), dtype=float)
