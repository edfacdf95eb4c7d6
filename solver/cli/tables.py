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
from solver.cli.commands import Group, command
from solver.cli.console import Console
from solver.cli.options import (
    AIM,
    JSON,
    LANG,
    OBJECTIVE,
    RULES,
    WEIGHT,
    Flag,
    Given,
    Value,
    choice,
    read_path,
)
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

PLAYER_COUNT = choice("--players", "N", PLAYERS)


@command(
    "",
    Value("--out", "DIR", read_path),
    Flag("--all"),
    PLAYER_COUNT,
    Flag("--coarse"),
    OBJECTIVE,
    WEIGHT,
    *RULES,
    JSON,
    LANG,
)
def build(console: Console, given: Given) -> None:
    out, players = given["out"], given["players"]
    if given["all"]:
        given.refuse("players", "coarse", "objective", "weight", *OPTIONS, because="all_shipped")
        paths = [*_build_turns(console, given), *_build_shipped(console, out)]
    elif players:
        given.refuse("objective", "weight", because="whole_game")
        if given["coarse"] and coarse_file.rules_for(given.rules, given.rules.start) != given.rules:
            given.refuse("start", because="coarse_start")
        build_tables = _build_coarse if given["coarse"] else _build_games
        paths = list(build_tables(console, given.rules, players, out))
    else:
        given.refuse("coarse", because="coarse_alone")
        given.refuse("start", "bonus", because="one_turn")
        paths = list(_build_turns(console, given))
    if console.wants_json:
        rules = given.rules if players or given.rule_flags else Rules()
        console.json(to_json(rules, {"files": paths}))


@command("[DIR|FILE]", JSON, LANG)
def check(console: Console, given: Given) -> None:
    place = read_path(*given.words) if given.words else None
    keeps, faulty = keeps_to_check(place), []
    if not (paths := [*upkeep.to_check(place), *keeps]):
        raise InputError("not_a_table" if place and place.is_file() else "no_tables", path=place)
    solved: set[Any] = set()
    for file in paths:
        try:
            if file in keeps:
                check_keeps(file)
            else:
                upkeep.check(file, solved, console)
        except TableError as error:
            console.complain(error.message)
            faulty.append(str(file))
    console.say(console.text("game.checked", good=len(paths) - len(faulty), n=len(paths)))
    if console.wants_json:
        console.json(to_json(Rules(), {"files": list(map(str, paths)), "faulty": faulty}))
    if faulty:
        raise click.exceptions.Exit(1)


@command("", PLAYER_COUNT, *AIM, *RULES, JSON, LANG)
def export(console: Console, given: Given) -> None:
    if players := given["players"]:
        given.refuse("objective", "weight", "goal", "payoff", because="whole_game")
        given.refuse("points", "json", because="every_score")
        rows = game_rows(given.rules, players, console)
    else:
        table = TurnExport(GivenAim(**given.aim).turn(given.rules, console))
        if console.wants_json:
            print(keeps_text(table.to_dict()))
            return
        rows = table.rows()
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


tables = Group("tables", commands=[build, check, export], params=[LANG], folder=cache_folder)


def _build_turns(console: Console, given: Given) -> Iterator[str]:
    if given.objective == "win":
        raise InputError("turn_objective")
    shipped = dict.fromkeys(rules for rules, _ in turn_file.SHIPPED)
    for rules in [given.rules] if given.rule_flags else shipped:
        for objective in [given.objective] if given.objective else TURN_OBJECTIVES:
            path = upkeep.build_turn(rules, Aim(objective, given.weight), given["out"])
            console.say(console.text("game.wrote", path=path))
            yield str(path)


def _build_games(console: Console, rules: Rules, players: int, out: Path | None) -> Iterator[str]:
    for path, table in upkeep.build_games(rules, players, out, console):
        accuracy = {"residual": f"{table.residual:.1e}", "n": table.unsettled}
        console.say(console.text("game.wrote_game", path=path, **accuracy))
        yield path


def _build_coarse(console: Console, rules: Rules, players: int, out: Path | None) -> Iterator[str]:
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
