"""The dice by which two keeps of one throw differ, and the words for a keep."""

from typing import NamedTuple, Self

from solver.base.text import Message
from solver.rules.dice import Dice


class Difference(NamedTuple):
    """Only the advised keep has the dice ``to_keep``, and only the other has ``to_throw``."""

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


def name(thrown: Dice, keep: Dice) -> Message | Dice:
    """Dice of one face are counted, since "5" and "5 5" are easily confused."""
    if keep == thrown:
        return Message("why.everything")
    if len(keep) == 1:
        return Message("why.single" if thrown.count(keep[0]) > 1 else "why.sole", face=keep[0])
    if len(set(keep)) == 1:
        return Message("why.alike", count=count_word(len(keep)), face=keep[0])
    return keep


def count_word(count: int) -> Message:
    """The word for a number from 2 to 7. Beside a face, a digit would read as one more die."""
    return Message(f"why.count_{count}")
