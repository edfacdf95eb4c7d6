import pytest

from solver import Game, InputError, Rules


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
            "turn 4 would no longer fit, because turn 3 would be unfinished",
        ),
        ("28, 29", "fix 1 33", "turn 1 would be unfinished: the bonus is due"),
        ("28, leave A", "fix 1 20", "change of seats after turn 1"),
        ("28, 29", "fix 1 28; 29", '"29" is not part of it'),
        ("28, 29", "fix 1 join D", "not part of it"),
        ("28, 29", "fix 1 B: 28", "It is A's turn"),
        ("28, 29", "fix 3 28", "from 1 to 2"),
        ("28, 29", "fix 0 28", "from 1 to 2"),
        ("28, 29", "fix 2", "fix 3 total 33"),
        ("28, undo, 29", "redo", "nothing to redo"),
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
