"""The card plays as its sentences say, and says truly how good that is."""

import re

import pytest

from solver import Rules, advise, card, evaluate
from solver.rules.position import positions
from solver.turn.thresholds import Thresholds

COUNTS = ["two", "three", "four", "five", "six", "seven"]


def the_usual_card(position):
    """Written from the four sentences."""
    highest, *others = position.dice
    keep = [highest] + [die for die in others if die >= 5 or (position.throw == 3 and die == 4)]
    if position.dice[len(keep) :] == (4,):
        keep.append(4)
    if position.throw == 1 and len(keep) in (4, 5) and keep.count(6) < 4:
        keep = keep[:3]
    return keep


def follow(lines, position):
    """The keep of someone who reads any card's English sentences in order, and does as told."""
    dice, count = position.dice, 1
    for line in lines[:-1]:
        if when := re.match(r"On throws? (\d)(?: (?:and|to) (\d))?, ", line):
            if not int(when[1]) <= position.throw <= int(when[2] or when[1]):
                continue
            line = line[when.end() :]
        numbers = list(map(int, re.findall(r"\d+", line)))
        counts = [COUNTS.index(word) + 2 for word in re.findall(r"\w+", line) if word in COUNTS]
        left = dice[count:]
        if "and every" in line:
            count += sum(die >= numbers[0] for die in left)
        elif "f only a" in line:
            count += len(left) == 1 and left[0] in numbers
        elif "s too" in line or "among them" in line:
            if not counts or len(left) <= counts[0]:
                count += sum(die in numbers for die in left)
        elif "you throw only" in line:
            if [die for die in dice if die < 5] in ([], numbers[2:]):
                count = len(dice)
        elif "never keep" in line:
            *forbidden, sixes, highest = counts[:1] + counts if "exactly" in line else counts
            if count in forbidden and dice.count(6) < sixes:
                count = highest
        else:
            assert "add up to" in line
            if sum(position.kept + dice) >= numbers[0]:
                count = len(dice)
    return dice[:count]


def test_the_usual_card():
    found = card()
    assert found.lines() == [
        "Keep your highest die, and every 5 and 6.",
        "On throw 3, keep the 4s too.",
        "If only a 4 would be left to throw, keep it too.",
        "On throw 1, never keep four or five dice unless four of them are 6s:"
        " keep the highest three.",
        "Always take the bonus.",
    ]
    assert (found.cost, found.perfect, found.strategy) == (0, True, "keep:5654,54,4/all:54,-,-")
    assert found.verdict() == "This is best play for points in every position."


def test_its_sentences_give_a_best_keep_in_every_position():
    for position in positions(Rules(), distinct=True):
        assert position.forced or advise(position, tried=the_usual_card(position)).tried.best


def test_it_warns_of_the_end_of_a_game():
    assert card().caveat().endswith("On 1 point, it keeps 5 5 5 5 5 4 and loses at once.")
    assert advise("555554", points=(1, 1), objective="net").advised.survive == 0


@pytest.mark.parametrize(
    ("options", "aim", "most_cost"),
    [
        ({"dice": 2, "throws": 1}, {}, 0),
        ({"dice": 2, "throws": 8}, {}, 0.004),
        ({"throws": 2}, {}, 0),
        ({"chain": "reroll-all"}, {}, 0.011),
        ({"throws": 5}, {}, 0.007),
        ({"throws": 6}, {}, 0.003),
        ({"dice": 4}, {}, 0.004),
        ({"dice": 5}, {}, 2e-6),
        pytest.param({"dice": 7, "throws": 6}, {}, 0.008, marks=pytest.mark.slow),
        ({}, {"objective": "loss"}, 0.004),
        ({}, {"goal": 36}, 0),
        ({"dice": 4}, {"goal": "12-14"}, 0.5),
        ({}, {"points": (1, 20)}, 0.001),
        ({}, {"points": (20, 1, 20)}, 0.002),
    ],
    ids=str,
)
def test_every_card_plays_as_it_reads(options, aim, most_cost):
    found = card(Rules(**options), **aim)
    lines, played = found.lines(), Thresholds.from_line(found.strategy, found.rules)
    assert 2 <= len(lines) == len(found.lines("FR")) <= 7
    for position in positions(found.rules, distinct=True):
        assert position.forced or follow(lines, position) == played.keep(position), position
    assert 0 <= found.cost == evaluate(found, **aim).cost <= most_cost


def test_a_poor_card_says_how_poor():
    rules = Rules(low="attack", dice=5)
    found, strategy = card(rules), Thresholds.from_line(card(rules).strategy, rules)
    choices = (each for each in positions(rules, distinct=True) if not each.forced)
    costs = (advise(each, tried=strategy.keep(each)).tried.cost for each in choices)
    worst = found.worst
    assert worst.cost == max(costs) == advise(worst.position, rules).option(worst.played).cost
    assert f"{float(found.cost):.4f} points a turn" in found.verdict()
    assert f"{float(worst.cost):.2f} points: on {worst.position}" in found.verdict()
    assert "only the highest dice" in found.verdict()
    assert "only the highest dice" not in card(Rules(dice=4)).verdict()


def test_far_behind_in_a_duel_the_card_for_that_score_beats_the_usual_one():
    found, usual = card(points=(5, 30)), evaluate(card(), points=(5, 30))
    assert found.win > usual.win
    assert found.cost < usual.cost / 3
    assert advise(found.worst.position, points=(5, 30)).option(found.worst.played).cost == (
        pytest.approx(found.worst.cost)
    )


def test_the_card_says_when_to_decline_the_bonus():
    assert card(points=(20, 1, 20)).lines()[-1] == "Always decline the bonus."
    assert (
        card(points=(20, 5, 20)).lines()[-1]
        == "Take the bonus, except on a total of 33, 34, 35 or 36."
    )
