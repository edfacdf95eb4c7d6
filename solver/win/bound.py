"""The limit on a duel's error, which is in ``table``."""

from solver.win.table import duel_bound

__all__ = ["duel_bound"]
