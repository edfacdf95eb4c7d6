"""What each total is worth to the mover: their chance to win once it has taken effect.

This is the step from the whole game to one turn, in plain numpy, as advice takes it.
``fast/replies.py`` takes the same step in compiled code, for millions of scores.
"""

import numpy as np

from solver.rules.options import Rules
from solver.rules.seats import MOVER, OUT, VICTIM, next_order
from solver.win.arrays import Bools, Floats, Ints, LookUp
from solver.win.transitions import declines, from_points, optional_totals, seats_at_stake


def worth_of_totals(rules: Rules, look_up: LookUp, scores: Ints) -> tuple[Floats, Bools]:
    """Give the mover's chance by score and total, and whether they decline the bonus to get it."""
    if_thrown = chances_after_totals(rules, look_up, scores)[..., MOVER]
    if_declined = passed_on(look_up, scores)[:, MOVER, None]
    declined = declines(optional_totals(rules), if_declined, if_thrown)
    return np.where(declined, if_declined, if_thrown), declined


def chances_after_totals(rules: Rules, look_up: LookUp, scores: Ints) -> Floats:
    """Give the chance to win by score, total and seat, if every bonus is thrown."""
    chances = np.empty((len(scores), len(rules.totals), scores.shape[1]))
    for seat in (MOVER, VICTIM):
        totals = seats_at_stake(rules) == seat  # those that put this seat's points at stake
        by_score = [from_points(rules, before) for before in scores[:, seat].tolist()]
        falls = np.array(by_score)[:, totals]  # [score, total, points after]
        after = np.flatnonzero(falls.any(axis=(0, 1)))  # the points that can be left
        then = ending_on(look_up, scores, seat, after)  # [score, points after, seat]
        chances[:, totals] = falls[..., after] @ then
    return chances


def ending_on(look_up: LookUp, scores: Ints, seat: int, after: Ints) -> Floats:
    """Give everyone's chance if the turn leaves ``seat`` on each of the points in ``after``.

    Take the score 20 14, the victim's seat, and ``after`` = [OUT, 11, 14]. The result has three
    rows for that score: the chances once the victim is out, at 20 11, and at 20 14. In each of
    them, the turn has passed to the next player.
    """
    new_scores = np.repeat(scores[:, None], len(after), axis=1)  # [score, after, seat]
    # All the scores share one ``after``, so it may hold more points than this player had. A table
    # may have no row for those, and has none for OUT. Any row will do instead: a rise has no
    # chance of happening, and OUT's row is replaced below.
    new_scores[..., seat] = np.clip(after, 1, scores[:, seat, None])
    if_still_in = passed_on(look_up, new_scores)
    if_out = passed_on(look_up, scores, out=seat)[:, None]
    return np.where(after[:, None] == OUT, if_out, if_still_in)


def passed_on(look_up: LookUp, scores: Ints, out: int | None = None) -> Floats:
    """Give everyone's chance once the mover's turn ends on these scores, with that seat out."""
    order, chances = list(next_order(scores.shape[-1], out)), np.zeros(scores.shape)
    chances[..., order] = look_up(scores[..., order])
    return chances
