"""Who is hit, who is out and who plays next.

Seats count the living players in playing order, from the one whose turn it is.
"""

from functools import cache

from solver.errors import InputError

MOVER, VICTIM = 0, 1
PLAYERS = range(2, 13)
OUT = 0
"""The points of a player who has been knocked out."""


def left_after(points: int, taken: int) -> int:
    """A player who loses all their points is out, and the excess goes to nobody."""
    return max(points - taken, OUT)


@cache
def next_order(players: int, out: int | None = None) -> tuple[int, ...]:
    """The seats in the playing order of the next turn, without the one that has gone out."""
    return tuple(seat for seat in (*range(1, players), MOVER) if seat != out)


def check_players(count: int) -> None:
    if count not in PLAYERS:
        raise InputError("players", count=count, low=PLAYERS[0], high=PLAYERS[-1])
