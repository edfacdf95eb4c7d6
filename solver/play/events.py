"""The things that can happen in a game. Each prints as its line in a record."""

from dataclasses import dataclass

from solver.base.text import Message, Terms
from solver.rules.dice import Dice, digits


@dataclass(frozen=True, slots=True)
class Throw:
    dice: Dice

    def __str__(self) -> str:
        return f"throw {digits(self.dice)}"


@dataclass(frozen=True, slots=True)
class Keep:
    dice: Dice

    def __str__(self) -> str:
        return f"keep {digits(self.dice)}"


@dataclass(frozen=True, slots=True)
class Total:
    """The turn's throws made this total, and their dice are not known."""

    total: int

    def __str__(self) -> str:
        return f"total {self.total}"


@dataclass(frozen=True, slots=True)
class BonusThrow:
    dice: Dice

    def __str__(self) -> str:
        return f"bonus {digits(self.dice)}"


@dataclass(frozen=True, slots=True)
class Hits:
    """A bonus throw made this many hits, and its dice are not known."""

    hits: int

    def __str__(self) -> str:
        return f"hits {self.hits}"


@dataclass(frozen=True, slots=True)
class Pass:
    """The bonus is declined."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class SetPoints:
    name: str
    points: int

    def __str__(self) -> str:
        return f"set {self.name} {self.points}"


@dataclass(frozen=True, slots=True)
class Join:
    name: str

    def __str__(self) -> str:
        return f"join {self.name}"


@dataclass(frozen=True, slots=True)
class Leave:
    name: str

    def __str__(self) -> str:
        return f"leave {self.name}"


SeatChange = SetPoints | Join | Leave
"""These come between turns."""
Event = Throw | Keep | Total | BonusThrow | Hits | Pass | SeatChange


def worded(event: Event) -> Message:
    """Word the line as a player would type it, in their language."""
    keyword, space, rest = str(event).partition(" ")
    return Message("play.event", keyword=Terms(keyword), rest=space + rest)
