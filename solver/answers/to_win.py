"""Playing one turn to win."""

from fractions import Fraction
from functools import cache, cached_property
from itertools import compress

import numpy as np

from solver.answers.advice import Advice, Option, require_dice
from solver.rules.dice import Dice
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.tables.finder import Oracle
from solver.turn import chain
from solver.turn.goal import WIN_TIE, tie_break
from solver.win.arrays import Floats
from solver.win.moves import BestPlay
from solver.win.outcomes import MOVER, VICTIM, Outcomes, after_losing, passed_on


class TurnToWin:
    """The mover's chance to win at every moment of a turn that starts on these points."""

    def __init__(self, oracle: Oracle, points: tuple[int, ...]) -> None:
        self._oracle = oracle
        self._rules = oracle.rules
        self._points = np.array([points])
        outcomes = Outcomes(oracle.rules, oracle.evaluate, self._points)
        (self._worth,), (self._declined,) = outcomes.worth(passed_on(oracle.evaluate, self._points))

    def value(self, state: State) -> float:
        return self._play.value(state)

    def ranked(self, position: Position) -> dict[Dice, float]:
        """The chance after each legal keep, the advised one first."""
        wins = self._wins(position)
        best = _best(wins)
        others = sorted(wins.keys() - best, key=lambda k: (-round(wins[k], 12), tie_break(k)))
        return {keep: wins[keep] for keep in best + others}

    def best_keeps(self, position: Position) -> list[Dice]:
        """The keeps that tie for the best, the advised one first."""
        return _best(self._wins(position))

    def takes_bonus(self, face: int) -> bool:
        return not self._declined[self._rules.totals.index(self._rules.target + face)]

    def in_chain(self, face: int, dice: int, damage: int) -> float:
        """The chance with this damage dealt and this many dice to throw; 0 once it has ended."""
        hits = _hit_chances(self._rules, dice)
        amounts = damage + face * np.flatnonzero(hits)
        endings = after_losing(self._oracle.evaluate, self._points, VICTIM, amounts)
        return float(hits[hits > 0] @ endings[0, :, MOVER])

    def advice(self, position: Position, weight: Fraction) -> Advice[float]:
        require_dice(position)
        rules, wins = self._rules, self.ranked(position)
        by_total = [
            (rules.loss(total), 0 if declined else rules.bonus_face(total), rules.is_safe(total))
            for total, declined in zip(rules.totals, self._declined, strict=True)
        ]
        states = [position.after(keep) for keep in wins]
        means = self._play.expect(np.array(by_total, dtype=float), states).tolist()
        most, best_keeps = max(wins.values()), _best(wins)
        options = []
        for (keep, win), state, (loss, face, safe) in zip(wins.items(), states, means, strict=True):
            best = keep in best_keeps
            damage = face * float(chain.mean_hits(rules))
            earned = 0 if state.free else rules.bonus_face(state.kept_sum)
            take = self.takes_bonus(earned) if earned else None
            figures = loss - float(weight) * damage, loss, damage, safe
            options.append(Option(keep, best, 0.0 if best else most - win, *figures, win, take))
        declined = tuple(compress(rules.totals, self._declined))
        return Advice(position, "win", weight, self._oracle.method, tuple(options), declined)

    def _wins(self, position: Position) -> dict[Dice, float]:
        return {keep: self.value(position.after(keep)) for keep in position.keeps()}

    @cached_property
    def _play(self) -> BestPlay:
        return BestPlay(self._rules, self._worth)


def _best(wins: dict[Dice, float]) -> list[Dice]:
    tied = max(wins.values()) - WIN_TIE
    return sorted((keep for keep, win in wins.items() if win >= tied), key=tie_break)


@cache
def _hit_chances(rules: Rules, dice: int) -> Floats:
    """The last entry gathers the chains that are long enough to put anyone out."""
    return np.array(chain.hit_chances(rules, rules.start - 1, dice), dtype=float)
