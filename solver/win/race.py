"""Approximate chances for any number of players, with no table.

The game is taken as a race. In each round every player is attacked once and plays once, both as
under the ``net`` objective, and the one whose points last longest wins. The players' fates are
taken as independent. In truth they are not, because the turn that deals damage is one that
loses nothing, and that makes a lead less sure. So the race's chances are flattened by a power:
the standard deviation of the gap between two neighbours without that link, over the one with it.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from solver.rules.options import Rules
from solver.rules.position import State
from solver.turn.chain import hit_chances, mean_hits
from solver.win.arrays import Floats, Ints
from solver.win.best_play import BestPlay
from solver.win.table import LEAST_HOPE

NEGLIGIBLE = 1e-9
"""The race is followed until a player on full points is this unlikely to be still in."""
MOST_HITS = 100
"""Longer chains put anyone out, and are too rare to count in a variance."""


@dataclass(frozen=True)
class Race:
    """``out[seat, points - 1, k]`` is the chance to be out after k rounds.

    Seat 0 is the mover, who has been attacked in this round already. Seat 1 is anyone else.
    """

    out: Floats
    power: float

    def __call__(self, points: Ints) -> Floats:
        out = self.out[np.minimum(np.arange(points.shape[-1]), 1), points - 1]
        before, after = out[..., :-1], out[..., 1:]
        # To win is to go out last: earlier seats are out by this round, later ones before it.
        last = np.maximum(after - before, 0)
        last[..., 1:, :] *= after[..., :-1, :].cumprod(axis=-2)
        last[..., :-1, :] *= before[..., :0:-1, :].cumprod(axis=-2)[..., ::-1, :]
        weights = last.sum(axis=-1) ** self.power + LEAST_HOPE
        chances: Floats = weights / weights.sum(axis=-1, keepdims=True)
        return chances


@cache
def race(rules: Rules) -> Race:
    loss, damage = _one_turn(rules)
    spread = _variance(loss) + _variance(damage)
    power = np.sqrt(spread / (spread + 2 * _mean(loss) * _mean(damage)))

    one_round = np.convolve(loss, damage)[: rules.start]
    lost = [np.pad(first, (0, rules.start))[: rules.start] for first in (loss, one_round)]
    still_in = [np.ones((2, rules.start))]
    while still_in[-1].max() >= NEGLIGIBLE:
        still_in.append(np.cumsum(lost, axis=1))
        lost = [np.convolve(so_far, one_round)[: rules.start] for so_far in lost]
    return Race(1 - np.stack(still_in, axis=-1), float(power))


def _one_turn(rules: Rules) -> tuple[Floats, Floats]:
    """Give the chance of each loss and of each damage in a turn played for net."""
    hits = np.array(hit_chances(rules, MOST_HITS - 1), dtype=float)
    losses, by_hit = np.array([(e.loss, e.per_hit) for e in rules.effects.values()]).T
    play = BestPlay(rules, by_hit * float(mean_hits(rules)) - losses)
    (totals,) = play.expect(np.eye(len(rules.totals)), [State.fresh(rules)])
    damages = np.outer(by_hit, np.arange(len(hits))).ravel()
    loss, damage = np.bincount(losses, totals), np.bincount(damages, np.outer(totals, hits).ravel())
    return loss.astype(float), damage.astype(float)


def _mean(chances: Floats) -> float:
    return float(np.arange(len(chances)) @ chances)


def _variance(chances: Floats) -> float:
    return float((np.arange(len(chances)) - _mean(chances)) ** 2 @ chances)
