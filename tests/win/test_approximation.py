from itertools import product
from math import ceil

import numpy as np
import pytest

from solver import Rules, advise, chances
from solver.rules.position import positions
from solver.turn.chain import ChainState
from solver.win.outcomes import worth_of_totals
from solver.win.race_error import MEASURED
from tests.accuracy import measure
from tests.helpers import solve_all, to_win


@pytest.mark.slow
@pytest.mark.parametrize("rules", MEASURED, ids=str)
def test_its_stated_error_is_that_against_the_solved_four_player_game(rules):
    tables = solve_all(rules, 4)
    error, worst, cost = measure(tables)
    assert (round(100 * error, 1), ceil(100 * worst)) == MEASURED[rules]
    assert tables[-1].unsettled <= 12
    assert tables[-1].residual < 1e-4
    if rules == Rules():
        assert tables[-1].chances[-1, -1, -1, -1].round(3).tolist() == [0.247, 0.236, 0.251, 0.266]
        assert cost < 1 / 3


def test_it_says_how_poor_it_is(cli):
    mean, worst = MEASURED[Rules(low="attack", start=20)]
    said = f"off by {mean} percentage points on average, and by up to {worst} "
    assert said in cli("chances 20 20 20 20 --low attack --start 20").err
    assert "not measured" in cli("advise 6251 --dice 4 --points 20,20,20,20").err


@pytest.mark.slow
def test_against_five_players_on_14_points():
    error, _, cost = measure(solve_all(Rules(start=14), 5))
    assert error < 0.015
    assert cost < 1 / 3


@pytest.mark.parametrize("players", range(4, 13))
def test_it_is_labelled_and_sums_to_one(players):
    result = chances(range(36, 36 - players, -1))
    assert (result.method, result.residual) == ("approximate", None)
    assert sum(result.win) == pytest.approx(1)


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


@pytest.mark.parametrize(("players", "share"), [(2, 0), (3, 0.11)])
def test_how_often_declining_is_right(players, share):
    evaluate = to_win(Rules()).finder.forecast((36,) * players).look_up
    points = np.array(list(product(range(1, 37), repeat=players)))
    _, declined = worth_of_totals(Rules(), evaluate, points)
    assert declined.any(axis=1).mean() == pytest.approx(share, rel=0.05)


def test_throwing_the_bonus_at_20_1_20():
    turn = to_win(Rules()).valuation((20, 1, 20))
    assert [round(turn.in_chain(31, ChainState(0, dice)), 3) for dice in (0, 6)] == [0.529, 0.511]
