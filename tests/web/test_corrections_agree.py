"""The page corrects a game as Python does, and reports the same changes."""

from collections import Counter
from random import Random

import pytest

from solver import InputError, Rules
from solver.play.record import read_record
from solver.play.scorer import Scorer
from solver.rules.options import CHAINS
from tests.helpers import random_fix, random_game, record_text

KEYWORDS = "fix", "fix!", "insert", "delete", "rename"
CORRECT = """(cases) => {
  const byKeyword = {
    fix: m.fixTurn, "fix!": m.forceTurn, insert: m.insertTurn, delete: m.deleteTurn,
  };
  return cases.map(([text, keyword, first, rest]) => tried(() => {
    const [game] = m.readRecords(text);
    const before = JSON.stringify(game);
    const events = () => rest.split("; ").filter(Boolean).map((line) => m.readEvent(line, game));
    const made = keyword === "rename"
      ? m.renamePlayer(game, first, rest)
      : byKeyword[keyword](game, Number(first), events());
    const kept = JSON.stringify(game) === before;
    return { record: m.writeRecord(made.game), scores: made.scores, notes: made.notes, kept };
  }));
}"""


def random_case(keyword, seed):
    """A record, which may stop in mid-turn, and the words of a correction to it."""
    random = Random(seed)
    rules = Rules(chain=random.choice(CHAINS), start=12, low=random.choice(["off", "attack"]))
    game = random_game(rules, random.randint(2, 4), seed, changes=0.15)
    for _ in range(min(random.choice([0, 0, 1, 2]), len(game.events) - 1)):
        game.undo()
    if keyword == "rename":
        return record_text(game), keyword, "P1", random.choice(["Zoé", " a  b", "p0", "p1", "#"])
    if not game.turns:
        return record_text(game), "delete", "1", ""
    _, number, events = random_fix(game, random).split(" ", 2)
    if random.random() < 0.1:
        events = "total 33"
    return record_text(game), keyword, number, "" if keyword == "delete" else events


def in_python(text, *words):
    scorer = Scorer(read_record(text))
    before = scorer.now
    try:
        correction = scorer.enter(" ".join(words).strip())
    except InputError:
        return None
    now = scorer.now
    former = dict(zip((now if words[0] == "rename" else before).names, before.points, strict=True))
    return {
        "record": scorer.record.history.entries,
        "scores": [
            {"name": name, "before": former[name], "after": points}
            for name, points in zip(now.names, now.points, strict=True)
        ],
        "notes": [{"key": note.key, "values": note.values} for note in correction.notes],
        "kept": True,
    }


def corrected_alike(node, keyword, seeds):
    """Python's results, once the page has given the same."""
    cases = [random_case(keyword, seed) for seed in range(seeds)]
    expected = [in_python(*case) for case in cases]
    for case, ours, theirs in zip(cases, expected, node(CORRECT, cases), strict=True):
        if theirs:
            theirs["record"] = read_record(theirs["record"]).history.entries
        assert theirs == ours, case
    return expected


@pytest.mark.parametrize("keyword", KEYWORDS)
def test_the_same_game_scores_and_notes(node, keyword):
    assert any(corrected_alike(node, keyword, 15))


@pytest.mark.slow
@pytest.mark.parametrize("keyword", KEYWORDS)
def test_the_same_in_enough_cases_to_meet_every_note(node, keyword):
    expected = corrected_alike(node, keyword, 200)
    notes = Counter(note["key"] for each in filter(None, expected) for note in each["notes"])
    assert len(notes) == (0 if keyword in ("fix", "rename") else 4)
    assert 0 < expected.count(None) < 150
