"""The things that can happen in a game. Each prints as its line in a record."""

from dataclasses import dataclass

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
    """A turn's throws, without their dice."""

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
    """A bonus throw, without its dice."""

    hits: int

    def __str__(self) -> str:
        return f"hits {self.hits}"


@dataclass(frozen=True, slots=True)
class Pass:
    """The bonus is declined."""

    def __str__(self) -> str:
        return "pass"


Event = Throw | Keep | Total | BonusThrow | Hits | Pass
