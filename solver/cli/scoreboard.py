"""The state of a game and its turns so far, as rows to print."""

from collections.abc import Iterator

from solver.advice.chances import Chances
from solver.base.text import Text
from solver.cli.phrases import about
from solver.play.engine import Join, Pass, SeatChange, SetPoints, worded
from solver.play.history import Entry, History


def status_line(text: Text, next_name: str | None, winner: str | None) -> str:
    return text("play.winner" if winner else "play.to_play", name=winner or next_name)


def score_rows(text: Text, history: History, chances: Chances | None) -> list[list[str]]:
    """Each player's points, with their chance as a turn starts, or their place at the end."""
    now, notes = history.now, {}
    if now.due == "over":
        notes = {name: place_phrase(text, place) for name, place in history.places().items()}
    elif chances:
        shares = zip(now.living, text.shares(chances.win), strict=True)
        notes = {now.names[seat]: about(text, chances.method, share) for seat, share in shares}
    return [
        [f"  {name}", str(points or text("play.out")), notes.get(name, "")]
        for name, points in zip(now.names, now.points, strict=True)
    ]


def place_phrase(text: Text, place: int | None) -> str:
    return text(f"play.place_{min(place, 4)}", place=place) if place else ""


def change_line(text: Text, change: SeatChange) -> str:
    if isinstance(change, SetPoints):
        return text("play.set", name=change.name, n=change.points)
    return text("play.joined" if isinstance(change, Join) else "play.left", name=change.name)


def history_rows(text: Text, history: History) -> Iterator[list[str]]:
    columns = "review.turn", "game.player", "odds.total", "play.result", "play.score"
    yield list(map(text, columns))
    for number, entry in history.numbered():
        after = entry.after
        score = ", ".join(f"{name} {p}" for name, p in zip(after.names, after.points, strict=True))
        label, change = str(number) * entry.is_turn, entry.entered[0]
        if entry.counted and isinstance(change, SeatChange):
            yield ["", "", "", change_line(text, change), score]
        elif entry.counted:
            yield [label, entry.before.name, str(entry.total or ""), _result(text, entry), score]
        if entry.uncounted:
            events = "; ".join(text.say(worded(event)) for event in entry.uncounted)
            yield ["" if entry.counted else label, "", "", text("play.not_counted"), events]


def _result(text: Text, turn: Entry) -> str:
    before, after = turn.before, turn.after
    if not after.between_turns:
        return text("play.under_way")
    for name, old, new in zip(before.names, before.points, after.points, strict=True):
        if new < old:
            return text(
                "play.lost" if name == before.name else "play.dealt", n=old - new, name=name
            )
    if turn.total and before.rules.effects[turn.total].face:
        return text("play.passed" if turn.events[-1] == Pass() else "play.missed")
    return text("play.nothing")
