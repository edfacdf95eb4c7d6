"""The whole-game solver against reference figures and its scalar twin."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from unittest.mock import Mock

import numpy as np
import pytest

from solver import Rules, SolverError, advise, chances, odds
from solver.base.progress import SILENT
from solver.rules.options import CHAINS
from solver.rules.position import State
from solver.tables import game_file as stored
from solver.win import equilibrium
from solver.win.best_play import BestPlay
from solver.win.fast.kernel import Kernel
from solver.win.fast.layout import layouts
from solver.win.fast.replies import Batch, CompiledGame
from solver.win.outcomes import passed_on, worth_of_totals
from solver.win.sweep import solve_game
from solver.win.table import reader
from solver.win.transitions import transitions
from tests.helpers import slow, solve_all
from tests.twins.scalar_game import Twin, list_moves
from tests.win.solved import solved

SMALL_GAMES = [
    *(
        Rules(dice=3, throws=throws, chain=chain, start=7, bonus=bonus)
        for throws, chain, bonus in product((1, 2, 8), CHAINS, ("optional", "forced"))
    ),
    slow(Rules(dice=2, start=14, chain="reroll-all")),
    slow(Rules(start=5)),
    slow(Rules(start=4, low="attack")),
    Rules(dice=3, start=7, low="attack", chain="restart"),
    Rules(dice=4, start=6, low="attack", bonus="forced"),
    slow(Rules(dice=7, throws=3, start=2)),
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
def test_the_scalar_twin_agrees(rules, monkeypatch):
    searched = Mock(wraps=equilibrium.find_equilibria)
    monkeypatch.setattr("solver.win.rotations.find_equilibria", searched)
    twin, tables = Twin(rules), solve_all(rules, 4)
    assert np.abs(twin.solve(2)[0] - tables[0].chances).max() < 1e-8
    for smaller, table in zip([None, *tables], tables, strict=False):
        change = twin.one_turn(table.chances, smaller and smaller.chances) - table.chances
        assert np.abs(table.chances.sum(axis=-1) - 1).max() < 1e-12
        assert change[..., 0].max() == pytest.approx(table.residual, abs=1e-11)
        assert (table.residual < 1e-9, table.unsettled) == (True, 0)
        assert change[..., 0].min() > -1e-11
        # The other seats agree too, except where the mover may be mixing.
        mixing = sum(call.args[1].size for call in searched.mock_calls)
        assert (np.abs(change).max(axis=-1) > 1e-9).sum() <= mixing


@pytest.mark.parametrize(
    "rules",
    [Rules(start=10), *(slow(Rules(chain=c)) for c in CHAINS)],
    ids=str,
)
def test_no_one_of_three_can_gain_in_any_position(rules):
    duel, table = solved(rules, 3)
    gain = (Twin(rules).one_turn(table.chances, duel.chances) - table.chances)[..., 0]
    assert np.abs(gain).max() < 1e-11
    assert (table.residual < 1e-11, table.unsettled) == (True, 0)
    if shipped := stored.shipped(rules, 3, 36):
        top = rules.start
        assert np.array_equal(stored.read(shipped).chances[:top, :top, :top], table.chances)


@pytest.mark.slow
def test_where_the_search_fails_an_average_stands_and_is_counted(monkeypatch):
    monkeypatch.setattr(equilibrium, "MOST_TRIED", 0)
    rules = Rules(start=10)
    duel, table = solve_all(rules, 3)
    gain = (Twin(rules).one_turn(table.chances, duel.chances) - table.chances)[..., 0]
    assert 1e-9 < gain.max() == pytest.approx(table.residual, abs=1e-11)
    assert (table.residual < 1e-4, table.unsettled) == (True, (gain > 1e-9).sum())
    monkeypatch.setattr(equilibrium, "AVERAGED_ROUNDS", (1,))
    with pytest.raises(SolverError, match="did not settle"):
        solve_all(Rules(dice=3), 3)


@pytest.mark.parametrize("rules", [Rules(), Rules(low="attack", chain="reroll-all")], ids=str)
def test_a_positions_chances_do_not_depend_on_its_table(rules):
    small, large = (solved(replace(rules, start=start), 4)[-1].chances for start in (6, 10))
    assert np.array_equal(small, large[:6, :6, :6, :6])


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        slow(Rules(dice=8, throws=5)),
        Rules(dice=2, throws=1),
    ],
    ids=str,
)
def test_the_kernel_and_the_advisor_play_alike_for_any_worth(rules):
    worths = np.random.default_rng(1).random((45, len(rules.totals)))
    # Each rises over one more total than the last, so that each layout is tried on both limits.
    for rising, worth in enumerate(worths):
        worth[:] = np.concatenate([np.sort(worth[:rising]), worth[rising:]])
    fresh, kernel = State.fresh(rules), Kernel(rules, SILENT)
    for worth, totals, value in zip(
        worths, kernel.totals(worths), kernel.values(worths), strict=True
    ):
        play = BestPlay(rules, worth)
        assert [totals @ worth, value] == pytest.approx([play.value(fresh)] * 2, abs=1e-12)
        assert totals == pytest.approx(play.expect(np.eye(len(worth)), [fresh])[0], abs=1e-12)
        assert np.array_equal(kernel.totals(worth[None])[0], totals)


@pytest.mark.slow
def test_rotations_that_are_searched_together_do_not_affect_each_other(monkeypatch):
    rules = Rules(throws=6, start=12, chain="restart")
    *_, three, four = solved(rules, 4)
    sizes = []

    def one_at_a_time(batch, rows, visited):
        sizes.append(count := rows.shape[1])
        found = (
            equilibrium.find_equilibria(batch, rows[:, [n]], visited[..., [n]])
            for n in range(count)
        )
        return [np.concatenate(each, axis=-1) for each in zip(*found, strict=True)]

    monkeypatch.setattr("solver.win.rotations.find_equilibria", one_at_a_time)
    assert np.array_equal(solve_game(rules, three).chances, four.chances)
    assert (max(sizes) > 1, four.residual < 1e-11) == (True, True)


def test_the_kernel_refuses_cells_that_do_not_fit():
    with pytest.raises(AssertionError, match="must fit"):
        layouts(9, 2, 49)


def test_the_compiled_outcomes_are_the_plain_ones():
    rules = Rules(start=10, low="attack", chain="reroll-all")
    tables = solved(rules, 4)
    points, look_up = np.random.default_rng(0).integers(1, 10, (200, 4)), reader(tables)
    stay = passed_on(look_up, points)
    worth, _ = worth_of_totals(rules, look_up, points)
    solver = CompiledGame(rules, transitions(rules), tables[1].chances, tables[2].chances, SILENT)
    found = Batch(solver, points).best_chances(np.arange(200), stay[:, 0])
    assert found == pytest.approx(solver.kernel.values(worth), abs=1e-12)


@pytest.mark.parametrize(
    "rules", [Rules(), slow(Rules(chain="reroll-all")), Rules(dice=3, low="attack")], ids=str
)
def test_a_duels_bound(rules):
    most = chances([rules.start] * 2, rules)
    turns = (2 * rules.start - 1) / (1 - odds(rules=rules, objective="safe").safe)
    assert 2e-12 * turns < most.bound < 5e-12 * turns
    assert chances([1, 1], rules).bound < most.bound < (1e-9 if rules.dice == 6 else 1e-6)
    assert chances([1, 1, 1], rules).bound is None


def test_the_bound_holds_against_exact_fractions():
    """With one throw there is no choice, so W = a + s × (1 - W) on one point each."""
    rules = Rules(throws=1, start=1)
    turn = odds(rules=rules, points=[1, 1], objective="net")
    exact = turn.survive / (1 + turn.survive - turn.knockout)
    result = chances([1, 1], rules)
    assert abs(Fraction(result.win[0]) - exact) <= result.bound < 1e-11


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
