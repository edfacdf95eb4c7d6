"""What all results share: their JSON, their ``repr``, and the members of one about a turn.

``to_dict()`` and ``--json`` are one and the same.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from fractions import Fraction
from typing import Any, Literal

from solver.rules.notation import spell_position
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.rules.seats import PLAYERS
from solver.turn.aim import Objective
from solver.version import __version__

FORMAT = 1

Json = dict[str, Any]

Method = Literal["exact", "solved", "approximate"]
Model = Literal["coarse", "race"]
"""What an approximate result comes from."""

MOST_ITEMS = PLAYERS[-1]


def to_json(rules: Rules | None, *parts: Mapping[str, object]) -> Json:
    """What every result starts with, then the fields of each part."""
    fields: Json = {"format": FORMAT, "version": __version__, "rules": rules and vars(rules)}
    for part in parts:
        fields.update(part)
    return dict(plain(fields))


def plain(value: Any, fraction_as: type = float) -> Any:
    """Turn a value into lists, dicts with text keys, and floats."""
    if isinstance(value, Mapping):
        return {str(key): plain(each, fraction_as) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each, fraction_as) for each in value]
    return fraction_as(value) if isinstance(value, Fraction) else value


def members(source: object, names: Iterable[str]) -> Json:
    """The members of these names that are not None."""
    return {name: value for name in names if (value := getattr(source, name)) is not None}


def with_exact(figures: Json) -> Json:
    """Exact figures come again as fractions in lowest terms."""
    return figures | {"exact": plain(figures, str)}


def aim_fields(objective: str, weight: Fraction, aim: str = "") -> Json:
    fields = {"objective": objective, "weight": int(weight) if weight.denominator == 1 else weight}
    return fields | ({"aim": aim} if aim else {})


def position_fields(position: Position) -> Json:
    return members(position, ("throw", "kept", "dice"))


@dataclass(frozen=True, kw_only=True)
class TurnResult:
    """``Advice``, ``Odds``, ``Card`` and ``Evaluation`` all have these members."""

    objective: Objective
    weight: Fraction
    aim: str
    """The wording of a goal or a payoff, such as ``33+``. Other objectives leave it empty."""
    points: tuple[int, ...] | None
    method: Method
    model: Model | None
    declined: tuple[int, ...]
    """The totals on which the bonus is better declined at this score."""

    def _turn_fields(self) -> Json:
        at_score = ["points", *(("method", "model", "declined") if self.objective == "win" else ())]
        aim = aim_fields(self.objective, self.weight, self.aim)
        return aim | members(self, at_score)


def brief(result: Any) -> str:
    """The members that are set. Figures are rounded, and a list of results shows its first."""
    own_first = sorted(fields(result), key=lambda each: each.name in TurnResult.__annotations__)
    members = ((each.name, getattr(result, each.name)) for each in own_first if each.repr)
    shown = (f"{name}={_short(value)}" for name, value in members if value not in (None, "", ()))
    return f"{type(result).__name__}({', '.join(shown)})"


def _short(value: Any) -> str:
    match value:
        case Fraction() | float():
            return f"{float(value):.6g}"
        case Rules():
            return f"<{value}>"
        case Position():
            return f"<{spell_position(value) or 'a fresh turn'}>"
        case Mapping():
            return f"<{len(value)} entries>"
        case tuple([first, *rest]) | list([first, *rest]):
            if rest and (len(value) > MOST_ITEMS or not isinstance(first, int | float | str)):
                return f"({_short(first)}, … {len(rest)} more)"
            return f"({', '.join(map(_short, value))}{'' if rest else ','})"
    return brief(value) if is_dataclass(value) else repr(value)
