"""Strategies against each other: computed for two or three, and simulated for more."""

from collections.abc import Sequence
from fractions import Fraction
from random import randrange
from typing import Literal

from solver.advice import as_json
from solver.base.progress import Progress
from solver.errors import InputError
from solver.rules.options import Rules
from solver.rules.seats import PLAYERS
from solver.strategy.simulation import Estimate, simulate
from solver.strategy.strategies import HABITS, Named, Strategy, name_of, plays_to_win, read_habit
from solver.tables.room import require_memory

MOST_EXACT = 3
USUAL_GAMES = 2000
GAMES = range(1, 10**9 + 1)
SEEDS = range(10**18)

SCIPY_BYTES = 100_000_000
"""The memory that scipy takes as it loads. Short of it, its BLAS would ask again for ever."""


class Comparison(list[float]):
    """Each strategy's share of wins. ``turns`` is the mean length of a game.

    The members from ``games`` on are None unless games were played.
    """

    rules: Rules
    strategies: list[str]
    weight: Fraction
    method: Literal["exact", "simulated"]
    turns: float
    games: int | None = None
    seed: int | None = None
    simulated: list[Estimate] | None = None
    simulated_turns: float | None = None

    @property
    def win(self) -> list[float]:
        return list(self)

    def to_dict(self) -> as_json.Json:
        names = "strategies", "weight", "win", "turns", "method", "games", "seed", "simulated_turns"
        played = {"simulated": list(map(vars, self.simulated))} if self.simulated else {}
        return as_json.result(self.rules, as_json.members(self, names), played)


def compare_strategies(
    given: Sequence[Named],
    rules: Rules,
    weight: Fraction,
    games: int | None,
    seed: int | None,
    progress: Progress,
) -> Comparison:
    if len(given) not in PLAYERS:
        raise InputError("strategy_count", count=len(given), low=PLAYERS[0], high=PLAYERS[-1])
    exact = len(given) <= MOST_EXACT
    if exact and seed is not None and games is None:
        raise InputError("seed_alone")
    result, seated = Comparison(), read_strategies(given, rules, weight, progress)
    require_memory(0, SCIPY_BYTES)
    result.rules, result.weight, result.strategies = rules, weight, list(map(name_of, given))
    result.method = "exact" if exact else "simulated"
    if games or not exact:
        result.games = games or USUAL_GAMES
        result.seed = seed if seed is not None else randrange(10_000) if exact else 0
        estimates, result.turns = simulate(rules, seated, result.games, result.seed, progress)
        result.simulated, result.simulated_turns = estimates, result.turns
        result[:] = (estimate.win for estimate in estimates)
    if exact:
        from solver.strategy.flow import follow_games

        result[:], result.turns = follow_games(rules, seated, progress)
    return result


def read_strategies(
    given: Sequence[Named], rules: Rules, weight: Fraction, progress: Progress
) -> list[Strategy]:
    """Every name is read before a table is solved for ``win``."""
    seats = {
        seat: read_habit(each, rules, weight, (*HABITS, "win"))
        for seat, each in enumerate(given)
        if not plays_to_win(each)
    }
    if len(seats) == len(given):
        return list(seats.values())
    from solver.strategy.winner import Winner

    winner = Winner(rules, len(given), progress)
    return [seats.get(seat) or winner for seat in range(len(given))]
