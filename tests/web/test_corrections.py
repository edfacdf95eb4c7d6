"""No correction on the page loses what was entered."""

import json

import pytest
from playwright.sync_api import expect

from solver.play.record import read_record
from tests.browser import tap
from tests.helpers import EXAMPLE
from tests.web.helpers import (
    RECORDS,
    expect_echo,
    expect_notice,
    expect_points,
    exported,
    stored_game,
    upload,
)

pytestmark = pytest.mark.slow


def with_game(visit, *lines, tab="counter", doubts=(), header="players Léa, Tom"):
    record = "\n".join(["6x6 game 2", header, *map(str, lines), ""])
    setup = {"started": 1, "solver": [], "thrown": False, "tutor": False}
    game = json.dumps({"version": 3, "doubts": doubts, **setup, "record": record})
    return visit(tab, stored={"sixbysix.game.1": game})


@pytest.mark.parametrize("order", [(5, 6), (7, 5)])
def test_two_doubles_are_removed_in_either_order(visit, order):
    totals = 30, 20, 30, 20, 29, 29, 30, 30, 20, 30, 24, 28, 27, 29
    page = with_game(visit, *totals, tab="turns", doubts=[5, 7])
    tap(page, f"remove-doubt-{order[0]}")
    expect(page.locator(".uncounted").first).to_contain_text("Not counted: Total 29.")
    page.reload()
    tap(page, f"remove-doubt-{order[1]} part-counter")
    expect_points(page, 16, 13)
    true = totals[:5] + totals[7:]
    assert [entry.total for entry in read_record(stored_game(page)).history.entries] == list(true)


def test_a_game_that_seems_to_end_early_says_so_once_and_leads_to_its_turns(visit):
    totals = 30, 20, 30, 20, 29, 29, 30, 30, 20, 30, 24, 28, 27, 29
    page = with_game(visit, *totals, tab="turns", doubts=[5, 7])
    tap(page, "remove-doubt-5 part-counter")
    expect_echo(page, "Removed: Total 29. Léa: 16 → 35. Tom: 12 → 0.")
    expect_notice(page, "Turns 11-13 come after the end of the game.")
    expect_notice(page, "Turn 7: Total 30. Tapped twice?")
    tap(page, "to-turns")
    expect_notice(page, "Turns 11-13 come after the end of the game.")


def test_what_is_not_counted_survives_an_import_and_an_export(visit):
    text = EXAMPLE.with_name("record-v2-not-counted.txt").read_text("utf-8")
    page = visit("games")
    upload(page, text)
    lines = exported(page, "export-0").path().read_text("utf-8").splitlines()
    assert lines[:1] + lines[2:] == text.splitlines()
    tap(page, "resume-0")
    expect_notice(page, "Turn 5 comes after the end of the game.")
    tap(page, "part-turns turn-5 again total-30 save")
    assert stored_game(page).endswith("# 6x6 not counted: total 30\n")


def test_a_corrected_chain_may_go_on_after_a_knock_out(visit):
    page = with_game(visit, 28, 29, tab="turns", header="players Léa, Tom\npoints 9, 3")
    tap(page, "turn-1 again total-33 hits-1 hits-2 hits-0 save")
    assert "hits 1\n# 6x6 not counted: hits 2; hits 0\n" in stored_game(page)


def test_a_change_of_seats_is_deleted_like_a_turn(visit):
    page = with_game(visit, 28, "join Zoé", 29, "set Zoé 5", 27, tab="turns")
    tap(page, "change-1 delete save")
    expect(page.locator(".uncounted")).to_have_text("Not counted: Points of Zoé set to 5.")
    tap(page, "change-2 delete save part-counter")
    expect_points(page, 31, 35)
    assert "Zoé" not in stored_game(page)


def test_removing_a_newcomer_points_to_deleting_their_joining(visit):
    page = with_game(visit, 28, "join Zoé", 29, 27, 26, tab="players", header="players A, B, C")
    tap(page, "leave-0")
    expect(page.locator("#echo")).to_have_text("A leaves the game.")
    tap(page, "leave-1")
    expect(page.locator("#echo")).to_contain_text("Zoé leaves the game. Added by mistake?")


def test_the_faces_in_the_row_stay_while_the_same_throw_is_due(visit):
    page = with_game(visit, 28, 29)
    tap(page, "625 part-turns turn-1 again total-27 save part-players points-1=3 part-counter 143")
    assert stored_game(page).endswith("set Tom 3\n# Léa\nthrow 654321\n")
    tap(page, "confirm 64 part-turns turn-3 delete save")
    expect(page.locator("#echo")).to_contain_text("The faces in the row were cleared")


def test_an_unsaved_correction_waits_until_another_one_is_made(visit):
    page = with_game(visit, 28, 29, 29, tab="turns", doubts=[2])
    tap(page, "turn-1 again total-27 part-counter 666554 confirm hits-0 to-fix save")
    assert [entry.total for entry in read_record(stored_game(page)).history.entries] == [
        *(27, 29, 29, 32)
    ]
    tap(page, "turn-1 again total-26 part-turns remove-doubt-2")
    expect_notice(page, "The unsaved correction of turn 1 was dropped")


def test_only_an_identity_replaces_a_game_unasked(visit):
    page = with_game(visit, 28)
    before = stored_game(page)
    upload(page, "6x6 game 2\nplayers Léa, Tom\n28\n27\n")
    expect(page.locator("#keep-both")).to_be_visible()
    assert stored_game(page) == before


def test_a_second_tab_keeps_the_answers_given_in_the_first(visit):
    first = with_game(visit, 625143, "keep 654321", tab="learn/mistakes")
    second = first.context.new_page()
    second.goto(first.url.partition("#")[0])
    second.wait_for_selector("nav")
    tap(first, "die-0 check")
    answers = "JSON.parse(localStorage['sixbysix.session']).quiz.results"
    given = first.evaluate(answers)
    second.wait_for_function(f"Object.keys({answers}).length")
    tap(second, "6")
    assert second.evaluate(answers) == given
    assert len(given) == 1


@pytest.mark.parametrize(
    ("steps", "marks"),
    [
        ("turn-2 delete save", 0),
        ("turn-2 again total-22 save", 0),
        ("turn-3 insert total-22 save", 0),
        ("turn-1 delete save", 1),
        ("turn-4 again total-26 save", 1),
    ],
)
def test_a_mark_lasts_only_as_long_as_its_twin(visit, steps, marks):
    page = with_game(visit, 22, 22, 22, 28, 27, tab="turns", doubts=[2], header="players A, B, C")
    tap(page, steps)
    page.reload()
    expect(page.locator("#turn-1")).to_be_visible()
    expect(page.locator(".doubt")).to_have_count(marks)


def test_a_missed_turn_goes_before_a_change_of_seats(visit):
    page = with_game(visit, 25, 26, "leave C", 28, tab="turns", header="players A, B, C")
    tap(page, "change-2 insert total-27")
    expect(page.locator("h2").first).to_have_text("New turn 3, by C")
    tap(page, "save")
    assert "# C\ntotal 27\nleave C\n# A\ntotal 28\n" in stored_game(page)


def test_an_unsaved_correction_belongs_to_its_own_game(visit):
    page = visit("counter")
    tap(page, "start mode total-28 part-turns turn-1 again total-27")
    tap(page, "part-games new-game start total-28")
    page.evaluate("location.hash = 'fix'")
    expect(page.locator("#turn-1")).to_be_visible()
    expect(page.locator("#save, #to-fix")).to_have_count(0)
    tap(page, "part-games resume-1 to-fix save part-counter")
    expect_points(page, 33, 36)


def test_a_closing_miss_that_is_not_counted_raises_no_warning(visit):
    turns = 30, 30, 33, "hits 1", "hits 0"
    page = with_game(visit, *turns, tab="turns", header="players A, B\npoints 9, 5")
    tap(page, "turn-2 again total-28 save part-counter")
    expect(page.locator(".status")).to_have_text("A wins!")
    expect(page.locator(".notice, #to-turns")).to_have_count(0)
    assert stored_game(page).endswith("# 6x6 not counted: hits 0\n")


def test_a_version_that_was_kept_too_is_not_imported_again(visit):
    page = with_game(visit, 28, tab="games")
    other = exported(page, "export-0").path().read_text("utf-8").replace("total 28", "total 27")
    upload(page, other)
    tap(page, "keep-both")
    upload(page, other)
    expect(page.locator(".praise")).to_contain_text("already")
    assert len(page.evaluate(RECORDS)) == 2


def test_a_mistake_that_is_made_again_is_asked_again(visit):
    page = with_game(visit, 625143, "keep 654321", tab="review")
    tap(page, "work-on-0 die-0 die-1 check another")
    expect(page.locator("main")).to_contain_text("All done")
    upload(page, "6x6 game 2\nplayers Léa, Tom\n30\n30\n625143\nkeep 654321\n")
    tap(page, "review-0 work-on-0")
    expect(page.locator("#tally")).to_contain_text("1 of 1")


def test_a_replayed_mistake_has_its_true_rank(visit):
    page = with_game(visit, 625143, "keep 654321", 30, 625143, "keep 654", tab="review")
    tap(page, "all-mistakes replay-4")
    expect(page.locator("#tally")).to_contain_text("1 of 1")
    page = with_game(visit, 625143, "keep 654321", 30, 665143, "keep 6654", tab="review")
    tap(page, "all-mistakes replay-4")
    expect(page.locator("#tally")).to_contain_text("2 of 2")


def test_tabs_share_the_lesson_that_was_reached(visit):
    first = visit("learn")
    second = first.context.new_page()
    second.goto(first.url.partition("#")[0])
    second.wait_for_selector("nav")
    tap(first, "answer-1 next answer-2 next answer-0 next")
    second.wait_for_function("JSON.parse(localStorage['sixbysix.session']).tutorial.step === 3")
    tap(second, "tab-learn")
    first.reload()
    for page in (first, second):
        expect(page.locator("main")).to_contain_text("4 of 14")
