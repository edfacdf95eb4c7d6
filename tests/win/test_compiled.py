"""What numba's cache is keyed on."""

import pytest

from solver.win.fast import compiled, kernel, replies


@pytest.mark.parametrize(
    ("function", "name", "value"),
    [
        (replies._weigh, "solver.win.transitions.WIN_TIE", 1e-11),
        (replies._weigh, "solver.win.fast.replies.declines", replies.next_order.__wrapped__),
        (replies._gather, "solver.win.fast.replies.OUT", 1),
        (kernel._best_turns, "solver.win.fast.kernel.CELL_MASK", 1023),
    ],
)
def test_the_key_follows_whatever_is_compiled_in(monkeypatch, function, name, value):
    before = compiled.digest(function)
    monkeypatch.setattr(name, value)
    assert compiled.digest(function) != before


def test_the_key_ignores_what_is_only_passed_in(monkeypatch):
    before = compiled.digest(replies._weigh)
    monkeypatch.setattr("solver.win.transitions.ROUNDING", 1)
    assert compiled.digest(replies._weigh) == before
