import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.base.text import LANGUAGES, Text, in_english, section
from tests.helpers import ROOT

CATALOGUE = {
    f"{path.stem}.{name}": entry
    for path in (ROOT / "solver/base/text").glob("*.json")
    for name, entry in section(path.stem).items()
}
PYTHON, PAGE = (
    "".join(path.read_text("utf-8") for path in ROOT.glob(files))
    for files in ("solver/**/*.py", "page/site/**/*.js")
)


def test_every_entry_is_translated_with_the_same_blanks():
    for key, entry in CATALOGUE.items():
        assert set(entry) == set(LANGUAGES), key
        forms = [form for wording in entry.values() for form in wording.split("|")]
        assert all(forms), key
        for form in (0, -1):  # the singular, then the plural
            wordings = (wording.split("|")[form] for wording in entry.values())
            assert len({frozenset(re.findall(r"{(\w+)}", each)) for each in wordings}) == 1, key


@pytest.mark.parametrize("source", [PYTHON, PAGE], ids=["Python", "the page"])
def test_every_key_in_the_source_has_an_entry(source):
    sections = "|".join({key.partition(".")[0] for key in CATALOGUE})
    keys = set(re.findall(rf'"((?:{sections})\.(?!json|js|html|txt)\w+)"', source))
    errors = r'\b(?:(?:Input|Table|Room|Save|Solver)Error|Refusal)\(\s*"(\w+)"'
    keys |= {f"error.{name}" for name in re.findall(errors, source)}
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


@pytest.mark.parametrize(
    ("value", "shown"),
    [(Fraction(21, 8), "2.63"), (2.6249999999999996, "2.63"), (-1.005, "-1.01"), (-0.001, "0.00")],
)
def test_halves_round_away_from_zero(value, shown):
    assert Text().number(value) == shown


@given(st.lists(st.floats(1e-9, 1), min_size=2, max_size=12))
def test_shares_add_up_to_100(weights):
    chances = [weight / sum(weights) for weight in weights]
    shown = [{"<0.1%": "0", ">99.9%": "100"}.get(s, s[:-1]) for s in Text().shares(chances)]
    assert sum(map(Fraction, shown)) == 100
    assert list(map(float, shown)) == pytest.approx([100 * p for p in chances], abs=0.1)


def test_every_french_term_leads_back_to_its_own():
    for term, entry in section("term").items():
        assert in_english(entry["fr"].upper()) == in_english(term) == term
