"""The commands that would give a score better chances than it has."""

import os
from dataclasses import replace

from solver.base.text import Message, Rounded, Terms
from solver.rules.options import Rules, variable
from solver.tables import coarse_file, game_file
from solver.win.coarse import beats_race
from solver.win.table import MOST_SCORES, quick_players, size

MODEST = 2_000_000
"""An exact table of up to this many scores takes seconds to build, and not minutes."""


def exact_table(rules: Rules, points: tuple[int, ...], most: int = MODEST) -> Message | None:
    """Offer the smallest exact table that serves the score, unless it has over ``most`` scores."""
    players, smallest = len(points), replace(rules, start=max(points))
    if size(smallest, players) > most:
        return None
    return _offer("exact", smallest, f"{players}", game_file.byte_size(smallest, players))


def any_table(rules: Rules, points: tuple[int, ...]) -> Message | None:
    """Offer the table that is easiest to build, for a score that has only the race."""
    players, wide = len(points), coarse_file.rules_for(rules, max(points))
    if modest := exact_table(rules, points):
        return modest
    if beats_race(wide, players) and players > quick_players(wide, players):
        return _offer("coarse", wide, f"{players} --coarse", coarse_file.byte_size(wide, players))
    return exact_table(rules, points, MOST_SCORES)


def _offer(kind: str, rules: Rules, players: str, size: int) -> Message:
    usual = vars(Rules(dice=rules.dice)) | {"dice": Rules().dice}
    options = (
        f" --{name} {value}"
        for name, value in vars(rules).items()
        if value != usual[name] or os.environ.get(variable(name))  # which it must override
    )
    command = Terms(f"6x6 tables build --players {players}{''.join(options)}")
    return Message(f"game.offer_{kind}", command=command, size=Rounded(max(size / 1e6, 1), 0))
