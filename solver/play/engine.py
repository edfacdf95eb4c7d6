"""The one game engine. A game is its rules, its players and its events; the rest is replay."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solver.base.text import Message
from solver.errors import InputError, excerpt
from solver.play.events import BonusThrow, Event, Hits, Keep, Pass, Throw, Total
from solver.play.names import read_names
from solver.rules.dice import Dice, ordered
from solver.rules.options import Rules, check
from solver.rules.position import Position, free_dice

Due = Literal["turn", "throw", "keep", "bonus", "chain", "over"]
"""What comes next. ``turn`` is a first throw or a total; ``bonus`` a chain not yet begun."""


class Moment(NamedTuple):
    """The state of a game between two events."""

    rules: Rules
    points: tuple[int, ...]
    mover: int = 0
    due: Due = "turn"
    keeps: tuple[Dice, ...] = ()
    thrown: Position | None = None
    """The last event's throw, if it was one: awaiting its keep, or forced and already kept."""
    total: int | None = None
    """The total that the last event reached or that the chain is about, if any."""
    chain_dice: int = 0
    damage: int = 0

    @property
    def kept(self) -> Dice:
        return ordered(sum(self.keeps, ()))

    @property
    def face(self) -> int:
        return self.rules.bonus_face(self.total or 0)

    @property
    def living(self) -> list[int]:
        """The seats still in, in playing order from the mover."""
        seats = [*range(self.mover, len(self.points)), *range(self.mover)]
        return [seat for seat in seats if self.points[seat]]

    @property
    def living_points(self) -> tuple[int, ...]:
        return tuple(self.points[seat] for seat in self.living)

    def is_formality(self, event: Event) -> bool:
        """Whether this event only confirms the keep of a throw that left no choice."""
        return isinstance(event, Keep) and self.due != "keep"

    @property
    def victim(self) -> int:
        return self.living[1]


class Game:
    """``moments[n]`` is the state after the first n events."""

    def __init__(self, rules: Rules, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = read_names(names)
        self.events: list[Event] = []
        self.moments = [Moment(rules, (rules.start,) * len(names))]

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def steps(self) -> Iterator[tuple[Event, Moment, Moment]]:
        """Each event, with the state before it and after it."""
        return zip(self.events, self.moments, self.moments[1:], strict=False)

    def play(self, event: Event) -> None:
        """Add an event. An illegal one raises an ``InputError`` and changes nothing."""
        self.moments.append(step(self.now, event))
        self.events.append(event)

    def undo(self) -> Event:
        if not self.events:
            raise InputError("nothing_to_undo")
        self.moments.pop()
        return self.events.pop()


def step(now: Moment, event: Event) -> Moment:
    """The state after one more event."""
    match event, now.due:
        case Throw(dice), "turn" | "throw":
            return _throw(now, dice)
        case Keep(dice), _ if now.thrown:
            return _keep(now, now.thrown, dice)
        case Total(total), "turn":
            check("total", total, now.rules.totals)
            return _reach(now, total)
        case BonusThrow() | Hits(), "bonus" | "chain":
            return _hit(now, hits_of(now, event))
        case Pass(), "bonus":
            if not now.rules.may_decline:
                raise InputError("bonus_forced")
            return _end_turn(now, now.points)
    if now.due == "over":
        raise InputError("game_over")
    raise InputError("not_now", event=excerpt(event), due=Message(f"error.due_{now.due}"))


def hits_of(now: Moment, event: Event) -> int:
    """The hits of a bonus throw, with or without its dice."""
    if isinstance(event, Hits):
        check("hits", event.hits, range(now.chain_dice + 1))
        return event.hits
    assert isinstance(event, BonusThrow)
    if len(event.dice) != now.chain_dice:
        raise InputError("dice_count", n=now.chain_dice, count=len(event.dice))
    return event.dice.count(now.face)


def _throw(now: Moment, dice: Dice) -> Moment:
    kept = now.kept
    thrown = Position(now.rules, len(now.keeps) + 1, kept, free_dice(now.rules, kept, dice))
    if thrown.forced:
        return _reach(now, sum(kept) + sum(thrown.dice))._replace(thrown=thrown)
    return Moment(now.rules, now.points, now.mover, "keep", now.keeps, thrown)


def _keep(now: Moment, thrown: Position, dice: Dice) -> Moment:
    if thrown.forced:
        whole_hand = dice == ordered(thrown.kept + thrown.dice)
        thrown.rest(thrown.dice if whole_hand else dice)
        return now._replace(thrown=None, total=now.total if now.due == "bonus" else None)
    if thrown.rest(dice):
        return Moment(now.rules, now.points, now.mover, "throw", (*now.keeps, dice))
    return _reach(now, sum(thrown.kept) + sum(dice))


def _reach(now: Moment, total: int) -> Moment:
    rules = now.rules
    if rules.bonus_face(total):
        return Moment(rules, now.points, now.mover, "bonus", total=total, chain_dice=rules.dice)
    return _end_turn(now, _take(now.points, now.mover, rules.loss(total)), total)


def _hit(now: Moment, hits: int) -> Moment:
    victim, damage = now.victim, now.face * hits
    points = _take(now.points, victim, damage)
    dice = now.rules.chain_dice_after(now.chain_dice, hits)
    if not dice or not points[victim]:
        return _end_turn(now, points)
    damage += now.damage
    return now._replace(points=points, due="chain", thrown=None, chain_dice=dice, damage=damage)


def _take(points: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*points[:seat], max(points[seat] - amount, 0), *points[seat + 1 :])


def _end_turn(now: Moment, points: tuple[int, ...], total: int | None = None) -> Moment:
    """The next living player moves. If no other is left, that is the winner."""
    living = Moment(now.rules, points, (now.mover + 1) % len(points)).living
    return Moment(now.rules, points, living[0], "turn" if living[1:] else "over", total=total)
