"""The margin between two keeps at a score, total by total.

A keep wins the sum over totals T of P(T or more) × (what T wins − what T−1 wins). So the margin
between two keeps is exactly a sum of *terms*, one for each T: how much more often the advised keep
reaches T, times how much more T wins than T−1.
"""

from collections.abc import Mapping
from typing import NamedTuple

from solver.rules.dice import Dice, mirror
from solver.rules.position import Position

Chances = Mapping[int, float]


class Term(NamedTuple):
    total: int
    advised: float
    """The chance that the advised keep makes this total or more."""
    rival: float
    win: float
    """The chance to win after this total."""
    win_below: float

    @property
    def gap(self) -> float:
        return abs(self.advised - self.rival)

    @property
    def step(self) -> float:
        return abs(self.win - self.win_below)

    @property
    def size(self) -> float:
        """It is rounded, so that the last digits of floats never choose between equal terms."""
        return round((self.advised - self.rival) * (self.win - self.win_below), 12)


def terms(position: Position, wins: Chances, advised: Dice, rival: Dice) -> list[Term]:
    """List the terms for two keeps, given the chance to win after each total.

    Where low totals attack, a low total wins what its mirror does, and is counted as that mirror.
    """
    import numpy as np

    from solver.win.best_play import BestPlay

    rules = position.rules
    play = BestPlay(rules, np.array(list(wins.values())))
    ours, theirs = (play.totals(position.after(keep)) for keep in (advised, rival))

    def counted(total: int) -> int:
        return max(total, mirror(total, rules.dice)) if len(rules.targets) > 1 else total

    def reaches(chances: Chances, total: int) -> float:
        return sum(p for each, p in chances.items() if counted(each) >= total) / sum(
            chances.values()
        )

    _, *steps = sorted(set(map(counted, rules.totals)))
    return [Term(t, reaches(ours, t), reaches(theirs, t), wins[t], wins[t - 1]) for t in steps]
