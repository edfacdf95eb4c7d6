import pickle
from random import Random

import pytest

from solver import Game, InputError, Rules, read_game, review
from solver.play.record import read_record
from solver.play.scorer import Scorer
from tests.helpers import EXAMPLE, slow
from tests.play.slips import slipped_game


def game_of(lines, names="A, B, C", start=10):
    game = Game(names, Rules(start=start))
    for line in lines.split(", "):
        game.play(line)
    return game


def test_a_correction_replays_the_later_turns_and_can_be_undone():
    game = game_of("28, 625143, keep 654321, 31, hits 2, hits 0, 29")
    before = str(game)
    game.play("fix 1 total 33; hits 0")
    assert (game.points, game.next) == ((7, 1, 10), "B")
    after = str(game)
    game.undo()
    assert str(game) == before
    game.play("redo")
    assert str(game) == after


@pytest.mark.parametrize(
    ("lines", "fix", "cause"),
    [
        ("28, 29", "fix 1 33", "turn 1 would be unfinished. Give all of it"),
        ("28, 29", "fix 1 28; 29", '"29" is not part of it'),
        ("28, 29", "fix 1 join D", "not part of it"),
        ("28, 29", "fix 1 B: 28", "It is A's turn"),
        ("28, 29", "fix 3 28", "from 1 to 2"),
        ("28, 29", "fix 0 28", "from 1 to 2"),
        ("28, 29", "fix 2", "fix 3 total 33"),
        ("28, undo, 29", "redo", "nothing to redo"),
        ("28, 29, undo, fix 1 27", "redo", "nothing to redo"),
        ("28, 29, undo, delete 1", "redo", "nothing to redo"),
        ("28, 29", "fix! 1 33", "turn 1 would be unfinished[^!]*$"),
        ("28, 29", "insert 2 625143; keep 65", "turn 2 would be unfinished"),
        ("28, 29", "insert 2 33; hits 2; hits 5", "from 0 to 4"),
        ("28, 29", "insert 3 28", "from 1 to 2"),
        ("28, 29", "insert 2", "insert 3 28"),
        ("28, 29", "delete 3", "from 1 to 2"),
        ("28, 29", "delete 1 2", "Give one turn"),
        ("28, undo", "delete 1", "No turn has been played"),
        ("28", "rename", "rename A Max"),
        ("28", "rename B", "rename B Max"),
        ("28", "rename Bob Rob", 'No player is named "Bob"'),
        ("28, join D", "rename A d", "Two players are named"),
        ("28", "rename A X,Y", 'cannot hold ","'),
    ],
)
def test_a_correction_that_does_not_fit_changes_nothing(lines, fix, cause):
    game = game_of(lines)
    before = str(game)
    with pytest.raises(InputError, match=cause):
        game.play(fix)
    assert str(game) == before


def test_the_last_turn_may_be_left_open_or_end_the_game():
    game = game_of("28, 29", "A, B")
    game.play("corriger 2 33; touches 1")
    assert (game.due, game.dice_due, game.points) == ("chain", 5, (5, 10))
    game.play("fix 2 6")
    assert (game.winner, game.next, game.advice()) == ("A", None, None)


def test_a_record_is_written_as_the_current_version():
    for game in (game_of("28"), read_game(EXAMPLE)):
        assert str(game).startswith("6x6 game 2\n")
    assert str(Game("A, B", points=(20, 14))).splitlines()[3] == "points 20, 14"
    assert str(Game("A, B", points=(36, 36))) == str(Game("A, B"))


def plain(game):
    """The events of a record, for a reader that knows nothing of its marks."""
    return [line.partition("#")[0].strip() for line in str(game).splitlines() if line[0] != "#"]


@pytest.mark.parametrize(
    ("lines", "correction", "as_if", "notices"),
    [
        ("28, 29, 29, 27", "delete 2", "28, 29, 27", ["Turns 2-3 now go to other players."]),
        ("28, 625143, keep 65", "supprimer 1", "625143, keep 65", ["Turn 1 now goes"]),
        ("28, 625143", "delete 2", "28", []),
        ("28, 27", "insérer 1 33; hits 2; hits 0", "33, hits 2, hits 0, 28, 27", ["Turns 2-3 now"]),
        ("28, set A 3, 27", "insert 2 29", "28, set A 3, 29, 27", ["Turn 3 now goes"]),
        ("28, 29, 30, 27", "fix 1 20", "20, 29, 30, 27", ["Turn 4 now goes"]),
        ("28, 29, 30, 27", "corriger ! 1 20", "20, 29, 30, 27", ["Turn 4 now goes"]),
        ("21, 29, 31, hits 1", "fix 1 22", "22, 29, 31, hits 1", []),
        (
            "21, 29, 31, hits 1, 30",
            "fix 1 22",
            "22, 29, 31, hits 1, hits 0, 30",
            ["Turn 4 now goes", "The bonus of turn 3 knocks nobody out"],
        ),
        (
            "28, 29, 31, hits 1, 21111, hits 0, 30",
            "fix 1 21",
            "21, 29, 31, hits 1, 30",
            ["Turn 4 now goes", "Turn 3 knocks A out, so its last 2 throws are kept"],
        ),
        ("20, 29, 28, 27", "insert 2 6", "20, 6", ["Turns 3-5 come after the end"]),
        ("28, leave A, 29", "fix 1 20", "20, 29", ["A change for A is kept but not counted"]),
        (
            "21, 29, 30",
            "fix 3 31; hits 1; hits 1; hits 0",
            "21, 29, 31, hits 1",
            ["Turn 3 knocks A out, so its last 2 throws are kept"],
        ),
    ],
)
def test_later_turns_go_to_whoever_then_plays(lines, correction, as_if, notices):
    game = game_of(lines)
    before = str(game)
    for line in (correction, "redo"):
        game.play(line)
        assert plain(game) == plain(game_of(as_if))
        assert len(game.notices) == len(notices)
        assert all(map(str.startswith, game.notices, notices))
        game.undo()
        assert (str(game), game.notices) == (before, [])


@pytest.mark.parametrize(
    ("start", "lines", "corrections", "points"),
    [
        ((10, 5), "29, 29, 30, 30, 25, 30, 28", ["delete 2", "delete 3"], (2, 5)),
        (
            (36, 3, 36, 36, 36),
            "29, 29, 30, 28, 26, 30, 33, hits 1, hits 2, hits 0, 29",
            ["delete 2", "insert 4 27"],
            (35, 3, 24, 33, 32),
        ),
    ],
)
def test_no_entry_is_lost_between_two_corrections(tmp_path, start, lines, corrections, points):
    game = Game("ABCDE"[: len(start)].replace("", ",").strip(","), points=start)
    for line in [*lines.split(", "), *corrections]:
        game.play(line)
        (tmp_path / "game").write_text(str(game))
        game = read_game(tmp_path / "game")
    assert game.points == points


@pytest.mark.parametrize("seeds", [40, slow(1042)])
def test_slips_are_put_right_in_any_order(seeds):
    marked = 0
    for seed in range(seeds):
        true, text, corrections = slipped_game(Random(seed))
        for line in corrections:
            scorer = Scorer(read_record(text))
            scorer.enter(line)
            text = str(scorer.record)
            marked += "# 6x6 " in text
            unaware = read_record(text.replace("# 6x6 ", "# ")).history
            assert unaware.now.points == scorer.now.points, seed
        assert text == true, seed
    assert marked > seeds / 2


def test_a_record_with_entries_that_are_not_counted():
    game = read_game(EXAMPLE.with_name("record-v2-not-counted.txt"))
    assert (game.points, game.winner) == ((4, 0, 0), "Léa")
    assert [each.turns for each in review(game, objective="net").players] == [2, 0, 2]
    for line in ("fix 1 32; hits 2; hits 1; hits 0", "fix 4 29"):
        game.play(line)
    assert (game.points, "# 6x6" in str(game)) == ((4, 2, 0), False)


def test_a_turn_that_has_no_total_is_counted_only_while_it_is_the_last():
    game = game_of("28, 29, 625143, keep 65", "A, B")
    for line in ("fix 2 6", "set B 5", "28", "fix 2 29"):
        game.play(line)
    assert game.notices == ["Turn 3 never reached a total, so it is kept but not counted."]
    assert read_record(str(game)).history.now.points == game.points == (6, 5)


def test_marks_that_an_edit_by_hand_has_outdated_are_written_again(tmp_path):
    (path := tmp_path / "game").write_bytes(
        b"6x6 game 2\nplayers A, B\n28\n#6X6 NOT COUNTED: total 27 # mine\n"
    )
    assert str(read_game(path)).endswith("28\n# B\n# mine\ntotal 27\n")
    path.write_text("6x6 game 2\nplayers A, B\n# 6x6 not counted: total 99\n")
    with pytest.raises(InputError, match="Line 3: total must be"):
        read_game(path)


def test_rename_takes_the_longest_name_and_reaches_every_line():
    lines = "28, set {0} 5, 29, join {1}, leave {0}"
    game = game_of(lines.format("Jean Paul", "Zoe"), "Jean, Jean Paul, C")
    game.play("rename jean paul Jean Pierre")
    game.play("renommer Zoe Zoé")
    assert str(game) == str(game_of(lines.format("Jean Pierre", "Zoé"), "Jean, Jean Pierre, C"))


def test_comments_stay_and_names_follow_the_turns(tmp_path):
    header = "Friday\r\n6x6 game 2\r\nplayers {}, B # us\r\n# date 2026-03-01\r\n"
    turns = "# A\r\n28 # oops\r\n# B\r\nb: 29 # phew\r\n"
    (tmp_path / "game").write_bytes((header.format("A") + turns).encode())
    game = read_game(tmp_path / "game")
    game.play("delete 1")
    game.play("rename A Al")
    assert str(game) == header.format("Al") + "# oops\r\n# Al\r\nAl: total 29 # phew\r\n"
    game.play("insert 1 30")
    assert str(game).startswith(header.format("Al"))
    assert str(game).endswith("# Al\ntotal 30\n# B\r\nB: total 29 # phew\r\n")


def test_the_answer_shows_each_score_that_changed(cli):
    out = cli("play A B C", stdin="28\n29\n29\n27\ndelete 2").out
    assert (
        "Saved: the deletion of turn 2 (total 29)\n"
        'Any later turns have new numbers, which "history" shows.\n'
        "Turns 2-3 now go to other players.\n"
        "A now has 34 points, not 31.\n"
        "C now has 33 points, not 35.\n\n"
    ) in out
    out = cli("play A B --start 5 --lang fr", stdin="28\n29\ninsérer 1 6\nhistorique").out
    assert "Les tours 2-3 viennent après la fin de la partie." in out
    assert out.count("Non compté") == 2


def test_a_game_can_be_pickled_with_all_that_it_can_undo():
    game = Game("A, B", objective="net", weight="1/2")
    for line in ("28", "fix 1 27", "625143", "keep 6", "65432"):
        game.play(line)
    advice = game.advice().to_dict()
    copy = pickle.loads(pickle.dumps(game))
    assert (str(copy), copy.advice().to_dict()) == (str(game), advice)
    assert pickle.loads(pickle.dumps(review(copy))) == review(game)
    for _ in range(4):
        copy.undo()
    assert copy.points == (34, 36)
