"""Both sides of the card on the page, and the table of totals beside it."""

import re

import pytest
from playwright.sync_api import expect

from solver import Rules, card
from tests.browser import tap

pytestmark = pytest.mark.slow

RULES_LESSONS = " ".join(f"answer-{right} next" for right in "1201210120")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_both_sides_are_shown_and_printed_on_one_page(visit, language):
    page = visit("odds", locale=language)
    both = card().lines(language) + card().endgame_lines(language)
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(page.locator("#strategy li:visible")).to_have_text(both)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1


def test_learn_teaches_the_second_side_after_the_first(visit):
    page = visit("learn", viewport={"width": 320, "height": 568})
    tap(page, RULES_LESSONS)
    for lines, right, why in (
        (card().lines(), 1, "keep are: 6 6 5."),
        (card().endgame_lines(), 0, "keep are: 6."),
    ):
        expect(page.locator("main li")).to_have_text(lines)
        expect(page.locator("#question")).to_be_in_viewport(ratio=1)
        tap(page, "answer-2")
        expect(page.locator("#next")).to_be_disabled()
        tap(page, f"answer-{right}")
        expect(page.locator(".praise")).to_contain_text(why)
        tap(page, "next")
    expect(page.locator("#check")).to_be_visible()
    tap(page, "duel")
    expect(page.locator("#own-name")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Your other game")  # There is none yet.


def test_the_card_and_the_rarest_totals_follow_the_rules(visit):
    page = visit("settings")
    for throws in (4, 6):
        tap(page, f"tab-settings throws-{throws} tab-odds")
        found = card(Rules(throws=throws))
        expect(page.locator("#strategy li")).to_have_text(found.lines() + found.endgame_lines())
        rows = page.locator("#totals tbody tr")
        expect(rows.nth(0)).to_have_text("6<0.01%100.00%")
        expect(rows.nth(1)).to_have_text("7<0.01%>99.99%")
