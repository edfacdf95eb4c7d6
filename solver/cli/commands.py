"""Click commands with translated help and errors. A context's ``obj`` is the user's ``Text``."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import click

from solver.base.text import Terms, Text, section
from solver.cli.console import Console
from solver.cli.options import Given
from solver.errors import InputError, excerpt
from solver.rules.notation import FRENCH_KEYS

Action = Callable[[Console, Given], None]

HEADINGS = ("options", "aim_options", "rule_options", "output_options")


def command(
    usage: str, *options: click.Option, folder: Callable[[], str] | None = None
) -> Callable[[Action], "Command"]:
    """Make a command of a function. ``usage`` shows the words that it takes besides its options."""

    def make(action: Action) -> Command:
        def run(**values: Any) -> None:
            ctx = click.get_current_context()
            action(Console(ctx.obj.language, values.get("json", False)), Given(ctx.args, values))

        return Command(action.__name__, params=[*options], callback=run, usage=usage, folder=folder)

    return make


class Command(click.Command):
    """Its help comes from the catalogue: ``help.advise``, ``help.--try`` and so on.

    An entry such as ``help.review--objective`` is for the option of one command.
    """

    # Click leaves the words to us, since a dash may start a throw or a negative number.
    allow_extra_args = ignore_unknown_options = True

    def __init__(
        self, *given: Any, usage: str, folder: Callable[[], str] | None = None, **more: Any
    ) -> None:
        """``folder`` finds where the command keeps its files, which its help then says."""
        super().__init__(*given, **more)
        self._usage, self._folder = usage, folder

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        escaped = args[args.index("--") :] if "--" in args else []
        try:
            words = super().parse_args(ctx, args)
        except click.BadOptionUsage as error:
            error.ctx = ctx  # so that the message leads to this command's help
            raise
        for word in words:
            if _is_option(word) and word not in escaped:
                raise click.NoSuchOption(word.partition("=")[0], ctx=ctx)
        if "..." not in self._usage and (extra := words[len(self._usage.split()) :]):
            raise InputError("extra", word=excerpt(extra[0]), command=ctx.command_path)
        return words

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        text: Text = ctx.obj
        usage = _placeholders(text, f"[OPTIONS] {self._usage}".strip())
        formatter.write_usage(ctx.command_path, usage, prefix=text("help.usage") + " ")
        for paragraph in text(f"help.{self.name}").split("\n"):
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(paragraph)
        if self._folder:
            with suppress(OSError):  # A user with no home has no such folder.
                formatter.write(f"\n  {text(f'help.{self.name}_folder', path=self._folder())}\n")
        for heading in HEADINGS:  # Click's own options, --help and --version, come under the last.
            own = (
                o for o in self.get_params(ctx) if getattr(o, "heading", HEADINGS[-1]) == heading
            )
            if rows := [self._help_row(text, option) for option in own]:
                with formatter.section(text(f"help.{heading}")):
                    formatter.write_dl(rows)

    def _help_row(self, text: Text, option: click.Parameter) -> tuple[str, str]:
        *_, flag = flags = sorted(option.opts, key=len)
        usage = " ".join(filter(None, [", ".join(flags), option.metavar]))
        own = f"{self.name}{flag}"
        return _placeholders(text, usage), text(f"help.{own if own in section('help') else flag}")


class Group(Command, click.Group):
    ignore_unknown_options = False

    def __init__(self, *given: Any, **more: Any) -> None:
        super().__init__(*given, usage="COMMAND [ARGS]...", **more)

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
        text: Text = ctx.obj
        with formatter.section(text("help.commands")):
            names = self.list_commands(ctx)
            formatter.write_dl([(name, text(f"help.{name}").split("\n")[0]) for name in names])


def _placeholders(text: Text, usage: str) -> str:
    return re.sub(r"[A-Z]{2,}", lambda word: text.write(Terms(word[0].lower())).upper(), usage)


def _is_option(word: str) -> bool:
    """A dash may also start a negative number, or a throw on a French keyboard, where it is a 6."""
    is_throw = len(word) > 2 and set(word) <= {*FRENCH_KEYS, "/"}
    return word.startswith("-") and not (is_throw or re.fullmatch(r"-(\d[\d\W]*)?", word))
