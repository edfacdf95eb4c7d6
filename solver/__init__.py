"""An exact solver and advisor for the dice game 6x6.

>>> advise("625143").advised.keep
(6, 5)

The names in ``__all__`` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.advice.advice import Advice, Option
from solver.api import advise, card, chances, compare, evaluate, odds, read_game, review
from solver.errors import InputError, SolverError, TableError
from solver.rules.options import Rules
from solver.version import __version__

if TYPE_CHECKING:
    from solver.advice.chances import Chances
    from solver.advice.odds import Odds
    from solver.game import Game
    from solver.reviews.review import Review
    from solver.reviews.season import Season
    from solver.strategy.card import Card
    from solver.strategy.comparison import Comparison
    from solver.strategy.evaluation import Evaluation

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

_LOADED_LATER = {
    "Card": "solver.strategy.card",
    "Chances": "solver.advice.chances",
    "Comparison": "solver.strategy.comparison",
    "Evaluation": "solver.strategy.evaluation",
    "Game": "solver.game",
    "Odds": "solver.advice.odds",
    "Review": "solver.reviews.review",
    "Season": "solver.reviews.season",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        """Load the other classes only when they are named, so that the advisor starts quickly."""
        if name not in _LOADED_LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LOADED_LATER[name]), name)
