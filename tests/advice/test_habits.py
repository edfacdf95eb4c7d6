"""Mistakes are grouped into habits, whose costs add up."""

import re
from random import Random

import pytest

import solver
from solver import Game, Rules
from solver.advice.arguments import GivenAim
from solver.advice.habits import habit_of
from solver.rules.notation import read_dice, read_position
from tests.helpers import random_game, record_text


@pytest.mark.parametrize(
    ("position", "played", "points", "habit"),
    [
        ("666/5/62", "62", None, "stopped_too_soon"),
        ("666554", "666", None, "went_on"),
        ("625143", "654", None, "kept_too_early"),
        ("625143", "6", None, "threw_back"),
        ("625143", "64", None, "wrong_dice"),
        ("555554", "555554", (1, 1), "played_for_points"),
        ("555552", "555552", (1, 1), "stopped_too_soon"),
    ],
)
def test_each_kind(position, played, points, habit):
    turn, where = GivenAim(points=points).turn(Rules()), read_position(position, Rules())
    assert habit_of(turn, where, read_dice(played), turn.best_keep(where)) == habit


def test_the_shares_of_a_rule_of_thumb(cli):
    result = solver.evaluate("keep:5,5,5/stop:30")
    assert [
        (each.habit, each.face, round(100 * each.cost / result.cost)) for each in result.habits
    ] == [
        ("stopped_too_soon", None, 76),
        ("threw_back", 4, 15),
        ("kept_too_early", 5, 6),
        ("went_on", None, 3),
    ]
    assert sum(each.cost for each in result.habits) == result.cost
    assert sum(each.mistakes for each in result.habits) == len(result.mistakes) == 1455
    shown = cli("evaluate keep:5,5,5/stop:30").out.splitlines()
    assert shown[3].startswith("  Stopping too soon: 76% of the cost")
    assert shown[4].startswith("    Do not stop just because you are safe")


@pytest.mark.parametrize("aim", ["--points 2,3", "--goal 10", "--objective safe --low attack"])
def test_the_costs_add_up_for_any_aim(ask, aim):
    result = ask(f"evaluate keep:4,4,4 --dice 4 {aim}")
    costs = [each["cost"] for each in result["habits"]]
    assert (sum(costs), costs) == (pytest.approx(result["cost"]), sorted(costs, reverse=True))
    assert {each["habit"] for each in result["mistakes"]} == {h["habit"] for h in result["habits"]}


def test_each_players_costs_add_up_in_one_game_and_in_several(ask, tmp_path):
    for seed in range(3):
        (tmp_path / f"{seed}.txt").write_text(record_text(random_game(Rules(), 3, seed)))
    season = ask("review", tmp_path)
    for player in [*season["players"], *season["games"][0]["players"]]:
        assert sum(each["cost"] for each in player["habits"]) == pytest.approx(player["cost"])
        count = player["blunders"] + player["errors"] + player["slips"]
        assert sum(each["mistakes"] for each in player["habits"]) == count > 0


def game_of(*lines, points=None, rules=None):
    game = Game(["Ana", "Bo", "Cy"][: len(points or "AB")], rules, points=points)
    for line in lines:
        game.play(line)
    return game


@pytest.mark.parametrize(
    ("keeps", "said"),
    [(("654", "65"), "fading"), (("65", "654"), "growing"), (("654", "654"), "not changed much")],
)
def test_whether_the_worst_habit_is_fading(cli, tmp_path, keeps, said):
    for number, keep in enumerate(keeps):
        (tmp_path / f"{number}.txt").write_text(str(game_of("625143", f"keep {keep}")))
    out = cli("review", tmp_path).out
    assert out.startswith("Ana: costliest habits\n  Keeping a 4 too early: 100% of the cost")
    assert (said in out, "Mistakes, worst first" in out) == (True, False)
    assert "Mistakes, worst first" in cli("review --all", tmp_path).out


def test_the_example_is_from_the_throw_that_the_remedy_names(cli, tmp_path):
    """The costliest mistake is on throw 3, but those on throw 1 add up to more."""
    early = ["652111", "keep 6", "55554", "keep 55554", "30"]
    late = ["611111", "keep 6", "61111", "keep 6", "6511", "keep 6", "444", "30"]
    (path := tmp_path / "game.txt").write_text(str(game := game_of(*late, *early * 12)))
    assert solver.review(game, objective="net").mistakes[0].position == "6/6/6511"
    said = " ".join(cli("review --objective net", path).out.split())
    assert re.search(r"your 5s more often, above all on throw 1[^.]*\. [^.]* throw 1 gives", said)


def test_a_wrong_bonus_call_is_a_habit_of_its_own(cli, tmp_path):
    (path := tmp_path / "game.txt").write_text(str(game := game_of("34", "pass")))
    assert [each.habit for each in solver.review(game).players[0].habits] == ["wrong_bonus_call"]
    assert "you make 34, and decline the bonus. It is better to take" in cli("review", path).out


def test_the_race_judges_no_bonus_call():
    names, random = [f"P{seat}" for seat in range(9)], Random(0)
    for call in ("pass", "hits 0"):
        game = Game(names, points=[20, 1, *(random.randint(25, 30) for _ in range(7))])
        before = solver.chances(game.points).win[0]
        game.play("31")
        game.play(call)
        result = solver.review(game)
        first, after = result.players[0], solver.chances([*game.points[1:], game.points[0]]).win[-1]
        assert (result.model, result.mistakes, first.decisions, first.cost) == ("race", [], 0, 0)
        start = solver.odds(points=game.points).win
        assert start + first.luck + first.unanalysed == pytest.approx(after)
        assert start == pytest.approx(before, abs=0.02)
