"""The chances in a rotation, once each of its movers has chosen a reply.

A reply either takes points from someone or passes. Turns that take points lead to scores that
are solved already, so all that matters of a reply is one row of numbers:

    for each seat   the chance that the turn takes points and that this seat then wins
    at PASSES       the chance that the turn passes

Arrays here are indexed by mover, then by seat counted from that mover, then by anything else.
"""

import numpy as np

from solver.rules.seats import MOVER, next_order
from solver.win.arrays import Floats

PASSES = -1
UNCHANGED = 1e-12
"""A smaller gain is no reason to change reply. The kernel rounds by less than this."""
EXACT = 1e-11
"""An equilibrium is accepted if no mover could gain more."""


def chances_under(replies: Floats) -> Floats:
    """Solve W = decided + passes × (the next mover's W), by giving each player one turn.

    If everyone passes, the game is back where it began; dividing by 1 − that chance allows for it.
    A score such as 5 9 5 9 may be given with fewer movers than seats, who then come round again.
    """
    decided, passes = replies[:, :PASSES], replies[:, PASSES:]
    once_round, all_pass = decided, passes
    next_mover = np.arange(1, len(decided) + 1) % len(decided)
    next_seat = np.argsort(next_order(decided.shape[1]))
    for _ in range(len(next_seat) - 1):
        once_round = decided + passes * once_round[next_mover[:, None], next_seat]
        all_pass = passes * all_pass[next_mover]
    chances: Floats = once_round / (1 - all_pass)
    return chances


def own_if_passed(chances: Floats) -> Floats:
    """Pick out each mover's chance to win if their turn passes."""
    next_mover = np.arange(1, len(chances) + 1) % len(chances)
    own: Floats = chances[next_mover, next_order(chances.shape[1]).index(MOVER)]
    return own
