"""The page's game logic gives the same answers as Python."""

import json
from dataclasses import asdict
from fractions import Fraction
from random import Random

import pytest

from solver import InputError, Rules
from solver.answers.advice import advise_turn
from solver.answers.to_win import TurnToWin
from solver.play.record import read_record
from solver.rules.options import CHAINS
from solver.rules.position import positions
from solver.tables.finder import shipped_oracle
from solver.turn.goal import Goal
from tests.helpers import random_game, record_text


def in_page(page, body, argument):
    """Run JavaScript with the page's modules in reach. Text crosses over faster than objects."""
    modules = ["data", "logic/advice", "logic/win", "logic/record", "logic/rules"]
    return json.loads(
        page.evaluate(
            f"""async (text) => {{
              const given = JSON.parse(text);
              const loaded = await Promise.all({modules}.map((name) => import(`./${{name}}.js`)));
              const m = Object.assign({{}}, ...loaded);
              const until = async (get) => {{
                while (!get()) await new Promise((wake) => setTimeout(wake, 5));
                return get();
              }};
              return JSON.stringify(await (async () => {{ {body} }})());
            }}""",
            json.dumps(argument),
        )
    )


def plain(position):
    return {"throw": position.throw, "kept": position.kept, "dice": position.dice}


@pytest.mark.parametrize(
    ("rules", "objective"),
    [
        *((Rules(chain=chain), "net") for chain in CHAINS),
        (Rules(), "safe"),
        (Rules(chain="reroll-all", throws=6), "loss"),
    ],
    ids=str,
)
def test_the_best_keep_of_every_position(visit, rules, objective):
    every = list(positions(rules))
    found = in_page(
        visit(),
        """const values = m.valuesOf(await until(() => m.turnTable(given.rules, given.objective)));
        return given.positions.map((position) => m.rank(given.rules, position, values)[0].keep);""",
        {"rules": asdict(rules), "objective": objective, "positions": list(map(plain, every))},
    )
    assert len(found) >= 21_854
    assert found == [list(advise_turn(each, Goal(objective)).advised.keep) for each in every]


@pytest.mark.parametrize(
    ("rules", "players", "solved"),
    [
        *((Rules(chain=chain), 2, True) for chain in CHAINS),
        (Rules(), 3, True),
        (Rules(start=6), 3, True),
        (Rules(), 4, False),
        (Rules(chain="restart"), 3, False),
        (Rules(throws=6, chain="reroll-all", start=9), 12, False),
        (Rules(dice=4, throws=2, start=60, bonus="forced"), 2, False),
    ],
    ids=str,
)
def test_win_advice_in_a_seeded_sample(visit, rules, players, solved):
    random, every = Random(players), list(positions(rules))
    scores = [[random.randint(1, rules.start) for _ in range(players)] for _ in range(12)]
    turns = [(points, random.sample(every, 20)) for points in [*scores, [1] * players]]
    found = in_page(
        visit(),
        """await until(() => m.oracle(given.rules, given.players).solved === given.solved);
        const { evaluate } = m.oracle(given.rules, given.players);
        return given.turns.map(([points, positions]) => {
          const { values, declines } = m.turnToWin(given.rules, evaluate, points);
          const advised = positions.map((position) => m.rank(given.rules, position, values)[0]);
          return [evaluate(points), m.totals(given.rules).filter(declines), advised];
        });""",
        {
            "rules": asdict(rules),
            "players": players,
            "solved": solved,
            "turns": [(points, list(map(plain, some))) for points, some in turns],
        },
    )
    known = shipped_oracle(rules, players)
    for (points, some), (chances, declined, advised) in zip(turns, found, strict=True):
        assert chances == pytest.approx(known.chances(points).win, abs=1e-10)
        turn = TurnToWin(known, points)
        for position, option in zip(some, advised, strict=True):
            advice = turn.advice(position, Fraction(1))
            assert (option["keep"], declined) == (list(advice.advised.keep), list(advice.declined))
            assert -option["score"] == pytest.approx(advice.advised.win, abs=1e-10)
            assert option["safe"] == pytest.approx(advice.advised.safe, abs=1e-6)


def test_the_state_after_each_event_of_seeded_games(visit):
    games = [
        random_game(Rules(chain=chain, **options), players, seed)
        for seed, chain in enumerate(CHAINS * 3)
        for players, options in ((2, {}), (5, {"throws": 6}), (3, {"dice": 3, "bonus": "forced"}))
    ]
    found = in_page(
        visit(),
        "return given.map(m.readRecord).map((game) => [game.moments, m.writeRecord(game)]);",
        list(map(record_text, games)),
    )
    for game, (moments, written) in zip(games, found, strict=True):
        assert read_record(written).game.events == game.events
        assert moments == [
            {
                "points": list(now.points),
                "mover": now.mover,
                "due": now.due,
                "keeps": list(map(list, now.keeps)),
                "thrown": now.thrown and json.loads(json.dumps(plain(now.thrown))),
                "total": now.total or 0,
                "chainDice": now.chain_dice,
                "damage": now.damage,
            }
            for now in game.moments
        ]


def test_the_same_lines_are_refused(visit):
    game = random_game(Rules(start=9), 3, 1)
    lines = [
        "total 37",
        "total 30",
        "keep 6",
        "keep 666666",
        "hits 6",
        "pass",
        "throw 66",
        "bonus 1",
    ]
    records = [record_text(game, n) + line for n in range(len(game.events) + 1) for line in lines]
    names = [
        "Léa, LE\u0301A",
        "ß, ss",
        "Ａ, a",
        "A",
        ":), )",
        "A, : B",
        "A, B\x07",
        "A, " + "😀" * 40,
        "A, " + "b" * 41,
    ]
    records += [f"6x6 game 1\nplayers {each}" for each in names]
    records += [f"6x6 game 1\nplayers A, B\nrules {each}" for each in ("dice=9", "a=1", "dice=2")]

    def opens(text):
        try:
            return bool(read_record(text))
        except InputError:
            return False

    found = in_page(
        visit(),
        """return given.map((text) => {
          try { return Boolean(m.readRecord(text)); }
          catch (error) { if (error instanceof m.Refusal) return false; throw error; }
        });""",
        records,
    )
    assert found == list(map(opens, records))
    assert set(found) == {True, False}
