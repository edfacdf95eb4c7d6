"""Someone who has only a card's English sentences, and does to the letter as they say."""

import re
from functools import cache
from typing import NamedTuple

COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}

WHEN_LOW = (
    "On throw 1, go low if you throw more 1s than 6s, or as many 1s as 6s but more 2s than 5s;"
    " on later throws, whenever the dice already kept average under 3.5. Otherwise go high."
)
HOW_LOW = (
    "Going low, read 1, 2, 3 where a sentence below names the faces 6, 5, 4,"
    " and keep your lowest dice instead of your highest."
)
STAY_IN = "If you would keep everything, and so be out, throw one die again: "


class Turn(NamedTuple):
    """What the reader knows. ``low`` says that the card has told them to go low."""

    position: object
    points: tuple
    low: bool

    @property
    def dice(self):
        return list(self.position.dice)

    @property
    def total(self):
        return sum(self.position.kept + self.position.dice)

    def faces(self, words):
        named = map(int, re.findall(r"\d", words or ""))
        return [{6: 1, 5: 2, 4: 3}[face] if self.low else face for face in named]

    def best_first(self, dice, end):
        return sorted(dice, reverse=end == "highest" and not self.low)

    def left(self, keep):
        rest = self.dice
        for die in keep:
            rest.remove(die)
        return rest


def follow(lines, position, points=None):
    """The keep that the lines give from top to bottom. The last one is about the bonus."""
    both_ways = lines[:2] == [WHEN_LOW, HOW_LOW]
    turn, keep = Turn(position, points, both_ways and goes_low(position)), []
    for line in lines[2 * both_ways : -1]:
        throws, obey = read(line)
        if position.throw in throws:
            keep = obey(turn, keep)
    return tuple(sorted(keep, reverse=True))


def goes_low(position):
    if position.throw > 1:
        return sum(position.kept) / len(position.kept) < 3.5
    ones, twos, fives, sixes = map(position.dice.count, (1, 2, 5, 6))
    return ones > sixes or (ones == sixes and twos > fives)


@cache
def read(line):
    """The throws that a sentence is for, and what it makes of the keep so far."""
    words = line.lower().removeprefix("but ").removesuffix(".")
    if when := re.fullmatch(r"on throws? (\d)(?: (?:and|to) (\d))?, (.*)", words):
        return range(int(when[1]), int(when[2] or when[1]) + 1), read_order(when[3])
    return range(1, 9), read_order(words)


def read_order(words):
    for pattern, order in ORDERS.items():
        if blanks := re.fullmatch(pattern, words):
            return lambda turn, keep: order(turn, keep, *blanks.groups())
    raise AssertionError(f"Not understood: {words}")


def every_or_one(turn, _, words, end):
    every = [die for die in turn.dice if die in turn.faces(words)]
    return every or turn.best_first(turn.dice, end)[:1]


def also(turn, keep, words):
    return keep + [die for die in turn.left(keep) if die in turn.faces(words)]


def also_if_few(turn, keep, most, words):
    return also(turn, keep, words) if len(turn.left(keep)) <= COUNTS.get(most, 1) else keep


def all_high(turn, keep, words, spare):
    others = [die for die in turn.dice if die not in turn.faces(words)]
    return turn.dice if others in ([], turn.faces(spare)) else keep


def stop(turn, keep, total, side):
    reached = turn.total >= int(total) if side == "more" else turn.total <= int(total)
    return turn.dice if reached else keep


def stop_both_ways(turn, keep, low, high):
    return stop(turn, keep, low, "less") if turn.low else stop(turn, keep, high, "more")


def put_back(turn, keep, most, sixes, face, end, or_more):
    (face,), keep = turn.faces(face), turn.best_first(keep, end)
    if not turn.left(keep) or turn.dice.count(face) >= COUNTS[sixes]:
        return keep
    if or_more and keep.count(face) == COUNTS[or_more]:
        return [face] * COUNTS[or_more]
    return keep[: COUNTS[most]]


def stay_in(turn, keep, end, both_ways):
    if turn.left(keep) or turn.position.rules.effects[turn.total].loss < turn.points[0]:
        return keep
    return sorted(keep, reverse=turn.low if both_ways else end == "highest")[1:]


ALL_DICE = "if all your dice, kept or just thrown, add up to"
LEAVES = "if that leaves (?:at most|just) (\\w+) di(?:c?e) to throw again, "
ORDERS = {
    r"keep all the dice": lambda turn, _: turn.dice,
    r"keep every ([\d, and]+) or, if you throw none, just one die: the (\w+)": every_or_one,
    r"keep every ([\d, and]+) too": also,
    LEAVES + r"keep every (.+) among them too": also_if_few,
    LEAVES + r"and it is a (.+), keep it too": also_if_few,
    r"if this throw shows nothing but (\ds(?:,| and) \ds)(?: and at most one (\d))?,"
    r" keep everything": all_high,
    ALL_DICE + r" (\d+) or (more|less), keep everything": stop,
    ALL_DICE + r" (\d+) or less when going low, or to (\d+) or more when going high,"
    r" keep everything": stop_both_ways,
    r"if that keeps more than (\w+) dice yet not all, and you have fewer than (\w+) (\d)s,"
    r" keep only the \1 (\w+)(?:, or (\w+) \3s if you have them)?": put_back,
    STAY_IN.lower()
    + r"the (\w+) of this throw( when going high, the highest when going low)?": stay_in,
}
