"""The margin between two keeps at a score, total by total.

A keep wins the sum over totals T of P(T or more) × (what T wins − what T−1 wins). So the margin
between two keeps is exactly a sum of *terms*, one for each T: how much more often the advised keep
reaches T, times how much more T wins than T−1.
"""

from collections.abc import Mapping
from typing import NamedTuple

from solver.rules.dice import Dice
from solver.rules.position import Position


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


def terms(position: Position, wins: Mapping[int, float], advised: Dice, rival: Dice) -> list[Term]:
    """List the terms for two keeps, given the chance to win after each total.

    Where low totals attack, a low total wins what its mirror does, and is counted as that mirror.
    """
    import numpy as np

    from solver.win.best_play import BestPlay

    rules, counted = position.rules, np.array(list(wins))
    if len(rules.targets) > 1:
        counted = np.maximum(counted, counted[::-1])
    steps = range(counted.min() + 1, counted.max() + 1)
    reaches = (counted[:, None] >= steps).astype(float)  # [total, step]
    play = BestPlay(rules, np.array(list(wins.values())))
    ours, theirs = play.expect(reaches, [position.after(advised), position.after(rival)]).tolist()
    rows = zip(steps, ours, theirs, strict=True)
    return [Term(total, our, their, wins[total], wins[total - 1]) for total, our, their in rows]
