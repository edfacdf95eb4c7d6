"""How games between some strategies go, worked out with no sampling.

Fixed strategies make the game a Markov chain. The chance of reaching each score flows from the
start down to the game's end. Among the scores of one sum it can only pass from mover to mover,
which is a small sparse linear system. Then it falls to lower sums, or to the smaller group of
players that a knock-out leaves.

Unlike in ``win/``, a score here lists the points in a fixed order of seats, and the mover has an
axis of its own. The scores are those of a grid, as in a coarse table, and a score's *row* is its
place in the flattened array of them all.

The result is exact if the grid holds every number of points. Once two players are left, no grid is
used. That costs little, and a grid would put the share of games that end on a bonus out by a whole
percentage point.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from solver.base.progress import SILENT, Progress
from solver.base.text import Message
from solver.rules.options import Rules
from solver.rules.seats import MOVER, OUT, VICTIM, next_order
from solver.strategy.strategies import Strategy
from solver.win.arrays import Floats, Ints
from solver.win.grid import Grid, grid_transitions

_Living = tuple[int, ...]
"""The players who are still in."""

SLOW_SCORES = 100_000
"""A comparison of at least this many scores shows its progress."""


class Outcome(NamedTuple):
    """``places[player][k]`` is the chance to finish in place k + 1. ``turns`` is a game's mean."""

    places: list[list[float]]
    turns: float
    ended_by_bonus: float


def follow_games(
    rules: Rules, strategies: Sequence[Strategy], grid: Grid, progress: Progress
) -> Outcome:
    """Follow the games in which the strategies sit in this order, and each starts equally often."""
    everyone = tuple(range(len(strategies)))
    flow = _Flow(rules, strategies, grid)
    flow.reach[everyone][:, -1] = 1 / len(everyone)
    groups = [living for living in flow.reach if len(living) > 1]
    scores = sum(flow.reach[living].shape[1] for living in groups)
    slow = scores >= SLOW_SCORES
    with (progress if slow else SILENT).bar(Message("compare.comparing"), scores) as advance:
        for living in groups:
            sums = np.indices((flow.scales[len(living)].side,) * len(living)).sum(axis=0).ravel()
            for level in range(sums[-1], -1, -1):
                rows = np.flatnonzero(sums == level)
                flow.play(living, rows)
                advance(len(rows))
    flow.places[:, 0] = [flow.reach[player,].sum() for player in everyone]
    # A grid has negative shares, which can take a hopeless player's chance just below 0.
    return Outcome(flow.places.clip(0).tolist(), flow.turns, max(flow.ended_by_bonus, 0.0))


class _Scale:
    """The game on one grid. A *step* is a place on that grid, counted from 1."""

    def __init__(self, rules: Rules, grid: Grid) -> None:
        seats, _, chance = grid_transitions(rules, grid)
        self.side, self.points = len(grid), np.array([OUT, *grid])
        self.at_stake = [seats == seat for seat in (MOVER, VICTIM)]
        """``at_stake[seat][total]`` says whether that total can take points from that seat."""
        self.falls = [chance[totals].swapaxes(0, 1).copy() for totals in self.at_stake]
        """``falls[seat][before, total, after]`` is the chance to go from one step to another."""
        changed = 1 - chance.diagonal(axis1=1, axis2=2).T
        self.changed = np.where(seats == MOVER, changed[:, None], changed)
        """``changed[mover's step, victim's step, total]`` is the chance that the score changes."""

    def rows(self, steps: Ints) -> Ints:
        """Find the row of each score. Its steps are the digits of a number in base ``side``."""
        return (steps - 1) @ self.side ** np.arange(steps.shape[1])[::-1]


class _Flow:
    def __init__(self, rules: Rules, strategies: Sequence[Strategy], grid: Grid) -> None:
        players, every = len(strategies), _Scale(rules, tuple(range(1, rules.start + 1)))
        self._strategies, self._totals = strategies, len(rules.totals)
        coarse = _Scale(rules, grid) if len(grid) < rules.start else every
        self.scales = [every if living <= 2 else coarse for living in range(players + 1)]
        """The scale for each number of living players."""
        self.turns = self.ended_by_bonus = 0.0
        self.places = np.zeros((players, players))
        # By group of living players, largest first: the chance to arrive, by mover and score.
        self.reach = {
            living: np.zeros((count, self.scales[count].side ** count))
            for count in range(players, 0, -1)
            for living in combinations(range(players), count)
        }

    def play(self, living: _Living, rows: Ints) -> None:
        """Play the turns at the scores in these rows, whose steps all have the same sum."""
        count, scale = len(living), self.scales[len(living)]
        steps = np.stack(np.unravel_index(rows, (scale.side,) * count), axis=-1) + 1
        # By mover and score: the chance of each total that takes effect, and that nothing changes.
        acting = np.empty((count, len(rows), self._totals))
        passing = np.empty((count, len(rows)))
        for mover, player in enumerate(living):
            seen = steps[:, np.arange(mover, mover + count) % count]  # the mover's first
            acting[mover] = self._strategies[player].acted_totals(scale.points[seen])
            changed = scale.changed[seen[:, MOVER], seen[:, VICTIM]]
            passing[mover] = 1 - (acting[mover] * changed).sum(axis=1)
        visits = _visits(self.reach[living][:, rows], passing)
        self.turns += float(visits.sum())
        for mover, totals in enumerate(visits[..., None] * acting):
            for seat in (MOVER, VICTIM):
                falls = scale.falls[seat][steps[:, (mover + seat) % count]]
                after = np.einsum("st,sta->sa", totals[:, scale.at_stake[seat]], falls)
                self._fall(living, mover, seat, steps, after)
                self._knock_out(living, mover, seat, steps, after[:, OUT])

    def _fall(self, living: _Living, mover: int, seat: int, steps: Ints, after: Floats) -> None:
        """End the mover's turn. ``after[score, step]`` is the chance that ``seat`` ends there."""
        count = len(living)
        loser = (mover + seat) % count
        scale = self.scales[count]
        lost = steps[:, loser, None] - np.arange(after.shape[1])  # in steps, by score and step
        rows_per_step = scale.side ** (count - 1 - loser)
        rows = scale.rows(steps)[:, None] - lost * rows_per_step
        still_in = lost > 0
        still_in[:, OUT] = False
        following = self.reach[living][(mover + next_order(count)[0]) % count]
        np.add.at(following, rows[still_in], after[still_in])

    def _knock_out(self, living: _Living, mover: int, seat: int, steps: Ints, out: Floats) -> None:
        """End the mover's turn. ``out[score]`` is the chance that ``seat`` is out."""
        count = len(living)
        loser = (mover + seat) % count
        rest, scale = living[:loser] + living[loser + 1 :], self.scales[count - 1]
        next_mover = rest.index(living[(mover + next_order(count, seat)[0]) % count])
        # The smaller group's grid is the same or holds every number, so it has these points.
        new_steps = scale.points.searchsorted(self.scales[count].points)
        rows = scale.rows(new_steps[np.delete(steps, loser, axis=1)])
        np.add.at(self.reach[rest][next_mover], rows, out)
        self.places[living[loser], len(rest)] += out.sum()
        if len(rest) == 1 and seat == VICTIM:
            self.ended_by_bonus += float(out.sum())


def _visits(arriving: Floats, passing: Floats) -> Floats:
    """Count the mean turns played, by mover and score.

    It solves visits[mover] = arriving[mover] + passing[mover − 1] × visits[mover − 1]. So each
    column of the matrix has two entries: 1 in its own row, and −passing in the next mover's.
    """
    here = np.arange(passing.size)
    following = (here + passing.shape[1]) % len(here)  # the same score, with the next mover
    entries = np.column_stack([np.ones(len(here)), -passing.ravel()]).ravel()
    rows, columns = np.column_stack([here, following]).ravel(), 2 * np.arange(len(here) + 1)
    visits: Floats = spsolve(sparse.csc_array((entries, rows, columns)), arriving.ravel())
    return visits.reshape(passing.shape)
