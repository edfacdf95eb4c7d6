"""The advisor, as a player uses it."""

import pytest
from playwright.sync_api import expect

from solver import Rules, advise
from solver.base.text import Text
from tests.browser import tap
from tests.web.helpers import expect_echo, expect_notice

SMALL = {"width": 360, "height": 640}


def marked(page):
    expect(page.locator(".advised")).to_be_visible()
    return [die.get_attribute("id") for die in page.locator(".slot[aria-pressed=true]").all()]


@pytest.mark.parametrize(
    ("throw", "dice"), [("615263", [0, 2, 4]), ("123566", [3, 4, 5]), ("665321", [0, 1, 2])]
)
def test_six_taps_mark_the_right_dice_in_any_order(visit, throw, dice):
    page = visit()
    tap(page, throw)
    kept = advise(throw).advised.keep
    assert marked(page) == [f"die-{index}" for index in dice if int(throw[index]) in kept]
    expect(page.locator(".why")).to_have_text(advise(throw).why())


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_the_whole_screen_has_forty_words_at_most(visit, locale):
    page = visit(locale=locale)
    tap(page, "552143")
    expect(page.locator(".advised")).to_contain_text("5 5")
    words = [word for word in page.inner_text("#app").split() if any(map(str.isalnum, word))]
    assert len(words) <= 40
    expect(page.locator(".die:visible")).to_have_count(12)  # the throw once, and the keys


def test_a_turn_with_another_keep_and_undo(visit):
    page = visit(viewport=SMALL)
    tap(page, "625143 die-2 why-summary")
    expect_notice(page, "Your keep, 6, costs 0.17 points.")
    expect(page.locator(".why")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("tbody td")).to_have_text(
        ["51.6%", "49.0%", "1.47", "1.71", "1.43", "1.50"]
    )
    tap(page, "confirm undo")
    expect_echo(page, "Undone: Kept 6.")
    assert marked(page) == ["die-0"]
    tap(page, "die-0")
    expect(page.locator("#confirm")).to_be_disabled()
    tap(page, "undo undo confirm 6413 undo 2")
    expect(page.locator("#speech")).to_contain_text("Keep 6 Chance of 30 or more")
    tap(page, "confirm 541 confirm 3")
    expect(page.locator(".verdict")).to_have_text("Total 29You lose 1 point.")
    tap(page, "6 undo undo redo")
    expect_echo(page, "Redone: Total 29.")


@pytest.mark.slow
def test_undo_goes_on_past_the_steps_that_it_remembers(visit):
    page = visit()
    tap(page, f"625143 confirm {'1 die-0 2 undo undo ' * 2} 6412 {'die-1 ' * 22} {'undo ' * 23}")
    expect_echo(page, "Undone: Kept 6 5.")
    tap(page, "redo " * 23)
    expect(page.locator(".advised")).to_have_text("Keep 6")


@pytest.mark.parametrize(
    ("steps", "face", "headline"),
    [
        ("2231465", 2, "Keep 6 5"),
        ("2314655", 5, "Keep 6 5"),
        ("2314651", 1, "Keep 6 5"),
        ("666611 confirm 11 confirm face-3*2", 3, "Total 28"),
        ("666111 confirm 111 confirm 11 confirm face-4*2", 4, "Total 24"),
    ],
)
def test_a_face_too_many_is_shown_and_one_tap_removes_it(visit, steps, face, headline):
    page = visit(viewport=SMALL)
    tap(page, steps)
    expect_notice(page, "One face too many?")
    tap(page, f"remove-face-{face}")
    expect(page.locator(".advised")).to_have_text(headline)
    expect(page.locator(".notice")).to_have_count(0)


def test_a_face_well_after_the_last_die_starts_the_next_turn(visit):
    page = visit()
    tap(page, "666661 confirm 6 5")
    expect(page.locator("main")).to_contain_text("5 to go")
    expect(page.locator("main")).to_contain_text("The last turn ended on 36.")
    expect(page.locator(".notice")).to_have_count(0)


def test_a_die_tapped_twice_says_so(visit):
    page = visit()
    tap(page, "625143 die-1*2")
    expect_notice(page, "the second reversed the first")


def test_any_die_of_the_turn_can_be_changed_and_undo_takes_that_back(visit):
    page = visit()
    tap(page, "625 die-1 1 143 confirm 6666 confirm")
    expect(page.locator(".advised")).to_have_text("Total 35")
    tap(page, "log-summary thrown-0-2 3 thrown-0-1 6 thrown-1-3 5")
    expect(page.locator(".advised")).to_have_text("Total 32")
    tap(page, "undo")
    expect_echo(page, "Undone: Changed a 6 to a 5.")
    expect(page.locator(".advised")).to_have_text("Total 33")


@pytest.mark.parametrize(
    "change", ["log-summary thrown-0-2 1", "goals-summary goal=A_total goal-at=36"]
)
def test_the_marks_follow_the_advice_again_after_a_change(visit, change):
    page = visit()
    tap(page, f"625143 die-2 die-2 {change}")
    assert marked(page) == ["die-0"]


def test_the_advice_names_its_goal_and_follows_it_until_it_is_out_of_reach(visit):
    page = visit(viewport=SMALL)
    tap(page, "goals-summary goal=A_total goal-at=21 666661")
    best = advise("666661", goal=21).advised
    expect(page.locator(".advised")).to_have_text(f"Keep {Text().write(best.keep)}")
    expect(page.locator(".verdict")).to_contain_text(f"goal: {Text().percent(best.value)}")
    tap(page, "goal-at=6 new-turn 666662")
    expect(page.locator("#aim")).to_have_text("Goal: make exactly 6.")
    expect_notice(page, "That goal is out of reach")
    expect(page.locator(".advised")).to_have_text("Keep 6 6 6 6 6")
    tap(page, "no-goal tab-settings objective-loss tab-advisor")
    expect(page.locator("#aim")).to_have_text("Goal: lose the fewest points.")


def test_new_rules_apply_to_the_turn_under_way_and_last(visit):
    page = visit()
    tap(page, "655511 tab-settings chain-reroll-all low-attack language-fr tab-advisor")
    keep = advise("655511", Rules(chain="reroll-all", low="attack")).advised.keep
    assert keep != advise("655511").advised.keep
    page.reload()
    expect(page.locator(".advised")).to_have_text(f"Gardez {Text().write(keep)}")


def test_a_turn_that_breaks_the_new_rules_says_so(visit):
    page = visit("settings")
    tap(page, "throws-6 tab-advisor 611111 confirm 61111 confirm 6111 confirm 611 confirm")
    tap(page, "tab-settings throws-4 tab-advisor")
    expect_notice(page, "break your new rules")


def test_a_throw_tapped_before_confirming_says_so(visit):
    page = visit()
    tap(page, "665321 642")
    expect_notice(page, "Next throw? Confirm first")


def test_tapping_a_wrong_die_and_then_the_right_face_can_mend_it(visit):
    page = visit()
    tap(page, "665321 die-4 4 remove-face-2 log-summary")
    assert page.locator("#log button").evaluate_all("(all) => all.map((b) => b.ariaLabel)") == [
        f"Change the {face}" for face in "665314"
    ]


def test_a_goals_number_stays_in_sight(visit):
    page = visit(viewport=SMALL)
    tap(page, "625143 goals-summary goal=Knock_out")
    expect(page.locator("#goal-at")).to_be_in_viewport(ratio=0.9)
