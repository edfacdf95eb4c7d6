"""The strategy card: the best thresholds that fit on six lines, and their exact cost."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import groupby, product

from solver.base.text import Text
from solver.rules.options import FACES, SIDES, Rules
from solver.rules.position import State
from solver.tables.turn_file import state_values
from solver.turn.chain import mean_hits
from solver.turn.goal import Goal
from solver.turn.thresholds import Row, Thresholds, choosing_throws

MOST_LINES = 6
MOST_ROWS = 4

_Rows = dict[range, Row]
"""The row that each run of throws shares."""


@dataclass(frozen=True)
class Card:
    """A strategy to remember. ``cost`` is in points per turn above optimal play."""

    rules: Rules
    net: Fraction
    cost: Fraction
    _rows: _Rows = field(repr=False, compare=False)

    def lines(self, language: str = "en") -> list[str]:
        text = Text(language)
        lines = [_line(text, throws, row) for throws, row in self._rows.items()]
        opening = [text("card.highest"), text("card.others")] if lines else [text("card.one_throw")]
        return [*opening, *lines, text("card.bonus")][:MOST_LINES]


def card_strategy(card: Card) -> Thresholds:
    return _thresholds(card.rules, card._rows)


@cache
def find_card(rules: Rules, goal: Goal) -> Card:
    """Change one threshold at a time for as long as that helps, from two natural starts."""

    def net(rows: _Rows) -> Fraction:
        return net_of(rules, goal, _thresholds(rules, rows).totals())

    def descend(rows: _Rows) -> _Rows:
        lowest, before = net(rows), None
        while rows != before:
            before = rows
            for throws in rows:
                for index, face in product(range(len(rows[throws])), FACES):
                    row = (*rows[throws][:index], face, *rows[throws][index + 1 :])
                    if (tried := net(rows | {throws: row})) < lowest:
                        rows, lowest = rows | {throws: row}, tried
        return rows

    starts = (
        {throws: (face,) * (rules.dice - throws[0]) for throws in _runs(rules)}
        for face in (SIDES - 1, SIDES)
    )
    rows = min(map(descend, starts), key=net)
    optimal = goal.net(state_values(rules, goal)(State.fresh(rules)))
    reached = net(rows)
    return Card(rules, reached, reached - optimal, rows)


def net_of(rules: Rules, goal: Goal, totals: dict[int, Fraction]) -> Fraction:
    """The net of a strategy that ends on these totals and always takes the bonus."""
    per_face = goal.weight * mean_hits(rules)
    nets = (
        p * (rules.loss(total) - per_face * rules.bonus_face(total)) for total, p in totals.items()
    )
    return sum(nets, Fraction(0))


def _runs(rules: Rules) -> list[range]:
    """Early throws differ least, so they share a row; with no cap on throws, all do."""
    last = choosing_throws(rules)
    shared = last if rules.throws >= rules.dice else max(last - MOST_ROWS + 1, 1)
    runs = [range(1, shared + 1), *(range(n, n + 1) for n in range(shared + 1, last + 1))]
    return runs if last else []


def _thresholds(rules: Rules, rows: _Rows) -> Thresholds:
    return Thresholds(rules, tuple(row for throws, row in rows.items() for _ in throws))


def _line(text: Text, throws: range, row: Row) -> str:
    parts = []
    for face, run in groupby(range(len(row), 0, -1), key=lambda left: row[left - 1]):
        left = sorted(run)
        faces = str(face) if face == SIDES else f"{face}+"
        parts.append(text("card.part", faces=faces, left=_span(left[0], left[-1]), n=left[-1]))
    which = _span(throws[0], throws[-1])
    return text("card.row", n=len(throws), throws=which, parts=", ".join(parts))


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
