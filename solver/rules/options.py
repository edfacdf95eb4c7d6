"""The rules of the game: its options, what a total does, and how a chain goes on."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal, Self, get_args

from solver.errors import InputError, excerpt

Chain = Literal["set-aside", "restart", "reroll-all"]
Bonus = Literal["optional", "forced"]

SIDES = 6
FACES = range(1, SIDES + 1)
PLAYERS = range(2, 13)
CHAINS: tuple[Chain, ...] = get_args(Chain)
OPTIONS: dict[str, range | tuple[str, ...]] = {
    "dice": range(2, 9),
    "throws": range(1, 9),
    "chain": CHAINS,
    "start": range(1, 101),
    "bonus": get_args(Bonus),
}


@dataclass(frozen=True, init=False)
class Rules:
    """One way to play. ``start`` defaults to 6 points for each die."""

    dice: int
    throws: int
    chain: Chain
    start: int
    bonus: Bonus

    def __init__(
        self,
        *,
        dice: int = 6,
        throws: int = 4,
        chain: Chain = "set-aside",
        start: int | None = None,
        bonus: Bonus = "optional",
    ) -> None:
        check("dice", dice, OPTIONS["dice"])
        start = SIDES * dice if start is None else start
        for name, value in zip(OPTIONS, (dice, throws, chain, start, bonus), strict=True):
            check(name, value, OPTIONS[name])
            object.__setattr__(self, name, value)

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
        for item in "=".join(map(str.strip, line.lower().split("="))).replace(",", " ").split():
            name, _, word = item.partition("=")
            if name in words:
                raise InputError("rule_twice", name=excerpt(name))
            words[name] = word
        return cls.from_words(words)

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in asdict(self).items())

    @property
    def target(self) -> int:
        return SIDES * self.dice - SIDES

    @property
    def totals(self) -> range:
        """Every total that a turn can end on."""
        return range(self.dice, SIDES * self.dice + 1)

    def loss(self, total: int) -> int:
        """The points that this total costs its thrower."""
        return max(self.target - total, 0)

    def is_safe(self, total: int) -> bool:
        return total >= self.target

    def bonus_face(self, total: int) -> int:
        """The face of the chain that this total earns, or 0 when it earns none."""
        return max(total - self.target, 0)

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

    def check_points(self, points: Sequence[int]) -> None:
        """Refuse a score that living players cannot have."""
        check_players(len(points))
        for each in points:
            if isinstance(each, float) or each not in range(1, self.start + 1):
                raise InputError("points", value=excerpt(each), start=self.start)


def check_players(count: int) -> None:
    if count not in PLAYERS:
        raise InputError("players", count=count, low=PLAYERS[0], high=PLAYERS[-1])


def check(name: str, value: object, allowed: range | tuple[str, ...]) -> None:
    """Refuse a value that is not among those allowed for ``name``."""
    if type(value) is type(allowed[0]) and value in allowed:
        return
    if isinstance(allowed, range):
        raise InputError("range", name=name, value=excerpt(value), low=allowed[0], high=allowed[-1])
    raise InputError("choice", name=name, value=excerpt(value), allowed=", ".join(allowed))


def read(name: str, word: str, allowed: range | tuple[str, ...]) -> Any:
    """The allowed number or word that the user typed for ``name``."""
    value = number_or_word(word)
    check(name, value, allowed)
    return value


def number_or_word(word: str) -> Any:
    word = word.strip().lower()
    return int(word) if word.isdecimal() and len(word) < 20 else word
