"""Arguments that several commands take."""

from collections.abc import Callable
from typing import Any

import click

from solver.cli import commands
from solver.cli.console import Console
from solver.rules.options import OPTIONS
from solver.rules.values import read


def path_type() -> click.Path:
    """Only commands that take a file import pathlib."""
    from pathlib import Path

    return click.Path(path_type=Path, readable=False)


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
        click.option("--throw", metavar="N"),
        click.option("--kept", metavar="DICE"),
        click.argument("position", nargs=-1),
    ):
        function = option(function)
    return function


def question(console: Console, position: tuple[str, ...], **typed: Any) -> dict[str, Any]:
    """The ``question_options`` as the API's keywords."""
    if typed["throw"] is not None:
        typed["throw"] = read("--throw", typed["throw"], OPTIONS["throws"])
    return aim(console, position=" ".join(position), **typed)
