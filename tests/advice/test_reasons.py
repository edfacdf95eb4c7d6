"""The reason is short, true and for the advice, and these are all the forms that it takes."""

import re
from fractions import Fraction

import pytest

from solver import Rules, advise
from solver.advice.door import GivenAim
from solver.advice.valuation import advise_on
from solver.base.text import section
from solver.rules.position import positions

BEATS, VAUT_MIEUX = "Keeping A beats keeping B", "Garder A vaut mieux que garder B"
FORMS = {
    "same": ("Keeping A is just as good as keeping B.", "Garder A ou garder B revient au même."),
    "hair": (f"{BEATS}, but only by a hair.", f"{VAUT_MIEUX}, mais d’un cheveu."),
    "hair, approximate": (
        "Keeping A seems to beat keeping B, but only by a hair.",
        "Garder A semble valoir mieux que garder B, mais d’un cheveu.",
    ),
    "net": (
        f"{BEATS}, by N points on average.",
        f"{VAUT_MIEUX} : vous y gagnez N point en moyenne.",
    ),
    "loss": (
        f"{BEATS}: you lose N points less on average.",
        f"{VAUT_MIEUX} : vous perdez N point de moins en moyenne.",
    ),
    "payoff": (
        f"{BEATS}: it pays N more on average.",
        f"{VAUT_MIEUX} : cela rapporte N de plus en moyenne.",
    ),
    "safe": (
        f"{BEATS}: your chance to be safe is N%, instead of N%.",
        f"{VAUT_MIEUX} : vous avez N % de chances d’être à l’abri, contre N %.",
    ),
    "goal": (
        f"{BEATS}: your chance of success is N%, instead of N%.",
        f"{VAUT_MIEUX} : vous avez N % de chances de réussir, contre N %.",
    ),
    "win": (
        f"{BEATS}: your chance to win is N%, instead of N%.",
        f"{VAUT_MIEUX} : vous avez N % de chances de gagner, contre N %.",
    ),
    "win, approximate": (
        f"{BEATS}: your chance to win is about N%, instead of N%.",
        f"{VAUT_MIEUX} : vous avez environ N % de chances de gagner, contre N %.",
    ),
    "net, level on loss": (
        f"{BEATS}, by N points on average, and loses no more.",
        f"{VAUT_MIEUX} : vous y gagnez N point en moyenne, sans perdre davantage.",
    ),
    "net, level on safe": (
        f"{BEATS}, by N points on average, and is just as safe.",
        f"{VAUT_MIEUX} : vous y gagnez N point en moyenne, sans risquer davantage.",
    ),
    "net, level on goal": (
        f"{BEATS}, by N points on average, and succeeds as often.",
        f"{VAUT_MIEUX} : vous y gagnez N point en moyenne, et réussissez aussi souvent.",
    ),
    "net, level on payoff": (
        f"{BEATS}, by N points on average, for the same payoff.",
        f"{VAUT_MIEUX} : vous y gagnez N point en moyenne, et le barème rapporte autant.",
    ),
}
AIMS = [
    ({}, {"net"}),
    ({"objective": "loss"}, {"loss", "net, level on loss"}),
    ({"objective": "safe"}, {"safe", "net, level on safe"}),
    ({"goal": 36}, {"goal", "net"}),
    ({"goal": "22+"}, {"goal", "net", "net, level on goal"}),
    ({"payoff": "6-29=0,30-36=5"}, {"payoff", "net, level on payoff"}),
    ({"points": (1, 36)}, {"win", "hair", "same"}),
    ({"points": (9,) * 9}, {"win, approximate", "hair, approximate", "same"}),
]

COUNTS = ["two", "three", "four", "five", "deux", "trois", "quatre", "cinq"]
KEEP = (
    rf"(?:eeping|arder) (everything|tout|(?:a single|un seul|{'|'.join(COUNTS)}) \ds?|\d(?: \d)+)"
)
FIGURE = r"[<>]?\d+[.,]\d+"


def dice_named(name, thrown):
    if name in ("everything", "tout"):
        return thrown
    word = name.split()[0]
    return tuple(map(int, re.findall(r"\d", name))) * (
        COUNTS.index(word) % 4 + 2 if word in COUNTS else 1
    )


def read_back(advice, other):
    """Hold the sentence to the two options' own figures, in both languages, and name its form."""
    best, shapes = advice.advised, []
    for language, most_words in (("en", 25), ("fr", 30)):
        sentence = advice.why(language).replace("\xa0", " ")
        assert len(sentence.split()) <= most_words, sentence
        names = re.findall(KEEP, sentence)
        assert [dice_named(name, advice.position.dice) for name in names] == [best.keep, other.keep]
        shown = [each.replace(",", ".") for each in re.findall(FIGURE, sentence)]
        if len(shown) == 2:
            member = "value" if advice.aim else advice.objective
            true = [100 * getattr(option, member) for option in (best, other)]
            assert shown[0] != shown[1]
            assert true[0] > true[1]
        else:
            true = [other.cost or other.net - best.net]
            assert not shown or float(shown[0]) > 0
        for figure, digits in zip(true, shown, strict=False):
            decimals = len(digits.partition(".")[2])
            assert abs(figure - Fraction(digits.lstrip("<>"))) <= 10**-decimals, sentence
            assert decimals == 1 or advice.method != "approximate"
        letters = iter("AB")
        shape = re.sub(KEEP, lambda m, letters=letters: m[0].replace(m[1], next(letters)), sentence)
        shapes.append(re.sub(FIGURE, "N", shape))
    english, french = shapes[0], shapes[1].replace("points", "point")
    (form,) = (name for name, wording in FORMS.items() if wording == (english, french))
    assert (form == "same") == (other.best and (advice.objective == "win" or not true[0]))
    return form


def forms_found(asked, some, rivals):
    turn = GivenAim(**asked).turn(Rules())
    return {
        read_back(advise_on(turn, position, other.keep), other)
        for position in some
        for other in turn.options(position)[rivals]
    }


@pytest.mark.slow
@pytest.mark.parametrize(("asked", "forms"), AIMS, ids=[str(asked) for asked, _ in AIMS])
def test_the_forms_of_every_position(asked, forms):
    assert forms_found(asked, positions(Rules(), distinct=True), slice(1, 2)) == forms


@pytest.mark.parametrize("asked", [asked for asked, _ in AIMS], ids=str)
def test_against_other_keeps_of_some_positions(asked):
    assert forms_found(asked, list(positions(Rules(), distinct=True))[::401], slice(1, None, 5))


def test_the_list_of_forms_is_the_whole_catalogue():
    margins = [key for key in section("why") if key.startswith(("by_", "level_", "hair", "same"))]
    assert len(margins) == len(FORMS)
    assert set().union(*(forms for _, forms in AIMS)) == set(FORMS)


@pytest.mark.parametrize(
    ("position", "asked", "sentence"),
    [
        ("552143", {}, "Keeping two 5s beats keeping a single 5, by 0.16 points on average."),
        ("625143", {"tried": 654}, "Keeping 6 5 beats keeping 6 5 4, by 1.27 points on average."),
        (
            "555554",
            {"points": (1, 1), "tried": 555554},
            "Keeping two 5s beats keeping everything:"
            " your chance to win is 30.5%, instead of 0.0%.",
        ),
        (
            "625143",
            {"points": (1,) + (36,) * 8},
            "Keeping 6 5 seems to beat keeping a single 6, but only by a hair.",
        ),
        ("65/6/5/63", {}, "This throw leaves no choice."),
    ],
)
def test_examples(position, asked, sentence):
    assert advise(position, **asked).why() == sentence


def test_trying_the_advised_keep_explains_against_the_runner_up():
    assert advise("625143", tried="65").why() == advise("625143").why()
