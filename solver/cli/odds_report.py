"""The odds as a report to read, in a terminal or as Markdown."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from solver.answers.odds import Odds
from solver.base.text import Text
from solver.cli import phrases
from solver.cli.console import Console
from solver.version import __version__

FIGURES = ("net", "loss", "damage", "safe", "mean_hits")
BAR = 30
RARE = Fraction(1, 10_000)


class _Section(NamedTuple):
    title: str
    rows: list[list[str]]
    align: str
    note: str


def show_text(console: Console, odds: Odds, grid: list[Odds]) -> None:
    console.say(console.text("odds.title"), bold=True)
    console.say(*_about(console.text, odds))
    for section in _sections(console.text, odds, grid):
        console.say("", section.title, bold=True)
        console.table(section.rows, section.align)
        console.say(section.note)


def show_markdown(console: Console, odds: Odds, grid: list[Odds]) -> None:
    text = console.text
    lines = [f"# {text('odds.title')}", "", *(f"- {line}" for line in _about(text, odds))]
    for title, (header, *rows), align, note in _sections(text, odds, grid):
        rule = ["---" if side == "<" else "---:" for side in align]
        table = (f"| {' | '.join(row)} |" for row in (header, rule, *rows))
        lines += ["", f"## {title}", "", *table, "", note]
    print("\n".join(lines))


def _about(text: Text, odds: Odds) -> Iterator[str]:
    yield phrases.position_line(text, odds.position)
    if odds.keep:
        yield text("advice.keep", keep=odds.keep)
    yield phrases.rules_line(text, odds.position.rules, odds.objective, odds.weight)
    yield text("odds.version", version=__version__)


def _sections(text: Text, odds: Odds, grid: list[Odds]) -> Iterator[_Section]:
    def headers(*names: str) -> list[str]:
        return [text(f"odds.{name}") for name in names]

    target = odds.position.rules.target
    figures = [
        [text(f"odds.{name}"), text.number(getattr(odds, name), 9), str(getattr(odds, name))]
        for name in FIGURES
    ]
    yield _Section(
        text("odds.figures"),
        [headers("figure", "decimal", "fraction"), *figures],
        "<><",
        text("odds.figures_note", net=phrases.net_phrase(text, odds.net), target=target),
    )
    mean, deviation = (text.number(each, 3) for each in (odds.mean_total, odds.total_deviation))
    spread = text("odds.spread", mean=mean, deviation=deviation)
    yield _histogram(text, "total", odds.totals, spread)
    yield _histogram(text, "hits", odds.hits, text("odds.hits_note"))
    yield _histogram(text, "damage", odds.damages, text("odds.damage_note"))

    compared = [
        [
            each.position.rules.chain,
            each.objective,
            *(text.number(figure, 4) for figure in (each.net, each.loss, each.damage)),
            text.percent(each.safe, 2),
        ]
        for each in grid
    ]
    safest = text.percent(max(each.safe for each in grid), 2)
    yield _Section(
        text("odds.side_by_side"),
        [headers("chain", "objective", "net", "loss", "damage", "safe"), *compared],
        "<<>>>>",
        text("odds.safest", target=target, chance=safest),
    )


def _histogram(text: Text, name: str, chances: Mapping[Any, Fraction], note: str) -> _Section:
    """One row for each value that can occur, but one in all for the rarest at the low end."""
    labelled = [
        (text("odds.more") if at == "more" else str(at), p) for at, p in chances.items() if p
    ]
    rare = 0
    while sum(p for _, p in labelled[: rare + 1]) < RARE:
        rare += 1
    if rare > 1:
        span = f"{labelled[0][0]}-{labelled[rare - 1][0]}"
        labelled[:rare] = [(span, sum((p for _, p in labelled[:rare]), Fraction(0)))]
    tallest = max(p for _, p in labelled)
    rows = [
        [at, text.percent(p, 3), "█" * round(BAR * float(p) / float(tallest))] for at, p in labelled
    ]
    header = [text(f"odds.{name}"), text("odds.chance"), ""]
    return _Section(text(f"odds.{name}_title"), [header, *rows], ">><", note)
