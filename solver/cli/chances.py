"""``6x6 chances``: who is winning."""

import click

from solver import api
from solver.cli import commands, phrases
from solver.cli.console import Console


@click.command(cls=commands.Command)
@click.argument("points", nargs=-1, metavar="P P [P...]")
@commands.rule_options
@commands.language
@commands.as_json
@click.pass_obj
def chances(console: Console, points: tuple[str, ...]) -> None:
    result = api.chances(" ".join(points), console.rules, progress=console)
    if result.method == "approximate":
        for notice in phrases.approximation(result.rules, result.points):
            console.notice(notice)
    if console.wants_json:
        console.json(result.to_dict())
        return
    text = console.text
    rows = [
        [text("game.seat" if seat else "game.mover", seat=seat + 1), str(each), win]
        for seat, (each, win) in enumerate(zip(result.points, text.shares(result.win), strict=True))
    ]
    console.table([[text("game.player"), text("game.points"), text("advice.column_win")], *rows])
    if result.bound is None:
        method = text(f"game.{result.method}", residual=phrases.power_of_ten(result.residual or 0))
    else:
        method = text("game.bounded", bound=phrases.power_of_ten(result.bound))
    console.say("", method, phrases.rules_line(text, result.rules))
