"""The public functions. They turn text and numpy values into ``int``, ``tuple`` and ``Fraction``.

Each but ``advise`` imports its own modules when it is called, so that the advisor starts quickly.
"""

import os
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, overload

from solver.advice.advice import Advice
from solver.advice.advisor import Advisor, GivenAim, advise_on
from solver.base.files import AnyPath
from solver.base.progress import SILENT, Progress
from solver.errors import InputError
from solver.rules.notation import Typed, read_dice, read_position
from solver.rules.options import Rules, read_rules
from solver.rules.position import Position
from solver.rules.values import check, items, number_or_word, numbers, read, scalar, wrong_type
from solver.turn.aim import Aim, Objective, Weight, read_objective, read_weight

if TYPE_CHECKING:
    from solver.advice.chances import Chances
    from solver.advice.odds import Odds
    from solver.game import Game
    from solver.reviews.review import Review
    from solver.reviews.season import Season
    from solver.strategy.card import Card
    from solver.strategy.comparison import Comparison
    from solver.strategy.evaluation import Evaluation
    from solver.strategy.strategies import Named

Numbers = str | Iterable[int]
Payoff = str | Mapping[int, Fraction | float]


def advise(
    position: Typed | Position,
    rules: Rules | None = None,
    *,
    objective: Objective | None = None,
    weight: Weight = 1,
    kept: Typed | None = None,
    throw: int | None = None,
    points: Numbers | None = None,
    goal: Numbers | int | None = None,
    payoff: Payoff | None = None,
    tried: Typed | None = None,
    progress: Progress = SILENT,
) -> Advice[Any]:
    """Rank every legal keep of a position such as ``"625143"`` or ``"65/6/541"``.

    ``points`` lists the living players in playing order, the thrower first. It makes ``win``
    the default objective, whose figures are floats; all others are exact fractions.

    >>> advise("65/6/541").advised.keep
    (5, 4)
    """
    where = _read_position(position, rules, kept, throw)
    if not where.dice:
        raise InputError("no_dice")
    turn = GivenAim(objective, weight, points, goal, payoff).turn(where.rules, progress)
    return advise_on(turn, where, tried)


def odds(
    position: Typed | Position = "",
    rules: Rules | None = None,
    *,
    objective: Objective | None = None,
    weight: Weight = 1,
    kept: Typed | None = None,
    throw: int | None = None,
    points: Numbers | None = None,
    goal: Numbers | int | None = None,
    payoff: Payoff | None = None,
    tried: Typed | None = None,
    total: int | None = None,
    hits: Numbers | int | None = None,
    progress: Progress = SILENT,
) -> "Odds":
    """Give the odds of a fresh turn, a position, a throw to come (``"65/6/"``) or a total made.

    >>> odds(objective="safe").safe
    Fraction(54537659754977, 101559956668416)
    """
    from solver.advice.odds import odds_after, turn_odds

    where = _read_position(position, rules, kept, throw)
    if total is None and hits is not None:
        raise InputError("hits_need_total")
    if total is not None and (where.dice or where.kept or tried is not None):
        raise InputError("total_alone")
    turn = GivenAim(objective, weight, points, goal, payoff).turn(where.rules, progress)
    if total is None:
        return turn_odds(turn, where, None if tried is None else read_dice(tried))
    made = [hits] if isinstance(scalar(hits), int) else hits
    return odds_after(turn, number_or_word(total), None if made is None else numbers("hits", made))


def chances(
    points: Numbers, rules: Rules | None = None, *, progress: Progress = SILENT
) -> "Chances":
    """Give each player's chance to win, the one about to start a turn first.

    >>> [round(chance, 3) for chance in chances([1, 1]).win]
    [0.413, 0.587]
    """
    rules = read_rules(rules)
    return Advisor(rules, Aim("win"), progress).chances(rules.read_points(points))


def card(
    rules: Rules | None = None,
    *,
    objective: Objective | None = None,
    weight: Weight = 1,
    points: Numbers | None = None,
    goal: Numbers | int | None = None,
    payoff: Payoff | None = None,
    progress: Progress = SILENT,
) -> "Card":
    """Find a few sentences that play well for this aim, and check them in every position.

    >>> card(Rules(throws=2)).lines()[0]
    'Keep every 4, 5 and 6 or, if you throw none, just one die: the highest.'
    """
    from solver.strategy.card import find_card

    turn = GivenAim(objective, weight, points, goal, payoff).turn(read_rules(rules), progress)
    return find_card(turn)


def evaluate(
    strategy: "Named",
    rules: Rules | None = None,
    *,
    objective: Objective | None = None,
    weight: Weight = 1,
    points: Numbers | None = None,
    goal: Numbers | int | None = None,
    payoff: Payoff | None = None,
    progress: Progress = SILENT,
) -> "Evaluation":
    """Find what a strategy costs for this aim over one turn, and each position where it goes wrong.

    A strategy is an objective, ``"card"``, a line such as ``"keep:5,5,4/stop:30"``, a ``Card``,
    or a function from a position to the dice to keep. With ``points``, it may also be
    ``"endgame"``, or a function that takes them as a second argument.

    >>> round(float(evaluate("keep:5,5,4").cost), 3)
    0.049
    """
    from solver.strategy.card import Card
    from solver.strategy.evaluation import evaluate_strategy

    rules = read_rules(rules, strategy.rules if isinstance(strategy, Card) else None)
    turn = GivenAim(objective, weight, points, goal, payoff).turn(rules, progress)
    return evaluate_strategy(strategy, turn)


def compare(
    strategies: Iterable["Named"],
    rules: Rules | None = None,
    *,
    weight: Weight = 1,
    games: int | None = None,
    seed: int | None = None,
    progress: Progress = SILENT,
) -> "Comparison":
    """Find the share of games that each strategy wins.

    A strategy is as for ``evaluate``, or ``"win"``. They sit in the order given, and each starts
    equally often. Up to five are computed, or two if one is ``"endgame"`` or a function that sees
    the score. More are simulated. ``games`` adds a simulation beside a computed result.

    >>> [round(share, 3) for share in compare(["net", "loss"])]
    [0.551, 0.449]
    """
    from solver.strategy.comparison import GAMES, SEEDS, compare_strategies

    text = scalar(strategies)
    given = text.split() if isinstance(text, str) else items("strategies", strategies)
    games = None if games is None else read("--games", games, GAMES)
    seed = None if seed is None else read("--seed", seed, SEEDS)
    return compare_strategies(given, read_rules(rules), read_weight(weight), games, seed, progress)


def read_game(path: AnyPath) -> "Game":
    """Read the game in a record. Playing on does not change the file.

    >>> read_game("tests/fixtures/record-v1.txt").points
    (36, 29)
    """
    from pathlib import Path

    from solver.game import Game
    from solver.play.files import RecordFile

    if not isinstance(name := scalar(path), str | os.PathLike):
        raise wrong_type("path", name, "text")
    file = RecordFile.open(Path(os.path.expanduser(os.fsdecode(name))))  # noqa: PTH111
    return Game._from_record(file.read())


@overload
def review(
    game: "Game",
    *,
    objective: Objective | None = ...,
    weight: Weight = ...,
    player: str | None = ...,
    progress: Progress = ...,
) -> "Review": ...
@overload
def review(
    game: Iterable["Game"],
    *,
    objective: Objective | None = ...,
    weight: Weight = ...,
    player: str | None = ...,
    progress: Progress = ...,
) -> "Season": ...
def review(
    game: "Game | Iterable[Game]",
    *,
    objective: Objective | None = None,
    weight: Weight = 1,
    player: str | None = None,
    progress: Progress = SILENT,
) -> "Review | Season":
    """Split a game into decisions and luck. Several games are also summed up by name.

    A game from the page counts once however often it is given, and such games come in the order
    in which they were played. With ``player``, the mistakes listed are that player's alone.

    >>> worst = review(read_game("tests/fixtures/record-v1.txt")).mistakes[0]
    >>> worst.position, worst.played, worst.advised
    ('65/6/541', (5,), (5, 4))
    """
    from solver.game import Game, read_games
    from solver.play.files import Found
    from solver.reviews.review import OBJECTIVES, find_player, for_player, review_record
    from solver.reviews.season import season_of, sum_up

    given = [Found(str(n), each._scorer.record) for n, each in enumerate(read_games(game), 1)]
    records = [each.record for each in season_of(given, progress)]
    checked = check("--objective", read_objective(objective) or "win", OBJECTIVES)
    aim = Aim(checked, read_weight(weight))
    advisor = cache(lambda rules: Advisor(rules, aim, progress))  # shared by games that play alike
    reviews = [review_record(each, advisor(each.history.start.rules)) for each in records]
    if player is not None:
        if not isinstance(typed := scalar(player), str):
            raise wrong_type("player", typed, "text")
        name = find_player(typed, reviews)
        reviews = [for_player(each, name) for each in reviews]
    return reviews[0] if isinstance(game, Game) else sum_up(reviews)


def _read_position(given: Any, rules: object, kept: Any, throw: Any) -> Position:
    """A position from an earlier result brings its rules along, unless others are given."""
    if not isinstance(given, Position):
        return read_position(given, read_rules(rules), kept=kept, throw=throw)
    kept, throw = given.kept if kept is None else kept, given.throw if throw is None else throw
    return read_position(given.dice, read_rules(rules, given.rules), kept=kept, throw=throw)
