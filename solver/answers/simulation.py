"""Real games with random dice, through the engine: a check that shares no odds with the solvers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from solver.answers.strategies import Strategy
from solver.answers.to_win import TurnToWin
from solver.base.progress import Progress
from solver.base.text import Message
from solver.play.engine import Game, Moment
from solver.play.events import BonusThrow, Event, Keep, Pass, Throw
from solver.rules.dice import Dice, ordered
from solver.rules.options import FACES, Rules
from solver.tables.finder import Oracle


@dataclass(frozen=True)
class Estimate:
    """A share of games won, with its exact 95% confidence interval."""

    win: float
    low: float
    high: float


_turn_to_win = lru_cache(maxsize=4096)(TurnToWin)


def simulate(
    rules: Rules, strategies: Sequence[Strategy], games: int, seed: int, progress: Progress
) -> list[Estimate]:
    """The strategies sit in the order given, and take turns to start."""
    from scipy.stats import binomtest

    random, players = Random(seed), len(strategies)
    wins = [0] * players
    with progress.bar(Message("game.playing"), games) as advance:
        for number in range(games):
            first = number % players
            game = play_game(rules, [*strategies[first:], *strategies[:first]], random)
            wins[(first + game.now.mover) % players] += 1
            advance(1)
    return [
        Estimate(won / games, *map(float, binomtest(won, games).proportion_ci())) for won in wins
    ]


def play_game(rules: Rules, strategies: Sequence[Strategy], random: Random) -> Game:
    game = Game(rules, [str(seat + 1) for seat in range(len(strategies))])
    while (now := game.now).due != "over":
        game.play(_next_event(now, strategies[now.mover], random))
    return game


def _next_event(now: Moment, strategy: Strategy, random: Random) -> Event:
    if now.due == "keep" and now.thrown:
        if isinstance(strategy, Oracle):
            return Keep(_turn_to_win(strategy, now.living_points).best_keeps(now.thrown)[0])
        return Keep(strategy.keep(now.thrown))
    if now.due in ("turn", "throw"):
        return Throw(_roll(random, now.rules.dice - sum(map(len, now.keeps))))
    chooses = now.due == "bonus" and isinstance(strategy, Oracle)
    if chooses and not _turn_to_win(strategy, now.living_points).takes_bonus(now.face):
        return Pass()
    return BonusThrow(_roll(random, now.chain_dice))


def _roll(random: Random, count: int) -> Dice:
    return ordered(random.choices(FACES, k=count))
