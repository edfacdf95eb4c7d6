"""Keeping score, and putting it right."""

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.web.helpers import (
    RECORDS,
    expect_echo,
    expect_notice,
    expect_points,
    exported,
    stored_game,
)


@pytest.mark.slow
def test_a_whole_game_by_taps_then_a_rematch(visit, ask):
    page = visit("settings")
    tap(page, "start-points=10 tab-counter add name-0=Tom name-1={name}$& name-2=<b>Zoé</b>")
    tap(page, "first=<b>Zoé</b> start 665554")
    expect(page.locator(".verdict")).to_contain_text("Total 31. Bonus: throw all the dice")
    tap(page, "confirm hits-2 hits-0 mode total-29 total-36 hits-1 hits-0")
    expect_points(page, 4, 7, 10)
    tap(page, "total-34 hits-2")
    expect_echo(page, "2 hits. Total 34: <b>Zoé</b> takes 7 points from Tom. Tom is out.")
    expect(page.locator("#prompt")).to_have_text("{name}$& · Tap the turn's total.")
    tap(page, "total-31 pass lower=6")
    expect(page.locator(".status")).to_have_text("{name}$& wins!")
    assert page.locator("b").count() == 0
    tap(page, "undo")
    expect_points(page, 4, 0, 10)
    tap(page, "total-26 tab-settings start-points=20 tab-counter")
    expect(page.locator("#rematch")).to_have_text("Rematch, same rules")
    tap(page, "rematch-new")
    expect_points(page, 20, 20, 20)
    page.reload()
    tap(page, "part-games")
    result = ask("review", exported(page, "export-1").path())
    assert (result["winner"], result["players"][0]["name"]) == ("{name}$&", "<b>Zoé</b>")


@pytest.mark.slow
def test_a_key_that_has_nothing_to_do_says_why(visit):
    page = visit("counter")
    for steps, why in [
        ("start mode hits-1", "No bonus is under way"),
        ("total-31 total-28", "The bonus comes first"),
        ("hits-4 hits-3", "not that many dice left"),
        ("hits-0 mode 62 mode", "This turn began with its dice."),
        ("5143 mode", "This turn began with its dice."),
    ]:
        tap(page, steps)
        expect_notice(page, why)


def test_a_turn_is_corrected_and_undo_says_that_it_takes_that_back(visit):
    page = visit("counter")
    tap(
        page, "start mode total-28 total-20 total-29 part-turns turn-1 again total-33 hits-2 hits-0"
    )
    expect(page.locator("tbody td")).to_have_text(["33", "35", "26", "20"])
    expect(page.locator(".notice")).to_have_count(0)
    tap(page, "save turn-1 end hits-1 hits-0 save turn-2 cancel part-counter")
    expect_points(page, 35, 17)
    tap(page, "undo undo")
    expect_echo(page, "Undone: Turn 1 corrected.")
    expect_points(page, 33, 26)
    tap(page, "redo")
    expect_points(page, 35, 20)


@pytest.mark.slow
def test_a_correction_shows_the_scores_and_who_then_played_each_turn(visit):
    page = visit("counter")
    tap(page, "add name-0=A name-1=B name-2=C start mode total-28 total-20 total-29 total-27")
    for steps, after, hands in [
        ("turn-2 delete", [34, 35, 33], "2 29 C B 3 27 A C"),
        ("turn-2 insert total-25", [33, 28, 26], "3 20 B C 4 29 C A 5 27 A B"),
        ("turn-1 again total-36 hits-6", [35, 0, 23], "2 20 B C 3 29 C A 4 27 A C"),
    ]:
        tap(page, f"part-turns {steps}")
        expect(page.locator(".before-after td:nth-child(2)")).to_have_text(["31", "26", "35"])
        expect(page.locator(".before-after td:nth-child(3)")).to_have_text(list(map(str, after)))
        assert page.inner_text(".hands tbody").split() == hands.split()
        expect(page.locator(".notice")).to_have_count(0)
        tap(page, "save part-counter")
        expect_points(page, *after)
        tap(page, "undo")


@pytest.mark.slow
def test_back_skips_a_correction_that_is_closed(visit):
    page = visit("counter")
    tap(page, "start mode total-28 total-20")
    for ending in ("cancel", "save"):
        tap(page, f"part-turns turn-2 delete {ending}")
        page.wait_for_selector(".turns")
        page.go_back()
        expect(page.locator(".scoreboard")).to_be_visible()
    page.evaluate("location.hash = 'fix'")
    expect(page.locator(".turns")).to_be_visible()


@pytest.mark.slow
def test_a_correction_that_ends_the_game_says_what_is_not_counted(visit):
    page = visit("counter")
    tap(page, "start mode total-28 total-20 total-29 part-turns turn-1 again total-36 hits-6")
    expect_notice(page, "Turns 2-3 come after the end of the game. They are kept")
    tap(page, "cancel")
    expect(page.locator("#turn-3 small")).to_have_text("Player 1 (33) · Player 2 (26)")


@pytest.mark.slow
def test_players_come_go_and_change(visit):
    page = visit("counter")
    tap(page, "add start part-players leave-2 points-0=20 rename-1 new-name=Tom new-name-submit")
    expect_echo(page, "Player 2 is now Tom.")
    tap(page, "first=Tom part-counter mode total-28 part-players newcomer=Zoé newcomer-submit")
    tap(page, "points-0=9 rename-1 new-name=Zoe new-name-submit leave-2")
    expect_echo(page, "Player 1 leaves the game.")
    lines = stored_game(page).splitlines()
    assert lines[:2] + lines[3:] == [
        *("6x6 game 2", "players Tom, Player 1", "points 36, 20", "# Tom", "total 28"),
        *("join Zoe", "set Tom 9", "leave Player 1"),
    ]
    tap(page, "undo")
    assert stored_game(page).endswith("set Tom 9\n")


@pytest.mark.slow
def test_a_change_of_players_that_is_refused_says_why(visit):
    page = visit("counter")
    tap(page, "add name-1=Tom start mode total-28 part-players")
    for before, refused, why in [
        ("", "newcomer-submit", "name"),
        ("newcomer=Léa#2", "newcomer-submit", "#"),
        ("rename-0 new-name=tom", "new-name-submit", "Two players are named Tom."),
        ("cancel leave-1 newcomer=tom", "newcomer-submit", "set their points"),
        ("leave-2 newcomer=Max", "newcomer-submit", "This game is over."),
    ]:
        tap(page, before)
        record = stored_game(page)
        tap(page, refused)
        expect_notice(page, why)
        assert stored_game(page) == record


@pytest.mark.slow
def test_renaming_leaves_the_throw_alone_and_can_be_walked_away_from(visit):
    page = visit("counter")
    tap(page, "start 625 part-players rename-0 new-name=Léa new-name-submit rename-1")
    page.keyboard.type("x")
    page.go_back()
    expect(page.locator("main")).to_contain_text("3 to go")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Léa", "Player 2"])


@pytest.mark.slow
def test_the_score_goes_by_seat_then_by_place_and_who_left_has_no_rematch(visit):
    page = visit("counter")
    tap(page, "add name-0=Léa name-1=Tom name-2=Zoé start mode total-30 part-players leave-0")
    tap(page, "part-counter")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Léa", "Tom", "Zoé"])
    tap(page, "total-30 total-36 hits-6")
    expect(page.locator(".ranking bdi")).to_have_text(["Zoé", "Tom", "Léa"])
    tap(page, "rematch")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Tom", "Zoé"])


@pytest.mark.slow
def test_the_counter_plays_to_win_and_labels_approximations(visit):
    page = visit("counter")
    tap(page, "add start mode total-30 lower=6 total-30 total-30 lower=19 total-30 total-31")
    expect_notice(page, "Decline this bonus")
    tap(page, "part-games new-game add enter-dice start 625143")
    expect(page.locator(".scoreboard")).to_contain_text("≈")
    expect(page.locator(".verdict")).to_contain_text("≈")


@pytest.mark.slow
def test_only_the_race_says_that_its_figures_are_rough(visit):
    page = visit("counter")
    tap(page, "add add start mode total-28 part-review")
    expect(page.locator(".chart")).to_be_visible()  # so the coarse table has come
    for screen in ("part-review", "part-counter"):
        tap(page, screen)
        expect(page.locator("main")).to_contain_text("≈")
        expect(page.locator("main")).not_to_contain_text("rough")
    tap(page, "tab-settings low-attack tab-counter part-games new-game start total-28")
    for screen in ("part-counter", "part-review"):
        tap(page, screen)
        expect(page.locator(".note")).to_have_text("Figures marked ≈ are rough.")


@pytest.mark.slow
def test_the_races_advice_to_decline_is_worded_as_a_guess(visit):
    page = visit("settings")
    tap(page, "chain-restart throws-6 tab-counter add start mode")
    tap(page, "total-30 lower=6 total-30 total-30 lower=19 total-30 total-31")
    expect_notice(page, "may be better, but that is a guess")


@pytest.mark.slow
def test_a_game_says_that_it_keeps_its_rules(visit):
    page = visit("counter")
    tap(page, "start tab-settings chain-restart tab-counter")
    expect_notice(
        page, "This game keeps its own rules: 36 points, 4 throws, bonus hits are set aside."
    )
    tap(page, "told-rules")
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.slow
def test_reviewing_an_old_game_leaves_the_one_under_way(visit):
    page = visit("counter")
    tap(page, "start mode total-20 part-games new-game start part-games review-1")
    page.wait_for_selector(".chart")
    tap(page, "part-counter total-29")
    expect_points(page, 35, 36)
    assert sorted(record[-9:-1] for record in page.evaluate(RECORDS).values()) == [
        "total 20",
        "total 29",
    ]


@pytest.mark.slow
def test_removing_a_seat_changes_nothing_else(visit):
    page = visit("counter")
    tap(page, "add add name-0=A name-1=B name-2=C name-3=D first=C remove-0*2 start")
    expect(page.locator(".scoreboard bdi")).to_have_text(["C", "D", "B"])


@pytest.mark.slow
def test_names_are_checked(visit):
    page = visit("counter")
    tap(page, "name-0=Léa name-1=léa start")
    expect(page.locator(".notice")).to_contain_text("Two players are named léa.")
    expect(page.locator("#name-1")).to_have_value("léa")


@pytest.mark.slow
def test_the_latest_turn_is_always_in_sight(visit):
    page = visit("counter")
    tap(page, "start mode total-27 total-25 total-28")
    for steps in "undo redo", "mode mode", "part-turns turn-2 insert total-26 confirm part-counter":
        tap(page, steps)
        expect(page.locator("main")).to_contain_text("Total 28:")


@pytest.mark.slow
def test_a_correction_says_that_it_is_not_yet_saved(visit):
    page = visit("counter")
    tap(page, "start mode total-27 total-25 part-turns turn-2 insert total-26")
    expect(page.locator("#prompt")).to_contain_text("Confirm to save it.")
    tap(page, "confirm part-counter")
    expect_points(page, 28, 32)


@pytest.mark.slow
def test_a_correction_that_was_left_says_so_and_can_be_taken_up(visit):
    page = visit("counter")
    tap(page, "start mode total-27 total-22 part-turns turn-2 again total-27")
    for part in ("counter", "turns"):
        tap(page, f"part-{part}")
        expect_notice(page, "The correction of turn 2 is not saved.")
    tap(page, "to-fix save part-counter")
    expect_points(page, 33, 33)
    expect(page.locator("#to-fix")).to_have_count(0)


@pytest.mark.slow
def test_no_stale_chance_is_shown_during_a_bonus(visit):
    page = visit("counter")
    tap(page, "start mode total-32 hits-2")
    expect(page.locator(".scoreboard small")).to_have_text(["…", "…"])
    tap(page, "hits-0")
    expect(page.locator(".scoreboard small")).to_contain_text(["%", "%"])


@pytest.mark.slow
def test_a_newcomer_is_told_their_seat_and_a_new_name_replaces_the_old(visit):
    page = visit("counter")
    tap(page, "start mode total-28 part-players newcomer=Éric")
    page.press("#newcomer", "Enter")
    expect_echo(page, "Éric joins the game, and plays after Player 1.")
    tap(page, "rename-0")
    page.keyboard.type("Bob\n")
    expect_echo(page, "Player 1 is now Bob.")


@pytest.mark.slow
def test_a_correction_that_moves_a_newcomers_seat_says_so(visit):
    page = visit("counter")
    tap(page, "add name-0=Léa name-1=Tom name-2=Zoé start mode total-28 part-players")
    tap(page, "newcomer=Max newcomer-submit")
    expect_echo(page, "Max joins the game, and plays after Léa.")
    tap(page, "part-turns turn-1 insert total-30")
    expect_notice(page, "Max now plays after Tom.")
    tap(page, "save part-counter")
    expect(page.locator(".scoreboard bdi")).to_have_text(["Léa", "Tom", "Max", "Zoé"])


@pytest.mark.slow
def test_a_new_game_asks_what_will_be_entered_and_remembers(visit):
    page = visit("counter")
    tap(page, "enter-total start total-33")
    expect(page.locator("#prompt")).to_have_text("Player 1 · How many 3s? 0 ends the bonus.")
    tap(page, "hits-0 mode part-games new-game")
    page.reload()
    expect(page.locator("#enter-total")).to_be_checked()
    tap(page, "start total-28 part-games new-game enter-dice start")
    expect(page.locator("#face-1")).to_be_visible()
