"""``6x6 odds``: figures fit to cite."""

import csv
import sys
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import click

from solver import api
from solver.answers.odds import Odds, turn_odds
from solver.cli import commands, phrases
from solver.cli.arguments import path_type, position_options, read_throw
from solver.cli.console import Console
from solver.cli.odds_report import FIGURES, show_markdown, show_text
from solver.errors import InputError
from solver.rules.dice import digits
from solver.rules.options import CHAINS, read
from solver.turn.goal import TURN_OBJECTIVES, Goal
from solver.version import __version__

FORMATS = ("text", "markdown", "csv", "json")
DISTRIBUTIONS = ("totals", "hits", "damages")
COLUMNS = "figure,at,value,exact,throw,kept,dice,rules,objective,weight,version"


@click.command(cls=commands.Command)
@position_options
@click.option("--format", "form", metavar="FORMAT")
@click.option("--plot", type=path_type(), metavar="FILE")
@commands.all_shared
@click.pass_obj
def odds(
    console: Console,
    position: tuple[str, ...],
    kept: str | None,
    throw: str | None,
    form: str | None,
    plot: Path | None,
) -> None:
    form = read("--format", form or ("json" if console.wants_json else "text"), FORMATS)
    if console.wants_json and form != "json":
        raise InputError("conflict", one="--json", other=f"--format {form}")
    result = api.odds(
        " ".join(position),
        console.rules,
        objective=console.turn_objective,
        weight=console.weight,
        kept=kept,
        throw=read_throw(throw),
    )
    if plot:
        from solver.cli.charts import plot_odds

        plot_odds(console.text, result, plot)
    grid = _side_by_side(result)
    if form == "json":
        console.json(console.rules, _as_json(result, grid))
    elif form == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(_as_rows(result, grid))
    else:
        (show_text if form == "text" else show_markdown)(console, result, grid)


def _side_by_side(result: Odds) -> list[Odds]:
    """The same position under each chain and each objective."""
    position = result.position
    return [
        turn_odds(
            replace(position, rules=replace(position.rules, chain=chain)),
            Goal(objective, result.weight),
        )
        for chain in CHAINS
        for objective in TURN_OBJECTIVES
    ]


def _figures(result: Odds, names: tuple[str, ...] = FIGURES) -> dict[str, object]:
    figures = {name: getattr(result, name) for name in names}
    exact = {
        name: {at: str(p) for at, p in value.items()} if name in DISTRIBUTIONS else str(value)
        for name, value in figures.items()
    }
    return figures | {"exact": exact}


def _as_json(result: Odds, grid: list[Odds]) -> dict[str, object]:
    return {
        **phrases.goal_fields(result.objective, result.weight),
        **phrases.position_fields(result.position),
        **({"keep": result.keep} if result.keep else {}),
        "total_deviation": result.total_deviation,
        **_figures(result, (*FIGURES, "mean_total", *DISTRIBUTIONS)),
        "side_by_side": [
            {"chain": each.position.rules.chain, "objective": each.objective, **_figures(each)}
            for each in grid
        ],
    }


def _as_rows(result: Odds, grid: list[Odds]) -> Iterator[tuple[object, ...]]:
    def row(odds: Odds, figure: str, at: object, value: Fraction | float) -> tuple[object, ...]:
        exact = value if isinstance(value, Fraction) else ""
        about = odds.position.rules, odds.objective, odds.weight, __version__
        where = odds.position.throw, digits(odds.position.kept), digits(odds.position.dice)
        return figure, at, float(value), exact, *where, *about

    yield tuple(COLUMNS.split(","))
    yield from (row(result, name, "", getattr(result, name)) for name in FIGURES)
    yield row(result, "mean_total", "", result.mean_total)
    yield row(result, "total_deviation", "", result.total_deviation)
    for name in DISTRIBUTIONS:
        yield from (row(result, name, at, p) for at, p in getattr(result, name).items())
    for other in grid:
        if other != result:
            yield from (row(other, name, "", getattr(other, name)) for name in FIGURES)
