"""The plain turn solver, and the fast one held to it."""

from fractions import Fraction

import pytest

from solver import Rules
from solver.rules.position import State, states
from solver.tables import turn_file
from solver.turn import plain_solver
from solver.turn.aim import TURN_OBJECTIVES, Aim
from solver.turn.solution import solve_turn
from tests.helpers import ROOT


@pytest.mark.parametrize("objective", TURN_OBJECTIVES)
@pytest.mark.parametrize(
    "rules",
    [
        Rules(dice=2, throws=1),
        Rules(dice=3, throws=8, low="attack"),
        Rules(dice=4, throws=3, chain="reroll-all", low="attack"),
        Rules(dice=5, throws=2, chain="restart"),
    ],
    ids=str,
)
def test_both_solvers_give_the_same_fractions(rules, objective):
    for aim in (Aim(objective, Fraction(0)), Aim(objective, Fraction(7, 3))):
        plain, fast = plain_solver.solve_plainly(rules, aim), solve_turn(rules, aim).value
        assert list(map(plain, states(rules))) == list(map(fast, states(rules)))


def test_its_docstring_counts_the_states():
    assert f"only {len(list(states(Rules())))} states" in plain_solver.__doc__


def test_the_worked_example_of_the_docs():
    rules = Rules(dice=2, throws=2)
    value = plain_solver.solve_plainly(rules, Aim("loss"))
    assert [36 * value(State(1, 1, kept)).loss for kept in range(1, 7)] == [60, 36, 18, 6, 0, 0]
    assert value(State.fresh(rules)).loss == Fraction(7, 36)


@pytest.mark.parametrize("broken", ["solve_plainly", "_solve_quickly"])
def test_a_turn_table_is_held_to_each_solver(cli, tmp_path, monkeypatch, broken):
    cli("tables build --dice 3 --objective net --out", tmp_path)
    assert cli("tables check", tmp_path).status == 0
    sound = getattr(turn_file, broken)
    monkeypatch.setattr(turn_file, broken, lambda rules, _: sound(rules, Aim("loss")))
    assert cli("tables check", tmp_path).status == 1


def test_it_stays_short_enough_to_read():
    assert len((ROOT / "solver/turn/plain_solver.py").read_text("utf-8").splitlines()) <= 100
