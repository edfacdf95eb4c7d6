"""A scorer who doubles, misses and mistypes turns, and the corrections that put them right."""

from solver import Rules
from solver.play.engine import opening
from solver.play.history import History
from solver.play.record import Record
from solver.play.record_text import EntryText
from solver.rules.options import CHAINS
from tests.helpers import random_event


def slipped_game(random):
    """The record of a true game, the record with slips, and corrections in a random order."""
    rules = Rules(chain=random.choice(CHAINS), low=random.choice(["off", "attack"]))
    points = [random.choice([2, 3, 5, 10, 20]) for _ in range(random.randint(2, 5))]
    game = History(opening(rules, tuple("ABCDE"[: len(points)]), points))
    while game.now.due != "over":
        game.play(random_event(game.now, random))
    turns = [entry.entered for entry in game.entries]

    # Each row is a turn as it was typed, or None if it was missed, and the true turn or None.
    rows = []
    for index, turn in enumerate(turns):
        slip = random.choice(["doubled", "missed", "mistyped", *["right"] * 7])
        if slip == "missed" and index + 1 < len(turns):
            rows.append([None, turn])
        else:
            rows.append([random.choice(turns) if slip == "mistyped" else turn, turn])
        if slip == "doubled":
            rows.append([turn, None])
    typed = _record(game.start, [typed for typed, _ in rows if typed])

    corrections = []
    wrong = [index for index, (typed, true) in enumerate(rows) if typed != true]
    for index in random.sample(wrong, len(wrong)):
        number = 1 + sum(typed is not None for typed, _ in rows[:index])
        events = "; ".join(map(str, rows[index][1] or ()))
        verb = "delete" if not events else "fix" if rows[index][0] else "insert"
        corrections.append(f"{verb} {number} {events}".strip())
        rows[index][0] = rows[index][1]
    return _record(game.start, turns), typed, corrections


def _record(start, turns):
    """Turns that do not fit are in it too, as they would be after an earlier correction."""
    listed = [(turn, EntryText("")) for turn in turns]
    return str(Record.begin(start)._replayed(listed))
