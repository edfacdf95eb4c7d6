"""The card's second side plays as it reads, wins more games, and puts nobody out needlessly."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from solver import InputError, Rules, advise, card, compare, evaluate
from solver.strategy import strategies
from solver.strategy.endgame import second_side
from solver.strategy.strategies import Endgame
from solver.turn.thresholds import Thresholds
from tests.helpers import shares_tables, slow
from tests.strategy.card_reader import STAY_IN, follow, only_sixes, stay_in
from tests.strategy.test_card import choices

pytestmark = shares_tables

SECOND_SIDE = [
    STAY_IN,
    "With two players left, if the other has 6 points or fewer,"
    " keep everything as soon as all six dice, kept or just thrown, add up to 32 or more.",
    "With two players left, if the other has 3 points or fewer,"
    " keep everything as soon as all six dice, kept or just thrown, add up to 31 or more.",
    "With two players left, if you have 4 points or fewer and the other more than 10,"
    " keep only the 6s on throw 1 (if none, just one die: the highest),"
    " unless the sentences above keep everything.",
]


@cache
def first_side(position):
    return follow(card().lines(), position)


def twin(position, points):
    """It does as ``SECOND_SIDE`` says."""
    keep = stay_in(position, first_side(position), points)
    if len(points) == 2:
        own, other = points
        total = sum(position.kept + position.dice)
        if (other <= 6 and total >= 32) or (other <= 3 and total >= 31):
            keep = position.dice
        if own <= 4 and other > 10 and position.throw == 1 and len(keep) < 6:
            keep = only_sixes(position)
    return tuple(keep)


def needless_stops(rules, points, keep):
    """The positions where it stops and is out, although some other keep might save it."""
    fatal = (at for at in choices(rules) if rules.effects[sum(at.kept + at.dice)].loss >= points[0])
    stops = (at for at in fatal if keep(at) == at.dice)
    return [at for at in stops if advise(at, goal="survive", points=points).advised.value]


def test_the_second_side(cli, ask):
    assert card().endgame_lines() == ask("card")["endgame"] == SECOND_SIDE
    printed = cli("card --lang fr").out
    places = [printed.index(line) for line in card().lines("fr") + card().endgame_lines("fr")]
    assert places == sorted(places)
    assert "1 point contre 12, et votre premier lancer donne 6 5 4 3 2 1. Gardez 6," in printed


@pytest.mark.parametrize("count", [60, slow(1000)])
def test_endgame_plays_as_the_card_reads(count):
    random, endgame, positions = Random(count), Endgame(Rules(), 1), choices(Rules())
    high = [at for at in positions if min(at.dice) >= 3]
    duels = [(own, other) for own in (1, 2, 4, 5, 12) for other in (1, 3, 4, 6, 7, 10, 11)]
    for points in (*duels, (1, 1, 1), (4, 11, 3)):
        for position in random.sample(positions, count) + random.choices(high, k=count):
            assert endgame.keep(position, points) == twin(position, points), (position, points)


@pytest.mark.slow
@pytest.mark.parametrize("points", [(1, 11), (3, 2)], ids=str)
def test_its_totals_are_those_of_its_twin(points):
    own, plain = (evaluate(each, objective="net", points=points) for each in ("endgame", twin))
    assert own.totals == plain.totals


@pytest.mark.slow
def test_each_sentence_gains_and_they_win_back_two_fifths(monkeypatch):
    rules, shares = Rules(), []
    tips = second_side(rules, 1)
    for count in range(len(tips) + 1):
        monkeypatch.setattr(strategies, "second_side", lambda *_, count=count: tips[:count])
        shares.append(compare("endgame win", rules)[0])
    assert all(fewer < more for fewer, more in pairwise(shares))
    assert shares[0] == pytest.approx(compare("card win", rules)[0], abs=1e-12)
    assert (shares[-1] - shares[0]) / (0.5 - shares[0]) > 0.45


@pytest.mark.parametrize(
    ("options", "weight", "count"),
    [
        ({"chain": "restart", "bonus": "forced", "start": 12}, 1, 4),
        ({"start": 11}, 1, 3),
        ({"chain": "reroll-all"}, 1, 1),
        ({"throws": 3}, 1, 1),
        ({"low": "attack"}, 1, 1),
        ({"dice": 5}, 1, 1),
        ({}, 2, 1),
        ({"throws": 1}, 1, 0),
    ],
    ids=str,
)
def test_other_rules_get_only_the_sentences_that_are_known_to_gain(options, weight, count):
    assert second_side(Rules(**options), weight) == second_side(Rules(), 1)[:count]


@pytest.mark.parametrize("aim", [{"points": (2, 2)}, {"objective": "safe"}, {"goal": 12}], ids=str)
def test_a_card_for_a_score_or_another_aim_has_one_side(aim):
    assert card(Rules(dice=3), **aim).to_dict()["endgame"] == []


@pytest.mark.parametrize("rules", [Rules(dice=4, low="attack"), slow(Rules())], ids=str)
def test_endgame_never_stops_on_a_fatal_total_that_it_could_escape(rules):
    endgame = Endgame(rules, 1)
    assert needless_stops(rules, (1, 1), Thresholds.from_line(card(rules).strategy, rules).keep)
    for points in (1, 1), (2, 20), (3, 3, 3), (5, 5):
        assert needless_stops(rules, points, endgame.at(points).keep) == []


@pytest.mark.parametrize("goal", [None, "survive"])
@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (Rules(dice=4), (2, 2)),
        slow(Rules(dice=4), (18, 1)),
        slow(Rules(dice=4, low="attack"), (2, 9, 9)),
        slow(Rules(), (1, 1)),
    ],
    ids=str,
)
def test_nor_does_a_card_to_win_or_to_survive(rules, points, goal):
    found = card(rules, points=points, goal=goal)
    both = found.strategy, found.strategy.partition("/avoid")[0]
    stops, stops_without = (
        needless_stops(rules, points, Thresholds.from_line(each, rules).keep) for each in both
    )
    assert stops == []
    assert (found.lines()[-2] == STAY_IN) == bool(stops_without) == ("avoid" in found.strategy)
    cost, cost_without = (evaluate(each, rules, points=points, goal=goal).cost for each in both)
    assert found.cost == cost <= cost_without


def test_a_card_for_another_aim_may_stop_on_a_fatal_total():
    assert STAY_IN not in card(Rules(dice=4), points=(1, 1), goal=17).lines()


@pytest.mark.slow
def test_a_duel_of_endgame_is_computed_and_a_larger_game_is_simulated():
    rules = Rules(dice=3, start=4)
    duel = compare("finale card", rules)
    assert (duel.method, duel[0] > 0.5) == ("exact", True)
    assert compare("endgame net net", rules, games=5).method == "simulated"
    with pytest.raises(InputError, match="only in a duel"):
        compare("endgame net net", rules, games=0)
