"""A stored table passes if it is an equilibrium, even if a fresh solve finds another."""

from dataclasses import replace

import numpy as np
import pytest

from solver import Rules
from solver.tables import game_file
from solver.win import equilibrium
from solver.win.audit import stored_accuracy
from solver.win.order import rotations_by_sum, turned
from solver.win.sweep import solve_game
from tests.win.solved import solved


@pytest.mark.slow
def test_another_equilibrium_passes(cli, tmp_path):
    """With three dice, a last bit decides between replies that are equally good for the mover."""
    rules = Rules(dice=3, start=11)
    *_, three, four = solved(rules, 4)
    nudged = three.chances * np.random.default_rng(0).uniform(1 - 1e-13, 1 + 1e-13, (11, 11, 11, 3))
    other = solve_game(rules, replace(three, _array=nudged))
    assert np.abs(other.chances - four.chances).max() > 1e-6
    game_file.write(tmp_path, other)
    assert cli("tables check", tmp_path).status == 0


@pytest.mark.slow
def test_a_table_is_checked_on_the_one_beside_it_if_a_fresh_one_differs(cli, monkeypatch, tmp_path):
    rules = Rules(start=10)
    with monkeypatch.context() as patch:
        patch.setattr(equilibrium, "MOST_TRIED", 0)
        patch.setattr(equilibrium, "AVERAGED_ROUNDS", (100,))
        three = solve_game(rules, solved(rules, 2)[0])
    game_file.write(tmp_path, solve_game(rules, three))
    assert cli("tables check", tmp_path).status == 1
    game_file.write(tmp_path, three)
    assert cli("tables check", tmp_path).status == 0


@pytest.mark.parametrize("error", [[1, -1, 0, 0], [-1, 1, 0, 0], [0, 1, -1, 0], [0, 0, 1, 0]])
def test_a_wrong_chance_is_found_in_any_seat(error):
    *_, three, four = solved(Rules(start=5), 4)
    chances = four.chances.copy()
    chances[4, 4, 3, 4] += 1e-5 * np.array(error)
    assert stored_accuracy(four, three)[1] == 0
    assert stored_accuracy(replace(four, _array=chances), three)[1] > 0


def test_every_score_is_in_one_rotation():
    levels = list(rotations_by_sum(4, 3))
    assert (levels[2][0], sorted(levels[2][1].tolist())) == (6, [[1, 1, 3], [1, 2, 2]])
    for count, first_scores in rotations_by_sum(3, 4):
        rotations = [set(map(tuple, each)) for each in turned(first_scores).transpose(2, 0, 1)]
        assert sum(map(len, rotations)) == len(set().union(*rotations)) == count
