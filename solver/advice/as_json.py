"""Results as JSON holds them. ``to_dict()`` and ``--json`` are one and the same."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from solver.rules.options import Rules
from solver.rules.position import Position
from solver.version import __version__

FORMAT = 1

Json = dict[str, Any]


def result(rules: Rules, *parts: Mapping[str, object]) -> Json:
    """What every result starts with, then the fields of each part."""
    fields: Json = {"format": FORMAT, "version": __version__, "rules": vars(rules)}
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
