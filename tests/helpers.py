import os
import subprocess
import sys
from pathlib import Path
from random import Random

from solver.play.engine import Game
from solver.play.events import BonusThrow, Hits, Keep, Pass, Throw, Total
from solver.play.record import write_header
from solver.rules.dice import ordered
from solver.win.sweep import solve_each

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "tests/fixtures/record-v1.txt"
COMMAND = [sys.executable, "-m", "solver"]


def process(*arguments, env=None, **details):
    """Run 6x6 as a process of its own."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | (env or {}), capture_output=True, **details)


def solve_all(rules, players):
    return list(solve_each(rules, players))


def random_event(now, random):
    """A legal event of any kind, played with no skill."""

    def roll(count):
        return ordered(random.choices([1, 2, 3, 4, 5, 5, 6, 6], k=count))

    if now.due == "keep":
        return Keep(random.choice(sorted(now.thrown.keeps())))
    if now.thrown and random.random() < 0.3:
        return Keep(now.thrown.dice)
    if now.due == "turn" and random.random() < 0.6:
        return Total(random.choice(now.rules.totals[-10:]))
    if now.due in ("turn", "throw"):
        return Throw(roll(now.rules.dice - len(now.kept)))
    if now.due == "bonus" and now.rules.may_decline and random.random() < 0.2:
        return Pass()
    if random.random() < 0.4:
        return Hits(min(random.choice([0, 1, 1, 2, 8]), now.chain_dice))
    return BonusThrow(roll(now.chain_dice))


def random_game(rules, players, seed):
    random, game = Random(seed), Game(rules, [f"P{seat}" for seat in range(players)])
    while game.now.due != "over":
        game.play(random_event(game.now, random))
    return game


def record_text(game, events=None):
    return "".join([*write_header(game), *(f"{event}\n" for event in game.events[:events])])
