"""``6x6 advise``: what to keep. ``why`` at the prompt of ``play`` shows the same reasons."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from solver import api
from solver.advice.advice import Advice, Option
from solver.advice.other_chains import Dissent, dissents
from solver.advice.wording import amount, cost_phrase, printed
from solver.base.text import Terms, Text, run_label
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.options import AIM, ALL, JSON, KEPT, LANG, RULES, THROW, TRY, Given
from solver.rules.notation import read_dice
from solver.rules.position import Position

if TYPE_CHECKING:
    from solver.advice.odds import Odds

ALTERNATIVES = 3
RARE = 0.005


@command("[POSITION]...", KEPT, THROW, TRY, *AIM, *RULES, ALL, JSON, LANG)
def advise(console: Console, given: Given) -> None:
    asked: dict[str, Any] = {**given.question, "progress": console}
    text = console.text
    advice = shown = api.advise(**asked)
    rules = advice.position.rules
    if console.wants_json:
        console.json(advice.to_dict())
        return
    console.say(phrases.position_line(text, advice.position))
    if advice.points:
        console.say(text("advice.points", points=list(advice.points)))
    if advice.objective == "goal" and not advice.advised.value:
        console.say(text("advice.out_of_reach", goal=phrases.goal_phrase(advice.aim)))
        if not advice.points:  # With a score, it must still avoid a fatal stop, as the goal does.
            asked |= {"goal": None, "objective": "net"}
            shown = api.advise(**asked)
    _show_answer(console, shown)
    show_reasons(console, shown, bool(given["all"]))
    if shown.tried:
        console.say("", _own_note(text, shown, shown.tried))
    if shown.tried and shown.tried != shown.advised:
        keeps = shown.advised.keep, shown.tried.keep
        del asked["tried"]
        _show_totals(console, [api.odds(**asked, tried=k) for k in keeps])
    notes = [
        *_slash_hint(text, given.words, advice.position),
        *phrases.or_more_hint(text, rules, advice.aim),
        *_points_note(text, shown),
    ]
    if "chain" not in given.chosen_rules:
        others = dissents(shown, asked["goal"], asked["payoff"])
        notes += (_chain_note(text, each) for each in others)
    about = advice.objective, advice.weight, advice.aim
    console.say("", *notes, phrases.rules_line(text, rules, *about))


def _show_answer(console: Console, advice: Advice[Any]) -> None:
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


def _show_totals(console: Console, both: "list[Odds]") -> None:
    """The totals after each of two keeps. The rare ones at the low end share a row."""
    text, totals = console.text, sorted({total for odds in both for total in odds.totals})
    tails = [odds.totals.items() for odds in both]
    rare = [t for t in totals if all(sum(p for at, p in tail if at <= t) < RARE for tail in tails)]
    wins = both[0].win_by_total
    keeps = (text("advice.keeping", keep=odds.keep) for odds in both)
    rows = [[text("odds.total"), *keeps, text("odds.then_win") if wins else ""]]
    for some in filter(None, [rare, *([total] for total in totals[len(rare) :])]):
        chances = (sum(odds.totals.get(total, 0) for total in some) for odds in both)
        cells = (text.percent(chance) if chance else "" for chance in chances)
        worth = _worth(text, [wins[total] for total in some]) if wins else ""
        rows.append([run_label(some), *cells, worth])
    console.say()
    console.table(rows)


def _worth(text: Text, wins: list[float]) -> str:
    """The chance to win after the totals of one row."""
    most = text.percent(max(wins)) if any(wins) else text("play.out")
    return most if min(wins) == max(wins) else text("advice.up_to", chance=most)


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
    return amount(text, advice.objective, option.cost)


def _slash_hint(text: Text, words: list[str], position: Position) -> Iterator[str]:
    """Handfuls such as ``65 6412`` may be the dice kept and the dice thrown."""
    groups, rules = " ".join(words).split(), position.rules
    could_be_throws = 1 < len(groups) <= min(rules.throws, rules.dice - 1)
    if position.throw == 1 and could_be_throws and "".join(groups).isdecimal():
        kept = read_dice(" ".join(groups[:-1]))
        yield text("advice.slash_hint", kept=kept, position="/".join(groups))


def _own_note(text: Text, advice: Advice[Any], own: Option[Any]) -> str:
    if own.best:
        is_worse = own.survive == 0 != advice.advised.survive
        return text("advice.tried_fatal" if is_worse else "advice.tried_best", keep=own.keep)
    cost = cost_phrase(text, advice.objective, own.cost)
    return text("advice.tried", keep=own.keep, cost=cost)


def _points_note(text: Text, advice: Advice[Any]) -> Iterator[str]:
    """Say when playing to win departs from playing for points."""
    if advice.objective == "win":
        usual = advice.option(api.advise(advice.position, weight=advice.weight).advised.keep)
        if not usual.best:
            key = "advice.departs" if usual.survive else "advice.departs_to_lose"
            yield text(key, keep=usual.keep, cost=text.percent(usual.cost))


def _chain_note(text: Text, dissent: Dissent) -> str:
    key = "advice.other_chain_likely" if dissent.method == "approximate" else "advice.other_chain"
    return text(key, chain=Terms(dissent.chain), keep=dissent.keep)
