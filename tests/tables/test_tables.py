import csv
import errno
import io
import itertools
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from solver import Rules, TableError
from solver.advice.exact_turn import exact_turn
from solver.tables import coarse_file, envelope, game_file, places, turn_file
from tests.helpers import COMMAND, ROOT, needs_posix, process, slow
from tests.win.solved import solved

SHIPPED = ROOT / "tables"
NET = "turn-d6-t4-set-aside-net.txt"
SMALL = "--dice 3 --start 6"


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A copy of the shipped tables that the program takes for its own, less the slow to check."""
    shutil.copytree(SHIPPED, tmp_path / "tables", ignore=shutil.ignore_patterns("coarse-*"))
    monkeypatch.setattr(places, "SHIPPED", tmp_path / "tables")
    monkeypatch.setattr(coarse_file, "SHIPPED", [])
    for cached in (turn_file._shipped, exact_turn):
        cached.cache_clear()
    yield tmp_path / "tables"
    for cached in (turn_file._shipped, exact_turn):
        cached.cache_clear()


def contents(folder, pattern="*"):
    return {path.name: path.read_bytes() for path in folder.glob(pattern)}


@pytest.mark.parametrize(
    ("option", "pattern", "count"),
    [
        ("--objective net", "turn-*-net.txt", 3),
        slow("", "turn-*", 9),
    ],
)
def test_building_gives_the_shipped_bytes_whatever_the_house_rules(
    cli, tmp_path, monkeypatch, option, pattern, count
):
    monkeypatch.setenv("SIXBYSIX_THROWS", "2")
    assert cli(f"tables build {option} --out", tmp_path / "new").status == 0
    assert contents(tmp_path / "new") == contents(SHIPPED, pattern)
    assert len(contents(tmp_path / "new")) == count


@pytest.mark.slow
def test_the_shipped_tables_pass_the_check(cli):
    result = cli("tables check")
    assert (result.status, result.out) == (0, "Sound tables: 19 of 19.\n")


@pytest.mark.parametrize(
    ("folder", "question", "gap"),
    [
        ("tables-v1", "3 2 --dice 2 --throws 2 --start 3", "2.2e-16"),
        ("tables-v1-mixed", "1 10 2 --chain restart --start 10", "4.6e-03"),
        ("tables-v2", "6 5 4 --dice 3 --low attack --start 6", "1.7e-16"),
        slow("tables-coarse-v1", "18 9 9 9 --dice 3", "1.1e-02"),
    ],
)
def test_an_old_table_is_used_and_check_says_how_far_it_differs(
    cli, tmp_path, folder, question, gap
):
    shutil.copytree(ROOT / "tests/fixtures" / folder, cache := tmp_path / "cache")
    before = contents(cache)
    answer, checked = cli(f"chances {question}"), cli("tables check", cache)
    assert answer.status == 0
    assert f"Solving {len(question.partition('--')[0].split())}" not in answer.err
    assert before.items() <= contents(cache).items()
    assert (checked.status, "damaged" in checked.err) == (1, False)
    assert (
        f"differs from a fresh solve, by up to {gap} in a chance to win. To rebuild" in checked.err
    )


def test_check_solves_each_table_once(cli, tmp_path):
    cli(f"tables build --players 4 {SMALL} --out", tmp_path)
    checked = cli("tables check", tmp_path)
    assert (checked.out, checked.err.count("Solving")) == ("Sound tables: 3 of 3.\n", 3)


@pytest.mark.slow
def test_a_table_of_format_1_serves_but_is_not_built_on(ask, tmp_path):
    fresh = ask("chances 1 10 2 5 --chain restart --start 10")
    shutil.rmtree(tmp_path / "cache")
    shutil.copytree(ROOT / "tests/fixtures/tables-v1-mixed", tmp_path / "cache")
    assert ask("chances 1 10 2 --chain restart")["residual"] == pytest.approx(7.8e-6, rel=0.01)
    assert ask("chances 1 10 2 5 --chain restart --start 10") == fresh


@pytest.mark.slow
def test_the_score_at_hand_is_solved_whatever_the_start(ask):
    small = ask(line := "chances 5 4 3 6 2 --throws 1")
    assert (small["method"], small["win"]) == ("solved", ask(f"{line} --start 6")["win"])
    assert ask("chances 20 14 --start 100")["win"] == ask("chances 20 14")["win"]


@pytest.mark.slow
def test_play_moves_to_solved_chances_as_players_run_low(cli):
    result = cli("play A B C D --points 15,9,9,9", stdin="29")
    first, second = result.out.split("loses 1 point")
    assert ("about" in first, "about" in second, "Solving 4" in result.err) == (True, False, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "spoil",
    [
        lambda block, _: bytes([block[0] ^ 1]) + block[1:],
        lambda _, other: other,
    ],
)
def test_a_query_reads_only_its_block_and_never_trusts_a_damaged_one(cli, ask, tmp_path, spoil):
    rules = "--dice 2 --throws 1 --start 16"
    cli(f"tables build --players 4 {rules}")
    (path,), sound = (tmp_path / "cache").glob("game-4p-*"), ask(f"chances 16 16 16 16 {rules}")
    data = path.read_bytes()
    path.write_bytes(data[:4096] + spoil(data[4096:8192], data[8192:12288]) + data[8192:])
    untouched = cli(f"chances 16 16 16 16 {rules} --json")
    assert (json.loads(untouched.out), untouched.err) == (sound, "")
    damaged = cli(f"chances 1 1 1 16 {rules}")
    assert (damaged.status, "about" in damaged.out) == (0, True)
    assert "is damaged. It is not used. To rebuild it" in damaged.err
    assert "is damaged" in cli("tables check", path.parent).err


def test_any_damaged_byte_is_caught(tmp_path):
    (source,) = (ROOT / "tests/fixtures/tables-v2").glob("game-2p-*")
    data = source.read_bytes()
    for index in (*range(200), *range(4090, len(data), 7), len(data) - 1):
        (folder := tmp_path / str(index)).mkdir(exist_ok=True)
        (folder / source.name).write_bytes(
            data[:index] + bytes([data[index] ^ 3]) + data[index + 1 :]
        )
        with pytest.raises(TableError):
            game_file.read(folder / source.name).verify(None)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-9], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: data.replace(b"0 0 30 0 0 1", b"0 0 30 1 0 1"), "damaged"),
        (lambda data: data.replace(b"table 1", b"table 3"), "newer format 3"),
        (lambda _: (SHIPPED / NET.replace("net", "loss")).read_bytes(), "tables build"),
    ],
)
def test_a_spoilt_shipped_table_is_named(cli, shipped, spoil, cause):
    for path in set(shipped.iterdir()) - {shipped / NET}:
        path.unlink()
    (shipped / NET).write_bytes(spoil((shipped / NET).read_bytes()))
    for result in (cli("advise 625143"), cli("tables check", shipped)):
        assert result.status == 1
        assert NET in result.err
        assert cause in result.err


@needs_posix
@pytest.mark.parametrize(
    ("options", "kind", "language"),
    [
        ("--dice 3 --objective safe --weight 2/3 --chain reroll-all", "turn", "fr"),
        ("--objective loss --throws 1 --low attack", "turn", "en"),
        (f"--players 3 {SMALL} --bonus forced", "game-3p", "fr"),
        slow("--players 4 --coarse --dice 3 --throws 1", "coarse", "en"),
    ],
)
def test_the_command_that_is_shown_rebuilds_that_table_in_that_place(
    cli, tmp_path, monkeypatch, options, kind, language
):
    cli(f"tables build {options} --out", folder := tmp_path / "Tom's net")
    (path,), before = folder.glob(f"{kind}-*"), contents(folder)
    path.write_bytes(path.read_bytes()[:-1])
    for name, value in {"LOW": "attack", "THROWS": "2", "LANG": language}.items():
        monkeypatch.setenv(f"SIXBYSIX_{name}", value)
    monkeypatch.setenv("COLUMNS", "40")
    program, *arguments = shlex.split(cli("tables check", path).err.splitlines()[-1])
    assert (program, cli("", *arguments).status) == ("6x6", 0)
    assert contents(folder) == before


def test_check_takes_one_file(cli, ask, tmp_path):
    path, *_ = ask("tables build --dice 2 --out", tmp_path)["files"]
    assert ask("tables check", path)["files"] == [path]
    renamed = Path(path).rename(tmp_path / "turn-old.txt")
    assert "only under the name that it was written with" in cli("tables check", renamed).err
    assert "To rebuild it" in cli("tables check", path).err
    assert "does not have the name of a table" in cli("tables check", __file__).err


def test_a_missing_or_cut_game_table_is_named(cli, shipped):
    duel, three = (shipped / game_file.file_name(Rules(), players) for players in (2, 3))
    three.unlink()
    duel.write_bytes(duel.read_bytes()[:-1])
    assert duel.name in cli("chances 5 5").err
    for path in set(shipped.iterdir()) - {duel}:  # which would be slow to check
        path.unlink()
    result = cli("tables check")
    assert result.status == 1
    assert [path.name in result.err for path in (duel, three)] == [True, True]


def test_check_sees_wrong_figures_behind_a_good_checksum(cli, tmp_path):
    *_, fields, body = envelope.read(SHIPPED / NET)
    envelope.write(tmp_path / NET, fields, bytes(body).replace(b"0 0 30 0 0 1", b"0 0 30 1 0 1"))
    *_, table = solved(Rules(start=10), 3)
    chances = table.chances.copy()
    chances[8, 5, 9] += [1e-7, -1e-7, 0]
    path = Path(game_file.write(tmp_path, replace(table, _array=chances)))
    result = cli("tables check", tmp_path)
    assert result.status == 1
    assert f"{NET} differs" in result.err
    assert f"{path.name} differs from a fresh solve, by up to 1.0e-07" in result.err
    game_file.write(tmp_path, replace(table, residual=0.0))
    assert cli("tables check", path).status == 1


@pytest.mark.slow
def test_export_has_a_row_for_each_position(cli):
    rows = list(csv.DictReader(io.StringIO(cli("tables export").out)))
    assert len({(row["throw"], row["kept"], row["dice"]) for row in rows}) == len(rows) == 21_854
    first = next(row for row in rows if row["dice"] == "654321")
    assert (first["throw"], first["kept"], first["keep"]) == ("1", "", "65")
    assert (
        float(Fraction(first["net_exact"]))
        == float(first["net"])
        == pytest.approx(0.0379105, abs=1e-6)
    )


@pytest.mark.parametrize(
    ("aim", "column"),
    [
        ("", "net"),
        ("--objective loss", "loss"),
        ("--objective safe", "safe"),
        ("--goal 18", "value"),
        ("--payoff 3=9 --points 5,5", "value"),
        ("--points 5,5", None),
    ],
)
def test_export_ends_with_the_aims_own_figure_as_a_fraction(cli, aim, column):
    rows = list(csv.DictReader(io.StringIO(cli(f"tables export {SMALL} {aim}").out)))
    assert list(rows[0])[-1] == "value_exact"
    for row in rows:
        exact = row["value_exact"]
        assert float(Fraction(exact)) == float(row[column]) if column else exact == ""


def test_export_of_a_game_stops_at_the_start(cli):
    header, *rows = cli("tables export --players 2 --start 10").out.splitlines()
    assert (header, len(rows)) == ("points_1,points_2,win_1,win_2", 100)
    assert rows[-1].startswith("10,10,0.4962574")


def test_a_query_caches_and_a_table_serves_smaller_starts(cli, tmp_path):
    assert "Solving" in cli(f"chances 2 3 4 {SMALL}").err
    assert len(contents(tmp_path / "cache")) == 2
    assert cli("chances 2 3 4 --dice 3 --start 5").err == ""


@pytest.mark.parametrize(
    "change",
    ["--dice 4", "--throws 2", "--chain restart", "--start 7", "--bonus forced", "--low attack"],
)
def test_the_cache_forgets_no_option(ask, change, monkeypatch, tmp_path):
    monkeypatch.setenv("SIXBYSIX_DICE", "3")
    monkeypatch.setenv("SIXBYSIX_START", "6")
    ask("chances 6 1 6")
    cached = ask(f"chances 6 1 6 {change}")
    shutil.rmtree(tmp_path / "cache")
    assert cached["win"] == ask(f"chances 6 1 6 {change}")["win"]


def test_a_cut_cached_table_is_solved_again(cli, tmp_path):
    first = cli(f"chances 2 3 {SMALL}")
    (path,) = (tmp_path / "cache").iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole[:-8])
    second = cli(f"chances 2 3 {SMALL}")
    assert (second.status, second.out, path.read_bytes()) == (0, first.out, whole)
    assert f"{path.name} is damaged. Mending it now." in second.err
    assert ("rebuild" in second.err, second.err.count("Solving")) == (False, 1)


def test_check_takes_any_weight_and_passes_over_other_files(cli, tmp_path):
    cli("tables build --dice 3 --low attack --weight 0.12345678901234567891 --out", tmp_path)
    (tmp_path / "game-2026-12-24.txt").write_text("6x6 game 1\nplayers A, B\n")
    with (tmp_path / "game-night.mp4").open("wb") as video:
        video.truncate(3 * 10**9)
    assert cli("tables check", tmp_path).out == "Sound tables: 3 of 3.\n"
    assert len(list(tmp_path.glob("turn-d3-t4-set-aside-low-attack-*"))) == 3


def test_a_full_disk_leaves_the_old_table_and_no_litter(cli, tmp_path, monkeypatch):
    cli(f"tables build --players 2 {SMALL}")
    before = contents(tmp_path / "cache")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    build, query = cli(f"tables build --players 2 {SMALL}"), cli(f"chances 1 2 3 {SMALL}")
    assert (build.status, query.status) == (1, 0)
    assert "No space left" in build.err
    assert "could not be kept" in query.err
    assert contents(tmp_path / "cache") == before


@pytest.mark.slow
@needs_posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_stopped_solve_leaves_no_bad_table(cli, tmp_path, how):
    command = [
        *COMMAND,
        *["tables", "build", "--players", "4", "--throws", "2", "--out"],
        tmp_path / "out",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as solving:
        assert any(b"Solving 3" in line for line in solving.stderr)
        solving.send_signal(signal.Signals[how])
        assert b"Traceback" not in solving.stderr.read()
    assert solving.returncode in (130, -signal.SIGKILL)
    assert cli("tables check", tmp_path / "out").status == 0


@needs_posix
def test_a_kill_during_the_write_leaves_no_bad_table_and_no_lasting_litter(cli, tmp_path):
    line, out = "tables build --dice 2 --objective net --out", tmp_path / "out"
    cli(line, out)
    before = contents(out)
    script = f"""import os, solver.cli
os.fsync = lambda _: os.kill(os.getpid(), {signal.SIGKILL:d})
solver.cli.main()"""
    assert (
        subprocess.run([sys.executable, "-c", script, *line.split(), out]).returncode
        == -signal.SIGKILL
    )
    assert contents(out, "turn-*") == before
    drafts = list(out.glob(".*"))
    assert len(drafts) == 1
    for draft in drafts:
        os.utime(draft, (0, 0))
    cli(line, out)
    assert contents(out) == before


@pytest.mark.parametrize(
    ("short", "member", "said"),
    [
        ("psutil.virtual_memory", "available", "needs 2.72 GB of memory, and 1.00"),
        ("shutil.disk_usage", "free", "needs 2.48 GB in"),
    ],
)
def test_five_players_are_refused_at_once_without_room(cli, monkeypatch, short, member, said):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**10))
    monkeypatch.setattr(short, lambda *_: SimpleNamespace(**{member: 10**9}))
    result = cli("tables build --players 5")
    assert (result.status, said in result.err, "Solving" in result.err) == (1, True, False)


def test_without_the_memory_for_a_small_table_a_game_goes_on(cli, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**6))
    result = cli("play A B C D --start 9", stdin="28\n27\n625143")
    assert (result.status, result.err.count("GB of memory")) == (0, 1)
    assert "Win about" in result.out


def test_threads_that_cannot_start_give_a_clear_error_or_a_rough_answer(cli, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", refuse)
    build, query = cli(f"tables build --players 2 {SMALL}"), cli(f"chances 1 2 3 {SMALL}")
    assert (build.status, query.status, "about" in query.out) == (1, 0, True)
    assert all("NUMBA_NUM_THREADS=1" in each.err for each in (build, query))


def test_a_long_solve_says_how_long_is_left(cli, monkeypatch):
    """Each reading of the clock adds a minute: 21 of 36 positions take 12, so 15 need 9."""
    monkeypatch.setattr("solver.cli.console.monotonic", itertools.count(step=60).__next__)
    said = cli(f"tables build --players 2 {SMALL}").err
    assert "Solving 2 players: 58%, about 9 min left" in said


@pytest.mark.slow
def test_solves_side_by_side_agree_whatever_their_threads(cli, tmp_path, monkeypatch):
    solves = []
    for threads, out in (("1", "one"), ("4", "both"), ("2", "both")):
        monkeypatch.setenv("NUMBA_NUM_THREADS", threads)
        arguments = ["tables", "build", "--players", "3", "--start", "20", "--out"]
        solves.append(subprocess.Popen([*COMMAND, *arguments, tmp_path / out]))
    assert [solve.wait() for solve in solves] == [0, 0, 0]
    assert contents(tmp_path / "one") == contents(tmp_path / "both")
    small = game_file.read(tmp_path / "one" / game_file.file_name(Rules(start=20), 2)).chances
    full = game_file.read(game_file.shipped(Rules(), 2, 36)).chances
    assert np.abs(small - full[:20, :20]).max() < 1e-12


@pytest.mark.slow
def test_a_solve_needs_nowhere_to_write(tmp_path):
    """Even root cannot write below a file, so files stand where the folders would."""
    install = tmp_path / "install"
    shutil.copytree(
        ROOT / "solver", install / "solver", ignore=shutil.ignore_patterns("__pycache__")
    )
    (install / "tables").symlink_to(SHIPPED)
    blocked = install / "solver/win/fast/__pycache__"
    blocked.touch()
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "SIXBYSIX_CACHE"), str(blocked / "home"))
    line = "chances 1 10 2 --chain restart --start 10"  # in which a player must mix
    result = process(*line.split(), env=nowhere, cwd=install, text=True)
    assert result.returncode == 0, result.stderr
    assert "Compiling" in result.stderr
    assert "solved table" in result.stdout


def test_a_huge_table_is_refused_with_its_size(cli):
    for command in ("build", "export"):
        result = cli(f"tables {command} --players 5 --start 40")
        assert (result.status, result.out) == (2, "")
        assert "102,400,000" in result.err
