"""The engine and its records."""

import codecs
import re
import shutil
import tempfile
import unicodedata
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from solver import Game, InputError, Rules
from solver.base.text import Text
from solver.play.encodings import decode
from solver.play.engine import Keep, Total, opening
from solver.play.files import RecordFile
from solver.play.record import Record, read_record, read_records
from solver.play.saving import RecordSaver
from solver.play.scorer import Scorer
from solver.rules.options import CHAINS
from tests.helpers import EVENING, EXAMPLE, moments, random_change, random_event, random_fix, slow

TEXT = EXAMPLE.read_text("utf-8")


def replay(events, players="A, B", rules=""):
    header = f"6x6 game 1\nplayers {players}\nrules {rules}\n"
    return read_record(header + events.replace("; ", "\n")).history


def read_file(path):
    return RecordFile.open(path).read().history


def test_the_version_1_record():
    now = read_file(EXAMPLE).now
    assert (now.names, now.points, now.next) == (("Léa", "Tom"), (36, 29), "Tom")


def test_the_version_2_record():
    game = read_file(EVENING)
    assert (game.start.points, game.start.rules) == ((20, 14), Rules(low="attack"))
    assert (game.now.names, game.now.points, game.now.next) == (
        ("Léa", "Zoé", "Tom"),
        (20, 33, 0),
        "Zoé",
    )


@pytest.mark.parametrize(
    ("events", "state"),
    [
        ("28; b: 29; C : total 27", "A 34, B 35, C 33: A"),
        ("set B 14", "A 36, B 14, C 36: A"),
        ("30; join Zoé de B", "A 36, Zoé de B 36, B 36, C 36: B"),
        ("ajouter D", "A 36, B 36, C 36, D 36: A"),
        ("leave a", "A 0, B 36, C 36: B"),
        ("leave B; 30; set B 5; 30; 30", "A 36, B 5, C 36: B"),
        ("leave B; leave C", "A 36, B 0, C 0: None"),
        ("leave C; set B 1; 31; hits 1; set B 2", "A 36, B 2, C 0: B"),
        ("leave B; leave C; join D", "A 36, B 0, C 0, D 36: A"),
    ],
)
def test_changes_of_seats(events, state):
    now = replay(events, "A, B, C").now
    score = ", ".join(
        f"{name} {points}" for name, points in zip(now.names, now.points, strict=True)
    )
    assert f"{score}: {now.next}" == state


def test_places_follow_the_last_time_out():
    game = replay("leave A; leave B; set A 3; leave C", "A, B, C, D")
    assert game.places() == {"A": None, "B": 4, "C": 3, "D": None}
    twice = replay("leave A; leave B; set A 3; leave C; leave A", "A, B, C, D")
    assert twice.places() == {"D": 1, "A": 2, "C": 3, "B": 4}


def test_a_keep_never_attaches_to_a_throw_before_an_entry_that_is_not_counted():
    game = replay("throw 111111; keep 11111; throw 1", "A, B", rules="start=5")
    game.append((Total(28),))
    with pytest.raises(InputError, match="game is over"):
        game.play(Keep((1,)))


def test_a_name_before_a_colon_unless_it_is_a_released_keyword():
    game = replay("Set: 28; total: 27; K 2: 26; :): 25; why: 24", "set, total, K 2, :), why")
    assert game.now.points == (34, 33, 32, 31, 30)


def test_two_digits_are_a_throw_of_two_dice_if_they_can_be():
    assert [str(replay(n, rules="dice=2").events[0]) for n in ("12", "10", "5")] == [
        "throw 21",
        "total 10",
        "total 5",
    ]


@pytest.mark.parametrize("line", ["players Léa; Tom", "joueurs Léa et Tom", "players Léa & Tom;"])
def test_other_ways_to_list_players(line):
    assert read_record(f"6x6 game 1\n{line}").history.now.names == ("Léa", "Tom")


@pytest.mark.parametrize(
    ("events", "rules", "points", "due"),
    [
        ("total 28", "", (34, 36), "turn"),
        ("total 30", "", (36, 36), "turn"),
        ("total 31; bonus 131562", "", (36, 34), "chain"),
        ("total 32; bonus 225164", "", (36, 32), "chain"),
        ("total 34; bonus 441462", "", (36, 24), "chain"),
        ("total 36; pass", "", (36, 36), "turn"),
        ("total 8; bonus 441462; hits 0; total 15", "low=attack", (36, 21), "turn"),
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
    _, record = read_record("6x6 game 1\nplayers A, B, C\nrules start=4\n36\nhits 1").undone()
    assert record.history.now.living == (0, 1, 2)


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
        ("total 6; total 30; total 6; total 30", "Line 7: The game has ended"),
        ("roll 625143", '"roll" is not a known word'),
        ("total 30; rules dice=5", "not an event"),
        ("6; 30; 6; 20", "The game has ended"),
        ("625143; 28", "a keep is due"),
        ("B: 28", "It is A's turn, not B's"),
        ("C: 28", 'No player is named "C". They are A, B'),
        ("set A 37", "from 1 to 36"),
        ("set A 0", "from 1 to 36"),
        ("set A", "Give a name and points"),
        ("31; set A 5", "the bonus is due"),
        ("join a", "Two players are named A"),
        ("join C; leave C; leave C", "out already"),
        ("join C; leave C; join C", "To come back: set C 36"),
        ("28; fix 1 29", "not an event"),
        ("points 1, 2, 3; 28", "Line 4: There are 2 players, and points for 3"),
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
        ("6x6 game 3\nplayers A, B", "newer format 3"),
        ("6x6 game 1\ntotal 28", "players must come before"),
        ("6x6 game 1\nplayers Léa, LE\u0301A", "Line 2: Two players are named LÉA"),
        ("6x6 game 1\n\x1b[1mplayers A, B", r"Line 2: .*\\x1b"),
        ("6x6 game 1", "Line 1: The record lacks its players"),
        (f"{TEXT}6x6 game 1\n{TEXT}", "Game 2 of 3: Line 20: The record lacks its players"),
        (TEXT.rstrip() + TEXT, "Line 19: A record starts in the middle of this line"),
        (TEXT + "Saturday", 'Line 20: "Saturday" is not a known word'),
        (TEXT + "# phew" + TEXT, "Line 20: A record starts in the middle of this line"),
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
        TEXT.encode() + b"\x1a",
        unicodedata.normalize("NFD", TEXT).encode(),
        TEXT.replace(" ", "\xa0").replace("=", " = ").encode(),
        TEXT.replace("625143", "⚅⚁⚄⚀⚃⚂").replace("6412", "6+4+1+2=13").rstrip().encode(),
    ],
)
def test_records_as_people_save_them(tmp_path, data):
    (tmp_path / "game").write_bytes(data)
    game, plain = read_file(tmp_path / "game"), read_file(EXAMPLE)
    assert (game.start, game.events) == (plain.start, plain.events)


@pytest.mark.parametrize("title", ["Salut !\n\n", "Friday's 6x6 game\n28 March\n", "# note\n"])
def test_a_title_above_the_header_is_kept(title):
    scorer = Scorer(record := read_record(title + TEXT))
    assert (record.history.events, record.notices) == (read_file(EXAMPLE).events, ())
    scorer.enter("set Tom 3")
    assert str(scorer.record) == title + TEXT.replace("game 1", "game 2") + "set Tom 3\n"


@pytest.mark.parametrize("last", [TEXT, "6x6 game 1\nplayers A, B\n", TEXT + "625143\n# hm\n"])
@pytest.mark.parametrize("title", ["Saturday\n", "\nChez Léa\n=====\n# note\n\n", "Tom's day\n"])
def test_each_of_several_records_may_have_a_title(last, title):
    parts = ["Friday\n" + last, title + TEXT, title + TEXT]
    records = read_records("".join(parts))
    assert [each.history.events for each in records] == [
        read_record(part).history.events for part in parts
    ]
    assert ("".join(map(str, records)), [each.notices for each in records]) == (
        "".join(parts).replace("game 1", "game 2"),
        [()] * 3,
    )
    assert "".join(parts).splitlines()[records[2].event_lines[0] - 1] == "throw 625143"


@pytest.mark.parametrize("line", ["totl 28", "7 March 2026"])
def test_a_title_that_may_be_a_mistyped_event_gets_a_notice(line):
    (notice,) = read_records(f"{TEXT}{line}\n{TEXT}")[0].notices
    assert Text().say(notice).startswith(f'Line 20, "{line}", stands above')


def test_a_title_that_may_be_a_mistyped_pass_gets_a_notice():
    (notice,) = read_records(f"6x6 game 1\nplayers A, B\n31\npas\n{TEXT}")[0].notices
    assert Text().say(notice).startswith('Line 4, "pas", stands above')


@pytest.mark.parametrize("lines", ["total 99", "99", "Léa: 28", "Saturday\n28", "undo"])
def test_a_slip_between_two_records_is_no_title(lines):
    with pytest.raises(InputError, match="Game 1 of 2: Line 20"):
        read_records(f"{TEXT}{lines}\n{TEXT}")


def test_a_title_that_looks_like_a_game_gets_a_notice():
    (notice,) = read_record("6x6 gane 1\nplayers A, B\ntotal 28\n" + TEXT).notices
    assert Text().say(notice).startswith('Line 2, "players A, B", stands above')


@pytest.mark.parametrize("separator", "\x0b\x0c\x1c\x85\u2028\u2029")
def test_a_comment_ends_only_at_a_line_end(cli, separator):
    line = f"28 # not{separator}20"
    game = Game("A, B")
    game.play(line)
    assert replay(line).now.points == game.points == (34, 36)
    assert "B to play" in cli("play A B", stdin=line).out.splitlines()[-2]


def test_names_in_any_script():
    names = (":)", "李雷", "Дарья", "مهر\u200cناز", "<b>Zoé</b>", "{name}|$x$", "Jean Paul")
    assert replay("", ", ".join(names)).now.names == names


@pytest.mark.parametrize("every", [11, slow(1)])
@pytest.mark.parametrize("seat", [0, 1])
def test_every_accepted_name_comes_back_from_its_record(seat, every):
    games = []
    for name in map("".join, product(":)e ,#=\n\x1a\x85\u0301\u2028\ufeff", repeat=3)):
        with suppress(InputError):
            games.append(game := Game(["Tom", name] if seat else [name, "Tom"]))
    assert len(games) > 500
    for game in games[::every]:
        name = game.names[seat]
        for line in (f"set {name} 5", f"{game.next}: 28", f"join {name}!", f"leave {name}"):
            game.play(line)
        now = read_record(decode(str(game).encode()).text).history.now
        assert (now.names, now.points) == (game.names, game.points)


@pytest.mark.parametrize("line", ["players: A, B", "players:A, B", "joueurs\xa0: A, B"])
def test_a_colon_may_follow_a_keyword(line):
    game = read_record(f"6x6 game 1\n{line}\ntotal : 28").history
    assert (game.now.names, game.now.points) == (("A", "B"), (34, 36))


def test_a_huge_record_is_refused(tmp_path):
    (tmp_path / "game").write_text(TEXT + "\n" * 5_000_000)
    with pytest.raises(InputError, match="5 MB"):
        read_file(tmp_path / "game")


class PlayAndUndo(RuleBasedStateMachine):
    """Whatever is played, refused, corrected or undone, the game is the replay of its file."""

    @initialize(
        players=st.integers(2, 4),
        rules=st.builds(
            Rules,
            dice=st.integers(3, 6),
            low=st.sampled_from(["off", "attack"]),
            throws=st.integers(1, 4),
            chain=st.sampled_from(CHAINS),
            start=st.integers(1, 9),
            bonus=st.sampled_from(["optional", "forced"]),
        ),
    )
    def begin(self, players, rules):
        self.folder = Path(tempfile.mkdtemp())
        record = Record.begin(opening(rules, tuple("ABCD"[:players])))
        self.path = RecordSaver.create(record, self.folder / "game").path
        self.resume()

    def snapshot(self):
        return self.scorer.now, self.scorer.record.history.events, self.path.read_bytes()

    def enter(self, line):
        before = self.path.read_bytes()
        try:
            self.scorer.enter(line)
        except InputError:
            assert self.path.read_bytes() == before
            return False
        self.past.append(self.snapshot())
        self.future.clear()
        return True

    @rule(random=st.randoms(use_true_random=True), count=st.integers(1, 6))
    def play(self, random, count):
        for _ in range(count):
            if self.scorer.now.due != "over":
                self.enter(str(random_event(self.scorer.now, random)))

    @rule(random=st.randoms(use_true_random=True))
    def change_seats(self, random):
        self.enter(str(random_change(self.scorer.now, random)))

    @rule(random=st.randoms(use_true_random=True), verb=st.sampled_from(["fix", "insert"]))
    def correct(self, random, verb):
        if self.scorer.record.history.turns:
            line = random_fix(self.scorer.record.history, random).replace("fix", verb)
            assert self.enter(line)

    @rule(random=st.randoms(use_true_random=True))
    def delete(self, random):
        turns = self.entered_turns()
        if turns:
            del turns[number := random.randrange(len(turns))]
            assert self.enter(f"delete {number + 1}")
            assert self.entered_turns() == turns

    def entered_turns(self):
        return [entry.entered for entry in self.scorer.record.history.entries if entry.is_turn]

    @rule(
        random=st.randoms(use_true_random=True),
        name=st.sampled_from(["A", "b", "Jean Paul", "total", "set", "K: 2", "(:"]),
    )
    def rename(self, random, name):
        points = self.scorer.now.points
        self.enter(f"rename {random.choice(self.scorer.now.names)} {name}")
        assert self.scorer.now.points == points

    @rule()
    def name_the_players_and_resume(self):
        """As in ``Tom: total 28``, which must follow the turn when it changes hands."""
        record = self.scorer.record
        lines = str(record).splitlines(keepends=True)
        for number, now in zip(record.event_lines, moments(record.history), strict=False):
            if not {":", "#"} & set(lines[number - 1]) and now.name != "total":
                lines[number - 1] = f"{now.name}: {lines[number - 1]}"
        self.path.write_bytes("".join(lines).encode())
        self.resume()

    @rule(
        line=st.sampled_from(
            ["total 99", "keep 6", "hits 3", "pass", "throw 66", "fix 1 18", "B: 17"]
        )
    )
    def type_anything(self, line):
        self.enter(line)

    @rule()
    def undo(self):
        if len(self.past) > 1:
            self.scorer.enter("undo")
            self.future.append(self.past.pop())

    @rule()
    def redo(self):
        if self.future:
            self.scorer.enter("redo")
            self.past.append(self.future.pop())

    @rule()
    def comment_and_resume(self):
        self.comments = getattr(self, "comments", 0) + 1
        self.path.write_bytes(self.path.read_bytes().removesuffix(b"\n") + b" # mine\n")
        self.resume()

    def resume(self):
        file = RecordFile.open(self.path)
        record = file.read()
        self.scorer = Scorer(record, RecordSaver(*file, record).save)
        self.past, self.future = [self.snapshot()], []

    @invariant()
    def is_consistent(self):
        record, now = self.scorer.record, self.scorer.now
        afresh = RecordFile.open(self.path).read()
        assert self.snapshot() == self.past[-1]
        assert (afresh.history.entries, afresh.event_lines) == (
            record.history.entries,
            record.event_lines,
        )
        headings = re.findall(r"(?m)^# (?!6x6|.*mine)(.*)", str(afresh))
        assert headings == [turn.before.name for turn in record.history.turns]
        assert str(afresh).count("mine") == getattr(self, "comments", 0)
        assert now.points[now.mover] > 0
        assert (now.due == "over") == (sum(map(bool, now.points)) == 1)

    def teardown(self):
        shutil.rmtree(getattr(self, "folder", ""), ignore_errors=True)


@pytest.mark.parametrize("games", [6, slow(70)])
def test_play_and_undo(games):
    """A failure is not shrunk, which would take minutes."""
    limits = settings(max_examples=games, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(PlayAndUndo, settings=limits)
