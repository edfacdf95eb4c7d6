"""The fast turn solver, for advice on the spot. It solves the equation of ``plain_solver.py``.

Each keep leaves fewer free dice, so one sweep from the finished turns to the fresh one solves
every state. Three things make it quick, and none of them rounds.

* Values are integers over one common denominator. They become fractions only when asked for.
* Where the worth never falls as the total rises, the best k dice of a throw are its highest k,
  so only those are weighed.
* The throws are never visited one by one. A *bit set* is an integer with a bit for each throw.
  The keeps are ranked, and each in turn *claims* the bit set of all the throws that offer it
  and that no better keep has claimed.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from math import comb, lcm

from solver.rules.dice import FACES, SIDES
from solver.rules.options import Rules
from solver.rules.position import State, stages
from solver.rules.totals import Effect
from solver.turn.aim import Aim, Value
from solver.turn.chain import mean_hits

_Entry = tuple[int, bool, int, int, int, int, int, int, int]
"""A solved state: (merit, doomed, net, free dice, minus the kept sum, loss, hit, safe, worth).

The first five rank it, the lowest being best. ``hit`` is the mean of ``per_hit``, so the damage is
that times the mean hits. It is a bare tuple because named ones take a good part of a solve to make.
"""
_DOOMED, _FREE, _MINUS_SUM, _LOSS, _HIT, _SAFE, _WORTH = 1, *range(3, 9)


def _throw_count(count: int, top: int = SIDES) -> int:
    """How many distinct throws of ``count`` dice have no face above ``top``.

    A bit set gives each a bit, in falling order: 666, 665, … 655, … 111. So those with no face
    above ``top`` come last, and the sets for more dice are built from shifted copies of them.
    """
    return comb(count + top - 1, count)


@cache
def _offering(count: int, only_highest: bool) -> list[list[int]]:
    """Item ``[k][s - k]`` has a bit for each throw with k dice, or its highest k, that sum to s."""
    offering = [[0] * ((SIDES - 1) * k + 1) for k in range(count + 1)]
    offering[0][0] = (1 << _throw_count(count)) - 1
    start = 0
    for highest in reversed(FACES if count else ()):
        run = _throw_count(count - 1, highest)
        skipped = _throw_count(count - 1) - run
        for k, smaller in enumerate(_offering(count - 1, only_highest)):
            for index, bits in enumerate(smaller):
                placed = bits >> skipped << start
                offering[k + 1][index + highest - 1] |= placed
                if not only_highest:
                    offering[k][index] |= placed
        start += run
    return offering


@cache
def _by_ways(count: int, top: int) -> dict[int, int]:
    """The throws with no face above ``top``: a bit set for each number of ways to fall."""
    if count == 0 or top == 1:
        return {1: 1}
    groups: dict[int, int] = defaultdict(int)
    start = 0
    for lower in range(count + 1):
        placings = comb(count, lower)
        for ways, bits in _by_ways(lower, top - 1).items():
            groups[placings * ways] |= bits << start
        start += _throw_count(lower, top - 1)
    return groups


@cache
def _weigher(count: int) -> Callable[[int], int]:
    """Counts the ways that a bit set of throws can fall."""
    groups = _by_ways(count, SIDES).items()

    @lru_cache(maxsize=4096)
    def weigh(some: int) -> int:
        return sum([ways * (some & group).bit_count() for ways, group in groups])

    return weigh


class Solution:
    """Best play from every state of a turn. A *stage* is its throws left and its free dice."""

    def __init__(self, rules: Rules, aim: Aim) -> None:
        self._rules = rules
        self._objective, self._fatal = aim.objective, aim.fatal
        self._mean_hits = mean_hits(rules)
        self._hit_weight, self._loss_weight = (aim.weight * self._mean_hits).as_integer_ratio()
        # The most dice that one turn can throw bound every denominator.
        self._one: int = SIDES ** sum(range(rules.dice, 0, -1)[: rules.throws])
        self._worth_unit = lcm(*(worth.denominator for worth in aim.worths))
        self._worths = dict(zip(rules.totals, aim.worths, strict=False))
        self._claims: dict[tuple[int, int, int], list[tuple[_Entry, int]]] = {}
        # The entries of each (throws left, free dice), lowest kept sum first.
        self._entries = {(0, 0): list(map(self._finished, rules.effects.values()))}
        rising = all(higher < lower for lower, higher in pairwise(self._entries[0, 0]))
        self._only_highest = rising and not aim.fatal  # To stay in, a higher sum may give up net.
        for left, free in stages(rules):
            self._entries[left, free] = list(self._solve_stage(left, free))

    def value(self, state: State) -> Value:
        lowest_sum = self._rules.dice - state.free
        entry = self._entries[state.throws_left, state.free][state.kept_sum - lowest_sum]
        loss, hit, safe, worth = (Fraction(figure, self._one) for figure in entry[_LOSS:])
        mean_worth = worth / self._worth_unit if self._worths else None
        return Value(loss, hit * self._mean_hits, safe, mean_worth, bool(entry[_DOOMED]))

    def totals(self, start: State) -> dict[int, Fraction]:
        """The chance of each total that can occur from this state on."""
        reach: dict[tuple[int, int, int], int] = defaultdict(int, {start: self._one})
        for (left, free, kept_sum), claims in reversed(self._claims.items()):
            if share := reach.pop((left, free, kept_sum), 0) // SIDES**free:
                for entry, ways in claims:
                    reach[_leads_to(left, entry)] += share * ways
        return {total: Fraction(ways, self._one) for (_, _, total), ways in sorted(reach.items())}

    def mean_total(self, state: State) -> Fraction:
        return Fraction(self._mean_totals[state], self._one)

    @cached_property
    def _mean_totals(self) -> dict[tuple[int, int, int], int]:
        means = {(0, 0, total): total * self._one for total in self._rules.totals}
        for (left, free, kept_sum), claims in self._claims.items():
            ahead = sum([ways * means[_leads_to(left, entry)] for entry, ways in claims])
            means[left, free, kept_sum] = ahead // SIDES**free
        return means

    def _finished(self, effect: Effect) -> _Entry:
        worth = int(self._worths.get(effect.total, 0) * self._worth_unit)
        figures = effect.loss, effect.per_hit, effect.safe, worth
        doomed = effect.total in self._fatal
        return self._entry(0, effect.total, doomed, *(self._one * figure for figure in figures))

    def _entry(self, free: int, kept: int, doomed: bool, *figures: int) -> _Entry:
        loss, hit, safe, worth = figures
        net = loss * self._loss_weight - hit * self._hit_weight
        merit = {"net": net, "loss": loss, "safe": -safe}.get(self._objective, -worth)
        return merit, doomed, net, free, -kept, loss, hit, safe, worth

    def _solve_stage(self, left: int, free: int) -> Iterator[_Entry]:
        ((all_throws,), *by_count), weigh = _offering(free, self._only_highest), _weigher(free)
        counts = range(1 if left > 1 else free, free + 1)
        # Every keep, by count and then sum: the throws that offer it, and where it leads.
        offers = [bits for count in counts for bits in by_count[count - 1]]
        following = [
            (self._entries[min(left - 1, free - count), free - count], len(by_count[count - 1]))
            for count in counts
        ]
        kept, outcomes = self._rules.dice - free, SIDES**free
        for index, kept_sum in enumerate(range(kept, SIDES * kept + 1)):
            keeps: list[_Entry] = []
            for entries, width in following:
                keeps += entries[index : index + width]
            claims = self._claims[left, free, kept_sum] = []
            unclaimed = all_throws
            loss = hit = safe = worth = 0
            for keep in sorted(range(len(keeps)), key=keeps.__getitem__):
                if claimed := offers[keep] & unclaimed:
                    entry, ways = keeps[keep], weigh(claimed)
                    claims.append((entry, ways))
                    loss += ways * entry[_LOSS]
                    hit += ways * entry[_HIT]
                    safe += ways * entry[_SAFE]
                    worth += ways * entry[_WORTH]
                    if not (unclaimed := unclaimed ^ claimed):
                        break
            means = loss // outcomes, hit // outcomes, safe // outcomes, worth // outcomes
            doomed = bool(self._fatal) and all(entry[_DOOMED] for entry, _ in claims)
            yield self._entry(free, kept_sum, doomed, *means)


def _leads_to(left: int, entry: _Entry) -> tuple[int, int, int]:
    """The state of an entry that is claimed with so many throws left."""
    return min(left - 1, entry[_FREE]), entry[_FREE], -entry[_MINUS_SUM]


solve_turn = lru_cache(maxsize=32)(Solution)
