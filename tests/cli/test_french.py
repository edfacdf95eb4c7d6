"""No English in what a French player reads, and French words wherever they type."""

import re
from functools import cache

import pytest

from solver.base.text import section
from solver.cli import COMMANDS
from tests.helpers import EVENING, EXAMPLE, ROOT, shares_tables, slow

pytestmark = shares_tables

SESSION = (
    "aide,625143,pourquoi,garder 654,annuler,rétablir,111,g 111,34,pourquoi,touches 1,garder 6,"
    "touches 9,touches 0,ajouter Zoé,mettre Tom 3,corriger 1 28,annuler,corriger 1 33,31,passer,"
    "annuler,passer,retirer Zoé,historique,bidule,Tom: 99,6,6,6,score"
).replace(",", "\n")
LINES = [
    *(
        f"{command} --help"
        for command in ("", *COMMANDS, "tables build", "tables check", "tables export")
    ),
    "advise 655511 --try 6",
    "advise 555554 --points 1,1",
    "advise 625143 --points 20,30,20,20",
    "advise 625143 --points 2,3 --low attack --bonus forced",
    "advise 625143 --goal survive --points 3,7 --chain restart",
    "advise 1/65541 --goal 36",
    "advise 625143 --payoff 30=6",
    "advise 625143 --objective mieux",
    "advise 625143 --objective win",
    "odds --objective safe",
    "odds --goal damage:7+ --format markdown",
    "odds --points 3,7 --total 34 --hits 1",
    "odds --format pdf",
    "chances 20 14 9",
    "card --throws 3 --low attack",
    slow("card --throws 5"),
    "card --points 20,1,20",
    "card --goal 36",
    "evaluate card --points 3,7",
    "card 5",
    "evaluate keep:5,5,4/stop:30",
    "evaluate bidule",
    slow("compare win card keep:5,5,4/all:5 --start 4 --games 9"),
    "play Léa Tom",
    f"play --resume {EXAMPLE} --chain restart",
    f"review {EXAMPLE}",
    f"review {EXAMPLE} {EVENING} --objective net",
    "review /nulle/part",
    "tables build --players 2 --dice 2",
    "tables export --objective win",
    slow("web --out /dev/null/ici"),
]
NAMES = "|".join([*COMMANDS, "build", "check", "export"])
TYPED_AS_THEY_ARE = rf"6x6( ({NAMES}))+|(?<!\w)--?[a-z]+|\S*/\S*[a-z]\S*|\S+\.txt|^  ({NAMES}) "


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"{\w+}", "", text).lower()))


@cache
def english_words():
    """The words of the English catalogue, unless they are French too."""
    entries = [
        e for path in ROOT.glob("solver/base/text/*.json") for e in section(path.stem).values()
    ]
    english, french = (set().union(*(words(e[lang]) for e in entries)) for lang in ("en", "fr"))
    identifiers = words(" ".join(section("term")))
    return (english - french) | identifiers | {"got", "unexpected"}


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:40])
def test_no_english_leaks(cli, line):
    result = cli(f"--lang fr {line}", stdin=SESSION)
    shown = re.sub(TYPED_AS_THEY_ARE, " ", result.out + result.err, flags=re.MULTILINE)
    assert words(shown)
    assert words(shown) & english_words() == set()


def test_options_take_the_french_words(ask):
    french = "--objective bilan --chain tout-relancer --bonus obligatoire --low attaque"
    english = "--objective net --chain reroll-all --bonus forced --low attack"
    assert ask(f"advise 625143 {french} --lang fr") == ask(f"advise 625143 {english}")
    assert ask("odds --goal degats:7+") == ask("odds --goal damage:7+")
    assert ask("compare bilan garder:5,5,4")["win"] == ask("compare net keep:5,5,4")["win"]
