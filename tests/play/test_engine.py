"""The engine and its records."""

import codecs
import shutil
import tempfile
import unicodedata
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from solver.play.saved_game import SavedGame

from solver import InputError, Rules
from solver.play.engine import Game
from solver.play.record import decode, read_event, read_file, read_record
from solver.rules.options import CHAINS
from tests.helpers import EXAMPLE, random_event, record_text

TEXT = EXAMPLE.read_text("utf-8")


def replay(events, players="A, B", rules=""):
    header = f"6x6 game 1\nplayers {players}\nrules {rules}\n"
    return read_record(header + events.replace("; ", "\n")).game


def test_the_version_1_record():
    game = read_file(EXAMPLE).game
    assert (game.names, game.now.points, game.now.mover) == (("Léa", "Tom"), (36, 29), 1)


@pytest.mark.parametrize(
    ("events", "rules", "points", "due"),
    [
        ("total 28", "", (34, 36), "turn"),
        ("total 30", "", (36, 36), "turn"),
        ("total 31; bonus 131562", "", (36, 34), "chain"),
        ("total 32; bonus 225164", "", (36, 32), "chain"),
        ("total 34; bonus 441462", "", (36, 24), "chain"),
        ("total 36; pass", "", (36, 36), "turn"),
        ("total 31; hits 4; hits 2", "", (36, 30), "turn"),
        ("total 31; hits 4; hits 2; hits 6", "chain=restart", (36, 24), "chain"),
        ("total 31; hits 4; hits 5", "chain=reroll-all", (36, 27), "chain"),
        ("total 36; hits 1", "start=5", (5, 0), "over"),
        ("throw 665554; keep 66555; throw 1", "", (34, 36), "turn"),
        ("throw 665554; keep 66555; throw 665554; keep 4; hits 0", "", (36, 36), "turn"),
        ("throw 11; keep 11", "dice=2 throws=1 start=3", (0, 3), "over"),
        ("jet 625143; garder 65; lancer 65/6412; g 6", "", (36, 36), "throw"),
    ],
)
def test_what_events_do(events, rules, points, due):
    now = replay(events, rules=rules).now
    assert (now.points, now.due) == (points, due)


def test_a_knock_out_keeps_the_order_and_undo_restores_the_seat():
    game = replay("total 36; hits 1", "A, B, C", "start=4")
    assert (game.now.points, game.now.mover, game.now.victim) == ((4, 0, 4), 2, 0)
    game.undo()
    assert game.now.living == [0, 1, 2]


def test_the_last_to_move_is_not_the_winner():
    game = replay("total 27", rules="start=2")
    assert (game.now.due, game.now.mover) == ("over", 1)


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ("total 37", "Line 4: total must be a whole number from 6 to 36"),
        ("total", "Line 4: total must be"),
        ("keep 6", "Line 4: .* a turn starts with"),
        ("throw", "Line 4: Expected 6 dice, got 0"),
        ("throw 625143; total 28", "Line 5: .* a keep is due"),
        ("throw 625143; keep 66", "cannot keep 6 6"),
        ("throw 625143; keep", "at least one die"),
        ("throw 625143; keep 654; throw 656656", "do not include the kept"),
        ("throw 625143; keep 65; throw 64/6412", "This turn reads 65/"),
        ("throw 665554; keep 66555; throw 1; keep 2", "cannot keep 2"),
        ("throw 665554; keep 66555; throw 1; keep 1; keep 1", "Line 8"),
        ("total 31; hits 7", "from 0 to 6"),
        ("total 31; hits 2; bonus 123456", "Expected 4 dice"),
        ("total 31; hits 2; pass", "chain goes on"),
        ("total 6; total 30; total 6; total 30", "Line 7: The game is over"),
        ("roll 625143", '"roll" is not a known word'),
        ("total 30; rules dice=5", "not an event"),
    ],
)
def test_an_illegal_event_names_its_line_and_cause(events, cause):
    with pytest.raises(InputError, match=cause):
        replay(events)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a game record"),
        ("players A, B", "not a game record"),
        ("6x6 game 2\nplayers A, B", "newer format 2"),
        ("6x6 game 1\ntotal 28", "players must come before"),
        ("6x6 game 1\nplayers Léa, LE\u0301A", "Line 2: Two players are named LÉA"),
        ("6x6 game 1\n\x1b[1mplayers A, B", r"Line 2: .*\\x1b"),
        ("6x6 game 1", "lacks its players"),
        ("6x6 game 1\nplayers A", "2 to 12"),
        ("6x6 game 1\nplayers A,,B", "empty"),
        ("6x6 game 1\nplayers A, " + "b" * 41, "over 40"),
        ("6x6 game 1\nplayers A, B\x1b[31m", r"B\\x1b"),
        ("6x6 game 1\nplayers A, B\nrules sides=8", "Line 3: rules must be one of"),
        ("6x6 game 1\nplayers A, B\nrules dice=5 dice=6", "twice"),
        ("6x6 game 1\nplayers A, B\nrules bonus=forced\ntotal 31\npass", "cannot be declined"),
    ],
)
def test_a_bad_header_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(text)


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", " \t\n\n  ", " # note\n")),
        TEXT.upper().replace("LÉA", "Léa").replace("TOM", "Tom").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        TEXT.replace(" ", "\xa0").replace("=", " = ").encode(),
        TEXT.replace("625143", "⚅⚁⚄⚀⚃⚂").replace("6412", "6+4+1+2=13").rstrip().encode(),
    ],
)
def test_records_as_people_save_them(tmp_path, data):
    (tmp_path / "game").write_bytes(data)
    game, plain = read_file(tmp_path / "game").game, read_file(EXAMPLE).game
    assert (game.names, game.rules, game.events) == (plain.names, plain.rules, plain.events)


def test_names_in_any_script():
    names = (":)", "李雷", "Дарья", "مهر\u200cناز", "<b>Zoé</b>", "{name}|$x$", "Jean Paul")
    assert replay("", ", ".join(names)).names == names


@pytest.mark.parametrize("seat", [0, 1])
def test_every_accepted_name_comes_back_from_its_record(seat):
    games = []
    for name in map("".join, product(":)e ,#=\n\x1a\x85\u0301\u2028\ufeff", repeat=3)):
        with suppress(InputError):
            games.append(Game(Rules(), ["Tom", name] if seat else [name, "Tom"]))
    assert len(games) > 500
    for game in games:
        assert read_record(decode(record_text(game).encode())).game.names == game.names


@pytest.mark.parametrize("line", ["players: A, B", "players:A, B", "joueurs\xa0: A, B"])
def test_a_colon_may_follow_a_keyword(line):
    game = read_record(f"6x6 game 1\n{line}\ntotal : 28").game
    assert (game.names, game.now.points) == (("A", "B"), (34, 36))


def test_a_huge_record_is_refused(tmp_path):
    (tmp_path / "game").write_text(TEXT + "\n" * 5_000_000)
    with pytest.raises(InputError, match="5 MB"):
        read_file(tmp_path / "game")


class PlayAndUndo(RuleBasedStateMachine):
    """Whatever is played, refused or undone, the game is the replay of its file."""

    @initialize(
        players=st.integers(2, 4),
        rules=st.builds(
            Rules,
            dice=st.integers(2, 6),
            throws=st.integers(1, 4),
            chain=st.sampled_from(CHAINS),
            start=st.integers(1, 9),
            bonus=st.sampled_from(["optional", "forced"]),
        ),
    )
    def begin(self, players, rules):
        self.folder = Path(tempfile.mkdtemp())
        self.saved = SavedGame.begin(Game(rules, "ABCD"[:players]), self.folder / "game")
        self.history = [self.snapshot()]

    def snapshot(self):
        return self.saved.game.now, self.saved.path.read_bytes()

    @rule(random=st.randoms())
    def play(self, random):
        if self.saved.game.now.due != "over":
            self.saved.play(random_event(self.saved.game.now, random))
            self.history.append(self.snapshot())

    @rule(line=st.sampled_from(["total 99", "keep 6", "hits 3", "pass", "throw 66", "bonus 1"]))
    def type_anything(self, line):
        try:
            self.saved.play(read_event(line, self.saved.game.now))
        except InputError:
            return
        self.history.append(self.snapshot())

    @rule()
    def undo(self):
        if len(self.history) > 1:
            self.saved.undo()
            self.history.pop()

    @rule()
    def resume(self):
        self.saved = SavedGame.resume(self.saved.path)

    @invariant()
    def is_consistent(self):
        game = self.saved.game
        assert self.snapshot() == self.history[-1]
        assert read_file(self.saved.path).game.moments == game.moments
        assert game.now.points[game.now.mover] > 0
        assert (game.now.due == "over") == (sum(map(bool, game.now.points)) == 1)
        for _, before, after in game.steps():
            assert all(
                0 <= new <= old for old, new in zip(before.points, after.points, strict=True)
            )

    def teardown(self):
        shutil.rmtree(getattr(self, "folder", ""), ignore_errors=True)


TestPlayAndUndo = PlayAndUndo.TestCase
TestPlayAndUndo.settings = settings(max_examples=60, stateful_step_count=40)
