import errno
import json
import os
import pty
import select
import shlex
import subprocess

import pytest
from solver.play.saved_game import SavedGame

from solver import Rules
from solver.errors import SaveError
from solver.play.engine import Game
from solver.play.events import Total
from solver.play.record import read_file
from tests.helpers import COMMAND, EXAMPLE

EVENTS = "".join(EXAMPLE.read_text("utf-8").splitlines(keepends=True)[3:])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


def events(path):
    return list(map(str, read_file(path).game.events))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_example_from_a_pipe(cli, path, encoding):
    result = cli("play Léa Tom --save", path, stdin=EVENTS.encode(encoding))
    assert (result.status, result.err) == (0, "")
    assert "Keep 6 5" in result.out
    assert "Chain on 1s against Tom: throw 4 dice. Damage so far: 2." in result.out
    assert "Tom  29" in result.out
    assert read_file(path).game.events == read_file(EXAMPLE).game.events
    assert path.read_text("utf-8").startswith(EXAMPLE.read_text("utf-8").partition("throw 6")[0])


def test_short_forms_french_words_and_blank_lines(cli, path):
    typed = "&é\"'(-\n\nk65\n6666\ng 6666\n555111\ntouches 0\n"
    typed += "aide\nscore\ntotal 31\npasser\nquitter\ntotal 6"
    assert cli("play A B --lang fr --save", path, stdin=typed).err == ""
    assert events(path) == [
        *("throw 654321", "keep 65", "throw 6666", "keep 6666", "bonus 555111", "hits 0"),
        *("total 31", "pass"),
    ]


def test_a_correction_is_checked_and_leaves_no_trace(cli, tmp_path):
    result = cli(
        "play A B --save", tmp_path / "a", stdin="undo\ntotal 20\nannuler\ntotal 37\ntotal 28"
    )
    cli("play A B --save", tmp_path / "b", stdin="total 28")
    assert result.status == 0
    assert "nothing to undo" in result.err
    assert 'not "37"' in result.err
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()


def test_undo_goes_back_through_the_end(cli, path):
    result = cli(
        "play A B C --start 2 --json --save", path, stdin="total 32\nhits 1\ntotal 27\nundo\nundo"
    )
    assert "B is out" in result.err
    assert "A wins!" in result.err
    state = json.loads(result.out)
    assert ([each["points"] for each in state["players"]], state["next"]) == ([2, 2, 2], "A")


def test_advice_follows_the_score(cli, path):
    assert "Keep 5 5\n" in cli("play A B --start 1", stdin="555554").out
    assert (
        "decline it"
        in cli("play A B C --start 20", stdin="total 30\ntotal 11\ntotal 30\ntotal 31").out
    )


def test_a_large_game_says_how_it_approximates(cli):
    result = cli("play A B C D --chain restart", stdin="625143")
    assert "race model" in result.err
    assert "6x6 tables build --players 4 --chain restart" in result.err
    assert "Solving" not in result.err
    assert "Win about" in result.out


def test_the_record_goes_to_the_data_folder(cli, tmp_path):
    outputs = [cli("play A B", stdin="total 28").out for _ in range(2)]
    paths = list((tmp_path / "data").iterdir())
    assert [events(path) for path in paths] == [["total 28"]] * 2
    assert all(any(f"Saving to {path}\n" in out for out in outputs) for path in paths)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["Léa", "léa"], "named léa"), (["A"], "not 1"), (["A,B", "C"], '","'), (["A#1", "B"], '"#"')],
)
def test_bad_players_leave_no_file(cli, path, arguments, cause):
    result = cli("play --save", path, *arguments)
    assert (result.status, path.exists()) == (2, False)
    assert cause in result.err


def test_the_command_to_go_on_can_be_pasted(cli, tmp_path):
    path = tmp_path / "Léa's $game; 2.txt"
    last = cli("play A B --save", path).out.splitlines()[-1]
    assert last.endswith(f"6x6 play --resume {shlex.quote(str(path))}")


def test_save_never_overwrites(cli, path):
    path.write_text("mine")
    assert (cli("play A B --save", path).status, path.read_text()) == (2, "mine")


def test_resume_keeps_the_rules_and_the_comments(cli, path, monkeypatch):
    path.write_text("6x6 game 1\nplayers Léa, Tom\ntotal 28\ntotal 20\n# what luck", "utf-16")
    monkeypatch.setenv("SIXBYSIX_START", "5")
    assert cli("play --throws 6 --resume", path).status == 2
    assert "Tom  35" in cli("play --resume", path, stdin="undo\ntotal 29").out
    assert path.read_text("utf-8").endswith("total 28\n# what luck\n# Tom\ntotal 29\n")


def test_a_failed_write_is_reported_and_changes_nothing(cli, path, monkeypatch):
    cli("play A B --save", path, stdin="total 28")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    result = cli("play --resume", path, stdin="total 20\ntotal 21")
    assert (result.status, result.err.count("No space left"), events(path)) == (1, 1, ["total 28"])


def test_two_programs_never_overwrite_each_other(path):
    first = SavedGame.begin(Game(Rules(), "AB"), path)
    SavedGame.resume(path).play(Total(28))
    with pytest.raises(SaveError, match="Another program"):
        first.play(Total(20))
    assert events(path) == ["total 28"]


def test_a_kill_in_mid_chain_loses_nothing(cli, path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "A", "B", "--save", path], **pipes) as game:
        game.stdin.write(b"total 33\nhits 2\nhit")
        game.stdin.flush()
        assert any(b"2 hits" in line for line in game.stdout)
        game.kill()
    out = cli("play --resume", path, stdin="3111\nhits 0").out
    assert "throw 4 dice. Damage so far: 6." in out
    assert read_file(path).game.now.points == (36, 27)


def test_a_narrow_terminal_with_enter_and_history(path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setenv("NO_COLOR", "1")
    screen, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    shown = b""
    with subprocess.Popen([*COMMAND, "play", "A", "B", "--save", path], **streams) as game:
        for count, keys in enumerate([b"total 28\n", b"\x1b[A\n", b"625143\n", b"\n", b"\x04"], 1):
            while shown.count(b"> ") < count:
                assert select.select([screen], [], [], 60)[0], shown
                shown += os.read(screen, 4096)
            os.write(screen, keys)
    os.close(screen)
    os.close(terminal)
    assert game.returncode == 0
    assert events(path) == ["total 28", "total 28", "throw 654321", "keep 65"]
    assert max(len(line) for line in shown.decode().splitlines() if "/" not in line) <= 36
