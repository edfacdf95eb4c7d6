"""A game for programs to play, one line at a time."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Self

from solver.advice.advice import Advice
from solver.advice.advisor import Advisor
from solver.advice.results import Json, to_json
from solver.base.text import Message, Terms, Text
from solver.errors import InputError, excerpt
from solver.play.engine import Due, Moment, opening
from solver.play.lines import split_lines, without_comment
from solver.play.names import notices_about, read_names
from solver.play.record import Record
from solver.play.scorer import Correction, Scorer
from solver.rules.options import Rules, read_rules
from solver.rules.position import Position
from solver.rules.values import scalar, wrong_type
from solver.turn.aim import Aim, Objective, Weight, read_objective, read_weight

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
        self._aim = Aim(read_objective(objective) or "win", read_weight(weight))
        self._notices: Sequence[Message] = notices_about(start.names)

    @classmethod
    def _from_record(cls, record: Record) -> Self:
        game = cls(record.history.start.names, record.history.start.rules)
        game._scorer, game._notices = Scorer(record), record.notices
        return game

    def __str__(self) -> str:
        return str(self._scorer.record)

    def __getstate__(self) -> dict[str, object]:
        """A pickle leaves out the advisor, whose tables and caches belong to one process."""
        return {name: value for name, value in vars(self).items() if name != "_advisor"}

    @cached_property
    def _advisor(self) -> Advisor:
        return Advisor(self.rules, self._aim)

    def play(self, line: str) -> None:
        """Enter an event, a correction, ``undo`` or ``redo``. A refused line changes nothing."""
        given = scalar(line)
        if not isinstance(given, str | int):
            raise wrong_type("line", given, "text")
        text = given if isinstance(given, str) else excerpt(given)
        if len(split_lines(text.strip())) > 1:
            raise InputError("one_line")
        if without_comment(text):
            change = self._scorer.enter(text)
            self._notices = change.notices if isinstance(change, Correction) else ()
        else:
            self._scorer.note(text)

    def undo(self) -> None:
        """Take back the last event or correction."""
        self.play("undo")

    def advice(self) -> Advice[Any] | None:
        """Advise on the throw. The result is None unless a keep is due."""
        return self._advisor.advice(self._scorer.now)

    def takes_bonus(self) -> bool | None:
        """Say whether the bonus is better taken. The result is None unless one is due."""
        now = self._scorer.now
        if now.due != "bonus":
            return None
        return self._advisor.valuation(now.living_points).takes_bonus(now.total)

    @property
    def notices(self) -> list[str]:
        """What a correction did to other turns. Before any line, what the reader assumed."""
        return list(map(Text().say, self._notices))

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
    def position(self) -> Position | None:
        """The position that awaits a keep, if one does."""
        return self._scorer.now.thrown if self.due == "keep" else None

    @property
    def dice_due(self) -> int:
        """How many dice are to be thrown now."""
        return self._scorer.now.dice_due

    def to_dict(self) -> Json:
        return game_json(self._scorer.now)


def game_json(now: Moment, file: str | None = None, refused: Iterable[int] = ()) -> Json:
    players = [{"name": n, "points": p} for n, p in zip(now.names, now.points, strict=True)]
    state = {"players": players, "next": now.next, "winner": now.winner}
    return to_json(now.rules, {"file": file}, state, {"refused": list(refused)})


def read_games(given: Any) -> list[Game]:
    """Read one game, or as many as a season has."""
    try:
        games = list(islice(given, MOST_GAMES + 1))
    except TypeError:
        games = [given]
    if not games or not all(isinstance(game, Game) for game in games):
        raise wrong_type("game", given, "game")
    if len(games) > MOST_GAMES:
        raise InputError("too_many", name=Terms("game"), most=MOST_GAMES)
    return games
