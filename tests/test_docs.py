"""The docs show real output."""

import doctest
import re
import subprocess
import sys

import pytest

import solver
from docs import figures
from tests.helpers import ROOT, shares_tables, slow

pytestmark = shares_tables

PATHS = (
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "tables/README.md",
    *ROOT.glob("docs/*.md"),
)
PAGES = {path: path.read_text("utf-8") for path in PATHS}
EXAMPLES = sorted(
    example
    for text in PAGES.values()
    for example in re.findall(r"```console\n\$ scripts/6x6 (.*?)\n(.*?)```", text, re.DOTALL)
)


LONG = "compare ", "card --"


@pytest.mark.parametrize(
    ("line", "output"),
    [slow(*each) if each[0].startswith(LONG) else each for each in EXAMPLES],
    ids=[line for line, _ in EXAMPLES],
)
def test_examples(cli, line, output):
    """A line with only an ellipsis stands for any lines."""
    pattern = "(?:.*\n)*".join(map(re.escape, re.split(r"^…\n", output, flags=re.MULTILINE)))
    assert output.strip("…\n")
    assert re.fullmatch(pattern, printed := cli(line).out), printed


def test_the_odds_page_is_fresh(cli):
    stale = "run: .venv/bin/python -m docs.figures"
    assert cli("odds --format markdown").out == PAGES[ROOT / "docs/odds.md"], stale


@pytest.mark.slow
def test_the_short_script_gives_the_same_fraction_with_the_standard_library_alone():
    page, fraction = PAGES[ROOT / "docs/guide.md"], str(solver.odds(objective="safe").safe)
    script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert subprocess.check_output([sys.executable, "-IS", "-c", script], text=True).split() == [
        fraction
    ]
    assert set(re.findall(r"\d{9,}/\d+", page)) == {fraction}


def test_the_python_reference():
    page = ROOT / "docs/reference.md"
    for result in (doctest.testfile(str(page), module_relative=False), doctest.testmod(solver)):
        assert result.attempted > result.failed == 0
    assert all(f"`{name}" in PAGES[page] for name in solver.__all__)


def test_the_record_on_its_page(tmp_path):
    record = re.search(r"```text\n(.*?)```", PAGES[ROOT / "docs/formats.md"], re.DOTALL)[1]
    (tmp_path / "game.txt").write_text(record, "utf-8")
    game = solver.read_game(tmp_path / "game.txt")
    assert (game.points, game.winner, str(game)) == ((20, 0), "Léa", record)


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for name, anchor in re.findall(r"\]\(([\w/.]*)(?:#([\w-]+))?\)", text):
            target = (path.parent / name).resolve() if name else path
            assert target.exists(), (path, name)
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert not anchor or anchor in anchors, (path, name)


@pytest.mark.slow
def test_the_charts_can_be_drawn_again(monkeypatch, tmp_path):
    monkeypatch.setattr(figures, "DOCS", tmp_path)
    figures.whole_game()
    assert (tmp_path / "winning.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_starting_chances(players):
    row = " | ".join(f"{100 * win:.1f}" for win in solver.chances([36] * players).win)
    assert f"| {players} | {row} |" in PAGES[ROOT / "docs/guide.md"]


def test_what_a_die_is_worth():
    row = r"\| `([\d/]+)` \| (\d) \| (\d) \| (\d) \| ([\d.]+) \| (Keep|Throw) it"
    rows = re.findall(row, PAGES[ROOT / "docs/guide.md"])
    assert len(rows) == 4
    for position, face, left, others, worth, verb in rows:
        advice = solver.advise(position)
        dice, count = advice.position.dice, len(advice.position.dice) - int(others)
        kept, thrown = advice.option(dice[:count]), advice.option(dice[: count - 1])
        assert (dice[count - 1], 4 - advice.position.throw) == (int(face), int(left))
        assert f"{float(int(face) + thrown.mean_total - kept.mean_total):.1f}" == worth
        assert (verb == "Keep") == (kept.cost < thrown.cost)


@pytest.mark.slow
@pytest.mark.parametrize("strategy", ["card", "endgame"])
def test_what_the_card_wins(strategy):
    share = f"{solver.compare([strategy, 'win'])[0]:.2%}"
    assert all(share in PAGES[ROOT / page] for page in ("README.md", "docs/guide.md"))


def test_the_commands_in_the_guide_s_table_of_questions(cli):
    lines = re.findall(r"\? \| `(.*)` \|", PAGES[ROOT / "docs/guide.md"])
    assert lines
    assert [line for line in lines if cli(line).status] == []


def test_the_readme_leads_to_every_page():
    names = [path.relative_to(ROOT).as_posix() for path in PATHS[1:]]
    assert [name for name in names if f"]({name})" not in PAGES[PATHS[0]]] == []
