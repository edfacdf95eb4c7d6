"""What each total of a turn does to everyone's chance to win."""

from functools import cache
from typing import NamedTuple

import numpy as np

from solver.rules.options import Rules
from solver.rules.seats import MOVER, VICTIM, next_order
from solver.turn.chain import taken_chances
from solver.turn.goal import WIN_TIE
from solver.win.arrays import Bools, Floats, Ints, LookUp


class Stakes(NamedTuple):
    """The rules' effects as arrays, for players on ``most`` points or fewer.

    ``taken[seat, total, amount]`` is the chance that a total, with its chain thrown, takes that
    much from the mover or the victim; ``most`` stands for more too. ``stays`` is the chance that
    it takes nothing, and ``optional`` says whether it can be declined.
    """

    taken: Floats
    stays: Floats
    optional: Bools

    def amounts(self, seat: int) -> Ints:
        """Those that a seat can lose."""
        return np.flatnonzero(self.taken[seat].any(axis=0))


@cache
def stakes(rules: Rules, most: int) -> Stakes:
    taken = np.zeros((2, len(rules.totals), most + 1))
    for row, effect in enumerate(rules.effects.values()):
        for amount, chance in taken_chances(rules, effect, most).items():
            taken[effect.seat, row, amount] = chance
    stays = taken[..., 0].sum(axis=0)
    taken[..., 0] = 0
    optional = [rules.may_decline and effect.face > 0 for effect in rules.effects.values()]
    return Stakes(taken, stays, np.array(optional))


def passed_on(look_up: LookUp, points: Ints, out: int | None = None) -> Floats:
    """The chances once the mover's turn ends on these points, with that seat out."""
    order, chances = list(next_order(points.shape[-1], out)), np.zeros(points.shape)
    chances[..., order] = look_up(points[..., order])
    return chances


def after_losing(look_up: LookUp, points: Ints, seat: int, amounts: Ints) -> Floats:
    """The chances, by position and amount, once a turn ends with that seat losing that much."""
    left = points[:, seat, None] - amounts
    hurt = np.repeat(points[:, None], len(amounts), axis=1)
    hurt[..., seat] = np.maximum(left, 1)
    knocked_out = passed_on(look_up, points, seat)
    return np.where(left[..., None] > 0, passed_on(look_up, hurt), knocked_out[:, None])


class Outcomes:
    """The ways that a turn can end, for many positions at once.

    A total leads to the chances ``moved + stays × stay``. Here ``moved`` gathers the results
    that take points from someone, and ``stay`` is what everyone has when the turn passes with
    no change: the one part that is not known before the position itself is solved.
    """

    def __init__(self, rules: Rules, look_up: LookUp, points: Ints) -> None:
        at_stake = stakes(rules, rules.start)
        self.stays, self._optional = at_stake.stays, at_stake.optional
        self.moved = np.zeros((len(points), len(rules.totals), points.shape[1]))
        for seat in (MOVER, VICTIM):
            amounts = at_stake.amounts(seat)
            endings = after_losing(look_up, points, seat, amounts)
            self.moved += np.einsum("ta,pas->pts", at_stake.taken[seat][:, amounts], endings)

    def worth(self, stay: Floats) -> tuple[Floats, Bools]:
        """The mover's chance after each total, and where it is right to decline the bonus."""
        own = stay[:, MOVER, None]
        worth = self.moved[..., MOVER] + self.stays * own
        declined = self._optional & (own > worth + WIN_TIE)
        return np.where(declined, own, worth), declined
