from random import Random

import pytest

from solver import Rules, advise, chances
from solver.answers.review import review
from solver.answers.to_win import TurnToWin
from solver.play.engine import Game
from solver.play.events import Keep
from solver.play.record import read_record
from solver.rules.options import CHAINS
from solver.rules.position import State
from solver.tables.finder import oracle
from tests.helpers import EXAMPLE, random_event, random_game, record_text


@pytest.fixture
def reviewed(ask, tmp_path):
    def run(players, events, *options):
        (tmp_path / "game").write_text(
            f"6x6 game 1\nplayers {players}\n" + events.replace("; ", "\n"), "utf-8"
        )
        return ask("review", tmp_path / "game", *options)

    return run


def test_the_example(ask, cli):
    result = ask("review", EXAMPLE)
    lea, tom = result["players"]
    assert (result["unit"], result["next"], result["winner"]) == ("win", "Tom", None)
    assert (lea["points"], lea["decisions"], tom["points"], tom["decisions"]) == (36, 5, 29, 0)
    assert tom["luck"] == 0 > tom["unanalysed"]
    (mistake,) = result["mistakes"]
    assert (mistake["line"], mistake["played"], mistake["advised"]) == (10, [5], [5, 4])
    assert mistake["cost"] == lea["cost"] == advise("65/6/541", points=[36, 36]).option("5").cost
    assert (
        "65/6/541 on points 36,36: chose to keep 5; better to keep 5 4."
        in cli("review", EXAMPLE).out
    )
    assert "mieux valait garder 5 4" in cli("review --lang fr", EXAMPLE).out


def first_players_chance(game, events):
    """Worked out from the last moment alone, with no sum over the events."""
    now = game.moments[events]
    start = next(m for m in reversed(game.moments[: events + 1]) if m.due in ("turn", "over"))
    if now.due == "over":
        return float(now.mover == 0)
    turn = TurnToWin(oracle(game.rules, 2), start.living_points)
    if now.due == "turn":
        own = chances(now.living_points, game.rules).win[0]
    elif now.due == "keep":
        own = max(turn.ranked(now.thrown).values())
    elif now.due == "throw":
        own = turn.value(State.before(game.rules, len(now.keeps) + 1, now.kept))
    else:
        own = turn.in_chain(now.face, now.chain_dice, now.damage)
    return own if now.mover == 0 else 1 - own


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize("seed", range(3))
def test_luck_and_cost_add_up_to_the_change_in_a_duel(chain, seed):
    game = random_game(Rules(chain=chain), 2, seed)
    for events in range(len(game.events) + 1):
        record = read_record(record_text(game, events))
        one, other = (
            p.luck + p.unanalysed - p.cost for p in review(record, oracle(game.rules, 2)).players
        )
        change = first_players_chance(game, events) - first_players_chance(game, 0)
        assert one - other == pytest.approx(change, abs=1e-9)


@pytest.mark.parametrize(("players", "objective"), [(2, "win"), (3, "win"), (4, "net")])
def test_best_keeps_cost_nothing_even_tied_ones(players, objective):
    game, random = Game(Rules(), "ABCD"[:players]), Random(4)
    while (now := game.now).due != "over":
        if now.due == "keep":
            where = {"kept": now.kept, "throw": now.thrown.throw, "points": now.living_points}
            options = advise(now.thrown.dice, objective=objective, **where).options
            game.play(Keep([option.keep for option in options if option.best][-1]))
        else:
            game.play(random_event(now, random))
    result = review(
        read_record(record_text(game)), oracle(Rules(), players) if players < 4 else None
    )
    assert sum(player.decisions for player in result.players) > 10
    assert {mistake.played for mistake in result.mistakes} <= {"bonus", "pass"}


def test_a_tied_keep_is_no_mistake(reviewed):
    result = reviewed("A, B", "rules start=1; throw 111111; keep 111; throw 321; keep 1")
    assert [(each["decisions"], each["cost"] > 0) for each in result["players"]] == [
        (2, True),
        (0, False),
    ]
    assert [mistake["line"] for mistake in result["mistakes"]] == [5]


def test_the_bonus_is_a_decision(reviewed):
    events = "rules start=20; total 30; total 11; total 30; total 31; hits 0; total 36; pass"
    worst, other = reviewed("A, B, C", events)["mistakes"]
    assert (worst["played"], worst["advised"], worst["player"]) == ("bonus", "pass", "A")
    assert worst["cost"] == pytest.approx(0.018, abs=0.001)
    assert (other["played"], other["advised"], other["player"]) == ("pass", "bonus", "B")


def test_without_a_table_the_unit_is_points(reviewed):
    result = reviewed("A, B, C, D", "throw 625143; keep 6; throw 66666; keep 66666; hits 2; hits 0")
    first = result["players"][0]
    assert result["unit"] == "points"
    assert first["cost"] == pytest.approx(0.207794 - 0.037911, abs=1e-6)
    assert first["luck"] - first["cost"] == pytest.approx(12 + 0.164215, abs=1e-6)


def test_a_forced_keep_or_bonus_is_no_decision(reviewed):
    result = reviewed(
        "A, B", "rules dice=2 throws=1 start=3 bonus=forced; throw 66; keep 66; hits 1"
    )
    assert (result["players"][0]["decisions"], result["winner"], result["next"]) == (0, "A", None)


@pytest.mark.parametrize("players", ["$a_$, _b", "李雷, B, C, D"])
def test_the_chart_takes_any_names(reviewed, tmp_path, players):
    reviewed(players, "total 6; total 36; hits 6", "--plot", tmp_path / "game.svg")
    drawn = (tmp_path / "game.svg").read_text("utf-8")
    assert all(name in drawn for name in players.split(", "))
