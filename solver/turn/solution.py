"""The exact turn solver.

For a state s with n free dice,

    value(s) = Σ over throws d of  ways(d) / 6ⁿ × value(s after the best keep of d)

and a finished turn is worth what its total does. Each keep leaves fewer free dice, so one
backward sweep solves every state. Nothing is rounded: values are integers over one common
denominator, and become fractions only when they are asked for.

Two things make the sweep short. Under ``net``, ``loss`` and ``safe`` a higher sum is never
worse, so the best k dice of a throw are its highest k. And the throws are never visited one
by one: the keeps are ranked, and each in turn claims, as one bit set, all the throws that
offer it and that no better keep has claimed.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from math import comb

from solver.rules.options import FACES, SIDES, Rules
from solver.rules.position import State, stages
from solver.turn.chain import mean_hits
from solver.turn.goal import Goal, Value

_Entry = tuple[int, int, int, int, int, int, int]
"""Score, net, free dice and minus the kept sum, which rank a state; then loss, face and safe."""


def _throw_count(count: int, top: int = SIDES) -> int:
    """How many distinct throws of ``count`` dice have no face above ``top``.

    A bit set gives each a bit, in falling order: 666, 665, … 655, … 111. So those with no face
    above ``top`` come last, and the sets for more dice are built from shifted copies of them.
    """
    return comb(count + top - 1, count)


@cache
def _offering(count: int) -> list[list[int]]:
    """Item ``[k][s - k]`` has a bit for each throw whose highest k dice sum to s."""
    offering = [[0] * ((SIDES - 1) * k + 1) for k in range(count + 1)]
    offering[0][0] = (1 << _throw_count(count)) - 1
    start = 0
    for highest in reversed(FACES if count else ()):
        run = _throw_count(count - 1, highest)
        skipped = _throw_count(count - 1) - run
        for sums, smaller in zip(offering[1:], _offering(count - 1), strict=True):
            for index, bits in enumerate(smaller, highest - 1):
                sums[index] |= bits >> skipped << start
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
    """Best play from every state of a turn."""

    def __init__(self, rules: Rules, goal: Goal) -> None:
        self._rules = rules
        self._objective = goal.objective
        self._mean_hits = mean_hits(rules)
        self._per_face, self._per_loss = (goal.weight * self._mean_hits).as_integer_ratio()
        # The most dice that one turn can throw bound every denominator.
        self._one: int = SIDES ** sum(range(rules.dice, 0, -1)[: rules.throws])
        self._claims: dict[tuple[int, int, int], list[tuple[_Entry, int]]] = {}
        # The entries of each (throws left, free dice), by rising kept sum.
        self._entries = {(0, 0): [self._finished(total) for total in rules.totals]}
        for left, free in stages(rules):
            self._entries[left, free] = list(self._solve_stage(left, free))

    def states(self) -> Iterator[State]:
        """Every state, from the fresh turn to the finished ones."""
        for (left, free), entries in reversed(self._entries.items()):
            for entry in entries:
                yield State(left, free, -entry[3])

    def value(self, state: State) -> Value:
        lowest_sum = self._rules.dice - state.free
        entry = self._entries[state.throws_left, state.free][state.kept_sum - lowest_sum]
        loss, face, safe = (Fraction(figure, self._one) for figure in entry[4:])
        return Value(loss, face * self._mean_hits, safe)

    def totals(self, start: State) -> dict[int, Fraction]:
        """The chance of each total that can occur from this state on."""
        reach = Counter({start: self._one})
        for state in self.states():
            if state.free and reach[state]:
                share = reach.pop(state) // SIDES**state.free
                for (_, _, free, minus_sum, *_), ways in self._claims[state]:
                    following = State(min(state.throws_left - 1, free), free, -minus_sum)
                    reach[following] += share * ways
        return {state.kept_sum: Fraction(reach[state], self._one) for state in sorted(reach)}

    def _finished(self, total: int) -> _Entry:
        rules, one = self._rules, self._one
        figures = rules.loss(total), rules.bonus_face(total), rules.is_safe(total)
        return self._entry(0, total, *(one * figure for figure in figures))

    def _entry(self, free: int, kept_sum: int, loss: int, face: int, safe: int) -> _Entry:
        net = loss * self._per_loss - face * self._per_face
        score = net if self._objective == "net" else loss if self._objective == "loss" else -safe
        return score, net, free, -kept_sum, loss, face, safe

    def _solve_stage(self, left: int, free: int) -> Iterator[_Entry]:
        ((every_throw,), *by_count), weigh = _offering(free), _weigher(free)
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
            unclaimed = every_throw
            loss = face = safe = 0
            for keep in sorted(range(len(keeps)), key=keeps.__getitem__):
                if claimed := offers[keep] & unclaimed:
                    entry, ways = keeps[keep], weigh(claimed)
                    claims.append((entry, ways))
                    loss += ways * entry[4]
                    face += ways * entry[5]
                    safe += ways * entry[6]
                    if not (unclaimed := unclaimed ^ claimed):
                        break
            yield self._entry(free, kept_sum, loss // outcomes, face // outcomes, safe // outcomes)


solve = lru_cache(maxsize=32)(Solution)
