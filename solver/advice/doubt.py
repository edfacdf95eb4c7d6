"""The dice in doubt between two keeps of one throw, and the words for them."""

from typing import NamedTuple, Self

from solver.base.text import Message
from solver.rules.dice import Dice


class Doubt(NamedTuple):
    """The advised keep has the dice ``to_keep`` that the other lacks, and lacks ``to_throw``."""

    to_keep: Dice
    to_throw: Dice

    @classmethod
    def between(cls, advised: Dice, other: Dice) -> Self:
        return cls(_beyond(advised, other), _beyond(other, advised))

    @property
    def dice(self) -> Dice:
        """The dice that one keep has on top of the other. There are none if each has its own."""
        return () if self.to_keep and self.to_throw else self.to_keep or self.to_throw


def _beyond(keep: Dice, other: Dice) -> Dice:
    return tuple(die for at, die in enumerate(keep) if keep[:at].count(die) >= other.count(die))


def order(thrown: Dice, advised: Dice, other: Dice) -> Message:
    """What to do differently from the other keep, such as "Throw the second 5 again"."""
    doubt = Doubt.between(advised, other)
    if not (dice := doubt.dice):
        return Message("why.swap", keep=name(thrown, advised), other=name(thrown, other))
    face, verb = dice[0], "why.keep" if doubt.to_keep else "why.throw"
    named: Message | Dice = dice
    if dice == (face,) * thrown.count(face):
        named = Message("why.the", face=face, n=len(dice))
    elif len(dice) == 1:
        agreed = min(advised.count(face), other.count(face))
        if not agreed:
            return Message(f"{verb}_first", face=face)
        if doubt.to_throw and thrown.count(face) > agreed + 1:
            count = count_word(agreed) if agreed > 1 else ""
            return Message("why.throw_rest", count=count, face=face, n=agreed)
        named = Message("why.nth", nth=Message(f"why.nth_{agreed + 1}"), face=face)
    return Message(verb, dice=named, n=len(dice))


def name(thrown: Dice, keep: Dice) -> Message | Dice:
    """Dice of one face are counted, since "5" and "5 5" are easily confused."""
    if keep == thrown:
        return Message("why.everything")
    if len(keep) == 1:
        return Message("why.single", face=keep[0])
    if len(set(keep)) == 1:
        return Message("why.alike", count=count_word(len(keep)), face=keep[0])
    return keep


def count_word(count: int) -> Message:
    """The word for a number from 2 to 7. Beside a face, a digit would read as one more die."""
    return Message(f"why.count_{count}")
