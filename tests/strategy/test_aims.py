"""``card``, ``evaluate`` and ``tables export`` take an aim just as ``advise`` does."""

from fractions import Fraction

import pytest

from solver import Rules, advise, evaluate, odds
from tests.helpers import shares_tables

pytestmark = shares_tables

SMALL = Rules(dice=4, throws=3, start=9)


def test_what_playing_for_points_costs_in_the_chance_of_36():
    result = evaluate("net", goal=36)
    assert (round(float(result.value), 8), round(float(result.cost), 8)) == (0.00284256, 0.00876801)


@pytest.mark.parametrize(
    "aim",
    [
        {"objective": "safe"},
        {"objective": "loss", "points": (3, 7)},
        {"goal": "12-14"},
        {"goal": "knockout", "points": (3, 7)},
        {"payoff": "4-8=30,18=6", "weight": 2},
    ],
    ids=str,
)
def test_mistakes_add_up_exactly_in_the_unit_of_the_aim(aim):
    result, best = evaluate("keep:5,4", SMALL, **aim), odds(rules=SMALL, **aim)
    figure = aim.get("objective", "value")
    assert type(result.cost) is Fraction
    assert result.cost == abs(getattr(best, figure) - getattr(result, figure)) > 0
    assert result.cost == sum(each.chance * each.cost for each in result.mistakes)
    for each in result.mistakes[:10]:
        advice = advise(each.dice, SMALL, kept=each.kept, throw=each.throw, **aim)
        assert (each.advised, each.cost) == (advice.advised.keep, advice.option(each.played).cost)


@pytest.mark.parametrize("points", [(1, 1), (20, 1, 20), (30,) * 9], ids=str)
def test_with_a_score_they_add_up_in_the_chance_to_win(points):
    result = evaluate("keep:5,5,4", points=points)
    assert result.win + result.cost == pytest.approx(odds(points=points).win, abs=1e-12)
    assert sum(each.chance * each.cost for each in result.mistakes) == pytest.approx(result.cost)
    assert "exact" not in result.to_dict()
    assert {type(each) for each in (result.net, result.cost, *result.totals.values())} == {float}


def test_the_best_play_for_a_score_costs_nothing():
    result = evaluate(
        lambda at: advise(at, points=(2, 3)).advised.keep, Rules(dice=2), points=(2, 3)
    )
    assert (result.cost, result.mistakes) == (0, ())


@pytest.mark.parametrize("command", ["card", "evaluate net", "tables export"])
@pytest.mark.parametrize(
    "aim",
    [
        "--goal 37",
        "--goal survive",
        "--goal 36 --payoff 30=6",
        "--objective safe --goal 36",
        "--objective win",
        "--payoff 30",
        "--points 5",
        "--points 0,5",
    ],
)
def test_a_bad_aim_gets_the_error_of_advise(cli, command, aim):
    refused = cli(f"{command} {aim}")
    assert refused == cli(f"advise 625143 {aim}")
    assert refused.status == 2


def test_an_unknown_strategy_is_offered_only_what_the_command_takes(cli):
    assert "net, loss, safe, card, endgame, or" in cli("evaluate random").err
    assert "win" not in cli("evaluate random").err + cli("evaluate random:5").err
    assert "card, endgame, win" in cli("compare net random").err
