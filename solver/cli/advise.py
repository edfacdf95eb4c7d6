"""``6x6 advise``: what to keep."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from solver import api
from solver.answers.advice import Advice, Option, advise_turn
from solver.base.text import Text
from solver.cli import commands, phrases
from solver.cli.arguments import position_options, read_points, read_throw
from solver.cli.console import Console
from solver.rules.options import CHAINS
from solver.turn.goal import Goal

ALTERNATIVES = 3
FIGURES = ("net", "loss", "damage", "safe")


@click.command(cls=commands.Command)
@position_options
@click.option("--try", "tried", metavar="DICE")
@click.option("--all", "show_all", is_flag=True)
@click.option("--points", metavar="P,P,...")
@commands.all_shared
@click.pass_obj
def advise(
    console: Console,
    position: tuple[str, ...],
    kept: str | None,
    throw: str | None,
    tried: str | None,
    show_all: bool,
    points: str | None,
) -> None:
    score = None if points is None else read_points([points])
    advice: Advice[Any] = api.advise(
        " ".join(position),
        console.rules,
        objective=console.objective,
        weight=console.weight,
        kept=kept,
        throw=read_throw(throw),
        points=score,
        progress=console,
    )
    own = None if tried is None else advice.option(tried)
    if advice.method == "approximate" and score:
        from solver.tables.finder import how_to_solve

        console.notice(how_to_solve(console.rules, len(score)))
    if console.wants_json:
        console.json(console.rules, _as_json(advice, own, score))
    else:
        _show(console, advice, own, show_all, score)


def _as_json(
    advice: Advice[Any], own: Option[Any] | None, points: tuple[int, ...] | None
) -> dict[str, object]:
    result = phrases.goal_fields(advice.objective, advice.weight)
    result |= phrases.position_fields(advice.position)
    if advice.objective == "win":
        result |= {"points": points, "method": advice.method, "declined": advice.declined}
    if own:
        result["tried"] = _option_json(own)
    return result | {"options": list(map(_option_json, advice.options))}


def _option_json(option: Option[Any]) -> dict[str, object]:
    fields = {name: value for name, value in vars(option).items() if value is not None}
    if option.win is None:
        fields["exact"] = {name: str(fields[name]) for name in FIGURES}
    return fields


def _show(
    console: Console,
    advice: Advice[Any],
    own: Option[Any] | None,
    show_all: bool,
    points: tuple[int, ...] | None,
) -> None:
    text, rules = console.text, advice.position.rules
    console.say(phrases.position_line(text, advice.position))
    if points:
        console.say(text("advice.points", points=", ".join(map(str, points))))
    keep, then = phrases.keep_lines(text, advice)
    console.say("", f"  {keep}", bold=True)
    console.say(f"  {then}", "", *_odds_lines(text, advice))
    if len(advice.options) > 1:
        shown = list(advice.options if show_all else advice.options[: ALTERNATIVES + 1])
        console.say()
        console.table(_rows(text, advice, shown + ([own] if own and own not in shown else [])))
    notes = [*_own_note(text, advice, own), *_net_note(text, advice)]
    if "chain" not in console.rule_words:
        notes += _chain_notes(text, advice, points)
    console.say("", *notes, phrases.rules_line(text, rules, advice.objective, advice.weight))


def _odds_lines(text: Text, advice: Advice[Any]) -> Iterator[str]:
    option = advice.advised
    if option.win is not None:
        yield text(f"advice.win_{advice.method}", chance=text.percent(option.win))
    if advice.position.rest(option.keep):
        yield text(
            "advice.safe", chance=text.percent(option.safe), target=advice.position.rules.target
        )
        yield text("advice.average", n=option.loss, damage=option.damage)
    yield text("advice.net", net=phrases.net_phrase(text, option.net))
    if advice.declined:
        yield text("advice.declined", totals=", ".join(map(str, advice.declined)))


def _rows(text: Text, advice: Advice[Any], options: list[Option[Any]]) -> list[list[str]]:
    columns = ["keep", "cost", "win" if advice.objective == "win" else "safe", "loss", "damage"]
    return [[text(f"advice.column_{name}") for name in columns]] + [
        [
            " ".join(map(str, option.keep)),
            text("advice.best")
            if option.best
            else phrases.cost_phrase(text, advice.objective, option.cost),
            text.percent(option.safe if option.win is None else option.win),
            text.number(option.loss),
            text.number(option.damage),
        ]
        for option in options
    ]


def _own_note(text: Text, advice: Advice[Any], own: Option[Any] | None) -> Iterator[str]:
    if own and own.best:
        yield text("advice.tried_best", keep=own.keep)
    elif own:
        cost = phrases.cost_phrase(text, advice.objective, own.cost)
        yield text(
            "advice.tried",
            keep=own.keep,
            cost=text(f"advice.cost_{advice.objective}", cost=cost, n=own.cost),
        )


def _net_note(text: Text, advice: Advice[Any]) -> Iterator[str]:
    """Say when playing to win departs from playing for points."""
    if advice.objective == "win":
        for_net = advice.option(
            advise_turn(advice.position, Goal("net", advice.weight)).advised.keep
        )
        if not for_net.best:
            yield text("advice.departs", keep=for_net.keep, cost=text.percent(for_net.cost))


def _chain_notes(text: Text, advice: Advice[Any], points: tuple[int, ...] | None) -> Iterator[str]:
    """Say which other chains would make the advised keep a mistake."""
    position = advice.position
    for chain in CHAINS:
        if chain == position.rules.chain or position.forced:
            continue
        elsewhere = replace(position, rules=replace(position.rules, chain=chain))
        if advice.objective == "win" and points:
            from solver.answers.to_win import TurnToWin
            from solver.tables.finder import shipped_oracle

            known = shipped_oracle(elsewhere.rules, len(points))
            best, sure = TurnToWin(known, points).best_keeps(elsewhere), known.method == "solved"
        else:
            options = advise_turn(elsewhere, Goal(advice.objective, advice.weight)).options
            best, sure = [option.keep for option in options if option.best], True
        if advice.advised.keep not in best:
            key = "advice.other_chain" if sure else "advice.other_chain_likely"
            yield text(key, chain=chain, keep=best[0])
