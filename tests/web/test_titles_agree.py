"""The page tells a title from a slip as Python does, and corrects named lines to the same game."""

from itertools import product

from solver import InputError
from solver.play.record import read_record, read_records
from solver.play.scorer import Scorer

HEADER = "6x6 game 2\nplayers Ana, Bo, Cy\nrules start=6\n"
ENDS = ["", "28\n", "625143\n", "31\n", "24\n24\n"]
BETWEEN = ["", "Saturday", "7 March", "totl 28", "total 99", "99", "29", "Cy: 28", "Max: hi", "# x"]

READ = """(texts) => texts.map((text) => tried(() => {
  const doubts = [];
  return [m.readRecords(text, doubts).map(m.writeRecord), doubts];
}))"""
CORRECT = """(text) => {
  const total = (value) => [{ kind: "total", values: [value] }];
  const inserted = m.insertTurn(m.readRecords(text)[0], 2, total(30));
  return m.writeRecord(m.fixTurn(inserted.game, 3, total(28)).game);
}"""


def in_python(text):
    try:
        records = read_records(text)
    except InputError:
        return None
    doubts = [doubt.values for record in records for doubt in record.doubts]
    return [record.history.entries for record in records], doubts


def test_whatever_stands_between_two_records(node):
    texts = [
        f"Friday\n{HEADER}{end}{first}\n{second}\n{HEADER}28\n"
        for end, first, second in product(ENDS, BETWEEN, BETWEEN)
    ]
    results = node(READ, texts)
    for text, theirs in zip(texts, results, strict=True):
        games = theirs and ([read_record(each).history.entries for each in theirs[0]], theirs[1])
        assert games == in_python(text), text
    assert 100 < results.count(None) < 400


def test_a_correction_that_reopens_a_finished_game(node):
    text = HEADER + "Ana: total 24\nBo: total 24\nCy: set Cy 2\n"
    scorer = Scorer(read_record(text))
    scorer.enter("insert 2 30")
    scorer.enter("fix 3 28")
    assert read_record(node(CORRECT, text)).history.entries == scorer.record.history.entries
