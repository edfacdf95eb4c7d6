"""An exact solver and advisor for the dice game 6x6.

>>> advise("625143").advised.keep
(6, 5)

The names in ``__all__`` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.answers.advice import Advice, Option
from solver.api import advise, card, chances, compare, evaluate, odds, read_game, review
from solver.errors import InputError, SolverError, TableError
from solver.rules.options import Rules
from solver.version import __version__

if TYPE_CHECKING:
    from solver.answers.card import Card
    from solver.answers.chances import Chances
    from solver.answers.comparison import Comparison
    from solver.answers.evaluation import Evaluation
    from solver.answers.game import Game
    from solver.answers.odds import Odds
    from solver.answers.review import Review
    from solver.answers.season import Season

__all__ = [
    "Advice",
    "Card",
    "Chances",
    "Comparison",
    "Evaluation",
    "Game",
    "InputError",
    "Odds",
    "Option",
    "Review",
    "Rules",
    "Season",
    "SolverError",
    "TableError",
    "__version__",
    "advise",
    "card",
    "chances",
    "compare",
    "evaluate",
    "odds",
    "read_game",
    "review",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        """Load the other classes only when they are named, so that the advisor starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"solver.answers.{name.lower()}"), name)
