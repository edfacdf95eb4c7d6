import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from solver.advice.advisor import Advisor
from solver.play.engine import (
    BonusThrow,
    Hits,
    Join,
    Keep,
    Leave,
    Pass,
    SetPoints,
    Throw,
    Total,
    opening,
)
from solver.play.history import History
from solver.play.record import Record
from solver.rules.dice import ordered
from solver.turn.aim import Aim
from solver.win.sweep import solve_each

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "tests/fixtures/record-v1.txt"
EVENING = ROOT / "tests/fixtures/record-v2.txt"
COMMAND = [sys.executable, "-m", "solver"]

shares_tables = pytest.mark.usefixtures("shared_tables")
needs_posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")


def slow(*values):
    """One case of a parametrized test, which is left to the slow set."""
    return pytest.param(*values, marks=pytest.mark.slow)


def process(*arguments, env=None, **details):
    """Run 6x6 as a process of its own."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | (env or {}), capture_output=True, **details)


def solve_all(rules, players):
    return list(solve_each(rules, players))


def to_win(rules):
    return Advisor(rules, Aim("win"))


def random_event(now, random):
    """A legal event of any kind within a turn, played with no skill."""

    def roll(count):
        return ordered(random.choices([1, 2, 3, 4, 5, 5, 6, 6], k=count))

    if now.due == "keep":
        return Keep(random.choice(sorted(now.thrown.keeps())))
    if now.thrown and random.random() < 0.3:
        return Keep(now.thrown.dice)
    if now.due == "turn" and random.random() < 0.6:
        near = [effect.total for effect in now.rules.effects.values() if effect.loss < 4]
        return Total(random.choice(near))
    if now.due in ("turn", "throw"):
        return Throw(roll(now.dice_due))
    if now.due == "bonus" and now.rules.may_decline and random.random() < 0.2:
        return Pass()
    if random.random() < 0.4:
        return Hits(min(random.choice([0, 1, 1, 2, 8]), now.dice_due))
    return BonusThrow(roll(now.dice_due))


def random_change(now, random):
    """A legal change of seats."""
    changes = [SetPoints(random.choice(now.names), random.randint(1, now.rules.start))]
    if now.due == "turn":
        changes.append(Leave(now.names[random.choice(now.living)]))
    if len(now.names) < 6:
        changes.append(Join(f"New {len(now.names)}"))
    return random.choice(changes)


def random_fix(history, random):
    """A correction that obeys the rules, whatever the score."""
    number, entry = random.choice([each for each in history.numbered() if each[1].is_turn])
    turn = History(opening(entry.before.rules, entry.before.names))
    while not turn.entries or not turn.now.between_turns:
        turn.play(random_event(turn.now, random))
    return f"fix {number} {'; '.join(map(str, turn.events))}"


def new_history(rules, players):
    return History(opening(rules, tuple(f"P{seat}" for seat in range(players))))


def random_game(rules, players, seed, changes=0):
    random, game = Random(seed), new_history(rules, players)
    while (now := game.now).due != "over":
        change = now.due == "turn" and random.random() < changes
        game.play((random_change if change else random_event)(now, random))
    return game


def moments(history):
    """The state at the start and after each event."""
    return [history.start, *(after for entry in history.entries for *_, after in entry.steps())]


def record_text(history, events=None):
    lines = (f"{event}\n" for event in history.events[:events])
    return "".join([str(Record.begin(history.start)), *lines])
