import errno
import json
import os
import re
import select
import shlex
import subprocess
import time
from pathlib import Path

import pytest

from solver import Game, advise, chances, read_game
from solver.base.text import Text
from solver.errors import SaveError
from solver.play.files import RecordFile
from solver.play.saving import RecordSaver, lock_for
from solver.play.scorer import Scorer
from tests.helpers import COMMAND, EXAMPLE, needs_posix

EVENTS = "".join(EXAMPLE.read_text("utf-8").splitlines(keepends=True)[3:])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


def read_file(path):
    return RecordFile.open(path).read().history


def events(path):
    return list(map(str, read_file(path).events))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_example_from_a_pipe(cli, path, encoding):
    result = cli("play Léa Tom --save", path, stdin=EVENTS.encode(encoding))
    notice = "Line 1 is not UTF-8, so it is read as Windows-1252.\n"
    assert (result.status, result.err) == (0, notice if encoding == "cp1252" else "")
    assert "Keep 6 5" in result.out
    assert "Chain on 1s against Tom: throw 4 dice. Damage so far: 2." in result.out
    assert "Tom  29" in result.out
    assert events(path) == events(EXAMPLE)
    assert path.read_text("utf-8").startswith(str(read_game(EXAMPLE)).partition("throw 6")[0])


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
    result = cli("play A B C D E F G H I", stdin="625143")
    assert result.err.count("These chances are rough") == 1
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
    quoted = f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
    assert last.endswith(f"6x6 play --resume {quoted}")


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


@pytest.mark.slow
def test_of_two_programs_that_get_a_line_at_once_the_second_is_refused(cli, path):
    cli("play A B --save", path)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    games = [subprocess.Popen([*COMMAND, "play", "--resume", path], **pipes) for _ in range(2)]
    with lock_for(path):  # which holds both back, and then lets them go together
        for game, total in zip(games, (b"28\n", b"20\n"), strict=True):
            assert any(b"to play" in line for line in game.stdout)
            game.stdin.write(total)
            game.stdin.flush()
        time.sleep(0.5)
        assert ([game.poll() for game in games], events(path)) == ([None, None], [])
    errors = [game.communicate()[1] for game in games]
    statuses = [game.returncode for game in games]
    assert sorted(statuses) == [0, 1]
    assert b"Another program" in errors[statuses.index(1)]
    assert events(path) == [["total 28", "total 20"][statuses.index(0)]]
    assert [each.name for each in path.parent.iterdir()] == [path.name]


def test_a_file_that_another_program_changed_is_not_overwritten(path):
    path.write_text("6x6 game 1\nplayers A, B\n")
    file = RecordFile.open(path)
    first, second = (Scorer(file.read(), RecordSaver(*file, file.read()).save) for _ in range(2))
    first.enter("28")
    with pytest.raises(SaveError, match="Another program"):
        second.enter("20")
    assert events(path) == ["total 28"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_read_only_record_is_not_rewritten(cli, path, monkeypatch, encoding):
    """Root may write any file, so the refusal is staged."""
    path.write_text("6x6 game 1\nplayers A, B\n", encoding)
    before = path.read_bytes()

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.open", refuse)
        assert "Permission denied" in cli("play --resume", path, stdin="28").err
    assert path.read_bytes() == before


@needs_posix
def test_a_new_record_and_its_folder_are_synced(cli, path, monkeypatch):
    synced = []
    monkeypatch.setattr("os.fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    cli("play A B --save", path)
    assert synced == [path.stat().st_ino, path.parent.stat().st_ino]


@pytest.mark.parametrize("names", ["Léa et Tom", "Léa AND Tom", "Léa & Tom", "Léa,Tom", "Léa, Tom"])
def test_ways_to_name_two_players(ask, names):
    assert [each["name"] for each in ask(f"play {names}")["players"]] == ["Léa", "Tom"]


def test_a_doubtful_name_is_kept_and_named(cli, path):
    path.write_text("6x6 game 1\njoueurs Léa, Tom et Zoé\n", "utf-8")
    for command in ("review", "play --resume"):
        assert '"Tom et Zoé" is read as one player' in cli(command, path).err


def test_a_link_that_may_be_a_name_is_named(cli, path):
    path.write_text("6x6 game 1\nplayers Ann And Bo\n")
    for result in cli("play Ann And Bo"), cli("play --resume", path):
        assert '"And" is read as a link between two names' in result.err
    assert cli("play Ann and Bo").err == cli("play Ann, And, Bo").err == ""


def test_refused_lines_are_counted_and_strict_stops_at_the_first(cli):
    typed = "28\n\nA: 29\n# a note\n99\n" + "6" * 3_000_000 + "\n27"
    lax, strict = (cli(f"play A B --json {flag}", stdin=typed) for flag in ("", "--strict"))
    assert (lax.status, json.loads(lax.out)["refused"]) == (0, [3, 5, 6])
    assert json.loads(lax.out)["players"][1]["points"] == 33
    assert "Line 6: That line is far too long." in lax.err
    assert "3 lines were refused." in lax.err
    assert (strict.status, json.loads(strict.out)["refused"], json.loads(strict.out)["next"]) == (
        2,
        [3],
        "B",
    )


@pytest.mark.slow
@needs_posix
def test_an_endless_line_is_refused_at_once(path):
    with open("/dev/zero", "rb") as zeros:  # noqa: PTH123
        command = [*COMMAND, "play", "A", "B", "--strict", "--save", path]
        assert subprocess.run(command, stdin=zeros, capture_output=True, timeout=60).returncode == 2


def test_the_score_gives_each_player_their_own_chance(cli):
    out = cli("play A B C --points 30,20,10", stdin="30").out
    b, c, a = Text().shares(chances([20, 10, 30]).win)
    assert [line.split() for line in out.splitlines()[-6:-3]] == [
        ["A", "30", a],
        ["B", "20", b],
        ["C", "10", c],
    ]


def test_history_and_places(cli):
    typed = "28\n33\nhits 2\nhits 0\n31\npass\nleave C\n32\nhits 0\n30\n6\nhistory"
    out = [
        " ".join(line.split()) for line in cli("play A B C --start 9", stdin=typed).out.splitlines()
    ]
    assert out[-8:-1] == [
        "1 A 28 loses 2 A 7, B 9, C 9",
        "2 B 33 takes 6 from C A 7, B 9, C 3",
        "3 C 31 declines the bonus A 7, B 9, C 3",
        "C leaves the game. A 7, B 9, C 0",
        "4 A 32 no hit A 7, B 9, C 0",
        "5 B 30 safe A 7, B 9, C 0",
        "6 A 6 loses 7 A 0, B 9, C 0",
    ]
    assert out[-15:-12] == ["A out 2nd", "B 9 1st", "C out 3rd"]


def test_a_correction_is_on_disk_and_keeps_the_comments(cli, path):
    path.write_text("6x6 game 1\nplayers A, B\n31 # lucky\n# spilt beer\nhits 0\nB: 29 # phew\n")
    assert "Saved: the correction of turn 1" in cli("play --resume", path, stdin="fix 1 28").out
    assert path.read_text().endswith("B\ntotal 28\n# lucky\n# spilt beer\nB: 29 # phew\n")


def test_a_named_line_follows_a_game_that_is_no_longer_over(cli, path):
    header = "6x6 game 2\nplayers Ana, Bo, Cy\nrules start=6\n"
    path.write_text(header + "Ana: total 24\nBo: total 24\nCy: set Cy 2\n")
    result = cli("play --json --resume", path, stdin="insert 2 30\nfix 3 28")
    shown = json.loads(result.out)
    assert ([each["points"] for each in shown["players"]], shown["refused"]) == ([0, 6, 2], [])
    assert read_game(path).to_dict() == shown | {"file": None}
    assert path.read_text().endswith("total 28\nBo: set Cy 2\n")


@pytest.mark.parametrize(
    ("broken", "fault", "line"),
    [
        ("_line_for", lambda event, now, line, names: line, "insert 1 30"),
        ("_written", lambda events: "total 29\n", "30"),
        ("_written", lambda events: "total 30\ntotal 30\n", "30"),
        ("_comment", lambda line: line, "undo"),
        ("Header.with_players", lambda header, names: header, "rename Cy Max"),
        ("_players_line", lambda names: "players", "rename Cy Max"),
    ],
)
def test_a_text_that_would_not_read_back_is_never_saved(
    cli, path, monkeypatch, broken, fault, line
):
    path.write_text(text := "6x6 game 1\nplayers Ana, Bo, Cy\nAna: 28\nBo: 27\n")
    monkeypatch.setattr(f"solver.play.record_text.{broken}", fault)
    result = cli("play --resume", path, stdin=line)
    assert (result.status, path.read_text()) == (1, text)
    assert "would no longer open as the same game" in result.err


def test_names_that_would_change_the_meaning_of_a_line_are_not_saved(cli, path):
    """Once a player is named "set", the line ``set :) 3`` would read as that player's."""
    result = cli("play :) B --save", path, stdin="set :) 3\nrename B set")
    assert (result.status, read_game(path).names) == (1, (":)", "B"))


@needs_posix
def test_another_accounts_lock_is_not_in_the_way(cli, path, monkeypatch):
    """Root may open any file, so a folder stands where the first account's lock would."""
    monkeypatch.setattr("tempfile.tempdir", str(path.parent))
    Path(lock_for(path).lock_file).mkdir()
    second = os.getuid() + 1
    monkeypatch.setattr("os.getuid", lambda: second)
    assert (cli("play A B --save", path, stdin="28").status, events(path)) == (0, ["total 28"])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("66", 'type "keep 66"'),
        ("6", 'type "keep 6"'),
        ("3 6 6", 'type "keep 663"'),
        ("A: 66", 'type "keep 66"'),
        ("65", 'a keep is due. Type "keep", then'),
    ],
)
def test_dice_typed_without_keep_are_shown_the_line_to_type(cli, typed, said):
    result = cli("play A B --strict", stdin=f"663321\n{typed}")
    assert (result.status, said in result.err) == (2, True)


def test_the_tutor(cli):
    cost = advise("625143", points=[36, 36]).option("654").cost
    out = cli("play A B", stdin="625143\nwhy\nkeep 654\nundo\nkeep 65\n6666\nk 6666\nwhy").out
    assert "Keep the 5. Thrown again, it would be worth only 4.8 on average." in out
    assert out.count("was better") == out.count(f"keeping 6 5 was better, by {cost:.1%}") == 1
    taken, declined = re.search(r"win (\S+)% .* take the bonus, and (\S+)%", out).groups()
    assert float(taken) > float(declined) + 10
    assert "was better" not in cli("play A B --objective net", stdin="625143\nkeep 6").out


def test_a_game_from_python_is_the_same_game(ask, cli, path):
    game = Game(["Léa", "Tom"], points=[20, 14])
    for line in (lines := ["28", "join Zoé", "fix 1 27", "undo", "redo", "625143 # hm"]):
        game.play(line)
    printed = cli("play Léa Tom --points 20,14 --json --save", path, stdin="\n".join(lines)).out
    assert (str(game), game.to_dict()) == (
        path.read_text("utf-8"),
        json.loads(printed) | {"file": None},
    )
    assert game.advice().to_dict() == ask("advise 625143 --points 14,17,36")


@pytest.mark.slow
def test_a_kill_in_mid_chain_loses_nothing(cli, path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "A", "B", "--save", path], **pipes) as game:
        game.stdin.write(b"total 33\nhits 2\nhit")
        game.stdin.flush()
        assert any(b"2 hits" in line for line in game.stdout)
        game.kill()
    out = cli("play --resume", path, stdin="3111\nhits 0").out
    assert "throw 4 dice. Damage so far: 6." in out
    assert read_file(path).now.points == (36, 27)


@needs_posix
def test_a_narrow_terminal_with_enter_and_history(path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setenv("NO_COLOR", "1")
    screen, terminal = os.openpty()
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


@pytest.mark.parametrize(("objective", "said"), [("net", "an error"), ("safe", "a blunder")])
def test_the_tutor_grades_in_the_objectives_unit(cli, objective, said):
    out = cli(f"play A B --objective {objective}", stdin="665541\nkeep 6655\nundo\nkeep 6").out
    assert f"{said}: keeping" in out


def test_a_hit_takes_no_more_than_the_victim_has(cli):
    assert "2 hits: B loses 5 points." in cli("play A B --points 9,5", stdin="34\nhits 2").out


def test_a_total_that_is_read_as_bonus_dice_shows_as_dice(cli):
    assert "Bonus dice: 6 2. No hit" in cli("play A B", stdin="33\nhits 2\nhits 2\n26").out


@pytest.mark.parametrize("line", ["fix 1 34", "fix 1 34 hits 2 hits 0", "insert 1 34"])
def test_a_correction_with_a_chain_is_shown_how_to_give_it(cli, line):
    assert "33; hits 2; hits 0" in cli("play A B", stdin=f"27\n25\n{line}").err


def test_a_comment_is_kept_as_text_and_outlasts_undo(cli, tmp_path):
    path = tmp_path / "game.txt"
    typed = "28 # cocked die", "# B", "fix 1 27 # recount", "undo", "33", "hits 0 # 6x6 implied"
    assert cli("play A B --strict --save", path, stdin="\n".join([*typed, "# \a"])).status == 0
    assert path.read_text().splitlines()[3:] == [
        *("# A", "total 28 # cocked die", "# fix 1 27: recount"),
        *("# B", "total 33", 'hits 0 # "6x6 implied"', "# \\x07"),
    ]


def test_what_is_not_counted_is_said_by_review_and_by_undo(cli, tmp_path):
    path = tmp_path / "game.txt"
    cli("play A B --points 10,10 --save", path, stdin="28\n27\n29\n26\nfix 1 20")
    assert "Turns 2-4 come after the end of the game." in cli("review", path).out
    said = cli("play --resume", path, stdin="undo").out
    assert "Undone: total 26\nThat was not counted, so the score stays. The correction" in said


def test_a_chains_closing_miss_that_is_not_counted_gets_no_notice(cli):
    for last, warns in (("hits 0", False), ("bonus 11111", False), ("hits 1\nhits 0", True)):
        typed = f"30\n30\n33\nhits 1\n{last}\nfix 2 28\nfix 2 30"
        said = cli("play A B --points 9,5", stdin=typed).out
        assert ("A wins" in said, "not counted" in said, "counts again" in said) == (
            True,
            warns,
            warns,
        )


def test_a_record_that_goes_on_after_its_end_says_what_to_do(cli, tmp_path):
    (path := tmp_path / "game.txt").write_text("6x6 game 2\nplayers A, B\npoints 2, 2\n28\n29")
    assert "Line 5: The game has ended before this line. Delete it" in cli("review", path).err
