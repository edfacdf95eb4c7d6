"""``6x6 odds``: figures fit to cite."""

import csv
import sys
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from solver import api
from solver.advice.odds import DISTRIBUTIONS, SCALARS, TAILS, Odds, Summary
from solver.advice.results import members
from solver.cli import commands
from solver.cli.arguments import path_type, question, question_options
from solver.cli.console import Console
from solver.cli.odds_report import show_markdown, show_text
from solver.errors import InputError
from solver.rules.dice import digits
from solver.version import __version__

FORMATS = ("text", "markdown", "csv", "json")
COLUMNS = "figure,at,value,exact,throw,kept,dice,rules,objective,weight,version"


@click.command(cls=commands.Command)
@click.option("--total", metavar="N")
@click.option("--hits", metavar="N,N,...")
@commands.choice("format", FORMATS, metavar="FORMAT", expose_value=False)
@click.option("--plot", type=path_type(), metavar="FILE")
@question_options
@click.pass_obj
def odds(console: Console, /, plot: Path | None, **typed: Any) -> None:
    form = console.given.get("format", "json" if console.wants_json else "text")
    if console.wants_json and form != "json":
        raise InputError("conflict", one="--json", other=f"--format {form}")
    result = api.odds(**question(console, **typed))
    if plot:
        from solver.cli.charts import plot_odds

        plot_odds(console.text, result, plot)
    if form == "json":
        console.json(result.to_dict())
    elif form == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(_as_rows(result))
    else:
        (show_text if form == "text" else show_markdown)(console, result)


def _as_rows(odds: Odds) -> Iterator[tuple[object, ...]]:
    """A question beyond the position adds a column for each of its parts."""
    position, main = odds.position, Summary._fields[2:]
    asked = {
        name: " ".join(map(str, part)) if isinstance(part, tuple) else part
        for name in ("aim", "points", "tried", "total", "hits_made")
        if (part := getattr(odds, name))
    }

    def row(
        figure: str, at: object, value: Any, other: Summary | None = None
    ) -> tuple[object, ...]:
        exact = value if isinstance(value, Fraction) else ""
        where = position.throw, digits(position.kept), digits(position.dice)
        rules = replace(position.rules, chain=other.chain) if other else position.rules
        about = rules, (other or odds).objective, odds.weight, __version__
        parts = (part if not other or name == "tried" else "" for name, part in asked.items())
        return figure, at, float(value), exact, *where, *about, *parts

    yield *COLUMNS.split(","), *asked
    for name, value in members(odds, (*main, "mean_total", "total_deviation", *SCALARS)).items():
        yield row(name, "", value)
    for name in DISTRIBUTIONS:
        yield from (row(name, at, p) for at, p in getattr(odds, name).items())
    for other in odds.side_by_side:
        if other[:2] != (position.rules.chain, odds.objective):
            yield from (row(name, "", getattr(other, name), other) for name in main)
    for tail in TAILS:
        for name, chances in getattr(odds, tail).items():
            yield from (row(f"{tail}_{name}", at, p) for at, p in chances.items())
