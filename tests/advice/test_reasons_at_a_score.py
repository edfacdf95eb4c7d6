"""A reason at a score tells the largest terms of the margin, and each of its figures is right."""

import pickle
import re
from functools import cache
from random import Random

import pytest

from solver import Rules, advise, odds
from solver.advice.margin import terms
from solver.base.text import Text
from solver.rules.options import CHAINS
from tests.advice.test_reasons import FIGURE, choices, named
from tests.helpers import shares_tables, slow

pytestmark = shares_tables

LOW = Rules(low="attack")
CHANCE = r"[<>]?[\d.]+%"
AIM = r"to (?P<aim>survive this turn|stay [\w ]*under \d+|make (?:\d+ or less, or )?\d+ or more)"
SENTENCES = {
    "gain": rf"(?P<order>[\w ]+): (?:you are sure {AIM}\. Keeping [\w ]+, that chance is"
    rf"|your chance {AIM.replace('<aim>', '<aim2>')} is (?P<often>{CHANCE}), against)"
    rf" (?P<seldom>{CHANCE})",
    "stake": rf"a total of (?P<better>\d+) wins (?:about )?(?P<more>{CHANCE}) of games,"
    rf" and (?P<worse>\d+) only (?:about )?(?P<less>{CHANCE})",
    "price": rf"is (?:hardly )?likelier {AIM}",
    "small": rf"by only (?P<small>{CHANCE}), from .*? to (?:about )?(?P<more>{CHANCE}),"
    rf" while \w+ lifts them by (?P<large>{CHANCE})",
    "seldom": rf"(?:smaller gap: |\()(?P<often>{CHANCE}) against (?P<seldom>{CHANCE})",
    "barely": rf"barely surviving wins only (?:about )?(?P<more>{CHANCE})",
    "balance": rf"gains (?P<gained>{CHANCE}) of wins and gives up (?P<less>{CHANCE})",
}


def is_written(shown, chance):
    return shown == Text().percent(chance, len(shown.removesuffix("%").partition(".")[2]))


def read_back(advice):
    """Hold the reason to ``odds``, and return the kinds of its sentences."""
    position, points, why = advice.position, advice.points, advice.why()
    best, rival, rules = advice.advised, advice.rival, position.rules
    both = [odds(position, points=points, tried=each.keep) for each in (best, rival)]
    wins = both[0].win_by_total
    margin = terms(position, wins, best.keep, rival.keep)
    sizes = {term.total: term.size for term in margin}
    assert sum(sizes.values()) == pytest.approx(best.win - rival.win, abs=1e-10)
    assert re.findall(FIGURE, advice.why("fr").replace(",", ".")) == re.findall(FIGURE, why)
    is_fatal_stop = rival.keep == position.dice and not rival.survive and best.survive > 0
    assert why.startswith("Stopping would put you out.") == is_fatal_stop
    assert bool(re.search("a tie|out whatever", why)) == rival.best
    assert bool(re.search("close call|hair", why)) == (0 < rival.cost < 0.001 and not is_fatal_stop)

    def counted(total):
        return max(total, 7 * rules.dice - total) if rules.low == "attack" else total

    def total_of(aim):
        """The total of the term that these words tell, and each keep's chance to do as they say."""
        safe = (t for t, effect in rules.effects.items() if effect.loss < points[0])
        total = min(map(counted, safe)) if "survive" in aim else int(re.findall(r"\d+", aim)[-1])
        reached = [sum(p for t, p in each.totals.items() if counted(t) >= total) for each in both]
        chances = [round(1 - p if "under" in aim else p, 12) for p in reached]
        return total, *chances

    said = {key: found for key, each in SENTENCES.items() if (found := re.search(each, why))}
    if gain := said.get("gain"):
        total, ours, theirs = total_of(gain["aim"] or gain["aim2"])
        assert named(gain["order"].strip(), position.dice) == best.keep
        assert sizes[total] == max(sizes.values())
        assert is_written(gain["often"] or "100%", ours)
        assert is_written(gain["seldom"], theirs)
        assert (ours > theirs, gain["often"] != gain["seldom"]) == (True, True)
        gains, losses = (sum(max(way * each, 0) for each in sizes.values()) for way in (1, -1))
        assert ("price" in said) == (losses >= gains / 5)
    elif not re.search("a tie|out whatever|hair", why):
        usual = advise(position)
        assert usual.option(best.keep).net < usual.option(rival.keep).net
        assert best.lost - best.dealt < rival.lost - rival.dealt
    if price := said.get("price"):
        total, ours, theirs = total_of(price["aim"])
        assert (sizes[total], ours < theirs) == (min(sizes.values()), True)
        assert -sizes[total] < max(sizes.values()) or re.search("Counting every total|hardly", why)
        if small := said.get("small"):
            steps = [abs(wins[t] - wins[t - 1]) for t in (total, max(sizes, key=sizes.get))]
            assert is_written(small["more"], max(wins[total], wins[total - 1]))
            assert all(map(is_written, (small["small"], small["large"]), steps))
            assert (steps[0] < steps[1], small["small"] != small["large"]) == (True, True)
        if seldom := said.get("seldom"):
            assert is_written(seldom["often"], theirs)
            assert is_written(seldom["seldom"], ours)
            assert seldom["often"] != seldom["seldom"]
        assert "barely" not in said or is_written(said["barely"]["more"], wins[total])
        if others := re.search(r"also likelier to reach ([\d, ]+), and", why):
            assert all(sizes[counted(int(each))] > 0 for each in others[1].split(","))
        if balance := said.get("balance"):
            assert is_written(balance["gained"], gains)
            assert is_written(balance["less"], losses)
            assert balance["gained"] != balance["less"]
    if cliff := re.search(rf"while (\d+) still wins (?:about )?({CHANCE})", why):
        assert is_written(cliff[2], wins[int(cliff[1])])
    if level := re.search(r"from (\d+) to (\d+) win equally", why):
        alike = [wins[total] for total in range(int(level[1]), int(level[2]) + 1)]
        assert max(alike) == pytest.approx(min(alike), abs=1e-11)
    if stake := said.get("stake"):
        assert is_written(stake["more"], wins[int(stake["better"])])
        assert is_written(stake["less"], wins[int(stake["worse"])])
        assert stake["more"] != stake["less"]
    return set(said)


@cache
def promising(rules):
    """Most positions are lost causes. In the best eighth, bonuses and the score matter."""
    return sorted(choices(rules), key=lambda at: sum(at.kept + at.dice))[
        -len(choices(rules)) // 8 :
    ]


def sweep(rules, players, count):
    random, kinds = Random(f"{rules}{players}"), set()
    for _ in range(count):
        top = random.choice([5, rules.start])
        points = [random.randint(1, top) for _ in range(players)]
        position = random.choice(random.choice([choices(rules), promising(rules)]))
        for tried in (None, random.choice(sorted(position.keeps()))):
            kinds |= read_back(advise(position, points=points, tried=tried))
    return kinds


@pytest.mark.parametrize(("players", "count"), [(2, 30), (3, 10), slow(2, 400), slow(3, 400)])
def test_seeded_scores(players, count):
    assert sweep(Rules(), players, count) >= {"gain", "stake"}


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
@pytest.mark.parametrize(
    "rules",
    [*(Rules(chain=each, start=6) for each in CHAINS), Rules(low="attack", start=6)],
    ids=str,
)
def test_each_chain_and_low_totals(rules, players):
    assert sweep(rules, players, 25) >= {"gain", "price"}


@pytest.mark.parametrize(
    ("position", "points", "rival", "words"),
    [
        (
            "666553",
            (20, 3),
            "666",
            "sure to make 31 or more.*70%.*95.7% of games, and 30 only 92.3%.*96.7%",
        ),
        (
            "666554",
            (2, 20),
            "666554",
            "34 or more is 25%, against 0%.*21.3%.*13.3%.*2.2%, from 7.3% to 9.5%",
        ),
        ("6654/43", (3, 9), "4", "sure to survive.*67%.*fail to make 28.*17.2%.*20.9%"),
        (
            "555554",
            (1, 1),
            "555554",
            "^Stopping would put you out. Keep two 5s.*41%.*30 still wins 58.7% of games.$",
        ),
        ("666/552", (20, 5, 9, 30, 14), "55", "83%.*about 26.0%.*23.9%.*26.2%"),
        (
            "666/544",
            (2, 4),
            "5",
            "likelier to make 32.*Counting every total, keeping everything gains",
        ),
        ("665554", (1, 22), "665554", "barely surviving wins only 3.5%.*keeping two 6s gains"),
        (
            "655211",
            (3, 35),
            "655",
            "likelier to survive this turn .*, but at this score barely surviving",
        ),
        ("666/662", (11, 1), "66", "^It is a tie.*all totals from 31 to 36 win equally often"),
        ("1/55332", (2, 4), "55", "3.1%, against 2.6%"),
        (
            "6665/63",
            (20, 9, 32),
            "6",
            "sure to stay under 33.*32 wins 27.5% of games, and 33 only.*too hard",
        ),
        ("666554", (3, 12, 25, 30, 18), "66655", "it is a close call.$"),
        (
            "625143",
            (36, 36),
            "6",
            "^Keep the 5. Thrown again, it would be worth only 4.8 on average.$",
        ),
    ],
)
def test_examples(position, points, rival, words):
    advice = advise(position, points=points)
    read_back(advice)
    assert advice.rival == advice.option(rival)
    assert re.search(words, pickle.loads(pickle.dumps(advice)).why())


@pytest.mark.slow
def test_a_total_and_its_mirror_count_as_one():
    advice = advise("55/2221", LOW, points=(24, 8))
    read_back(advice)
    assert re.search(
        "sure to make 17 or less, or 25 or more.*17 wins 77.0%.* 18 only", advice.why()
    )
