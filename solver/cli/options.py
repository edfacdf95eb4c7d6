"""The options that commands share, and ``Given``: what one command line says."""

import os
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import click

from solver.base.text import LANGUAGES, Message, in_english
from solver.errors import InputError
from solver.rules.options import OPTIONS, Rules, variable
from solver.rules.values import Allowed, read
from solver.turn.aim import OBJECTIVES, Objective, read_weight
from solver.turn.typed_goals import read_payoff

if TYPE_CHECKING:
    from pathlib import Path


class Flag(click.Option):
    """``heading`` names the part of the help that lists it."""

    def __init__(self, flag: str, heading: str = "options") -> None:
        super().__init__([flag], is_flag=True)
        self.heading = heading


class Value(click.Option):
    """An option with one value. It may be repeated, but not with another value."""

    def __init__(
        self,
        flag: str,
        metavar: str,
        read_word: Callable[[str], object] = str,
        heading: str = "options",
    ) -> None:
        super().__init__([flag], metavar=metavar, multiple=True, callback=self._read)
        self.heading, self._read_word = heading, read_word

    def _read(self, ctx: click.Context, _: object, words: Sequence[str]) -> object:
        return self.combine(ctx, list(map(self._read_word, words))) if words else None

    def combine(self, ctx: click.Context, values: list[Any]) -> object:
        if len(set(values)) > 1:
            raise InputError("option_twice", option=self.opts[0])
        return values[0]


class Values(Value):
    """An option whose values add up, if it is given several times."""

    def combine(self, ctx: click.Context, values: list[Any]) -> object:
        return values


class _Language(Value):
    def combine(self, ctx: click.Context, values: list[Any]) -> object:
        """It may come before the command too, so it must agree with the language in use."""
        return super().combine(ctx, [*values, ctx.obj.language])


def choice(flag: str, metavar: str, allowed: Allowed, heading: str = "options") -> Value:
    """An option whose value is one of those allowed. A word may be French."""
    return Value(flag, metavar, lambda word: read(flag, word, allowed), heading)


def read_path(word: str) -> "Path":
    """A path, which may start with ``~``. Only commands that take one import pathlib."""
    from pathlib import Path

    return Path(os.path.expanduser(word))  # noqa: PTH111


POINTS = Value("--points", "P,P,...", heading="aim_options")
OBJECTIVE = Value("--objective", "NAME", in_english, "aim_options")
GOAL = Values("--goal", "GOAL", heading="aim_options")
PAYOFF = Values("--payoff", "TOTALS=WORTH,...", heading="aim_options")
WEIGHT = Value("--weight", "W", read_weight, "aim_options")
AIM = POINTS, OBJECTIVE, GOAL, PAYOFF, WEIGHT

RULES = tuple(
    choice(
        f"--{name}", "N" if isinstance(allowed, range) else name.upper(), allowed, "rule_options"
    )
    for name, allowed in OPTIONS.items()
)

KEPT = Value("--kept", "DICE")
THROW = choice("--throw", "N", OPTIONS["throws"])
TRY = Value("--try", "DICE")

ALL = Flag("--all", "output_options")
PLOT = Value("--plot", "FILE", read_path, "output_options")
JSON = Flag("--json", "output_options")
LANG = _Language("--lang", "en|fr", lambda word: read("--lang", word, LANGUAGES), "output_options")


class Given:
    """The ``words`` that are not options, and each option by its name, as in ``given["kept"]``."""

    def __init__(self, words: list[str], options: Mapping[str, Any]) -> None:
        self.words, self._options = words, options

    def __getitem__(self, name: str) -> Any:
        """An option that was left out is None."""
        return None if self._options[name] is False else self._options[name]

    def refuse(self, *names: str, because: str) -> None:
        """Refuse any of these options that was given. ``because`` names an entry of the errors."""
        for name in names:
            if self[name] is not None:
                reason = Message(f"error.{because}")
                raise InputError("does_not_apply", option=f"--{name}", reason=reason)

    @property
    def rule_flags(self) -> dict[str, Any]:
        """The rules that the command line sets."""
        return {name: self[name] for name in OPTIONS if self[name] is not None}

    @property
    def chosen_rules(self) -> dict[str, Any]:
        """The rules that the command line sets, or else a variable."""
        chosen = self.rule_flags
        for name, allowed in OPTIONS.items():
            if name not in chosen and (word := os.environ.get(variable(name))):
                chosen[name] = read(variable(name), word, allowed)
        return chosen

    @property
    def rules(self) -> Rules:
        return Rules(**self.chosen_rules)

    @property
    def objective(self) -> Objective | None:
        word = self["objective"]
        return None if word is None else read("--objective", word, OBJECTIVES)

    @property
    def weight(self) -> Fraction:
        return Fraction(1 if self["weight"] is None else self["weight"])

    @property
    def aim(self) -> dict[str, Any]:
        """The options in ``AIM``, as the API's keywords."""
        payoffs = dict.fromkeys(self["payoff"] or ())
        for each in payoffs:  # Joined unread, 30=1 and 5 would make 30=1,5.
            read_payoff(each, self.rules, self.weight)
        return {
            "points": self["points"],
            "objective": self.objective,
            "goal": self["goal"] and ",".join(self["goal"]),
            "payoff": ",".join(payoffs) if payoffs else None,
            "weight": self.weight,
        }

    @property
    def question(self) -> dict[str, Any]:
        """The position, the rules and the aim, as the keywords of ``advise`` and ``odds``."""
        where = {"position": " ".join(self.words), "kept": self["kept"], "throw": self["throw"]}
        return where | {"rules": self.rules, "tried": self["try"]} | self.aim
