"""A goal or a payoff never ignores a score that was given."""

from functools import cache

import pytest

from solver import Rules, advise, odds
from solver.rules.dice import throws
from solver.rules.position import Position
from tests.strategy.test_card import choices

SMALL = Rules(dice=3, throws=3)
AIMS = [{"goal": goal} for goal in (18, 7, "11+", "survive", "knockout", "damage:9+")]
AIMS.append({"payoff": "3-14=0"})


@pytest.mark.parametrize("aim", AIMS, ids=str)
@pytest.mark.parametrize("points", [(1, 9), (3, 2, 5)], ids=str)
def test_a_keep_that_is_sure_to_go_out_loses_a_tie_and_the_figures_follow(aim, points):
    @cache
    def ahead(throw, kept):
        """The chance to survive and the net, found by following the advice throw by throw."""
        if len(kept) == SMALL.dice:
            ended = odds(rules=SMALL, total=sum(kept), points=points, objective="net")
            return ended.survive, ended.net
        falls, survive, net = throws(SMALL.dice - len(kept)), 0, 0
        for dice, ways in falls.items():
            keep = advise(Position(SMALL, throw, kept, dice), points=points, **aim).advised.keep
            after = ahead(throw + 1, tuple(sorted(kept + keep)))
            survive, net = survive + ways * after[0], net + ways * after[1]
        return survive / sum(falls.values()), net / sum(falls.values())

    for position in choices(SMALL):
        best, *others = advise(position, points=points, **aim).options
        assert best.survive or not any(each.best and each.survive for each in others)
        followed = ahead(position.throw + 1, position.kept + best.keep)
        assert (best.survive, best.net) == followed
        if aim.get("goal") not in ("survive", "knockout"):
            assert best.value == advise(position, **aim).advised.value


def test_survival_does_not_otherwise_come_before_the_net():
    assert advise("6/5/5444", points=(2, 20), goal=36).advised.keep == (5, 4, 4)
    assert advise("6/5/5444", goal=36).advised.keep == (5, 4, 4, 4)
    assert advise("654321", points=(10, 20), goal=6).advised.keep != (6, 5, 4, 3, 2, 1)
    assert advise("6/54321", points=(10, 20), goal=6).advised.keep == (5,)


def test_the_command_says_the_same(cli):
    said = cli("advise 6/5/5444 --points 2,20 --goal 36 --try 5444").out
    assert "Keep 5 4 4\n" in said
    assert "Stopping would put you out." in said
    assert "5 4 4 4, is as good for the aim, but puts you out." in said
