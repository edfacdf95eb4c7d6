"""Each reason without a score is read back: it is short and clear, and the figures bear it out."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from solver import Rules, advise
from solver.advice.advisor import GivenAim, advise_on
from solver.base.text import Text, section
from solver.cli.advise import _rows
from solver.rules.dice import without
from solver.rules.options import OPTIONS
from solver.rules.position import positions

OPENINGS = ("going_low", "stop_is_fatal")
LEVELS = ("level_loss", "level_safe", "level_goal", "level_payoff", "no_goal", "no_safe")
CLOSINGS = (*LEVELS, "sure", "must_keep")
MARGINS = ("tie", "hair", "margin", "for_points")
CAUSES = {key for key in section("why") if key.startswith(("by_", "worth"))} | set(MARGINS)
FIGURE = r"[<>]?-?\d+\.\d+"
WORD = r"\d(?: \d\b)+|\S*\w\S*"
"""A row of dice counts as one."""
WORDS = dict(zip(["two", "three", "four", "five", "six", "seven"], range(2, 8), strict=True))


@cache
def patterns(key):
    def blank(match):
        if match[1] == "left":
            return r"(?:, with (?P<left>\w+) throws to go)?"
        if match[1] == "order":
            return r"(?P<order>(?!Keep the)[\w ,]+?)"
        figure = match[1] in ("worth", "n", "ahead", "behind")
        return f"(?P<{match[1]}>(?:only )?{FIGURE}%?)" if figure else rf"(?P<{match[1]}>[\w ,]+?)"

    forms = section("why")[key]["en"].split("|")
    return [re.sub(r"\\{(\w+)\\}", blank, re.escape(form)) for form in forms]


def parse(sentence):
    """The key of its cause, the blanks of that, and the keys of the notes around it."""
    notes = set()
    for key in (*OPENINGS, *CLOSINGS):
        for pattern in patterns(key):
            if match := re.search(f"^{pattern} " if key in OPENINGS else f" {pattern}$", sentence):
                sentence = sentence.replace(match[0], "")
                notes.add(key)
    found = ((key, re.fullmatch(each, sentence)) for key in CAUSES for each in patterns(key))
    ((key, match),) = {key: match for key, match in found if match}.items()
    return key, match.groupdict(), notes


def named(name, thrown):
    if name in ("everything", "Stop here"):
        return thrown
    dice = tuple(map(int, re.findall(r"\d", name)))
    assert ("only the" in name) == (len(dice) == 1 == thrown.count(dice[0]))
    return dice * WORDS.get(name.removeprefix("Keep ").split()[0], 1)


@cache
def mean_total(turn, state):
    return sum(total * chance for total, chance in turn.totals(state).items())


def read_back(turn, position, tried=None):
    """Hold each claim of a reason to the figures, and return the keys of its sentences."""
    advice = advise_on(turn, position, tried)
    sentence, french = advice.why(), advice.why("fr")
    assert max(len(re.findall(WORD, each)) for each in (sentence, french)) <= 35, french
    assert re.findall(FIGURE, french.replace(",", ".")) == re.findall(FIGURE, sentence)
    key, said, notes = parse(sentence)
    check_keeps(said, advice)
    if key.startswith("worth"):
        check_worth(key, said, turn, advice, -1 if "going_low" in notes else 1)
    elif key.startswith("by_"):
        check_figure(key.split("_")[1], said, advice)
    else:
        check_margin(key, said, advice)
    check_notes(notes, turn, advice)
    if advice.objective != "net" and key != "tie":
        assert bool(notes & set(LEVELS)) == advice.rival.best
        assert advice.rival.best or key in (f"by_{advice.objective}", "margin", "hair")
    return {key, *notes}


def check_keeps(said, advice):
    best, rival, thrown = advice.advised.keep, advice.rival.keep, advice.position.dice
    order = said.get("order")
    for name, keep in ((order or said.get("keep"), best), (said.get("other"), rival)):
        assert not name or named(name, thrown) == keep
    assert not order or (order == "Stop here") == (best == thrown)


def check_worth(key, said, turn, advice, way):
    position, both = advice.position, (advice.advised.keep, advice.rival.keep)
    thrown, kept = sorted(both, key=len)
    dice = without(kept, thrown)
    assert " ".join(map(str, dice)) == said.get("dice") or set(dice) == {int(said["face"])}
    assert int(said.get("sum") or said["face"]) == sum(dice)
    if key == "worth_rest":
        assert (named(said["rest"], ()), thrown) == (position.rest(both[0]), both[0])
    elif "order" not in said:
        assert (dice[0] in thrown, dice[0] in position.rest(kept)) == (False, False)
        assert (key == "worth_keep") == (kept == both[0])
    means = {keep: mean_total(turn, position.after(keep)) for keep in both}
    digits = said["worth"].removeprefix("only ")
    shown, half = Fraction(digits), 0.5001 / 10 ** len(digits.partition(".")[2])
    assert abs(shown - (sum(dice) + means[thrown] - means[kept])) < half
    assert len(dice) < shown < 6 * len(dice)
    assert (shown < sum(dice)) == said["worth"].startswith("only")
    assert way * (shown - sum(dice)) * (1 if thrown == both[0] else -1) > 0
    more, fewer = map(position.after, (thrown, kept))
    assert not said.get("left") or WORDS[said["left"]] == more.throws_left
    if key == "worth_together":
        assert [WORDS[said["more"]], WORDS[said["fewer"]]] == [more.free, fewer.free]
        each = [(mean_total(turn, state) - state.kept_sum) / state.free for state in (more, fewer)]
        assert way * (each[0] - each[1]) > 0


def check_figure(figure, said, advice):
    if figure == "survive":
        assert [said["ahead"], said["behind"]] == [Text().percent(advice.advised.survive), "0.0%"]
        assert advice.rival.survive == 0
        return
    heading, *rows = _rows(Text(), advice, [advice.advised, advice.rival])
    column = heading.index(Text()(f"advice.column_{figure}"))
    assert [row[column] for row in rows] == [said["ahead"], said["behind"]]
    member = {"goal": "value", "payoff": "value"}
    member |= {"loss": "lost", "damage": "dealt"} if advice.points else {}
    both = [getattr(each, member.get(figure, figure)) for each in (advice.advised, advice.rival)]
    assert (both[0] > both[1]) == (figure != "loss")
    assert said["ahead"] != said["behind"]
    for shown, true in zip((said["ahead"], said["behind"]), both, strict=True):
        scale, slack = (100, 0.1) if "%" in shown else (1, 0.00501)
        assert float(shown.strip("<>%")) == pytest.approx(scale * true, abs=slack)
    assert figure != "damage" or advice.weight


def check_margin(key, said, advice):
    best, rival = advice.advised, advice.rival
    assert (key == "tie") == (rival.best and best.net == rival.net)
    assert key != "for_points" or best.net < rival.net
    assert key != "margin" or said["n"] == Text().number(rival.cost)
    most = 0.001 if advice.objective in ("safe", "goal") else 0.01
    assert not key.startswith("hair") or 0 < rival.cost < most


def check_notes(notes, turn, advice):
    best, position, rules = advice.advised, advice.position, advice.position.rules
    total = sum(position.kept + position.dice)
    claims = {
        "sure": lambda: min(turn.totals(position.after(best.keep))) >= rules.target,
        "must_keep": lambda: len(best.keep) == 1,
        "going_low": lambda: mean_total(turn, position.after(best.keep)) < 3 * rules.dice,
        "stop_is_fatal": lambda: rules.effects[total].loss >= turn.points[0] and best.survive,
        "no_safe": lambda: not any(each.safe for each in advice.options),
        "no_goal": lambda: not any(each.value for each in advice.options),
    }
    for note in notes:
        assert claims[note]() if note in claims else note == f"level_{advice.objective}", note


@cache
def choices(rules):
    return [each for each in positions(rules, distinct=True) if not each.forced]


def sweep(rules, asked, count, random):
    """Against the usual rival, and against a keep that is tried at random."""
    turn, found = GivenAim(**asked).turn(rules), set()
    # Most positions are lost causes. In the best eighth, bonuses and the score matter.
    by_total = sorted(choices(rules), key=lambda each: sum(each.kept + each.dice))
    for some in (by_total, by_total[-len(by_total) // 8 :]):
        for position in random.choices(some, k=count):
            found |= read_back(turn, position)
            found |= read_back(turn, position, random.choice(sorted(position.keeps())))
    return found


LOW = Rules(low="attack")
QUESTIONS = [
    (Rules(), {}),
    (Rules(dice=4), {"weight": 3}),
    (LOW, {}),
    (Rules(), {"objective": "loss", "points": (2, 3)}),
    (Rules(), {"objective": "safe", "points": (1, 1)}),
    (Rules(), {"goal": 21}),
    (Rules(), {"payoff": "6-10=30,11-29=0,30-36=5"}),
    (Rules(), {"goal": 36, "points": (2, 20)}),
]


@pytest.mark.parametrize(("rules", "asked"), QUESTIONS, ids=range(len(QUESTIONS)))
def test_some_positions(rules, asked):
    assert sweep(rules, asked, 6, Random(0)) - set(MARGINS)


def random_question(random):
    """Small games under any house rules, and the real one, each with an aim and a score."""
    house = {
        "throws": random.randint(2, 5),
        "chain": random.choice(OPTIONS["chain"]),
        "bonus": random.choice(OPTIONS["bonus"]),
        "low": random.choice(OPTIONS["low"]),
    }
    rules = random.choice([Rules(), Rules(dice=4, start=10, **house)])
    top = random.choice([6, rules.start])
    points = tuple(random.randint(1, top) for _ in range(random.choice([2, 3, 3, 9])))
    low, high = sorted(random.sample(rules.totals, 2))
    aims = [
        {"weight": random.choice([0, "1/2", 1, 3])},
        {"objective": random.choice(["net", "loss", "safe"]), "points": points},
        {"goal": random.choice([low, f"{high}+", f"{low}-{high}", "damage:4+"])},
        {"goal": random.choice(["survive", "knockout"]), "points": points},
        {"payoff": f"{low}-{high}={random.randint(-5, 9)}"},
    ]
    return rules, random.choice(aims)


@pytest.mark.slow
def test_seeded_scores_aims_and_rules_meet_every_sentence():
    random = Random(1)
    questions = QUESTIONS + [random_question(random) for _ in range(40)]
    found = set().union(*(sweep(*question, 15, random) for question in questions))
    assert found == {*CAUSES, *OPENINGS, *CLOSINGS}


@pytest.mark.slow
def test_every_position_for_points():
    turn, everywhere = GivenAim().turn(Rules()), list(positions(Rules()))
    assert len(everywhere) == 21_854
    found = [read_back(turn, each) for each in everywhere if not each.forced]
    others = [keys for keys in found if not any(key.startswith("worth") for key in keys)]
    assert set().union(*others) == {"by_damage"}
    assert len(others) < len(found) / 1000


@pytest.mark.parametrize(
    ("position", "asked", "sentence"),
    [
        ("625143", {}, "Keep the 5. Thrown again, it would be worth only 4.8 on average."),
        ("625143", {"tried": 654}, "Throw the 4 again. It is then worth 4.9 on average, with"),
        ("665543", {}, "Keep 6 6 5: three dice thrown together do better than two."),
        ("555554", {}, "Stop here. Thrown again, 5 5 4 are worth only 13.4 on average"),
        ("665554", {}, "Stop here. Thrown again, 5 5 4 are worth only 13.4 on average"),
        (
            "66/5541",
            {"rules": Rules(throws=6)},
            "Throw 5 4 1 again: a 5 is then worth 5.2 on average. You keep a 5 only because",
        ),
        ("666/5/62", {}, "worth 3.5 on average. You have at least 30 whatever you throw."),
        ("666553", {}, "bigger bonus. The next player loses 3.39 points on average, against 2.95"),
        (
            "6654/41",
            {"objective": "loss", "points": (2, 3)},
            "1.17 points on average, against 2.00",
        ),
        ("11/1/621", {"objective": "safe"}, "You can no longer reach 30."),
        ("65/6/5/63", {}, "This throw leaves no choice."),
    ],
)
def test_examples(position, asked, sentence):
    assert sentence in advise(position, **asked).why()


def test_only_a_certain_high_total_is_called_sure():
    """Four 6s with two dice to throw come nearest to a sure 30 without being one."""
    nearly, low = advise("666611", tried=66661), advise("1111/61", LOW)
    assert (nearly.advised.safe > 0.86, low.advised.safe) == (True, 1)
    assert ["worth" in each.why() for each in (nearly, low)] == [True, True]
    assert "whatever you throw" not in nearly.why() + low.why()


def test_the_rival_is_never_the_same_number_of_lower_dice_unless_they_can_pay():
    advice = advise("321111")
    assert [each.keep for each in advice.options[:2]] == [(3,), (2,)]
    assert advice.rival.keep == (3, 2)
    assert advise("654411", LOW).rival.keep == (6, 5)


def test_trying_the_advised_keep_explains_against_the_rival():
    assert advise("625143", tried="65").why() == advise("625143").why()
