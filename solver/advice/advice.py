"""Advice as plain data: every legal keep of a position, ranked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar

from solver.advice.results import (
    Json,
    TurnResult,
    brief,
    members,
    plain,
    position_fields,
    to_json,
    with_exact,
)
from solver.base.text import Text
from solver.rules.dice import Dice
from solver.rules.notation import Typed, read_dice
from solver.rules.position import Position
from solver.rules.values import read_language

Number = TypeVar("Number", Fraction, float)
Figure = Any
"""A fraction, or a float when the turn is played to win."""

FIGURES = ("net", "loss", "damage", "safe", "value", "survive", "knockout", "lost", "dealt")


@dataclass(frozen=True)
class Option(Generic[Number]):
    """One keep, and what the rest of the turn brings when it is played for the same aim.

    ``value`` is a goal's chance or a payoff's mean. ``win`` is set when playing to win, and so is
    ``take_bonus`` if the keep ends the turn on a bonus. ``survive``, ``knockout``, ``lost`` and
    ``dealt`` need the score. The last two are the loss and the damage, but count no more points
    than the players have.
    """

    keep: Dice
    best: bool
    cost: Number
    net: Number
    loss: Number
    damage: Number
    safe: Number
    mean_total: Number
    win: float | None = None
    take_bonus: bool | None = None
    value: Number | None = None
    survive: Number | None = None
    knockout: Number | None = None
    lost: Number | None = None
    dealt: Number | None = None

    __repr__ = brief

    def to_dict(self) -> Json:
        fields = members(self, vars(self))
        if self.win is None:
            fields |= with_exact(members(self, (*FIGURES, "mean_total")))
        return dict(plain(fields))


@dataclass(frozen=True)
class Advice(TurnResult, Generic[Number]):
    """Every legal keep of a position, the advised one first."""

    position: Position
    options: tuple[Option[Number], ...]
    tried: Option[Number] | None = None
    rival: Option[Number] | None = field(default=None, repr=False)
    """The keep tried, or else the one that a player might prefer. A forced keep has none."""
    _reason: Callable[[Text], str] | None = field(default=None, repr=False, compare=False)

    __repr__ = brief

    @property
    def advised(self) -> Option[Number]:
        return self.options[0]

    def why(self, language: str = "en") -> str:
        """Why the advised keep beats its ``rival``."""
        text = Text(read_language(language))
        return self._reason(text) if self._reason else text("why.forced")

    def option(self, keep: Typed) -> Option[Number]:
        """The option for a keep of the caller's choice, which must be legal."""
        dice = read_dice(keep)
        self.position.rest(dice)
        return next(option for option in self.options if option.keep == dice)

    def to_dict(self) -> Json:
        return to_json(
            self.position.rules,
            self._turn_fields(),
            position_fields(self.position),
            {"tried": self.tried.to_dict()} if self.tried else {},
            {"options": [option.to_dict() for option in self.options]},
        )
