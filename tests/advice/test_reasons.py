"""Every reason is read back: it is short, it names the right dice, and its figures are true."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from solver import Rules, advise
from solver.advice.arguments import GivenAim
from solver.advice.valuation import advise_on
from solver.base.text import section
from solver.rules.dice import ordered, without
from solver.rules.position import positions

NOTES = ("going_low", "sure", "no_more", "out_of_reach", "cannot_be_safe")
PARTS = ("left", "count_", "nth", "row_", "keep", "throw", "swap", "the", "only", "everything")
PARTS += ("single", "alike", "forced")
CAUSES = {key for key in section("why") if not key.startswith((*PARTS, *NOTES, "level_"))}
FIGURE = r"[<>]?\d+\.\d+"
WORDS = dict(zip(["two", "three", "four", "five", "six", "seven"], range(2, 8), strict=True))
NTH = dict(zip(["second", "third", "fourth", "fifth", "sixth"], range(2, 7), strict=True))


@cache
def patterns(key):
    def blank(match):
        if match[1] == "left":
            return r"(?:, with (?P<left>\w+) throws to go)?"
        figure = match[1] in ("worth", "gap", "risk", "gain", "ahead", "behind")
        return f"(?P<{match[1]}>(?:only )?{FIGURE})%?" if figure else rf"(?P<{match[1]}>[\w ,]+?)"

    forms = section("why")[key]["en"].split("|")
    return [re.sub(r"\\{(\w+)\\}", blank, re.escape(form)) for form in forms]


def parse(sentence):
    """The key of its cause, the blanks of that, and the keys of the notes that follow."""
    notes = []
    for key in (*(key for key in section("why") if key.startswith("level_")), *NOTES[::-1]):
        for pattern in patterns(key):
            if match := re.search(
                f"^{pattern} " if key == "going_low" else f" {pattern}$", sentence
            ):
                sentence = sentence.replace(match[0], "")
                notes.append(key)
    found = ((key, re.fullmatch(each, sentence)) for key in CAUSES for each in patterns(key))
    ((key, match),) = {key: match for key, match in found if match}.items()
    return key, match.groupdict(), notes


def whole_keep(name, thrown):
    if name == "everything":
        return thrown
    return tuple(map(int, re.findall(r"\d", name))) * WORDS.get(name.split()[0], 1)


def follow(order, thrown, other):
    """The keep that a player makes, who meant to keep ``other`` and obeys the order."""
    if swap := re.fullmatch("Keep (.*), not (.*)", order):
        assert whole_keep(swap[2], thrown) == other
        return whole_keep(swap[1], thrown)
    dice, keeps = tuple(map(int, re.findall(r"\d", order))), re.match("Keep (?!no)", order)
    if re.search(r"the \ds?", order):
        assert (thrown.count(dice[0]) > 1) == (f"{dice[0]}s" in order)
        dice *= thrown.count(dice[0])
    elif most := re.search(r"no more than (\w+)", order):
        assert other.count(dice[0]) == WORDS.get(most[1], 1) + 1 < thrown.count(dice[0])
    elif nth := re.search(r"the (\w+)|\b(one|no)\b", order):
        assert other.count(dice[0]) == NTH.get(nth[1], 1) - bool(keeps)
    return ordered(other + dice) if keeps else without(other, dice)


def near(shown, true):
    digits = shown.removeprefix("only ")
    unit = Fraction(1, 10 ** len(digits.partition(".")[2]))
    slack = unit if digits[0] in "<>" else unit / 2
    return abs(Fraction(digits.lstrip("<>")) - Fraction(true)) <= slack + Fraction(1, 10**9)


def read_back(turn, position, tried=None):
    """Hold the reason to figures worked out from the chance of each total, and name its cause."""
    advice = advise_on(turn, position, tried)
    best, sentence, french = advice.advised, advice.why(), advice.why("fr")
    other = advice.tried if advice.tried and advice.tried != best else advice._rival
    assert max(len(re.findall(r"\S*\w\S*", each)) for each in (sentence, french)) <= 30, french
    assert re.findall(FIGURE, french.replace(",", ".")) == re.findall(FIGURE, sentence)
    key, said, notes = parse(sentence)
    if "order" in said:
        assert follow(said["order"], position.dice, other.keep) == best.keep, sentence
    elif key != "lost":
        named = [whole_keep(said[each], position.dice) for each in ("keep", "other")]
        assert named == [best.keep, other.keep]
    means = [mean_total(turn, position.after(each.keep)) for each in (best, other)]
    assert [best.mean_total, other.mean_total] == pytest.approx(means)
    check_figures(key, said, advice, other, means[0] - means[1], "going_low" in notes)
    tied = other.best and (advice.objective == "win" or best.net == other.net)
    assert (key in ("same", "lost")) == tied
    assert key != "lost" or not best.survive
    assert "sure" not in notes or best.safe == pytest.approx(1)
    if "no_more" in notes:
        twin, rest = re.search(patterns("no_more")[0], sentence), position.rest(best.keep)
        face = int(twin["face"])
        assert face == best.keep[-1] == max(rest)
        assert min(len(rest), position.rules.throws - position.throw) > 1
        kept_too = mean_total(turn, position.after((*best.keep, face)))
        assert near(twin["worth"], face + means[0] - kept_too)
        assert float(twin["worth"]) > face
    if said.get("left"):
        assert WORDS[said["left"]] == min(
            position.rules.throws - position.throw, len(position.rest(best.keep))
        )
    assert "going_low" not in notes or max(means) < 3 * position.rules.dice
    assert "cannot_be_safe" not in notes or not any(each.safe for each in advice.options)
    assert "out_of_reach" not in notes or not any(each.value for each in advice.options)
    if advice.objective not in ("net", "win") and key != "same":
        own = key in ("chance_safe", "chance_value", "loss", "payoff", "hair") and not other.best
        assert own != (other.best and bool(set(notes) - {"going_low"})), sentence
    return key


@cache
def mean_total(turn, state):
    return sum(total * chance for total, chance in turn.totals(state).items())


def check_figures(key, said, advice, other, lead, low):
    best = advice.advised
    moved = ("lost", "dealt") if advice.points else ("loss", "damage")
    risk, gain = (getattr(best, name) - getattr(other, name) for name in moved)
    if "worth" in said:
        faces = abs(sum(best.keep) - sum(other.keep))
        keeps = len(best.keep) > len(other.keep)
        assert near(said["worth"], faces - lead if keeps else faces + lead)
        shown = Fraction(said["worth"].removeprefix("only "))
        assert shown != faces == int(said.get("sum", faces))
        assert (shown < faces) == (keeps != low) == said["worth"].startswith("only")
    elif "gain" in said:
        assert (near(said["risk"], risk), near(said["gain"], gain)) == (True, True)
        assert 0 < float(said["risk"]) < float(said["gain"])
    elif "ahead" in said:
        event = "win" if key.startswith("by_win") else key.removeprefix("chance_")
        for blank, option in (("ahead", best), ("behind", other)):
            assert near(said[blank], 100 * getattr(option, event))
        assert float(said["ahead"].lstrip(">")) >= float(said["behind"].lstrip("<"))
        assert said["ahead"] != said["behind"]
        assert key != "by_win_approximate" or len(said["ahead"].partition(".")[2]) == 1
    elif "gap" in said:
        gaps = {"higher": lead, "lower": -lead, "bonus": gain, "loss": -risk, "payoff": other.cost}
        gaps |= {"by_net": other.net - best.net, "go_low": gain - risk, "go_high": gain - risk}
        assert near(said["gap"], other.cost if advice.objective == key else gaps[key])
        assert float(said["gap"]) > 0


@cache
def choices(rules):
    return [each for each in positions(rules, distinct=True) if not each.forced]


def causes_found(rules, asked, count, seed):
    """Against the usual rival, and against a keep that is tried at random."""
    random, turn = Random(seed), GivenAim(**asked).turn(rules)
    for position in random.sample(choices(rules), count):
        yield read_back(turn, position)
        yield read_back(turn, position, random.choice(sorted(position.keeps())))


LOW = Rules(low="attack")
QUESTIONS = [
    (Rules(), {}),
    (Rules(chain="reroll-all", throws=6), {}),
    (Rules(dice=4), {"weight": 3}),
    (LOW, {}),
    (Rules(), {"objective": "loss"}),
    (LOW, {"objective": "safe"}),
    (Rules(), {"goal": 21}),
    (Rules(), {"goal": "knockout", "points": (3, 7)}),
    (Rules(), {"payoff": "6-10=30,11-29=0,30-36=5"}),
    (Rules(), {"points": (1, 1)}),
    (Rules(), {"points": (1, 36)}),
    (Rules(), {"points": (20, 2, 9)}),
    (Rules(), {"points": (4, 2, 30, 9, 9)}),
    (Rules(), {"points": (9,) * 9}),
]


@pytest.mark.parametrize(("rules", "asked"), QUESTIONS, ids=range(len(QUESTIONS)))
def test_some_positions(rules, asked):
    assert set(causes_found(rules, asked, 20, seed=0)) - {"same", "hair"}


@pytest.mark.slow
def test_many_positions_meet_every_cause():
    found = {key for rules, asked in QUESTIONS for key in causes_found(rules, asked, 300, seed=1)}
    assert found == CAUSES - {"hair"}


@pytest.mark.slow
def test_every_position_for_points():
    turn, everywhere = GivenAim().turn(Rules()), list(positions(Rules()))
    assert len(everywhere) == 21_854
    found = [read_back(turn, each) for each in everywhere if not each.forced]
    assert {key for key in found if not key.startswith("worth")} == {"gamble"}
    assert found.count("gamble") < len(found) / 1000


@pytest.mark.parametrize(
    ("position", "asked", "sentence"),
    [
        ("625143", {}, "Keep the 5. Thrown again, it would be worth only 4.8 on average."),
        ("625143", {"tried": 654}, "Throw the 4 again. It is then worth 4.9 on average, with"),
        ("665543", {"tried": 6655}, "Throw the second 5 again. It is then worth 5.2 on average"),
        ("665543", {}, "Throw the next 5: it is worth 5.2, as it buys time for the other dice."),
        ("555554", {"points": (1, 1)}, "Keep no more than two 5s. Thrown again, a 5 is worth 5.3"),
        ("666/5/62", {}, "worth 3.5 on average. You have at least 30 whatever you throw."),
        ("666554", {}, "they would be worth only 13.4 on average, instead of 14."),
        ("666553", {}, "bigger bonus. On average you lose 0.3 points more, but take 0.4 more"),
        ("665541", {"points": (1, 1)}, "stay in the game 70.2% of the time, instead of 66.9%."),
        ("555554", {"points": (1, 1), "tried": 555554}, "of the time, instead of 0.0%."),
        ("11/1/621", {"objective": "safe"}, "You can no longer reach 30."),
        ("666661", {"goal": "8+", "tried": 1}, "beats keeping a single 1, but only by a hair."),
        ("65/6/5/63", {}, "This throw leaves no choice."),
    ],
)
def test_examples(position, asked, sentence):
    assert sentence in advise(position, **asked).why()


def test_the_rival_is_never_the_same_number_of_lower_dice_unless_they_can_pay():
    advice = advise("222111")
    assert [each.keep for each in advice.options[:2]] == [(2,), (1,)]
    assert advice._rival.keep == (2, 2)
    assert advise("654411", LOW)._rival.keep == (6, 5)


def test_trying_the_advised_keep_explains_against_the_rival():
    assert advise("625143", tried="65").why() == advise("625143").why()


def test_a_chance_near_certainty_gets_the_decimals_that_show_the_gap():
    assert "100.00% of the time, instead of 99.99%" in advise("662222", goal="20+").why()
