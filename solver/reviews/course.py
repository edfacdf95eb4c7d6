"""How the chances of a game went, turn by turn."""

from typing import NamedTuple

from solver.advice.coach import Coach
from solver.base.progress import Progress
from solver.play.history import History
from solver.turn.aim import Aim


class Course(NamedTuple):
    chances: dict[str, dict[int, float]]
    """The chances by name, then by turns played. A player who joins has none until then."""
    is_approximate: bool


def course_of(history: History, progress: Progress) -> Course:
    coach = Coach(history.start.rules, Aim("win"), progress)
    moments = [turn.before for turn in history.turns] + [history.now] * history.now.between_turns
    chances: dict[str, dict[int, float]] = {name: {} for name in history.now.names}
    for number, now in enumerate(moments):
        for name, chance in zip(now.names, coach.chances_by_seat(now), strict=True):
            chances[name][number] = chance
    methods = {coach.chances(now.living_points).method for now in moments}
    return Course(chances, "approximate" in methods)
