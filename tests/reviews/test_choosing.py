"""Which games and whose mistakes a review covers, and how much it prints."""

import json
import re
from random import Random

import pytest

import solver
from solver import Rules
from solver.play.engine import opening
from solver.play.history import History
from tests.helpers import EVENING, EXAMPLE, random_event, record_text, slow

EXPORT = EXAMPLE.with_name("page-export-v1.txt")
GRADED = """6x6 game 1
players Léa, Tom
rules start=20
625143\nkeep 6\n66666\nkeep 66666\nhits 0
625143\nkeep 654321
625143\nkeep 654321
"""
"""A slip and a blunder by Léa, and a blunder by Tom."""


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "game 2.txt").write_text(GRADED, "utf-16")
    return folder


def counts(player):
    return player["blunders"], player["errors"], player["slips"]


def test_a_folder_is_its_records_in_the_order_of_their_names(cli, ask, folder):
    (folder / "game 10").write_bytes(EXAMPLE.read_bytes())
    (folder / "chart.png").write_bytes(b"\x89PNG\0\0\x81")
    (folder / "notes.txt").write_text("Start with 6x6 game 1\n6x6 game 1 was the best")
    (folder / ".DS_Store").touch()
    (folder / "old").mkdir()
    assert ask("review", folder) == ask("review", folder / "game 2.txt", folder / "game 10")
    assert cli("review", folder).err.endswith("left out: chart.png, notes.txt, old\n")


def test_wildcards_that_the_shell_has_left(cli, ask, folder):
    folder = folder.rename(folder.with_name("games [old]"))
    (folder / "game 10.txt").write_bytes(EXAMPLE.read_bytes())
    assert ask("review", folder / "*.txt") == ask("review", folder)
    assert ask("review", folder / "game ?.txt") == ask("review", folder / "game 2.txt")
    assert f"Cannot read {folder / '*.log'}" in cli("review", folder / "*.log").err


def test_a_folder_of_one_game_still_gives_the_json_of_several(ask, folder):
    assert ask("review", folder)["games"] == [ask("review", folder / "game 2.txt")]


def test_a_damaged_record_in_a_folder_is_named_and_not_left_out(cli, folder):
    (folder / "bad").write_text("6x6 game 1\nplayers A, B\n99")
    result = cli("review", folder)
    assert (result.status, f"In {folder / 'bad'}: Line 3" in result.err) == (2, True)


def test_a_folder_with_no_record_is_refused(cli, tmp_path):
    result = cli("review", tmp_path)
    assert (result.status, "no game record in the folder" in result.err) == (2, True)


def test_a_file_named_twice_counts_once(cli, folder):
    result = cli("review --json", folder, folder / ".." / "games" / "game 2.txt")
    assert len(json.loads(result.out)["games"]) == 1
    assert re.search("counts once. This other copy is left out: .*game 2.txt\n$", result.err)


def test_a_path_may_start_with_a_tilde(ask, folder, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    game = solver.review(solver.read_game("~/game 2.txt")).to_dict()
    assert ask("review ~/*.txt") == ask("review", folder / "game 2.txt") == game


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_a_record_in_a_folder_is_known_in_any_encoding(ask, tmp_path, encoding):
    (tmp_path / "game").write_bytes("6×6\xa0GAME 1 # é\rplayers A, B".encode(encoding))
    assert len(ask("review", tmp_path)["games"]) == 1


def test_backups_in_a_folder_are_left_out_and_named(cli, ask, folder):
    before = ask("review", folder)
    for name in ("game 2.txt~", "game 2.txt.bak"):
        (folder / name).write_text(GRADED, "utf-8")
    assert ask("review", folder) == before
    assert "backups and are left out: game 2.txt~, game 2.txt.bak" in cli("review", folder).err
    assert ask("review", folder / "game 2.txt~") == before["games"][0]


def exported(identity, *lines, day="01"):
    label = EXPORT.read_text("utf-8").splitlines()[1].replace("1772397005000-ipninv", identity)
    label = label.replace("2026-03-01", f"2026-03-{day}")
    return "\n".join(["6x6 game 1", label, "players A, B", *lines, ""])


@pytest.mark.parametrize(
    ("old", "new", "turns", "notice"),
    [
        (exported("x", "28"), exported("x", "28") + exported("y"), [1, 0], "left out: old\n"),
        (exported("x", "28"), exported("x", "28", "27"), [2], "left out: old\n"),
        (exported("x", "28", "27"), exported("x", "28"), [2], "left out: new\n"),
        (exported("x", "28", "27"), exported("x", "29"), [1], "left out: old\n"),
        (exported("x", "28"), exported("x").replace("A, B", "A, C"), [0], "left out: old\n"),
        (exported("x", "28"), exported("y", "28"), [1, 1], ""),
        (exported("", "28"), exported("", "28", "27"), [1, 2], ""),
    ],
    ids=["again", "longer", "shorter", "corrected", "renamed", "other game", "no identity"],
)
def test_a_game_from_the_page_counts_once(cli, tmp_path, old, new, turns, notice):
    for name, text in (("old", old), ("new", new)):
        (tmp_path / name).write_text(text)
    result = cli("review --json", tmp_path / "old", tmp_path / "new")
    games = json.loads(result.out)["games"]
    assert [sum(each["turns"] for each in game["players"]) for game in games] == turns
    assert result.err.endswith(notice) if notice else not result.err


def test_of_three_copies_the_last_that_none_carries_on_counts(ask, tmp_path):
    copies = ("28", "27", "26"), ("29", "27"), ("28",)
    (tmp_path / "all").write_text("".join(exported("x", *lines) for lines in copies))
    (game,) = ask("review", tmp_path / "all")["games"]
    assert [each["points"] for each in game["players"]] == [35, 33]


@pytest.mark.parametrize(("last", "order"), [("03", [29, 28, 27]), ("xx", [28, 29, 27])])
def test_a_season_is_in_the_order_played_if_every_game_has_a_date(ask, tmp_path, last, order):
    files = {"a": ("28", "02"), "b": ("29", "01"), "c": ("27", last), "d": ("29", "01")}
    for name, (total, day) in files.items():
        (tmp_path / name).write_text(exported(total, total, day=day))
    season = ask("review", tmp_path)
    assert [game["players"][0]["points"] - 6 for game in season["games"]] == order
    assert solver.review(solver.read_game(tmp_path / name) for name in files).to_dict() == season


def test_in_python_games_with_no_identity_all_count():
    assert len(solver.review([solver.read_game(EXAMPLE)] * 2, objective="net").games) == 2


def test_records_from_the_standard_input(cli, ask, tmp_path, monkeypatch):
    def piped(line, data):
        return json.loads(cli(f"review --json {line}", stdin=data).out)

    data = EXAMPLE.read_text("utf-8").encode("utf-16")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-").write_bytes(data)
    assert piped("-", data) == piped("./-", b"") == ask("review", EXAMPLE)
    other = EVENING.read_bytes()
    assert [len(piped(names, other)["games"]) for names in ("- -", "- ./-")] == [1, 2]
    assert "not a game record" in cli("review -").err
    assert "at most 5 MB" in cli("review -", stdin=b"\n" * 5_000_001).err


def test_each_grade_is_counted(ask, folder):
    lea, tom = ask("review", folder / "game 2.txt")["players"]
    assert (counts(lea), counts(tom)) == ((1, 0, 1), (1, 0, 0))
    (folder / "again.txt").write_text(GRADED, "utf-8")
    lea, tom = ask("review", folder)["players"]
    assert (counts(lea), counts(tom)) == ((2, 0, 2), (2, 0, 0))


def test_wins_are_out_of_finished_games(cli, ask, tmp_path):
    for name, lines in (("a", "A, B\n30\n6\n30\n6"), ("b", "A, B\n28"), ("c", "A, C")):
        (tmp_path / name).write_text(f"6x6 game 1\nplayers {lines}")
    players = ask("review", tmp_path)["players"]
    figures = [(each["games"], each["finished"], each["wins"]) for each in players]
    assert figures == [(3, 1, 1), (2, 1, 0), (1, 0, 0)]
    assert re.search(r"^A +3 +1 of 1 finished ", cli("review", tmp_path).out, re.MULTILINE)


def test_one_players_mistakes(cli, ask, folder):
    path = folder / "game 2.txt"
    everyone, lea = ask("review", path), ask("review --player LÉA", path)
    hers = [each for each in everyone["mistakes"] if each["player"] == "Léa"]
    assert (len(hers), lea) == (2, everyone | {"mistakes": hers, "player": "Léa"})
    assert solver.review(solver.read_game(path), player="léa").to_dict() == lea
    for paths in ([path], [folder, EXAMPLE]):
        out = cli("review --all --player tom", *paths).out
        assert (out.count("), Tom: blunder"), out.count("), Léa")) == (1, 0)
    assert 'No player is named "Max". They are Léa, Tom.' in cli("review --player Max", path).err


def test_a_player_need_not_be_in_every_game(cli):
    out = cli("review --objective net --player Zoé", EXAMPLE, EVENING).out
    assert (EXAMPLE.name in out, EVENING.name in out) == (False, True)


def test_a_review_needs_the_dice(cli, tmp_path):
    (tmp_path / "game").write_text("6x6 game 1\nplayers A, B\n28\n29\n")
    for out in (cli("review", path).out for path in (tmp_path / "game", tmp_path)):
        assert ("A review needs the dice" in out, "No mistakes" in out) == (True, False)
    assert "2 of the 3 turns have only a total" in cli("review", EXAMPLE).out
    assert "No mistakes" not in cli("review --player Tom", EXAMPLE).out


@pytest.mark.parametrize("language", ["fr", slow("en")])
def test_forty_games_among_thirty_people_fit_a_screen(cli, tmp_path, monkeypatch, language):
    monkeypatch.setenv("COLUMNS", "100")
    random, people = Random(0), [f"Marie-Christine {number}" for number in range(30)]
    for number in range(40):
        game = History(opening(Rules(), tuple(random.sample(people, 5))))
        for _ in range(20):
            game.now.winner or game.play(random_event(game.now, random))
        (tmp_path / f"game-2026-03-01-2015{number}.txt").write_text(record_text(game))
    out = cli(f"review --objective net --lang {language}", tmp_path).out
    assert max(map(len, out.splitlines())) <= 100
    assert out.count("Marie-Christine") <= 3 * 30 + 40 * 6


def test_a_copy_of_a_file_counts_once(cli, ask, tmp_path):
    for name in ("game.txt", "game copy.txt"):
        (tmp_path / name).write_bytes(EXAMPLE.read_bytes())
    assert len(ask("review", tmp_path)["games"]) == 1
    assert "game" in cli("review", tmp_path).err
    assert len(solver.review([solver.read_game(EXAMPLE)] * 2).games) == 2


@pytest.mark.parametrize("starts", [(36, 36), (36, 10)])
def test_a_season_names_its_rules_and_says_if_they_differ(cli, ask, tmp_path, starts):
    for number, start in enumerate(starts):
        game = f"6x6 game 2\nplayers A, B\nrules start={start}\n2{number}"
        (tmp_path / f"{number}.txt").write_text(game)
    said, differ = cli("review", tmp_path).out, len(set(starts)) > 1
    assert [f"start={start}" in said for start in starts] == [True, True]
    assert ("The rules differ" in said, ask("review", tmp_path)["rules"] is None) == (
        differ,
        differ,
    )
