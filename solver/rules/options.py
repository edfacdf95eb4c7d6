"""One way to play: the options, and what follows from them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any, Literal, Self, get_args

from solver.base.text import Terms, in_english
from solver.errors import InputError, excerpt
from solver.rules.dice import SIDES
from solver.rules.seats import check_players
from solver.rules.totals import Effect, effects, targets
from solver.rules.values import Allowed, check, numbers, read, wrong_type

Chain = Literal["set-aside", "restart", "reroll-all"]
Bonus = Literal["optional", "forced"]
Low = Literal["off", "attack"]

CHAINS: tuple[Chain, ...] = get_args(Chain)
MOST_POINTS = 100
OPTIONS: dict[str, Allowed] = {
    "dice": range(2, 9),
    "throws": range(1, 9),
    "chain": CHAINS,
    "start": range(1, MOST_POINTS + 1),
    "bonus": get_args(Bonus),
    "low": get_args(Low),
}
UNWRITTEN = {"low": "off"}
"""Options that format 1 lacks. A rules line or a file name leaves them out at these values."""


@dataclass(frozen=True, init=False)
class Rules:
    """One way to play. ``start`` defaults to 6 points for each die."""

    dice: int
    throws: int
    chain: Chain
    start: int
    bonus: Bonus
    low: Low = "off"

    def __init__(
        self,
        *,
        dice: int = 6,
        throws: int = 4,
        chain: Chain = "set-aside",
        start: int | None = None,
        bonus: Bonus = "optional",
        low: Low = "off",
    ) -> None:
        dice = check("dice", dice, OPTIONS["dice"])
        start = SIDES * dice if start is None else start
        for name, value in zip(OPTIONS, (dice, throws, chain, start, bonus, low), strict=True):
            object.__setattr__(self, name, check(name, value, OPTIONS[name]))
        if self.targets[0] > self.target:
            raise InputError("low_needs_dice")

    @classmethod
    def from_words(cls, words: Mapping[str, str]) -> Self:
        """The rules that typed options describe, such as ``{"throws": "6"}``."""
        options: dict[str, Any] = {}
        for name, word in words.items():
            check("rules", name, tuple(OPTIONS))
            options[name] = read(name, word, OPTIONS[name])
        return cls(**options)

    @classmethod
    def from_line(cls, line: str) -> Self:
        """The rules written as ``str(rules)`` writes them, or any part of that."""
        words: dict[str, str] = {}
        tight = "=".join(map(str.strip, in_english(line).split("=")))
        for item in tight.replace(",", " ").split():
            name, _, word = item.partition("=")
            if name in words:
                raise InputError("rule_twice", name=excerpt(name))
            words[name] = word
        return cls.from_words(words)

    def __str__(self) -> str:
        shown = (item for item in vars(self).items() if item not in UNWRITTEN.items())
        return " ".join(f"{name}={value}" for name, value in shown)

    @property
    def bonus_totals(self) -> tuple[int, ...]:
        """The totals that earn a chain, lowest first."""
        return tuple(total for total, effect in self.effects.items() if effect.face)

    @property
    def additions(self) -> dict[str, str]:
        """The options in force that format 1 lacks."""
        return {name: v for name in UNWRITTEN if (v := getattr(self, name)) != UNWRITTEN[name]}

    @property
    def targets(self) -> tuple[int, ...]:
        return targets(self.dice, self.low)

    @property
    def target(self) -> int:
        return self.targets[-1]

    @property
    def totals(self) -> range:
        """Every total that a turn can end on."""
        return range(self.dice, SIDES * self.dice + 1)

    @property
    def effects(self) -> dict[int, Effect]:
        return effects(self.dice, self.low)

    @property
    def may_decline(self) -> bool:
        return self.bonus == "optional"

    def chain_dice_after(self, thrown: int, hits: int) -> int:
        """How many dice a chain throws after ``hits`` among ``thrown``; 0 when it ends."""
        if hits == 0:
            return 0
        if self.chain == "reroll-all" or (self.chain == "restart" and hits == thrown):
            return self.dice
        return thrown - hits

    def read_points(self, given: object) -> tuple[int, ...]:
        """A score that living players can have, from a sequence or from text."""
        points = numbers("points", given)
        check_players(len(points))
        for each in points:
            if not isinstance(each, int) or not 1 <= each <= self.start:
                raise InputError("points", value=excerpt(each), start=self.start)
        return tuple(map(int, points))


@cache
def for_one_turn(rules: Rules) -> Rules:
    """These rules with defaults for the options that play no part in one turn."""
    usual = Rules(dice=rules.dice)
    return replace(rules, start=usual.start, bonus=usual.bonus)


def read_rules(given: object, usual: Rules | None = None) -> Rules:
    if given is None:
        return usual or Rules()
    if not isinstance(given, Rules):
        raise wrong_type("rules", given, "rules")
    return given


def variable(option: str) -> str:
    """The environment variable that sets an option for the command line."""
    return f"SIXBYSIX_{option.upper()}"


def as_flags(rules: Rules, weight: Fraction = Fraction(1)) -> Terms:
    """The options that a suggested command needs to run under these rules, each after a space."""
    usual = vars(Rules(dice=rules.dice)) | {"dice": Rules().dice}
    flags = "".join(
        f" --{name} {value}"
        for name, value in vars(rules).items()
        if value != usual[name] or os.environ.get(variable(name))  # which it must override
    )
    return Terms(flags if weight == 1 else f"{flags} --weight {weight}")
