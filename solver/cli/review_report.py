"""A review in words and tables: of one game, or of several."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import TypeVar

from solver.advice.habits import Choice
from solver.base.text import Text, printable
from solver.cli import phrases, scoreboard
from solver.cli.console import Console
from solver.cli.review_habits import cost_per_decision, show_players_habits
from solver.play.names import identity
from solver.reviews.review import GRADES, Account, Mistake, Review, Unit
from solver.reviews.season import Career, Season, per_decision

_Player = TypeVar("_Player", bound=Account | Career)


def show_game(console: Console, result: Review, show_all: bool) -> None:
    text, unit = console.text, result.unit
    console.say(scoreboard.status_line(text, result.next, result.winner), "", bold=True)
    show_players_habits(console, result, [""])
    console.say(text(f"review.unit_{unit}"), text("review.luck_is"), "")
    rows = [
        [
            each.name,
            *([scoreboard.place_phrase(text, each.place)] if result.winner else []),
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


def show_season(console: Console, season: Season, labels: list[str], show_all: bool) -> None:
    text, unit, players = console.text, season.unit, _asked_about(season.players, season.player)
    show_players_habits(console, season, labels)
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
    if (weight := season.games[0].weight) != 1:
        console.say(text("game.weight", weight=str(weight)))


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


def _say_what_lacks_dice(console: Console, players: Sequence[Account | Career]) -> None:
    if lacking := sum(each.turns_without_dice for each in players):
        turns = sum(each.turns for each in players)
        key = "review.no_dice" if lacking == turns else "review.few_dice"
        console.say("", *textwrap.wrap(console.text(key, n=lacking, turns=turns), console.columns))


def _show_mistakes(
    console: Console, result: Review | Season, mistakes: list[tuple[str, Mistake]], show_all: bool
) -> None:
    """Each comes with the label of its game, where there are several."""
    text, unit = console.text, result.unit
    if not mistakes:
        players: Sequence[Account | Career] = result.players
        asked = _asked_about(players, result.player)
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
        console.say(text("habit.all", n=len(mistakes)), text("habit.card"))


def _wins(text: Text, player: Career) -> str:
    return text("review.wins_of", wins=player.wins, n=player.finished)


def _counts(player: Account | Career) -> Iterator[str]:
    return map(str, (player.blunders, player.errors, player.slips))


def _mean_cost(text: Text, unit: Unit, player: Account | Career) -> str:
    if (cost := per_decision(player.cost, player.decisions)) is None:
        return "-"
    return cost_per_decision(text, unit, cost)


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


def _amount(text: Text, unit: Unit, amount: float) -> str:
    return phrases.amount(text, "win" if unit == "win" else "net", amount)


def _swings(text: Text, unit: Unit, player: Account | Career) -> Iterator[str]:
    for swing in (player.luck, player.unanalysed):
        size = text.percent(abs(swing)) if unit == "win" else text.number(abs(swing))
        if size.startswith("<") or size == _amount(text, unit, 0.0):
            yield _amount(text, unit, 0.0)
        else:
            yield ("+" if swing > 0 else "-") + size
