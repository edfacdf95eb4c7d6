"""``6x6 odds``: figures fit to cite. A report has the answer first, and the fractions last."""

import csv
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from solver import api
from solver.advice.odds import DISTRIBUTIONS, SCALARS, TAILS, Odds, Summary, at_least, at_most
from solver.advice.results import members
from solver.advice.wording import cost_phrase, points_moved
from solver.base.text import Terms, Text, run_label
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console, write_files_as_utf8
from solver.cli.options import (
    AIM,
    JSON,
    KEPT,
    LANG,
    PLOT,
    RULES,
    THROW,
    TRY,
    Given,
    Value,
    Values,
    choice,
)
from solver.errors import InputError
from solver.rules.dice import digits
from solver.version import __version__

FORMATS = ("text", "markdown", "csv", "json")
COLUMNS = "figure,at,value,exact,throw,kept,dice,rules,objective,weight,version"

BAR = 20
RARE = 1e-4


@command(
    "[POSITION]...",
    KEPT,
    THROW,
    TRY,
    Value("--total", "N"),
    Values("--hits", "N,N,..."),
    *AIM,
    *RULES,
    choice("--format", "FORMAT", FORMATS, "output_options"),
    PLOT,
    JSON,
    LANG,
)
def odds(console: Console, given: Given) -> None:
    form = given["format"] or ("json" if console.wants_json else "text")
    if console.wants_json and form != "json":
        raise InputError("conflict", one="--json", other=f"--format {form}")
    hits = given["hits"] and ",".join(given["hits"])
    result = api.odds(**given.question, total=given["total"], hits=hits, progress=console)
    if plot := given["plot"]:
        from solver.cli.charts import plot_odds

        asked, *_, rules, _ = _about(console.text, result)
        plot_odds(console.text, result, [next(_answer(console.text, result)), asked], rules, plot)
    if form == "json":
        console.json(result.to_dict())
    elif form == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(_as_rows(result))
    else:
        (_show_text if form == "text" else _show_markdown)(console, result)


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
    yield from (row("win_by_total", *each) for each in (odds.win_by_total or {}).items())
    for tail in TAILS:
        for name, chances in getattr(odds, tail).items():
            yield from (row(f"{tail}_{name}", at, p) for at, p in chances.items())


class _Section(NamedTuple):
    title: str
    rows: list[list[str]]
    align: str
    note: str


def _show_text(console: Console, odds: Odds) -> None:
    first, *rest = _answer(console.text, odds)
    console.say(first, bold=True)
    console.say(*rest, "", *_about(console.text, odds))
    for section in _sections(console.text, odds):
        console.say("", section.title, bold=True)
        console.table(section.rows, section.align)
        console.say(section.note)


def _show_markdown(console: Console, odds: Odds) -> None:
    text = console.text
    lines = [f"# {text('odds.title')}", "", *_answer(text, odds), ""]
    lines += (f"- {line}" for line in _about(text, odds))
    for title, (header, *rows), align, note in _sections(text, odds):
        rule = ["---" if side == "<" else "---:" for side in align]
        table = (f"| {' | '.join(row)} |" for row in (header, rule, *rows))
        lines += ["", f"## {title}", "", *table, "", note]
    write_files_as_utf8()
    print("\n".join(lines))


def _answer(text: Text, odds: Odds) -> Iterator[str]:
    """Plain words for what was asked."""
    rules, (loss, damage) = odds.position.rules, points_moved(odds)
    digits = phrases.decimals(odds, 2)
    if odds.aim:
        yield from _aim_lines(text, odds)
    yield from phrases.prospects(text, odds, odds, digits)
    if odds.total is None:
        safe = phrases.chance(text, odds.safe, digits, odds.method)
        yield text("advice.safe", totals=phrases.safe_totals(rules), chance=safe)
        yield text("advice.average", n=loss, damage=damage)
        if not odds.points:
            yield text("advice.net", net=phrases.net_phrase(text, odds.net))
    elif (face := rules.effects[odds.total].face) and odds.total not in odds.declined:
        if odds.hits.get(sum(odds.hits_made or ())) == 1:  # No further hit can come.
            yield text("odds.chain_dealt", face=face, n=int(damage))
        else:
            yield text("odds.chain_deals", face=face, n=damage)
    else:
        yield phrases.how_it_ends(text, odds, odds.total)
        if odds.total in odds.declined:
            yield text("score.spare")


def _about(text: Text, odds: Odds) -> Iterator[str]:
    if odds.total is None:
        yield phrases.position_line(text, odds.position)
    else:
        key = "odds.after_hits" if odds.hits_made else "odds.after_total"
        yield text(key, total=odds.total, hits=list(odds.hits_made or ()))
    if odds.keep:
        yield text("odds.tried" if odds.tried else "advice.keep", keep=odds.keep)
    if odds.points:
        yield text("advice.points", points=list(odds.points))
    yield phrases.rules_line(text, odds.position.rules, odds.objective, odds.weight, odds.aim)
    yield text(f"odds.{odds.method}", version=__version__)


def _aim_lines(text: Text, odds: Odds) -> Iterator[str]:
    if odds.objective == "payoff" and odds.total is not None:
        yield text("advice.payoff", value=odds.value)
    elif odds.objective == "payoff":
        yield text(
            "odds.payoff", value=text.number(odds.value, 4), usual=text.number(odds.usual_value, 4)
        )
    elif odds.value:
        chances = {
            "chance": phrases.chance(text, odds.value, 2),
            "usual": phrases.chance(text, odds.usual_value, 2),
        }
        key = "odds.goal" if odds.total is None else "advice.goal"
        yield text(key, goal=phrases.goal_phrase(odds.aim), **chances)
    else:
        yield text("advice.out_of_reach", goal=phrases.goal_phrase(odds.aim))
    yield from phrases.or_more_hint(text, odds.position.rules, odds.aim)
    if odds.total is None and (odds.value or odds.objective == "payoff"):
        cost = odds.net - odds.usual_net
        yield text("odds.price" if cost else "odds.free", cost=cost_phrase(text, "net", cost))


def _sections(text: Text, odds: Odds) -> Iterator[_Section]:
    if odds.total is None:
        mean, deviation = (text.number(each, 3) for each in (odds.mean_total, odds.total_deviation))
        spread = text("odds.spread", mean=mean, deviation=deviation)
        yield _histogram(text, odds, "total", odds.totals, spread)
    if odds.win_by_total:
        yield _worths(text, odds, odds.win_by_total)
    if odds.damage:
        note = text("odds.damage_capped" if odds.points else "odds.damage_note")
        yield _histogram(text, odds, "damage", phrases.shown_damages(odds), note)
        yield _histogram(text, odds, "hits", odds.hits, text("odds.hits_note"))
    if odds.side_by_side and not odds.points and not odds.aim:
        yield _side_by_side(text, odds)
    yield _figures(text, odds)


def _headers(text: Text, *names: str) -> list[str]:
    return [text(f"odds.{name}") for name in names]


def _worths(text: Text, odds: Odds, wins: dict[int, float]) -> _Section:
    """The totals that put the player out share a row."""
    rows, most = [[*_headers(text, "total", "then_win"), ""]], max(wins.values())
    for win, run in groupby(wins, wins.get):
        totals = list(run)
        if win:
            shown, bar = text.percent(win, phrases.decimals(odds, 2)), "█" * round(BAR * win / most)
            rows += ([str(total), shown, bar] for total in totals)
        else:
            rows.append([run_label(totals), text("play.out"), ""])
    return _Section(text("odds.worth_title"), rows, ">><", text("odds.worth_note"))


def _side_by_side(text: Text, odds: Odds) -> _Section:
    rows = [
        [
            *(text.write(Terms(word)) for word in (each.chain, each.objective)),
            *(text.number(figure, 4) for figure in (each.net, each.loss, each.damage)),
            text.percent(each.safe, 2),
        ]
        for each in odds.side_by_side
    ]
    safest = text.percent(max(each.safe for each in odds.side_by_side), 2)
    return _Section(
        text("odds.side_by_side"),
        [_headers(text, "chain", "objective", "net", "loss", "damage", "safe"), *rows],
        "<<>>>>",
        text("odds.safest", totals=phrases.safe_totals(odds.position.rules), chance=safest),
    )


def _figures_that_apply(odds: Odds) -> Iterator[str]:
    if odds.total is None:  # Once the total is made, there is no way of playing to compare.
        yield from ("value", "usual_value")
    yield from ("win", "survive", "knockout")
    yield from ("lost", "dealt") if odds.points else ("net", "loss", "damage")
    yield "safe"
    if odds.total is None:
        yield "mean_total"
    effects = odds.position.rules.effects
    if any(effects[total].face and total not in odds.declined for total in odds.totals):
        yield "mean_hits"


def _figures(text: Text, odds: Odds) -> _Section:
    columns = 3 if odds.method == "exact" else 2
    digits = 3 if odds.method == "approximate" else 9  # 0.123 is one decimal of a percentage.
    rows = [
        [text(f"odds.{name}"), text.number(value, digits), str(value)][:columns]
        for name, value in members(odds, _figures_that_apply(odds)).items()
    ]
    header = _headers(text, "figure", "decimal", "fraction")[:columns]
    note = text("odds.safe_note", totals=phrases.safe_totals(odds.position.rules))
    if not odds.points:
        net = "odds.net_note" if odds.weight == 1 else "odds.net_note_weighted"
        note = f"{text(net, weight=str(odds.weight))} {note}"
    return _Section(text("odds.figures"), [header, *rows], "<><"[:columns], note)


def _histogram(
    text: Text, odds: Odds, name: str, chances: Mapping[Any, Any], note: str
) -> _Section:
    """One row for each value that can occur, but one in all for the rarest at the low end."""
    labelled = [
        (text("odds.more") if at == "more" else str(at), p) for at, p in chances.items() if p
    ]
    rare = sum(so_far < RARE for so_far in accumulate(float(p) for _, p in labelled))
    if rare > 1:
        span = f"{labelled[0][0]}-{labelled[rare - 1][0]}"
        labelled[:rare] = [(span, sum(p for _, p in labelled[:rare]))]
    shown, digits = dict(labelled), phrases.decimals(odds, 3)
    columns, align = [[text(f"odds.{name}"), *shown]], ">"
    figures = {"chance": shown, "at_most": at_most(shown), "at_least": at_least(shown)}
    for heading, column in figures.items():
        columns.append(
            [text(f"odds.{heading}"), *(text.percent(p, digits) for p in column.values())]
        )
        small = [phrases.one_in(text, p, digits, odds.method) for p in column.values()]
        columns += [["", *small]] * any(small)
        align += "><" if any(small) else ">"
    tallest = max(shown.values())
    columns.append(["", *("█" * round(BAR * p / tallest) for p in shown.values())])
    rows = list(map(list, zip(*columns, strict=True)))
    return _Section(text(f"odds.{name}_title"), rows, align + "<", note)
