"""The card's second side plays as it reads, wins more games, and puts nobody out needlessly."""

from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from solver import InputError, Rules, advise, card, compare, evaluate
from solver.rules.notation import read_position
from solver.rules.options import CHAINS
from solver.strategy import strategies
from solver.strategy.endgame import Finish, Gamble, StayIn, at_score, second_side
from solver.strategy.strategies import Endgame
from solver.turn.thresholds import Thresholds
from tests.helpers import shares_tables, slow, to_win
from tests.strategy.card_reader import STAY_IN, follow
from tests.strategy.test_card import choices

pytestmark = shares_tables

SECOND_SIDE = [
    STAY_IN + "the lowest of this throw.",
    "With two players left, and no 1 or 2 in this throw, keep everything once your six dice, kept"
    " ones included, reach 32 if the other has 6 points or fewer, or 31 if 3 or fewer.",
    "With two players left, if you have 3 points or fewer and the other 11 or more, keep only"
    " your 6s on throw 1 (if none, your highest die), unless the first side keeps everything"
    " or you have four or more 6s.",
]


def twin(position, points):
    """It does as ``SECOND_SIDE`` says."""
    *first_side, bonus = usual_lines()
    keep, dice = follow([*first_side, SECOND_SIDE[0], bonus], position, points), position.dice
    if len(points) > 2:
        return keep
    own, other = points
    if other <= 6 and sum(position.kept + dice) >= (31 if other <= 3 else 32) and min(dice) > 2:
        return dice
    exempt = follow(usual_lines(), position) == dice or dice.count(6) >= 4
    if own <= 3 and other >= 11 and position.throw == 1 and not exempt:
        return dice[: dice.count(6) or 1]
    return keep


@cache
def usual_lines():
    return card().lines()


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
    assert "avec 3 points contre 11, au lancer 1" in printed
    assert len(" ".join(SECOND_SIDE).split()) <= 100
    assert "rule of thumb" in cli("card").out


@pytest.mark.parametrize(
    ("position", "points"),
    [("666661", (2, 2)), ("666662", (10, 6)), ("55/5/554", (1, 6)), ("666653", (4, 11))],
)
def test_it_keeps_what_is_best_where_a_blunter_rule_would_not(position, points):
    keep = Endgame(Rules(), 1).keep(read_position(position, Rules()), points)
    assert advise(position, points=points, tried=keep).tried.best


@pytest.mark.parametrize(
    "rules", [Rules(start=12), *(slow(Rules(chain=each, start=100)) for each in CHAINS)], ids=str
)
def test_no_keep_of_the_second_side_is_two_percent_worse_than_the_first_sides(rules):
    """The first sentence is left out: nothing is worse than the fatal stop that it replaces."""
    first_side = Thresholds.from_line(card(rules).strategy, rules)
    tips, advisor, harms = second_side(rules, 1)[1:], to_win(rules), []

    @cache
    def changes(played):
        pairs = ((at, first_side.keep(at), played.keep(at)) for at in choices(rules))
        return {(at.after(usual), at.after(own)) for at, usual, own in pairs if usual != own}

    for points in product(range(1, rules.start + 1), repeat=2):
        if changed := changes(at_score(first_side, tips, points)):
            win = advisor.valuation(points).value
            harms += [win(usual) - win(own) for usual, own in changed]
    assert 0 < max(harms) < 0.02


@pytest.mark.parametrize("count", [60, slow(1000)])
def test_endgame_plays_as_the_card_reads(count):
    random, endgame, positions = Random(count), Endgame(Rules(), 1), choices(Rules())
    high = [at for at in positions if min(at.dice) >= 3]
    duels = [(own, other) for own in (1, 3, 4, 12) for other in (1, 3, 4, 6, 7, 10, 11)]
    for points in (*duels, (1, 1, 1), (3, 11, 3)):
        for position in random.sample(positions, count) + random.choices(high, k=count):
            assert endgame.keep(position, points) == twin(position, points), (position, points)


@pytest.mark.slow
@pytest.mark.parametrize("points", [(1, 11), (3, 2)], ids=str)
def test_its_totals_are_those_of_its_twin(points):
    own, plain = (evaluate(each, objective="net", points=points) for each in ("endgame", twin))
    assert own.totals == plain.totals


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "least"),
    [
        (Rules(), 0.4986),
        (Rules(chain="restart", start=11), 0.49),
        (Rules(chain="reroll-all"), 0.49),
    ],
    ids=str,
)
def test_each_sentence_gains(monkeypatch, rules, least):
    shares = []
    tips = second_side(rules, 1)
    for count in range(len(tips) + 1):
        monkeypatch.setattr(strategies, "second_side", lambda *_, count=count: tips[:count])
        shares.append(compare("endgame win", rules)[0])
    assert all(fewer < more for fewer, more in pairwise(shares))
    assert shares[0] == pytest.approx(compare("card win", rules)[0], abs=1e-12)
    assert shares[-1] >= least


@pytest.mark.parametrize(
    ("options", "weight", "count"),
    [
        ({"chain": "restart", "bonus": "forced", "start": 11}, 1, 3),
        ({"start": 10}, 1, 2),
        ({"chain": "reroll-all"}, 1, 3),
        ({"throws": 6}, 1, 1),
        ({"throws": 3}, 1, 1),
        ({"low": "attack"}, 1, 1),
        ({"dice": 5}, 1, 1),
        ({}, 2, 1),
        ({"throws": 1}, 1, 0),
    ],
    ids=str,
)
def test_other_rules_get_only_the_sentences_that_are_known_to_gain(options, weight, count):
    kinds = list(map(type, second_side(Rules(**options), weight)))
    assert kinds == [StayIn, Finish, Gamble][:count]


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
    assert (
        found.lines()[-2].startswith(STAY_IN) == bool(stops_without) == ("avoid" in found.strategy)
    )
    cost, cost_without = (evaluate(each, rules, points=points, goal=goal).cost for each in both)
    assert found.cost == cost <= cost_without


def test_a_card_for_another_aim_stops_on_a_fatal_total_only_if_the_aim_gains():
    rules = Rules(dice=4, throws=2)
    wanted, unwanted = (card(rules, points=(1, 2), goal=goal) for goal in ("16+", "19+"))
    assert ("avoid" in wanted.strategy, "avoid" in unwanted.strategy) == (False, True)


@pytest.mark.slow
def test_a_duel_of_endgame_is_computed_and_a_larger_game_is_simulated():
    rules = Rules(dice=3, start=4)
    duel = compare("finale card", rules)
    assert (duel.method, duel[0] > 0.5) == ("exact", True)
    assert compare("endgame net net", rules, games=5).method == "simulated"
    with pytest.raises(InputError, match="only in a duel"):
        compare("endgame net net", rules, games=0)
