"""The card, rules of thumb, and strategies against each other."""

from fractions import Fraction
from random import Random

import pytest

from solver import InputError, Rules, advise, card, compare, evaluate, odds
from solver.base.progress import SILENT
from solver.base.text import in_english
from solver.play.engine import Pass
from solver.rules.notation import read_position
from solver.strategy.comparison import play_game, read_strategies
from solver.turn.thresholds import Thresholds


def stop_at_30(position):
    if sum(position.kept + position.dice) >= 30:
        return position.dice
    return [die for die in position.dice if die >= 5] or max(position.dice)


def test_without_its_stop_rule_the_card_is_wrong_on_eight_throws():
    wrong = {"".join(map(str, each.dice)) for each in evaluate("keep:5654,54,4").mistakes}
    assert wrong == {"666555", "666554", "665555", "665554", "655555", "655554", "555555", "555554"}


@pytest.mark.parametrize("strategy", [stop_at_30, "keep:5,5,5/stop:30", "garder:5 5 5 / arrêt:30+"])
def test_the_reference_rule_of_thumb(strategy):
    result = evaluate(strategy)
    assert result.net == Fraction(549141517824851082165975487, 966977324858487707453620224)
    assert round(float(result.cost), 8) == 0.40367989


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(dice=4, throws=8, low="attack", chain="restart")], ids=str
)
@pytest.mark.parametrize(
    "strategy", ["loss", "card", lambda p: p.dice[-1:] if 3 in p.kept else p.dice[:2]]
)
def test_mistakes_add_up_to_the_cost(rules, strategy):
    result = evaluate(strategy, rules, weight=2)
    shares = [mistake.chance * mistake.cost for mistake in result.mistakes]
    assert sum(shares) == result.cost == result.net - odds(rules=rules, weight=2).net
    assert shares == sorted(shares, reverse=True)
    assert sum(result.totals.values()) == 1
    for each in result.mistakes[:20]:
        advice = advise(each.dice, rules, weight=2, kept=each.kept, throw=each.throw)
        assert (each.advised, each.cost) == (advice.advised.keep, advice.option(each.played).cost)


def test_a_function_is_asked_twice_and_only_where_there_is_a_choice():
    asked = []
    evaluate(lambda position: asked.append(position) or position.dice[:1], Rules(dice=4, throws=3))
    assert len(asked) == 2 * len(set(asked)) > 2 * 126
    assert not any(position.forced for position in asked)


@pytest.mark.parametrize(
    ("line", "position", "keep"),
    [
        ("keep:5,5,4/avoid:6-29", "55/5/554", (5, 5)),
        ("keep:5,5,4/low:always", "654321", (2, 1)),
        ("keep:5,5,4/stop:30/low:always", "11/4321", (4, 3, 2, 1)),
        ("keep:5,5,4/avoid:13-29/bas:toujours", "22/2/332", (3, 2)),
        ("keep:5,5,4/low:sometimes", "654321", (6, 5)),
        ("keep:5,5,4/low:sometimes", "653221", (2, 2, 1)),
        ("keep:5,5,4/low:sometimes", "43/6111", (6,)),
        ("keep:5,5,4/low:sometimes", "42/6661", (1,)),
    ],
)
def test_a_line_plays_as_the_reference_says(line, position, keep):
    played = Thresholds.from_line(in_english(line), Rules())
    assert played.keep(read_position(position, Rules())) == keep
    assert Thresholds.from_line(str(played), Rules()) == played


def test_the_totals_of_a_line_are_those_of_its_keeps():
    rules = Rules(dice=4, low="attack")
    played = Thresholds.from_line("keep:56,5,4/all:54/stop:19/avoid:12-15/low:sometimes", rules)
    assert played.totals() == evaluate(played.keep, rules).totals


@pytest.mark.parametrize("throw", [1, 2])
def test_a_function_that_draws_lots_gets_no_exact_result(throw):
    rules, lots = Rules(dice=3, throws=3, start=4), Random(0)

    def blind(position):
        return position.dice[: lots.choice([1, 2]) if position.throw == throw else 1]

    def seeing(position, points):
        return blind(position)

    for question in (
        lambda: evaluate(blind, rules),
        lambda: evaluate(seeing, rules, points=[3, 4]),
        lambda: compare([blind, "net"], rules),
        lambda: compare([seeing, "net"], rules),
    ):
        with pytest.raises(InputError, match="must not draw lots"):
            question()
    assert compare([seeing, "net", "net"], rules, games=5).method == "simulated"


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (lambda p: p.dice[:1] if p.throw == 1 else [], r"On 6/66666 \(throw 2\).*at least one die"),
        (lambda p: None, "On 666666 .*NoneType"),
        (lambda p: "1", "cannot keep 1"),
        ("win", "depends on the score"),
        ("stop:30", "not a strategy"),
        ("keep:5,5,5/stop:40", "from 6 to 36"),
        ("keep:5,5,5/avoid:29-6", "from 29 to 36"),
        ("keep:5,5,5/avoid:6-", "from 6 to 36"),
        ("finale", "endgame sees the score, so evaluate needs points"),
        ("keep:5,5,5/all:5,5", "needs 3 faces"),
        ("keep:5,5,4/avoid:28,29", "needs 3 totals, or ranges such as 28-29"),
        ("keep:5,5,4/low:often", "never, sometimes, always"),
        ("keep:5555555,5,5", "more faces"),
        (card(Rules(dice=2)), "for 2 dice"),
    ],
)
def test_a_bad_strategy_is_named(strategy, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(strategy, Rules())


@pytest.mark.parametrize(
    ("name", "net", "beaten"),
    [
        ("keep:5,5,4", 0.213705, 0.51055),
        ("keep:5,5,5", 0.322196, 0.53376),
        ("loss", 0.399686, 0.55069),
    ],
)
def test_reference_strategies(name, net, beaten):
    assert round(float(evaluate(name).net), 6) == net
    assert round(compare(["net", name])[0], 5) == beaten


def test_win_beats_net_by_a_little():
    assert round(compare(["win", "net"])[0], 6) == 0.502520


@pytest.mark.slow
def test_a_released_figure_for_three_stays_as_it_was():
    """It hangs on the last bit of the table at 2 1 10, where two replies are equally good."""
    assert compare("win net safe")[2] == pytest.approx(0.28871341812983514, abs=1e-13)


def test_the_length_of_a_duel():
    result = compare(["net", card()])
    assert (round(result.turns, 6), result.method, result.simulated) == (19.304598, "exact", None)
    assert isinstance(result, list)
    assert compare(["net", stop_at_30]) == compare(["net", "keep:5,5,5/stop:30"])


def test_three_who_play_to_win_share_equally_and_seats_matter():
    rules = Rules(dice=3, start=5)
    assert compare(["win"] * 3, rules) == pytest.approx([1 / 3] * 3, abs=1e-12)
    one, other = (
        compare(["net", "keep:1,1,1", "loss"], rules),
        compare(["loss", "net", "keep:1,1,1"], rules),
    )
    assert one == pytest.approx([*other[1:], other[0]], abs=1e-12)
    assert one[0] != pytest.approx(compare(["net", "loss", "keep:1,1,1"], rules)[0], abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "net keep:6,6,6 --games 1500",
        "win loss --start 6 --chain restart --games 1500",
        "win card keep:3,3 --dice 4 --throws 3 --start 8 --chain reroll-all --games 3000",
        "win card safe --dice 4 --start 6 --low attack --games 2000",
    ],
)
def test_simulation_agrees_with_the_exact_figures(ask, line):
    result = ask(f"compare {line} --seed 1")
    for exact, simulated in zip(result["win"], result["simulated"], strict=True):
        assert simulated["low"] < exact < simulated["high"] < simulated["low"] + 0.06
    assert sum(result["win"]) == pytest.approx(1)
    assert result["simulated_turns"] == pytest.approx(result["turns"], rel=0.04)


@pytest.mark.slow
def test_a_seed_repeats_its_games(ask):
    first, again, other = (
        ask(f"compare net loss --start 6 --games 60 --seed {n}") for n in (1, 1, 2)
    )
    assert first["simulated"] == again["simulated"] != other["simulated"]


@pytest.mark.slow
def test_more_than_five_are_simulated():
    result = compare(["net", "net", "keep:1,1,1", "win", "net", "net"], Rules(dice=3, start=1))
    assert (result.method, result.games, result.seed) == ("simulated", 2000, 0)
    assert result == [each.win for each in result.simulated]
    assert min(result) == result[2] < 0.1
    assert result.turns == result.simulated_turns > 5


def test_the_weight_shapes_the_strategy_net():
    rules = Rules(start=9)
    assert compare(["net", "card"], rules)[0] == pytest.approx(0.5)
    assert compare(["net", "keep:5654,54,4/all:54,-,-"], rules, weight=0)[0] < 0.49


def test_a_simulated_player_declines_when_their_strategy_does():
    rules = Rules(start=20)
    seated = read_strategies(["win"] * 3, rules, Fraction(1), SILENT)
    games = (play_game(rules, seated, Random(seed)) for seed in range(100))
    assert any(event == Pass() for game in games for event, _ in game)
