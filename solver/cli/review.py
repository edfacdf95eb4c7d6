"""``6x6 review``: bad or unlucky?"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from solver import api
from solver.cli import commands, phrases, review_report
from solver.cli.arguments import path_type
from solver.cli.console import Console
from solver.cli.prompt import piped_file
from solver.errors import InputError
from solver.game import Game
from solver.play.files import RecordFile, files_at, matching, read_collection
from solver.play.history import History
from solver.reviews.review import OBJECTIVES, Review, course_of
from solver.reviews.season import Season, season_of
from solver.rules.values import read


@click.command(cls=commands.Command)
@click.argument("paths", type=click.Path(readable=False), nargs=-1, metavar="FILE...")
@click.option("--player", metavar="NAME")
@click.option("--all", "show_all", is_flag=True)
@click.option("--plot", type=path_type(), metavar="FILE")
@commands.objective
@commands.weight
@commands.language
@commands.as_json
@click.pass_obj
def review(
    console: Console, paths: tuple[str, ...], player: str | None, show_all: bool, plot: Path | None
) -> None:
    if not paths:
        raise InputError("no_record")
    objective = read("--objective", console.given.get("objective", "win"), OBJECTIVES)
    files = list(_files(paths, console))
    alone = len(files) == 1 and not any(map(Path.is_dir, matching(paths[0])))
    records = read_collection(files, console, alone=alone)
    found = season_of(records, console)
    games = [Game._from_record(each.record) for each in found]
    asked: Any = games[0] if alone and len(records) == 1 else games
    result: Review | Season = api.review(
        asked, objective=objective, weight=console.weight, player=player, progress=console
    )
    if plot and isinstance(result, Season):
        _plot_season(console, result, plot)
    elif plot:
        _plot_game(console, found[0].record.history, plot)
    if console.wants_json:
        console.json(result.to_dict())
    elif isinstance(result, Season):
        review_report.show_season(console, result, [each.label for each in found], show_all)
    else:
        review_report.show_game(console, result, show_all)


def _files(names: tuple[str, ...], console: Console) -> Iterator[RecordFile]:
    """The names stay text until here, since a ``Path`` cannot tell ``-`` from the file ``./-``."""
    piped = piped_file() if "-" in names else None
    for name in names:
        if piped and name == "-":
            yield piped
        else:
            for path in matching(name):
                yield from files_at(path, console)


def _plot_game(console: Console, history: History, path: Path) -> None:
    from solver.cli.charts import plot_players

    course = course_of(history, console)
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
