"""``6x6 chances``: who is winning."""

from collections.abc import Iterator

import click

from solver import api
from solver.advice.chances import Chances
from solver.base.text import Text
from solver.cli import commands, phrases
from solver.cli.console import Console
from solver.tables.finder import offer_exact


@click.command(cls=commands.Command)
@click.argument("points", nargs=-1, metavar="P P [P...]")
@commands.rule_options
@commands.language
@commands.as_json
@click.pass_obj
def chances(console: Console, points: tuple[str, ...]) -> None:
    result = api.chances(" ".join(points), console.rules, progress=console)
    if console.wants_json:
        console.json(result.to_dict())
        return
    text = console.text
    wins = [phrases.about(text, result.method, share) for share in text.shares(result.win)]
    rows = [
        [text("game.seat" if seat else "game.mover", seat=seat + 1), str(each), win]
        for seat, (each, win) in enumerate(zip(result.points, wins, strict=True))
    ]
    console.table([[text("game.player"), text("game.points"), text("advice.column_win")], *rows])
    console.say("", *_source(text, result), phrases.rules_line(text, result.rules))


def _source(text: Text, result: Chances) -> Iterator[str]:
    """Say how exact the figures are. The race has said so already, in a notice."""
    if result.bound is not None:
        yield text("game.bounded", bound=phrases.power_of_ten(result.bound))
    elif result.residual is not None:
        yield text("game.solved", residual=phrases.power_of_ten(result.residual))
    elif result.model == "coarse" and (offer := offer_exact(result.rules, result.points)):
        yield text.say(offer)
