"""Several games at once: am I getting better?"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from solver.advice import as_json
from solver.advice.brief import brief
from solver.play.names import identity
from solver.reviews.review import Account, Review, Unit, overall


@dataclass(frozen=True)
class Career:
    """One name's sums. ``costs`` has its cost per decision in each game, or None without any."""

    name: str
    games: int
    wins: int
    decisions: int
    cost: float
    luck: float
    unanalysed: float
    cost_per_decision: float | None
    costs: list[float | None]


@dataclass(frozen=True)
class Season:
    games: list[Review]
    players: list[Career]
    unit: Unit
    method: str

    __repr__ = brief

    def to_dict(self) -> as_json.Json:
        """Its ``rules`` are those of the first game."""
        first = self.games[0]
        return as_json.result(
            first.rules,
            as_json.goal_fields(first.objective, first.weight),
            {"unit": self.unit, "method": self.method},
            {"games": [game.to_dict() for game in self.games]},
            {"players": list(map(vars, self.players))},
        )


def sum_up(games: Sequence[Review]) -> Season:
    by_name: dict[str, dict[int, Account]] = defaultdict(dict)
    for number, game in enumerate(games):
        for account in game.players:
            by_name[identity(account.name)][number] = account
    careers = [_career(accounts, len(games)) for accounts in by_name.values()]
    return Season(list(games), careers, games[0].unit, overall({game.method for game in games}))


def _career(by_game: dict[int, Account], games: int) -> Career:
    accounts = list(by_game.values())
    decisions, cost, luck, unanalysed = (
        sum(getattr(account, figure) for account in accounts)
        for figure in ("decisions", "cost", "luck", "unanalysed")
    )
    costs = [
        each.cost / each.decisions if each and each.decisions else None
        for each in map(by_game.get, range(games))
    ]
    record = accounts[0].name, len(accounts), sum(account.place == 1 for account in accounts)
    mean = cost / decisions if decisions else None
    return Career(*record, decisions, cost, luck, unanalysed, mean, costs)
