from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from solver import Rules, advise, chances
from solver.rules.position import positions
from solver.turn.chain import ChainState
from solver.win.outcomes import worth_of_totals
from solver.win.race import race
from solver.win.table import reader
from tests.accuracy import measure
from tests.helpers import slow, to_win
from tests.win.solved import solved


@pytest.mark.slow
def test_against_five_players_on_14_points():
    rules = Rules(start=14)
    errors = measure(rules, 5, race(rules), reader(solved(rules, 5)))
    assert errors.mean < 1.5
    assert errors.cost < 1 / 3


def test_the_correction_brings_the_race_nearer_to_the_solved_game():
    scores, model = np.random.default_rng(0).integers(1, 37, (300, 3)), race(Rules())
    true = to_win(Rules()).finder.source_for((36,) * 3).look_up(scores)
    corrected, plain = (np.abs(m(scores) - true).mean() for m in (model, replace(model, power=1)))
    assert corrected < plain / 2


@pytest.mark.parametrize("players", range(8, 13))
def test_it_is_labelled_and_sums_to_one(players):
    result = chances(range(36, 36 - players, -1))
    assert (result.method, result.model, result.residual) == ("approximate", "race", None)
    assert sum(result.win) == pytest.approx(1)


@pytest.mark.parametrize(
    "command", ["chances", "advise 625143 --try 6 --points", "odds --points", "card --points"]
)
def test_one_line_says_that_it_is_rough(cli, command):
    result = cli(command, ",".join(["30"] * 9))
    assert result.err == "These chances are rough: no table covers this game.\n"


def test_its_advice_to_decline_is_a_guess(cli):
    assert (
        "decline the bonus on 4s. That is only a guess"
        in cli("advise 666/66/4 --points 30,1,5,7,9,9,9,9,9").out
    )
    assert "decline the bonus on 1s.\n" in cli("advise 666/66/1 --points 20,1,20").out


@pytest.mark.parametrize("points", [(1, 1, 1, 15), (1, *[100] * 11), (3, 1, 100, 100, 100)])
def test_it_never_advises_a_certain_defeat(points):
    turn = to_win(Rules(start=100)).valuation(points)
    for position in list(positions(Rules(start=100)))[::7]:

        def can_save(keep, position=position):
            state = position.after(keep)
            return 30 - (state.kept_sum + 6 * state.free) < points[0]

        ranked = list(turn.ranked(position))
        assert can_save(ranked[0]) == any(map(can_save, ranked))


def test_the_faintest_hope_counts():
    advice = advise("11111111", Rules(dice=8, throws=2, start=100), points=[1, *[100] * 11])
    assert [option.keep for option in advice.options if option.best] == [(1,)]


@pytest.mark.parametrize(("players", "share"), [(2, 0), slow(3, 0.11)])
def test_how_often_declining_is_right(players, share):
    evaluate = to_win(Rules()).finder.source_for((36,) * players).look_up
    points = np.array(list(product(range(1, 37), repeat=players)))
    _, declined = worth_of_totals(Rules(), evaluate, points)
    assert declined.any(axis=1).mean() == pytest.approx(share, rel=0.05)


def test_throwing_the_bonus_at_20_1_20():
    turn = to_win(Rules()).valuation((20, 1, 20))
    assert [round(turn.in_chain(31, ChainState(0, dice)), 3) for dice in (0, 6)] == [0.529, 0.511]
