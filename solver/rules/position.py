"""A moment in a turn, and the keeps that are legal there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from solver.errors import InputError, excerpt
from solver.rules.dice import SIDES, Dice, subsets, throws, without
from solver.rules.options import Rules


class State(NamedTuple):
    """All that the future of a turn depends on, between two throws.

    Each throw sets a die aside, so throws beyond one for each free die are never used and
    are not counted. A turn that has ended has no throw and no free die.
    """

    throws_left: int
    free: int
    kept_sum: int

    @classmethod
    def before(cls, rules: Rules, throw: int, kept: Dice) -> Self:
        free = rules.dice - len(kept)
        return cls(min(rules.throws - throw + 1, free), free, sum(kept))

    @classmethod
    def fresh(cls, rules: Rules) -> Self:
        """The state before the first throw."""
        return cls.before(rules, 1, ())

    def after(self, count: int, pips: int) -> "State":
        """The state once the next throw has kept ``count`` dice that add up to ``pips``."""
        free = self.free - count
        return State(min(self.throws_left - 1, free), free, self.kept_sum + pips)


def stages(rules: Rules) -> list[tuple[int, int]]:
    """Each (throws left, free dice) that a turn can reach, after all those that it leads to."""
    most = min(rules.throws, rules.dice)
    return [
        (left, free)
        for left in range(1, most + 1)
        for free in range(left, rules.dice - (most - left) + 1)
        if left < most or free == rules.dice
    ]


def states(rules: Rules) -> Iterator[State]:
    """Every state, from the fresh turn to the finished ones."""
    for left, free in [*reversed(stages(rules)), (0, 0)]:
        kept = rules.dice - free
        yield from (State(left, free, total) for total in range(kept, SIDES * kept + 1))


def possible_throws(rules: Rules, kept: Dice) -> range:
    """The throws that can be next with these dice kept."""
    return range(2, min(len(kept) + 1, rules.throws) + 1) if kept else range(1, 2)


def free_dice(rules: Rules, kept: Dice, shown: Dice) -> Dice:
    """The dice just thrown, given either alone or together with the kept ones."""
    free = rules.dice - len(kept)
    if len(shown) == free:
        return shown
    if not kept:
        raise InputError("dice_count", n=free, count=len(shown))
    if len(shown) != rules.dice:
        raise InputError("free_count", n=free, count=len(shown), kept=kept, all=rules.dice)
    rest = without(shown, kept)
    if rest is None:
        raise InputError("kept_missing", dice=shown, kept=kept)
    return rest


@dataclass(frozen=True)
class Position:
    """The dice of a throw, with those kept earlier. With no dice, the throw is yet to come."""

    rules: Rules
    throw: int
    kept: Dice
    dice: Dice

    def __post_init__(self) -> None:
        if len(self.kept) >= self.rules.dice:
            raise InputError("all_kept", count=len(self.kept), all=self.rules.dice)
        if not 1 <= self.throw <= self.rules.throws:
            raise InputError("no_such_throw", throw=excerpt(self.throw), n=self.rules.throws)
        if self.throw not in possible_throws(self.rules, self.kept):
            if self.throw == 1:
                raise InputError("kept_on_first")
            raise InputError("too_few_kept", throw=self.throw, n=self.throw - 1)
        if self.dice:
            object.__setattr__(self, "dice", free_dice(self.rules, self.kept, self.dice))

    @property
    def forced(self) -> bool:
        """Whether this throw leaves no choice: it is the last, or of one die."""
        return self.throw == self.rules.throws or len(self.dice) == 1

    def keeps(self) -> set[Dice]:
        """Every legal keep."""
        return {self.dice} if self.forced else subsets(self.dice)

    def rest(self, keep: Dice) -> Dice:
        """The dice to throw again after a keep, which must be legal."""
        rest = without(self.dice, keep)
        if not keep:
            raise InputError("empty_keep")
        if rest is None:
            raise InputError("keep_missing", keep=keep, dice=self.dice)
        if rest and self.forced:
            raise InputError("last_throw", dice=self.dice)
        return rest

    def after(self, keep: Dice) -> State:
        """The state that a keep leads to. With no keep, the state before this throw."""
        return State.before(self.rules, self.throw + bool(keep), self.kept + keep)


def positions(rules: Rules, *, distinct: bool = False) -> Iterator[Position]:
    """Every position before the last throw, or just one of those whose kept dice add up alike."""
    for throw in range(1, rules.throws):
        for count in range(rules.dice):
            handfuls = {sum(kept) if distinct else kept: kept for kept in throws(count)}
            for kept in handfuls.values():
                if throw in possible_throws(rules, kept):
                    yield from (Position(rules, throw, kept, d) for d in throws(rules.dice - count))
