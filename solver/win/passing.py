"""The chances of a rotation, once each of its movers has a strategy.

Arrays here are indexed by mover, then by seat from that mover, then by anything else. A strategy
has one entry more than there are seats: what it moves to each, then how often it stays.
"""

import numpy as np

from solver.rules.seats import MOVER, next_order
from solver.win.arrays import Floats


def chances_under(strategies: Floats) -> Floats:
    """Solve W = moved + stays × (the next mover's W), by going once round the table.

    Points such as 5, 9, 5, 9 may have fewer movers than seats, who then come round again.
    """
    moved, stays = strategies[:, :-1], strategies[:, -1:]
    once_round, all_stay = moved, stays
    following = np.arange(1, len(moved) + 1) % len(moved)
    places = np.argsort(next_order(moved.shape[1]))
    for _ in range(len(places) - 1):
        once_round = moved + stays * once_round[following[:, None], places]
        all_stay = stays * all_stay[following]
    chances: Floats = once_round / (1 - all_stay)
    return chances


def own_if_passed(chances: Floats) -> Floats:
    """Each mover's chance if their turn changes nothing."""
    following = np.arange(1, len(chances) + 1) % len(chances)
    own: Floats = chances[following, next_order(chances.shape[1]).index(MOVER)]
    return own
