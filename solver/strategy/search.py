"""The search for the card's first side. It changes one sentence at a time, while that gains."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import fsum

from solver.advice.valuation import Valuation, endings, worth_by_total
from solver.rules.dice import FACES, SIDES, mirror, throws
from solver.rules.options import Rules
from solver.strategy.maxims import AllHigh, AlsoKeep, Maxim, Maxims, PutBack, StopAt
from solver.turn.thresholds import Low, Step, choosing_throws, reach

MOST_EXCEPTIONS = 5
STOP_TOTALS = 7
DECIMALS = 12
"""A gain beyond these is the rounding of floats, and not worth a sentence."""

_Merit = tuple[float, float, int]
"""Cards are ranked by the aim's mean worth, then by a low net, then by few sentences."""


@lru_cache(maxsize=32)
def best_maxims(turn: Valuation) -> Maxims:
    """Start from the two best base rules, for each of the two best ways to go."""
    rules, weight = turn.rules, turn.aim.weight
    worths = worth_by_total(turn)
    gains = {total: float(weight * e["damage"] - e["loss"]) for total, e in endings(turn).items()}
    mean_worth, mean_gain = _mean_of(rules, worths), _mean_of(rules, gains)

    @cache
    def merit(maxims: Maxims) -> _Merit:
        steps = maxims.thresholds(rules).steps[: choosing_throws(rules)]
        sentences = len(maxims.exceptions) + 2 * (maxims.low == "sometimes")
        return mean_worth(steps), mean_gain(steps), -sentences

    def best_two(cards: list[Maxims]) -> list[Maxims]:
        return sorted((each for each in cards if each.sayable), key=merit, reverse=True)[:2]

    def bases(low: Low) -> list[Maxims]:
        return best_two([Maxims(face, low=low) for face in FACES])

    def climb(maxims: Maxims) -> Maxims:
        candidates = list(exceptions(rules, worths, maxims.low))
        while True:
            near = (each for each in _neighbours(maxims, candidates) if each.sayable)
            if (better := max(maxims, *near, key=merit)) == maxims:
                return maxims
            maxims = better

    ways = best_two([bases(low)[0] for low in _ways(rules, worths)])
    return max((climb(base) for way in ways for base in bases(way.low)), key=merit)


def _ways(rules: Rules, worths: dict[int, float]) -> list[Low]:
    """A way is worth a try if a total on its side is worth having, and as good as its mirror."""
    least = min(worths.values())
    wanted = [
        total
        for total, worth in worths.items()
        if worth > least and round(worth - worths[mirror(total, rules.dice)], DECIMALS) >= 0
    ]
    low = [total for total in wanted if total < mirror(total, rules.dice)]
    if not low:
        return ["never"]
    return ["always"] if low == wanted else ["never", "always", "sometimes"]


def exceptions(rules: Rules, worths: dict[int, float], low: Low) -> Iterator[Maxim]:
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
    stops = _stop_totals(rules, worths, low)
    yield from (StopAt(some, total) for some in late + early for total in stops)


def _stop_totals(rules: Rules, worths: dict[int, float], low: Low) -> list[int]:
    """It pays to stop on a total that is worth much more than the one below it."""
    turned = {mirror(total, rules.dice): worth for total, worth in worths.items()}
    own = turned if low == "always" else worths
    steepest = sorted(rules.totals[1:], key=lambda t: round(own[t] - own[t - 1], DECIMALS))
    # A card that goes both ways stops at both ends, so each must be worth as much as the other.
    fair = (t for t in steepest if low != "sometimes" or not round(worths[t] - turned[t], DECIMALS))
    return list(fair)[-STOP_TOTALS:]


def _neighbours(maxims: Maxims, candidates: list[Maxim]) -> Iterator[Maxims]:
    """Yield the cards with another base rule, or one exception added, dropped or swapped."""
    yield from (maxims._replace(face=face) for face in FACES if abs(face - maxims.face) == 1)
    if len(maxims.exceptions) < MOST_EXCEPTIONS:
        yield from (maxims.changed(add=new) for new in candidates)
    for old in maxims.in_order():
        yield maxims.changed(drop=old)
        yield from (maxims.changed(old, new) for new in candidates if type(new) is type(old))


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
