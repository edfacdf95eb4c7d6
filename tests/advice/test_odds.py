"""Goals, payoffs and the other questions that `odds` answers."""

import re
from fractions import Fraction

import pytest

from solver import InputError, Rules, advise, chances, odds

DANISH = "6-10=30,11-16=-14,30=6,31=4,32=8,33=12,34=16,35=20,36=24"


@pytest.mark.parametrize(
    ("asked", "value", "usual", "net"),
    [
        ({"goal": "36"}, "24566024167/2115832430592", 0.00284256, 0.59292425),
        ({"goal": "33+"}, "976491847861/5642219814912", 0.13603504, 0.54120548),
        ({"goal": "28+"}, "6478571410033/8463329722368", 0.72597715, 0.65623175),
        ({"goal": "survive", "points": [3, 7]}, 0.76548730, 0.72597715, 0.65623175),
        ({"goal": 30}, "26048191400209/101559956668416", 0.12847513, 0.96498926),
        ({"goal": "damage:7+"}, 0.08520372, 0.07467354, 0.47780968),
        ({"goal": "Éliminer", "points": [36, 7]}, 0.08520372, 0.07467354, 0.47780968),
        ({"goal": "knockout", "points": [3, 7]}, 0.08520372, 0.07467354, 0.47943379),
    ],
)
def test_reference_goals(asked, value, usual, net):
    result = odds(**asked)
    assert result.value == (
        Fraction(value) if type(value) is str else pytest.approx(value, abs=5e-9)
    )
    assert [float(result.usual_value), float(result.net)] == pytest.approx([usual, net], abs=5e-9)
    assert (result.objective, result.usual_net) == ("goal", odds().net)


def test_a_goal_may_keep_neither_the_highest_dice_nor_the_lowest():
    advice = advise("666661", goal="20-22")
    assert advice.advised.keep == (6, 1)
    assert advice.option("6").cost == advice.advised.value - advice.option("6").value > 0


def test_the_danish_stakes():
    assert odds(rules=Rules(throws=6), payoff=DANISH).value == Fraction(
        72599015535409501, 10968475320188928
    )


def test_a_payoff_in_any_form():
    forms = {30: 6, 36: -0.5}, "30=6,36=-1/2", "30 = 6 ; 36=−0,5", "30=6 36+=-.5"
    assert len({odds(payoff=form).value for form in forms}) == 1
    assert odds(payoff="30=0", weight=2).value == -odds(weight=2).net


def test_a_goal_out_of_reach_falls_back_on_net():
    advice = advise("1/65541", goal=36)
    assert [o.keep for o in advice.options] == [o.keep for o in advise("1/65541").options]
    assert {option.value for option in advice.options} == {0}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"goal": "37"}, "No turn ends on 37.*such as 36"),
        ({"goal": "5-9"}, "No turn ends on 5"),
        ({"payoff": "30=1,28-31=2"}, "30 is named twice"),
        ({"goal": "22-20"}, "cannot be read"),
        ({"goal": ""}, "cannot be read"),
        ({"goal": "30," * 400}, "over 1000 characters"),
        ({"goal": "damage:0+"}, "from 1 to 100"),
        ({"goal": "survive"}, "needs the score"),
        ({"payoff": "30"}, "cannot be read.*such as 6-10=30"),
        ({"payoff": "30=1/0"}, "cannot be read"),
        ({"payoff": "30=1e999999"}, "cannot be read"),
        ({"payoff": "29-31=1,31=2"}, "31 is named twice"),
        ({"payoff": {40: 1}}, "No turn ends on 40"),
        ({"payoff": {30: float("nan")}}, "cannot be read"),
        ({"goal": 36, "payoff": "30=1"}, "do not go together"),
        ({"goal": 36, "objective": "net"}, "do not go together"),
        ({"hits": [2]}, "needs the turn's total"),
        ({"total": 28, "hits": 1}, "earns no chain"),
        ({"total": 34, "hits": "2,5"}, "from 0 to 4"),
        ({"total": 34, "hits": "2,0,1"}, "ends after 2 throws"),
        ({"total": 34, "hits": "2,1", "points": (9, 8)}, "ends after 1 throw"),
        ({"total": 34, "position": "625143"}, "turn that has ended"),
        ({"tried": "6"}, "dice just thrown are missing"),
        ({"tried": "66", "position": "625143"}, "cannot keep"),
    ],
)
def test_a_bad_question_is_named(asked, cause):
    with pytest.raises(InputError, match=cause):
        odds(**asked)


def test_at_least_and_at_most():
    result = odds(rules=Rules(chain="reroll-all"))
    for name, tails in result.at_least.items():
        chances = getattr(result, name)
        assert list(tails) == [at for at in chances if at != "more"]
        for at, tail in tails.items():
            assert tail == 1 - sum(chances[below] for below in tails if below < at)
        assert result.at_most[name] == {at: 1 - p + chances[at] for at, p in tails.items()}
    assert odds().at_least["totals"][33] == odds(goal="33+").usual_value


@pytest.mark.parametrize("points", [(25, 5), (30, 20), (36, 1), (26, 9, 14)])
@pytest.mark.parametrize("position", ["", "665541", "666/541", "6666/65", "6/6/6/666"])
def test_a_certainty_is_exactly_1_in_floats_too(points, position):
    """No total costs over 24 points."""
    result = odds(position, points=points)
    for name in ("totals", "hits", "damages"):
        assert result.at_least[name][min(result.at_least[name])] == 1
    assert result.at_most["totals"][max(result.totals)] == result.at_most["damages"][36] == 1
    assert {each.survive for each in advise(position or "111111", points=points).options} == {1}
    assert odds("11/65/", points=points).damages[0] == 1
    assert result.survive == 1


def test_after_a_total_and_some_hits():
    assert round(float(odds(total=34).at_least["damages"][12]), 8) == 0.32880652
    result = odds(total=34, hits=[2, 1], goal="damage:16+")
    assert result.hits[3] == result.damages[12] == Fraction(125, 216) == 1 - result.value
    assert result.damage == 4 * result.mean_hits == 4 * sum(n * result.hits[n] for n in range(7))
    assert odds(total=34, hits="2,0").damages[8] == odds(total=28).damages[0] == 1
    assert odds(total=9, rules=Rules(low="attack")).damages == odds(total=33).damages
    assert odds(total=31, hits=[6] * 5, rules=Rules(chain="restart")).hits["more"] == 1


def test_after_a_keep_of_your_own():
    option, result = advise("625143").option("654"), odds("625143", tried="654")
    assert (result.keep, result.net, result.totals) == ((6, 5, 4), option.net, odds("654/").totals)
    assert result.side_by_side[0].net == option.net


def test_with_a_score():
    to_win, for_net = odds(points=[3, 7]), odds(points=[3, 7], objective="net")
    assert to_win.win == pytest.approx(chances([3, 7]).win[0], abs=1e-12)
    for result in (to_win, for_net):
        assert result.survive == pytest.approx(result.at_least["totals"][28])
        assert result.knockout == pytest.approx(result.at_least["damages"][7])
        assert result.dealt == pytest.approx(
            sum(result.at_least["damages"][n] for n in range(1, 8))
        )
    assert (type(to_win.survive), for_net.survive) == (float, odds(goal="28+").usual_value)
    assert odds(total=34, hits=2, points=[3, 7]).win == 1


@pytest.mark.parametrize("objective", ["win", "net"])
def test_each_option_has_the_odds_of_its_keep(objective):
    asked = {"points": [3, 7], "objective": objective}
    for option in advise("65/6412", **asked).options:
        result = odds("65/6412", tried=option.keep, **asked)
        for name in ("net", "safe", "survive", "knockout", "lost", "dealt"):
            assert getattr(option, name) == pytest.approx(getattr(result, name), abs=1e-12)


def test_a_declined_bonus_deals_nothing_unless_it_was_thrown():
    asked = {"total": 31, "points": [20, 1, 20]}
    assert (odds(**asked).damages[0], odds(**asked).knockout) == (1, 0)
    assert odds(hits=1, **asked).damages[1] == odds(hits=1, **asked).knockout == 1


def test_playing_for_points_has_the_same_weight_from_the_same_throw():
    result, usual = odds("666661", goal="20-22", weight=3), odds("666661", weight=3)
    assert result.usual_net == usual.net != odds("666661").net
    assert result.usual_value == 0 < result.value


def test_the_points_lost_stop_at_those_that_the_player_has():
    assert (odds(total=20, points=[3, 7]).lost, odds(total=20, points=[3, 7]).loss) == (3, 10)


@pytest.mark.parametrize(
    ("payoff", "hits", "worth"),
    [("30=6", [0], 0), ("30=6", [2, 1, 0], 12), ("34=5", [2, 1, 0], 5)],
)
def test_a_payoff_is_worth_what_happened(payoff, hits, worth):
    """A total that it does not name is worth minus its net."""
    assert odds(total=34, hits=hits, payoff=payoff).value == worth


@pytest.mark.parametrize("points", [(3, 9), (20, 1, 20)], ids=str)
def test_each_total_is_worth_what_the_odds_after_it_win(points):
    worths = odds("6654/43", points=points).win_by_total
    assert worths == {total: odds(total=total, points=points).win for total in range(6, 37)}
    assert odds("6654/43", points=points, objective="net").win_by_total is None


def test_what_each_total_is_worth_in_every_form(cli, ask):
    worths = ask("odds --points 3,9")["win_by_total"]
    rows = [line.split(",")[:3] for line in cli("odds --points 3,9 --format csv").out.splitlines()]
    names = [name for name, *_ in rows]
    assert {at: float(win) for name, at, win in rows if name == "win_by_total"} == worths
    assert names[names.index("at_most_totals") - 1] == "win_by_total"
    assert re.search(r"6-27 +out\n +28 +17.23%", cli("odds --points 3,9").out)
    assert re.search(r"28 +100.0% +16.7% +17.2%", cli("advise 6654/43 --points 3,9 --try 4").out)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("advise 555/3/5/4 --points 1,6", "The turn ends on 27: you are out."),
        ("advise 555554 --points 1,6 --objective net", "The turn ends on 29: you are out."),
        ("advise 555554 --points 2,6 --objective net", "The turn ends on 29: you lose 1 point."),
        ("odds --total 34 --hits 1 --points 20,3", "you have won the game"),
        ("odds --total 31 --points 20,1,20", "It pays to spare the next player"),
    ],
)
def test_the_end_of_a_turn_says_what_it_means_at_that_score(cli, line, words):
    assert words in "".join(cli(line).out.splitlines()[:5])
