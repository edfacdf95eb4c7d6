from itertools import dropwhile
from random import Random
from unittest.mock import Mock

import pytest

import solver
from solver import Game, Rules, advise, chances
from solver.play.record import read_record
from solver.reviews.review import grade, review_record
from solver.rules.options import CHAINS
from solver.rules.position import State
from tests.helpers import (
    EVENING,
    EXAMPLE,
    moments,
    random_game,
    record_text,
    shares_tables,
    slow,
    to_win,
)

pytestmark = shares_tables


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
        "65/6/541 at 36 / 36 points: chose to keep 5; better to keep 5 4."
        in cli("review --all", EXAMPLE).out
    )
    assert "mieux valait garder 5 4" in cli("review --all --lang fr", EXAMPLE).out


def first_players_chance(so_far):
    """Worked out from the last moment alone, with no sum over the events."""
    now = so_far[-1]
    start = next(each for each in reversed(so_far) if each.between_turns)
    if now.due == "over":
        return float(now.mover == 0)
    turn = to_win(now.rules).valuation(start.living_points)
    if now.due == "turn":
        own = chances(now.living_points, now.rules).win[0]
    elif now.due == "keep":
        own = max(turn.ranked(now.thrown).values())
    elif now.due == "throw":
        own = turn.value(State.before(now.rules, len(now.keeps) + 1, now.kept))
    else:
        own = turn.in_chain(now.total, now.chain)
    if now.due == "bonus":
        own = turn.value(State(0, 0, now.total))
    return own if now.mover == 0 else 1 - own


@pytest.mark.parametrize(
    "rules", [*(Rules(chain=chain) for chain in CHAINS), slow(Rules(low="attack"))], ids=str
)
@pytest.mark.parametrize("seed", [0, slow(1)])
def test_luck_and_cost_add_up_to_the_change_in_a_duel(rules, seed):
    game, advisor = random_game(rules, 2, seed), to_win(rules)
    states = moments(game)
    for events in range(len(states)):
        record = read_record(record_text(game, events))
        one, other = (
            p.luck + p.unanalysed - p.cost for p in review_record(record, advisor).players
        )
        change = first_players_chance(states[: events + 1]) - first_players_chance(states[:1])
        assert one - other == pytest.approx(change, abs=1e-9)


@pytest.mark.parametrize(
    ("players", "objective", "low", "method"),
    [
        *((players, "win", "off", "solved") for players in (2, 3)),
        *(slow(players, "win", "off", "mixed") for players in range(4, 8)),
        slow(4, "win", "attack", "mixed"),
        slow(4, "net", "off", "exact"),
    ],
)
def test_following_the_advice_costs_nothing(players, objective, low, method):
    game, random = (
        Game(list("ABCDEFG"[:players]), Rules(low=low), objective=objective),
        Random(players),
    )
    while not game.winner:
        if advice := game.advice():
            game.play(f"keep {[option.keep for option in advice.options if option.best][-1]}")
        elif game.takes_bonus() is False:
            game.play("pass")
        else:
            game.play(str(random.choices(range(1, 7), k=game.dice_due)))
    result = solver.review(game, objective=objective)
    assert sum(player.decisions for player in result.players) > 10
    assert (result.mistakes, result.method) == ([], method)
    assert [player.cost for player in result.players] == [0] * players
    assert sorted(player.place for player in result.players) == list(range(1, players + 1))


def test_a_bonus_declined_as_advised_is_no_blunder(reviewed):
    result = reviewed("A, B, C, D", "14; 6; 14; 6; 30; 19; 30; 6; 31; pass")
    assert (result["unit"], result["mistakes"]) == ("win", [])
    assert [each["decisions"] for each in result["players"]] == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("keep", "objective", "grade"),
    [
        ("6", "win", "slip"),
        ("654", "win", "blunder"),
        ("6", "net", "slip"),
        ("654", "net", "blunder"),
    ],
)
def test_grades(reviewed, keep, objective, grade):
    (mistake,) = reviewed("A, B", f"rules start=20; 625143; keep {keep}", "--objective", objective)[
        "mistakes"
    ]
    assert mistake["grade"] == grade


def test_the_grades_in_chance_to_win_start_at_2_and_half_a_percent():
    costs = 0.0049, 0.005, 0.0199, 0.02
    assert [grade("win", cost) for cost in costs] == ["slip", "error", "error", "blunder"]


def test_a_change_of_seats_is_unanalysed_and_a_starting_score_no_swing(reviewed):
    a, b, c = reviewed("A, B", "points 20, 14; set B 20; join C")["players"]
    assert a["unanalysed"] == 0
    assert b["unanalysed"] == chances([20, 20]).win[1] - chances([20, 14]).win[1]
    assert c["unanalysed"] == chances([20, 20, 36]).win[2]
    in_points = reviewed("A, B", "set B 20; join C; leave A", "--objective", "net")["players"]
    assert [(each["unanalysed"], each["place"]) for each in in_points] == [
        (-36, 3),
        (-16, None),
        (0, None),
    ]


def test_each_mistake_has_its_method(reviewed):
    result = reviewed("A, B, C, D", "625143; keep 654321; leave D; 625143; keep 654321")
    methods = {each["turn"]: each["method"] for each in result["mistakes"]}
    assert (result["method"], methods) == ("mixed", {1: "approximate", 2: "solved"})


@pytest.mark.slow
def test_several_games_are_summed_by_name(ask, cli, tmp_path):
    (short := tmp_path / "short").write_text(
        "6x6 game 1\nplayers TOM, Max\n6\n625143\nk 654\n111\nk 111\n30\n6"
    )
    files = EXAMPLE, EVENING, short
    result = ask("review", *files)
    assert result["games"] == [ask("review", file) for file in files]
    lea, tom, _, last = result["players"]
    assert [(p["name"], p["games"], p["wins"]) for p in (lea, tom, last)] == [
        ("Léa", 2, 0),
        ("Tom", 3, 1),
        ("Max", 1, 0),
    ]
    first, second = (game["players"][0] for game in result["games"][:2])
    for figure in ("decisions", "cost", "luck", "unanalysed"):
        assert lea[figure] == first[figure] + second[figure]
    assert lea["costs"] == [first["cost"] / 5, second["cost"] / 4, None]
    assert lea["cost_per_decision"] == lea["cost"] / 9
    shown = cli("review --plot", tmp_path / "a.svg", *files).out.splitlines()
    shown = list(dropwhile(lambda line: not line.startswith("Player"), shown))
    assert shown[1].split()[:3] == ["Léa", "2", "0"]
    assert shown[7].split()[:3] == ["Léa", "9", f"{lea['cost_per_decision']:.2%}"]
    assert f"short (TOM won): TOM -, Max {last['costs'][2]:.2%}" in shown
    short.write_text("nonsense")
    assert f"In {short}: This is not a game record" in cli("review", *files).err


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


def test_under_net_the_unit_is_points(reviewed):
    events = "throw 625143; keep 6; throw 66666; keep 66666; hits 2; hits 0"
    result = reviewed("A, B, C, D", events, "--objective", "net")
    first = result["players"][0]
    assert result["unit"] == "points"
    assert first["cost"] == pytest.approx(0.207794 - 0.037911, abs=1e-6)
    assert first["luck"] - first["cost"] == pytest.approx(12 + 0.164215, abs=1e-6)


def test_a_forced_keep_or_bonus_is_no_decision(reviewed):
    result = reviewed(
        "A, B", "rules dice=2 throws=1 start=3 bonus=forced; throw 66; keep 66; hits 1"
    )
    assert (result["players"][0]["decisions"], result["winner"], result["next"]) == (0, "A", None)


@pytest.mark.parametrize("players", ["$a_$, _b", "Дарья, B, C, D"])
def test_the_chart_takes_any_names(reviewed, tmp_path, players):
    reviewed(players, "total 6; total 36; hits 6", "--plot", tmp_path / "game.svg")
    drawn = (tmp_path / "game.svg").read_text("utf-8")
    assert all(name in drawn for name in players.split(", "))


def test_a_name_that_the_font_lacks_becomes_its_seat(cli, tmp_path):
    (tmp_path / "game").write_text("6x6 game 1\nplayers A, 李雷\n28", "utf-8")
    result = cli("review", tmp_path / "game", "--plot", tmp_path / "game.svg")
    assert 'cannot draw "李雷"' in result.err
    assert "Seat 2" in (tmp_path / "game.svg").read_text("utf-8")


def test_the_chart_gives_each_player_their_own_chance(reviewed, monkeypatch):
    monkeypatch.setattr("solver.cli.charts.plot_players", draw := Mock())
    reviewed("A, B, C", "points 30, 20, 10; 30", "--plot", "unused.svg")
    (a, b, c), (later_b, later_c, later_a) = chances([30, 20, 10]).win, chances([20, 10, 30]).win
    assert draw.call_args.args[1] == {
        "A": {0: a, 1: later_a},
        "B": {0: b, 1: later_b},
        "C": {0: c, 1: later_c},
    }


def test_in_words_luck_has_its_sign_and_an_approximate_cost_its_label(cli, tmp_path):
    (tmp_path / "game").write_text(
        "6x6 game 1\nplayers A, B, C, D\n666666\nk 6\n66666\nk 66666\npass\n111111"
    )
    out = cli("review --all", tmp_path / "game").out
    luck = {row[0]: row[4] for row in map(str.split, out.splitlines()) if len(row) == 6}
    assert (luck["A"][0], luck["B"][0], out.count("cost about")) == ("+", "-", 2)
    assert "cost about" not in cli("review --all", EXAMPLE).out
