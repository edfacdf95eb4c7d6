"""One tap is one action, and so is one key."""

import pytest
from playwright.sync_api import expect

from tests.browser import centre, fingers, tap

DOUBLE_TAP_SECONDS = 0.08, 0.4


def touch_twice(page, name, gap):
    """The touches carry their own times, so a slow machine cannot stretch the gap."""
    session, point = page.context.new_cdp_session(page), centre(page, name)
    now = page.evaluate("Date.now() / 1000")
    for when in (now - gap, now):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when}
            )
        page.wait_for_timeout(50)


@pytest.mark.slow
@pytest.mark.parametrize("gap", DOUBLE_TAP_SECONDS)
@pytest.mark.parametrize(
    ("steps", "name", "shown"),
    [
        ("tab-counter start mode", "total-35", "throw 6 dice. Damage so far: 0."),
        ("tab-counter start mode", "total-28", "Player 2 to play"),
        ("tab-counter start 666655", "confirm", "throw 6 dice. Damage so far: 0."),
        (
            "tab-counter start mode lower total-6 total-30 mode "
            "111111 die-1 die-2 die-3 die-4 die-5",
            "confirm",
            "Player 2 wins",
        ),
        ("666661 confirm", "face-6", "Total 36"),
        ("tab-learn practice die-0", "check", "Another position"),
        ("", "face-6", "4 to go"),
    ],
)
def test_a_double_tap_is_one_action_but_two_dice(visit, steps, name, shown, gap):
    page = visit()
    tap(page, steps)
    touch_twice(page, name, gap)
    expect(page.locator("main")).to_contain_text(shown)


def test_a_later_tap_counts(visit):
    page = visit()
    tap(page, "tab-counter start mode")
    touch_twice(page, "total-28", 0.6)
    expect(page.locator(".pair .points")).to_have_text(["34", "34"])


def test_every_touch_counts_once_and_a_swipe_never(visit):
    page = visit("counter")
    page.tap("#start")
    session = page.context.new_cdp_session(page)
    left, right = centre(page, "face-2") | {"id": 1}, centre(page, "face-6") | {"id": 2}
    fingers(session, "touchStart", left)
    for step in range(1, 6):
        fingers(session, "touchMove", left | {"y": left["y"] - 20 * step})
    fingers(session, "touchEnd")

    page.wait_for_timeout(500)
    fingers(session, "touchStart", right)  # two thumbs, the second down before the first is up
    fingers(session, "touchStart", right, left)
    fingers(session, "touchEnd", right)
    fingers(session, "touchEnd")
    for face in "5143":
        page.tap(f"#face-{face}")
    expect(page.locator(".advised")).to_have_text("Keep 6 5")


def test_a_keyboard_even_a_french_one(visit):
    page = visit(locale="fr-FR")
    page.click("#tab-advisor")
    page.keyboard.type("-")
    page.dispatch_event("body", "keydown", {"key": "É"})
    page.keyboard.type("(&'6")
    page.keyboard.press("Backspace")
    page.keyboard.type('"')
    expect(page.locator("main")).to_contain_text("0,04 point contre vous")
    page.keyboard.press("Enter")
    expect(page.locator(".throw h2")).to_have_text("Lancer 2 sur 4")
    assert page.get_attribute("html", "lang") == "fr"


@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_a_key_starts_a_clean_new_turn(visit, key):
    page = visit()
    page.keyboard.type("666661\n6")
    page.keyboard.press(key)
    expect(page.locator("main")).to_contain_text("6 to go")
    page.keyboard.type("125436")
    expect(page.locator(".verdict")).to_contain_text("Throw again: 4 3 2 1")


def test_enter_moves_to_the_next_name(visit):
    page = visit("counter")
    page.click("#name-0")
    page.keyboard.type("Léa\nTom\n")
    expect(page.locator("#start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".pair bdi")).to_have_text(["Léa", "Tom"])


def test_the_focus_stays_in_the_page_after_next(visit):
    page = visit("learn")
    tap(page, "answer-1")
    page.press("#next", "Enter")
    expect(page.locator("main")).to_be_focused()
