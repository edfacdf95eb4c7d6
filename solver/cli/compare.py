"""``6x6 compare``: strategies against each other."""

from dataclasses import asdict
from random import randrange

import click

from solver.cli import commands, phrases
from solver.cli.console import Console
from solver.errors import InputError
from solver.rules.options import read

GAMES = range(1, 10**9 + 1)
SEEDS = range(10**18)


@click.command(cls=commands.Command)
@click.argument("names", nargs=-1, metavar="STRATEGY STRATEGY [STRATEGY]")
@click.option("--games", metavar="N")
@click.option("--seed", metavar="S")
@commands.weight
@commands.rule_options
@commands.language
@commands.as_json
@click.pass_obj
def compare(console: Console, names: tuple[str, ...], games: str | None, seed: str | None) -> None:
    from solver.answers.comparison import win_shares
    from solver.answers.strategies import read_strategies

    if seed is not None and games is None:
        raise InputError("seed_alone")
    count = 0 if games is None else read("--games", games, GAMES)
    start = randrange(10_000) if seed is None else read("--seed", seed, SEEDS)
    text, rules, weight = console.text, console.rules, console.weight

    seated = read_strategies(names, rules, weight, console)
    shares = win_shares(rules, seated, console)
    result: dict[str, object] = {"strategies": names, "weight": weight, "win": shares}
    columns = [
        [text("game.strategy"), *names],
        [text("advice.column_win"), *(text.percent(share, 2) for share in shares)],
    ]
    notes = [text("game.compared")]
    if count:
        from solver.answers.simulation import simulate

        estimates = simulate(rules, seated, count, start, console)
        result |= {"games": count, "seed": start, "simulated": list(map(asdict, estimates))}
        columns += [
            [text("game.simulated"), *(text.percent(each.win, 2) for each in estimates)],
            [
                text("game.interval"),
                *(
                    f"{text.percent(each.low, 2)} - {text.percent(each.high, 2)}"
                    for each in estimates
                ),
            ],
        ]
        notes.append(text("game.simulation", n=count, seed=str(start)))
    if console.wants_json:
        console.json(rules, result)
    else:
        console.table(list(zip(*columns, strict=True)))
        console.say("", *notes, phrases.rules_line(text, rules, weight=weight))
