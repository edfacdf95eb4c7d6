"""What each total of a turn does to everyone's chance to win."""

from functools import cache
from typing import NamedTuple

import numpy as np

from solver.rules.options import FACES, Rules
from solver.turn.chain import hit_chances
from solver.turn.goal import WIN_TIE
from solver.win.arrays import Bools, Evaluate, Floats, Ints

MOVER, VICTIM = 0, 1


class Effects(NamedTuple):
    """The points that each total takes, if its chain is thrown.

    The totals fall into three runs: one for each of ``losses``, the target, then one for each
    face. ``dealt[face - 1, i]`` is the chance of ``damages[i]``, and ``stays`` gives for each
    total the chance that nobody's points change.
    """

    losses: Ints
    damages: Ints
    dealt: Floats
    stays: Floats


@cache
def effects(rules: Rules) -> Effects:
    losses = np.array([rules.loss(total) for total in rules.totals if rules.loss(total)])
    hits = np.array(hit_chances(rules, rules.start - 1), dtype=float)
    dealt = np.zeros((len(FACES), rules.start + 1))
    for face in FACES:
        # No player has more than the starting points, so greater damage is all alike.
        np.add.at(dealt[face - 1], np.minimum(face * np.arange(len(hits)), rules.start), hits)
    damages = 1 + np.flatnonzero(dealt[:, 1:].any(axis=0))
    stays = np.concatenate([np.zeros(len(losses)), [1.0], dealt[:, 0]])
    return Effects(losses, damages, dealt[:, damages], stays)


def passed_on(evaluate: Evaluate, points: Ints) -> Floats:
    """The chances once the mover's turn ends on these points."""
    seats = np.arange(points.shape[-1])
    return evaluate(points[..., (seats + 1) % len(seats)])[..., seats - 1]


def after_losing(evaluate: Evaluate, points: Ints, seat: int, amounts: Ints) -> Floats:
    """The chances, by position and amount, once a turn ends with that seat losing that much."""
    left = points[:, seat, None] - amounts
    hurt = np.repeat(points[:, None], len(amounts), axis=1)
    hurt[..., seat] = np.maximum(left, 1)
    others = np.delete(np.arange(points.shape[1]), seat)
    rest = points[:, others]
    knocked_out = np.zeros(points.shape)
    knocked_out[:, others] = evaluate(rest) if seat == MOVER else passed_on(evaluate, rest)
    return np.where(left[..., None] > 0, passed_on(evaluate, hurt), knocked_out[:, None])


class Outcomes:
    """The ways that a turn can end, for many positions at once.

    A total leads to the chances ``moved + stays × stay``. Here ``moved`` gathers the results
    that take points from someone, and ``stay`` is what everyone has when the turn passes with
    no change: the one part that is not known before the position itself is solved.
    """

    def __init__(self, rules: Rules, evaluate: Evaluate, points: Ints) -> None:
        self._may_decline = rules.may_decline
        losses, damages, dealt, self.stays = effects(rules)
        self.moved = np.zeros((len(points), len(rules.totals), points.shape[1]))
        self.moved[:, : len(losses)] = after_losing(evaluate, points, MOVER, losses)
        hit = after_losing(evaluate, points, VICTIM, damages)
        self.moved[:, -len(FACES) :] = np.einsum("fd,pds->pfs", dealt, hit)

    def worth(self, stay: Floats, rows: Ints | slice = slice(None)) -> tuple[Floats, Bools]:
        """The mover's chance after each total, and where it is right to decline the bonus."""
        own = stay[:, MOVER, None]
        worth = self.moved[rows, :, MOVER] + self.stays * own
        declined = np.zeros(worth.shape, dtype=bool)
        if self._may_decline:
            declined[:, -len(FACES) :] = own > worth[:, -len(FACES) :] + WIN_TIE
        return np.where(declined, own, worth), declined
