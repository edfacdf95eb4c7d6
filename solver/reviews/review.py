"""A game taken apart into decisions and luck.

Every event moves the thrower's value, which is their chance to win or else the points that the
turn is expected to bring. What a decision gives up is its cost. What a throw adds to its own
expectation is luck. Three things are neither, and so are *unanalysed*: a turn given as a total, a
change of seats, and a bonus call at a score that has no table, since the race is too rough for it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from solver.advice.advisor import Advisor
from solver.advice.habits import Choice, Habit, HabitKey, habit_of, habits_of
from solver.advice.results import Json, Method, Model, aim_fields, brief, members, to_json
from solver.advice.valuation import Valuation
from solver.base.progress import Progress
from solver.errors import InputError, excerpt
from solver.play.engine import (
    BonusThrow,
    Event,
    Hits,
    Keep,
    Moment,
    Pass,
    SeatChange,
    Throw,
    Total,
    hits_of,
)
from solver.play.history import Entry, History
from solver.play.names import identity, seat_of
from solver.play.record import Record
from solver.rules.dice import Dice
from solver.rules.notation import write_position
from solver.rules.options import Rules
from solver.rules.position import Position, State
from solver.turn.aim import WIN_TIE, Aim, Objective
from solver.turn.chain import DECLINED

Unit = Literal["win", "points"]
_Source = tuple[Method, Model | None]

OBJECTIVES = ("win", "net")
GRADES: dict[Unit, dict[str, float]] = {
    "win": {"blunder": 0.02, "error": 0.005, "slip": 0.0},
    "points": {"blunder": 1.0, "error": 0.25, "slip": 0.0},
}
"""The lowest cost of each grade."""


@dataclass(frozen=True)
class PlayerSums:
    """What a player's turns add up to, in one game or in several."""

    name: str
    decisions: int
    cost: float
    luck: float
    unanalysed: float
    blunders: int
    errors: int
    slips: int
    turns: int
    turns_without_dice: int
    habits: tuple[Habit, ...]

    @property
    def cost_per_decision(self) -> float | None:
        return self.cost / self.decisions if self.decisions else None

    def to_dict(self) -> Json:
        public = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        return public | {"habits": [habit.to_dict() for habit in self.habits]}


@dataclass(frozen=True)
class Account(PlayerSums):
    """One player's game. ``place`` is 1 for the winner, and None while they are still in."""

    points: int
    place: int | None


@dataclass(frozen=True)
class Mistake:
    """``position`` is in the notation ``65/6/541``, or is the total for a bonus decision."""

    line: int
    turn: int
    player: str
    points: tuple[int, ...]
    position: str
    played: Choice
    advised: Choice
    cost: float
    habit: HabitKey
    grade: str
    method: Method
    model: Model | None = None


@dataclass(frozen=True)
class Review:
    rules: Rules
    objective: Objective
    weight: Fraction
    next: str | None
    winner: str | None
    unit: Unit
    method: Method | Literal["mixed"]
    players: list[Account]
    mistakes: list[Mistake]
    player: str | None = None
    """The player asked about, if any. ``mistakes`` then has theirs alone."""
    model: Model | Literal["mixed"] | None = None
    """Where the chances of the approximate turns come from."""

    __repr__ = brief

    def to_dict(self) -> Json:
        return to_json(
            self.rules,
            aim_fields(self.objective, self.weight),
            {"next": self.next, "winner": self.winner},
            members(self, ["unit", "method", "model"]),
            {"players": [each.to_dict() for each in self.players]},
            {"mistakes": [members(each, vars(each)) for each in self.mistakes]},
            members(self, ["player"]),
        )


class Decision(NamedTuple):
    position: str
    played: Choice
    advised: Choice
    cost: float


def review_record(record: Record, advisor: Advisor) -> Review:
    """Judge each decision by the valuation that advice uses there."""
    history, aim, lines = record.history, advisor.aim, iter(record.event_lines)
    now, unit = history.now, unit_of(aim.objective)
    sums = {
        name: {"decisions": 0, "cost": 0.0, "luck": 0.0, "unanalysed": 0.0} for name in now.names
    }
    mistakes, sources = [], set[_Source]()
    for number, entry in history.numbered():
        if not entry.counted:
            continue
        if isinstance(change := entry.events[0], SeatChange):
            sums[change.name]["unanalysed"] += _swing(advisor, entry, change.name)
            sources |= {_source(advisor, each) for each in (entry.before, entry.after)}
            next(lines)
            continue
        name, points = entry.before.name, entry.before.living_points
        turn = advisor.valuation(points)
        sources.add((turn.method, turn.model))
        for (event, before, after), line in zip(entry.steps(), lines, strict=False):
            for figure, amount in _chance_moves(turn, event, before, after):
                sums[name][figure] += amount
            if not (decision := judge(turn, event, before)):
                continue
            if turn.model == "race" and isinstance(decision.played, str):
                sums[name]["unanalysed"] -= decision.cost
                continue
            sums[name]["decisions"] += 1
            sums[name]["cost"] += decision.cost
            if decision.cost:
                habit = _habit(turn, before, decision)
                graded = habit, grade(unit, decision.cost), turn.method, turn.model
                mistakes.append(Mistake(line, number, name, points, *decision, *graded))
    accounts = list(_accounts(history, sums, mistakes))
    methods, models = zip(*(sources or {_source(advisor, now)}), strict=True)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    about = now.rules, aim.objective, aim.weight, now.next, now.winner
    return Review(*about, unit, overall(methods), accounts, mistakes, model=overall(models))


class ChancesByTurn(NamedTuple):
    chances: dict[str, dict[int, float]]
    """The chances by name, then by turns played. A player who joins has none until then."""
    is_approximate: bool


def chances_by_turn(history: History, progress: Progress) -> ChancesByTurn:
    advisor = Advisor(history.start.rules, Aim("win"), progress)
    moments = [turn.before for turn in history.turns] + [history.now] * history.now.between_turns
    chances: dict[str, dict[int, float]] = {name: {} for name in history.now.names}
    for number, now in enumerate(moments):
        for name, chance in zip(now.names, advisor.chances_by_seat(now), strict=True):
            chances[name][number] = chance
    methods = {advisor.chances(now.living_points).method for now in moments}
    return ChancesByTurn(chances, "approximate" in methods)


def find_player(typed: str, reviews: Sequence[Review]) -> str:
    """The name as the first of these games to have that player writes it."""
    names = list(dict.fromkeys(each.name for review in reviews for each in review.players))
    if (seat := seat_of(typed, names)) is None:
        raise InputError("no_such_player", name=excerpt(typed), names=names)
    return names[seat]


def for_player(review: Review, name: str) -> Review:
    """The same review with the mistakes of this player alone, who need not be in the game."""
    theirs = [each for each in review.mistakes if identity(each.player) == identity(name)]
    return replace(review, mistakes=theirs, player=name)


def judge(turn: Valuation, event: Event, before: Moment) -> Decision | None:
    """Compare the event with the best choice there. It gives None if there was no choice."""
    played: Choice
    values: dict[Choice, float]
    if isinstance(event, Keep) and before.due == "keep" and before.thrown:
        where, played = write_position(before.keeps, before.thrown.dice), event.dice
        values = dict(_ranked(turn, before.thrown).items())
    elif isinstance(event, BonusThrow | Hits | Pass) and before.due == "bonus":
        if not before.rules.may_decline:
            return None
        where, played = str(before.total), "pass" if isinstance(event, Pass) else "bonus"
        taken, left = (turn.in_chain(before.total, chain) for chain in (before.chain, DECLINED))
        values = {"bonus": taken, "pass": left}
    else:
        return None
    most = max(values.values())
    advised = next(choice for choice, value in values.items() if most - value <= WIN_TIE)
    cost = most - values[played]
    return Decision(where, played, advised, cost if cost > WIN_TIE else 0.0)


def _habit(turn: Valuation, before: Moment, decision: Decision) -> HabitKey:
    played, advised = decision.played, decision.advised
    if isinstance(played, str) or isinstance(advised, str) or not before.thrown:
        return "wrong_bonus_call"
    return habit_of(turn, before.thrown, played, advised)


def unit_of(objective: Objective) -> Unit:
    """The unit in which costs are graded. Every aim that is a chance uses that of ``win``."""
    return "win" if objective in ("win", "safe") else "points"


def grade(unit: Unit, cost: float) -> str:
    return next(name for name, lowest in GRADES[unit].items() if cost >= lowest)


def overall(labels: Iterable[str | None]) -> Any:
    """The one method or model that was used, or "mixed" for several, or None."""
    used = set(labels) - {None}
    return "mixed" if len(used) > 1 else next(iter(used), None)


def _accounts(
    history: History, sums: dict[str, dict[str, Any]], mistakes: list[Mistake]
) -> Iterator[Account]:
    places, turns = history.places(), history.turns
    for name, points in zip(history.now.names, history.now.points, strict=True):
        own = [each for each in mistakes if each.player == name]
        grades = [each.grade for each in own]
        openings = [turn.events[0] for turn in turns if turn.before.name == name]
        yield Account(
            name,
            points=points,
            **sums[name],
            place=places[name],
            blunders=grades.count("blunder"),
            errors=grades.count("error"),
            slips=grades.count("slip"),
            turns=len(openings),
            turns_without_dice=sum(isinstance(event, Total) for event in openings),
            habits=habits_of((each, each.cost) for each in own),
        )


@lru_cache(maxsize=64)
def _ranked(turn: Valuation, position: Position) -> dict[Dice, float]:
    """Rank the keeps once, for both the luck of a throw and the cost of its keep."""
    return turn.ranked(position)


def _chance_moves(
    turn: Valuation, event: Event, before: Moment, after: Moment
) -> Iterator[tuple[str, float]]:
    match event:
        case Throw() if after.thrown:
            expected = turn.value(after.thrown.after(()))
            yield "luck", max(_ranked(turn, after.thrown).values()) - expected
        case Total(total):
            yield "unanalysed", turn.value(State(0, 0, total)) - turn.value(State.fresh(turn.rules))
        case BonusThrow() | Hits():
            chain = before.chain.after(turn.rules, hits_of(before, event))
            expected = turn.in_chain(before.total, before.chain)
            yield "luck", turn.in_chain(before.total, chain) - expected


def _swing(advisor: Advisor, change: Entry, name: str) -> float:
    """What a change of seats gives a player. In points, joining on a full score gives nothing."""

    def value(now: Moment) -> float:
        to_win = advisor.aim.objective == "win"
        if name not in now.names:
            return 0 if to_win else now.rules.start
        return (advisor.chances_by_seat(now) if to_win else now.points)[now.names.index(name)]

    return value(change.after) - value(change.before)


def _source(advisor: Advisor, now: Moment) -> _Source:
    if advisor.aim.objective != "win":
        return "exact", None
    chances = advisor.chances(now.living_points)
    return chances.method, chances.model
