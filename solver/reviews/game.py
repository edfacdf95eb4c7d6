"""A game for programs to play, one line at a time."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Self

from solver.advice import as_json
from solver.advice.advice import Advice
from solver.advice.coach import Coach
from solver.advice.door import read_objective, read_rules
from solver.base.text import Terms
from solver.errors import InputError, excerpt
from solver.play.engine import Due, Moment, opening
from solver.play.lines import without_comment
from solver.play.names import read_names
from solver.play.record import Record
from solver.play.scorer import Scorer
from solver.rules.options import Rules
from solver.rules.plain import scalar, wrong_type
from solver.turn.goal import Goal, Objective, Weight, read_weight

MOST_GAMES = 100_000


class Game:
    """The score of a game, with the advice that ``6x6 play`` gives. ``str(game)`` is its record."""

    def __init__(
        self,
        names: str | Iterable[str],
        rules: Rules | None = None,
        *,
        points: str | Iterable[int] | None = None,
        objective: Objective | None = None,
        weight: Weight = 1,
    ) -> None:
        start = opening(read_rules(rules), read_names(names), points)
        self._scorer = Scorer(Record.begin(start))
        self._coach = Coach(
            start.rules, Goal(read_objective(objective) or "win", read_weight(weight))
        )

    @classmethod
    def _from_record(cls, record: Record) -> Self:
        game = cls(record.history.start.names, record.history.start.rules)
        game._scorer = Scorer(record)
        return game

    def __str__(self) -> str:
        return str(self._scorer.record)

    def play(self, line: str) -> None:
        """An event, ``fix``, ``undo`` or ``redo``. A line that is refused changes nothing."""
        given = scalar(line)
        if not isinstance(given, str | int):
            raise wrong_type("line", given, "text")
        text = given if isinstance(given, str) else excerpt(given)
        if len(text.strip().splitlines()) > 1:
            raise InputError("one_line")
        if words := without_comment(text):
            self._scorer.enter(words)

    def undo(self) -> None:
        """Take back the last event or correction."""
        self._scorer.undo()

    def advice(self) -> Advice[Any] | None:
        """None unless a keep is due."""
        return self._coach.advice(self._scorer.now)

    def takes_bonus(self) -> bool | None:
        """Whether the bonus is better taken. None unless one is due."""
        now = self._scorer.now
        if now.due != "bonus":
            return None
        return self._coach.valuation(now.living_points).takes_bonus(now.total)

    @property
    def rules(self) -> Rules:
        return self._scorer.now.rules

    @property
    def names(self) -> tuple[str, ...]:
        return self._scorer.now.names

    @property
    def points(self) -> tuple[int, ...]:
        return self._scorer.now.points

    @property
    def next(self) -> str | None:
        return self._scorer.now.next

    @property
    def winner(self) -> str | None:
        return self._scorer.now.winner

    @property
    def due(self) -> Due:
        return self._scorer.now.due

    @property
    def dice_due(self) -> int:
        """How many dice are to be thrown now."""
        return self._scorer.now.dice_due

    def to_dict(self) -> as_json.Json:
        return game_json(self._scorer.now)


def game_json(now: Moment, file: str | None = None, refused: Iterable[int] = ()) -> as_json.Json:
    players = [{"name": n, "points": p} for n, p in zip(now.names, now.points, strict=True)]
    state = {"players": players, "next": now.next, "winner": now.winner}
    return as_json.result(now.rules, {"file": file}, state, {"refused": list(refused)})


def read_games(given: Any) -> list[Game]:
    """One game, or as many as a season has."""
    try:
        games = list(islice(given, MOST_GAMES + 1))
    except TypeError:
        games = [given]
    if not games or not all(isinstance(game, Game) for game in games):
        raise wrong_type("game", given, "game")
    if len(games) > MOST_GAMES:
        raise InputError("too_many", name=Terms("game"), most=MOST_GAMES)
    return games
