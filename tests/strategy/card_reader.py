"""Someone who has only a card's English sentences, and does to the letter as they say."""

import re
from functools import cache

COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}


def faces(words):
    return [int(face) for face in re.findall(r"\d", words)]


STAY_IN = (
    "If you would keep everything and that total puts you out,"
    " throw one die again: the lowest of this throw."
)


def follow(lines, position, points=None):
    """The keep that the lines give from top to bottom. The last one is about the bonus."""
    keep = []
    for line in lines[:-1]:
        if line == STAY_IN:
            keep = stay_in(position, keep, points)
            continue
        throws, obey = read(line)
        if position.throw in throws:
            before, keep = keep, obey(position, keep)
            if before and len(keep) > len(before):
                assert line.endswith((" too.", " instead.")), line
            if len(keep) < len(before):
                assert line.startswith("But "), line
    return tuple(sorted(keep, reverse=True))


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
            return lambda position, keep: order(position, keep, *blanks.groups())
    raise AssertionError(f"Not understood: {words}")


def left(position, keep):
    rest = list(position.dice)
    for die in keep:
        rest.remove(die)
    return rest


def everything(position, _):
    return list(position.dice)


def highest_and_every(position, _, words):
    highest = [max(position.dice)]
    return highest + [die for die in left(position, highest) if die in faces(words)]


def also(position, keep, most, words):
    rest = left(position, keep)
    if most and len(rest) > COUNTS[most]:
        return keep
    return keep + [die for die in rest if die in faces(words)]


def last_die(position, keep, words):
    rest = left(position, keep)
    return keep + rest if len(rest) == 1 and rest[0] in faces(words) else keep


def all_high(position, keep, face):
    others = [die for die in position.dice if die not in (5, 6)]
    return list(position.dice) if others in ([], faces(face or "")) else keep


def stop(position, keep, total):
    return list(position.dice) if sum(position.kept + position.dice) >= int(total) else keep


def put_back(position, keep, sixes, which, most, or_only_sixes):
    if not left(position, keep) or position.dice.count(6) >= COUNTS[sixes]:
        return keep
    keep = list(keep)
    while len(keep) > COUNTS[most] and not (or_only_sixes and set(keep) == {6}):
        keep.remove(5 if which == "5s" else min(keep))
    return keep


def only_sixes(position):
    return [die for die in position.dice if die == 6] or [max(position.dice)]


def stay_in(position, keep, points):
    loss = position.rules.effects[sum(position.kept + position.dice)].loss
    if left(position, keep) or loss < points[0]:
        return keep
    return list(position.dice[:-1])


ORDERS = {
    r"keep all the dice": everything,
    r"keep your highest die, and every ([\d, and]+)": highest_and_every,
    r"(?:if at most (\w+) dice would be left to throw, )?keep the ([\ds, and]+) too": also,
    r"if the only die left to throw is a ([\d, or]+), keep it too": last_die,
    r"if you throw only 5s(?: and 6s|, 6s and at most one (\d)), keep them all instead": all_high,
    r"if all your dice, kept or just thrown, add up to (\d+) or more, keep them all instead": stop,
    r"unless you keep all the dice or have (\w+) 6s, put back (5s|your lowest dice)"
    r" until you keep at most (\w+) dice(, or only 6s)?": put_back,
}
