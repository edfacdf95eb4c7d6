"""``6x6 advise``: what to keep."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from solver import api
from solver.advice.advice import Advice, Option
from solver.advice.door import read_aim
from solver.advice.exact_turn import exact_turn
from solver.advice.valuation import Valuation
from solver.base.text import Terms, Text
from solver.cli import advice_report, commands, phrases
from solver.cli.arguments import question, question_options
from solver.cli.console import Console
from solver.rules.options import CHAINS, Rules
from solver.turn.goal import WIN_TIE, Goal


@click.command(cls=commands.Command)
@click.option("--all", "show_all", is_flag=True)
@question_options
@click.pass_obj
def advise(console: Console, /, show_all: bool, **typed: Any) -> None:
    asked, text = question(console, **typed), console.text
    advice = shown = api.advise(**asked)
    rules = advice.position.rules
    if advice.method == "approximate" and advice.points:
        for notice in phrases.approximation(rules, advice.points):
            console.notice(notice)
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
    if shown.tried and shown.tried != shown.advised:
        keeps = shown.advised.keep, shown.tried.keep
        del asked["tried"]
        advice_report.show_totals(console, [api.odds(**asked, tried=k) for k in keeps])
    notes = [*_own_note(text, shown, shown.tried), *_net_note(text, shown)]
    if "chain" not in console.rule_words:
        notes += _chain_notes(text, shown, asked)
    about = advice.objective, advice.weight, advice.aim
    console.say("", *notes, phrases.rules_line(text, rules, *about))


def _own_note(text: Text, advice: Advice[Any], own: Option[Any] | None) -> Iterator[str]:
    if own and own.best:
        yield text("advice.tried_best", keep=own.keep)
    elif own:
        cost = phrases.cost_phrase(text, advice.objective, own.cost)
        yield text("advice.tried", keep=own.keep, cost=cost)


def _net_note(text: Text, advice: Advice[Any]) -> Iterator[str]:
    """Say when playing to win departs from playing for points."""
    if advice.objective == "win":
        turn = exact_turn(advice.position.rules, Goal("net", advice.weight))
        for_net = advice.option(turn.best_keep(advice.position))
        if not for_net.best:
            yield text("advice.departs", keep=for_net.keep, cost=text.percent(for_net.cost))


def _chain_notes(text: Text, advice: Advice[Any], asked: dict[str, Any]) -> Iterator[str]:
    """Say which other chains would make the advised keep a mistake."""
    position = advice.position
    for chain in CHAINS:
        if chain == position.rules.chain or position.forced:
            continue
        elsewhere = replace(position, rules=replace(position.rules, chain=chain))
        turn = _quick_valuation(elsewhere.rules, advice, asked)
        best = turn.best_keep(elsewhere)
        gap = turn.value(elsewhere.after(best)) - turn.value(elsewhere.after(advice.advised.keep))
        if gap > WIN_TIE:
            sure = turn.method != "approximate"
            key = "advice.other_chain" if sure else "advice.other_chain_likely"
            yield text(key, chain=Terms(chain), keep=best)


def _quick_valuation(rules: Rules, advice: Advice[Any], asked: dict[str, Any]) -> Valuation:
    """A mere note is not worth solving a table for."""
    aim = (asked[name] for name in ("objective", "weight", "goal", "payoff"))
    goal = read_aim(rules, advice.points, *aim)
    if goal.objective != "win" or not advice.points:
        return exact_turn(rules, goal)
    from solver.advice.to_win import TurnToWin
    from solver.tables.finder import Finder

    return TurnToWin(
        rules, goal, advice.points, Finder(rules, solve_up_to=0).forecast(advice.points)
    )
