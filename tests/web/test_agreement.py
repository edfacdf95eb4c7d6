"""The page's game logic gives the same answers as Python."""

import json
from random import Random

import pytest

from solver import Rules
from solver.advice.advisor import Advisor
from solver.advice.exact_turn import exact_turn
from solver.base.text import Text
from solver.play.record import read_record, read_records
from solver.reviews.review import review_record
from solver.rules.options import CHAINS
from solver.rules.position import positions
from solver.tables.finder import Finder, Solving
from solver.turn.aim import Aim
from tests.helpers import EVENING, EXAMPLE, moments, random_game, record_text, slow


def plain(position):
    return {"throw": position.throw, "kept": position.kept, "dice": position.dice}


def with_the_pages_tables(rules):
    advisor = Advisor(rules, Aim("win"))
    advisor.finder = Finder(rules, solving=Solving.NONE)
    return advisor


@pytest.mark.parametrize(
    ("rules", "objective"),
    [
        (Rules(), "net"),
        *(slow(Rules(chain=chain), "net") for chain in CHAINS[1:]),
        slow(Rules(), "safe"),
        slow(Rules(low="attack"), "net"),
        slow(Rules(chain="reroll-all", throws=6, low="attack"), "loss"),
    ],
    ids=str,
)
def test_the_best_keep_of_every_position(node, rules, objective):
    every, turn = list(positions(rules, distinct=True)), exact_turn(rules, Aim(objective))
    found = node(
        """(given) => {
          const turn = m.turnFor(given.rules, { kind: given.objective, at: 0 });
          return given.positions.map((position) => turn.options(position)[0].keep);
        }""",
        {"rules": vars(rules), "objective": objective, "positions": list(map(plain, every))},
    )
    assert len(found) >= 7732
    assert found == [list(turn.best_keep(each)) for each in every]


@pytest.mark.parametrize(
    ("rules", "players", "solved"),
    [
        *((Rules(chain=chain), 2, True) for chain in CHAINS),
        (Rules(), 3, True),
        (Rules(start=6), 3, True),
        (Rules(), 4, False),
        (Rules(start=20), 5, False),
        (Rules(), 6, False),
        (Rules(), 7, False),
        (Rules(low="attack"), 2, False),
        (Rules(bonus="forced"), 3, False),
        (Rules(chain="restart"), 3, False),
        (Rules(throws=6, chain="reroll-all", start=9), 12, False),
        (Rules(dice=4, throws=2, start=60, bonus="forced"), 2, False),
    ],
    ids=str,
)
@pytest.mark.slow
def test_win_advice_in_a_seeded_sample(node, rules, players, solved):
    random, every = Random(players), list(positions(rules))
    scores = [tuple(random.randint(1, rules.start) for _ in range(players)) for _ in range(12)]
    turns = [(points, random.sample(every, 20)) for points in [*scores, (1,) * players]]
    found = node(
        """(given) => {
          return given.turns.map(([points, positions]) => {
            const { lookUp, rough } = m.sourceFor(given.rules, points);
            const turn = m.toWin(given.rules, points);
            return [lookUp(points), rough, turn.declined, positions.map((p) => turn.options(p)[0])];
          });
        }""",
        {
            "rules": vars(rules),
            "turns": [(points, list(map(plain, some))) for points, some in turns],
        },
    )
    advisor = with_the_pages_tables(rules)
    for (points, some), (chances, rough, declined, advised) in zip(turns, found, strict=True):
        assert (chances, rough) == (
            pytest.approx(advisor.chances(points).win, abs=1e-10),
            not solved,
        )
        turn = advisor.valuation(points)
        assert declined == [total for total in rules.totals if not turn.takes_bonus(total)]
        for position, option in zip(some, advised, strict=True):
            best = turn.options(position)[0]
            assert (option["keep"], option["value"]) == (
                list(best.keep),
                pytest.approx(best.win, abs=1e-10),
            )
            figures = [option[name] for name in ("safe", "loss", "damage")]
            assert figures == pytest.approx([best.safe, best.lost, best.dealt], abs=1e-6)


GAMES = [
    random_game(Rules(chain=chain, **options), players, seed, changes=0.1)
    for seed, chain in enumerate(CHAINS * 2)
    for players, options in (
        (2, {}),
        (5, {"throws": 6, "low": "attack"}),
        (3, {"dice": 3, "bonus": "forced"}),
    )
]


def test_the_state_after_each_event_and_each_others_records(node):
    games = [*GAMES, *(read_record(path.read_text("utf-8")).history for path in (EXAMPLE, EVENING))]
    found = node(
        """(text) => m.readRecords(text).map((game) => [
          [game.start, ...game.entries.flatMap((each) => each.steps().map(({ after }) => after))],
          m.writeRecord(game),
        ])""",
        "\n".join(map(record_text, games)),
    )
    read_back = read_records("\n".join(written for _, written in found))
    assert [each.history.entries for each in read_back] == [game.entries for game in games]
    assert [written[:10] for _, written in found[-2:]] == ["6x6 game 2"] * 2
    for game, (states, _) in zip(games, found, strict=True):
        expected = [
            {
                name: getattr(now, name)
                for name in ("names", "points", "living", "due", "keeps", "total")
            }
            | {
                "rules": vars(now.rules),
                "thrown": now.thrown and plain(now.thrown),
                "hits": now.chain.hits,
                "chainDice": now.chain.dice,
                "resumesAt": now.resumes_at,
            }
            for now in moments(game)
        ]
        assert states == json.loads(json.dumps(expected))


@pytest.mark.slow
def test_reviews(node):
    games = [*GAMES[:6], random_game(Rules(), 4, 1, changes=0.1)]
    found = node(
        """(given) => {
          return given.map((text) => {
            const [game] = m.readRecords(text);
            const steps = m.review(game, (points) => m.sourceFor(game.rules, points));
            for (;;) { const { value } = steps.next(); if (value) return value; }
          });
        }""",
        list(map(record_text, games)),
    )
    for game, theirs in zip(games, found, strict=True):
        ours = review_record(
            read_record(record_text(game)), with_the_pages_tables(game.start.rules)
        ).to_dict()
        figures = "name", "points", "decisions", "cost", "luck", "unanalysed", "place"
        for their, our in zip(theirs["players"], ours["players"], strict=True):
            assert [their[f] for f in figures] == pytest.approx([our[f] for f in figures], abs=1e-9)
        assert theirs["rough"] == (ours["method"] != "solved")
        theirs_made, ours_made = (
            sorted(
                (each["turn"], str(each["played"]), str(each["advised"]))
                for each in result["mistakes"]
                if each["cost"] > 1e-9
            )
            for result in (theirs, ours)
        )
        assert theirs_made == ours_made


@pytest.mark.parametrize("language", ["en", "fr"])
def test_numbers_round_alike(node, language):
    random, text = Random(0), Text(language)
    values = [
        2.625,
        1.005,
        -0.001,
        0.0625,
        1e-9,
        0.99999,
        1.0,
        *(random.random() for _ in range(50)),
    ]
    shares = [[0.4745707, 0.465603, 0.0598263], [1 / 3] * 3, [1 - 1e-6, 1e-6]]
    found = node(
        """(given) => {
          const both = (value) => [m.number(value), m.percent(Math.abs(value))];
          return [given[0].map(both), given[1].map(m.shares)];
        }""",
        [values, shares],
        language=language,
    )
    ours = [
        [[text.number(x), text.percent(abs(x))] for x in values],
        list(map(text.shares, shares)),
    ]
    assert json.dumps(found).replace("u202f", "u00a0") == json.dumps(ours)
