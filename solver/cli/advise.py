"""``6x6 advise``: what to keep."""

from collections.abc import Iterator
from typing import Any

import click

from solver import api
from solver.advice.advice import Advice, Option
from solver.advice.other_chains import Dissent, dissents
from solver.base.text import Terms, Text
from solver.cli import advice_report, commands, phrases
from solver.cli.arguments import question, question_options
from solver.cli.console import Console
from solver.rules.notation import read_dice
from solver.rules.position import Position


@click.command(cls=commands.Command)
@click.option("--all", "show_all", is_flag=True)
@question_options
@click.pass_obj
def advise(console: Console, /, show_all: bool, **typed: Any) -> None:
    asked, text = question(console, **typed), console.text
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
        asked |= {"goal": None, "objective": "net"}
        shown = api.advise(**asked)
    advice_report.show_answer(console, shown)
    advice_report.show_reasons(console, shown, show_all)
    if shown.tried:
        console.say("", _own_note(text, shown, shown.tried))
    if shown.tried and shown.tried != shown.advised:
        keeps = shown.advised.keep, shown.tried.keep
        del asked["tried"]
        advice_report.show_totals(console, [api.odds(**asked, tried=k) for k in keeps])
    notes = [
        *_slash_hint(text, typed["position"], advice.position),
        *phrases.or_more_hint(text, rules, advice.aim),
        *_points_note(text, shown),
    ]
    if "chain" not in console.chosen_rules:
        others = dissents(shown, asked["goal"], asked["payoff"])
        notes += (_chain_note(text, each) for each in others)
    about = advice.objective, advice.weight, advice.aim
    console.say("", *notes, phrases.rules_line(text, rules, *about))


def _slash_hint(text: Text, words: tuple[str, ...], position: Position) -> Iterator[str]:
    """Handfuls such as ``65 6412`` may be the dice kept and the dice thrown."""
    groups, rules = " ".join(words).split(), position.rules
    could_be_throws = 1 < len(groups) <= min(rules.throws, rules.dice - 1)
    if position.throw == 1 and could_be_throws and "".join(groups).isdecimal():
        kept = read_dice(" ".join(groups[:-1]))
        yield text("advice.slash_hint", kept=kept, position="/".join(groups))


def _own_note(text: Text, advice: Advice[Any], own: Option[Any]) -> str:
    if own.best:
        return text("advice.tried_best", keep=own.keep)
    cost = phrases.cost_phrase(text, advice.objective, own.cost)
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
