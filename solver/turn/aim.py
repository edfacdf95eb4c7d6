"""What advice optimises, and how it breaks ties."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from solver.errors import InputError, excerpt
from solver.rules.dice import Dice
from solver.rules.values import check, fraction, scalar

Objective = Literal["net", "loss", "safe", "win", "goal", "payoff"]
Weight = Fraction | int | float | str

TURN_OBJECTIVES: tuple[Objective, ...] = ("net", "loss", "safe")
OBJECTIVES: tuple[Objective, ...] = (*TURN_OBJECTIVES, "win")
"""``--objective`` takes these. The others come from ``--goal`` and ``--payoff``."""
CHANCE_OBJECTIVES: tuple[Objective, ...] = ("safe", "win", "goal")
"""The figure of these objectives is a chance. The others count points."""
MAX_WEIGHT = 10
WIN_TIE = 1e-12
"""Chances to win that are this close count as equal."""


class Value(NamedTuple):
    """What the rest of a turn is expected to bring. ``worth`` is that of a goal or a payoff.

    It is ``doomed`` if it is sure to end on one of the aim's ``fatal`` totals.
    """

    loss: Fraction
    damage: Fraction
    safe: Fraction
    worth: Fraction | None = None
    doomed: bool = False


@dataclass(frozen=True)
class Aim:
    """What a turn is played for, with the weight of damage in the net.

    A goal or a payoff has its ``wording``, and the ``worths`` of the totals, lowest total first.
    ``damage`` is what the chain must deal, if that is the goal. ``priced`` has the totals that a
    payoff names: any other is worth minus its net. With a score, either knows the ``fatal`` totals.
    """

    objective: Objective = "net"
    weight: Fraction = Fraction(1)
    wording: str = ""
    worths: tuple[Fraction, ...] = ()
    damage: int = 0
    priced: frozenset[int] = frozenset()
    fatal: tuple[int, ...] = ()

    def net(self, value: Value) -> Fraction:
        return value.loss - self.weight * value.damage

    def penalty(self, value: Value) -> tuple[Fraction, bool, Fraction]:
        """The figure to minimise, then what breaks its ties: being sure to go out, then the net."""
        net = self.net(value)
        if value.worth is not None:
            return -value.worth, value.doomed, net
        if self.objective == "net":
            return net, False, net
        return value.loss if self.objective == "loss" else -value.safe, False, net


def tie_break(keep: Dice) -> tuple[int, ...]:
    """Orders keeps that are worth the same: more dice, the higher sum, the higher dice."""
    return (-len(keep), -sum(keep), *(-die for die in keep))


def read_weight(given: Weight) -> Fraction:
    weight = fraction(given)
    if weight is None or not 0 <= weight <= MAX_WEIGHT:
        raise InputError("weight", value=excerpt(given), high=MAX_WEIGHT)
    return weight


def read_objective(given: object) -> Objective | None:
    word = scalar(given)
    absent = word is None or (isinstance(word, str) and not word)
    return None if absent else check("objective", word, OBJECTIVES)
