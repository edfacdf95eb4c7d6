"""``6x6 web`` with rule options."""

import pytest

from solver import Rules, chances
from solver.base.progress import SILENT
from solver.web.build import build_site
from solver.web.data import page_tables
from tests.browser import serving, tap

pytestmark = pytest.mark.slow
CHANCES = """async (points) => {
  const { chosenRules } = await import("./state/settings.js");
  const { sourceFor, isAwaited } = await import("./state/tables.js");
  while (isAwaited(chosenRules(), points)) await new Promise((wake) => setTimeout(wake, 5));
  const { lookUp, model } = sourceFor(chosenRules(), points);
  return [chosenRules(), model, lookUp(points)];
}"""


@pytest.mark.parametrize(
    "house", [Rules(chain="reroll-all"), Rules(dice=5, throws=3, bonus="forced")], ids=str
)
def test_the_page_starts_on_them_and_has_their_tables(visit, house):
    points = [30, 20, 9, 1, 17, 25]
    with serving(build_site(house)) as server:
        page = visit(url=server.url)
        rules, model, win = page.evaluate(CHANCES, points)
        assert (rules, model) == (vars(house), "coarse")
        assert win == pytest.approx(chances(points, house).win, abs=1e-12)
        tap(page, "625143"[: house.dice])
        assert "Keep 6" in page.inner_text("main")


def test_a_long_game_gets_what_serves_its_start_and_then_the_finer_tables():
    found = [(each.players, each.rules.start) for each in page_tables(Rules(start=60), SILENT)]
    assert found[-6:] == [(5, 36), (6, 36), (2, 60), (3, 60), (4, 60), (5, 60)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("house", "taught"),
    [
        (Rules(dice=4, throws=3, start=6), "3 throws at most"),
        (Rules(dice=7, throws=7, start=6), "no cap on throws"),
        (Rules(throws=1, start=6), "no keep to choose"),
    ],
    ids=str,
)
def test_learn_odds_and_settings_work_under_them(visit, house, taught):
    """The fixture fails the test on any script error."""
    with serving(build_site(house)) as server:
        page, read = visit("learn", url=server.url), ""
        page.wait_for_selector(".answers")
        while page.locator(".answers").count():
            read += page.inner_text("main")
            answers = iter(range(3))
            while page.is_disabled("#next"):
                tap(page, f"answer-{next(answers)}")
            tap(page, "next")
            page.evaluate("new Promise(requestAnimationFrame)")
        assert taught in read + page.inner_text("main")
        assert ("These examples use six dice" in read) == (house.dice != 6)
        tap(page, "tab-odds print")
        assert f"{6 * house.dice - 3} or more" in page.inner_text("#going")
        tap(page, "tab-settings theme-dark")
