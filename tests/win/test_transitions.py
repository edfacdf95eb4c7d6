"""The one description of what a turn does to the score, and the rules that it refuses."""

from fractions import Fraction

import numpy as np
import pytest

from solver import Rules
from solver.base.progress import SILENT
from solver.rules.seats import OUT
from solver.rules.totals import Effect
from solver.turn.transitions import new_points
from solver.win.sweep import solve_chances
from solver.win.table import duel_bound
from solver.win.transitions import from_points, transitions


def test_the_rulebooks_examples():
    rules, no_hit = Rules(), Fraction(5, 6) ** 6
    assert [new_points(rules, 27, points) for points in (10, 3, 2)] == [{7: 1}, {OUT: 1}, {OUT: 1}]
    assert new_points(rules, 30, 5) == {5: 1}
    assert new_points(rules, 34, 4) == {4: no_hit, OUT: 1 - no_hit}
    assert set(new_points(rules, 34, 9)) == {9, 5, 1, OUT}


@pytest.mark.parametrize(
    ("loss", "face", "per_hit"),
    [(-1, 0, 0), (0, -1, 1), (0, 7, 7), (2, 3, 3), (0, 3, 0), (0, 3, -1), (0, 0, 3)],
)
def test_an_effect_that_no_solver_handles_cannot_be_made(loss, face, per_hit):
    with pytest.raises(ValueError, match="no solver handles total=30"):
        Effect(30, loss, face, per_hit)


@pytest.mark.parametrize(
    ("after", "said"), [({6: 1}, "from 5 points to 6"), ({4: 0.9}, "add up to between 0.9")]
)
def test_points_that_rise_and_chances_that_leak_are_refused(monkeypatch, after, said):
    monkeypatch.setattr("solver.win.transitions.new_points", lambda *_: after)
    with pytest.raises(ValueError, match=said):
        from_points.__wrapped__(Rules(), 5)


def test_a_solve_whose_chances_do_not_add_up_fails():
    rules = Rules(start=3)
    chance = transitions(rules).chance.copy()
    chance[rules.totals.index(30), 1] = [0, 0, 1, 0]  # A total of 30 gives a point back.
    with pytest.raises(ValueError, match="not to 1"):
        solve_chances(rules, transitions(rules)._replace(chance=chance), np.ones((3, 1)), SILENT)


def test_the_bound_grows_by_the_residual_for_each_turn():
    without, with_it = (duel_bound(Rules(), (3, 4), (0.5, 0.5), r, 0.5) for r in (0, 1e-6))
    assert with_it - without == pytest.approx(12e-6)
