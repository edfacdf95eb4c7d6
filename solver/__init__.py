"""An exact solver and advisor for the dice game 6x6.

>>> advise("625143").advised.keep
(6, 5)

The names in ``__all__`` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.answers.advice import Advice, Option
from solver.api import advise, card, chances, compare, odds
from solver.errors import InputError, SolverError, TableError
from solver.rules.options import Rules
from solver.version import __version__

if TYPE_CHECKING:
    from solver.answers.card import Card
    from solver.answers.odds import Odds
    from solver.tables.finder import Chances

__all__ = [
    "Advice",
    "Card",
    "Chances",
    "InputError",
    "Odds",
    "Option",
    "Rules",
    "SolverError",
    "TableError",
    "__version__",
    "advise",
    "card",
    "chances",
    "compare",
    "odds",
]

_ON_DEMAND = {"Card": "answers.card", "Chances": "tables.finder", "Odds": "answers.odds"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        """Load these classes only when they are named, so that the advisor starts quickly."""
        if name not in _ON_DEMAND:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"solver.{_ON_DEMAND[name]}"), name)
