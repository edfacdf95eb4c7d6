import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, Rules
from solver.base.text import LANGUAGES, Text
from solver.rules.notation import read_position
from solver.rules.position import Position
from solver.turn.aim import read_weight

RULES = Rules()


@pytest.mark.parametrize(
    "typed",
    [
        *("625143", "6 2 5 1 4 3", "6,2,5,1,4,3", "6;2;5;1;4;3", "6.2.5.1.4.3", "6-2-5-1-4-3"),
        *("[6, 2, 5, 1, 4, 3]", "(6, 2, 5, 1, 4, 3)", "6+2+5+1+4+3 = 21", " 625 143\t"),
        *("⚅⚁⚄⚀⚃⚂", "６２５１４３", "6\xa02\u202f5\u30001 4 3", "&é\"'(-", '-e\u0301(&’"'),
        [6, 2, 5, 1, 4, 3],
    ],
)
def test_forms_of_a_first_throw(typed):
    assert read_position(typed, RULES) == Position(RULES, 1, (), (6, 5, 4, 3, 2, 1))


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("65/6/541", {}),
        ("65/6/656541", {}),
        ("6+5 / 6 / 5+4+1=10", {}),
        ("-(/-/('&", {}),
        ("541", {"kept": "656", "throw": 3}),
        ("656541", {"kept": [6, 5, 6], "throw": 3}),
    ],
)
def test_forms_of_a_later_throw(typed, options):
    assert read_position(typed, RULES, **options) == Position(RULES, 3, (6, 6, 5), (5, 4, 1))


def test_one_kept_die_can_only_be_throw_two():
    assert read_position("12345", RULES, kept="6").throw == 2


@pytest.mark.parametrize(
    ("typed", "options", "cause"),
    [
        ("62514", {}, "Expected 6 dice, got 5"),
        ("6251433", {}, "Expected 6 dice, got 7"),
        ("625147", {}, "not 7"),
        ("625140", {}, "not 0"),
        ("-1 2 3 4 5 6", {}, "not -1"),
        ("62514x", {}, '"x" is not a die'),
        ("62514²", {}, "is not a die"),
        ("6é5143", {}, "is not a die"),
        ("6+2+5+1+4+3=22", {}, "add up to 21"),
        ("654/656656", {}, "do not include the kept 6 5 4"),
        ("65/641", {}, "expected 4 dice"),
        ("65//6412", {}, "at least one die"),
        ("6/6/6/6/66", {}, "no throw 5"),
        ("666666/", {}, "none is left"),
        ("541", {"kept": "656"}, "--throw"),
        ("12345", {"kept": "6", "throw": 3}, "at least 2 dice are kept"),
        ("12345", {"kept": "6", "throw": 1}, "before throw 1"),
        ("65/6412", {"throw": 3}, "says otherwise"),
        ("6" * 201, {}, "200 characters"),
        ("\x1b[2J", {}, r'"\\x1b"'),
    ],
)
def test_faults_are_named(typed, options, cause):
    with pytest.raises(InputError, match=cause):
        read_position(typed, RULES, **options)


@pytest.mark.slow
@settings(max_examples=1500)
@given(
    st.one_of(
        st.text(),
        st.text("1234566/ ,=+-é(⚅７", max_size=12),
        st.text("1456/", min_size=6, max_size=9),
    ),
    st.none() | st.text("0156/", max_size=7),
    st.none() | st.integers(-1, 9),
)
def test_any_text_is_a_legal_position_or_a_clear_error(typed, kept, throw):
    try:
        position = read_position(typed, RULES, kept=kept, throw=throw)
    except InputError as error:
        message = error.message
    else:
        assert set(position.kept + position.dice) <= {1, 2, 3, 4, 5, 6}
        assert len(position.dice) in (0, 6 - len(position.kept))
        assert 1 <= position.throw <= min(4, len(position.kept) + 1)
        return
    for language in LANGUAGES:
        assert Text(language).say(message).replace("\xa0", " ").isprintable()


@pytest.mark.parametrize("typed", ["0.5", "0,5", "1/2", " .5", 0.5])
def test_forms_of_a_weight(typed):
    assert read_weight(typed).as_integer_ratio() == (1, 2)


@pytest.mark.parametrize(
    "typed", ["11", "-1", "1/0", "1/٠", "nan", "1e999999999", "", float("nan")]
)
def test_bad_weights(typed):
    with pytest.raises(InputError, match="from 0 to 10"):
        read_weight(typed)


@pytest.mark.parametrize(
    "options", [{"dice": 9}, {"dice": "6"}, {"throws": True}, {"start": 0}, {"chain": "other"}]
)
def test_bad_rules_cannot_be_built(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Rules(**options)
