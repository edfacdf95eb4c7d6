"""``6x6 tables``: build, check and export."""

import csv
import sys
from pathlib import Path

import click

from solver.advice import as_json
from solver.cli import commands
from solver.cli.arguments import path_type
from solver.cli.console import Console
from solver.errors import TableError
from solver.rules.options import Rules
from solver.rules.plain import read
from solver.rules.seats import PLAYERS
from solver.turn.goal import TURN_OBJECTIVES, Goal

_players = click.option(
    "--players",
    metavar="N",
    callback=lambda _c, _p, word: None if word is None else read("--players", word, PLAYERS),
)


@click.group(cls=commands.Group)
@commands.language
def tables() -> None:
    pass


@tables.command()
@click.option("--out", type=path_type(), metavar="DIR")
@_players
@commands.all_shared
@click.pass_obj
def build(console: Console, out: Path | None, players: int | None) -> None:
    from solver.tables import turn_file, upkeep

    paths: list[str | Path] = []
    rules = console.rules if players or console.rule_flags else Rules()
    if players:
        for path, table in upkeep.build_games(rules, players, out, console):
            accuracy = {"residual": f"{table.residual:.1e}", "n": table.unsettled}
            console.say(console.text("game.wrote_game", path=path, **accuracy))
            paths.append(path)
    else:
        all_rules = (
            [rules] if console.rule_flags else dict.fromkeys(r for r, _ in turn_file.SHIPPED)
        )
        for each in all_rules:
            for objective in [console.turn_objective] if console.objective else TURN_OBJECTIVES:
                paths.append(upkeep.build_turn(each, Goal(objective, console.weight), out))
                console.say(console.text("game.wrote", path=paths[-1]))
    if console.wants_json:
        console.json(as_json.result(rules, {"files": list(map(str, paths))}))


@tables.command()
@click.argument("folder", type=path_type(), required=False, metavar="[DIR]")
@commands.language
@commands.as_json
@click.pass_obj
def check(console: Console, folder: Path | None) -> None:
    from solver.tables import upkeep

    paths, faulty = upkeep.to_check(folder), []
    for path in paths:
        try:
            upkeep.check(path, console)
        except TableError as error:
            console.complain(error.message)
            faulty.append(str(path))
    console.say(console.text("game.checked", good=len(paths) - len(faulty), n=len(paths)))
    if console.wants_json:
        console.json(as_json.result(Rules(), {"files": list(map(str, paths)), "faulty": faulty}))
    if faulty:
        raise click.exceptions.Exit(1)


@tables.command()
@_players
@commands.objective
@commands.weight
@commands.rule_options
@commands.language
@click.pass_obj
def export(console: Console, players: int | None) -> None:
    from solver.strategy.export import game_rows, turn_rows

    rows = (
        game_rows(console.rules, players, console)
        if players
        else turn_rows(console.rules, Goal(console.turn_objective, console.weight))
    )
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
