"""A review in words and tables: of one game, or of several."""

from collections.abc import Iterator

from solver.base.text import Text, printable
from solver.cli import phrases, scoreboard
from solver.cli.console import Console
from solver.reviews.review import GRADES, Account, Choice, Mistake, Review, Unit
from solver.reviews.season import Career, Season

WORST = 10


def show_game(console: Console, result: Review, show_all: bool) -> None:
    text, unit = console.text, result.unit
    console.say(scoreboard.status_line(text, result.next, result.winner), bold=True)
    console.say(*_unit_lines(text, result), "")
    rows = [
        [
            each.name,
            *([scoreboard.place_phrase(text, each.place)] if result.winner else []),
            *map(str, (each.points, each.decisions)),
            _amount(text, unit, each.cost),
            *_swings(text, unit, each),
        ]
        for each in result.players
    ]
    header = ["player", *(["place"] if result.winner else []), "points", "decisions", "cost"]
    console.table([_headers(text, *header, "luck", "unanalysed"), *rows])
    console.say("", text("review.mistakes" if result.mistakes else "review.no_mistakes"), bold=True)
    shown = result.mistakes if show_all else result.mistakes[:WORST]
    for mistake in shown:
        console.say(*_mistake_lines(text, unit, mistake))
    if hidden := len(result.mistakes) - len(shown):
        console.say(text("review.more", n=hidden))
    thresholds = {name: _amount(text, unit, cost) for name, cost in GRADES[unit].items()}
    console.say("", text("review.grades", **thresholds), phrases.rules_line(text, result.rules))


def show_season(console: Console, season: Season, files: list[str]) -> None:
    text, unit = console.text, season.unit

    def per_decision(cost: float | None) -> str:
        if cost is None:
            return "-"
        return text.percent(cost, 2) if unit == "win" else text.number(cost, 3)

    rows = [
        [
            each.name,
            *map(str, (each.games, each.wins, each.decisions)),
            per_decision(each.cost_per_decision),
            *_swings(text, unit, each),
        ]
        for each in season.players
    ]
    header = "player", "games", "wins", "decisions", "per_decision", "luck", "unanalysed"
    console.table([_headers(text, *header), *rows])
    console.say("", text("review.by_game"), bold=True)
    by_game = [
        [printable(file), game.winner or "-", *(per_decision(p.costs[n]) for p in season.players)]
        for n, (file, game) in enumerate(zip(files, season.games, strict=True))
    ]
    names = [each.name for each in season.players]
    console.table([[*_headers(text, "game", "winner"), *names], *by_game], "<<")
    console.say("", *_unit_lines(text, season))


def _headers(text: Text, *names: str) -> list[str]:
    return [text(f"review.{name}") for name in names]


def _unit_lines(text: Text, result: Review | Season) -> Iterator[str]:
    yield text(f"review.unit_{result.unit}")
    if result.method in ("approximate", "mixed"):
        yield text(f"review.{result.method}")


def _mistake_lines(text: Text, unit: Unit, mistake: Mistake) -> tuple[str, str]:
    def words(choice: Choice) -> str:
        return text(f"review.{choice}" if isinstance(choice, str) else "review.keep", keep=choice)

    grade, cost = text(f"review.{mistake.grade}"), _amount(text, unit, mistake.cost)
    if mistake.method == "approximate":
        cost = f"{text('play.about')} {cost}"
    key = "review.at_total" if isinstance(mistake.played, str) else "review.at_dice"
    where = text(key, position=mistake.position, points=" / ".join(map(str, mistake.points)))
    choices = text("review.instead", played=words(mistake.played), advised=words(mistake.advised))
    when = {"turn": str(mistake.turn), "line": str(mistake.line)}
    heading = text("review.mistake", player=mistake.player, grade=grade, cost=cost, **when)
    return heading, f"  {where} {choices}"


def _amount(text: Text, unit: Unit, amount: float) -> str:
    return phrases.amount(text, "win" if unit == "win" else "net", amount)


def _swings(text: Text, unit: Unit, player: Account | Career) -> Iterator[str]:
    for swing in (player.luck, player.unanalysed):
        size = text.percent(abs(swing)) if unit == "win" else text.number(abs(swing))
        if size.startswith("<") or size == _amount(text, unit, 0.0):
            yield _amount(text, unit, 0.0)
        else:
            yield ("+" if swing > 0 else "-") + size
