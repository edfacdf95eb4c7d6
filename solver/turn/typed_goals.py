"""Goals and payoffs as people type them. Each comes down to a worth for every total."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from solver.base.text import Message, in_english
from solver.errors import InputError, excerpt
from solver.rules.options import MOST_POINTS, Rules
from solver.rules.seats import MOVER, VICTIM, left_after
from solver.rules.values import fraction, items, scalar, wrong_type
from solver.turn.aim import Aim
from solver.turn.chain import mean_hits, taken_chances

MAX_LENGTH = 1000
MAX_WORTH = 10**15


def read_goal(given: Any, rules: Rules, weight: Fraction, points: tuple[int, ...] | None) -> Aim:
    """Read a goal from text such as ``33+``, ``damage:7+`` or ``survive``, or from totals."""
    given = scalar(given)
    if not isinstance(given, str | int):
        given = ",".join(map(excerpt, items("goal", given, ordered=False)))
    wording = _tidy("goal", given if isinstance(given, str) else excerpt(given))
    parts = list(dict.fromkeys(wording.split(",")))
    wording, damage = ",".join(parts), 0
    if parts[1:] and any(re.match("survive|knockout|damage:", part) for part in parts):
        raise InputError("goal_combined")
    if wording in ("survive", "knockout") and points is None:
        raise InputError("goal_needs_points", goal=excerpt(given))
    if wording == "survive" and points:
        worths = survivals(rules, points)
    elif wording == "knockout" and points:
        worths = dealing(rules, damage := points[VICTIM])
    elif match := re.fullmatch(r"damage:(\d+)\+", wording):
        if not 1 <= (damage := int(match[1])) <= MOST_POINTS:
            raise _refusal("goal", "aim_damage", value=excerpt(damage), high=MOST_POINTS)
        worths = dealing(rules, damage)
    else:
        named = {total for span in parts for total in _totals("goal", rules, span)}
        worths = tuple(Fraction(total in named) for total in rules.totals)
    return Aim("goal", weight, wording, worths, damage)


def read_payoff(given: Any, rules: Rules, weight: Fraction) -> Aim:
    """Read a payoff from text such as ``6-10=30,36=-1/2``, or from a mapping of totals."""
    given = scalar(given)
    if isinstance(given, str):
        # A comma starts a new item only if that has a worth, so 0,5 can be a half.
        parts = re.split(r",(?=[^,=]*=)", _tidy("payoff", given))
        pairs = [part.partition("=")[::2] for part in parts]
    elif isinstance(given, Mapping):
        pairs = [(excerpt(scalar(total)), worth) for total, worth in given.items()]
    else:
        raise wrong_type("payoff", given, "mapping")
    priced = [(span, _worth(span, worth)) for span, worth in pairs]
    named: dict[int, Fraction] = {}
    for span, worth in priced:
        for total in _totals("payoff", rules, span):
            if total in named:
                raise _refusal("payoff", "aim_twice", total=total)
            named[total] = worth
    nets = {t: e.loss - weight * e.per_hit * mean_hits(rules) for t, e in rules.effects.items()}
    worths = tuple(named.get(total, -net) for total, net in nets.items())
    wording = ",".join(f"{span}={worth}" for span, worth in priced)
    return Aim("payoff", weight, wording, worths, priced=frozenset(named))


def survivals(rules: Rules, points: tuple[int, ...]) -> tuple[Fraction, ...]:
    """For each total, 1 if the mover is still in after it."""
    fatal = fatal_totals(rules, points)
    return tuple(Fraction(total not in fatal) for total in rules.totals)


def fatal_totals(rules: Rules, points: tuple[int, ...]) -> tuple[int, ...]:
    """The totals that put the mover out."""
    return tuple(t for t, e in rules.effects.items() if not left_after(points[MOVER], e.loss))


def dealing(rules: Rules, damage: int) -> tuple[Fraction, ...]:
    """For each total, the chance that its chain deals this much or more."""
    return tuple(
        taken_chances(rules, effect, damage).get(damage, Fraction(0)) * bool(effect.face)
        for effect in rules.effects.values()
    )


def _tidy(kind: str, text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise _refusal(kind, "aim_long", most=MAX_LENGTH)
    text = in_english(text).strip().translate(str.maketrans("–−;", "--,"))
    text = re.sub(r"\s*([-=:,/])\s*|\s+(\+)", r"\1\2", text)
    return ",".join(text.split())


def _worth(span: str, given: object) -> Fraction:
    worth = fraction(given)
    if worth is None or abs(worth) > MAX_WORTH or worth.denominator > 10**40:
        item = f"{span}={excerpt(given)}".removesuffix("=")
        raise _refusal("payoff", "aim_unreadable", part=excerpt(item))
    return worth


def _totals(kind: str, rules: Rules, span: str) -> Iterator[int]:
    """The totals that ``30``, ``20-22`` or ``33+`` stands for."""
    match = re.fullmatch(r"(\d+)(?:-(\d+)|(\+))?", span)
    if not match or int(match[2] or match[1]) < int(match[1]):
        raise _refusal(kind, "aim_unreadable", part=excerpt(span))
    lowest, *_, highest = rules.totals
    ends = int(match[1]), highest if match[3] else int(match[2] or match[1])
    for end in ends:
        if end not in rules.totals:
            raise _refusal(kind, "aim_total", total=excerpt(end), low=lowest, high=highest)
    yield from range(ends[0], ends[1] + 1)


def _refusal(kind: str, key: str, /, **values: object) -> InputError:
    return InputError(f"{kind}_example", problem=Message(f"error.{key}", **values))
