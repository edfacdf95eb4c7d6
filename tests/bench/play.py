import os
import pty
import subprocess
from fractions import Fraction
from random import Random
from statistics import median

from solver import Rules
from solver.answers.simulation import play_game
from solver.answers.strategies import read_strategies
from solver.base.progress import SILENT
from solver.play.engine import Game
from solver.play.events import BonusThrow, Keep, Pass, Throw
from solver.rules.dice import ordered
from tests.bench.measure import SIXBYSIX, Row, against_imports, command, in_turn, seconds
from tests.helpers import record_text

RULES = Rules()


def long_duel(turns):
    """A duel of this many turns, all with dice, whose 70 points of slack drain at an even pace."""
    game, random, (net, _) = Game(RULES, "AB"), Random(0), strategies(2)
    for turn in range(1, turns + 1):
        start = len(game.events)
        while len(game.events) == start or game.now.due != "turn":
            now = game.now
            roll = ordered(random.choices(range(1, 7), k=now.chain_dice or 6 - len(now.kept)))
            if now.due == "keep":
                game.play(Keep(net.keep(now.thrown)))
            elif now.due == "bonus" and random.random() < 0.2:
                game.play(Pass())
            else:
                game.play(BonusThrow(roll) if now.chain_dice else Throw(roll))
            if not all(game.now.points) or sum(game.now.points) < 71 - 68 * turn / turns:
                while len(game.events) > start:
                    game.undo()
    return game


def strategies(players):
    return read_strategies(["net", "net"], RULES, Fraction(1), SILENT)[:1] * players


def answer_times(players, path):
    """From each line typed on a terminal to the next prompt, over a whole game."""
    game = play_game(RULES, strategies(players), Random(1))
    screen, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)

    def until_prompt():
        shown = b""
        while not shown.endswith(b"> "):
            shown += os.read(screen, 65536)

    arguments = [SIXBYSIX, "play", *game.names, "--save", path]
    with subprocess.Popen(arguments, env=os.environ | {"TERM": "dumb"}, **streams):
        until_prompt()
        times = []
        for event in game.events:
            os.write(screen, f"{event}\n".encode())
            times.append(seconds(until_prompt))
        os.write(screen, b"quit\n")
    return times


def rows(folder):
    short, long = folder / "100.txt", folder / "1000.txt"
    for path in (short, long):
        path.write_text(record_text(long_duel(int(path.stem))))
    yield against_imports("review", "click, numpy", 4, short, what="`review` of a 100-turn duel")
    slow, quick = in_turn(command(SIXBYSIX, "review", long), command(SIXBYSIX, "review", short), 7)
    yield Row(
        "`review` of ten times the turns", slow / quick, "×", 10, True, f"{slow * 1e3:.0f} ms"
    )

    for players in (3, 12):
        times = answer_times(players, folder / f"{players}-players.txt")
        detail = f"median {median(times) * 1e3:.1f} ms over {len(times)} lines"
        yield Row(
            f"Slowest answer in `play`, {players} players", max(times) * 1e3, "ms", 50, True, detail
        )

    seated, random, games = strategies(2), Random(1), 2000
    taken = seconds(lambda: [play_game(RULES, seated, random).now for _ in range(games)])
    yield Row("Simulated `net` duels", games / taken, "a second", 200, False)
