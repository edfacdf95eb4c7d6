"""What was given is used, or refused."""

import shutil
from functools import cache
from pathlib import Path

import click
import pytest

from solver import Rules
from solver.base.progress import SILENT
from solver.cli import _root
from solver.web.build import build_site
from tests.helpers import ROOT, shares_tables

TABLE = ROOT / "tests/fixtures/tables-v1/turn-d2-t2-set-aside-net-w1_2.txt"
SMALL = {"dice": 3, "throws": 2, "start": 8}
"""The rules of the sweep, which make every command quick."""
RECORD = """6x6 game 1
rules dice=3 throws=3 start=8
players A, B
throw 6 5 1\nkeep 1\nthrow 6 6\nkeep 6\nthrow 4
throw 6 6 2\nkeep 2\nthrow 6 5\nkeep 5\nthrow 5
throw 6 6 1\nkeep 1\nthrow 6 5\nkeep 5\nthrow 6
"""
FORMS = {
    "advise": ["621", "621 --points 3,4", "621 --goal 17", "621 --json"],
    "odds": ["", "621", "--points 3,4", "--total 14", "--format csv", "--json"],
    "chances": ["3 4", "3 4 --json"],
    "card": ["", "--points 3,4", "--json"],
    "evaluate": ["keep:2", "keep:2 --points 3,4", "keep:2 --json"],
    "compare": ["net keep:2", "net keep:2 --games 9 --seed 3", "net keep:2 --json"],
    "play": ["A B --save new", "--resume game", "A B --save new --json"],
    "review": ["game", "game --objective net", "games", "game --json"],
    "web": ["", "--out site"],
    "tables build": ["", "--dice 4", "--players 2", "--players 4 --coarse --start 15", "--all"],
    "tables check": [".", TABLE.name],
    "tables export": ["", "--json", "--players 3"],
}
"""Each command, with the arguments of each of its forms."""
VALUES = {
    "--dice": "4",
    "--throws": "1",
    "--chain": "restart",
    "--start": "4",
    "--bonus": "forced",
    "--low": "attack",
    "--objective": "loss",
    "--weight": "9",
    "--points": "2,4",
    "--goal": "18",
    "--payoff": "3=9",
    "--kept": "6",
    "--throw": "2",
    "--try": "1",
    "--total": "16",
    "--hits": "1",
    "--format": "markdown",
    "--plot": "chart.svg",
    "--games": "7",
    "--seed": "5",
    "--save": "other",
    "--resume": "game",
    "--player": "B",
    "--players": "3",
    "--port": "8067",
    "--host": "localhost",
    "--out": "elsewhere",
}
"""A value for each option, which is neither its default nor that of the sweep."""


def leaves(group=_root, path=()):
    """Each command, by its name."""
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from leaves(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(leaves())


def options_of(name):
    """Each option of a command but ``--lang``, as it may be typed."""
    for option in COMMANDS[name].params:
        if isinstance(option, click.Option) and (flag := option.opts[0]) != "--lang":
            yield [flag] if option.is_flag else [flag, VALUES[flag]]


built_once = cache(lambda rules: build_site(rules, SILENT))


class Unserved:
    """It stands in for the server, and shows what it was given."""

    is_shared = False

    def __init__(self, site, host, port):
        self.addresses = lambda: [host, port, hash(frozenset(site.items()))]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def serve_forever(self):
        pass


@pytest.fixture(autouse=True)
def _contained(monkeypatch, tmp_path):
    """A command that should have been refused opens no port, and leaves the checkout alone."""
    monkeypatch.setattr("solver.cli.web.Server", Unserved)
    monkeypatch.setattr("solver.tables.places.IN_CHECKOUT", False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def outcome(cli, monkeypatch, tmp_path):
    """Run a command in a fresh folder. Give its status, what it printed and what it wrote."""
    for name, value in SMALL.items():
        monkeypatch.setenv(f"SIXBYSIX_{name.upper()}", str(value))
    monkeypatch.setattr("solver.cli.web.build_site", lambda rules, _: built_once(rules))
    monkeypatch.setattr("solver.cli.tables._build_shipped", lambda *_: [print("all")])  # it is slow
    monkeypatch.setattr("solver.tables.upkeep.default_folder", lambda *_, **__: Path("built"))
    monkeypatch.setattr("solver.tables.turn_file.SHIPPED", [(Rules(dice=2), None)])
    folder = tmp_path / "work"

    def run(line):
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "games").mkdir(parents=True)
        shutil.copy(TABLE, folder)
        for name in ("game", "games/one", "games/two"):
            (folder / name).write_text(f"{RECORD}# {name}")
        monkeypatch.chdir(folder)
        result = cli(line, stdin="nonsense\n621\nwhy\n")
        files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        return result.status, result.out, result.err, files

    return run


@pytest.mark.slow
@shares_tables
@pytest.mark.parametrize(("name", "form"), [(name, f) for name in COMMANDS for f in FORMS[name]])
def test_each_option_changes_the_result_or_is_refused(outcome, name, form):
    """JSON gives whole lists by default, so there ``--all`` only restates the default."""
    outcome(f"{name} {form}")  # which may solve a table, and say so
    plain = outcome(f"{name} {form}")
    assert plain[0] == 0
    assert outcome(f"{name} {form}") == plain  # or any option would seem to change it
    ignored = []
    for option in options_of(name):
        if f" {' '.join(option)} " not in f" {form} ":
            changed = outcome(" ".join((name, form, *option)))
            assert changed[0] in (0, 2), option
            ignored += option[:1] * (changed == plain)
    assert ignored == ["--all"] * ("--json" in form and ["--all"] in options_of(name))


@pytest.mark.parametrize("name", COMMANDS)
def test_an_option_with_two_values_is_refused_by_name(cli, name):
    for flag, *value in options_of(name):
        if value and flag not in ("--goal", "--payoff", "--hits"):
            other = {"--chain": "reroll-all", "--bonus": "optional", "--low": "off"}
            other |= {"--format": "csv", "--throw": "3", "--players": "2"}
            result = cli(name, flag, *value, flag, other.get(flag, "6" if value != ["6"] else "5"))
            assert (result.status, f"{flag} is given twice" in result.err) == (2, True), flag


@pytest.mark.parametrize(
    ("twice", "once"),
    [
        ("advise 654211 --payoff 6-10=30 --payoff 30=6", "advise 654211 --payoff 6-10=30,30=6"),
        ("advise 654211 --goal 30 --goal 33+", "advise 654211 --goal 30,33+"),
        ("advise 654211 --goal 36 --goal 36", "advise 654211 --goal 36"),
        ("odds --payoff 36=9 --payoff 36=9", "odds --payoff 36=9"),
        ("odds --points 2,3 --goal survive --goal survivre", "odds --points 2,3 --goal survive"),
        ("odds --total 34 --hits 1 --hits 1", "odds --total 34 --hits 1,1"),
        ("advise 654211 --weight 0,5 --weight=1/2 --json", "advise 654211 --weight 0.5"),
        ("advise 654211 --low attack --low attaque", "advise 654211 --low attack"),
    ],
)
def test_lists_add_up_and_a_value_may_be_repeated(ask, twice, once):
    assert ask(twice) == ask(once)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds --payoff 30=1 --payoff 5", '"5" cannot be read'),
        ("odds --goal 36 --goal damage:7+", "Only totals can be combined"),
        ("advise 625143 --points", "See 6x6 advise --help."),
        ("tables check --jsn=1", "no option --jsn. See 6x6 tables check --help."),
        ("tables check one two", '"two" is one word too many'),
        ("review -- --json", "--json"),
    ],
)
def test_a_wrong_command_line_names_its_cause(cli, line, cause):
    result = cli(line)
    assert (result.status, cause in result.err, result.out) == (2, True, "")


def test_the_pages_source_is_never_written_over(cli, monkeypatch, tmp_path):
    for name in ("site", "other checkout"):
        shutil.copytree(ROOT / "page/site", tmp_path / name)
    monkeypatch.setattr("solver.web.build.STATIC", tmp_path / "site")
    monkeypatch.setattr("solver.web.build.data_files", lambda *_: [])
    before = (tmp_path / "site/sw.js").read_bytes()
    for name in ("site", "site/ui/..", "site/inside", "other checkout"):
        assert cli("web --out", name).status == 2
    assert {path.read_bytes() for path in tmp_path.rglob("sw.js")} == {before}
    assert [cli("web --out built").status for _ in ("new", "again")] == [0, 0]
    shutil.copy(tmp_path / "built/sw.js", tmp_path / "site")
    assert "has been overwritten" in cli("web --out built").err


def test_the_language_is_given_once_before_or_after_the_command(cli):
    assert "--lang is given twice" in cli("--lang fr advise 625143 --lang en").err
    assert "Gardez" in cli("--lang fr advise 625143 --lang fr").out


@pytest.mark.parametrize(
    ("line", "option", "reason"),
    [
        ("tables export --players 2", "--objective safe", "always played to win"),
        ("tables build --players 2", "--weight 2", "always played to win"),
        ("tables build --dice 3", "--bonus forced", "changes nothing in the table of one turn"),
        ("tables build --players 4 --coarse", "--start 20", "serve a lower one too"),
        ("web --out site", "--port 0", "does not serve it"),
    ],
)
def test_a_refusal_names_the_option_and_the_reason(cli, line, option, reason):
    result = cli(f"{line} {option}")
    assert (result.status, result.out) == (2, "")
    assert f"{option.split()[0]} does not apply here" in result.err
    assert reason in result.err


def test_a_variable_is_never_refused(cli, monkeypatch):
    monkeypatch.setenv("SIXBYSIX_BONUS", "forced")
    assert cli("tables build --dice 2").status == 0


def names_in(folder):
    return [path.name for path in folder.iterdir()]


@pytest.fixture
def home(monkeypatch, tmp_path):
    """A home folder, while the current one is another."""
    for name in ("home", "current"):
        (tmp_path / name).mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "current")
    return tmp_path / "home"


@pytest.mark.parametrize(
    ("write", "read"),
    [
        ("tables build --dice 2 --objective net --out=~/t", "tables check ~/t"),
        ("play A B --save ~/t", "play --resume=~/t"),
        ("play A B --save=~/t", "review ~/t"),
    ],
)
def test_a_path_may_start_at_home(cli, home, write, read):
    assert (cli(write).status, cli(read).status) == (0, 0)
    assert (names_in(home), names_in(Path())) == (["t"], [])


def test_so_may_the_cache_but_not_a_folder_named_with_a_tilde(cli, home, monkeypatch):
    monkeypatch.setenv("SIXBYSIX_CACHE", "~/cache")
    cli("tables build --dice 2")
    cli("tables build --dice 2 --out ./~")
    assert (names_in(home), names_in(Path())) == (["cache"], ["~"])
