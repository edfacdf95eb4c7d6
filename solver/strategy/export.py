"""A turn's advice as rows for a spreadsheet, or as JSON for another program."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from solver.advice.advice import Figure
from solver.advice.results import Basis, Json, to_json
from solver.advice.valuation import Valuation, basis_of
from solver.rules.dice import digits
from solver.rules.position import State, positions
from solver.strategy.yardstick import Yardstick


class TurnExport:
    """The advised keep of every position before the last throw."""

    def __init__(self, turn: Valuation) -> None:
        self._turn, self._yardstick = turn, Yardstick(turn)
        self.rules, self._basis = turn.rules, Basis(**basis_of(turn))

    def to_dict(self) -> Json:
        """A key is the throw's number, the sum of the dice kept before it, and the dice thrown."""
        keeps = {
            f"{at.throw}/{sum(at.kept)}/{digits(at.dice)}": digits(self._yardstick.advised(at))
            for at in positions(self.rules, distinct=True)
        }
        return to_json(self.rules, self._basis._basis_fields(), {"keeps": keeps})

    def rows(self) -> Iterator[Sequence[object]]:
        """A heading, then each position with its keep and the figures that follow from it."""
        yield ["throw", "kept", "dice", "keep", *self._cells(State.fresh(self.rules))]
        cells = cache(self._cells)
        for position in positions(self.rules):
            keep = self._yardstick.advised(position)
            dice = map(digits, (position.kept, position.dice, keep))
            yield position.throw, *dice, *cells(position.after(keep)).values()

    def _cells(self, state: State) -> dict[str, object]:
        """The figures of a state, by column. An aim or a score adds columns."""
        figures = self._yardstick.figures(self._turn.totals(state))
        net, basis = figures["net"], self._basis
        own = figures["value" if basis.aim else basis.objective]
        cells: dict[str, object] = {
            name: float(figures.pop(name)) for name in ("net", "loss", "damage", "safe")
        }
        cells["net_exact"] = _exact(net)
        cells |= {
            "rules": str(self.rules),
            "objective": basis.objective,
            "weight": str(basis.weight),
        }
        cells |= {"aim": basis.aim} if basis.aim else {}
        cells |= {"points": " ".join(map(str, basis.points))} if basis.points else {}
        cells |= {"method": basis.method} if basis.objective == "win" else {}
        cells |= {"model": basis.model} if basis.model else {}
        cells |= {name: float(figure) for name, figure in figures.items()}
        return cells | {"value_exact": _exact(own)}


def _exact(figure: Figure) -> str:
    """Playing to win has only floats, and so no fraction to write."""
    return str(figure) if isinstance(figure, Fraction) else ""
