"""Where tables live."""

import os

from solver.base.files import user_folder
from solver.rules.options import Rules

_HERE = os.path.dirname(__file__)
_IN_WHEEL = os.path.join(_HERE, "shipped")

IN_CHECKOUT = not os.path.isdir(_IN_WHEEL)
SHIPPED = os.path.abspath(os.path.join(_HERE, "..", "..", "tables")) if IN_CHECKOUT else _IN_WHEEL


def cache_folder() -> str:
    return os.environ.get("SIXBYSIX_CACHE") or user_folder("cache")


def additions(rules: Rules) -> str:
    """The part of a file's name for the options that show only when they are on."""
    return "".join(f"-{name}-{value}" for name, value in rules.additions.items())


def game_name(rules: Rules, players: int) -> str:
    """The part of a file's name for the players, and for every rule but the start."""
    return f"{players}p-d{rules.dice}-t{rules.throws}-{rules.chain}-{rules.bonus}{additions(rules)}"
