"""``6x6 review``: bad or unlucky?"""

from pathlib import Path

import click

from solver.advice.coach import Coach, coaches
from solver.base.text import Message
from solver.cli import commands, phrases, review_report
from solver.cli.arguments import path_type
from solver.cli.console import Console
from solver.errors import InputError
from solver.play.history import History
from solver.play.record import Record
from solver.play.record_file import RecordFile
from solver.reviews.review import Review, review_record
from solver.reviews.season import Season, sum_up
from solver.rules.plain import read
from solver.turn.goal import Goal


@click.command(cls=commands.Command)
@click.argument("files", type=path_type(), nargs=-1, metavar="FILE...")
@click.option("--all", "show_all", is_flag=True)
@click.option("--plot", type=path_type(), metavar="FILE")
@commands.objective
@commands.weight
@commands.language
@commands.as_json
@click.pass_obj
def review(console: Console, files: tuple[Path, ...], show_all: bool, plot: Path | None) -> None:
    if not files:
        raise InputError("no_record")
    objective = read("--objective", console.given.get("objective", "win"), ("win", "net"))
    coach = coaches(Goal(objective, console.weight), console)
    by_file = [(path, _read(console, path, len(files) > 1)) for path in files]
    records = [record for _, some in by_file for record in some]
    reviews = [review_record(each, coach(each.history.start.rules)) for each in records]
    _warn_of_approximation(console, records, reviews)
    result = reviews[0] if len(reviews) == 1 else sum_up(reviews)
    if plot and isinstance(result, Season):
        _plot_season(console, result, plot)
    elif plot:
        _plot_game(console, records[0].history, coach(reviews[0].rules), plot)
    if console.wants_json:
        console.json(result.to_dict())
    elif isinstance(result, Season):
        labels = [
            f"{path.name} ({number})" if some[1:] else path.name
            for path, some in by_file
            for number in range(1, len(some) + 1)
        ]
        review_report.show_season(console, result, labels)
    else:
        review_report.show_game(console, result, show_all)


def _read(console: Console, path: Path, one_of_several: bool) -> list[Record]:
    file = RecordFile.open(path)
    try:
        records = file.read_all()
    except InputError as error:
        if not one_of_several:
            raise
        raise InputError("in_file", path=path, cause=error.message) from error
    for doubt in (doubt for record in records for doubt in record.doubts):
        console.notice(doubt)
    return records


def _warn_of_approximation(console: Console, records: list[Record], reviews: list[Review]) -> None:
    for record, result in zip(records, reviews, strict=True):
        if result.method in ("approximate", "mixed"):
            moments = record.history.start, *(entry.after for entry in record.history.entries)
            largest = max((now.living_points for now in moments), key=lambda p: (len(p), max(p)))
            for notice in phrases.approximation(result.rules, largest):
                console.notice(notice)
            return


def _plot_game(console: Console, history: History, coach: Coach, path: Path) -> None:
    from solver.cli.charts import plot_players

    courses: dict[str, dict[int, float]] = {name: {} for name in history.now.names}
    turns = history.turns
    moments = [turn.before for turn in turns] + [history.now] * history.now.between_turns
    for number, now in enumerate(moments):
        for name, chance in zip(now.names, coach.chances_by_seat(now), strict=True):
            courses[name][number] = chance
    caption = phrases.rules_line(console.text, history.start.rules)
    if any(coach.chances(now.living_points).method == "approximate" for now in moments):
        caption = console.text.say(Message("review.rough_chart", rules=caption))
    plot_players(console, courses, "turn", caption, path)


def _plot_season(console: Console, season: Season, path: Path) -> None:
    from solver.cli.charts import plot_players

    courses = {
        each.name: {game: cost for game, cost in enumerate(each.costs, 1) if cost is not None}
        for each in season.players
    }
    caption = console.text(f"review.unit_{season.unit}")
    plot_players(console, courses, "game", caption, path, percent=season.unit == "win")
