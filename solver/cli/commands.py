"""Click commands with translated help, and the options and arguments that they share."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from os.path import expanduser
from typing import Any

import click

from solver.base.text import LANGUAGES, Terms, Text, in_english, section
from solver.cli.console import Console
from solver.errors import InputError, excerpt
from solver.rules.notation import FRENCH_KEYS
from solver.rules.options import OPTIONS
from solver.rules.values import Allowed, read
from solver.turn.aim import read_weight

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

LISTS = ("goal", "payoff", "hits")
"""If one of these options is given twice, its values add up."""
HELP_GROUPS = {
    "aim_options": ("points", "objective", "goal", "payoff", "weight"),
    "rule_options": tuple(OPTIONS),
    "output_options": ("show_all", "format", "plot", "json", "lang", "version", "help"),
}
"""The help lists a command's other options first, and then these, by what they are for."""


class Command(click.Command):
    """A command that notes each option in the console's ``given``, and drops none.

    Its help comes from the catalogue: ``help.advise``, ``help.--try`` and so on. An entry such as
    ``help.review--objective`` is for the option of one command.
    """

    allow_extra_args = True  # so that they are refused in the user's language

    def __init__(self, *given: Any, folder: Callable[[], str] | None = None, **more: Any) -> None:
        """``folder`` finds where the command keeps its files, which its help then says."""
        super().__init__(*given, **more)
        self._folder = folder
        for option in self.params:
            if isinstance(option, click.Option) and not option.is_eager:  # as --version is
                option.multiple = not option.is_flag  # or click would keep the last value alone
                option.callback = _note_flag if option.is_flag else _note_values

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (each for each in self.params if isinstance(each, click.Option))
        with_value = {name for option in options if not option.is_flag for name in option.opts}
        words = [
            word if before in with_value else _not_an_option(word)
            for before, word in pairwise(["", *args])
        ]
        if extra := super().parse_args(ctx, words):
            raise InputError("extra", word=excerpt(extra[0].strip()), command=ctx.command_path)
        return extra

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        text: Text = ctx.obj.text
        usage = _placeholders(text, " ".join(self.collect_usage_pieces(ctx)))
        formatter.write_usage(ctx.command_path, usage, prefix=text("help.usage") + " ")
        for paragraph in text(f"help.{self.name}").split("\n"):
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(paragraph)
        if self._folder:
            with suppress(OSError):  # A user with no home has no such folder.
                formatter.write(f"\n  {text(f'help.{self.name}_folder', path=self._folder())}\n")
        options = {each.name: each for each in self.params if isinstance(each, click.Option)}
        if help_option := self.get_help_option(ctx):
            options["help"] = help_option
        shared = {name for names in HELP_GROUPS.values() for name in names}
        own = tuple(name for name in options if name not in shared)
        for group, names in {"options": own, **HELP_GROUPS}.items():
            if rows := [self._help_row(ctx, options[name]) for name in names if name in options]:
                with formatter.section(text(f"help.{group}")):
                    formatter.write_dl(rows)

    def _help_row(self, ctx: click.Context, option: click.Option) -> tuple[str, str]:
        text: Text = ctx.obj.text
        usage = " ".join(filter(None, [", ".join(sorted(option.opts, key=len)), option.metavar]))
        shared, own = f"--{_name(option)}", f"{self.name}--{_name(option)}"
        return _placeholders(text, usage), text(f"help.{own if own in section('help') else shared}")


class Group(Command, click.Group):
    command_class = Command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Pass the words on as typed: only the subcommand knows which are values of options."""
        return click.Group.parse_args(self, ctx, args or ["--help"])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in (known := self.list_commands(ctx)):
            raise InputError("command", name=excerpt(args[0]), allowed=", ".join(known))
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_help(ctx, formatter)
        text: Text = ctx.obj.text
        with formatter.section(text("help.commands")):
            names = self.list_commands(ctx)
            formatter.write_dl([(name, text(f"help.{name}").split("\n")[0]) for name in names])


class Reader(click.ParamType):  # type: ignore[type-arg]  # Older clicks take no argument.
    """The type of an option that is read by a function, whose ``InputError`` reaches the user."""

    name = "text"

    def __init__(self, read_word: Callable[[str], object]) -> None:
        self._read_word = read_word

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return self._read_word(value)


def choice(name: str, allowed: Allowed, **details: Any) -> Decorator:
    """An option whose value is one of those allowed. A word may be French."""
    flag = f"--{name}"
    return click.option(flag, type=Reader(lambda word: read(flag, word, allowed)), **details)


def _placeholders(text: Text, usage: str) -> str:
    return re.sub(r"[A-Z]{2,}", lambda word: text.write(Terms(word[0].lower())).upper(), usage)


def _not_an_option(argument: str) -> str:
    """A dash may start a negative number, or a throw on a French keyboard, where it is a 6."""
    negative = re.fullmatch(r"-\d[\d\W]*", argument)
    throw = len(argument) > 2 and argument[0] == "-" and set(argument) <= {*FRENCH_KEYS, "/"}
    return " " + argument if negative or throw else argument


def _name(option: click.Parameter) -> str:
    return max(option.opts, key=len).removeprefix("--")


def _note_flag(ctx: click.Context, option: click.Parameter, given: bool) -> bool:
    if given:
        ctx.obj.given[_name(option)] = True
    return given


def _note_values(ctx: click.Context, option: click.Parameter, values: tuple[Any, ...]) -> Any:
    """Give an option its one value, however often it was typed."""
    name, given = _name(option), ctx.obj.given
    for value in [",".join(values)] if values and name in LISTS else values:
        if given.setdefault(name, value) != value:
            raise InputError("option_twice", option=f"--{name}")
    return given.get(name)


def rule_options(function: Callable[..., Any]) -> Callable[..., Any]:
    for name, allowed in reversed(OPTIONS.items()):
        shown = "N" if isinstance(allowed, range) else name.upper()
        function = choice(name, allowed, metavar=shown, expose_value=False)(function)
    return function


# Commands read these options from the console, as they do the rules.
objective = click.option("--objective", type=Reader(in_english), metavar="NAME", expose_value=False)
weight = click.option("--weight", type=Reader(read_weight), metavar="W", expose_value=False)
as_json = click.option("--json", is_flag=True, expose_value=False)
language = choice("lang", LANGUAGES, metavar="en|fr", expose_value=False)


def game_options(function: Callable[..., Any]) -> Callable[..., Any]:
    return weight(rule_options(language(as_json(function))))


def all_shared(function: Callable[..., Any]) -> Callable[..., Any]:
    return objective(game_options(function))


def path_type() -> Reader:
    """A path, which may start with ``~``. Only commands that take one import pathlib."""
    from pathlib import Path

    return Reader(lambda word: Path(expanduser(word)))  # noqa: PTH111


def aim_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """What a turn is played for, and under which rules."""
    for option in (
        all_shared,
        click.option("--payoff", metavar="TOTALS=WORTH,..."),
        click.option("--goal", metavar="GOAL"),
        click.option("--points", metavar="P,P,..."),
    ):
        function = option(function)
    return function


def aim(console: Console, **typed: Any) -> dict[str, Any]:
    """The ``aim_options`` as the API's keywords."""
    shared = {"rules": console.rules, "objective": console.objective, "weight": console.weight}
    return {"progress": console, **shared, **typed}


def question_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """The options of ``advise`` and ``odds``: a position, and an aim."""
    for option in (
        aim_options,
        click.option("--try", "tried", metavar="DICE"),
        choice("throw", OPTIONS["throws"], metavar="N"),
        click.option("--kept", metavar="DICE"),
        click.argument("position", nargs=-1),
    ):
        function = option(function)
    return function


def question(console: Console, position: tuple[str, ...], **typed: Any) -> dict[str, Any]:
    """The ``question_options`` as the API's keywords."""
    return aim(console, position=" ".join(position), **typed)
