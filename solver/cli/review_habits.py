"""What a review opens with: each player's costliest habits, and whether the worst is fading."""

from collections import defaultdict
from collections.abc import Sequence

from solver import api
from solver.base.text import Message, Text
from solver.cli.console import Console
from solver.cli.habit_report import Case, keep_example, show_habits
from solver.play.names import identity
from solver.reviews.review import Account, Mistake, Review
from solver.reviews.season import Career, Season, trend_of
from solver.rules.notation import read_position

EXPLAINED_ALONE, EXPLAINED = 3, 2
"""How many of a player's habits get an example: if only one player has any, and otherwise."""


def show_players_habits(console: Console, result: Review | Season, labels: list[str]) -> None:
    """``labels`` name the games, where there are several."""
    text, cases = console.text, defaultdict(list)
    games = result.games if isinstance(result, Season) else [result]
    for label, game in zip(labels, games, strict=True):
        for mistake in game.mistakes:
            cases[identity(mistake.player)].append(_case(text, mistake, game, label))
    players: Sequence[Account | Career] = result.players
    most = EXPLAINED if len(cases) > 1 else EXPLAINED_ALONE
    for player in players:
        if own := cases.get(identity(player.name)):
            console.say(text("habit.title_of", name=player.name), bold=True)
            show_habits(console, player.habits, most, own, "habit.share")
            if isinstance(result, Season) and isinstance(player, Career):
                _show_trend(console, result, player)
            console.say()


def cost_per_decision(text: Text, unit: str, cost: float) -> str:
    return text.percent(cost, 2) if unit == "win" else text.number(cost, 3)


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


def _show_trend(console: Console, season: Season, career: Career) -> None:
    if trend := trend_of(season, career):
        text = console.text
        earlier, later = (cost_per_decision(text, season.unit, cost) for cost in trend[1:])
        change = Message("habit.change", earlier=earlier, later=later, n=trend.games)
        console.say(f"  {text(f'habit.{trend.way}', change=change)}")
