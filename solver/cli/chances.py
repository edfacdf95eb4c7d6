"""``6x6 chances``: who is winning."""

import click

from solver import api
from solver.cli import commands, phrases
from solver.cli.arguments import read_points
from solver.cli.console import Console


@click.command(cls=commands.Command)
@click.argument("points", nargs=-1, metavar="P P [P...]")
@commands.rule_options
@commands.language
@commands.as_json
@click.pass_obj
def chances(console: Console, points: tuple[str, ...]) -> None:
    result = api.chances(read_points(points), console.rules, progress=console)
    if result.method == "approximate":
        from solver.tables.finder import how_to_solve

        console.notice(how_to_solve(result.rules, len(result.points)))
    if console.wants_json:
        fields = {name: value for name, value in vars(result).items() if value is not None}
        console.json(fields.pop("rules"), fields)
        return
    text = console.text
    rows = [
        [text("game.seat" if seat else "game.mover", seat=seat + 1), str(each), text.percent(win)]
        for seat, (each, win) in enumerate(zip(result.points, result.win, strict=True))
    ]
    console.table([[text("game.player"), text("game.points"), text("advice.column_win")], *rows])
    method = text(f"game.{result.method}", residual=f"{result.residual or 0:.0e}")
    console.say("", method, phrases.rules_line(text, result.rules))
