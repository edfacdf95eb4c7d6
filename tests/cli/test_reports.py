"""The figures in text are those of the result, under the right names."""

import csv
import io
import re

import pytest

from solver import odds
from solver.advice.wording import amount
from solver.base.text import Text


def rows(out, heading):
    """The table under a heading, as lists of cells."""
    table = out.partition(heading)[2].partition("\n\n")[0]
    return [re.split(r"\s{2,}", line.strip()) for line in table.splitlines()[1:]]


def test_shown_shares_add_up(cli):
    assert re.findall(r"[\d.]+%", cli("chances 36 36 16").out) == ["47.4%", "46.6%", "6.0%"]


def test_a_half_rounds_up(cli):
    assert "costs 2.63 points of loss" in cli("advise 666/621 --objective loss --try 1").out


@pytest.mark.parametrize(
    "line", ["advise 666655", "advise 66665/5 --objective net", "odds --total 34"]
)
def test_text_shows_no_more_damage_than_the_victim_has(cli, line):
    assert "7.07" in cli(line).out
    assert "7.07" not in cli(f"{line} --points 20,7").out


def test_the_table_of_options_under_a_goal(cli):
    out = cli("advise 666661 --goal 20-22").out
    assert "The chance to make 20 to 22 is 79.7%." in out
    assert rows(out, "Keep   Cost")[:2] == [
        ["6 1", "best", "79.7%", "8.92", "0.00"],
        ["6", "4.0%", "75.7%", "8.73", "0.00"],
    ]
    assert out.endswith("aim: goal 20-22\n")


def test_a_goal_out_of_reach_says_so_and_shows_the_advice_for_net(cli):
    out, for_net = (cli(f"advise 1/65541 {goal}").out.splitlines() for goal in ("--goal 36", ""))
    assert out[1] == "You cannot make exactly 36 from here, so this plays for points."
    assert out[2:-1] == for_net[1:-1]
    assert cli("odds 1/ --goal 36").out.startswith("You cannot make exactly 36")


def test_a_keep_tried_has_its_totals_beside_the_best(cli):
    table = rows(cli("advise 625143 --try 654").out, "Total  Keeping 6 5  Keeping 6 5 4")
    assert ["33", "8.0%", "2.4%"] in table
    assert (table[0], table[-1]) == (["15-20", "0.2%", "0.1%"], ["35", "0.9%"])


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        (
            "",
            "You are safe (30 or more) 50.05% of the time.\nOn average you lose 1.64",
        ),
        ("--low attack", "You are safe (12 or less, or 30 or more)"),
        (
            "--goal 36",
            "Going for it, the chance to make exactly 36 is 1.16%, against 0.28% (1 in 352)"
            " when playing for points."
            "\nThat costs 0.43 points",
        ),
        ("--goal 30,33+", "Going for it, the chance to make exactly 30, 33 or more is"),
        (
            "--payoff 30=0",
            "Playing for it, the mean payoff is -0.1642, against -0.1642 when playing for"
            " points.\nThat costs no",
        ),
        ("--total 34", "The chain on 4s takes 7.07 points from the next player on average."),
        ("--total 28", "The turn ends on 28: you lose 2 points."),
        (
            "--total 31 --points 20,1,20",
            "You win the game 52.89% of the time.\nThe turn ends on 31: decline",
        ),
        (
            "--points 3,7",
            "You win the game 30.05% of the time.\nYou survive this turn 73.53% of the time.\n"
            "You knock out the next player 7.47%",
        ),
    ],
)
def test_odds_answer_first(cli, line, opening):
    assert cli(f"odds {line}").out.startswith(opening)
    assert opening in cli(f"odds {line} --format markdown").out


def test_odds_have_at_least_and_end_with_the_fractions(cli):
    out = cli("odds").out
    assert ["33", f"{float(odds().totals[33]):.3%}", "94.103%", "13.604%"] in [
        row[:4] for row in rows(out, "The turn's total")
    ]
    assert out.index(str(odds().net)) > out.index("side by side") > out.index("At least")
    capped = rows(cli("odds --points 3,7 --objective net").out, "points taken from the next player")
    assert capped[-2][:4] == ["7", "7.467%", "100.000%", "7.467%"]


def test_the_csv_follows_the_question(cli):
    table = list(csv.DictReader(io.StringIO(cli("odds --goal 33+ --format csv").out)))
    found = {(row["figure"], row["at"]): row for row in table if row["objective"] == "goal"}
    assert (
        found["value", ""]["exact"]
        == found["at_least_totals", "33"]["exact"]
        == "976491847861/5642219814912"
    )
    assert {(row["objective"] == "goal", row["aim"]) for row in table} == {
        (True, "33+"),
        (False, ""),
    }


def test_the_chart_follows_the_question(cli, tmp_path):
    cli("odds --total 34 --plot", tmp_path / "a.svg")
    drawn = (tmp_path / "a.svg").read_text("utf-8")
    assert ["Damage" in drawn, "takes 7.07" in drawn, "turn's total" in drawn] == [
        True,
        True,
        False,
    ]


def test_the_chart_of_a_score_has_totals_and_damage(cli, tmp_path):
    assert cli("odds --points 3,7 --plot", tmp_path / "a.svg").status == 0
    drawn = (tmp_path / "a.svg").read_text("utf-8")
    assert "turn's total" in drawn
    assert "Damage" in drawn


def test_odds_warn_only_of_an_approximation(cli):
    assert cli("odds --points 3,7").err == ""
    assert "rough" in cli("odds --points 30,30,30,30,30,30,30,30").err


@pytest.mark.parametrize(("value", "shown"), [(0, "0.00"), (0.004, "<0.01"), (0.006, "0.01")])
def test_only_nothing_is_shown_as_nothing(value, shown):
    assert amount(Text(), "net", value) == shown


def test_evaluate_in_words(cli):
    out = cli("evaluate keep:5,5,5/stop:30").out
    assert out.startswith("Against best play, this costs 0.4037 points a turn")
    assert "--all lists the 1455 mistakes." in out
    out = cli("evaluate keep:5,5,5/stop:30 --all").out
    assert rows(out, "Position")[0] == ["665/5/62", "6 2", "6", "2.78", "0.47%", "3.2%"]
    assert len(rows(out, "Position")) == 1455
    assert cli("evaluate card").out.startswith("This costs nothing")


def test_compare_in_words(cli):
    assert rows(cli("compare net loss").out, "Strategy") == [["net", "55.07%"], ["loss", "44.93%"]]
    assert "19.3 turns" in cli("compare net net").out


@pytest.mark.slow
def test_compare_shows_its_progress_only_when_it_is_slow(cli):
    assert (cli("compare net net").err, cli("compare net loss safe --start 50").err) == (
        "",
        "Comparing\n",
    )


def test_the_command_to_build_overrides_the_environment(cli, monkeypatch):
    monkeypatch.setenv("SIXBYSIX_THROWS", "3")
    assert "build --players 4 --throws 4\n" in cli("chances 36 36 36 36 --throws 4").out


def test_help_offers_only_what_a_command_takes(cli):
    assert [" win" in cli(f"{name} --help").out for name in ("tables build", "odds")] == [
        False,
        True,
    ]
    assert "loss" not in cli("review --help").out


def test_a_keep_tried_joins_the_table_however_bad(cli):
    assert [row[0] for row in rows(cli("advise 625143 --try 1").out, "Keep   Cost")][3:] == [
        "6 4",
        "1",
    ]


@pytest.mark.slow
def test_a_simulated_share_lies_in_its_interval(cli):
    for row in rows(cli("compare net loss --games 50 --seed 1").out, "Strategy"):
        share, low, high = map(float, re.findall(r"[\d.]+", " ".join(row[2:])))
        assert low < share < high


def test_chances_never_claim_more_accuracy_than_they_have(cli):
    assert "proven to within 1e-9." in cli("chances 36 36").out
    assert "one more game in 1,000,000,000,000." in cli("chances 36 36 36").out


@pytest.mark.parametrize(
    ("question", "chain"),
    [
        ("--total 28", False),
        ("--total 31 --points 20,1,20", False),
        ("555554 --try 555554", False),
        ("--total 31", True),
        ("655543", True),
    ],
)
def test_hits_are_shown_only_if_a_chain_can_be_thrown(cli, question, chain):
    assert ("Mean hits" in cli(f"odds {question}").out) == chain


def test_a_chain_that_is_over_is_not_an_average(cli):
    assert cli("odds --total 34 --hits 2,0").out.startswith("The chain on 4s took 8 points")
    assert "on average" in cli("odds --total 34 --hits 2").out


@pytest.mark.parametrize("command", ["advise 625143 --try 1", "odds", "card", "evaluate loss"])
@pytest.mark.parametrize("mine", [1, 30])
def test_an_approximation_shows_one_decimal_of_a_percentage(cli, command, mine):
    out = cli(f"{command} --points {mine}{',30' * 11}").out
    assert {len(digits) for digits in re.findall(r"\.(\d+)%", out)} == {1}
    assert not re.search(r"\.\d{4}", out)


def test_one_total_is_called_exact_with_a_pointer_to_that_or_more(cli):
    for line in ("odds --goal 30", "advise 666655 --goal 30"):
        out = cli(line).out
        assert ("make exactly 30" in out, "write --goal 30+" in out) == (True, True)
    assert "--goal" not in cli("odds --goal 30+").out + cli("odds --goal 36").out


def test_a_safe_total_that_is_out_of_reach_is_said_to_be(cli):
    out = cli("advise 11/1/621 --objective safe").out
    assert ("no longer reach 30" in out, "0.0% of the time" in out) == (True, False)


def test_the_table_has_the_rival_and_each_chance_of_going_out_that_differs(cli):
    out = cli("advise 432111 --points 1,36").out
    table = rows(out, "Win  Survive")
    assert [(row[0], row[3]) for row in (table[0], table[-1])] == [("4", "26.1%"), ("4 3", "7.1%")]
    assert "Survive" not in cli("advise 666655 --points 36,36").out


def test_a_cost_that_ignores_the_score_says_so(cli):
    assert "cost ignores the score" in cli("advise 6654/41 --objective loss --points 2,3").out
    assert "ignores" not in cli("advise 6654/41 --points 2,3").out + cli("advise 6654/41").out
