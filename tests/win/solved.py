"""Solved tables, shared between the tests that only read them."""

from functools import cache

from solver.win.sweep import solve_game


@cache
def solved(rules, players):
    """Give the tables for 2 to ``players`` players."""
    smaller = solved(rules, players - 1) if players > 2 else ()
    return *smaller, solve_game(rules, smaller[-1] if smaller else None)
