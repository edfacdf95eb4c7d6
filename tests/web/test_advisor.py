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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("throw", "dice"), [("615263", [0, 2, 4]), ("123566", [3, 4, 5]), ("665321", [0, 1, 2])]
)
def test_six_taps_mark_the_right_dice_in_any_order(visit, throw, dice):
    page = visit()
    tap(page, throw)
    kept = advise(throw).advised.keep
    assert marked(page) == [f"die-{index}" for index in dice if int(throw[index]) in kept]
    expect(page.locator(".why")).to_have_text(advise(throw).why())


@pytest.mark.slow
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
        ["51.6%", "49.0%", "1.47", "1.71", "1.43", "1.50", "-0.04", "-0.21"]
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
    tap(page, "confirm 6 undo undo redo")
    expect_echo(page, "Redone: Total 29.")


@pytest.mark.slow
def test_undo_goes_on_past_the_steps_that_it_remembers(visit):
    page = visit()
    tap(page, f"625143 confirm {'1 die-0 2 undo undo ' * 2} 6412 {'die-1 ' * 23} {'undo ' * 23}")
    expect_echo(page, "Undone: Kept 6 5.")
    tap(page, "redo " * 23)
    expect(page.locator(".advised")).to_have_text("Keep 6")


@pytest.mark.slow
def test_each_step_says_what_to_do_next(visit):
    page = visit()
    for steps, prompt, button in [
        ("", "Tap the faces you threw (6 to go).", "Confirm"),
        ("665321", "Confirm. Throw the rest.", "Confirm → next throw"),
        ("confirm", "Throw the other 3 dice, and tap their faces.", "Confirm"),
        ("666", "Confirm this total.", "Confirm → bonus"),
        ("die-2 confirm 1", "Confirm this total.", "Confirm → end of turn"),
        ("confirm", "For the next turn, tap the faces you threw.", "Confirm"),
        ("5", "Tap the faces you threw (5 to go).", "Confirm"),
    ]:
        tap(page, steps)
        assert page.locator("#prompt, #confirm").all_text_contents() == [prompt, button]


@pytest.mark.slow
def test_any_die_of_the_turn_can_be_changed_and_undo_takes_that_back(visit):
    page = visit()
    tap(page, "625 die-1 1 143 confirm 6666 confirm")
    expect(page.locator(".advised")).to_have_text("Total 35")
    tap(page, "log-summary thrown-0-2 3 thrown-0-1 6 thrown-1-3 5")
    expect(page.locator(".advised")).to_have_text("Total 32")
    tap(page, "undo")
    expect_echo(page, "Undone: Changed a 6 to a 5.")
    expect(page.locator(".advised")).to_have_text("Total 33")


@pytest.mark.slow
def test_the_marks_follow_the_advice_unless_they_are_the_players_own(visit):
    page = visit()
    tap(page, "625143 die-2 die-2 log-summary thrown-0-2 1")
    assert marked(page) == ["die-0"]
    tap(page, "undo goals-summary goal=Exactly goal-at=36")
    assert marked(page) == ["die-0"]
    tap(page, "no-goal die-1")
    for change in ("thrown-0-3 2", "goal=Exactly", "tab-settings chain-restart tab-advisor"):
        tap(page, change)
        assert marked(page) == ["die-0", "die-1", "die-2"]


@pytest.mark.slow
def test_closing_a_correction_cancels_it(visit):
    page = visit()
    tap(page, "625143 confirm log-summary thrown-0-1 log-summary")
    expect(page.locator(".notice")).to_have_count(0)
    tap(page, "6")
    expect_echo(page, "Tapped 6.")
    for pick in ("log-summary thrown-0-1", "die-0"):
        tap(page, pick)
        page.keyboard.press("Escape")
        tap(page, "4")
        expect_echo(page, "Tapped 4.")
    tap(page, "thrown-0-1 tab-odds tab-advisor 1")
    expect_echo(page, "Tapped 1.")


@pytest.mark.slow
def test_the_advice_names_its_goal_and_follows_it_until_it_is_out_of_reach(visit):
    page = visit(viewport=SMALL)
    tap(page, "goals-summary goal=Exactly goal-at=21 666661")
    best = advise("666661", goal=21).advised
    expect(page.locator(".advised")).to_have_text(f"Keep {Text().write(best.keep)}")
    expect(page.locator(".verdict")).to_contain_text(f"goal: {Text().percent(best.value)}")
    tap(page, "goal-at=6 new-turn 666662")
    expect(page.locator("#aim")).to_contain_text("Goal: make exactly 6. Out of reach")
    expect(page.locator(".advised")).to_have_text("Keep 6 6 6 6 6")
    tap(page, "no-goal tab-settings objective-loss tab-advisor")
    expect(page.locator("#aim")).to_have_text("Goal: lose the fewest points.")
    tap(page, "to-settings")
    expect(page.locator("#objective-loss")).to_be_checked()


@pytest.mark.slow
def test_new_rules_apply_to_the_turn_under_way_and_last(visit):
    page = visit()
    tap(page, "655511 tab-settings chain-reroll-all low-attack language-fr tab-advisor")
    keep = advise("655511", Rules(chain="reroll-all", low="attack")).advised.keep
    assert keep != advise("655511").advised.keep
    page.reload()
    expect(page.locator(".advised")).to_have_text(f"Gardez {Text().write(keep)}")


@pytest.mark.slow
def test_a_turn_that_breaks_the_new_rules_says_so(visit):
    page = visit("settings")
    tap(page, "throws-6 tab-advisor 611111 confirm 61111 confirm 6111 confirm 611 confirm")
    tap(page, "tab-settings throws-4 tab-advisor")
    expect_notice(page, "break your new rules")


@pytest.mark.slow
def test_a_finished_turn_stays_finished_and_a_last_throw_follows_the_cap(visit):
    page = visit()
    tap(page, "611111 confirm 61111 confirm 6111 confirm 611 tab-settings throws-6 tab-advisor")
    expect(page.locator(".advised")).to_have_text("Keep 6")
    tap(page, "tab-settings throws-4 tab-advisor confirm tab-settings throws-6 tab-advisor")
    expect(page.locator(".card")).to_contain_text("The turn is overTotal 26")
    expect(page.locator(".notice")).to_have_count(0)
    tap(page, "6")
    expect(page.locator(".throw h2")).to_have_text("Throw 1 of 6")


@pytest.mark.slow
def test_the_echo_and_undo_follow_a_change_of_language(visit):
    page = visit()
    tap(page, "goals-summary goal=Survive 6 tab-counter start mode total-28 tab-settings")
    tap(page, "language-fr tab-counter")
    expect_echo(page, "Total 28 : Player 1 perd 2 points.")
    tap(page, "tab-advisor undo undo")
    expect_echo(page, "Annulé : Objectif : survivre avec 3 points.")


@pytest.mark.slow
@pytest.mark.parametrize("viewport", [SMALL, {"width": 320, "height": 568}])
def test_warnings_leave_the_advice_in_view(visit, viewport):
    page = visit(viewport=viewport, locale="fr-FR")
    tap(page, "goals-summary goal=@1 goal-at=36 goals-summary 421111 confirm 52111 die-1")
    expect(page.locator(".missed")).to_be_visible()
    expect_notice(page, "vous coûte")
    expect(page.locator(".advised")).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_a_goals_number_stays_in_sight(visit):
    page = visit(viewport=SMALL)
    tap(page, "625143 goals-summary goal=Knock_out")
    expect(page.locator("#goal-at")).to_be_in_viewport(ratio=0.9)
