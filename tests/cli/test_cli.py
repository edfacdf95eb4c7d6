import csv
import io
import json
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from solver import __version__, odds
from solver.advice.odds import DISTRIBUTIONS
from solver.cli import COMMANDS
from tests.helpers import COMMAND, process

AT_SCORE = {"survive", "knockout", "lost", "dealt"}


def test_advice_at_a_glance(cli):
    out = cli("advise 6 2 5 1 4 3").out
    assert "Keep 6 5\n  Throw again: 4 3 2 1\n" in out
    assert "0.04 points against you" in out
    assert "1.39 points in your favour" in cli("advise 665544").out
    assert "ends on 29: you lose 1 point." in cli("advise 555554").out
    assert "ends on 31: throw for the bonus, and try for 1s." in cli("advise 665554").out


def test_advice_as_json(ask):
    result = ask("advise 65/6/541 --try 5 --weight 1/2 --lang fr")
    assert result == ask("advise 541 --kept 656 --throw 3 --try 5 --weight 0,5")
    assert (result["format"], result["version"], result["weight"]) == (1, __version__, 0.5)
    assert result["rules"] == {
        "dice": 6,
        "throws": 4,
        "chain": "set-aside",
        "start": 36,
        "bonus": "optional",
        "low": "off",
    }
    assert (result["throw"], result["kept"], result["dice"]) == (3, [6, 6, 5], [5, 4, 1])
    assert [option["best"] for option in result["options"]] == [True] + [False] * 6
    tried, best = result["tried"], result["options"][0]
    assert tried["keep"] == [5]
    assert tried["cost"] == pytest.approx(tried["net"] - best["net"])
    assert best["exact"]["safe"] == "1/2"


def test_win_advice_as_json(ask):
    result = ask("advise 665554 --points 20,1,20")
    assert (result["objective"], result["method"]) == ("win", "solved")
    first, second = result["options"][:2]
    assert (
        set(second)
        == {"keep", "best", "cost", "net", "loss", "damage", "safe", "mean_total", "win"} | AT_SCORE
    )
    assert first["take_bonus"] is False
    assert ask("advise 665554 --points 20,1,20 --objective net")["options"][0]["exact"]


def test_win_advice_in_words(cli):
    assert "would keep 5 5 5 5 5 4, and put you out" in cli("advise 555554 --points 1,1").out
    assert "would keep 5 5 5, and give up 4.9%" in cli("advise 555553 --points 3,3").out
    assert "decline every bonus.\nIt pays" in cli("advise 625143 --points 20,1,20").out
    result = cli("advise 625143 --points 5,6,7,18")
    assert ("You win the game about" in result.out, result.err) == (True, "")


def test_handfuls_with_a_space_are_a_first_throw_with_a_hint(cli):
    out = cli("advise 65 6412").out
    assert (out.startswith("Throw 1 of 4"), "write 65/6412." in out) == (True, True)
    assert "write" not in cli("advise 6 5 6 4 1 2").out + cli("advise 65/6 412").out


def test_all_keeps_and_your_own(cli):
    assert cli("advise 625143 --all").out.partition("player loses\n")[2].count("%") == 63
    assert "Your keep, 6, costs 0.17 points." in cli("advise 625143 --try 6").out


def test_other_chains_are_mentioned_until_one_is_chosen(cli, monkeypatch):
    assert "With --chain reroll-all, keep" in cli("advise 655511").out
    assert "With --chain" not in cli("advise 625143").out
    assert "With --chain" not in cli("advise 655511 --chain set-aside").out
    assert "With --chain reroll-all, keep" in cli("advise 655511 --points 30,30").out
    assert "With --chain" not in cli("advise 666663 --points 30,30,30").out
    monkeypatch.setenv("SIXBYSIX_CHAIN", "set-aside")
    assert "With --chain" not in cli("advise 655511").out


def test_house_rules_come_from_the_environment_and_flags_win(cli, ask, monkeypatch):
    monkeypatch.setenv("SIXBYSIX_THROWS", "6")
    assert ask("odds")["rules"]["throws"] == 6
    assert ask("odds --throws 2")["rules"]["throws"] == 2
    monkeypatch.setenv("SIXBYSIX_THROWS", "many")
    assert "SIXBYSIX_THROWS" in cli("odds").err


@pytest.mark.parametrize(("name", "value"), [("LANG", "fr_FR.UTF-8"), ("SIXBYSIX_LANG", "fr")])
def test_the_language_follows_the_locale(cli, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert "0,04 point contre vous" in cli("advise 625143").out
    assert "Keep" in cli("advise 625143 --lang=en").out


def test_a_french_keyboard_throw_may_start_with_a_dash(ask):
    assert ask("advise -é(&'\"") == ask("advise 625143")


def test_the_value_of_an_option_stays_as_typed(cli, ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert ask("play A B --save -1")["file"] == "-1"
    assert 'not "-1"' in cli("advise 625143 --weight -1").err
    assert ask("advise 541 --kept -(- --throw 3") == ask("advise 65/6/541")


def test_odds_as_json(ask):
    result = ask("odds 65/6/ --chain restart")
    assert list(result["hits"]) == [*map(str, range(21)), "more"]
    assert list(result["totals"]) == list(map(str, range(20, 36)))
    for name in ("totals", "hits", "damages"):
        assert sum(map(Fraction, result["exact"][name].values())) == 1
    assert result["exact"]["at_most"]["totals"]["35"] == "1"
    for name in ("net", "loss", "damage", "safe", "mean_hits"):
        assert float(Fraction(result["exact"][name])) == result[name]


def test_odds_name_the_best_chance_of_being_safe(cli):
    out = cli("odds").out
    assert "The best chance of making 30 or more is 53.70%" in out
    assert "Mean 29.196, standard deviation 3.078" in out


def test_odds_can_be_cited_as_they_are_printed(cli):
    rows = [line.split() for line in cli("odds").out.splitlines()]
    assert ["25", "4.668%", "12.301%", "92.368%"] in [row[:4] for row in rows]
    assert ["Mean", "total", "29.196185329", "26811734275/918330048"] in rows
    assert "36 0.005% 1 in 20,592 100.000% 0.005% 1 in 20,592" in map(" ".join, rows)
    goal = "--goal damage:36+"
    best = round(1 / odds(goal="damage:36+").value)
    assert f"0.02% (1 in {best}), against <0.01% (1 in 20,592)" in cli(f"odds {goal}").out
    assert "<0,1\xa0% (1 sur " in cli(f"advise 625143 {goal} --lang fr").out


def test_no_chance_is_1_in_n_unless_it_is_small_and_known(cli):
    assert "(1 in" not in cli("odds --goal 35+").out
    assert "(1 in" in cli("odds --points 1,36,36").out
    assert "1 in" not in cli("odds --points 1,36,36,36").out


def test_odds_as_csv(cli):
    rows = list(csv.DictReader(io.StringIO(cli("odds --dice 2 --throws 2 --format csv").out)))
    assert (rows[0]["figure"], rows[0]["exact"], rows[0]["version"]) == (
        "net",
        "-8299/11664",
        __version__,
    )
    assert sum(row["figure"] == "safe" for row in rows) == 9
    names = [f"at_{end}_{name}" for end in ("most", "least") for name in DISTRIBUTIONS]
    assert list(dict.fromkeys(row["figure"] for row in rows))[-6:] == names


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml")])
def test_charts(cli, tmp_path, name, start):
    assert cli("odds --lang fr --plot", tmp_path / name).status == 0
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_chart_without_matplotlib_says_what_to_install(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "sixbysix[plot]" in cli("odds --plot", tmp_path / "a.png").err


def test_chances_and_card(cli, ask):
    assert "49.9%" in cli("chances 36 36").out
    assert set(ask("chances 1 2")) == {
        "format",
        "version",
        "rules",
        "points",
        "win",
        "method",
        "residual",
        "bound",
    }
    assert "residual" not in ask("chances 1 2 3 24")
    assert ask("card --lang fr") == ask("card")
    assert "Au lancer 3" in cli("card --lang fr").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("advise", "dice just thrown are missing"),
        ("advise 65/6/", "dice just thrown are missing"),
        ("advise 625143 --try 66", "cannot keep 6 6"),
        ("advise 65/6/5/63 --try 6", "leaves no choice"),
        ("advise 625143 --objective win", "--points"),
        ("advise 625143 --objective best", "--objective must be one of"),
        ("advise 625143 --dice 9", "--dice must be a whole number from 2 to 8"),
        ("advise 625143 --lang de", "--lang"),
        ("advise 625143 --fast", "no option --fast"),
        ("advise 625143 --try", "--try lacks its value"),
        ("advise 625143 --points 0,5", 'not "0"'),
        ("advise 625143 --points 37,5 --objective net", 'not "37"'),
        ("advise 625143 --points 5", "2 to 12 players, not 1"),
        ("chances" + " 5" * 13, "not 13"),
        ("chances -3 5", 'not "-3"'),
        ("chances 3 5 --jsn", "no option --jsn"),
        ("advise -1 2 3 4 5 6", "not -1"),
        ("chances 2.5 5", 'not "2.5"'),
        ("odds --objective win", "depends on the score"),
        ("odds --format csv --json", "do not go together"),
        ("odds --plot a.gif", ".png or .svg"),
        ("card 5", '"5" is one word too many'),
        ("odds --low attack --dice 2", "three dice"),
        ("advise 625143 --goal 37", "A goal is such as"),
        ("tables build --objective win", "Choose net, loss or safe"),
        ("evaluate", "strategy is missing"),
        ("play A B --points 5,5,5", "points for 3"),
        ("play --resume a --points 5,5", "do not go together"),
        ("compare net", "2 to 12"),
        ("compare net best", "not a strategy"),
        ("compare net keep:5,5", "needs 3 faces"),
        ("compare net keep:5,5,7", "from 1 to 6"),
        ("compare win" + " net" * 7, "tables build --players 8 --coarse"),
        ("compare net net --games -1", "--games"),
        ("compare net net --seed 1", "needs --games"),
        ("tables check /no/such/folder", "no table"),
        ("tables build --players 1", "--players"),
        ("review", "record to review is missing"),
        ("review /no/such/file", "Cannot read"),
        ("advice", "Choose from: advise"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    english, french = cli(line), cli("--lang fr " + line)
    assert (english.status, english.out, english.err.count("\n")) == (2, "", 1)
    assert cause in english.err
    assert french.status == 2
    assert french.err != english.err or "--lang" in line


@pytest.mark.parametrize(
    "command", ["", *COMMANDS, "tables build", "tables check", "tables export"]
)
def test_help_in_both_languages(cli, command):
    assert "Show this help" in cli(f"{command} --help").out
    assert "Afficher cette aide" in cli(f"{command} --help --lang fr").out


def test_the_help_groups_the_options_by_what_they_are_for(cli):
    groups = {
        part.partition(":")[0]: re.findall(r"^  (?:-h, )?--(\w+)", part, re.MULTILINE)
        for part in cli("advise --help").out.split("\n\n")[-4:]
    }
    assert groups == {
        "Options": ["kept", "throw", "try"],
        "Score and aim": ["points", "objective", "goal", "payoff", "weight"],
        "Rules": ["dice", "throws", "chain", "start", "bonus", "low"],
        "Output": ["all", "json", "lang", "help"],
    }


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "lea"), [("ascii", "Lea"), ("cp1252", "Léa")])
def test_legacy_consoles(tmp_path, encoding, lea):
    legacy = {"env": {"PYTHONIOENCODING": encoding, "SIXBYSIX_LANG": "fr"}, "encoding": encoding}
    game = process("play", "Łucja", "Léa", "--save", tmp_path / "g", input="total 28\n", **legacy)
    assert game.returncode == 0
    assert "Lucja perd 2 points" in game.stdout
    assert lea in game.stdout
    assert "Łucja" in (tmp_path / "g").read_text("utf-8")
    assert "####" in process("odds", **legacy).stdout
    assert (
        json.loads(process("review", tmp_path / "g", "--json", **legacy).stdout)["players"][0][
            "name"
        ]
        == "Łucja"
    )


def test_the_help_names_the_real_folders(cli, tmp_path):
    assert f"Your games are in {tmp_path / 'data'}\n" in cli("play --help").out
    assert f"safe to delete, is {tmp_path / 'cache'}\n" in cli("tables --help").out


def test_a_closed_pipe_is_no_crash():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "tables", "export"], **pipes) as export:
        export.stdout.readline()
        export.stdout.close()
        assert export.stderr.read() == b""


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("advise 625143", {"numpy", "pathlib"}),
        ("advise 625143 --goal survive --points 3,7", {"numpy", "pathlib"}),
        ("odds --payoff 30=6", {"numpy"}),
        ("odds --dice 8 --throws 8", {"numpy", "matplotlib"}),
        ("advise 625143 --points 20,14,9", {"numba", "scipy"}),
    ],
)
def test_quick_commands_import_nothing_heavy(line, unwanted):
    report = process(*line.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}, text=True).stderr
    imported = {row.rpartition("|")[2].strip() for row in report.splitlines()}
    assert "solver.rules.options" in imported
    assert not unwanted & imported
