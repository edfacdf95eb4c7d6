"""The page accepts and refuses the same records as Python, and reads the same games in them."""

import re
import sys
import unicodedata
from random import Random

import pytest

from solver import InputError, Rules
from solver.play.names import identity
from solver.play.record import read_records
from solver.rules.notation import write_position
from tests.helpers import EVENING, EXAMPLE, random_game, record_text, slow

READ = """(texts) =>
  texts.map((text) => tried(() => m.readRecords(text).map(m.writeRecord).join("")))"""
HEADER = "6x6 game 2\nplayers A, B\n"

STRAYS = [
    *"0179 \t\n\r#:,;./=+-–()[]!?&aAkgéıßİ😀",
    *"\xa0\u202f\u2028\u2029\x0b\x0c\x1a\x1c\x85\ufeff\u200b\u200e\u0301",
    *(" et ", " And ", " : ", "# note", "\r\n"),
]
LINES = [
    *("Bonsoir !", "6x6 game 1", "6×6 GAME 2", "6x6 game 3", "6x6 game 0", "players A, B"),
    *("rules", "règles dés=6, bonus = forcé", "rules start=09", "points 3, 4", "points 9;9 9"),
    *("28", "total: 030", "Tom: 28", "léa : 625143", "k 6", "hits 0", "touches 1", "passer"),
    *("set Tom 9", "mettre p1 10", "join Sıla", "ajouter TOM", "leave P0", "undo", "fix 1 28"),
]
SYNONYMS = {
    "throw ": ["", "lancer ", "JET: ", "Léa: ", "P0 : throw "],
    "keep ": ["k", "garder ", "g : "],
    "total ": ["", "TOTAL", "total 0"],
    "bonus ": ["", "Bonus:"],
    ", ": [",", ";", " et ", " & ", " "],
    "=": [" = ", "=0", "=="],
    "Tom": ["total", "points", "Set", ":)", "a:b", "LE\u0301A", "Jean  Paul"],
}


def games_in(text):
    try:
        return [(each.history.start, each.history.events) for each in read_records(text)]
    except InputError:
        return None


@pytest.fixture
def accepted(node):
    """Whether each text is a record, on which both must agree."""

    def read(texts):
        expected = list(map(games_in, texts))
        rewritten = node(READ, texts)
        for text, ours, theirs in zip(texts, expected, rewritten, strict=True):
            assert (bool(theirs), theirs and games_in(theirs)) == (bool(ours), ours), text
        return list(map(bool, expected))

    return read


def with_positions(history):
    """Its record, with each throw in the form ``65/6412``."""
    steps = (step for entry in history.entries for step in entry.steps())
    return record_text(history, 0) + "".join(
        f"{write_position(before.keeps, event.dice) if 'throw' in str(event) else event}\n"
        for event, before, _ in steps
    )


def respelled(dice, random):
    total = sum(map(int, dice))
    return random.choice(
        [" ".join(dice), "-".join(dice), str(list(map(int, dice))), f"{'+'.join(dice)} = {total}"]
    )


def mangled(text, random):
    """With one slip or one other way to write something."""
    lines, at = text.splitlines(keepends=True), random.randrange(len(text) + 1)
    line = random.randrange(len(lines) + 1)
    match random.randrange(8):
        case 0 | 1:
            return text[:at] + random.choice(STRAYS) + text[at:]
        case 2:
            return text[:at] + text[at + 1 :]
        case 3:
            return "".join([*lines[:line], random.choice(LINES), "\n", *lines[line:]])
        case 4:
            return text[:at]
        case 5:
            word = random.choice(list(SYNONYMS))
            return text.replace(word, random.choice(SYNONYMS[word]), random.choice([1, -1]))
        case 6:
            return text[:at] + re.sub(r"\d{3,}", lambda d: respelled(d[0], random), text[at:])
    return random.choice([text.upper(), unicodedata.normalize("NFD", text), text + text])


@pytest.mark.parametrize("count", [300, slow(3000)])
def test_seeded_mangled_records(accepted, count):
    random = Random(0)
    games = [random_game(Rules(start=9), 3, seed, changes=0.1) for seed in range(6)]
    sound = [*map(record_text, games), *map(with_positions, games)]
    sound += [path.read_text("utf-8") for path in (EXAMPLE, EVENING)] * 6
    texts = []
    for text in random.choices(sound, k=count):
        for _ in range(random.randint(1, 3)):
            text = mangled(text, random)
        texts.append(text)
    assert 1 / 6 < sum(accepted(texts)) / count < 5 / 6


@pytest.mark.slow
def test_any_line_at_any_moment(accepted):
    game = random_game(Rules(start=9), 3, 1)
    lines = [*LINES, "total 37", "garder 666666", "hits 6", "throw 66", "bonus 1", "join P0"]
    texts = [record_text(game, n) + line for n in range(len(game.events) + 1) for line in lines]
    assert set(accepted(texts)) == {True, False}


def test_records_as_people_write_them(accepted):
    texts = [
        HEADER + "625143\nkeep 56\nthrow 65/6412",
        HEADER + "28 # not\u202820\n# nor\x0c20",
        HEADER + "28\n\x1a",
        "Friday, at Léa's\n\n" + HEADER,
        *(f"6x6 game 1\njoueurs {names}" for names in ("Sıla, Sila", ":), )", "A, " + "😀" * 40)),
        HEADER + "rules dés = 5, bas=attaque",
        HEADER + "rules start=9\npoints 9, 1",
    ]
    assert all(accepted(texts))


def test_records_that_neither_reads(accepted):
    names = "Léa, LE\u0301A", "ß, ss", "Ａ, a", "A", "A, : B", "A, B\x07", "A, " + "b" * 41
    rules = "dice=9", "a=1", "dice=2 low=attack", "dïce=5", "dice=5=5", "dice=5 dés=5"
    texts = [
        *(f"6x6 game 1\nplayers {each}" for each in names),
        *(f"{HEADER}rules {each}" for each in rules),
        *(f"{HEADER}points {each}" for each in ("37, 1", "0, 1", "1", "9, 10\nrules start=9")),
        *(f"{HEADER}625143\nkeep 65\n{each}" for each in ("64/6412", "6412=14", "-6412")),
    ]
    assert not any(accepted(texts))


def test_the_same_letters_are_one_name(node):
    letters = [c for c in map(chr, range(sys.maxunicode)) if c.lower() != c.upper()]
    theirs = node("(letters) => letters.map(m.identity)", letters)
    pairs = set(zip(map(identity, letters), theirs, strict=True))
    assert len(pairs) == len({ours for ours, _ in pairs}) == len(set(theirs)) > 1000
