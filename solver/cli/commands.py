"""Click commands with translated help, and the options that they share."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import Any

import click

from solver.base.text import LANGUAGES, Terms, Text, section
from solver.errors import InputError, excerpt
from solver.rules.notation import FRENCH_KEYS
from solver.rules.options import OPTIONS
from solver.rules.values import read

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class Command(click.Command):
    """Takes its help from the catalogue: ``help.advise``, ``help.--try`` and so on.

    An entry such as ``help.review--objective`` is for the option of one command.
    """

    allow_extra_args = True  # so that they are refused in the user's language

    def __init__(self, *given: Any, folder: Callable[[], str] | None = None, **more: Any) -> None:
        """``folder`` finds where the command keeps its files, which its help then says."""
        super().__init__(*given, **more)
        self._folder = folder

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
        with formatter.section(text("help.options")):
            formatter.write_dl(
                [
                    (_placeholders(text, record[0]), text(self._help_key(option)))
                    for option in self.get_params(ctx)
                    if isinstance(option, click.Option) and (record := option.get_help_record(ctx))
                ]
            )

    def _help_key(self, option: click.Option) -> str:
        flag = max(option.opts, key=len)
        return (
            f"help.{self.name}{flag}" if f"{self.name}{flag}" in section("help") else f"help.{flag}"
        )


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


def _placeholders(text: Text, usage: str) -> str:
    return re.sub(r"[A-Z]{2,}", lambda word: text.write(Terms(word[0].lower())).upper(), usage)


def _not_an_option(argument: str) -> str:
    """A dash may start a negative number, or a throw on a French keyboard, where it is a 6."""
    negative = re.fullmatch(r"-\d[\d\W]*", argument)
    throw = len(argument) > 2 and argument[0] == "-" and set(argument) <= {*FRENCH_KEYS, "/"}
    return " " + argument if negative or throw else argument


def _remember(ctx: click.Context, option: click.Parameter, value: str | bool | None) -> None:
    if value not in (None, False):
        ctx.obj.given[option.name] = value


def _shared(name: str, **details: Any) -> Decorator:
    """An option that commands read from the console, and not as an argument."""
    return click.option(f"--{name}", expose_value=False, callback=_remember, **details)


def _check_language(_context: click.Context, _option: click.Parameter, value: str | None) -> None:
    if value is not None:
        read("--lang", value, LANGUAGES)


def rule_options(function: Callable[..., Any]) -> Callable[..., Any]:
    for name, allowed in reversed(OPTIONS.items()):
        shown = "N" if isinstance(allowed, range) else name.upper()
        function = _shared(name, metavar=shown)(function)
    return function


objective = _shared("objective", metavar="NAME")
weight = _shared("weight", metavar="W")
as_json = _shared("json", is_flag=True)
language = click.option("--lang", metavar="en|fr", expose_value=False, callback=_check_language)


def game_options(function: Callable[..., Any]) -> Callable[..., Any]:
    return weight(rule_options(language(as_json(function))))


def all_shared(function: Callable[..., Any]) -> Callable[..., Any]:
    return objective(game_options(function))
