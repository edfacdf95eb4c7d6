"""A game taken apart into decisions and luck.

Every event moves the thrower's value, which is their chance to win or else the points that the
turn is expected to bring. What a decision gives up is its cost. What a throw adds to its own
expectation is luck. A turn given as a total may be either, so its swing is unanalysed.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Literal, Protocol

from solver.answers.advice import advise_turn
from solver.answers.to_win import TurnToWin
from solver.play.engine import Moment, hits_of
from solver.play.events import BonusThrow, Event, Hits, Keep, Pass, Throw, Total
from solver.play.record import Record
from solver.rules.dice import Dice
from solver.rules.notation import write_position
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.tables.finder import Oracle
from solver.tables.turn_file import state_values
from solver.turn.chain import mean_hits
from solver.turn.goal import WIN_TIE, Goal

Unit = Literal["win", "points"]
Choice = Dice | Literal["bonus", "pass"]

GRADES: dict[Unit, dict[str, float]] = {
    "win": {"blunder": 0.02, "error": 0.005, "slip": 0.0},
    "points": {"blunder": 1.0, "error": 0.25, "slip": 0.0},
}
"""The lowest cost of each grade."""


@dataclass
class Account:
    name: str
    points: int
    decisions: int = 0
    cost: float = 0.0
    luck: float = 0.0
    unanalysed: float = 0.0


@dataclass(frozen=True)
class Mistake:
    """``position`` is in the notation ``65/6/541``, or is the total for a bonus decision."""

    line: int
    player: str
    points: tuple[int, ...]
    position: str
    played: Choice
    advised: Choice
    cost: float
    grade: str


@dataclass(frozen=True)
class Review:
    unit: Unit
    players: list[Account]
    mistakes: list[Mistake] = field(default_factory=list)


class _Turn(Hashable, Protocol):
    """The thrower's value through one turn; higher is better."""

    def value(self, state: State) -> float: ...
    def ranked(self, position: Position) -> dict[Dice, float]: ...
    def in_chain(self, face: int, dice: int, damage: int) -> float: ...


class _TurnForPoints:
    """As in the odds, damage counts in full even when the victim has less to lose."""

    def __init__(self, rules: Rules, weight: Fraction) -> None:
        self._rules, self._goal = rules, Goal("net", weight)

    def value(self, state: State) -> float:
        return -float(self._goal.net(state_values(self._rules, self._goal)(state)))

    def ranked(self, position: Position) -> dict[Dice, float]:
        return {each.keep: -float(each.net) for each in advise_turn(position, self._goal).options}

    def in_chain(self, face: int, dice: int, damage: int) -> float:
        return float(self._goal.weight * (damage + face * mean_hits(self._rules, dice)))


def review(record: Record, solved: Oracle | None, weight: Fraction = Fraction(1)) -> Review:
    """Judge by the chance to win if there is a solved table, and by net points otherwise."""
    game = record.game
    for_points = _TurnForPoints(game.rules, weight)
    turn_from: Callable[[tuple[int, ...]], _Turn] = (
        cache(partial(TurnToWin, solved)) if solved else lambda _: for_points
    )
    accounts = [Account(*each) for each in zip(game.names, game.now.points, strict=True)]
    result = Review("win" if solved else "points", accounts)
    for line, (event, before, after) in zip(record.event_lines, game.steps(), strict=True):
        if before.is_formality(event):
            continue
        if before.due == "turn":
            turn = turn_from(before.living_points)
        _add_dice(accounts[before.mover], turn, event, before, after)
        if decision := _decision(turn, event, before):
            _add_decision(result, line, before, *decision)
    result.mistakes.sort(key=lambda mistake: -mistake.cost)
    return result


@lru_cache(maxsize=64)
def _ranked(turn: _Turn, position: Position) -> dict[Dice, float]:
    """A throw's luck and the cost of its keep both need this."""
    return turn.ranked(position)


def _add_dice(account: Account, turn: _Turn, event: Event, before: Moment, after: Moment) -> None:
    rules = before.rules
    match event:
        case Throw() if after.thrown:
            expected = turn.value(after.thrown.after(()))
            account.luck += max(_ranked(turn, after.thrown).values()) - expected
        case Total(total):
            expected = turn.value(State.fresh(rules))
            account.unanalysed += turn.value(State(0, 0, total)) - expected
        case BonusThrow() | Hits():
            face, hits = before.face, hits_of(before, event)
            dice = rules.chain_dice_after(before.chain_dice, hits)
            expected = turn.in_chain(face, before.chain_dice, before.damage)
            account.luck += turn.in_chain(face, dice, before.damage + face * hits) - expected


def _decision(
    turn: _Turn, event: Event, before: Moment
) -> tuple[str, Choice, dict[Choice, float]] | None:
    """If the event was a choice: where, which, and the value of each, in order of preference."""
    if isinstance(event, Keep) and before.thrown:
        keeps: dict[Choice, float] = dict(_ranked(turn, before.thrown).items())
        return write_position(before.keeps, before.thrown.dice), event.dice, keeps
    if before.due != "bonus" or not before.rules.may_decline:
        return None
    bonus, declined = (turn.in_chain(before.face, dice, 0) for dice in (before.chain_dice, 0))
    played: Choice = "pass" if isinstance(event, Pass) else "bonus"
    return str(before.total), played, {"bonus": bonus, "pass": declined}


def _add_decision(
    result: Review, line: int, now: Moment, where: str, played: Choice, values: dict[Choice, float]
) -> None:
    account, most = result.players[now.mover], max(values.values())
    account.decisions += 1
    if (cost := most - values[played]) > WIN_TIE:
        account.cost += cost
        advised = next(choice for choice, value in values.items() if most - value <= WIN_TIE)
        grade = next(name for name, lowest in GRADES[result.unit].items() if cost >= lowest)
        result.mistakes.append(
            Mistake(line, account.name, now.living_points, where, played, advised, cost, grade)
        )
