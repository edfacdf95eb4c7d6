"""Ways to play: a name, a line such as ``keep:5,5,4/stop:30``, a card or a function."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from typing import Any, Protocol

from solver.advice.exact_turn import exact_turn
from solver.advice.valuation import Points
from solver.base.text import Terms, in_english
from solver.errors import InputError, excerpt
from solver.rules.dice import SIDES, Dice, ordered, throws
from solver.rules.notation import MAX_LENGTH, Typed
from solver.rules.options import Rules, as_flags
from solver.rules.position import Position, State
from solver.rules.values import scalar, wrong_type
from solver.strategy.card import Card
from solver.strategy.endgame import at_score, second_side
from solver.strategy.functions import ask, function_name, takes, with_score
from solver.strategy.search import best_maxims
from solver.turn.aim import TURN_OBJECTIVES, Aim
from solver.turn.thresholds import Thresholds

NAMES = (*TURN_OBJECTIVES, "card", "endgame")

Named = str | Card | Callable[[Position], Typed] | Callable[[Position, Points], Typed]
"""A strategy as a caller gives it."""


class Strategy(Protocol):
    def keep(self, position: Position, points: Points) -> Dice:
        """Choose the dice to keep. This is asked only where there is a choice."""

    def takes_bonus(self, total: int, points: Points) -> bool: ...

    def acted_totals(self, scores: Any) -> Any:
        """For each row of an array of scores, give the chance of each total that takes effect."""


class ScoreBlind:
    """A ``Strategy`` that ignores the score. It always takes the bonus.

    ``totals`` is a quicker way to the chance of each total than asking about every position.
    """

    def __init__(
        self,
        rules: Rules,
        choose: Callable[[Position], Dice],
        totals: Callable[[], dict[int, Fraction]] | None = None,
    ) -> None:
        self.rules, self._choose, self._totals = rules, choose, totals
        self.one: int = SIDES ** (rules.dice * min(rules.throws, rules.dice))
        """Chances are whole numbers out of this."""

    def keep(self, position: Position, points: Points = ()) -> Dice:
        return self._choose(position)

    def takes_bonus(self, total: int, points: Points) -> bool:
        return True

    def acted_totals(self, scores: Any) -> list[float]:
        """Give a single row, since it is the same at every score."""
        return self._row

    @cached_property
    def _row(self) -> list[float]:
        return [float(self.totals.get(total, 0)) for total in self.rules.totals]

    @cached_property
    def totals(self) -> dict[int, Fraction]:
        if self._totals:
            return self._totals()
        ends: Counter[int] = Counter()
        for position, keep, ways in self.moves:
            if keep == position.dice:
                ends[sum(position.kept + keep)] += ways
        return {total: Fraction(ends[total], self.one) for total in sorted(ends)}

    @cached_property
    def moves(self) -> list[tuple[Position, Dice, int]]:
        """List each position that a turn can meet, its keep, and its chance out of ``one``."""
        found, reach, throw = [], Counter[Dice]({(): self.one}), 1
        while reach:
            following = Counter[Dice]()
            for kept, weight in reach.items():
                free = self.rules.dice - len(kept)
                for dice, ways in throws(free).items():
                    position = Position(self.rules, throw, kept, dice)
                    keep = dice if position.forced else self.keep(position)
                    found.append((position, keep, share := weight // SIDES**free * ways))
                    if keep != dice:
                        following[ordered(kept + keep)] += share
            reach, throw = following, throw + 1
        return found


class Endgame:
    """The ``Strategy`` that plays both sides of the card."""

    def __init__(self, rules: Rules, weight: Fraction) -> None:
        self._first_side, self._tips = _first_side(rules, weight), second_side(rules, weight)
        self._following = cache(_following)  # Most scores are played alike.
        self.at = lru_cache(maxsize=2048)(self._at)

    def keep(self, position: Position, points: Points) -> Dice:
        return self.at(points).keep(position)

    def takes_bonus(self, total: int, points: Points) -> bool:
        return True

    def acted_totals(self, scores: Any) -> list[list[float]]:
        return [self.at(tuple(points)).acted_totals(scores) for points in scores.tolist()]

    def _at(self, points: Points) -> ScoreBlind:
        return self._following(at_score(self._first_side, self._tips, points))


def _first_side(rules: Rules, weight: Fraction) -> Thresholds:
    return best_maxims(exact_turn(rules, Aim("net", weight))).thresholds(rules)


def _following(thresholds: Thresholds) -> ScoreBlind:
    return ScoreBlind(thresholds.rules, thresholds.keep, thresholds.totals)


def name_of(given: Named) -> str:
    if isinstance(given, Card):
        return given.strategy
    if callable(given):
        return function_name(given)
    if not isinstance(name := scalar(given), str):
        raise wrong_type("strategy", name, "strategy")
    return name


def is_named(given: Named, name: str) -> bool:
    return not callable(given) and _word(given) == name


def sees_score(given: Named) -> bool:
    """Whether it is ``endgame`` or a function that wants the score. ``win`` is a case apart."""
    return with_score(given) is not None if callable(given) else is_named(given, "endgame")


def read_strategy(
    given: Named,
    rules: Rules,
    weight: Fraction,
    points: Points | None = None,
    names: tuple[str, ...] = NAMES,
) -> ScoreBlind:
    """Read a way to play one turn. A strategy that sees the score is shown these ``points``.

    An error offers these ``names``. ``card`` is the first side of the card for points.
    """
    if callable(given):
        if (seeing := with_score(given)) and points:
            return ScoreBlind(rules, lambda position: ask(seeing, position, points))
        if not takes(given, 1):
            raise InputError("compare.needs_points", name=excerpt(name_of(given)))
        return ScoreBlind(rules, cache(partial(ask, given)))
    own = given.rules if isinstance(given, Card) else rules
    if (own.dice, own.throws) != (rules.dice, rules.throws):
        raise InputError("card_rules", dice=own.dice, throws=own.throws)
    word = _word(given)
    if word == "win":
        raise InputError("evaluate_win", options=as_flags(rules, weight))
    for objective in TURN_OBJECTIVES:
        if word == objective:
            turn = exact_turn(rules, Aim(objective, weight))
            return ScoreBlind(rules, turn.best_keep, partial(turn.totals, State.fresh(rules)))
    if word == "card":
        return _following(_first_side(rules, weight))
    if word == "endgame":
        if not points:
            raise InputError("compare.needs_points", name=Terms(word))
        return Endgame(rules, weight).at(points)
    if ":" in word:
        return _following(Thresholds.from_line(word, rules))
    raise InputError("strategy", name=excerpt(name_of(given)), names=Terms(", ".join(names)))


def _word(given: Named) -> str:
    if len(name := name_of(given).strip()) > MAX_LENGTH:
        raise InputError("strategy_line", name=excerpt(name))
    return in_english(name)
