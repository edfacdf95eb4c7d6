"""``6x6 review``: bad or unlucky?"""

from dataclasses import asdict
from pathlib import Path

import click

from solver.answers.review import GRADES, Choice, Mistake, Review, Unit
from solver.answers.review import review as review_record
from solver.base.text import Text
from solver.cli import commands, phrases
from solver.cli.arguments import path_type
from solver.cli.console import Console
from solver.cli.scoreboard import chances_by_seat, game_fields, status_line
from solver.play.engine import Game
from solver.play.record import read_file
from solver.rules.options import read
from solver.tables.finder import Oracle, how_to_solve, oracle

WORST = 10


@click.command(cls=commands.Command)
@click.argument("file", type=path_type())
@click.option("--all", "show_all", is_flag=True)
@click.option("--plot", type=path_type(), metavar="FILE")
@commands.objective
@commands.weight
@commands.language
@commands.as_json
@click.pass_obj
def review(console: Console, file: Path, show_all: bool, plot: Path | None) -> None:
    to_win = read("--objective", console.objective or "win", ("win", "net")) == "win"
    record = read_file(file)
    game, weight = record.game, console.weight
    known = oracle(game.rules, len(game.names), console) if to_win or plot else None
    solved = known if to_win and known and known.method == "solved" else None
    if to_win and not solved:
        console.notice(how_to_solve(game.rules, len(game.names)))
    result = review_record(record, solved, weight)
    if plot and known:
        _plot(console.text, game, known, plot)
    if console.wants_json:
        about = phrases.goal_fields("win" if solved else "net", weight)
        console.json(game.rules, {**about, **game_fields(game), **asdict(result)})
    else:
        _show(console, game, result, show_all)


def _show(console: Console, game: Game, result: Review, show_all: bool) -> None:
    text, unit = console.text, result.unit
    console.say(status_line(text, game), bold=True)
    console.say(text(f"review.unit_{unit}"), "")
    header = ["player", "points", "decisions", "cost", "luck", "unanalysed"]
    rows = [
        [
            *map(str, (each.name, each.points, each.decisions)),
            _amount(text, unit, each.cost),
            *(_signed(text, unit, swing) for swing in (each.luck, each.unanalysed)),
        ]
        for each in result.players
    ]
    console.table([[text(f"review.{name}") for name in header], *rows])
    console.say("", text("review.mistakes" if result.mistakes else "review.no_mistakes"), bold=True)
    shown = result.mistakes if show_all else result.mistakes[:WORST]
    for mistake in shown:
        console.say(*_mistake_lines(text, unit, mistake))
    if hidden := len(result.mistakes) - len(shown):
        console.say(text("review.more", n=hidden))
    thresholds = {name: _amount(text, unit, cost) for name, cost in GRADES[unit].items()}
    console.say("", text("review.grades", **thresholds), phrases.rules_line(text, game.rules))


def _mistake_lines(text: Text, unit: Unit, mistake: Mistake) -> tuple[str, str]:
    def words(choice: Choice) -> str:
        return (
            text(f"review.{choice}")
            if isinstance(choice, str)
            else text("review.keep", keep=choice)
        )

    grade, cost = text(f"review.{mistake.grade}"), _amount(text, unit, mistake.cost)
    where = text(
        "review.at_total" if isinstance(mistake.played, str) else "review.at_dice",
        position=mistake.position,
        points=",".join(map(str, mistake.points)),
    )
    choices = text("review.instead", played=words(mistake.played), advised=words(mistake.advised))
    heading = text(
        "review.mistake", line=str(mistake.line), player=mistake.player, grade=grade, cost=cost
    )
    return heading, f"  {where} {choices}"


def _amount(text: Text, unit: Unit, amount: float) -> str:
    return phrases.cost_phrase(text, "win" if unit == "win" else "net", amount)


def _signed(text: Text, unit: Unit, amount: float) -> str:
    rounded = round(amount, 3 if unit == "win" else 2)
    size = _amount(text, unit, abs(rounded))
    return ("+" if rounded > 0 else "-" if rounded < 0 else "") + size


def _plot(text: Text, game: Game, known: Oracle, path: Path) -> None:
    from solver.cli.charts import plot_game

    turns = game.moments[:1] + [
        now
        for event, before, now in game.steps()
        if now.due in ("turn", "over") and not before.is_formality(event)
    ]
    caption = phrases.rules_line(text, game.rules)
    if known.method == "approximate":
        caption = f"{text('game.approximate')} {caption}"
    plot_game(text, game.names, [chances_by_seat(known, now) for now in turns], caption, path)
