"""Real games with random dice, through the engine: a check that shares no odds with the solvers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from solver.base.progress import Progress
from solver.base.text import Message
from solver.play.engine import BonusThrow, Event, Keep, Moment, Pass, Throw, opening, step
from solver.rules.dice import FACES, ordered
from solver.rules.options import Rules
from solver.strategy.strategies import Strategy


@dataclass(frozen=True)
class Estimate:
    """A share of games won, with its exact 95% confidence interval."""

    win: float
    low: float
    high: float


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
