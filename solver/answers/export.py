"""Tables as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from solver.answers.advice import advise_turn
from solver.base.progress import Progress
from solver.rules.dice import digits, throws
from solver.rules.options import Rules
from solver.rules.position import Position, possible_throws
from solver.turn.goal import Goal

COLUMNS = "throw,kept,dice,keep,net,loss,damage,safe,net_exact,rules,objective,weight"


def positions(rules: Rules) -> Iterator[Position]:
    """Every position that comes before the last throw."""
    for throw in range(1, rules.throws):
        for count in range(rules.dice):
            for kept in throws(count):
                if throw in possible_throws(rules, kept):
                    yield from (Position(rules, throw, kept, d) for d in throws(rules.dice - count))


def turn_rows(rules: Rules, goal: Goal) -> Iterator[Sequence[object]]:
    yield COLUMNS.split(",")
    answers: dict[object, tuple[object, ...]] = {}
    about = str(rules), goal.objective, str(goal.weight)
    for position in positions(rules):
        same_future = position.throw, sum(position.kept), position.dice
        if same_future not in answers:
            best = advise_turn(position, goal).advised
            figures = map(float, (best.net, best.loss, best.damage, best.safe))
            answers[same_future] = digits(best.keep), *figures, str(best.net), *about
        yield position.throw, digits(position.kept), digits(position.dice), *answers[same_future]


def game_rows(rules: Rules, players: int, progress: Progress) -> Iterator[Sequence[object]]:
    """Every position of the whole game, solved first if need be."""
    import numpy as np

    from solver.tables.finder import oracle
    from solver.win.table import MOST_POSITIONS, check_size

    check_size(rules, players)
    evaluate = oracle(rules, players, progress, solve_up_to=MOST_POSITIONS).evaluate
    yield [f"{name}_{seat + 1}" for name in ("points", "win") for seat in range(players)]
    every = product(range(1, rules.start + 1), repeat=players)
    while batch := list(islice(every, 10_000)):
        wins = evaluate(np.array(batch)).tolist()
        yield from ((*points, *win) for points, win in zip(batch, wins, strict=True))
