"""The card plays as its sentences say, and says truly how good that is."""

from random import Random

import pytest

from solver import Rules, advise, card, evaluate
from solver.base.text import Text
from solver.rules.dice import FACES
from solver.rules.position import positions
from solver.strategy.maxims import MOST_EXCEPTIONS, Maxims, _exceptions
from solver.turn.thresholds import Thresholds
from tests.helpers import slow
from tests.strategy.card_reader import follow


def choices(rules):
    return [each for each in positions(rules, distinct=True) if not each.forced]


def test_the_usual_card():
    found = card()
    assert found.lines() == [
        "Keep your highest die, and every 5 and 6.",
        "On throw 3, keep the 4s too.",
        "If the only die left to throw is a 4, keep it too.",
        "But on throw 1, unless you keep all the dice or have four 6s,"
        " put back 5s until you keep at most three dice.",
        "Always take the bonus.",
    ]
    assert (found.cost, found.perfect, found.strategy) == (0, True, "keep:5654,54,4/all:54,-,-")
    assert found.verdict() == "This is best play for points in every position."


@pytest.mark.parametrize("every", [20, slow(1)])
def test_its_sentences_give_a_best_keep_in_every_position(every):
    lines = card().lines()
    for position in choices(Rules())[::every]:
        assert advise(position, tried=follow(lines, position)).tried.best


@pytest.mark.slow
def test_one_sentence_limits_the_first_throw_when_every_die_is_thrown_again():
    assert card(Rules(chain="reroll-all")).lines()[3:-1] == [
        "But on throw 1, unless you keep all the dice or have four 6s,"
        " put back 5s until you keep at most two dice, or only 6s."
    ]


def random_card(rules, random):
    """One that the search might find: each of its sentences changes the play."""
    by_kind = {}
    for each in _exceptions(rules, {total: random.random() for total in rules.totals}):
        by_kind.setdefault(type(each), []).append(each)
    kinds = random.choices(list(by_kind.values()), k=MOST_EXCEPTIONS)
    while True:
        found = Maxims(random.choice([*FACES, 5, 6]), frozenset(map(random.choice, kinds)))
        for each in found.in_order():
            fewer = found._replace(exceptions=found.exceptions - {each})
            if not found.sayable or fewer.thresholds(rules) == found.thresholds(rules):
                found = fewer
        if found.sayable:
            return found


@pytest.mark.parametrize("count", [60, slow(600)])
def test_any_card_that_could_be_found_plays_as_it_reads(count):
    random = Random(count)
    games = [Rules(dice=4), Rules(dice=5, throws=5), Rules(), Rules(dice=7, throws=2)]
    by_rules = {rules: choices(rules) for rules in games}
    for rules in random.choices(games, k=count):
        maxims = random_card(rules, random)
        lines = [*map(Text().say, maxims.sentences(rules)), "Always take the bonus."]
        played = maxims.thresholds(rules)
        for position in random.sample(by_rules[rules], 200):
            assert follow(lines, position) == played.keep(position), (lines, position)


def test_the_french_names_faces_so_that_they_are_not_heard_as_a_sum():
    assert "gardez aussi les 5." in card(Rules(dice=4)).lines("fr")[1]


@pytest.mark.parametrize(
    ("options", "aim", "most_cost"),
    [
        ({"dice": 2, "throws": 1}, {}, 0),
        ({"dice": 2, "throws": 8}, {}, 0.004),
        ({"throws": 2}, {}, 0),
        slow({"chain": "reroll-all"}, {}, 0.011),
        slow({"throws": 5}, {}, 0.007),
        slow({"throws": 6}, {}, 0.003),
        ({"dice": 4}, {}, 0.004),
        slow({"dice": 5}, {}, 2e-6),
        slow({"dice": 7, "throws": 6}, {}, 0.008),
        slow({}, {"objective": "loss"}, 0.004),
        slow({}, {"goal": 36}, 0),
        ({"dice": 4}, {"goal": "12-14"}, 0.5),
        ({"dice": 4}, {"points": (2, 2)}, 0.02),
        slow({}, {"points": (1, 20)}, 0.001),
        slow({}, {"points": (20, 1, 20)}, 0.002),
    ],
    ids=str,
)
def test_every_card_plays_as_it_reads(options, aim, most_cost):
    found = card(Rules(**options), **aim)
    lines, played = found.lines(), Thresholds.from_line(found.strategy, found.rules)
    assert 2 <= len(lines) == len(found.lines("FR")) <= 8
    for position in choices(found.rules):
        assert follow(lines, position, found.points) == played.keep(position), position
    assert 0 <= found.cost == evaluate(found, **aim).cost <= most_cost


def test_a_poor_card_says_how_poor():
    rules = Rules(low="attack", dice=4)
    found, strategy = card(rules), Thresholds.from_line(card(rules).strategy, rules)
    costs = (advise(each, tried=strategy.keep(each)).tried.cost for each in choices(rules))
    worst = found.worst
    assert worst.cost == max(costs) == advise(worst.position, rules).option(worst.played).cost
    assert f"{float(found.cost):.4f} points a turn" in found.verdict()
    *keeps, thrown = worst.position.split("/")
    kept, throw = " ".join("".join(keeps)), len(keeps) + 1
    where = f"with {kept} already kept and {' '.join(thrown)} on throw {throw}"
    assert f"{float(worst.cost):.2f} points: {where}, it keeps" in found.verdict()
    assert "only the highest dice" in found.verdict()
    assert "only the highest dice" not in card(Rules(dice=4)).verdict()


@pytest.mark.slow
def test_far_behind_in_a_duel_the_card_for_that_score_beats_the_usual_one():
    found, usual = card(points=(5, 30)), evaluate(card(), points=(5, 30))
    assert found.win > usual.win
    assert found.cost < usual.cost / 3
    assert advise(found.worst.position, points=(5, 30)).option(found.worst.played).cost == (
        pytest.approx(found.worst.cost)
    )


def test_what_comes_from_the_race_is_given_as_a_guess(cli):
    out = cli("card --throws 2 --points 20,1,30,30,30,30,30,30,30").out
    assert "Always decline the bonus. That is only a guess" in out
    assert "That is only an estimate" in out


def test_a_goal_that_is_out_of_reach_gives_the_card_for_points():
    rules = Rules(throws=2, start=40)
    found, near = (card(rules, goal="knockout", points=(5, them)) for them in (40, 36))
    assert (
        found.verdict() == "That goal is out of reach in this turn, so this card plays for points."
    )
    assert found.lines() == card(rules).lines()
    assert "out of reach" not in near.verdict()


@pytest.mark.slow
def test_the_card_says_when_to_decline_the_bonus():
    assert card(points=(20, 1, 20)).lines()[-1] == "Always decline the bonus."
    assert (
        card(points=(20, 5, 20)).lines()[-1]
        == "Take the bonus, except on a total of 33, 34, 35 or 36."
    )
