"""What advice optimises, and how it breaks ties."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from solver.errors import InputError, excerpt
from solver.rules.dice import Dice
from solver.rules.options import check

Objective = Literal["net", "loss", "safe", "win"]
Weight = Fraction | int | float | str

OBJECTIVES: tuple[Objective, ...] = get_args(Objective)
TURN_OBJECTIVES = OBJECTIVES[:3]
MAX_WEIGHT = 10
WIN_TIE = 1e-12
"""Chances to win that are this close count as equal."""


class Value(NamedTuple):
    """What the rest of a turn is expected to bring."""

    loss: Fraction
    damage: Fraction
    safe: Fraction


@dataclass(frozen=True)
class Goal:
    """An objective that one turn settles, with the weight of damage in the net."""

    objective: Objective = "net"
    weight: Fraction = Fraction(1)

    def __post_init__(self) -> None:
        if self.objective == "win":
            raise InputError("win_needs_points")
        check("objective", self.objective, OBJECTIVES)

    def net(self, value: Value) -> Fraction:
        return value.loss - self.weight * value.damage

    def merit(self, value: Value) -> tuple[Fraction, Fraction]:
        """The figure to minimise, then the net, which breaks its ties."""
        net = self.net(value)
        if self.objective == "net":
            return net, net
        return value.loss if self.objective == "loss" else -value.safe, net


def tie_break(keep: Dice) -> tuple[int, ...]:
    """Orders keeps that are worth the same: more dice, the higher sum, the higher dice."""
    return (-len(keep), -sum(keep), *(-die for die in keep))


def read_weight(weight: Weight) -> Fraction:
    """An exact weight from a number, or from text such as ``0.5``, ``0,5`` or ``1/2``."""
    if isinstance(weight, str):
        word = weight.strip().replace(",", ".")
        # The pattern keeps out exponents, which Fraction would expand whatever their size.
        readable = len(word) <= 40 and re.fullmatch(r"\d+\.?\d*|\.\d+|\d+/0*[1-9]\d*", word)
        if readable and Fraction(word) <= MAX_WEIGHT:
            return Fraction(word)
    elif 0 <= weight <= MAX_WEIGHT:
        return Fraction(str(weight)) if isinstance(weight, float) else Fraction(weight)
    raise InputError("weight", value=excerpt(weight), high=MAX_WEIGHT)
