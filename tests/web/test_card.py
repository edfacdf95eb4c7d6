"""Both sides of the card on the page, and the table of totals beside it."""

import re

import pytest
from playwright.sync_api import expect

from solver import Rules, card
from tests.browser import tap

pytestmark = pytest.mark.slow


def answers(rights):
    return " ".join(f"answer-{right} next" for right in rights)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_both_sides_are_shown_and_printed_on_one_page(visit, language):
    page = visit("odds", locale=language)
    both = card().lines(language) + card().endgame_lines(language)
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(page.locator("#strategy li:visible")).to_have_text(both)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1


def test_the_card_follows_the_starting_points(visit):
    page, found = visit("settings"), card(Rules(start=5))
    tap(page, "start-points=5 tab-odds")
    expect(page.locator("#strategy li")).to_have_text(found.lines() + found.endgame_lines())
    said = page.locator("#strategy").inner_text()
    assert said.index("Choose by the first side") < said.index(found.endgame_lines()[0])
    assert "against 11" not in said


def test_learn_says_when_to_go_low_and_that_the_card_is_then_imperfect(visit):
    page, found = visit("settings"), card(Rules(low="attack"))
    tap(page, "low-attack tab-odds")
    expect(page.locator("#verdict")).to_have_text(found.verdict())
    tap(page, "tab-learn " + answers("1201"))
    expect(page.locator("main")).to_contain_text(found.lines()[0])
    tap(page, answers("2210120"))
    expect(page.locator("main")).to_contain_text(found.verdict())


def test_learn_asks_about_the_first_side_and_each_sentence_of_the_second(visit):
    page = visit("learn", viewport={"width": 320, "height": 568})
    tap(page, answers("1201210120"))
    stay_in, finish, gamble = card().endgame_lines()
    for lines, right, why in (
        (card().lines(), 1, "keep 6 6 5."),
        ([stay_in], 1, "keep five 5s."),
        ([finish], 2, "keep everything."),
        ([gamble], 0, "keep only the 6."),
    ):
        expect(page.locator("main li")).to_have_text(lines)
        expect(page.locator("#question")).to_be_in_viewport(ratio=1)
        if len(lines) == 1:
            expect(page.locator("main li")).to_be_in_viewport(ratio=1)
        tap(page, f"answer-{(right + 1) % 3}")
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
