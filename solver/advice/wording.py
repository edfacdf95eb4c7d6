"""How keeps and their figures are written, in a reason, in a table and on a card."""

from typing import Any

from solver.advice.advice import Figure, Option
from solver.base.text import Message, Real, Text
from solver.rules.dice import Dice
from solver.turn.aim import CHANCE_OBJECTIVES, Objective


def amount(text: Text, objective: Objective, value: Real, *, fine: bool = False) -> str:
    """Write a figure, but never a tiny one as zero. ``fine`` asks for more decimals."""
    if objective in CHANCE_OBJECTIVES:
        return text.percent(value, 2 if fine else 1)
    decimals = 4 if fine else 2
    least = 10.0**-decimals
    too_small = 0 < value < least / 2
    return "<" + text.number(least, decimals) if too_small else text.number(value, decimals)


def cost_phrase(text: Text, objective: Objective, cost: Real, *, fine: bool = False) -> str:
    return text(f"advice.cost_{objective}", cost=amount(text, objective, cost, fine=fine), n=cost)


def points_moved(figures: Any) -> tuple[Real, Real]:
    """A result's mean loss and damage. With a score, they stop at the points that players have."""
    if figures.lost is None:
        return figures.loss, figures.damage
    return figures.lost, figures.dealt


def figure_of(option: Option[Any], figure: str) -> Figure:
    """The figure that a column of the table of keeps shows, such as ``loss`` or ``goal``."""
    if figure in ("loss", "damage"):
        return points_moved(option)[figure == "damage"]
    return getattr(option, "value" if figure in ("goal", "payoff") else figure)


def printed(text: Text, option: Option[Any], figure: str) -> str:
    """A cell of the table of keeps. A reason quotes these, so the two cannot disagree."""
    write = text.number if figure in ("loss", "damage", "payoff") else text.percent
    return write(figure_of(option, figure))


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
