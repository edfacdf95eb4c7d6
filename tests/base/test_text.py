import re
from fractions import Fraction

import pytest

from solver.base.text import LANGUAGES, Text, section
from tests.helpers import ROOT

CATALOGUE = {
    f"{path.stem}.{name}": entry
    for path in (ROOT / "solver/base/text").glob("*.json")
    for name, entry in section(path.stem).items()
}
SOURCE = "".join(
    path.read_text("utf-8")
    for kind in ("py", "js")
    for path in (ROOT / "solver").rglob(f"*.{kind}")
)


def test_every_entry_is_translated_with_the_same_blanks():
    for key, entry in CATALOGUE.items():
        assert set(entry) == set(LANGUAGES), key
        forms = [form for wording in entry.values() for form in wording.split("|")]
        assert all(forms), key
        assert len({frozenset(re.findall(r"{(\w+)}", form)) for form in forms}) == 1, key


def test_every_key_in_the_source_has_an_entry():
    sections = "|".join({key.partition(".")[0] for key in CATALOGUE})
    keys = set(re.findall(rf'"((?:{sections})\.(?!json|js|html|oracle)\w+)"', SOURCE))
    keys |= {
        f"error.{name}"
        for name in re.findall(r'\b(?:Input|Table|Save|Solver)Error\(\s*"(\w+)"', SOURCE)
    }
    assert len(keys) > 150
    assert keys - set(CATALOGUE) == set()


@pytest.mark.parametrize(
    ("chance", "english", "french"),
    [
        (Fraction(1, 2), "50.0%", "50,0\xa0%"),
        (0, "0.0%", "0,0\xa0%"),
        (1e-9, "<0.1%", "<0,1\xa0%"),
        (0.99999, ">99.9%", ">99,9\xa0%"),
        (1, "100.0%", "100,0\xa0%"),
    ],
)
def test_only_a_certainty_reads_as_one(chance, english, french):
    assert [Text(language).percent(chance) for language in LANGUAGES] == [english, french]


def test_plurals_follow_each_language():
    assert Text("en")("advice.against", n=1.5) == "1.50 points against you"
    assert Text("fr")("advice.against", n=1.5) == "1,50 point contre vous"
    assert Text("fr")("advice.against", n=1.999) == "2,00 points contre vous"
