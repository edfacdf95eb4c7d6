"""Strategies against each other, over whole games that are computed or simulated.

A simulation plays real games through the engine, so it shares no odds with the solvers.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random, randrange
from typing import Literal

from solver.advice.results import Json, members, to_json
from solver.base.progress import Progress
from solver.base.text import Message
from solver.errors import InputError
from solver.play.engine import BonusThrow, Event, Keep, Moment, Pass, Throw, opening, step
from solver.rules.dice import FACES, ordered
from solver.rules.options import Rules, as_flags
from solver.rules.seats import PLAYERS
from solver.strategy.functions import ScoreAware, with_score
from solver.strategy.strategies import (
    NAMES,
    Endgame,
    Named,
    Strategy,
    is_named,
    name_of,
    read_strategy,
    sees_score,
)
from solver.tables.room import require_memory

MOST_EXACT = 3
"""With up to this many strategies, the result is exact."""
MOST_COMPUTED = 5
"""With up to this many, it is computed on a grid of scores. More would need too coarse a grid."""
USUAL_GAMES = 2000
GAMES = range(10**9 + 1)
SEEDS = range(10**18)

SCIPY_BYTES = 100_000_000
"""The memory that scipy needs to load. With less, its BLAS library hangs instead of failing."""


@dataclass(frozen=True)
class Estimate:
    """A share of games won, with its exact 95% confidence interval."""

    win: float
    low: float
    high: float


class Comparison(list[float]):
    """Each strategy's share of wins, as a list. ``turns`` is the mean length of a game.

    ``places`` and ``ended_by_bonus`` are None unless the result was computed. The members from
    ``games`` on are None unless games were played.
    """

    rules: Rules
    strategies: list[str]
    weight: Fraction
    method: Literal["exact", "approximate", "simulated"]
    model: Literal["coarse"] | None = None
    turns: float
    places: list[list[float]] | None = None
    ended_by_bonus: float | None = None
    games: int | None = None
    seed: int | None = None
    simulated: list[Estimate] | None = None
    simulated_turns: float | None = None

    @property
    def win(self) -> list[float]:
        return list(self)

    def to_dict(self) -> Json:
        names = ["strategies", "weight", "win", "turns", "method", "model", "places"]
        names += ["ended_by_bonus", "games", "seed", "simulated_turns"]
        played = {"simulated": list(map(vars, self.simulated))} if self.simulated else {}
        return to_json(self.rules, members(self, names), played)


def compare_strategies(
    given: Sequence[Named],
    rules: Rules,
    weight: Fraction,
    games: int | None,
    seed: int | None,
    progress: Progress,
) -> Comparison:
    """Compute the result if that can be done. Simulate it if not, or if ``games`` are asked for."""
    if len(given) not in PLAYERS:
        counts = {"count": len(given), "low": PLAYERS[0], "high": PLAYERS[-1]}
        raise InputError("strategy_count", **counts, options=as_flags(rules, weight))
    if (refusal := _why_not_computed(given, rules)) and games == 0:
        raise refusal
    computed = not refusal
    if computed and seed is not None and not games:
        raise InputError("compare.seed_alone" if games is None else "compare.seed_unused")
    result, seated = Comparison(), read_strategies(given, rules, weight, progress)
    require_memory(0, SCIPY_BYTES)
    result.rules, result.weight, result.strategies = rules, weight, list(map(name_of, given))
    if games or not computed:
        result.method, result.games = "simulated", games or USUAL_GAMES
        result.seed = seed if seed is not None else randrange(10_000) if computed else 0
        estimates, result.turns = simulate(rules, seated, result.games, result.seed, progress)
        result.simulated, result.simulated_turns = estimates, result.turns
        result[:] = (estimate.win for estimate in estimates)
    if computed:
        from solver.strategy.flow import follow_games

        grid = _grid(rules, len(given))
        result.places, result.turns, result.ended_by_bonus = follow_games(
            rules, seated, grid, progress
        )
        result[:] = (places[0] for places in result.places)
        result.method = "exact"
        if len(grid) < rules.start:
            result.method, result.model = "approximate", "coarse"
    return result


def _why_not_computed(given: Sequence[Named], rules: Rules) -> InputError | None:
    """Give the reason why these strategies can only be simulated, if there is one."""
    if len(given) > MOST_COMPUTED:
        return InputError("compare.too_many_to_compute", most=MOST_COMPUTED, count=len(given))
    if len(given) > PLAYERS[0] and any(map(sees_score, given)):
        return InputError("compare.duels_only")
    if len(given) > MOST_EXACT:
        from solver.win.coarse import beats_race

        if not beats_race(rules, len(given)):
            return InputError("compare.too_sparse_to_compute", count=len(given))
    return None


def _grid(rules: Rules, players: int) -> tuple[int, ...]:
    """Choose the numbers of points through which games are followed."""
    from solver.win.coarse import usual_grid

    if MOST_EXACT < players <= MOST_COMPUTED:
        return usual_grid(rules, players)
    return tuple(range(1, rules.start + 1))


def read_strategies(
    given: Sequence[Named], rules: Rules, weight: Fraction, progress: Progress
) -> list[Strategy]:
    """Read the strategy of each seat. ``win`` comes last, so that a typo costs no solve."""
    seats: dict[int, Strategy] = {}
    for seat, each in enumerate(given):
        if callable(each) and (seeing := with_score(each)):
            seats[seat] = ScoreAware(rules, seeing)
        elif is_named(each, "endgame"):
            seats[seat] = Endgame(rules, weight)
        elif not is_named(each, "win"):
            seats[seat] = read_strategy(each, rules, weight, names=(*NAMES, "win"))
    if len(seats) == len(given):
        return list(seats.values())
    from solver.strategy.winner import Winner

    winner = Winner(rules, len(given), _grid(rules, len(given)), progress)
    return [seats.get(seat) or winner for seat in range(len(given))]


def simulate(
    rules: Rules, strategies: Sequence[Strategy], games: int, seed: int, progress: Progress
) -> tuple[list[Estimate], float]:
    """Estimate each strategy's share of wins, and a game's mean turns. Each starts in turn."""
    from scipy.stats import binomtest

    random, players = Random(seed), len(strategies)
    wins, turns = [0] * players, 0
    with progress.bar(Message("compare.playing"), games) as advance:
        for number in range(games):
            first = number % players
            for _, now in play_game(rules, [*strategies[first:], *strategies[:first]], random):
                turns += now.between_turns
            wins[(first + now.mover) % players] += 1
            advance(1)
    intervals = (binomtest(won, games).proportion_ci() for won in wins)
    shares = zip(wins, intervals, strict=True)
    return [Estimate(won / games, *map(float, ends)) for won, ends in shares], turns / games


def play_game(
    rules: Rules, strategies: Sequence[Strategy], random: Random
) -> Iterator[tuple[Event, Moment]]:
    """Yield each event of one game, and the moment after it."""
    now = opening(rules, tuple(str(seat + 1) for seat in range(len(strategies))))
    while now.due != "over":
        event = _next_event(now, strategies[now.mover], random)
        yield event, (now := step(now, event))


def _next_event(now: Moment, strategy: Strategy, random: Random) -> Event:
    if now.due == "keep" and now.thrown:
        return Keep(strategy.keep(now.thrown, now.living_points))
    if now.due == "bonus" and not strategy.takes_bonus(now.total, now.living_points):
        return Pass()
    dice = ordered(random.choices(FACES, k=now.dice_due))
    return BonusThrow(dice) if now.chain.dice else Throw(dice)
