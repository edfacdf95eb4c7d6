"""The page corrects a game as Python does, and says the same of it."""

from random import Random

import pytest

from solver import Rules
from solver.base.text import Text
from solver.play.record import read_record
from solver.play.scorer import Scorer
from solver.rules.options import CHAINS
from tests.helpers import random_fix, random_game, record_text, slow
from tests.play.slips import slipped_game

CORRECT = """(cases) => cases.map(([text, lines]) => {
  let notices = [];
  for (const line of lines) {
    const [game] = m.readRecords(text);  // as after a reload
    const [, verb, subject, rest] = line.match(/(\\S+) (\\S+) ?(.*)/);
    const before = JSON.stringify(game);
    if (verb === "rename") {
      [text, notices] = [m.writeRecord(m.renamePlayer(game, subject, rest).game), []];
      continue;
    }
    const turn = game.numbered().find((each) => each.number === Number(subject)).entry;
    const typed = m.onFullPoints(turn.before);
    if (rest) rest.split("; ").forEach((words) => typed.play(m.readEvent(words, typed)));
    const made = m.correct(game, turn, verb === "insert" ? 0 : 1, rest ? [typed.events] : []);
    if (JSON.stringify(game) !== before) throw new Error("the game was changed in place");
    [text, notices] = [m.writeRecord(made.game), made.notices.map(m.worded)];
  }
  return [text, notices];
})"""


def random_case(seed):
    """A record with changes of seats, which may stop in mid-turn, and corrections to it."""
    random = Random(seed)
    rules = Rules(chain=random.choice(CHAINS), start=12, low=random.choice(["off", "attack"]))
    game = random_game(rules, random.randint(2, 4), seed, changes=0.15)
    text = record_text(game, -random.randint(1, 2) if game.entries[3:] else None)
    scorer, lines = Scorer(read_record(text)), []
    for verb in random.choices(["fix", "insert", "delete", "rename"], [3, 3, 3, 1], k=3):
        if verb == "rename" or not scorer.record.history.turns:
            lines.append(f"rename {scorer.record.history.start.names[1]} Zoé{len(lines)}")
        else:
            _, number, events = random_fix(scorer.record.history, random).split(" ", 2)
            lines.append(f"delete {number}" if verb == "delete" else f"{verb} {number} {events}")
        correction = scorer.enter(lines[-1])
    notices = [each for each in correction.notices if each.key != "play.changed_hands"]
    return (text, lines), scorer.record.history.entries, notices


@pytest.mark.parametrize(("seeds", "kinds"), [(30, 3), slow(400, 5)])
def test_the_same_entries_and_notices(node, seeds, kinds):
    cases, met = [random_case(seed) for seed in range(seeds)], set()
    answers = node(CORRECT, [given for given, _, _ in cases])
    for (given, entries, notices), (text, said) in zip(cases, answers, strict=True):
        assert read_record(text).history.entries == entries, given
        assert said == list(map(Text().say, notices)), given
        met |= {each.key for each in notices}
    assert len(met) >= kinds


@pytest.mark.parametrize("seeds", [20, slow(1042)])
def test_slips_are_put_right_in_any_order(node, seeds):
    games = [slipped_game(Random(seed)) for seed in range(seeds)]
    answers = node(CORRECT, [(typed, corrections) for _, typed, corrections in games])
    assert [text for text, _ in answers] == [true for true, _, _ in games]


HEADER = "6x6 game 2\nplayers A, B\n"


def test_a_turn_with_no_total_is_not_counted_once_another_follows(node):
    text = HEADER + "# 6x6 not counted: throw 654321; keep 6\n# A\ntotal 28\n"
    source = "(text) => m.readRecords(text)[0].entries.map(({ counted }) => counted)"
    assert (
        node(source, text) == [each.counted for each in read_record(text).history.entries] == [0, 1]
    )


def test_a_chain_that_was_cut_short_stays_so_through_a_renaming(node):
    text = HEADER + "33\nhits 1\nhits 0 # 6x6 implied\n"
    ((renamed, _),) = node(CORRECT, [(text, ["rename B C"])])
    assert renamed.endswith("hits 1\nhits 0 # 6x6 implied\n")


@pytest.mark.parametrize(
    ("gone", "left"), [(0, [1, 2]), (1, [2]), (2, [2]), (3, [2]), (4, [2, 3])], ids=str
)
def test_of_three_taps_alike_each_but_the_first_that_is_left_stays_marked(node, gone, left):
    source = """(text, gone) => {
      const game = m.withDoubts(m.readRecords(text)[0], [2, 3, 4]);
      return m.storedDoubts(m.correct(game, game.entries[gone], 1, []).game);
    }"""
    assert node(source, HEADER + "29\n29\n29\n29\n28\n", gone) == left


def test_places_follow_the_last_time_out(node):
    text = "6x6 game 2\nplayers A, B, C, D\nleave A\nleave B\nset A 3\nleave C\nleave A"
    places = node("(text) => Object.fromEntries(m.readRecords(text)[0].places())", text)
    assert places == read_record(text).history.places()
