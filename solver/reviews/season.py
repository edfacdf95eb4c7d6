"""Several games at once: am I getting better?"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import NamedTuple

from solver.advice.habits import merged
from solver.advice.results import Json, aim_fields, brief, members, to_json
from solver.base.progress import Progress
from solver.base.text import Message
from solver.play.files import Found, first_few
from solver.play.history import History
from solver.play.names import identity
from solver.reviews.review import Account, PlayerSums, Review, Unit, overall
from solver.rules.options import Rules


@dataclass(frozen=True)
class Career(PlayerSums):
    """One player's season. ``finished`` counts the ``games`` that have a winner."""

    games: int
    finished: int
    wins: int
    _accounts: dict[int, Account] = field(repr=False)
    """The player's games, by their place in the season."""
    _season_games: int = field(repr=False)

    @property
    def costs(self) -> list[float | None]:
        """The cost per decision in each game of the season, or None where there was no decision."""
        accounts = map(self._accounts.get, range(self._season_games))
        return [each.cost_per_decision if each else None for each in accounts]

    def to_dict(self) -> Json:
        means = {"cost_per_decision": self.cost_per_decision, "costs": self.costs}
        return super().to_dict() | means


@dataclass(frozen=True)
class Season:
    games: list[Review]
    players: list[Career]
    unit: Unit
    method: str
    player: str | None
    model: str | None

    __repr__ = brief

    @property
    def rules(self) -> Rules | None:
        """The rules of every game, or None if they differ."""
        first, *others = {game.rules for game in self.games}
        return None if others else first

    def to_dict(self) -> Json:
        first = self.games[0]
        return to_json(
            self.rules,
            aim_fields(first.objective, first.weight),
            members(self, ["unit", "method", "model"]),
            {"games": [game.to_dict() for game in self.games]},
            {"players": [each.to_dict() for each in self.players]},
            members(self, ["player"]),
        )


class Half(NamedTuple):
    """How often a mistake was made in one half of a player's games."""

    games: int
    mistakes: int
    decisions: int


def season_of(found: Sequence[Found], progress: Progress) -> list[Found]:
    """Take each game once. They come in the order played if all have a date, or else as given.

    A game is known by the identity that the page gave it, or else by its file's bytes.
    """
    copies: dict[object, list[Found]] = defaultdict(list)
    for place, each in enumerate(found):
        copies[each.record.label("id") or each.source or place].append(each)
    games, repeats = [], []
    for same in copies.values():
        games.append(same.pop(_latest([each.record.history for each in same])))
        repeats += [each.label for each in same]
    if repeats:
        progress.notice(Message("review.repeats", n=len(repeats), names=first_few(repeats)))
    try:
        return sorted(games, key=_start_time)
    except ValueError:
        return games


def _latest(copies: list[History]) -> int:
    """The place of the last copy of a game that no other copy carries on."""
    lists = [[copy.start, *(e for entry in copy.entries for e in entry.entered)] for copy in copies]
    longest_first = sorted(lists, key=len, reverse=True)  # A longer copy is then met at once.
    return next(
        place
        for place, own in reversed(list(enumerate(lists)))
        if not any(len(other) > len(own) and other[: len(own)] == own for other in longest_first)
    )


def _start_time(game: Found) -> float:
    return datetime.fromisoformat(game.record.label("started") or "").timestamp()


def halves(career: Career) -> list[Half]:
    """Count a player's worst habit in each half of the games in which they had decisions."""
    judged = [each for each in career._accounts.values() if each.decisions]
    if not career.habits or not (middle := len(judged) // 2):
        return []
    worst = career.habits[0].habit, career.habits[0].face

    def count(some: list[Account]) -> Half:
        habits = (habit for each in some for habit in each.habits)
        mistakes = sum(habit.mistakes for habit in habits if (habit.habit, habit.face) == worst)
        return Half(len(some), mistakes, sum(each.decisions for each in some))

    return [count(judged[:middle]), count(judged[middle:])]


def sum_up(games: Sequence[Review]) -> Season:
    by_name: dict[str, dict[int, Account]] = defaultdict(dict)
    for number, game in enumerate(games):
        for account in game.players:
            by_name[identity(account.name)][number] = account
    careers = [_career(accounts, games) for accounts in by_name.values()]
    method = overall(game.method for game in games)
    model = overall(game.model for game in games)
    return Season(list(games), careers, games[0].unit, method, games[0].player, model)


def _career(by_game: dict[int, Account], games: Sequence[Review]) -> Career:
    accounts = list(by_game.values())
    figures = (each.name for each in fields(PlayerSums) if each.type in (int, float))
    sums = {figure: sum(getattr(each, figure) for each in accounts) for figure in figures}
    return Career(
        accounts[0].name,
        games=len(accounts),
        finished=sum(games[number].winner is not None for number in by_game),
        wins=sum(each.place == 1 for each in accounts),
        _accounts=by_game,
        _season_games=len(games),
        habits=merged(habit for each in accounts for habit in each.habits),
        **sums,
    )
