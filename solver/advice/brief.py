"""The ``repr`` of every result: a few lines that a person can read at a Python prompt."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from solver.advice.basis import Basis
from solver.rules.notation import spell_position
from solver.rules.options import Rules
from solver.rules.position import Position
from solver.rules.seats import PLAYERS

MOST_ITEMS = PLAYERS[-1]


def brief(result: Any) -> str:
    """The members that are set. Figures are rounded, and a list of results shows its first."""
    own_first = sorted(fields(result), key=lambda each: each.name in Basis.__annotations__)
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
