"""The whole-game solver against reference figures and its scalar twin."""

from itertools import product

import numpy as np
import pytest

from solver import Rules, SolverError, advise, chances
from solver.base.progress import SILENT
from solver.rules.options import CHAINS
from solver.rules.position import State
from solver.tables import game_file as stored
from solver.win import rotations
from solver.win.kernel import best_totals
from solver.win.moves import BestPlay
from solver.win.sweep import stored_residuals
from tests.helpers import solve_all
from tests.twins.scalar_game import Twin, list_moves

SMALL_GAMES = [
    *(
        Rules(dice=3, throws=throws, chain=chain, start=7, bonus=bonus)
        for throws, chain, bonus in product((1, 2, 8), CHAINS, ("optional", "forced"))
    ),
    Rules(dice=2, start=14, chain="reroll-all"),
    Rules(start=5),
    Rules(start=4, low="attack"),
    Rules(dice=3, start=7, low="attack", chain="restart"),
    Rules(dice=4, start=6, low="attack", bonus="forced"),
    Rules(dice=7, throws=3, start=2),
    Rules(dice=4, start=1),
]


@pytest.mark.parametrize(
    ("points", "chain", "wins", "digits"),
    [
        ([36, 36], "set-aside", [0.498537339261], 12),
        ([36, 36], "restart", [0.498727735797], 12),
        ([36, 36], "reroll-all", [0.505558204920], 12),
        ([10, 10], "set-aside", [0.49625744], 8),
        ([1, 1], "set-aside", [0.41283797], 8),
        ([1, 1, 1], "set-aside", [0.27333781, 0.27525988, 0.45140231], 8),
        ([36, 36, 36], "set-aside", [0.33103, 0.32160, 0.34737], 5),
    ],
)
def test_reference_chances(points, chain, wins, digits):
    result = chances(points, Rules(chain=chain))
    assert result.method == "solved"
    assert [round(win, digits) for win in result.win[: len(wins)]] == wins


def test_the_twin_weighs_every_move():
    state_ends, throws, _, moves = list_moves(6, 4)
    assert (len(state_ends) - 1, len(throws), len(moves)) == (218, 9225, 75_701)


@pytest.mark.parametrize("rules", SMALL_GAMES, ids=str)
def test_the_scalar_twin_agrees(rules):
    twin, tables = Twin(rules), solve_all(rules, 4)
    assert np.abs(twin.solve(2)[0] - tables[0].chances).max() < 1e-8
    for smaller, table in zip([None, *tables], tables, strict=False):
        change = twin.one_turn(table.chances, smaller and smaller.chances) - table.chances
        assert np.abs(table.chances.sum(axis=-1) - 1).max() < 1e-12
        assert change[..., 0].max() == pytest.approx(table.residual, abs=1e-11)
        assert table.residual < (1e-4 if table.unsettled else 1e-9)
        # A mover who mixes may be exactly indifferent, but then another in the rotation is not.
        assert (np.abs(change).max(axis=-1) > 1e-9).sum() <= table.players * table.unsettled


def test_the_shipped_three_player_table_is_as_accurate_as_it_says():
    duel, table = (stored.read(stored.shipped(Rules(), players, 36)) for players in (2, 3))
    gain = (Twin(Rules()).one_turn(table.chances, duel.chances) - table.chances)[..., 0]
    assert gain.max() == pytest.approx(table.residual, abs=1e-11)
    assert gain.min() > -1e-11
    assert (gain > 1e-9).sum() == table.unsettled < 210
    assert table.residual < 1e-4


def test_a_rotation_that_never_settles_is_reported(monkeypatch):
    monkeypatch.setattr(rotations, "MOST_MIXED_PASSES", 1)
    with pytest.raises(SolverError, match="did not settle"):
        solve_all(Rules(dice=3), 3)


def test_a_fresh_table_meets_its_own_residual():
    *fewer, table = solve_all(Rules(start=12), 3)
    assert table.unsettled > 0
    assert stored_residuals(table, fewer).max() == table.residual


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(dice=8, throws=5), Rules(dice=2, throws=1)], ids=str
)
def test_the_kernel_and_the_advisor_play_alike_for_any_worth(rules):
    worths = np.random.default_rng(1).random((19, len(rules.totals)))
    fresh = State.fresh(rules)
    for worth, totals in zip(worths, best_totals(rules, SILENT)(worths), strict=True):
        play = BestPlay(rules, worth)
        assert totals @ worth == pytest.approx(play.value(fresh), abs=1e-12)
        assert totals == pytest.approx(play.expect(np.eye(len(worth)), [fresh])[0], abs=1e-12)


def test_win_avoids_the_certain_defeat_that_net_takes():
    advice = advise("555554", points=[1, 1])
    assert advise("555554").advised.keep == (5, 5, 5, 5, 5, 4)
    assert advice.option("555554").win == 0
    assert (advice.advised.keep, round(advice.advised.win, 6)) == ((5, 5), 0.305288)


def test_declining_the_bonus():
    position = "66/5/5/54"
    free = advise(position, points=[20, 1, 20]).advised
    assert (free.take_bonus, round(free.win, 3), free.damage) == (False, 0.529, 0)
    duel = advise(position, points=[20, 1]).advised
    assert (duel.take_bonus, round(duel.damage, 6)) == (True, 1.76767)
    forced = advise(position, Rules(start=20, bonus="forced"), points=[20, 1, 20]).advised
    assert forced.take_bonus is True


def test_ties_go_to_more_dice():
    lost = advise("1/1/1/111", points=[1, 36])
    doomed = advise("11/1/321", points=[1, 36])
    assert len(lost.options) == 1
    assert all(option.best and option.cost == 0 for option in doomed.options)
    assert [option.keep for option in doomed.options][:3] == [(3, 2, 1), (3, 2), (3, 1)]


def test_the_starter_of_a_duel_under_low():
    assert round(chances([36, 36], Rules(low="attack")).win[0], 8) == 0.50665676


def test_the_weight_counts_in_the_net_of_win_advice():
    option = advise("625143", points=[20, 14], weight=3).advised
    assert option.net == pytest.approx(option.loss - 3 * option.damage)
    assert option.damage > 1
