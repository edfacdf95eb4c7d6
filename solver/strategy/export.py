"""Tables as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice, product

from solver.advice.exact_turn import exact_turn
from solver.base.progress import Progress
from solver.rules.dice import digits
from solver.rules.options import Rules
from solver.rules.position import State, positions
from solver.turn.goal import Goal

COLUMNS = "throw,kept,dice,keep,net,loss,damage,safe,net_exact,rules,objective,weight"


def turn_rows(rules: Rules, goal: Goal) -> Iterator[Sequence[object]]:
    yield COLUMNS.split(",")
    turn, about = exact_turn(rules, goal), (str(rules), goal.objective, str(goal.weight))

    @cache
    def figures(state: State) -> tuple[object, ...]:
        value = turn.figures(state)
        return *map(float, (goal.net(value), *value[:3])), str(goal.net(value)), *about

    for position in positions(rules):
        keep = turn.best_keep(position)
        dice = map(digits, (position.kept, position.dice, keep))
        yield position.throw, *dice, *figures(position.after(keep))


def game_rows(rules: Rules, players: int, progress: Progress) -> Iterator[Sequence[object]]:
    """Every position of the whole game, solved first if need be."""
    import numpy as np

    from solver.tables.finder import Finder
    from solver.win.table import MOST_POSITIONS, check_size

    check_size(rules, players)
    ask = partial(Finder(rules, progress, MOST_POSITIONS).ask, (rules.start,) * players)
    ask(lambda _: None)  # a solve that is refused must leave no heading behind
    yield [f"{name}_{seat + 1}" for name in ("points", "win") for seat in range(players)]
    every = product(range(1, rules.start + 1), repeat=players)
    while batch := list(islice(every, 10_000)):
        wins = ask(lambda known: known.look_up(np.array(batch))).tolist()
        yield from ((*points, *win) for points, win in zip(batch, wins, strict=True))
