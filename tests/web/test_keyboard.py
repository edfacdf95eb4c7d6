"""One key is one action."""

import pytest
from playwright.sync_api import expect

from tests.browser import tap


def test_a_keyboard_even_a_french_one(visit):
    page = visit(locale="fr-FR")
    page.click("#tab-advisor")
    page.keyboard.type("-")
    page.dispatch_event("body", "keydown", {"key": "É"})
    page.keyboard.type("(&'6")
    page.keyboard.press("Backspace")
    page.keyboard.type('"')
    expect(page.locator("main")).to_contain_text("Gardez 6 5")
    page.keyboard.press("Enter")
    expect(page.locator(".throw h2")).to_have_text("Lancer 2 sur 4")
    assert page.get_attribute("html", "lang") == "fr"


@pytest.mark.slow
def test_escape_starts_a_clean_new_turn(visit):
    page = visit()
    page.keyboard.type("666661\n6\n")
    page.keyboard.press("Escape")
    expect(page.locator("main")).to_contain_text("6 to go")
    page.keyboard.type("125436")
    expect(page.locator(".advised")).to_have_text("Keep 6 5")


@pytest.mark.slow
def test_a_list_gets_its_digits(visit):
    page = visit()
    tap(page, "goals-summary goal=At_least")
    page.focus("#goal-at")
    page.keyboard.type("36")
    expect(page.locator("#aim")).to_have_text("Goal: make 36 or more.")
    expect(page.locator("#prompt")).to_contain_text("6 to go")


@pytest.mark.slow
def test_digits_are_dice_after_a_goal_and_enter_confirms_after_a_die(visit):
    page = visit()
    page.click("#goals-summary")
    page.focus("#goal")
    tap(page, "goal=At_least")
    page.keyboard.type("625143")
    expect(page.locator("#aim")).to_have_text("Goal: make 33 or more.")
    page.press("#die-2", "Space")
    page.keyboard.press("Enter")
    expect(page.locator("#echo")).to_have_text("Kept 6 5.")


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["20", "éà", "ÉÀ"])
def test_digits_are_hits_during_a_chain(visit, typed):
    page = visit("counter")
    tap(page, "start")
    page.wait_for_selector("#face-1")
    page.keyboard.type("666666\n")
    for key in typed:
        page.locator("main").dispatch_event("keydown", {"key": key})
    expect(page.locator(".points")).to_have_text(["36", "24"])
    expect(page.locator(".chain")).to_have_count(0)


@pytest.mark.slow
def test_enter_moves_to_the_next_name(visit):
    page = visit("counter")
    page.click("#name-0")
    page.keyboard.type("Léa\nTom\n")
    expect(page.locator("#start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Léa", "Tom"])


@pytest.mark.slow
def test_the_focus_stays_in_the_page_after_next(visit):
    page = visit("learn")
    tap(page, "answer-1")
    page.press("#next", "Enter")
    expect(page.locator("main")).to_be_focused()
