"""What a total does to the score, exactly. Advice and the whole game's solver read it here."""

from fractions import Fraction

from solver.rules.options import Rules
from solver.rules.seats import left_after
from solver.turn.chain import ChainState, taken_chances


def new_points(
    rules: Rules, total: int, points: int, chain: ChainState | None = None
) -> dict[int, Fraction]:
    """The chance of each number of points that a total leaves to the player at stake.

    That player is the total's ``Effect.seat``, and has ``points`` now. On ``OUT`` points they are
    out. A bonus is thrown from its start, unless ``chain`` says how far it has got.
    """
    taken = taken_chances(rules, rules.effects[total], points, chain)
    return {left_after(points, amount): chance for amount, chance in taken.items()}
