"""The strategies that can be compared: an objective, ``card`` or ``keep:A,B,C``."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from solver.answers.advice import advise_turn
from solver.answers.card import card_strategy, find_card
from solver.base.progress import Progress
from solver.errors import InputError, excerpt
from solver.rules.dice import Dice
from solver.rules.options import FACES, Rules, read
from solver.rules.position import Position, State
from solver.tables.finder import Oracle, how_to_solve, oracle
from solver.turn.goal import TURN_OBJECTIVES, Goal
from solver.turn.solution import solve
from solver.turn.thresholds import Thresholds, choosing_throws


@dataclass(frozen=True)
class Fixed:
    """A strategy that ignores the score and always takes the bonus."""

    keep: Callable[[Position], Dice]
    totals: dict[int, Fraction]


Strategy = Fixed | Oracle
"""An oracle stands for ``win``: the best reply to its solved table."""


def read_strategies(
    names: Sequence[str], rules: Rules, weight: Fraction, progress: Progress
) -> list[Strategy]:
    if len(names) not in (2, 3):
        raise InputError("strategy_count", count=len(names))
    words = [name.strip().lower() for name in names]
    known: dict[str, Strategy] = {w: _fixed(w, rules, weight) for w in words if w != "win"}
    if "win" in words:
        known["win"] = solved = oracle(rules, len(names), progress)
        if solved.method != "solved":
            raise InputError("needs_table", mend=how_to_solve(rules, len(names)))
    return [known[word] for word in words]


def _fixed(name: str, rules: Rules, weight: Fraction) -> Fixed:
    if name in TURN_OBJECTIVES:
        goal = Goal(name, weight)
        keep = cache(lambda position: advise_turn(position, goal).advised.keep)
        return Fixed(keep, solve(rules, goal).totals(State.fresh(rules)))
    if name == "card":
        thresholds = card_strategy(find_card(rules, Goal("net", weight)))
    elif name.startswith("keep:"):
        words = name.removeprefix("keep:").replace(",", " ").split()
        if len(words) != rules.throws - 1:
            raise InputError("keep_faces", n=rules.throws - 1, name=excerpt(name))
        rows = tuple((read("keep", word, FACES),) * rules.dice for word in words)
        thresholds = Thresholds(rules, rows[: choosing_throws(rules)])
    else:
        raise InputError("strategy", name=excerpt(name))
    return Fixed(thresholds.keep, thresholds.totals())
