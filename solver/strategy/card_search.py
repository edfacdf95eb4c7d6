"""The search for a card: change one sentence at a time, for as long as that plays better."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import fsum

from solver.advice.valuation import Valuation, endings
from solver.rules.dice import FACES, SIDES, throws
from solver.rules.options import Rules
from solver.rules.position import State
from solver.strategy.maxims import AllHigh, AlsoKeep, Maxim, Maxims, PutBack, StopAt
from solver.turn.thresholds import Step, choosing_throws, reach

MOST_EXCEPTIONS = 5
STOP_TOTALS = 7
DECIMALS = 12
"""A gain beyond these is the rounding of floats, and not worth a sentence."""

_Merit = tuple[float, float, int]
"""Cards are ranked by the aim's mean worth, then by a low net, then by few exceptions."""


@lru_cache(maxsize=32)
def best_maxims(turn: Valuation) -> Maxims:
    """Search for the best card, starting from each of the two best base rules."""
    rules = turn.rules
    worths = {total: turn.value(State(0, 0, total)) for total in rules.totals}
    weight = turn.aim.weight
    gains = {total: float(weight * e["damage"] - e["loss"]) for total, e in endings(turn).items()}
    mean_worth, mean_gain = _mean_of(rules, worths), _mean_of(rules, gains)
    candidates = list(_exceptions(rules, worths))

    @cache
    def merit(maxims: Maxims) -> _Merit:
        steps = maxims.thresholds(rules).steps[: choosing_throws(rules)]
        return mean_worth(steps), mean_gain(steps), -len(maxims.exceptions)

    def climb(maxims: Maxims) -> Maxims:
        while True:
            near = (each for each in _neighbours(maxims, candidates) if each.sayable)
            if (better := max(maxims, *near, key=merit)) == maxims:
                return maxims
            maxims = better

    starts = sorted(map(Maxims, FACES), key=merit)[-2:]
    return max(map(climb, starts), key=merit)


def _exceptions(rules: Rules, worths: dict[int, float]) -> Iterator[Maxim]:
    """Yield every exception that a card may have."""
    last = choosing_throws(rules)
    late = [range(first, last + 1) for first in range(1, last + 1)]
    early = [range(1, end + 1) for end in range(1, last)]
    for some in late:  # A lower face is worth keeping only as the throws run out.
        # Once its highest die is kept, throw n leaves dice - n at most: that is no limit.
        limits = [*range(1, rules.dice - some.start), rules.dice]
        yield from (AlsoKeep(some, most, face) for most in limits for face in FACES[2:-1])
    for count, sixes in combinations(range(2, rules.dice), 2):
        if last and sixes <= count + 2:
            yield PutBack(count, sixes)
    yield from (AllHigh(some, face) for some in late[:1] + early for face in FACES[3:-1])
    # It pays to stop on a total that is worth much more than the one below it.
    steepest = sorted(rules.totals[1:], key=lambda t: round(worths[t] - worths[t - 1], DECIMALS))
    yield from (StopAt(some, total) for some in late + early for total in steepest[-STOP_TOTALS:])


def _neighbours(maxims: Maxims, candidates: list[Maxim]) -> Iterator[Maxims]:
    """Yield the cards with another base rule, or one exception added, dropped or swapped."""
    face, exceptions = maxims
    yield from (Maxims(other, exceptions) for other in FACES if abs(other - face) == 1)
    if len(exceptions) < MOST_EXCEPTIONS:
        yield from (Maxims(face, exceptions | {new}) for new in candidates)
    for old in maxims.in_order():
        yield Maxims(face, exceptions - {old})
        alike = (new for new in candidates if type(new) is type(old))
        yield from (Maxims(face, exceptions - {old} | {new}) for new in alike)


def _mean_of(rules: Rules, by_total: dict[int, float]) -> Callable[[tuple[Step, ...]], float]:
    """Make a function for the mean of a figure after some steps and one throw kept whole."""

    @cache
    def last_throw(free: int, kept_sum: int) -> float:
        falls = throws(free).items()
        return fsum(ways * by_total[kept_sum + sum(dice)] / SIDES**free for dice, ways in falls)

    @cache
    def mean(steps: tuple[Step, ...]) -> float:
        ends, one = reach(rules.dice, steps).items(), float(SIDES) ** (rules.dice * len(steps))
        return round(sum([ways * last_throw(*state) for state, ways in ends]) / one, DECIMALS)

    return mean
