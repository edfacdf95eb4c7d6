"""The whole game by plain compiled value iteration: one position at a time, over every move."""

from itertools import product

import numpy as np
from numba import njit

from tests.twins.brute_force import hit_chances, keeps, loss_and_face, throws

TOLERANCE = 1e-9
MOST_SWEEPS = 40


def list_moves(dice, most_throws):
    """Flat arrays of states, throws and moves. Finished turns are the first states, by total."""
    number = {total: total for total in range(6 * dice + 1)}
    state_ends, chances, throw_ends, targets = [0], [], [0], []

    def state(throw, count, total):
        key = total if count == dice else (throw, count, total)
        if key not in number:
            offers = {}
            for thrown in throws(dice - count):
                legal = [thrown] if throw == most_throws else keeps(thrown)
                moves = sorted({(len(keep), sum(keep)) for keep in legal}, reverse=True)
                offers[thrown] = [state(throw + 1, count + n, total + s) for n, s in moves]
            for thrown, chance in throws(dice - count).items():
                chances.append(float(chance))
                targets.extend(offers[thrown])
                throw_ends.append(len(targets))
            state_ends.append(len(chances))
            number[key] = len(number)
        return number[key]

    state(1, 0, 0)
    return np.array(state_ends), np.array(chances), np.array(throw_ends), np.array(targets)


@njit
def _row(points, start):
    row = 0
    for each in points:
        row = row * start + each - 1
    return row


@njit
def _add_ending(into, weight, points, seat, lost, table, smaller, start):
    """Add the chances once the turn ends with that seat losing that many points."""
    players = len(points)
    out = points[seat] <= lost
    row = 0
    for step in range(1, players + 1):
        other = step % players
        if other != seat:
            row = row * start + points[other] - 1
        elif not out:
            row = row * start + points[other] - lost - 1
    place = 0
    for step in range(1, players + 1):
        other = step % players
        if other != seat or not out:
            into[other] += weight * (smaller[row, place] if out else table[row, place])
            place += 1


@njit(cache=True)
def _one_turn(points, table, smaller, game, values):
    """Everyone's chances after one best turn from these points."""
    (state_ends, chances, throw_ends, targets), hits, dice, start, optional, effects = game
    target = 6 * dice - 6
    values[:] = 0
    for total in range(dice, 6 * dice + 1):
        if not effects[total, 1]:
            _add_ending(values[total], 1.0, points, 0, effects[total, 0], table, smaller, start)
    for total in range(dice, 6 * dice + 1):
        ending, face = values[total], effects[total, 1]
        for count in range(len(hits) if face else 0):
            if hits[count]:
                _add_ending(ending, hits[count], points, 1, face * count, table, smaller, start)
        if face and optional and values[target, 0] > ending[0] + 1e-12:
            ending[:] = values[target]
    for state in range(len(state_ends) - 1):
        for throw in range(state_ends[state], state_ends[state + 1]):
            best, most = 0, -1.0
            for move in range(throw_ends[throw], throw_ends[throw + 1]):
                if values[targets[move], 0] > most:
                    best, most = targets[move], values[targets[move], 0]
            for seat in range(len(points)):
                values[6 * dice + 1 + state, seat] += chances[throw] * values[best, seat]
    return values[-1]


@njit(cache=True)
def _iterate(rotations, table, smaller, game, values):
    passes, unsettled = 0, 0
    for rotation in rotations:
        for _ in range(MOST_SWEEPS):
            change = 0.0
            for points in rotation:
                row = _row(points, game[3])
                chances = _one_turn(points, table, smaller, game, values)
                change = max(change, np.abs(chances - table[row]).max())
                table[row] = chances
                passes += 1
            if change < TOLERANCE:
                break
        else:
            unsettled += 1
    return passes, unsettled


class Twin:
    def __init__(self, rules):
        self.start = rules.start
        moves = list_moves(rules.dice, rules.throws)
        hits = hit_chances(rules.dice, rules.chain, rules.start)
        hits = np.array([*hits, 1 - sum(hits)], dtype=float)
        effects = np.array(
            [loss_and_face(rules.dice, t, rules.low) for t in range(6 * rules.dice + 1)]
        )
        self.game = moves, hits, rules.dice, rules.start, rules.bonus == "optional", effects
        self.states = 6 * rules.dice + len(moves[0])

    def solve(self, players, smaller=None):
        """The chances, the number of passes and the rotations that never settled."""
        turns = (
            [points[seat:] + points[:seat] for seat in range(players)]
            for points in sorted(product(range(1, self.start + 1), repeat=players), key=sum)
        )
        rotations = np.array([rotation for rotation in turns if rotation[0] == min(rotation)])
        table = np.full((self.start**players, players), 1 / players)
        counts = _iterate(rotations, table, *self._context(players, smaller))
        return table.reshape((self.start,) * players + (players,)), *counts

    def one_turn(self, chances, smaller=None):
        """The chances after one best turn from every position, given those that follow."""
        players = chances.shape[-1]
        context = np.array(chances).reshape(-1, players), *self._context(players, smaller)
        every = product(range(1, self.start + 1), repeat=players)
        turns = [_one_turn(np.array(points), *context).copy() for points in every]
        return np.reshape(turns, chances.shape)

    def _context(self, players, smaller):
        smaller = np.ones((self.start, 1)) if smaller is None else np.array(smaller)
        return smaller.reshape(-1, players - 1), self.game, np.empty((self.states, players))
