"""Mistakes are grouped into habits, whose costs add up."""

import re
from random import Random
from types import SimpleNamespace

import pytest

import solver
from solver import Game, Rules
from solver.advice.advisor import GivenAim, advise_on
from solver.advice.habits import habit_of
from solver.base.text import Text, section
from solver.cli.habits import keep_example
from solver.rules.notation import read_dice, read_position
from tests.advice.test_reasons import choices
from tests.helpers import random_game, record_text, slow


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


def test_a_season_counts_the_worst_habit_in_each_half(cli, tmp_path):
    said = "shows in 1 of 1 decisions in the first game, and 1 of 2 in the last 2."
    for number, keep in enumerate(("654", "65", "654")):
        (tmp_path / f"{number}.txt").write_text(str(game_of("625143", f"keep {keep} # {number}")))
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


def test_the_example_has_the_weight_of_the_review(cli, tmp_path):
    (path := tmp_path / "game.txt").write_text(str(game_of("665543", "keep 665")))
    said = " ".join(cli("review --objective net --weight 3", path).out.split())
    assert f"Better: {solver.advise('665543', weight=3, tried=665).why()}" in said
    assert "Better: Keep two 6s" in said


def opening_of_example(turn, position, played):
    advice = advise_on(turn, position, played)
    keeps = {"played": played, "advised": advice.advised.keep}
    mistake = SimpleNamespace(habit=habit_of(turn, position, **keeps), **keeps)
    return keep_example(Text(), advice, mistake, "habit.example")[0]


@pytest.mark.parametrize(
    ("rules", "asked", "opening"),
    [
        (Rules(start=20, bonus="forced"), {}, "Do not stop just because you are safe"),
        (Rules(), {"points": (12, 5, 36)}, "For example"),
        (Rules(), {"goal": 31}, "For example"),
        (Rules(), {"weight": 3}, "For example"),
        (Rules(chain="reroll-all"), {}, "For example"),
        (Rules(low="attack"), {}, "For example"),
    ],
)
def test_remedies_are_for_points_under_the_usual_rules(rules, asked, opening):
    turn, position = GivenAim(**asked).turn(rules), read_position("666/5/61", rules)
    assert opening_of_example(turn, position, (6, 1)).startswith(opening)


@pytest.mark.parametrize("count", [10, slow(300)])
def test_the_figures_bear_out_each_remedy(count):
    """Each wrong keep of some positions is taken as the example of its habit."""
    turn, found = GivenAim().turn(Rules()), set()
    high = [each for each in choices(Rules()) if sum(each.kept + each.dice) > 26]
    for position in Random(0).sample(high, count // 5) + Random(0).sample(choices(Rules()), count):
        best, *others = advise_on(turn, position).options
        for played in (each for each in others if not each.best):
            remedy = opening_of_example(turn, position, played.keep)
            total_rises = best.mean_total > played.mean_total
            claims = {
                "Do not stop": played.safe == 1 and best.damage > played.damage,
                "Before you stop": total_rises and position.dice[-1] in position.rest(best.keep),
                "When even": total_rises and position.dice[-1] >= 4,
                "Rethrow your": total_rises or best.damage > played.damage,
                "Keep your highest": best.keep == position.dice[: len(best.keep)],
                "Keep your": total_rises,
            }
            opening = next(each for each in claims if remedy.startswith(each))
            assert claims[opening], (position, played.keep, remedy)
            found.add(opening)
    assert count < 300 or len(found) == sum(key.startswith("do_") for key in section("habit"))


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
