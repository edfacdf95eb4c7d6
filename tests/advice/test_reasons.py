"""What advice claims about its keep is true."""

import re
from fractions import Fraction
from itertools import product

import pytest

from solver import Rules, advise
from solver.rules.position import positions

FIGURES = {
    "chance to be safe": ("safe", 100, 1),
    "mean loss": ("loss", 1, -1),
    "mean damage": ("damage", 1, 1),
    "chance to win": ("win", 100, 1),
    "chance to reach the goal": ("value", 100, 1),
}
CLAIM = re.compile(r"(raises|lowers) your (\D+?) from [<>]?([\d.]+)%? to [<>]?([\d.]*\d)")


def assert_true(advice, other):
    """Read the sentence back, and hold each of its claims to the options' own figures."""
    best, sentence = advice.advised, advice.why()
    if "worth the same" in sentence:
        assert other.cost == 0
        return
    gains, _, price = sentence.partition("The price")
    assert CLAIM.search(gains), sentence
    for part, wanted in ((gains, 1), (price, -1)):
        for verb, name, *shown in CLAIM.findall(part):
            member, scale, good = FIGURES[name]
            member = (
                {"loss": "lost", "damage": "dealt"}.get(member, member) if advice.points else member
            )
            old, new = getattr(other, member), getattr(best, member)
            assert (new > old) == (verb == "raises") == (good == wanted), sentence
            for figure, digits in zip((old, new), shown, strict=True):
                assert abs(scale * figure - Fraction(digits)) <= 1.001 * 10 ** -len(
                    digits.split(".")[1]
                )
    if lower := re.search(r"lower ([\d.]+)%", sentence):
        dice = list(map(int, re.search(r"the ([1-6 ]+)", sentence)[1].split()))
        assert sorted(min(best.keep, other.keep, key=len) + tuple(dice)) == sorted(
            max(best.keep, other.keep, key=len)
        )
        ways = sum(sum(each) < sum(dice) for each in product(range(1, 7), repeat=len(dice)))
        assert float(lower[1]) == pytest.approx(100 * ways / 6 ** len(dice), abs=0.1)


@pytest.mark.slow
def test_in_every_position():
    count = 0
    for position in positions(Rules()):
        advice = advise(position)
        count += 1
        if position.forced:
            assert advice.why() == "This throw leaves no choice."
        else:
            assert_true(advice, advice.options[1])
    assert count == 21_854


@pytest.mark.parametrize(
    "asked",
    [{"objective": "safe"}, {"goal": "28-30"}, {"points": (4, 9)}, {"rules": Rules(low="attack")}],
    ids=str,
)
def test_against_every_keep_of_some_positions(asked):
    for position in list(positions(Rules()))[:3000:97]:
        for option in advise(position, **asked).options[1:8]:
            assert_true(advise(position, tried=option.keep, **asked), option)


def test_why_6_5_and_not_6_5_4():
    advice = advise("625143", tried="654")
    assert advice.why() == (
        "Throwing the 4 again, rather than keeping 6 5 4, raises your mean damage from 0.60 to 1.43"
        " and raises your chance to be safe from 38.0% to 51.6%."
        " The risk: it falls lower 50.0% of the time, and higher 33.3%."
    )
    assert advice.why("fr").startswith("Relancer le 4, plutôt que garder 6 5 4,")
    assert advise("625143", tried="65").why() == advise("625143").why() != advice.why()
