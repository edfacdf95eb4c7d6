"""The state of a game, for ``play`` and ``review``."""

from solver.base.text import Text
from solver.play.engine import Game, Moment
from solver.tables.finder import Oracle


def chances_by_seat(oracle: Oracle, now: Moment) -> list[float]:
    """Everyone's chance as a turn starts; those who are out have none."""
    living = dict(zip(now.living, oracle.chances(now.living_points).win, strict=True))
    return [living.get(seat, 0.0) for seat in range(len(now.points))]


def status_line(text: Text, game: Game) -> str:
    key = "play.winner" if game.now.due == "over" else "play.to_play"
    return text(key, name=game.names[game.now.mover])


def game_fields(game: Game) -> dict[str, object]:
    name, over = game.names[game.now.mover], game.now.due == "over"
    players = [{"name": n, "points": p} for n, p in zip(game.names, game.now.points, strict=True)]
    return {"players": players, "next": None if over else name, "winner": name if over else None}
