import pickle
import tracemalloc

import pytest

from solver import Game, InputError, Rules, read_game, review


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
        (
            "28, 29, 30, 27",
            "fix 1 20",
            "turn 4 would no longer fit. It would fall to B, and A played",
        ),
        (
            "20, 29, 30, 27",
            "fix 1 21",
            "turn 4 would no longer fit. It would fall to A, and B played",
        ),
        ("28, 29, 31, hits 1, hits 0", "fix 1 20", "turn 3 .* chain would fall on B"),
        ("28, 29, 31, hits 1, hits 0", "fix 1 21", "turn 3 .*hits 0.* cannot come now"),
        (
            "21, 29, 31, hits 1, 30",
            "fix 1 22",
            "because turn 3 would be unfinished",
        ),
        ("28, 29", "fix 1 33", "turn 1 would be unfinished. Give all of it"),
        ("28, leave A", "fix 1 20", "change of seats after turn 1"),
        ("28, 29", "fix 1 28; 29", '"29" is not part of it'),
        ("28, 29", "fix 1 join D", "not part of it"),
        ("28, 29", "fix 1 B: 28", "It is A's turn"),
        ("28, 29", "fix 3 28", "from 1 to 2"),
        ("28, 29", "fix 0 28", "from 1 to 2"),
        ("28, 29", "fix 2", "fix 3 total 33"),
        ("28, undo, 29", "redo", "nothing to redo"),
        ("28, 29, undo, fix 1 27", "redo", "nothing to redo"),
        ("28, 29, undo, delete 1", "redo", "nothing to redo"),
        ("28, 29, 30, 27", "fix 1 20", "whoever then plays: fix! 1 20$"),
        ("28, 29", "fix! 1 33", "turn 1 would be unfinished[^!]*$"),
        ("28, 29", "insert 2 33; hits 1", "turn 2 would be unfinished"),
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


def test_the_version_rises_only_while_the_record_needs_it():
    game = game_of("28, set A 3")
    assert str(game).startswith("6x6 game 2\n")
    game.undo()
    assert str(game).startswith("6x6 game 1\n")
    assert str(Game("A, B", points=(20, 14))).splitlines()[::3] == ["6x6 game 2", "points 20, 14"]
    assert str(Game("A, B", points=(36, 36))) == str(Game("A, B"))


@pytest.mark.parametrize(
    ("lines", "correction", "as_if", "notices"),
    [
        ("28, 29, 29, 27", "delete 2", "28, 29, 27", []),
        ("28, 625143, keep 65", "supprimer 1", "625143, keep 65", []),
        ("28, 625143", "delete 2", "28", []),
        ("28, 27", "insert 2 29", "28, 29, 27", []),
        ("28, 27", "insérer 1 33; hits 2; hits 0", "33, hits 2, hits 0, 28, 27", []),
        ("28, set A 3, 27", "insert 2 29", "28, set A 3, 29, 27", []),
        ("28, 29, 30, 27", "fix! 1 20", "20, 29, 30, 27", []),
        ("28, 29, 30, 27", "corriger ! 1 20", "20, 29, 30, 27", []),
        ("28, 31, hits 1", "delete 1", "31, hits 1", []),
        (
            "21, 29, 31, hits 1, 30",
            "fix! 1 22",
            "22, 29, 31, hits 1, hits 0, 30",
            ['Turn 3 no longer knocks anyone out, so its chain ends with "hits 0".'],
        ),
        (
            "28, 29, 31, hits 1, 21111, hits 0, 30",
            "fix! 1 21",
            "21, 29, 31, hits 1, 30",
            ["Turn 3 now knocks A out, so its last 2 throws are dropped."],
        ),
        (
            "20, 29, 28, 27",
            "insert 2 6",
            "20, 6",
            ['The game now ends sooner, so 3 turns are dropped. "undo" brings them back.'],
        ),
        (
            "28, leave A, 29",
            "fix! 1 20",
            "20, 29",
            ["A no longer leaves: by then that player is out, or the game is over."],
        ),
    ],
)
def test_later_turns_go_to_whoever_then_plays(lines, correction, as_if, notices):
    game = game_of(lines)
    before, after = str(game), str(game_of(as_if))
    for line, text, said in (
        (correction, after, notices),
        ("undo", before, []),
        ("redo", after, notices),
    ):
        game.play(line)
        assert (str(game), game.notices) == (text, said)


def test_rename_takes_the_longest_name_and_reaches_every_line():
    lines = "28, set {0} 5, 29, join {1}, leave {0}"
    game = game_of(lines.format("Jean Paul", "Zoe"), "Jean, Jean Paul, C")
    game.play("rename jean paul Jean Pierre")
    game.play("renommer Zoe Zoé")
    assert str(game) == str(game_of(lines.format("Jean Pierre", "Zoé"), "Jean, Jean Pierre, C"))


def test_comments_stay_and_names_follow_the_turns(tmp_path):
    header = "Friday\r\n6x6 game 1\r\nplayers {}, B # us\r\n# date 2026-03-01\r\n"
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
        "Saved: the deletion of turn 2\n"
        "2 later turns now go to other players.\n"
        "A now has 34 points, not 31.\n"
        "C now has 33 points, not 35.\n\n"
    ) in out
    out = cli("play A B --start 5 --lang fr", stdin="28\n29\ninsérer 1 6").out
    assert "2 tours sont supprimés" in out


@pytest.mark.slow
def test_a_correction_keeps_no_copy_of_the_game():
    game = game_of(", ".join(["30"] * 300))
    tracemalloc.start()
    for line in ["fix 1 29", "insert 1 30", "rename A Z", "delete 1", "rename Z A"] * 2:
        game.play(line)
    before, _ = tracemalloc.get_traced_memory()
    for line in ["fix 1 29", "insert 1 30", "rename A Z", "delete 1", "rename Z A"] * 4:
        game.play(line)
    after, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (after - before) / 20 < 5000  # A copy takes 100,000 bytes.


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
