"""Strategies that a caller wrote as a function of the position, and perhaps of the score.

A duel asks one that sees the score about some ten million positions. To save time, each position is
made only once, and each distinct answer to it is checked only once.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from inspect import Parameter, Signature, signature
from typing import Any

from solver.advice.valuation import Points
from solver.errors import InputError, excerpt
from solver.rules.dice import SIDES, Dice, ordered, throws
from solver.rules.notation import Typed, read_dice, spell_position
from solver.rules.options import Rules
from solver.rules.position import Position


def function_name(function: Callable[..., Typed]) -> str:
    return str(getattr(function, "__name__", "function"))


def with_score(function: Callable[..., Typed]) -> Callable[[Position, Points], Typed] | None:
    """Give the way to call a function with the score, or None if it does not want it.

    It wants the score if it needs a second argument, or has a parameter named ``points`` that no
    ``partial`` has filled in.
    """
    filled = function.keywords if isinstance(function, partial) else {}
    names = [name for name in _signature(function).parameters if name not in filled]
    if takes(function, 2) and (names[1:2] == ["points"] or not takes(function, 1)):
        return function
    if "points" in names[1:] and takes(function, 1, points=()):
        return lambda position, points: function(position, points=points)
    if not takes(function, 1):
        raise InputError("compare.arguments", name=excerpt(function_name(function)))
    return None


def takes(function: Callable[..., Typed], count: int, **keywords: object) -> bool:
    try:
        _signature(function).bind(*range(count), **keywords)
    except TypeError:
        return False
    return True


def _signature(function: Callable[..., Typed]) -> Signature:
    """A wrapper that passes on any arguments takes those of the function inside it."""
    for follow_wrapped in (False, True):
        with suppress(ValueError):  # Some built-in functions do not say what they take.
            found = signature(function, follow_wrapped=follow_wrapped)
            kinds = {each.kind for each in found.parameters.values()}
            if follow_wrapped or Parameter.VAR_POSITIONAL not in kinds:
                return found
    return signature(lambda position: None)


def ask(function: Callable[..., Typed], position: Position, *points: Points) -> Dice:
    """Ask twice, since a function that draws lots would get a result that is not its own."""
    keep = read_answer(function(position, *points), position, *points)
    again = function(position, *points)
    is_alike = isinstance(again, list | tuple) and tuple(again) == keep  # which is quick to see
    if not is_alike and read_answer(again, position, *points) != keep:
        raise InputError("compare.draws_lots", position=spell_position(position))
    return keep


def read_answer(answer: Typed, position: Position, points: Points = ()) -> Dice:
    """Read the keep that a function gave, or say where it went wrong."""
    try:
        position.rest(keep := read_dice(answer))
    except InputError as error:
        where = {"position": spell_position(position), "throw": position.throw}
        key = "compare.illegal_keep_at" if points else "illegal_keep"
        raise InputError(key, cause=error.message, points=points, **where) from error
    return keep


class _Stage:
    """A turn between two throws: ``kept`` are aside, and ``throw`` comes next."""

    def __init__(self, rules: Rules, throw: int, kept: Dice) -> None:
        self.kept, self.free = kept, rules.dice - len(kept)
        self.choices: list[tuple[Position, float, dict[object, _Stage]]] = []
        """For each throw with a choice: its position, its chance, and where past answers led."""
        self.forced: defaultdict[int, float] = defaultdict(float)
        """The chance of each total, from the throws that leave no choice."""
        if not self.free:
            self.forced[sum(kept)] = 1
            return
        for dice, ways in throws(self.free).items():
            position, chance = Position(rules, throw, kept, dice), ways / SIDES**self.free
            if position.forced:
                self.forced[sum(kept + dice)] += chance
            else:
                self.choices.append((position, chance, {}))


class ScoreAware:
    """A ``Strategy`` that plays as the function says. It always takes the bonus."""

    def __init__(self, rules: Rules, function: Callable[..., Typed]) -> None:
        self._rules, self._function = rules, function
        self._stages: dict[tuple[int, Dice], _Stage] = {}

    def keep(self, position: Position, points: Points) -> Dice:
        return read_answer(self._function(position, points), position, points)

    def takes_bonus(self, total: int, points: Points) -> bool:
        return True

    def acted_totals(self, scores: Any) -> list[list[float]]:
        return [self._totals(tuple(points)) for points in scores.tolist()]

    def _totals(self, points: Points) -> list[float]:
        """Follow one turn at this score, a throw at a time, as ``ScoreBlind.moves`` does."""
        totals = dict.fromkeys(self._rules.totals, 0.0)
        function = self._function if self._stages else partial(ask, self._function)  # first score
        reach = {self._stage(1, ()): 1.0}
        while reach:
            following = defaultdict[_Stage, float](float)
            for stage, weight in reach.items():
                for total, chance in stage.forced.items():
                    totals[total] += weight * chance
                for position, chance, known in stage.choices:
                    answer = function(position, points)
                    if type(answer) is list:
                        answer = tuple(answer)
                    try:
                        after = known[answer]
                    except (KeyError, TypeError):  # It is new, or cannot be a key.
                        keep = read_answer(answer, position, points)
                        after = self._stage(position.throw + 1, ordered(stage.kept + keep))
                        if type(answer) in (tuple, str, int):  # Others may change, or be used up.
                            with suppress(TypeError):
                                known[answer] = after
                    following[after] += weight * chance
            reach = following
        return list(totals.values())

    def _stage(self, throw: int, kept: Dice) -> _Stage:
        if (throw, kept) not in self._stages:
            self._stages[throw, kept] = _Stage(self._rules, throw, kept)
        return self._stages[throw, kept]
