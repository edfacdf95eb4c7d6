"""Arguments that several commands take."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from solver.rules.options import OPTIONS, number_or_word, read


def path_type() -> click.Path:
    """Only commands that take a file import pathlib."""
    from pathlib import Path

    return click.Path(path_type=Path, readable=False)


def position_options(function: Callable[..., Any]) -> Callable[..., Any]:
    function = click.option("--throw", metavar="N")(function)
    function = click.option("--kept", metavar="DICE")(function)
    return click.argument("position", nargs=-1)(function)


def read_throw(word: str | None) -> int | None:
    return None if word is None else read("--throw", word, OPTIONS["throws"])


def read_points(words: Sequence[str]) -> tuple[int, ...]:
    """Points apart by spaces, commas or semicolons. The rules check them."""
    return tuple(map(number_or_word, " ".join(words).replace(",", " ").replace(";", " ").split()))
