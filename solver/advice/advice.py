"""Advice as plain data: every legal keep of a position, ranked."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar

from solver.advice import as_json
from solver.advice.basis import Basis
from solver.advice.brief import brief
from solver.advice.reasons import Reason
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
    """One keep, and what the rest of the turn brings when played by the same objective.

    ``win`` is set under that objective only, and ``take_bonus`` when the keep also ends the
    turn on a bonus. ``value`` is a goal's chance or a payoff's mean. The last four need the
    score: ``lost`` and ``dealt`` count no more points than the players have.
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

    def to_dict(self) -> as_json.Json:
        fields = as_json.members(self, vars(self))
        if self.win is None:
            fields |= as_json.with_exact(as_json.members(self, (*FIGURES, "mean_total")))
        return dict(as_json.plain(fields))


@dataclass(frozen=True)
class Advice(Basis, Generic[Number]):
    """Every legal keep of a position, the advised one first."""

    position: Position
    options: tuple[Option[Number], ...]
    tried: Option[Number] | None = None
    _rival: Option[Number] | None = field(default=None, repr=False)

    __repr__ = brief

    @property
    def advised(self) -> Option[Number]:
        return self.options[0]

    def why(self, language: str = "en") -> str:
        """Why the advised keep beats the one tried, or else the best that a player might prefer."""
        text = Text(read_language(language))
        other = self.tried if self.tried and self.tried != self.advised else self._rival
        return str(Reason(self, other, text)) if other else text("why.forced")

    def option(self, keep: Typed) -> Option[Number]:
        """The option for a keep of the caller's choice, which must be legal."""
        dice = read_dice(keep)
        self.position.rest(dice)
        return next(option for option in self.options if option.keep == dice)

    def to_dict(self) -> as_json.Json:
        return as_json.result(
            self.position.rules,
            self._basis_fields(),
            as_json.position_fields(self.position),
            {"tried": self.tried.to_dict()} if self.tried else {},
            {"options": [option.to_dict() for option in self.options]},
        )
