"""``6x6 chances``: who is winning."""

from collections.abc import Iterator

from solver import api
from solver.advice.chances import Chances
from solver.base.text import Text
from solver.cli import phrases
from solver.cli.commands import command
from solver.cli.console import Console
from solver.cli.options import JSON, LANG, RULES, Given
from solver.tables.finder import offer_exact


@command("P P [P...]", *RULES, JSON, LANG)
def chances(console: Console, given: Given) -> None:
    result = api.chances(" ".join(given.words), given.rules, progress=console)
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
        yield text("game.bounded", bound=_power_of_ten(result.bound))
    elif result.residual is not None:
        yield text("game.solved", games=round(1 / float(_power_of_ten(result.residual))))
    elif result.model == "coarse" and (offer := offer_exact(result.rules, result.points)):
        yield text.say(offer)


def _power_of_ten(error: float) -> str:
    """The lowest power of ten above this error. Floats cannot show one under 1e-12."""
    return next(f"1e-{n}" for n in range(12, -1, -1) if error < 10.0**-n)
