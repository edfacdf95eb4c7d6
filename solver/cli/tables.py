"""``6x6 tables``: build, check and export."""

import csv
import sys
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

import click

from solver.advice.advisor import GivenAim
from solver.advice.results import to_json
from solver.cli import commands
from solver.cli.commands import aim_options, path_type
from solver.cli.console import Console
from solver.errors import InputError, TableError
from solver.exports import (
    SHIPPED_KEEPS,
    TurnExport,
    check_keeps,
    game_rows,
    keeps_text,
    keeps_to_check,
    write_keeps,
)
from solver.rules.options import OPTIONS, Rules
from solver.rules.seats import PLAYERS
from solver.tables import coarse_file, game_file, turn_file, upkeep
from solver.tables.places import cache_folder
from solver.turn.aim import TURN_OBJECTIVES, Aim

_players = commands.choice("players", PLAYERS, metavar="N")


@click.group(cls=commands.Group, folder=cache_folder)
@commands.language
def tables() -> None:
    pass


@tables.command()
@click.option("--out", type=path_type(), metavar="DIR")
@click.option("--all", "all_shipped", is_flag=True)
@_players
@click.option("--coarse", is_flag=True)
@commands.all_shared
@click.pass_obj
def build(
    console: Console, out: Path | None, all_shipped: bool, players: int | None, coarse: bool
) -> None:
    if all_shipped:
        console.refuse("players", "coarse", "objective", "weight", *OPTIONS, because="all_shipped")
        paths = [*_build_turns(console, out), *_build_shipped(console, out)]
    elif players:
        console.refuse("objective", "weight", because="whole_game")
        build_tables = _build_coarse if coarse else _build_games
        paths = list(build_tables(console, console.rules, players, out))
    else:
        console.refuse("coarse", because="coarse_alone")
        console.refuse("start", "bonus", because="one_turn")
        paths = list(_build_turns(console, out))
    if console.wants_json:
        rules = console.rules if players or console.rule_flags else Rules()
        console.json(to_json(rules, {"files": paths}))


@tables.command()
@click.argument("place", type=path_type(), required=False, metavar="[DIR|FILE]")
@commands.language
@commands.as_json
@click.pass_obj
def check(console: Console, place: Path | None) -> None:
    keeps, faulty = keeps_to_check(place), []
    if not (paths := [*upkeep.to_check(place), *keeps]):
        raise InputError("not_a_table" if place and place.is_file() else "no_tables", path=place)
    solved: set[Any] = set()
    for path in paths:
        try:
            if path in keeps:
                check_keeps(path)
            else:
                upkeep.check(path, solved, console)
        except TableError as error:
            console.complain(error.message)
            faulty.append(str(path))
    console.say(console.text("game.checked", good=len(paths) - len(faulty), n=len(paths)))
    if console.wants_json:
        console.json(to_json(Rules(), {"files": list(map(str, paths)), "faulty": faulty}))
    if faulty:
        raise click.exceptions.Exit(1)


@tables.command()
@_players
@aim_options
@click.pass_obj
def export(console: Console, /, players: int | None, **typed: Any) -> None:
    if players:
        console.refuse("objective", "weight", "goal", "payoff", because="whole_game")
        console.refuse("points", "json", because="every_score")
        rows = game_rows(console.rules, players, console)
    else:
        aim = GivenAim(console.objective, console.weight, **typed)
        table = TurnExport(aim.turn(console.rules, console))
        if console.wants_json:
            print(keeps_text(table.to_dict()))
            return
        rows = table.rows()
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


def _build_turns(console: Console, out: Path | None) -> Iterator[str]:
    if console.objective == "win":
        raise InputError("turn_objective")
    shipped = dict.fromkeys(rules for rules, _ in turn_file.SHIPPED)
    for rules in [console.rules] if console.rule_flags else shipped:
        for objective in [console.objective] if console.objective else TURN_OBJECTIVES:
            path = upkeep.build_turn(rules, Aim(objective, console.weight), out)
            console.say(console.text("game.wrote", path=path))
            yield str(path)


def _build_games(console: Console, rules: Rules, players: int, out: Path | None) -> Iterator[str]:
    for path, table in upkeep.build_games(rules, players, out, console):
        accuracy = {"residual": f"{table.residual:.1e}", "n": table.unsettled}
        console.say(console.text("game.wrote_game", path=path, **accuracy))
        yield path


def _build_coarse(console: Console, rules: Rules, players: int, out: Path | None) -> Iterator[str]:
    if coarse_file.rules_for(rules, rules.start) != rules:
        console.refuse("start", because="coarse_start")
    for path in upkeep.build_coarse(rules, players, out, console):
        console.say(console.text("game.wrote", path=path))
        yield path


def _build_shipped(console: Console, out: Path | None) -> Iterator[str]:
    """Build all that ships beside the turn tables."""
    for name in SHIPPED_KEEPS:
        path = write_keeps(name, out or upkeep.default_folder(ships=True))
        console.say(console.text("game.wrote", path=path))
        yield str(path)
    # Building for some number of players writes the tables for fewer too.
    for rules, most in dict(sorted(game_file.SHIPPED, key=itemgetter(1))).items():
        yield from _build_games(console, rules, most, out)
    yield from _build_coarse(console, *coarse_file.SHIPPED[-1], out)
