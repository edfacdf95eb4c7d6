"""The rulebook's examples."""

from itertools import product

import pytest

from solver import InputError, Rules
from solver.rules.options import OPTIONS
from solver.rules.seats import MOVER, VICTIM, next_order


@pytest.mark.parametrize(
    ("total", "usual", "attack"),
    [
        (6, (24, 0), (0, 6)),
        (11, (19, 0), (0, 1)),
        (12, (18, 0), (0, 0)),
        (13, (17, 0), (1, 0)),
        (21, (9, 0), (9, 0)),
        (29, (1, 0), (1, 0)),
        (30, (0, 0), (0, 0)),
        (34, (0, 4), (0, 4)),
    ],
)
def test_the_loss_and_the_face_of_a_total(total, usual, attack):
    assert [Rules(low=low).effects[total][1:3] for low in ("off", "attack")] == [usual, attack]


def test_the_targets_bound_the_safe_totals_under_every_rule():
    """Phrases such as "safe (30 or more)" come from the targets, and figures from the effects."""
    for dice, (name, values) in product(OPTIONS["dice"][1:], OPTIONS.items()):
        for rules in (Rules(**{"dice": dice, name: value}) for value in values):
            *low, high = rules.targets
            safe = [total for total in rules.totals if total >= high or [total] <= low]
            assert [each.total for each in rules.effects.values() if each.safe] == safe, rules


def test_low_needs_three_dice():
    assert [e.total for e in Rules(dice=3, low="attack").effects.values() if e.loss] == [10, 11]
    with pytest.raises(InputError, match="three dice"):
        Rules(dice=2, low="attack")


def test_a_rules_line_shows_low_only_when_it_is_on():
    assert str(Rules()) == "dice=6 throws=4 chain=set-aside start=36 bonus=optional"
    assert str(Rules(low="attack")) == f"{Rules()} low=attack"
    assert Rules.from_line("Dés=5 bas = attaque chaine=ecarter") == Rules(dice=5, low="attack")


def test_who_plays_next():
    assert [next_order(3, out) for out in (None, MOVER, VICTIM)] == [(1, 2, 0), (1, 2), (2, 0)]
