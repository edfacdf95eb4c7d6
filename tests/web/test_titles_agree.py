"""The page tells a title from a slip as Python does, and corrects named lines to the same game."""

from itertools import product

from solver import InputError
from solver.play.record import read_record, read_records

HEADER = "6x6 game 2\nplayers Ana, Bo, Cy\nrules start=6\n"
ENDS = ["", "28\n", "625143\n", "31\n", "24\n24\n"]
BETWEEN = ["", "Saturday", "7 March", "totl 28", "total 99", "99", "29", "Cy: 28", "Max: hi", "# x"]

READ = """(texts) => texts.map((text) => tried(() => {
  const notices = [];
  return [m.readRecords(text, notices).map(m.writeRecord), notices];
}))"""


def in_python(text):
    try:
        records = read_records(text)
    except InputError:
        return None
    notices = [notice.values for record in records for notice in record.notices]
    return [record.history.entries for record in records], notices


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
