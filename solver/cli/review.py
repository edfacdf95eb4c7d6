"""``6x6 review``: bad or unlucky?"""

import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from solver import api
from solver.advice.habits import Choice
from solver.advice.wording import amount
from solver.base.text import Message, Text, printable
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.habits import Case, keep_example, show_habits
from solver.cli.options import ALL, JSON, LANG, OBJECTIVE, PLOT, WEIGHT, Given, Value
from solver.errors import InputError
from solver.game import Game
from solver.play.files import MAX_BYTES, RecordFile, files_at, matching, read_collection
from solver.play.history import History
from solver.play.names import identity
from solver.play.scorer import not_counted
from solver.reviews.review import (
    GRADES,
    OBJECTIVES,
    Mistake,
    PlayerSums,
    Review,
    Unit,
    chances_by_turn,
)
from solver.reviews.season import Career, Season, halves, season_of
from solver.rules.notation import read_position
from solver.rules.options import as_flags
from solver.rules.values import read

_Player = TypeVar("_Player", bound=PlayerSums)

EXPLAINED_ALONE, EXPLAINED = 3, 2
"""How many of a player's habits get an example: if only one player has any, and otherwise."""


@command("FILE...", Value("--player", "NAME"), OBJECTIVE, WEIGHT, ALL, PLOT, JSON, LANG)
def review(console: Console, given: Given) -> None:
    paths, player, show_all, plot = given.words, given["player"], given["all"], given["plot"]
    if not paths:
        raise InputError("no_record")
    objective = read(
        "--objective", "win" if given["objective"] is None else given["objective"], OBJECTIVES
    )
    files = list(_files(paths, console))
    alone = len(files) == 1 and not any(map(Path.is_dir, matching(paths[0])))
    records = read_collection(files, console, alone=alone)
    found = season_of(records, console)
    games = [Game._from_record(each.record) for each in found]
    asked: Any = games[0] if alone and len(records) == 1 else games
    result: Review | Season = api.review(
        asked, objective=objective, weight=given.weight, player=player, progress=console
    )
    for each in found:
        for notice in not_counted(each.record.history):
            placed = Message("error.in_file", path=each.label, cause=notice)
            console.say(console.text.say(placed if isinstance(result, Season) else notice))
    if plot and isinstance(result, Season):
        _plot_season(console, result, plot)
    elif plot:
        _plot_game(console, found[0].record.history, plot)
    if console.wants_json:
        console.json(result.to_dict())
    elif isinstance(result, Season):
        _show_season(console, result, [each.label for each in found], show_all)
    else:
        _show_game(console, result, show_all)


def _files(names: list[str], console: Console) -> Iterator[RecordFile]:
    """Open the files. Their names are text, since a ``Path`` cannot tell ``-`` from ``./-``."""
    piped = _piped_file() if "-" in names else None
    for name in names:
        if piped and name == "-":
            yield piped
        else:
            for each in matching(name):
                yield from files_at(each, console)


def _piped_file() -> RecordFile:
    if sys.stdin is None:
        raise InputError("no_input")
    try:
        return RecordFile.of(Path("<stdin>"), sys.stdin.buffer.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError("no_input") from error


def _plot_game(console: Console, history: History, path: Path) -> None:
    from solver.cli.charts import plot_players

    course = chances_by_turn(history, console)
    caption = phrases.rules_line(console.text, history.start.rules)
    if course.is_approximate:
        caption = console.text("review.rough_chart", rules=caption)
    plot_players(console, course.chances, "turn", caption, path)


def _plot_season(console: Console, season: Season, path: Path) -> None:
    from solver.cli.charts import plot_players

    courses = {
        each.name: {game: cost for game, cost in enumerate(each.costs, 1) if cost is not None}
        for each in season.players
    }
    caption = console.text(f"review.unit_{season.unit}")
    plot_players(console, courses, "game", caption, path, percent=season.unit == "win")


def _show_game(console: Console, result: Review, show_all: bool) -> None:
    text, unit = console.text, result.unit
    console.say(phrases.status_line(text, result.next, result.winner), "", bold=True)
    _show_players_habits(console, result, [""])
    console.say(text(f"review.unit_{unit}"), text("review.luck_is"), "")
    rows = [
        [
            each.name,
            *([phrases.place_phrase(text, each.place)] if result.winner else []),
            *map(str, (each.points, each.decisions)),
            _amount(text, unit, each.cost) if each.decisions else "-",
            *_swings(text, unit, each),
        ]
        for each in result.players
    ]
    header = ["player", *(["place"] if result.winner else []), "points", "decisions", "cost"]
    console.table([_headers(text, *header, "luck", "unanalysed"), *rows])
    players = _asked_about(result.players, result.player)
    if result.mistakes:
        console.say()
        counts = [[each.name, *_counts(each)] for each in players]
        console.table([_headers(text, "player", "blunders", "errors", "slips"), *counts])
    _say_what_lacks_dice(console, players)
    _show_mistakes(console, result, [("", each) for each in result.mistakes], show_all)
    console.say(phrases.rules_line(text, result.rules, weight=result.weight))


def _show_season(console: Console, season: Season, labels: list[str], show_all: bool) -> None:
    text, unit, players = console.text, season.unit, _asked_about(season.players, season.player)
    _show_players_habits(console, season, labels)
    results = [[p.name, str(p.games), _wins(text, p), *_swings(text, unit, p)] for p in players]
    console.table([_headers(text, "player", "games", "wins", "luck", "unanalysed"), *results])
    console.say()
    play = [[p.name, str(p.decisions), _mean_cost(text, unit, p), *_counts(p)] for p in players]
    header = "player", "decisions", "per_decision", "blunders", "errors", "slips"
    console.table([_headers(text, *header), *play])
    console.say("", text("review.by_game"), bold=True)
    games = list(zip(labels, season.games, strict=True))
    for label, game in games:
        if line := _game_line(text, label, game):
            console.say(*textwrap.wrap(line, console.columns, subsequent_indent="    "))
    _say_what_lacks_dice(console, players)
    mistakes = [(label, each) for label, game in games for each in game.mistakes]
    mistakes.sort(key=lambda pair: -pair[1].cost)
    _show_mistakes(console, season, mistakes, show_all)
    console.say(text(f"review.unit_{unit}"), text("review.luck_is"))
    if not season.rules:
        console.say(text("review.rules_differ"))
    for rules in dict.fromkeys(game.rules for game in season.games):
        console.say(phrases.rules_line(text, rules, weight=season.games[0].weight))


def _show_players_habits(console: Console, result: Review | Season, labels: list[str]) -> None:
    """Show each player's costliest habits. ``labels`` name the games, where there are several."""
    text, cases = console.text, defaultdict(list)
    games = result.games if isinstance(result, Season) else [result]
    for label, game in zip(labels, games, strict=True):
        for mistake in game.mistakes:
            cases[identity(mistake.player)].append(_case(text, mistake, game, label))
    most = EXPLAINED if len(cases) > 1 else EXPLAINED_ALONE
    for player in result.players:
        if own := cases.get(identity(player.name)):
            console.say(text("habit.title_of", name=player.name), bold=True)
            show_habits(console, player.habits, most, own, "habit.share")
            if isinstance(player, Career) and (both := halves(player)):
                first, last = (
                    Message(f"habit.{which}_half", n=half.games, **half._asdict())
                    for which, half in zip(("first", "last"), both, strict=True)
                )
                console.say(f"  {text('habit.halves', first=first, last=last)}")
            console.say()


def _case(text: Text, mistake: Mistake, game: Review, label: str) -> Case:
    played, advised = mistake.played, mistake.advised
    of_game = Message("habit.of_game", game=label) if label else ""
    own, *others = mistake.points
    when = {"turn": mistake.turn, "game": of_game, "others": others}
    when["own"] = Message("play.points", n=own)
    if isinstance(played, str) or isinstance(advised, str):
        calls = {"played": Message(f"review.{played}"), "advised": Message(f"review.{advised}")}
        call = Message("habit.total", total=mistake.position, **calls)
        line = text("habit.example_at", example=call, **when)
        return Case(mistake, 0, mistake.cost, lambda: [line])
    position = read_position(mistake.position, game.rules)

    def example() -> list[str]:
        points = mistake.points if game.objective == "win" else None
        advice = api.advise(position, weight=game.weight, points=points, tried=played)
        return keep_example(text, advice, mistake, "habit.example_at", **when)

    return Case(mistake, position.throw, mistake.cost, example)


def _asked_about(players: Sequence[_Player], name: str | None) -> list[_Player]:
    return [each for each in players if not name or identity(each.name) == identity(name)]


def _game_line(text: Text, label: str, game: Review) -> str:
    """One game's costs per decision. It is empty if the player asked about did not play."""
    costs = [
        f"{each.name} {_mean_cost(text, game.unit, each)}"
        for each in _asked_about(game.players, game.player)
    ]
    key = "review.game_won" if game.winner else "review.game_open"
    return text(key, game=label, winner=game.winner, costs=costs) if costs else ""


def _say_what_lacks_dice(console: Console, players: Sequence[PlayerSums]) -> None:
    if lacking := sum(each.turns_without_dice for each in players):
        turns = sum(each.turns for each in players)
        key = "review.no_dice" if lacking == turns else "review.few_dice"
        console.say("", *textwrap.wrap(console.text(key, n=lacking, turns=turns), console.columns))


def _show_mistakes(
    console: Console, result: Review | Season, mistakes: list[tuple[str, Mistake]], show_all: bool
) -> None:
    """List the mistakes, or say how to. Each has the label of its game, where there are several."""
    text, unit = console.text, result.unit
    if not mistakes:
        asked = _asked_about(result.players, result.player)
        if any(each.decisions and each.turns_without_dice < each.turns for each in asked):
            console.say("", text("review.no_mistakes"), bold=True)
        console.say()
        return
    if show_all:
        console.say("", text("review.mistakes"), bold=True)
        for label, mistake in mistakes:
            heading, detail = _mistake_lines(text, unit, mistake)
            console.say(f"{printable(label)} – {heading}" if label else heading, detail)
    thresholds = {name: _amount(text, unit, cost) for name, cost in GRADES[unit].items()}
    console.say("", text("review.grades", **thresholds))
    if not show_all:
        latest = result.games[-1] if isinstance(result, Season) else result
        card = text("habit.card", options=as_flags(latest.rules, latest.weight))
        console.say(text("habit.all", n=len(mistakes)), card)


def _wins(text: Text, player: Career) -> str:
    return text("review.wins_of", wins=player.wins, n=player.finished)


def _counts(player: PlayerSums) -> Iterator[str]:
    return map(str, (player.blunders, player.errors, player.slips))


def _mean_cost(text: Text, unit: Unit, player: PlayerSums) -> str:
    if (cost := player.cost_per_decision) is None:
        return "-"
    return text.percent(cost, 2) if unit == "win" else text.number(cost, 3)


def _headers(text: Text, *names: str) -> list[str]:
    return [text(f"review.{name}") for name in names]


def _mistake_lines(text: Text, unit: Unit, mistake: Mistake) -> tuple[str, str]:
    def words(choice: Choice) -> str:
        return text(f"review.{choice}" if isinstance(choice, str) else "review.keep", keep=choice)

    grade, cost = text(f"review.{mistake.grade}"), _amount(text, unit, mistake.cost)
    cost = phrases.about(text, mistake.method, cost)
    key = "review.at_total" if isinstance(mistake.played, str) else "review.at_dice"
    where = text(key, position=mistake.position, points=" / ".join(map(str, mistake.points)))
    choices = text("review.instead", played=words(mistake.played), advised=words(mistake.advised))
    when = {"turn": str(mistake.turn), "line": str(mistake.line)}
    heading = text("review.mistake", player=mistake.player, grade=grade, cost=cost, **when)
    return heading, f"  {where} {choices}"


def _amount(text: Text, unit: Unit, value: float) -> str:
    return amount(text, "win" if unit == "win" else "net", value)


def _swings(text: Text, unit: Unit, player: PlayerSums) -> Iterator[str]:
    for swing in (player.luck, player.unanalysed):
        size = text.percent(abs(swing)) if unit == "win" else text.number(abs(swing))
        if size.startswith("<") or size == _amount(text, unit, 0.0):
            yield _amount(text, unit, 0.0)
        else:
            yield ("+" if swing > 0 else "-") + size
