"""Any way to give an argument has the plain value's result, or is refused."""

import doctest
import json
import pickle
from decimal import Decimal
from fractions import Fraction
from itertools import count
from random import Random

import numpy as np
import pytest

import solver
from solver import Game, InputError, Rules, advise, chances, odds
from tests.helpers import EVENING, EXAMPLE, shares_tables, slow

pytestmark = shares_tables

SMALL = Rules(dice=3, throws=2, start=9)
NUMPY_TYPES = sorted({np.dtype(code).type for code in np.typecodes["All"]}, key=str)
WRONG = [
    object(),
    {"a": 1},
    [None],
    [[1, 2], [3, 4]],
    1.5,
    -(10**5000),
    1j,
    len,
    b"\xff",
    "\0",
    np.ones((2, 2)),
]


def played(line):
    game = Game("A, B")
    game.play(line)
    return game


def calls(random):
    """Each public function, with plain arguments that it accepts."""
    dice, points = random.choices(range(1, 7), k=4), [random.randint(10, 36) for _ in range(3)]
    where = {"position": dice, "kept": [6, 5], "throw": 3, "rules": Rules(), "weight": 2}
    yield advise, where | {"points": points, "tried": dice[:1], "objective": "win"}
    yield advise, where | {"goal": [28, 30], "weight": 0.5}
    yield odds, where | {"payoff": "30=6", "tried": dice[:2]}
    yield odds, {"total": 34, "hits": [2, 1], "points": [20, 30], "goal": 34}
    yield chances, {"points": points, "rules": Rules()}
    yield solver.card, {"rules": SMALL, "weight": 2, "points": [3, 7], "goal": [12, 14]}
    yield solver.card(SMALL).lines, {"language": "fr"}
    yield advise("625143").why, {"language": "fr"}
    yield advise("625143").option, {"keep": [6, 5]}
    yield solver.evaluate, {"strategy": "keep:5", "rules": SMALL, "weight": 2, "payoff": "12=6"}
    yield (
        solver.compare,
        {"strategies": ["net", "loss"], "rules": SMALL, "games": 3, "seed": 7, "weight": 2},
    )
    yield (
        Rules,
        {
            "dice": 5,
            "throws": 3,
            "start": 100,
            "chain": "restart",
            "bonus": "forced",
            "low": "attack",
        },
    )
    yield (
        Game,
        {
            "names": ["Léa", "Tom", "Zoé"],
            "rules": Rules(),
            "points": points,
            "objective": "net",
            "weight": 2,
        },
    )
    yield played, {"line": 28}
    yield solver.read_game, {"path": str(EXAMPLE)}
    yield solver.review, {"game": played("28"), "objective": "net", "weight": 2, "player": "b"}


def disguises(value):
    """The same value as each numpy type that can hold it, as a generator and as text."""
    if isinstance(value, Rules | Game):
        return
    for kind in NUMPY_TYPES:
        try:
            array = np.array(value, kind)
        except (ValueError, TypeError, OverflowError):
            continue
        if array.tolist() in (value, np.array(value, str).tolist()):
            yield from (array, array[()], *([list(array)] if array.ndim else []))
    if isinstance(value, list):
        yield from (
            iter(value),
            tuple(value),
            map(str, value),
            ", ".join(map(str, value)).replace(", l", " l"),
        )
    elif not isinstance(value, str):
        yield from (str(value), Fraction(value), Decimal(value))


def outcome(function, arguments):
    """Every type in a result shows in its JSON or its repr, a stray numpy integer too."""
    result = function(**arguments)
    if not hasattr(result, "to_dict"):
        return repr(result)
    return json.dumps(result.to_dict()), str(result)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
def test_every_argument_in_every_disguise(seed):
    accepted = 0
    for function, plain in calls(Random(seed)):
        expected = outcome(function, plain)
        for name, value in plain.items():
            for given in disguises(value):
                try:
                    found = outcome(function, plain | {name: given})
                except InputError:
                    kind = getattr(given, "dtype", np.dtype(object)).kind
                    assert kind not in "iu", (function, name, given)
                else:
                    assert found == expected, (function, name, given)
                    accepted += 1
    assert accepted > 700


def test_every_argument_of_a_wrong_type():
    for function, plain in calls(Random(0)):
        for name in plain:
            for given in (*WRONG, count(1) if name != "game" else ()):
                if (name, given if type(given) is float else 0) != ("weight", 1.5) and (
                    name,
                    given is len,
                ) != ("strategy", True):
                    with pytest.raises(InputError, match=r"\w"):
                        function(**plain | {name: given})


def test_the_examples_in_the_docstrings():
    result = doctest.testmod(solver.api)
    assert result.attempted > result.failed == 0


def test_input_that_once_went_wrong():
    assert round(chances(np.array([30, 14, 9], dtype=np.int16)).win[0], 3) == 0.777
    assert advise("62514", Rules(dice=5, throws=2), weight=np.int64(1)).advised.keep == (6, 5, 4)
    assert odds(map(int, "625143")) == odds(advise("625143").position) == odds("625143") != odds()
    assert advise(625143) == advise(list("625143"), Rules(dice=np.int64(6))) == advise("625143")
    assert advise("6412", kept=np.array([6, 5]), throw=2) == advise("65/6412")
    assert advise("625143", weight=np.float32(0.1)).weight == Fraction(1, 10)
    assert odds(advise("62514", Rules(dice=5)).position).position.rules.dice == 5


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("advise 625143 --try 6 --goal 33+", lambda: advise("625143", tried="6", goal="33+")),
        ("advise 625143 --points 3,7", lambda: advise("625143", points=(3, 7))),
        ("odds 65/6/ --weight 1/2", lambda: odds("65/6/", weight=0.5)),
        ("odds --total 34 --hits 2,1", lambda: odds(total=34, hits=(2, 1))),
        ("chances 3 7 --low attack", lambda: chances((3, 7), Rules(low="attack"))),
        ("card --throws 2", lambda: solver.card(Rules(throws=2))),
        ("evaluate loss --dice 3", lambda: solver.evaluate("loss", Rules(dice=3))),
        ("card --dice 3 --points 2,9", lambda: solver.card(Rules(dice=3), points=(2, 9))),
        ("evaluate net --dice 3 --goal 18", lambda: solver.evaluate("net", Rules(dice=3), goal=18)),
        ("compare net loss", lambda: solver.compare(["net", "loss"])),
        slow(f"review {EVENING}", lambda: solver.review(solver.read_game(EVENING))),
        slow(
            f"review {EXAMPLE} {EVENING}",
            lambda: solver.review(map(solver.read_game, [EXAMPLE, EVENING])),
        ),
    ],
)
def test_to_dict_is_the_json_and_each_key_a_member(ask, line, call):
    result, printed = call(), ask(line)
    assert result.to_dict() == printed == pickle.loads(pickle.dumps(result)).to_dict()
    common = {"format", "version", "rules", "exact", "throw", "kept", "dice", "objective", "weight"}
    assert all(hasattr(result, key) for key in printed.keys() - common)


def test_bytes_are_a_sequence_of_numbers():
    assert chances(bytes([3, 4])) == chances(bytearray([3, 4])) == chances([3, 4])


@pytest.mark.slow
def test_every_result_has_a_short_repr():
    game = solver.read_game(EVENING)
    results = [
        advise(625143, points=(3, 7), tried=6),
        advise(625143).advised,
        odds(goal=36),
        chances([3, 7]),
        solver.card(SMALL, goal=12),
        solver.evaluate("loss", SMALL),
        solver.compare(["net", "loss"], SMALL),
        solver.review(game),
        solver.review([game] * 20),
    ]
    assert max(len(repr(result)) for result in results) < 1000
    assert "Option(keep=(6, 5), best=True, cost=0, net=0.0379106," in repr(advise(625143))
