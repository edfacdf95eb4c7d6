"""The turn, solved from the rulebook: every kept multiset, every throw, every keep."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product


@cache
def throws(count):
    ways = Counter(tuple(sorted(dice, reverse=True)) for dice in product(range(1, 7), repeat=count))
    return {dice: Fraction(number, 6**count) for dice, number in ways.items()}


def keeps(dice):
    return {keep for count in range(1, len(dice) + 1) for keep in combinations(dice, count)}


def hit_chances(dice, chain, most):
    """The chance that a chain ends on 0, 1, … ``most`` hits."""
    ended = [Fraction(0)] * (most + 1)
    going = Counter({(0, dice): Fraction(1)})
    for so_far, count in product(range(most + 1), range(dice, 0, -1)):
        for thrown, chance in throws(count).items():
            hits, reach = thrown.count(1), chance * going[so_far, count]
            if hits == 0 or (hits == count and chain == "set-aside"):
                if so_far + hits <= most:
                    ended[so_far + hits] += reach
            elif hits == count or chain == "reroll-all":
                going[so_far + hits, dice] += reach
            else:
                going[so_far + hits, count - hits] += reach
    return ended


def mean_hits(dice, chain):
    if chain == "reroll-all":
        return Fraction(dice, 6) / Fraction(5, 6) ** dice
    once = hit_chances(dice, "set-aside", dice)
    mean = sum(hits * chance for hits, chance in enumerate(once))
    return mean if chain == "set-aside" else mean / (1 - once[dice])


def loss_and_face(dice, total, low="off"):
    high = 6 * dice - 6
    if total >= high:
        return 0, total - high
    if low == "off":
        return high - total, 0
    if total <= dice + 6:
        return 0, dice + 6 - total
    return min(high - total, total - dice - 6), 0


def solver(dice, most_throws, chain, objective, weight, low="off", worth=lambda total: 0, fatal=()):
    """From (throw, kept, thrown) to each (keep, (loss, damage, safe, worth)), best first."""
    hits = mean_hits(dice, chain)

    @cache
    def value(throw, kept):
        if len(kept) == dice:
            loss, face = loss_and_face(dice, sum(kept), low)
            return loss, face * hits, int(loss == 0), worth(sum(kept))
        sums = [0, 0, 0, 0]
        for thrown, chance in throws(dice - len(kept)).items():
            for index, figure in enumerate(ranked(throw, kept, thrown)[0][1]):
                sums[index] += chance * figure
        return tuple(sums)

    @cache
    def doomed(throw, kept):
        if len(kept) == dice or not fatal:
            return len(kept) == dice and sum(kept) in fatal
        chosen = (ranked(throw, kept, thrown)[0][0] for thrown in throws(dice - len(kept)))
        return all(doomed(throw + 1, tuple(sorted(kept + keep))) for keep in chosen)

    @cache
    def merit(throw, kept):
        loss, damage, safe, mean_worth = value(throw, kept)
        net = loss - weight * damage
        figure = {"net": net, "loss": loss, "safe": -safe}.get(objective, -mean_worth)
        return figure, doomed(throw, kept), net

    @cache
    def ranked(throw, kept, thrown):
        legal = [thrown] if throw == most_throws else keeps(thrown)
        after = {keep: (throw + 1, tuple(sorted(kept + keep))) for keep in legal}
        by_dice = sorted(legal, key=lambda keep: (len(keep), sum(keep), keep), reverse=True)
        order = sorted(by_dice, key=lambda keep: merit(*after[keep]))
        return [(keep, value(*after[keep])) for keep in order]

    return lambda throw, kept, thrown: ranked(throw, tuple(sorted(kept)), thrown)


def plain_net(dice, most_throws, payoff=None):
    """The benchmark's baseline: a memoised recursion over (count, sum) and every keep."""
    target, hits = 6 * dice - 6, mean_hits(dice, "set-aside")

    @cache
    def net(throw, count, total):
        if count == dice and payoff and total in payoff:
            return -payoff[total]
        if count == dice:
            return target - total if total < target else (target - total) * hits
        return sum(
            chance
            * min(
                net(throw + 1, count + len(keep), total + sum(keep))
                for keep in ([thrown] if throw == most_throws else keeps(thrown))
            )
            for thrown, chance in throws(dice - count).items()
        )

    return net(1, 0, 0)
