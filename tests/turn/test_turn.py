"""The exact solvers against reference figures, brute force and icepool."""

from fractions import Fraction
from itertools import pairwise, permutations, product
from random import Random

import icepool
import pytest

from solver import Rules, advise, odds
from solver.advice.advisor import GivenAim
from solver.advice.exact_turn import exact_turn
from solver.rules.options import CHAINS
from solver.rules.position import Position, State, positions
from solver.turn.aim import TURN_OBJECTIVES, Aim
from solver.turn.chain import hit_chances, mean_hits
from solver.turn.solution import Solution
from tests.helpers import slow
from tests.twins import brute_force


@pytest.mark.parametrize(
    ("chain", "mean"),
    [
        ("set-aside", "269286723075019/152339935002624"),
        ("restart", "1090229648077/606223864550"),
        ("reroll-all", "46656/15625"),
    ],
)
def test_mean_hits(chain, mean):
    assert mean_hits(Rules(chain=chain)) == Fraction(mean)


def test_chances_of_hits():
    expected = [0.334898, 0.161506, 0.174790, 0.149316, 0.105901, 0.056505, 0.017084, 0]
    assert list(map(float, hit_chances(Rules(), 6))) == pytest.approx(expected, abs=5e-7)


@pytest.mark.parametrize(("dice", "chain"), list(product((2, 6), CHAINS)))
def test_icepool_agrees_on_the_chain(dice, chain):
    most, hit = 8, icepool.Die([1, 0, 0, 0, 0, 0])

    def throw(so_far, left):
        def then(hits):
            again = (
                dice if chain == "reroll-all" or (chain, hits) == ("restart", left) else left - hits
            )
            return min(so_far + hits, most + 1), again if hits else 0

        return (left @ hit).map(then) if left and so_far <= most else (so_far, left)

    ends = icepool.Die([(0, dice)]).map(throw, star=True, repeat=most + 1).marginals[0]
    expected = [ends.probability(hits) for hits in range(most + 2)]
    assert list(hit_chances(Rules(dice=dice, chain=chain), most)) == expected


@pytest.mark.parametrize(
    ("options", "objective", "figures"),
    [
        (
            {},
            "net",
            {
                "net": "79396107495430899736139305/483488662429243853726810112",
                "loss": 1.636984769,
                "damage": 1.472769734,
                "safe": 0.500526597,
            },
        ),
        (
            {"chain": "restart"},
            "net",
            {"net": "266696633418909727525757/1924002169220552826470400"},
        ),
        ({"chain": "reroll-all"}, "net", {"net": "-546160766890211/619872782400000"}),
        (
            {},
            "loss",
            {"loss": "5041281674951/3173748645888", "damage": 1.188745253, "safe": 0.523867933},
        ),
        ({}, "safe", {"safe": "54537659754977/101559956668416"}),
        (
            {"low": "attack"},
            "net",
            {"net": "-733358774082101723731443019/966977324858487707453620224"},
        ),
        ({"dice": 2, "throws": 2}, "net", {"net": "-8299/11664", "loss": "23/108", "safe": "7/8"}),
        ({"throws": 6}, "loss", {"loss": "1828250244505361/1828079220031488"}),
        ({"throws": 6}, "safe", {"safe": "4931510846438033/7312316880125952"}),
    ],
)
def test_a_fresh_turn(options, objective, figures):
    result = odds(rules=Rules(**options), objective=objective)
    for name, figure in figures.items():
        expected = Fraction(figure) if isinstance(figure, str) else pytest.approx(figure, abs=5e-10)
        assert getattr(result, name) == expected


@pytest.mark.parametrize(
    ("position", "nets"),
    [
        ("625143", {"65": 0.037911, "6": 0.207794, "654": 1.3125}),
        ("665544", {"665": -1.386064}),
        ("655511", {"655": 0.021069}),
        ("555555", {"555555": 0}),
        ("665554", {"665554": -1.767670}),
        ("654/625", {"65": 0.116165}),
        ("65/6412", {"6": -0.342620, "64": 0.337406}),
        ("65/6/541", {"54": 0.116165, "5": 0.573517}),
    ],
)
def test_reference_advice(position, nets):
    advice = advise(position)
    assert advice.advised == advice.option(next(iter(nets)))
    for keep, net in nets.items():
        assert float(advice.option(keep).net) == pytest.approx(net, abs=5e-7)


def assert_same_as_brute_force(rules, aim, worth=lambda total: 0, fatal=()):
    game = rules.dice, rules.throws, rules.chain
    ranked = brute_force.solver(*game, aim.objective, aim.weight, rules.low, worth, fatal)
    last, turn = Position(rules, 1, (), (6,) * rules.dice), exact_turn(rules, aim)
    count = 0
    for position in positions(rules) if rules.throws > 1 else [last]:
        found = [(o.keep, (o.loss, o.damage, o.safe, o.value or 0)) for o in turn.options(position)]
        assert found == ranked(position.throw, position.kept, position.dice), position
        assert turn.best_keep(position) == found[0][0]
        count += 1
    return count


@pytest.mark.slow
def test_brute_force_agrees_on_every_position_under_low():
    assert assert_same_as_brute_force(Rules(low="attack"), Aim()) == 21_854


def test_reference_figures_under_low():
    assert round(float(odds(rules=Rules(low="attack", throws=6)).net), 8) == -1.78471639
    assert advise("654211", Rules(low="attack")).advised.keep == (2, 1, 1)


@pytest.mark.parametrize("low", ["off", "attack"])
@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize(("dice", "throws"), [(3, 1), (3, 8), slow(4, 3)])
def test_brute_force_agrees_on_random_payoffs_and_goals(dice, throws, chain, low):
    random = Random(f"{dice}{throws}{chain}{low}")
    bonus, weight = random.choice(["optional", "forced"]), Fraction(random.randint(0, 6), 2)
    rules = Rules(dice=dice, throws=throws, chain=chain, low=low, bonus=bonus, start=9)
    named = random.sample(rules.totals, random.randint(1, len(rules.totals)))
    payoff = {total: Fraction(random.randint(-9, 9), random.randint(1, 4)) for total in named}
    own, victim = points = random.randint(1, 4), random.randint(1, 9)
    effects = {total: brute_force.loss_and_face(dice, total, low) for total in rules.totals}
    hits, mean = brute_force.hit_chances(dice, chain, 9), brute_force.mean_hits(dice, chain)

    def knocks_out(total):
        face = effects[total][1]
        return face and 1 - sum(p for count, p in enumerate(hits) if count * face < victim)

    for goal, stakes, worth in (
        (None, payoff, lambda t: payoff.get(t, weight * mean * effects[t][1] - effects[t][0])),
        (named, None, lambda t: int(t in named)),
        ("survive", None, lambda t: int(effects[t][0] < own)),
        ("knockout", None, knocks_out),
        (f"damage:{victim}+", None, knocks_out),
    ):
        aim, _ = GivenAim(None, weight, points, goal, stakes).read(rules)
        fatal = [total for total, (loss, _) in effects.items() if loss >= own]
        assert assert_same_as_brute_force(rules, aim, worth, fatal)


@pytest.mark.slow
@pytest.mark.parametrize("objective", TURN_OBJECTIVES)
def test_brute_force_ranks_every_keep_of_every_position_alike(objective):
    assert assert_same_as_brute_force(Rules(), Aim(objective)) == 21_854


@pytest.mark.parametrize(
    ("dice", "throws", "low"),
    [
        *product([2], (1, 2, 8), ["off"]),
        *product([3], [2], ("off", "attack")),
        slow(3, 3, "off"),
        slow(3, 3, "attack"),
        slow(4, 3, "off"),
        slow(4, 3, "attack"),
    ],
)
@pytest.mark.parametrize("chain", CHAINS)
def test_brute_force_agrees_on_small_games(dice, throws, low, chain):
    rules = Rules(dice=dice, throws=throws, chain=chain, start=5, bonus="forced", low=low)
    for objective, weight in product(TURN_OBJECTIVES, map(Fraction, ("0", "1/3", "10"))):
        assert assert_same_as_brute_force(rules, Aim(objective, weight))


@pytest.mark.parametrize("position", ["", "625143", "65/6/", "65/6/5/63"])
@pytest.mark.parametrize("chain", CHAINS)
def test_the_totals_explain_the_figures(position, chain):
    result = odds(position, Rules(chain=chain))
    totals = result.totals.items()
    assert sum(p for _, p in totals) == sum(result.hits.values()) == 1
    assert sum(p * max(30 - total, 0) for total, p in totals) == result.loss
    assert sum(p * max(total - 30, 0) for total, p in totals) * result.mean_hits == result.damage
    assert sum(p for total, p in totals if total >= 30) == result.safe
    assert min(result.totals.values()) > 0


def test_the_damages_average_to_the_damage():
    *damages, more = odds().damages.values()
    assert more == 0
    assert sum(points * p for points, p in enumerate(damages)) == odds().damage


def test_two_chains_disagree_on_101_first_throws():
    throws = brute_force.throws(6)
    other = Rules(chain="reroll-all")
    assert sum(advise(d).advised.keep != advise(d, other).advised.keep for d in throws) == 101


@pytest.mark.slow
def test_the_order_of_the_dice_never_matters():
    assert len({advise("".join(dice)) for dice in permutations("615263")}) == 1


@pytest.mark.parametrize("dice", [3, 6, 8])
def test_another_throw_never_hurts(dice):
    nets = [odds(rules=Rules(dice=dice, throws=throws)).net for throws in range(1, 9)]
    assert all(later <= earlier for earlier, later in pairwise(nets))


@pytest.mark.parametrize(
    "change",
    [
        {"dice": 5},
        {"throws": 3},
        {"chain": "restart"},
        {"start": 9},
        {"bonus": "forced"},
        {"low": "attack"},
    ],
)
@pytest.mark.parametrize("weight", [Fraction(1), Fraction(2)])
def test_no_cache_forgets_an_option(change, weight):
    advise("625143")
    rules = Rules(**change)
    option = advise([6] + [1] * (rules.dice - 1), rules, weight=weight).option("6")
    fresh = Solution(rules, Aim("net", weight)).value(State.before(rules, 2, (6,)))
    assert (option.loss, option.damage, option.safe) == fresh[:3]
