"""Arguments that several commands take."""

from collections.abc import Callable
from os.path import expanduser
from typing import Any

import click

from solver.cli import commands
from solver.cli.console import Console
from solver.rules.options import OPTIONS


def path_type() -> commands.Reader:
    """A path, which may start with ``~``. Only commands that take one import pathlib."""
    from pathlib import Path

    return commands.Reader(lambda word: Path(expanduser(word)))  # noqa: PTH111


def aim_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """What a turn is played for, and under which rules."""
    for option in (
        commands.all_shared,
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
        commands.choice("throw", OPTIONS["throws"], metavar="N"),
        click.option("--kept", metavar="DICE"),
        click.argument("position", nargs=-1),
    ):
        function = option(function)
    return function


def question(console: Console, position: tuple[str, ...], **typed: Any) -> dict[str, Any]:
    """The ``question_options`` as the API's keywords."""
    return aim(console, position=" ".join(position), **typed)
