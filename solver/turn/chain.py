"""The bonus chain, exactly. Its odds are the same on every face."""

from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from solver.rules.dice import SIDES
from solver.rules.options import Rules
from solver.rules.totals import Effect


class ChainState(NamedTuple):
    """The hits that a chain has made, and the dice that it throws next; none once it has ended."""

    hits: int
    dice: int

    def after(self, rules: Rules, hits: int) -> "ChainState":
        return ChainState(self.hits + hits, rules.chain_dice_after(self.dice, hits))


DECLINED = ChainState(0, 0)


@cache
def _ways(count: int) -> list[int]:
    """The ways to make 0, 1, … hits in one throw of ``count`` dice, out of 6**count."""
    return [comb(count, hits) * (SIDES - 1) ** (count - hits) for hits in range(count + 1)]


@cache
def mean_hits(rules: Rules, count: int | None = None) -> Fraction:
    """The hits still to come in a chain about to throw ``count`` dice, by default all.

    A chain may come back to all its dice, so its mean m solves m = hits + again × m, where
    ``hits`` are those expected until it ends or comes back, and ``again`` is the chance of that.
    """
    one = SIDES ** sum(range(rules.dice + 1))  # the most dice that it can throw until then
    hits, again = [0], [0]  # by number of dice, in units of 1 / one
    for thrown in range(1, rules.dice + 1):
        hits_sum = again_sum = 0
        for now, ways in enumerate(_ways(thrown)):
            following = rules.chain_dice_after(thrown, now)
            renews = following == rules.dice
            hits_sum += ways * (now * one + (0 if renews else hits[following]))
            again_sum += ways * (one if renews else again[following])
        hits.append(hits_sum // SIDES**thrown)
        again.append(again_sum // SIDES**thrown)
    mean = Fraction(hits[-1], one - again[-1])
    return mean if count is None else (hits[count] + again[count] * mean) / one


def taken_chances(
    rules: Rules, effect: Effect, most: int, chain: ChainState | None = None
) -> dict[int, Fraction]:
    """The chance of each number of points that a total takes. ``most`` stands for more too."""
    if not effect.face:
        return {min(effect.loss, most): Fraction(1)}
    made, dice = chain or (0, rules.dice)
    short = max(-(-most // effect.per_hit) - made, 0)  # so many more hits reach the most
    chances = enumerate(hit_chances(rules, short - 1, dice), made)
    return {min(effect.taken(hits), most): chance for hits, chance in chances if chance}


@lru_cache(maxsize=1024)
def hit_chances(rules: Rules, most: int, count: int | None = None) -> tuple[Fraction, ...]:
    """The chance of 0 to ``most`` further hits, then the chance of more."""
    count = rules.dice if count is None else count
    unit = SIDES**rules.dice
    chances, scale, rest = [], 1, 1
    for hits in range(most + 1):
        ways = _ways_to_end_on(rules, count, hits)
        scale, rest = scale * unit, rest * unit - ways
        chances.append(Fraction(ways, scale))
    return *chances, Fraction(rest, scale)


@cache
def _ways_to_end_on(rules: Rules, count: int, hits: int) -> int:
    """The ways for a chain to end on so many hits.

    They are out of 6 ** (dice × (hits + 1)), since so many hits take one throw more at most.
    """
    unit: int = SIDES**rules.dice
    if count == 0:
        return unit if hits == 0 else 0
    total = 0
    for now, ways in enumerate(_ways(count)[: hits + 1]):
        later = _ways_to_end_on(rules, rules.chain_dice_after(count, now), hits - now)
        total += ways * later * unit**now
    return int(total // SIDES**count)
