import os
import pty
import subprocess
from fractions import Fraction
from functools import partial
from random import Random
from statistics import median

from solver import Rules
from solver.play.engine import BonusThrow, Keep, Pass, Throw
from solver.rules.dice import ordered
from solver.strategy.comparison import play_game
from solver.strategy.strategies import read_strategy
from tests.bench.measure import SIXBYSIX, Row, against_imports, command, in_turn, seconds
from tests.helpers import new_history, record_text

RULES = Rules()
NET = read_strategy("net", RULES, Fraction(1))


def long_duel(turns):
    """A duel of this many turns, all with dice, whose 70 points of slack drain at an even pace."""
    game, random = new_history(RULES, 2), Random(0)
    while (turn := len(game.entries)) < turns or game.now.due != "turn":
        now = game.now
        roll = ordered(random.choices(range(1, 7), k=now.dice_due))
        if now.due == "keep":
            game.play(Keep(NET.keep(now.thrown)))
        elif now.due == "bonus" and random.random() < 0.2:
            game.play(Pass())
        else:
            game.play(BonusThrow(roll) if now.chain.dice else Throw(roll))
        if min(game.now.points) < 2 or sum(game.now.points) < 71 - 66 * turn / turns:
            game.entries.pop()
    return game


def answer_times(lines, *arguments):
    """From each line typed on a terminal to the next prompt, but for those that solve a table."""
    screen, terminal = pty.openpty()
    streams, answers = dict.fromkeys(("stdin", "stdout", "stderr"), terminal), []

    def until_prompt():
        shown = b""
        while not shown.endswith(b"> "):
            shown += os.read(screen, 65536)
        assert b"Error" not in shown, shown
        answers.append(shown)

    with subprocess.Popen(
        [SIXBYSIX, "play", *arguments], env=os.environ | {"TERM": "dumb"}, **streams
    ):
        until_prompt()
        times = []
        for line in lines:
            os.write(screen, f"{line}\n".encode())
            times.append(seconds(until_prompt))
        os.write(screen, b"quit\n")
    return [
        taken for taken, shown in zip(times, answers[1:], strict=True) if b"Solving" not in shown
    ]


def piped_turns(count, path):
    arguments = [SIXBYSIX, "play", "A", "B", "--save", path]
    subprocess.run(arguments, input=b"30\n" * count, capture_output=True, check=True)


def slowest(what, times):
    detail = f"median {median(times) * 1e3:.1f} ms over {len(times)} lines"
    return Row(f"Slowest answer in `play`, {what}", max(times) * 1e3, "ms", 50, True, detail)


def rows(folder):
    short, long = folder / "100.txt", folder / "1000.txt"
    for path in (short, long):
        path.write_text(record_text(long_duel(int(path.stem))))
    yield against_imports("review", "click, numpy", 4, short, what="`review` of a 100-turn duel")
    copies = [folder / f"copy-{number}.txt" for number in range(30)]
    for number, path in enumerate(copies):
        path.write_text(short.read_text().replace("P1", f"New {number}"))
    for what, more, fewer in (("turns", [long], [short]), ("records", copies, copies[:3])):
        slow, quick = in_turn(
            command(SIXBYSIX, "review", *more), command(SIXBYSIX, "review", *fewer), 5
        )
        yield Row(
            f"`review` of ten times the {what}", slow / quick, "×", 10, True, f"{slow * 1e3:.0f} ms"
        )

    for players in (3, 12):
        events = [event for event, _ in play_game(RULES, [NET] * players, Random(1))]
        times = answer_times(events, *map(str, range(players)), "--save", folder / f"{players}.txt")
        yield slowest(f"{players} players", times)
    quick, slow = (
        seconds(partial(piped_turns, count, folder / f"piped-{count}.txt")) for count in (300, 3000)
    )
    yield Row("`play` of ten times the turns", slow / quick, "×", 10, True, f"{slow:.1f} s")
    random, games = Random(1), 2000
    taken = seconds(lambda: [list(play_game(RULES, [NET] * 2, random)) for _ in range(games)])
    yield Row("Simulated `net` duels", games / taken, "a second", 200, False)
