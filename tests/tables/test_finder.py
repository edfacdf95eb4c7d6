"""Which table serves a score, and what happens when the cache or the memory fails."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from solver import Rules, advise
from solver.advice.other_chains import dissents
from solver.base.text import Text
from solver.cli.advise import _chain_note
from solver.tables import coarse_file
from solver.tables.finder import Finder
from tests.helpers import shares_tables, slow

SMALL = "--dice 3 --start 6"
COARSE = "18 17 9 3 --dice 3"
"""Too many scores to solve exactly on the spot."""


@pytest.fixture
def short_of_memory(monkeypatch):
    def leave(free):
        monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=free))

    return leave


def spoil(path):
    path.write_bytes(path.read_bytes()[:-8])


@pytest.mark.parametrize(
    ("points", "model"),
    [
        ("36 36 36", None),
        ("14 2 3 4", None),
        ("15 2 3 4", "coarse"),
        ("36 1 2 3 4 5", "coarse"),
        ("20 1 2 3 4 5 --start 20", "coarse"),
        ("36 1 2 3 4 5 --start 100", "coarse"),
        ("99 1 2 3 4 5 --start 100", "race"),
        ("36 1 2 3 4 5 6 7", "race"),
    ],
)
@shares_tables
def test_the_best_that_can_be_had_serves(ask, points, model):
    result = ask(f"chances {points}")
    assert (result["method"], result.get("model")) == ("approximate" if model else "solved", model)


@pytest.mark.parametrize(
    "command", ["advise 625143", "odds", *map(slow, ("card", "evaluate net", "tables export"))]
)
@shares_tables
def test_every_result_names_its_model(cli, ask, command):
    assert ask(f"{command} --points 20,1,5,7")["model"] == "coarse"
    assert "model" not in ask(f"{command} --points 20,1,5")


@pytest.mark.parametrize("command", ["chances", "advise 625143 --points", "odds --points"])
def test_a_coarse_figure_is_marked_and_needs_no_warning(cli, command):
    result = cli(command, "30,20,10,25,36")
    assert ("about" in result.out, result.err) == (True, "")


@pytest.mark.slow
def test_a_missing_coarse_table_is_solved_once_with_a_notice(cli):
    first, second = cli(f"chances {COARSE} --json"), cli(f"chances {COARSE} --json")
    assert "This happens once" in first.err
    assert (second.out, second.err, '"coarse"' in second.out) == (first.out, "", True)


@pytest.mark.slow
def test_a_damaged_coarse_table_is_mended_once(cli, tmp_path):
    first = cli(f"chances {COARSE}")
    spoil(*(tmp_path / "cache").glob("coarse-*"))
    second = cli(f"chances {COARSE}")
    assert (second.out, "Mending it now" in second.err) == (first.out, True)
    assert cli(f"chances {COARSE}").err == ""


@pytest.mark.slow
def test_an_exact_table_comes_before_a_coarse_one(cli, ask):
    coarse = ask(f"chances {COARSE}")
    cli("tables build --players 4 --dice 3")
    exact = ask(f"chances {COARSE}")
    assert (coarse["method"], exact["method"]) == ("approximate", "solved")
    assert coarse["win"] == pytest.approx(exact["win"], abs=0.001)


@pytest.mark.slow
def test_a_table_that_is_too_small_is_not_used_again():
    finder = Finder(Rules(dice=3))
    assert finder.source_for((3, 3, 3, 3)).table.rules.start == 14
    assert finder.source_for((15, 3, 3, 3)).model == "coarse"


@pytest.mark.parametrize(("line", "name"), [(f"2 3 {SMALL}", "game-*"), slow(COARSE, "coarse-*")])
def test_a_newer_releases_table_stays(cli, tmp_path, line, name):
    first = cli(f"chances {line}")
    (path,) = (tmp_path / "cache").glob(name)
    path.write_bytes(newer := b"6x6 table 9\nof a later day")
    second = cli(f"chances {line}")
    assert (second.out, path.read_bytes()) == (first.out, newer)
    assert ("newer format 9" in second.err, "Mending" in second.err) == (True, False)


def test_a_damaged_table_and_short_memory_give_the_approximation(cli, tmp_path, short_of_memory):
    cli(f"chances 2 3 {SMALL}")
    spoil(*(tmp_path / "cache").iterdir())
    short_of_memory(10**6)
    result = cli(f"chances 2 3 {SMALL}")
    assert (result.status, "about" in result.out, "rough" in result.err) == (0, True, True)


@pytest.mark.slow
def test_compare_names_a_damaged_table_as_a_fault(cli, tmp_path):
    cli("tables build --players 4 --dice 3 --start 15")
    spoil(*(tmp_path / "cache").glob("game-4p-*"))
    result = cli("compare win net net net --dice 3 --start 15")
    assert (result.status, "is damaged" in result.err) == (1, True)


def test_the_offer_is_the_smallest_table_with_its_size(cli, short_of_memory):
    offer = "build a table of {} MB: 6x6 tables build --players {}"
    assert offer.format(2, "5 --start 9") in cli("chances 9 9 9 9 9").out
    assert offer.format(27, "8 --coarse") in cli("chances 9 9 9 9 9 9 9 9").err
    assert "tables build" not in cli("chances 36 9 9 9 9").out
    short_of_memory(10**6)
    assert offer.format(1, "4 --start 3") in cli("chances 3 3 3 3").out


def test_an_export_that_cannot_fit_is_refused_before_any_solve(cli, short_of_memory):
    short_of_memory(10**9)
    result = cli("tables export --players 5")
    assert (result.status, result.out, "Solving" in result.err) == (1, "", False)


def test_a_long_game_moves_to_the_shipped_grid():
    assert coarse_file.rules_for(Rules(start=50), 37) == Rules(start=50)
    assert coarse_file.rules_for(Rules(start=50), 36) == Rules()


@pytest.mark.slow
def test_a_damaged_row_that_the_turn_leads_to_is_found_before_the_advice(cli, tmp_path):
    rules = "--dice 3 --start 15"
    cli(f"tables build --players 4 {rules}")
    (path,) = (tmp_path / "cache").glob("game-4p-*")
    data = bytearray(path.read_bytes())
    data[4096 + 32 * (15**3 - 1)] ^= 1  # the score 1 15 15 15, where a chain leaves the victim
    path.write_bytes(data)
    assert "From the solved table" in cli(f"chances 15 15 15 15 {rules}").out  # It reads one row.
    result = cli(f"advise 654 --points 15,15,15,15 {rules}")
    assert (result.status, "about" in result.out, result.err.count("is damaged")) == (0, True, 1)


def test_rough_is_said_once_whatever_is_asked(cli):
    result = cli("advise 625143 --try 6 --points 9,9,9,9,9,9,9,9")
    assert (result.err.count("are rough"), result.err.count("tables build")) == (1, 1)


def test_the_race_is_no_ground_for_a_note_on_another_chain(cli):
    assert "--chain" not in cli("advise 651255 --points 3,20,8").out
    assert "With --chain reroll-all, keep 6 5 instead" in cli("advise 655521 --points 30,30").out


def test_a_note_from_a_coarse_table_is_only_likely():
    """Only the usual chain has a coarse table at hand, so the question is put under another."""
    usual = advise("655511", points=(30,) * 4, tried=65)
    elsewhere = replace(usual.position, rules=Rules(chain="reroll-all"))
    (note,) = dissents(replace(usual, position=elsewhere, options=(usual.tried,)), None, None)
    assert _chain_note(Text(), note) == "With --chain set-aside, the keep would likely be 6 5 5."
