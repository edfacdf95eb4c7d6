"""A proven limit on the error of a duel's chances. docs/method.md gives the argument."""

from solver.rules.options import Rules
from solver.turn.goal import WIN_TIE

ROUNDING_BY_THROW = 4.5e-13
"""Values are under 2, so each operation errs by 2.3e-16 at most. A throw adds up 1,287 products
at most, and the kernel then overwrites the last 9 bits."""


def duel_bound(
    rules: Rules, points: tuple[int, ...], win: tuple[float, ...], residual: float, safest: float
) -> float:
    """``safest`` is the highest chance that any way of playing a turn has of losing nothing."""
    by_turn = residual + WIN_TIE + (min(rules.throws, rules.dice) + 1) * ROUNDING_BY_THROW
    most_turns = (sum(points) - 1) / (1 - safest)
    return by_turn * most_turns + abs(1 - sum(win))
