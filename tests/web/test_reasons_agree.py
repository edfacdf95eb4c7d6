"""The page gives the same figures, reasons and habits as Python."""

from random import Random

import pytest

from solver import Rules, odds
from solver.advice.advisor import GivenAim, advise_on
from solver.play.record import read_record
from solver.reviews.review import review_record
from solver.reviews.season import halves, sum_up
from solver.rules.notation import read_position
from tests.advice.test_reasons import choices
from tests.helpers import random_game, record_text, shares_tables, slow
from tests.web.test_agreement import plain, with_the_pages_tables

pytestmark = shares_tables

AIMS = [
    ("net", 0, {}),
    ("loss", 0, {"objective": "loss"}),
    ("safe", 0, {"objective": "safe"}),
    ("total", 36, {"goal": 36}),
    ("total", 21, {"goal": 21}),
    ("at_least", 33, {"goal": "33+"}),
    ("survive", 3, {"goal": "survive", "points": (3, 36)}),
    ("knockout", 7, {"goal": "knockout", "points": (36, 7)}),
]
SCORED = [
    ("total", 36, {"goal": 36, "points": (2, 20)}),
    ("at_least", 33, {"goal": "33+", "points": (4, 3, 9)}),
    ("survive", 3, {"goal": "survive", "points": (2, 20)}),
    ("knockout", 7, {"goal": "knockout", "points": (3, 5, 9)}),
]
COUNTS = [3, slow(100)]
RARE = ("665543", "555554", "666655", "666553", "666/544", "6665/63", "6/5/5444", "55/2221")
"""These throws get sentences that a sample seldom meets."""


def compare_reasons(node, turn, make_turn, given, count, language):
    random = Random(count)
    some = random.sample(choices(turn.rules), count)
    tries = [random.choice([None, random.choice(sorted(each.keeps()))]) for each in some]
    some += [read_position(each, turn.rules) for each in RARE]
    tries += [None] * len(RARE)
    fresh, *found = node(
        f"""(rules, given, positions, tries) => {{
          const turn = {make_turn};
          return [turn.before(1, []), ...positions.map((position, at) => {{
            const why = m.reason(turn, position, tries[at] ?? undefined);
            return {{ ...turn.options(position)[0], why }};
          }})];
        }}""",
        *(vars(turn.rules), given, list(map(plain, some)), tries),
        language=language,
    )
    for position, tried, option in zip(some, tries, found, strict=True):
        advice = advise_on(turn, position, tried)
        best = advice.advised
        assert option["keep"] == list(best.keep)
        assert option["value"] == pytest.approx(turn.value(position.after(best.keep)), abs=1e-10)
        figures = [best.lost, best.dealt] if turn.points else [best.loss, best.damage]
        assert [option["loss"], option["damage"]] == pytest.approx(figures)
        assert option["why"].split() == advice.why(language).split()
    return fresh


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize(("kind", "at", "asked"), AIMS)
@pytest.mark.parametrize(("low", "language"), [("off", "en"), ("attack", "fr")])
def test_goals_and_reasons(node, kind, at, asked, low, language, count):
    rules, aim = Rules(low=low), {"kind": kind, "at": at}
    turn = GivenAim(**asked).turn(rules)
    fresh = compare_reasons(node, turn, "m.turnFor(rules, given)", aim, count, language)
    assert fresh["net"] == pytest.approx(odds(rules=rules, **asked).net, abs=1e-9)


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize(("kind", "at", "asked"), SCORED)
def test_each_goal_with_a_score(node, kind, at, asked, count):
    turn, given = GivenAim(**asked).turn(Rules()), [{"kind": kind, "at": at}, asked["points"]]
    fresh = compare_reasons(node, turn, "m.turnFor(rules, ...given)", given, count, "en")
    assert fresh["survive"] == pytest.approx(odds(**asked).survive, abs=1e-9)


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize(
    ("low", "points"),
    [("off", each) for each in ((1, 20), (2, 4), (20, 3), (20, 9, 32), (3, 9, 20, 14))]
    + [("attack", (9,) * 8)],
)
def test_reasons_to_win(node, low, points, count):
    turn = with_the_pages_tables(Rules(low=low)).valuation(points)
    compare_reasons(node, turn, "m.toWin(rules, given)", points, count, "en")


def test_habits_and_their_course(node):
    games = [random_game(Rules(), 3, seed) for seed in range(2)]
    texts = list(map(record_text, [*games, random_game(Rules(chain="restart", start=9), 3, 5)]))
    careers = node(
        """(texts) => m.sumUp(texts.map((text) => {
          const [game] = m.readRecords(text);
          const steps = m.review(game, (points) => m.sourceFor(game.rules, points));
          for (;;) { const { value } = steps.next(); if (value) return value; }
        })).map((each) => ({ ...each, halves: m.halves(each.habits[0], each.accounts) }))""",
        texts,
    )
    records = list(map(read_record, texts))
    advisors = (with_the_pages_tables(each.history.start.rules) for each in records)
    season = sum_up(list(map(review_record, records, advisors)))
    assert season.model == "race"
    for theirs, ours in zip(careers, season.players, strict=True):
        habits = [each.to_dict() for each in ours.habits]
        assert theirs["habits"] == [each | {"cost": pytest.approx(each["cost"])} for each in habits]
        assert (theirs["finished"], theirs["decisions"]) == (ours.finished, ours.decisions)
        assert theirs["unanalysed"] == pytest.approx(ours.unanalysed)
        assert theirs["halves"] == [each._asdict() for each in halves(ours)] != []


def test_the_race_gives_no_verdict_on_a_bonus(node):
    """The page has no table for these rules, and the race would decline this bonus wrongly."""
    header = "6x6 game 2\nplayers A, B, C\nrules chain=restart\npoints 3, 2, 12\n"
    result = node(
        """(text) => {
          const [game] = m.readRecords(text);
          const steps = m.review(game, (points) => m.sourceFor(game.rules, points));
          for (;;) { const { value } = steps.next(); if (value) return value; }
        }""",
        header + "A: total 31\nA: hits 0\n",
    )
    assert (result["model"], result["mistakes"], result["players"][0]["cost"]) == ("race", [], 0)
