"""The game engine: the events that can happen, and the moment that each leads to.

An event prints as its line in a record. ``step`` is the only code that moves a game on.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solver.base.text import Message, Terms
from solver.errors import InputError, excerpt
from solver.play.names import read_names
from solver.rules.dice import Dice, digits, ordered
from solver.rules.options import Rules
from solver.rules.position import Position, free_dice
from solver.rules.seats import MOVER, VICTIM, left_after, next_order
from solver.rules.totals import Effect
from solver.rules.values import check
from solver.turn.chain import DECLINED, ChainState


@dataclass(frozen=True, slots=True)
class Throw:
    dice: Dice

    def __str__(self) -> str:
        return f"throw {digits(self.dice)}"


@dataclass(frozen=True, slots=True)
class Keep:
    dice: Dice

    def __str__(self) -> str:
        return f"keep {digits(self.dice)}"


@dataclass(frozen=True, slots=True)
class Total:
    """The turn's throws made this total, and their dice are not known."""

    total: int

    def __str__(self) -> str:
        return f"total {self.total}"


@dataclass(frozen=True, slots=True)
class BonusThrow:
    dice: Dice

    def __str__(self) -> str:
        return f"bonus {digits(self.dice)}"


@dataclass(frozen=True, slots=True)
class Hits:
    """A bonus throw made this many hits, and its dice are not known."""

    hits: int

    def __str__(self) -> str:
        return f"hits {self.hits}"


@dataclass(frozen=True, slots=True)
class Pass:
    """The bonus is declined."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class SetPoints:
    name: str
    points: int

    def __str__(self) -> str:
        return f"set {self.name} {self.points}"


@dataclass(frozen=True, slots=True)
class Join:
    name: str

    def __str__(self) -> str:
        return f"join {self.name}"


@dataclass(frozen=True, slots=True)
class Leave:
    name: str

    def __str__(self) -> str:
        return f"leave {self.name}"


SeatChange = SetPoints | Join | Leave
"""The events that come between turns."""
Event = Throw | Keep | Total | BonusThrow | Hits | Pass | SeatChange


def worded(event: Event) -> Message:
    """Word the line as a player would type it, in their language."""
    keyword, space, rest = str(event).partition(" ")
    return Message("play.event", keyword=Terms(keyword), rest=space + rest)


Due = Literal["turn", "throw", "keep", "bonus", "chain", "over"]
"""What comes next. ``turn`` is a first throw or a total; ``bonus`` is a chain not yet begun."""


class Moment(NamedTuple):
    """The state of a game between two events. A seat is an index into ``names`` and ``points``."""

    rules: Rules
    names: tuple[str, ...]
    points: tuple[int, ...]
    living: tuple[int, ...]
    """The seats that are still in, in playing order from the mover."""
    due: Due = "turn"
    keeps: tuple[Dice, ...] = ()
    thrown: Position | None = None
    """The position, if the last event was a throw. It awaits its keep, unless it was forced."""
    total: int = 0
    """The total that the last event reached, or that earned the chain. Otherwise it is 0."""
    chain: ChainState = DECLINED
    resumes_at: int = 0
    """Once the game is over, the seat that would play next if someone came back."""

    @property
    def mover(self) -> int:
        """The seat whose turn it is, or else the winner's."""
        return self.living[MOVER]

    @property
    def victim(self) -> int:
        return self.living[VICTIM]

    @property
    def name(self) -> str:
        return self.names[self.mover]

    @property
    def next(self) -> str | None:
        return None if self.due == "over" else self.name

    @property
    def winner(self) -> str | None:
        return self.name if self.due == "over" else None

    @property
    def living_points(self) -> tuple[int, ...]:
        return tuple(self.points[seat] for seat in self.living)

    @property
    def between_turns(self) -> bool:
        return self.due in ("turn", "over")

    @property
    def kept(self) -> Dice:
        return ordered(sum(self.keeps, ()))

    @property
    def effect(self) -> Effect:
        return self.rules.effects[self.total]

    @property
    def dice_due(self) -> int:
        """How many dice are to be thrown now."""
        if self.due in ("turn", "throw"):
            return self.rules.dice - sum(map(len, self.keeps))
        return self.chain.dice

    def seat_of(self, name: str) -> int:
        if name not in self.names:
            raise InputError("no_such_player", name=excerpt(name), names=list(self.names))
        return self.names.index(name)

    def is_formality(self, event: Event) -> bool:
        """Tell whether this event only confirms the keep of a throw that left no choice."""
        return isinstance(event, Keep) and self.due != "keep"


def opening(rules: Rules, names: tuple[str, ...], points: object = None) -> Moment:
    """Start a game, by default on full points."""
    score = (rules.start,) * len(names) if points is None else rules.read_points(points)
    if len(score) != len(names):
        raise InputError("points_count", count=len(score), players=len(names))
    return _reseat(rules, names, score, first=0)


def step(now: Moment, event: Event) -> Moment:
    """Give the state after one more event. An illegal one raises an ``InputError``."""
    match event, now.due:
        case Total(total), "turn":
            return _reach(now, check("total", total, now.rules.totals))
        case BonusThrow() | Hits(), "bonus" | "chain":
            return _hit(now, hits_of(now, event))
        case Throw(dice), "turn" | "throw":
            return _throw(now, dice)
        case Keep(dice), _ if now.thrown:
            return _keep(now, now.thrown, dice)
        case Pass(), "bonus":
            if not now.rules.may_decline:
                raise InputError("bonus_forced")
            return _end_turn(now, now.points)
        case SetPoints(name, points), "turn" | "over":
            return _set(now, name, check("points", points, range(1, now.rules.start + 1)))
        case Join(name), "turn" | "over":
            return _join(now, name)
        case Leave(name), "turn":
            if not now.points[now.seat_of(name)]:
                raise InputError("already_out", name=name)
            return _set(now, name, 0)
    if now.due == "over":
        raise InputError("game_over")
    raise InputError("not_now", event=worded(event), due=Message(f"error.due_{now.due}"))


def hits_of(now: Moment, event: Event) -> int:
    """Count the hits of a bonus throw, with or without its dice."""
    if isinstance(event, Hits):
        return int(check("hits", event.hits, range(now.chain.dice + 1)))
    assert isinstance(event, BonusThrow)
    if len(event.dice) != now.chain.dice:
        raise InputError("dice_count", n=now.chain.dice, count=len(event.dice))
    return event.dice.count(now.effect.face)


def _throw(now: Moment, dice: Dice) -> Moment:
    kept = now.kept
    thrown = Position(now.rules, len(now.keeps) + 1, kept, free_dice(now.rules, kept, dice))
    if thrown.forced:
        return _reach(now, sum(kept) + sum(thrown.dice))._replace(thrown=thrown)
    return now._replace(due="keep", thrown=thrown, total=0)


def _keep(now: Moment, thrown: Position, dice: Dice) -> Moment:
    if thrown.forced:
        whole_hand = dice == ordered(thrown.kept + thrown.dice)
        thrown.rest(thrown.dice if whole_hand else dice)
        return now._replace(thrown=None, total=now.total if now.due == "bonus" else 0)
    if thrown.rest(dice):
        return now._replace(due="throw", keeps=(*now.keeps, dice), thrown=None)
    return _reach(now, sum(thrown.kept) + sum(dice))


def _reach(now: Moment, total: int) -> Moment:
    effect = now.rules.effects[total]
    if effect.face:
        chain = ChainState(hits=0, dice=now.rules.dice)
        return now._replace(due="bonus", keeps=(), thrown=None, total=total, chain=chain)
    return _end_turn(now, _take(now, effect.seat, effect.loss), total)


def _hit(now: Moment, hits: int) -> Moment:
    effect, chain = now.effect, now.chain.after(now.rules, hits)
    points = _take(now, effect.seat, effect.taken(hits))
    if not chain.dice or not points[now.living[effect.seat]]:
        return _end_turn(now, points)
    return now._replace(due="chain", points=points, thrown=None, chain=chain)


def _take(now: Moment, place: int, amount: int) -> tuple[int, ...]:
    seat = now.living[place]
    return _with(now.points, seat, left_after(now.points[seat], amount))


def _with(points: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*points[:seat], value, *points[seat + 1 :])


def _end_turn(now: Moment, points: tuple[int, ...], total: int = 0) -> Moment:
    """Pass the turn on, or end the game if only one player is left."""
    first, *_ = next_order(len(now.living))
    return _reseat(now.rules, now.names, points, now.living[first], total)


def _set(now: Moment, name: str, value: int) -> Moment:
    first = now.resumes_at if now.due == "over" else now.mover
    return _reseat(now.rules, now.names, _with(now.points, now.seat_of(name), value), first)


def _join(now: Moment, name: str) -> Moment:
    """Seat a player just before the mover. Before the first seat is also after the last."""
    if name in now.names and not now.points[now.names.index(name)]:
        raise InputError("rejoin", name=name, start=now.rules.start)
    seat = now.mover or len(now.names)
    names = read_names([*now.names[:seat], name, *now.names[seat:]])
    points = (*now.points[:seat], now.rules.start, *now.points[seat:])
    return _reseat(now.rules, names, points, names.index(now.name))


def _reseat(
    rules: Rules, names: tuple[str, ...], points: tuple[int, ...], first: int, total: int = 0
) -> Moment:
    """The turn goes to the first player from this seat on who is still in."""
    living = tuple([seat for seat in (*range(first, len(names)), *range(first)) if points[seat]])
    now = Moment(rules=rules, names=names, points=points, living=living, total=total)
    return now if len(living) > 1 else now._replace(due="over", resumes_at=first)
