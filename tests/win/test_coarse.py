import numpy as np
import pytest

from solver import Rules, advise, chances
from solver.base.progress import SILENT
from solver.rules.position import positions
from solver.tables.finder import Finder
from solver.win.coarse import GRID_SIZES, beats_race, usual_grid
from solver.win.grid import grid_transitions, shares, spread
from solver.win.outcomes import worth_of_totals
from solver.win.race import race
from solver.win.sweep import solve_chances, solve_coarse
from solver.win.table import reader
from tests.accuracy import measure, one_by_one
from tests.helpers import to_win
from tests.win.solved import solved

GRID = spread(6, 36)


def random_scores(players, top=36, count=200):
    return np.random.default_rng(players).integers(1, top + 1, (count, players))


@pytest.mark.parametrize("size", sorted(set(GRID_SIZES.values())))
def test_a_grid_rises_from_1_to_the_top(size):
    for top in range(1, 101):
        grid = spread(size, top)
        assert (grid[0], grid[-1], len(grid)) == (1, top, min(size, top))
        assert list(grid) == sorted(set(grid))


def test_shares_add_up_and_give_back_the_grid():
    assert [shares(GRID, points).sum() for points in range(1, 37)] == pytest.approx([1] * 36)
    assert np.array([shares(GRID, points) for points in GRID]) == pytest.approx(np.eye(6))
    assert np.sign(shares(GRID, 10)).tolist() == [0, -1, 1, 1, -1, 0]


def test_shares_follow_a_cubic_in_the_points_to_the_power_three_quarters():
    def curve(points):
        return np.polyval([2, -3, 5, 7], np.power(points, 0.75))

    assert [shares(GRID, n) @ curve(GRID) for n in range(1, 37)] == pytest.approx(
        curve(range(1, 37))
    )


def test_on_a_grid_points_never_rise_and_no_chance_is_lost():
    chance = grid_transitions(Rules(), GRID).chance
    assert not np.triu(chance, 1).any()
    assert chance[:, 1:].sum(axis=-1) == pytest.approx(1)


@pytest.mark.parametrize(
    "rules", [Rules(start=9), Rules(start=10, chain="restart", low="attack")], ids=str
)
def test_with_every_score_on_the_grid_it_is_the_exact_table(rules):
    duel, three = solved(rules, 3)
    grid, scores = spread(rules.start, rules.start), random_scores(3, rules.start)
    found, *_ = solve_chances(rules, grid_transitions(rules, grid), duel.chances, SILENT)
    assert np.array_equal(found, three.chances)
    stored = solve_coarse(rules, 3, grid, reader([duel]))
    assert stored.rows(scores) == pytest.approx(three.rows(scores), abs=2e-5)


@pytest.mark.parametrize("players", [4, 5, 6])
def test_chances_are_positive_and_add_up_however_they_are_asked(players):
    table = Finder(Rules()).coarse_tables(players, 36)[-1]
    hopeless = np.where(np.eye(players, dtype=bool), 1, 36)
    scores = np.concatenate([random_scores(players), hopeless, 37 - hopeless])
    found = table.rows(scores)
    assert found.min() > 0
    assert found.sum(axis=1) == pytest.approx(1)
    assert found == pytest.approx(one_by_one(table.rows, scores), abs=1e-12)


@pytest.mark.parametrize("points", [(1, 36, 36, 36), (2, 36, 36, 36, 36), (1, *[36] * 5)])
def test_a_certain_defeat_is_worth_less_than_the_least_hope(points):
    turn = to_win(Rules()).valuation(points)
    for position in list(positions(Rules()))[::11]:
        states = [position.after(keep) for keep in turn.ranked(position)]
        can_save = [30 - (state.kept_sum + 6 * state.free) < points[0] for state in states]
        assert can_save[0] == any(can_save)


@pytest.mark.parametrize(
    "percents",
    [
        [24.7, 23.6, 25.1, 26.6],
        [19.7, 18.6, 19.6, 20.6, 21.6],
        [16.4, 15.3, 16.0, 16.7, 17.4, 18.2],
    ],
)
def test_the_starting_chances(percents):
    result = chances([36] * len(percents))
    assert (result.method, result.model) == ("approximate", "coarse")
    assert [100 * win for win in result.win] == pytest.approx(percents, abs=0.06)


def test_the_race_serves_one_throw_of_many_dice():
    result = chances([17, 5, 4, 14], Rules(dice=8, throws=1, chain="restart", low="attack"))
    assert result.model == "race"
    assert result.win[0] == pytest.approx(0.228, abs=0.005)  # as in the exact table


def test_it_takes_the_bonus_that_the_race_declines():
    points = (20, 1, 5, 7)
    _, (declined,) = worth_of_totals(Rules(), race(Rules()), np.array([points]))
    assert declined[Rules().totals.index(34)]
    assert advise("666664", points=points).declined == ()


@pytest.mark.slow
def test_against_the_solved_four_player_game():
    rules, exact = Rules(), solved(Rules(), 4)
    errors = measure(rules, 4, reader(Finder(rules).coarse_tables(4, 36)), reader(exact), 500)
    assert (errors.mean < 0.03, errors.worst < 1, errors.wrong_calls <= 1) == (True, True, True)
    assert exact[-1].chances[-1, -1, -1, -1].round(3).tolist() == [0.247, 0.236, 0.251, 0.266]
    assert exact[-1].unsettled <= 12
    assert exact[-1].residual < 1e-4


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(start=70),
        Rules(throws=1),
        Rules(throws=2),
        Rules(dice=2, throws=1, start=60),
        Rules(dice=8, throws=1, low="attack"),
    ],
    ids=str,
)
def test_a_grid_is_used_only_if_it_beats_the_race(rules):
    """Each grid is tried on three players, whose exact table is quick."""
    duel, three = solved(rules, 3)
    scores = random_scores(3, rules.start, 500)

    def error(look_up):
        return np.abs(look_up(scores) - three.rows(scores)).mean()

    for players in range(4, 8):
        table = solve_coarse(rules, 3, usual_grid(rules, players), reader([duel]))
        ratio = error(table.rows) / error(race(rules))
        assert ratio < 1 if beats_race(rules, players) else ratio > 0.5


@pytest.mark.slow
def test_win_plays_from_a_coarse_table_nearly_as_from_the_exact_one(cli, ask):
    line = "compare win net net --dice 3 --start 44"
    coarse = ask(line)["win"][0]
    cli("tables build --players 3 --dice 3 --start 44")
    assert 1 / 3 < coarse == pytest.approx(ask(line)["win"][0], abs=3e-4)
