"""The three rules for a thumb that slips."""

import pytest
from playwright.sync_api import expect

from tests.browser import centre, tap
from tests.web.helpers import expect_echo, expect_notice, expect_points, stored_game

SMALL = {"width": 360, "height": 640}


def row(page):
    return "".join(page.locator(".card .slot[aria-label]").evaluate_all(LAST_LETTERS))


LAST_LETTERS = "(dice) => dice.map((die) => die.ariaLabel.at(-1))"


def expect_doubts(page, count):
    expect(page.locator(".doubt")).to_have_count(count)
    expect(page.locator("#doubts")).to_have_text([f"{count}?"] if count else [])


class TestTooManyDice:
    def test_there_is_no_advice_until_the_player_removes_one(self, visit):
        page = visit(viewport=SMALL)
        tap(page, "6221435")
        expect_notice(page, "There are 7 dice, not 6. Tap the wrong one")
        tap(page, "confirm")
        expect_notice(page, "nothing is confirmed")
        assert (row(page), page.locator(".advised").count()) == ("6221435", 0)
        for index in range(7):
            tap(page, f"die-{index}")
            assert row(page) == "6221435"[:index] + "6221435"[index + 1 :]
            assert (page.locator(".advised").count(), page.locator(".notice").count()) == (1, 0)
            tap(page, "undo")

    @pytest.mark.slow
    def test_the_row_holds_two_throws(self, visit):
        page = visit(viewport=SMALL)
        tap(page, "123456 123456 1")
        expect_notice(page, "The row is full")
        tap(page, "die-0*2")
        assert row(page) == "23456123456"

    @pytest.mark.slow
    def test_a_last_throw_waits_for_confirm_like_any_other(self, visit):
        page = visit("counter")
        tap(page, "start 666611 confirm 11 confirm face-3*2 confirm")
        assert (row(page), page.locator(".advised").count()) == ("33", 0)
        tap(page, "die-0")
        expect(page.locator(".verdict")).to_have_text("Total 28You lose 2 points.")
        expect_points(page, 36, 36)
        tap(page, "confirm")
        expect_points(page, 34, 36)

    @pytest.mark.slow
    @pytest.mark.parametrize("start", ["", "tab-counter start"])
    def test_a_player_who_forgot_to_confirm_goes_on(self, visit, start):
        page = visit()
        tap(page, f"{start} 665321 die-2 64")
        expect(page.locator("#carry-on")).to_contain_text("Keep 6 6 and go on")
        tap(page, "carry-on")
        assert (row(page), page.inner_text(".throw h2")) == ("64", "Throw 2 of 4")
        tap(page, "11 6 11 carry-on confirm 11 625143")
        expect(page.locator("#carry-on")).to_contain_text("End on 26 and go on")
        tap(page, "carry-on")
        assert (row(page), page.inner_text(".advised").split()) == ("625143", ["Keep", "6", "5"])

    @pytest.mark.slow
    def test_going_on_neither_skips_a_bonus_nor_shows_hidden_advice(self, visit):
        page = visit("counter")
        for steps in ("start 6666661", "part-games new-game solver-1 start 6251436"):
            tap(page, steps)
            expect_notice(page, "Tap the wrong one")
            expect(page.locator("#carry-on")).to_have_count(0)

    @pytest.mark.slow
    def test_own_marks_stay_or_the_page_says_so(self, visit):
        page = visit()
        tap(page, "625143 die-1 6 die-6")
        expect_notice(page, "Your keep, 6 5 2,")
        tap(page, "6 die-3")
        expect_echo(page, "Removed a 1. Your own marks are cleared.")


class TestDoubts:
    @pytest.mark.slow
    @pytest.mark.parametrize(
        ("steps", "index", "counted", "mended", "said"),
        [
            ("total-29*2", 1, (35, 35), (35, 36), "Player 2: 35 → 36."),
            ("total-28*2 total-20", 1, (24, 34), (34, 26), "1: 24 → 34. Player 2: 34 → 26."),
            ("total-34 hits-1*2 hits-0 total-28", 2, (36, 26), (36, 30), "Removed: 1 hit."),
            ("total-32 hits-3*2 total-25", 2, (36, 19), (36, 25), "It ends there."),
        ],
    )
    def test_both_taps_count_until_one_is_removed(self, visit, steps, index, counted, mended, said):
        page = visit("counter", viewport=SMALL)
        tap(page, f"start mode {steps}")
        expect_points(page, *counted)
        expect_doubts(page, 1)
        tap(page, f"remove-doubt-{index}")
        expect_points(page, *mended)
        expect(page.locator("#echo")).to_contain_text(said)
        tap(page, f"undo accept-doubt-{index}")
        expect_points(page, *counted)
        expect_doubts(page, 0)

    @pytest.mark.slow
    def test_several_stay_with_their_turns_through_corrections_and_reloads(self, visit):
        page = visit("counter")
        tap(page, f"start mode total-27 total-29*3 {'total-30 ' * 7} total-28*2 mode 625143")
        expect(page.locator(".advised")).to_have_text("Keep 6 5")
        tap(page, "part-turns turn-1 delete save part-games new-game start part-games resume-1")
        page.reload()
        tap(page, "part-turns")
        expect_doubts(page, 3)
        expect(page.locator("li:has(.doubt) strong")).to_have_text(["12", "3", "2"])
        tap(page, "accept-doubt-2 remove-doubt-1")
        expect(page.locator("li:has(.doubt) strong")).to_have_text(["11"])

    @pytest.mark.slow
    def test_a_double_that_ends_the_game_is_marked_under_the_winner(self, visit):
        page = visit("counter")
        tap(page, "start mode total-30 lower=6 total-30 total-22 total-24*2")
        expect(page.locator(".status")).to_have_text("Player 1 wins!")
        tap(page, "remove-doubt-5")
        expect_points(page, 30, 4)

    @pytest.mark.slow
    def test_a_removal_asks_for_the_rest_of_a_chain_or_says_why_it_cannot_be(self, visit):
        page = visit("settings")
        tap(page, "chain-restart tab-counter start mode total-31 hits-3*2 hits-4 remove-doubt-2")
        expect_notice(page, "Enter turn 1 again")
        tap(page, "undo hits-0 undo remove-doubt-2")
        expect(page.locator(".chain")).to_contain_text("throws 3 dice")


class TestDoubleTaps:
    def test_the_second_half_never_acts_on_what_has_appeared(self, visit):
        page = visit("counter", viewport=SMALL)
        tap(page, "add*2 add*2 enter-total start*2 part-players leave-0*2 part-games resume-0*2")
        expect_points(page, 36, 36, 36)
        assert "total" not in stored_game(page)

    @pytest.mark.slow
    def test_the_key_that_ends_a_game_presses_nothing_in_the_result(self, visit):
        page = visit("settings", viewport=SMALL)
        tap(page, f"start-points=3 tab-counter enter-total start {'total-30*2 ' * 6} total-33")
        key = page.locator("#hits-5").bounding_box()
        tap(page, "hits-5*2")
        expect_doubts(page, 6)
        assert page.locator("#rematch").bounding_box()["y"] < key["y"] / 2

    @pytest.mark.slow
    def test_repeatable_keys_and_a_keyboard_always_count(self, visit):
        page = visit()
        tap(page, "face-6*3 undo*2 redo*2 face-1*3")
        assert row(page) == "666111"
        page.focus("#die-0")
        page.keyboard.type("  ")
        expect_echo(page, "Marked a 6.")

    @pytest.mark.slow
    def test_only_the_same_spot_is_paused_and_only_for_a_moment(self, visit):
        page = visit()
        tap(page, "625143")
        session = page.context.new_cdp_session(page)
        for die, ms, echo in [
            ("die-1", 0, "Marked a 2."),
            ("die-1", 480, "Marked a 2."),
            ("die-1", 520, "Unmarked a 2."),
            ("die-0", 600, "Unmarked a 6."),
        ]:
            for kind in ("mousePressed", "mouseReleased"):
                click = {
                    "type": kind,
                    "button": "left",
                    "clickCount": 1,
                    "timestamp": 2e9 + ms / 1e3,
                }
                session.send("Input.dispatchMouseEvent", click | centre(page, die))
            expect_echo(page, echo)
