"""What the page does when Python gains a rule."""

import pytest
from playwright.sync_api import expect

from solver import InputError, Rules
from solver.rules.options import CHAINS, OPTIONS
from solver.web.build import build_site
from solver.web.data import TAUGHT
from tests.browser import serving
from tests.web.helpers import expect_notice, upload

FIVE_A_HIT = """async () => {
  const { effects } = (await load("data/rules")).default;
  const rules = { ...m.USUAL, low: "five" };
  effects["6 five"] = effects["6 off"].map(([loss, face, , seat]) => [loss, face, face && 5, seat]);
  const bonus = [{ kind: "total", values: [32] }, { kind: "hits", values: [3] }];
  const { endings } = m.turnFor(rules, m.NET);
  const lesson = m.lessons(rules).find(({ name }) => name === "hit");
  return {
    points: m.newGame(rules, ["Léa", "Tom"]).play(...bonus).now.points,
    damage: endings.slice(-6).map(({ damage }) => damage),
    knockout: [5, 6].map((points) => m.damageChance(rules, 31, points)),
    lesson: [m.t("learn.hit", lesson.values), m.t("learn.hit_why", lesson.values), lesson.right],
  };
}"""


def test_what_a_hit_takes_comes_from_the_effect_and_not_the_face(node):
    found = node(FIVE_A_HIT)
    assert found["points"] == [36, 21]
    assert found["damage"] == pytest.approx([found["damage"][4]] * 6)
    one_hit, two_hits = found["knockout"]
    assert two_hits < one_hit == pytest.approx(1 - (5 / 6) ** 6)
    rule, why, right = found["lesson"]
    assert "5 for a 1, 5 for a 4, 5 for a 6." in rule
    assert (why, right) == ("3 hits of 5 points each.", 15)


@pytest.fixture
def untaught(monkeypatch):
    """Python has a fourth chain, and the page has never heard of the option ``low``."""
    monkeypatch.setitem(OPTIONS, "chain", (*CHAINS, "double"))
    monkeypatch.delitem(TAUGHT, "low")


def test_house_rules_that_the_page_was_not_taught_are_refused(cli, untaught, tmp_path):
    with pytest.raises(InputError, match="cannot play --chain double"):
        build_site(Rules(chain="double"))
    result = cli("web --low attack --out", tmp_path / "site")
    assert result.status == 2
    assert "The page cannot play --low attack." in result.err
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_under_other_house_rules_it_neither_offers_nor_imports_them(visit, untaught):
    with serving(build_site()) as server:
        page = visit("settings", url=server.url)
        expect(page.locator("[name=chain]")).to_have_count(len(CHAINS))
        expect(page.locator("[name=low]")).to_have_count(1)
        for rule in ("chain=double", "low=attack"):
            upload(page, f"6x6 game 2\nplayers Léa, Tom\nrules {rule}\n28\n")
            expect_notice(page, f'"{rule}" is not a rule that the page can play')
        upload(page, "6x6 game 2\nplayers Léa, Tom\nrules low=off\n28\n")
        expect(page.locator(".praise")).to_have_text("1 game was added.")
