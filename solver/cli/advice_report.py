"""Advice in words and tables, for ``advise`` and for ``why`` at the prompt."""

from typing import TYPE_CHECKING, Any

from solver.advice.advice import Advice, Option
from solver.advice.wording import printed
from solver.base.text import Text
from solver.cli import phrases
from solver.cli.console import Console

if TYPE_CHECKING:
    from solver.advice.odds import Odds

ALTERNATIVES = 3
RARE = 0.005


def show_answer(console: Console, advice: Advice[Any]) -> None:
    keep, then = phrases.keep_lines(console.text, advice)
    console.say("", f"  {keep}", bold=True)
    position, option = advice.position, advice.advised
    ended = option.keep == position.dice
    lines = phrases.outlook(console.text, position.rules, advice, option, ended=ended)
    console.say(f"  {then}", "", *lines)


def show_reasons(console: Console, advice: Advice[Any], show_all: bool = False) -> None:
    """Why the advised keep is best, and the alternatives, if there are any."""
    if advice.rival:
        shown = list(advice.options if show_all else advice.options[: ALTERNATIVES + 1])
        shown += [] if advice.rival in shown else [advice.rival]
        console.say("", advice.why(console.text.language), "")
        console.table(_rows(console.text, advice, shown))
        if advice.points and advice.objective in ("net", "loss"):
            console.say(console.text("advice.cost_ignores_score"))


def show_totals(console: Console, both: "list[Odds]") -> None:
    """The totals after each of two keeps. The rare ones at the low end share a row."""
    text, totals = console.text, sorted({total for odds in both for total in odds.totals})
    tails = [odds.totals.items() for odds in both]
    rare = [t for t in totals if all(sum(p for at, p in tail if at <= t) < RARE for tail in tails)]
    rows = [[text("odds.total"), *(text("advice.keeping", keep=odds.keep) for odds in both)]]
    for some in filter(None, [rare, *([total] for total in totals[len(rare) :])]):
        chances = (sum(odds.totals.get(total, 0) for total in some) for odds in both)
        label = f"{some[0]}-{some[-1]}" if some[1:] else str(some[0])
        rows.append([label, *(text.percent(chance) if chance else "" for chance in chances)])
    console.say()
    console.table(rows)


def _rows(text: Text, advice: Advice[Any], options: list[Option[Any]]) -> list[list[str]]:
    """Playing to win adds a column for each chance of going out in which the keeps differ."""
    main = advice.objective if advice.objective in ("win", "goal", "payoff") else "safe"
    figures: list[str] = [main]
    for figure in ("survive", "knockout") if main == "win" else ():
        if len({printed(text, option, figure) for option in options}) > 1:
            figures.append(figure)
    figures += ["loss", "damage"]
    return [[text(f"advice.column_{name}") for name in ("keep", "cost", *figures)]] + [
        [
            text.write(option.keep),
            _cost(text, advice, option),
            *(printed(text, option, figure) for figure in figures),
        ]
        for option in options
    ]


def _cost(text: Text, advice: Advice[Any], option: Option[Any]) -> str:
    """A keep that ties on the aim, but loses on points, costs nothing and is still not the best."""
    if option.best and (advice.objective == "win" or option.net == advice.advised.net):
        return text("advice.best")
    return phrases.amount(text, advice.objective, option.cost)
