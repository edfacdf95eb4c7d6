"""Games of four and five, how games end, and strategies that see the score."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial, wraps
from random import Random

import numpy as np
import pytest

from solver import Game, InputError, Rules, advise, compare, evaluate
from solver.base.progress import SILENT
from solver.play.engine import BonusThrow
from solver.strategy.comparison import play_game, read_strategies
from solver.strategy.flow import follow_games
from solver.strategy.winner import Winner
from solver.win.grid import spread
from solver.win.outcomes import worth_of_totals

TINY = Rules(dice=3, throws=3, start=4)


def seat(names, rules):
    return read_strategies(names, rules, Fraction(1), SILENT)


@pytest.mark.slow
def test_four_strategies_come_near_to_millions_of_simulated_games():
    result = compare("keep:4,4,4 net net net")
    assert (result.method, result.model, result.games) == ("approximate", "coarse", None)
    assert result == pytest.approx([0.0729, 0.4352, 0.2520, 0.2399], abs=5e-4)
    assert result.turns == pytest.approx(46.27, abs=0.1)
    assert [result.places[0][3], result.ended_by_bonus] == pytest.approx([0.409, 0.432], abs=4e-3)


@pytest.mark.slow
def test_five_strategies_come_near_to_millions_of_simulated_games():
    result = compare("keep:4,4,4 net safe net net")
    assert result == pytest.approx([0.0492, 0.3427, 0.1840, 0.2345, 0.1896], abs=1e-3)


@pytest.mark.slow
def test_win_on_a_grid_comes_near_to_win_on_every_score():
    rules, names = Rules(start=18), ["win", "net", "keep:4,4,4", "net"]
    on_grid = compare(names, rules)
    every = spread(18, 18)
    seated = [Winner(rules, 4, every, SILENT), *seat(names[1:], rules)]
    exact = follow_games(rules, seated, every, SILENT)
    assert np.array(on_grid.places) == pytest.approx(np.array(exact.places), abs=5e-4)


@pytest.mark.parametrize("scores", [[[36, 10, 1, 24], [3, 17, 36, 8]], [[20, 1, 20]], [[35, 7]]])
def test_on_a_grid_win_values_each_total_as_its_advice_does(scores):
    winner, *_ = seat(["win"] * 4, Rules())
    (worth, declined), (advised, advised_to_decline) = (
        worth_of_totals(Rules(), look_up, np.array(scores))
        for look_up in (winner._near_grid, winner._source.look_up)
    )
    assert worth == pytest.approx(advised, abs=1e-14)
    assert np.array_equal(declined, advised_to_decline)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_place_goes_to_somebody(players):
    result = compare(["win", "keep:1,1", "net", "loss", "safe"][:players], TINY)
    assert (result.method, result.model) == ("exact", None)
    assert [places[0] for places in result.places] == result.win
    for axis in (0, 1):
        assert np.sum(result.places, axis) == pytest.approx([1] * players)


@pytest.mark.slow
def test_places_and_endings_are_those_of_games_played():
    rules, names = Rules(dice=3, throws=2, start=4, low="attack"), ["net", "keep:1", "loss", "net"]
    result, seated, random = compare(names, rules), seat(names, rules), Random(1)
    places, endings, games = np.zeros((4, 4)), Counter(), 1600
    for number in range(games):
        order, living = np.roll(range(4), -number), set(range(4))
        for event, now in play_game(rules, [seated[each] for each in order], random):
            for out in living - set(now.living):
                living.remove(out)
                places[order[out], len(living)] += 1 / games
                endings[len(living), isinstance(event, BonusThrow)] += 1 / games
    assert places[:, 1:] == pytest.approx(np.array(result.places)[:, 1:], abs=0.035)
    assert endings[1, True] == pytest.approx(result.ended_by_bonus, abs=0.035)


def test_a_sparse_grid_gives_a_hopeless_player_no_negative_chance():
    rules = Rules(dice=3, start=18)
    seated = seat([lambda position: position.dice[-1:], "net", "net"], rules)
    assert follow_games(rules, seated, spread(4, 18), SILENT).places[0][0] == 0


def test_half_of_all_duels_end_on_a_bonus():
    assert round(compare("net net").ended_by_bonus, 3) == 0.497


@pytest.mark.parametrize("players", [4, 5])
def test_four_or_five_have_one_answer_in_text_json_and_python(cli, ask, players):
    names = ["net", "keep:1", "loss", "keep:6", "safe"][:players]
    line = f"compare {' '.join(names)} --dice 2 --throws 2 --start 2"
    result = compare(names, Rules(dice=2, throws=2, start=2))
    assert (result.method, result.games) == ("exact", None)
    assert ask(line) == ask(f"{line} --games 0") == result.to_dict()
    shown = [float(row.split()[1][:-1]) for row in cli(line).out.splitlines()[1 : players + 1]]
    assert shown == pytest.approx([100 * win for win in result], abs=0.01)
    assert "--seed needs --games" in cli(f"{line} --seed 1").err


@pytest.mark.slow
def test_games_add_a_simulation_beside_the_result_for_four():
    computed, both = (compare("net loss safe net", TINY, games=games) for games in (None, 5))
    assert (both, both.places, both.turns) == (computed, computed.places, computed.turns)
    assert (both.games, len(both.simulated)) == (5, 4)


@pytest.mark.parametrize(
    ("names", "said"), [("net loss net", True), ("net net net", False), ("net loss", False)]
)
def test_the_text_says_that_seats_matter_where_they_do(cli, names, said):
    assert ("Seats matter" in cli(f"compare {names} --dice 2 --start 2").out) == said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("net net net net", "up to 5 strategies, not 6"),
        ("net net net --start 72", "too sparse"),
        ("--seed 1", "takes no --seed"),
    ],
)
def test_a_refusal_to_compute_says_why(cli, line, cause):
    result = cli(f"compare net net {line} --games 0")
    assert (result.status, cause in result.err) == (2, True)


def careful(position, points):
    if points[0] < points[1] or sum(position.kept + position.dice) < position.rules.target:
        return [die for die in position.dice if die >= 5] or position.dice[0]
    return position.dice


@pytest.mark.slow
def test_a_function_that_follows_the_advice_is_the_strategy_win():
    rules = Rules(dice=2, throws=2, start=4)

    def advised(position, points):
        assert {type(points), *map(type, points)} == {tuple, int}
        return advise(position, points=points).advised.keep

    own, known = compare([advised, "keep:6"], rules), compare(["win", "keep:6"], rules)
    assert (own.method, own.strategies[0]) == ("exact", "advised")
    assert [*own, own.turns] == pytest.approx([*known, known.turns], abs=1e-12)


@pytest.mark.parametrize("form", [list, tuple, iter, np.array, str, lambda keep: keep[::-1]])
def test_a_function_may_answer_in_any_form(form):
    def spelt(position, points):
        return form(np.atleast_1d(careful(position, points)).tolist())

    assert compare([spelt, "net"], TINY) == compare([careful, "net"], TINY)


def test_a_function_may_reuse_and_change_its_answer():
    class Hand(list):
        __hash__ = object.__hash__

    hand = Hand()

    def reusing(position, points):
        hand[:] = np.atleast_1d(careful(position, points))
        return hand

    assert compare([reusing, "net"], TINY) == compare([careful, "net"], TINY)


def test_its_turn_is_the_one_that_evaluate_follows():
    (strategy,) = seat([careful], TINY)
    rows = strategy.acted_totals(np.array(scores := [[1, 4], [4, 1]]))
    assert rows[0] != rows[1]
    for points, row in zip(scores, rows, strict=True):
        totals = evaluate(careful, TINY, points=points).totals
        assert row == pytest.approx([totals.get(total, 0) for total in TINY.totals])


def test_larger_games_of_it_are_simulated():
    seen = set()

    def watching(position, points):
        seen.add(len(points))
        return careful(position, points)

    result = compare([watching, "net", "net"], TINY, games=30)
    assert (result.method, result.seed, result.places, seen) == ("simulated", 0, None, {2, 3})
    with pytest.raises(InputError, match="only in a duel"):
        compare([careful, "net", "net"], TINY, games=0)


def test_its_faults_are_named():
    with pytest.raises(InputError, match="careful sees the score, so evaluate needs points"):
        evaluate(careful, TINY)
    with pytest.raises(InputError, match=r"On 666 \(throw 1\) at the points 3 2, .*cannot keep 1"):
        compare([lambda p, points: [1] if points == (3, 2) else p.dice, "net"], TINY)


def test_a_function_that_does_not_ask_for_the_score_gets_one_argument():
    def fixed(position, score=(1, 4)):
        return careful(position, score)

    ones = [fixed, lambda *arguments: fixed(*arguments), wraps(careful)(lambda at: fixed(at))]
    ones.append(partial(careful, points=(1, 4)))
    results = [compare([each, "net"], TINY) for each in ones]
    assert results == [compare([lambda at: careful(at, (1, 4)), "net"], TINY)] * 4


@pytest.mark.parametrize(
    "function",
    [
        lambda position, points=(1, 4): careful(position, points),
        lambda position, *, points=(1, 4): careful(position, points),
        lambda position, unused=0, points=(1, 4): careful(position, points),
        cache(lambda position, points=(1, 4): careful(position, points)),
    ],
)
def test_points_with_a_default_are_given_wherever_there_is_a_score(function):
    assert compare([function, "net"], TINY) == compare([careful, "net"], TINY)
    behind, ahead = (evaluate(careful, TINY, points=each).totals for each in ((1, 4), (4, 1)))
    assert evaluate(function, TINY, points=(4, 1)).totals == ahead != pytest.approx(behind)
    assert evaluate(function, TINY).totals == pytest.approx(behind)


@pytest.mark.parametrize("function", [lambda: 6, lambda a, b, c: 6, lambda position, *, least: 6])
def test_a_function_with_other_arguments_is_refused(function):
    for call in (partial(evaluate, function), partial(compare, [function, "net"])):
        with pytest.raises(InputError, match="must take one argument, the position, or two"):
            call(TINY)


def test_compare_prints_nothing_even_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    compare([careful, "net"], TINY)
    assert capsys.readouterr() == ("", "")


def test_a_game_shows_the_position_that_awaits_a_keep():
    game, seen = Game("A, B", Rules(throws=2)), []
    for line in ("625143", "keep 65", "1234"):
        game.play(line)
        seen.append(game.position)
    assert seen == [advise("625143", Rules(throws=2)).position, None, None]
