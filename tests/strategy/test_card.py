"""The card plays as its sentences say, and says truly how good that is."""

import re
from random import Random

import pytest

from solver import Rules, advise, card, evaluate
from solver.base.text import Text
from solver.rules.dice import FACES
from solver.rules.notation import spell_position
from solver.rules.options import CHAINS
from solver.rules.position import positions
from solver.strategy.maxims import Maxims
from solver.strategy.search import MOST_EXCEPTIONS, exceptions
from solver.turn.thresholds import Thresholds
from tests.helpers import slow
from tests.strategy.card_reader import follow


def choices(rules):
    return [each for each in positions(rules, distinct=True) if not each.forced]


def test_the_usual_card():
    found = card()
    assert found.lines() == [
        "Keep every 5 and 6 or, if you throw none, just one die: the highest.",
        "On throw 3, keep every 4 too.",
        "If that leaves just one die to throw again, and it is a 4, keep it too.",
        "But on throw 1, if that keeps more than three dice yet not all,"
        " and you have fewer than four 6s, keep only the three highest.",
        "Always take the bonus.",
    ]
    assert (found.cost, found.perfect, found.strategy) == (0, True, "keep:5654,54,4/all:54,-,-")
    assert found.verdict() == "The first side is best play for points in every position."


@pytest.mark.parametrize("every", [20, slow(1)])
def test_its_sentences_give_a_best_keep_in_every_position(every):
    lines = card().lines()
    for position in choices(Rules())[::every]:
        assert advise(position, tried=follow(lines, position)).tried.best


@pytest.mark.slow
def test_one_sentence_limits_the_first_throw_when_every_die_is_thrown_again():
    assert card(Rules(chain="reroll-all")).lines()[3:-1] == [
        "But on throw 1, if that keeps more than two dice yet not all, and you have fewer than"
        " four 6s, keep only the two highest, or three 6s if you have them."
    ]


def random_card(rules, random):
    """One that the search might find: each of its sentences changes the play."""
    by_kind, low = {}, random.choice(["never", "sometimes", "always"])
    worths = {total: min(total, 7 * rules.dice - total) % 5 for total in rules.totals}
    for each in exceptions(rules, worths, low):
        by_kind.setdefault(type(each), []).append(each)
    kinds = random.choices(list(by_kind.values()), k=MOST_EXCEPTIONS)
    while True:
        found = Maxims(random.choice([*FACES, 5, 6]), frozenset(map(random.choice, kinds)), low)
        for each in found.in_order():
            fewer = found.changed(drop=each)
            if not found.sayable or fewer.thresholds(rules) == found.thresholds(rules):
                found = fewer
        if found.sayable:
            return found


@pytest.mark.parametrize("count", [90, slow(900)])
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
    assert "gardez aussi tous les 5 parmi" in card(Rules(dice=4)).lines("fr")[1]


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
        ({"dice": 4}, {"goal": "4-7"}, 0.01),
        ({"dice": 4}, {"payoff": "4-8=50"}, 0.7),
        ({"dice": 4, "low": "attack"}, {"points": (1, 9)}, 0.03),
        *(
            slow({"low": "attack", "chain": chain, "throws": throws}, {}, 0.03)
            for chain in CHAINS
            for throws in (4, 6)
        ),
        ({"dice": 4}, {"points": (2, 2)}, 0.02),
        slow({}, {"points": (1, 20)}, 0.001),
        slow({}, {"points": (20, 1, 20)}, 0.002),
    ],
    ids=str,
)
def test_every_card_plays_as_it_reads(options, aim, most_cost):
    found = card(Rules(**options), **aim)
    lines, played = found.lines(), Thresholds.from_line(found.strategy, found.rules)
    assert 2 <= len(lines) == len(found.lines("FR")) <= 10
    for position in choices(found.rules):
        assert follow(lines, position, found.points) == played.keep(position), position
    assert 0 <= found.cost == evaluate(found, **aim).cost <= most_cost


def test_a_poor_card_says_how_poor():
    rules = Rules(low="attack", dice=4)
    found, strategy = card(rules), Thresholds.from_line(card(rules).strategy, rules)
    costs = (advise(each, tried=strategy.keep(each)).tried.cost for each in choices(rules))
    worst = found.worst
    assert worst.cost == max(costs) == advise(worst.position, rules).option(worst.played).cost
    figures = f"{float(found.cost):.4f} points a turn on average, and {float(worst.cost):.2f} for"
    assert figures in found.verdict()


@pytest.mark.parametrize(
    ("dice", "low", "high"), [(4, "4-7", "21+"), (4, "9-11", "17-19"), slow(6, "6-10", "32+")]
)
def test_a_low_goal_gets_the_mirror_of_the_card_for_a_high_one(dice, low, high):
    found, mirrored = (card(Rules(dice=dice), goal=goal) for goal in (low, high))
    assert found.value == mirrored.value
    assert found.strategy.endswith("/low:always")
    assert "low" not in mirrored.strategy


def test_a_card_that_goes_both_ways_never_stops_just_short_of_an_end_of_its_goal():
    found = card(Rules(dice=4), goal="4-6,21+")
    assert "low:sometimes" in found.strategy
    assert "7 or less" not in " ".join(found.lines())


def shown(found):
    return [(spell_position(each.position), each.keep) for each in found.examples()]


def test_the_example_shows_the_hardest_sentence_at_work():
    assert shown(card()) == [("665543", (6, 6, 5))]
    (example,) = card(Rules(dice=4, throws=2, low="attack")).examples()
    assert example.keep[0] < example.position.dice[0]


@pytest.mark.slow
def test_a_second_example_shows_when_the_dice_left_are_counted():
    assert shown(card(Rules(throws=6))) == [("666653", (6, 6, 6, 6, 5)), ("666543", (6, 6, 6))]


def test_only_the_card_is_printed_and_then_one_line_and_the_rules(cli):
    options = " --dice 4 --chain restart --low attack --weight 2"
    *sides, after = cli(f"card{options}").out.split("\n\n")
    verdict, rules = after.splitlines()
    assert len(sides) == 2
    assert verdict.startswith("The first side is not perfect")
    assert verdict.endswith(f": 6x6 compare endgame win{options}")
    assert rules.startswith("Rules: ")


@pytest.mark.parametrize("command", ["card", "evaluate", "evaluate win", "compare net"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_suggested_command_carries_the_rules(cli, ask, monkeypatch, command, language):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("SIXBYSIX_THROWS", "2")
    said = cli(f"{command} --dice 3 --throws 4 --start 4 --chain restart --lang {language}")
    (suggested,) = re.findall(r"^6x6 (\w.*)", said.out + said.err, re.MULTILINE)
    assert Rules(**ask(suggested)["rules"]) == Rules(dice=3, start=4, chain="restart")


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
    assert found.strategy == card(rules).strategy + "/avoid:6-25"
    assert "out of reach" not in near.verdict()


@pytest.mark.slow
def test_the_card_says_when_to_decline_the_bonus():
    assert card(points=(20, 1, 20)).lines()[-1] == "Always decline the bonus."
    assert (
        card(points=(20, 5, 20)).lines()[-1]
        == "Take the bonus, except on a total of 33, 34, 35 or 36."
    )
