"""The functions of the public API. Those about the whole game load numpy when first called."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, overload

from solver.answers.advice import Advice, advise_turn, require_dice
from solver.base.progress import SILENT, Progress
from solver.errors import InputError
from solver.rules.notation import Typed, read_position
from solver.rules.options import Rules
from solver.turn.goal import Goal, Objective, Weight, read_weight

if TYPE_CHECKING:
    from solver.answers.card import Card
    from solver.answers.odds import Odds
    from solver.tables.finder import Chances

DEFAULT = Rules()


@overload
def advise(
    position: Typed,
    rules: Rules = ...,
    *,
    objective: Objective | None = ...,
    weight: Weight = ...,
    kept: Typed | None = ...,
    throw: int | None = ...,
    points: None = ...,
    progress: Progress = ...,
) -> Advice[Fraction]: ...
@overload
def advise(
    position: Typed,
    rules: Rules = ...,
    *,
    objective: Objective | None = ...,
    weight: Weight = ...,
    kept: Typed | None = ...,
    throw: int | None = ...,
    points: Sequence[int],
    progress: Progress = ...,
) -> Advice[Fraction] | Advice[float]: ...
def advise(
    position: Typed,
    rules: Rules = DEFAULT,
    *,
    objective: Objective | None = None,
    weight: Weight = 1,
    kept: Typed | None = None,
    throw: int | None = None,
    points: Sequence[int] | None = None,
    progress: Progress = SILENT,
) -> Advice[Fraction] | Advice[float]:
    """Rank every legal keep of a position such as ``"625143"`` or ``"65/6/541"``.

    ``points`` lists the living players in playing order, the thrower first. It makes ``win``
    the default objective, whose figures are floats; all others are exact.
    """
    where = read_position(position, rules, kept=kept, throw=throw)
    require_dice(where)
    exact_weight = read_weight(weight)
    if points is not None:
        rules.check_points(points)
        if objective in (None, "win"):
            from solver.answers.to_win import TurnToWin
            from solver.tables.finder import oracle

            turn = TurnToWin(oracle(rules, len(points), progress), tuple(points))
            return turn.advice(where, exact_weight)
    return advise_turn(where, Goal(objective or "net", exact_weight))


def odds(
    position: Typed = "",
    rules: Rules = DEFAULT,
    *,
    objective: Objective = "net",
    weight: Weight = 1,
    kept: Typed | None = None,
    throw: int | None = None,
) -> "Odds":
    """The exact odds of a fresh turn, of a position, or before a throw (``"65/6/"``)."""
    from solver.answers.odds import turn_odds

    if objective == "win":
        raise InputError("turn_objective")
    where = read_position(position, rules, kept=kept, throw=throw)
    return turn_odds(where, Goal(objective, read_weight(weight)))


def chances(
    points: Sequence[int], rules: Rules = DEFAULT, *, progress: Progress = SILENT
) -> "Chances":
    """Each player's chance to win, the one about to start a turn first."""
    rules.check_points(points)
    from solver.tables.finder import oracle

    return oracle(rules, len(points), progress).chances(tuple(points))


def compare(
    strategies: Sequence[str],
    rules: Rules = DEFAULT,
    *,
    weight: Weight = 1,
    progress: Progress = SILENT,
) -> list[float]:
    """The share of games that each of two or three strategies wins, computed and not sampled.

    A strategy is an objective, ``"card"`` or such as ``"keep:5,5,4"``. They sit in the order
    given, and each starts equally often.
    """
    from solver.answers.comparison import win_shares
    from solver.answers.strategies import read_strategies

    seated = read_strategies(strategies, rules, read_weight(weight), progress)
    return win_shares(rules, seated, progress)


def card(rules: Rules = DEFAULT, *, weight: Weight = 1) -> "Card":
    """A strategy of at most six lines, found by search, with its exact cost."""
    from solver.answers.card import find_card

    return find_card(rules, Goal("net", read_weight(weight)))
