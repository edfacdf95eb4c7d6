"""The advisor, as a player uses it."""

import gzip
from random import Random

import pytest
from playwright.sync_api import expect

from solver import Rules, advise, odds
from solver.base.text import Text
from tests.browser import tap
from tests.web.helpers import expect_echo, expect_notice, fixture

SMALL = {"width": 360, "height": 640}
HEIGHTS = "(columns) => columns.map((each) => Number(each.getAttribute('height')))"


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
    tap(page, "why-summary")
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
    tap(page, "625 die-1 1 143 confirm 6666 confirm hits-0")
    expect(page.locator(".advised")).to_have_text("Total 35")
    tap(page, "log-summary thrown-0-1 2")
    expect(page.locator(".advised")).to_have_text("Total 35")
    tap(page, "thrown-0-2 3")
    expect_echo(page, "Changed a 5 to a 3. The bonus is cleared.")
    tap(page, "thrown-1-3 5")
    expect(page.locator(".chain h2")).to_contain_text("How many 2s")
    tap(page, "undo")
    expect_echo(page, "Undone: Changed a 6 to a 5.")
    expect(page.locator(".chain h2")).to_contain_text("How many 3s")


@pytest.mark.slow
def test_a_corrected_die_can_be_marked_as_kept(visit):
    page = visit()
    tap(page, "625143 confirm 664 log-summary thrown-0-5 6 thrown-0-5 kept")
    expect_echo(page, "Kept 6 6 5.")
    expect(page.locator("#log small")).to_have_text(["Throw 1: kept 6 6 5", "Throw 2"])
    advised = advise("665/664").advised.keep
    expect(page.locator(".advised")).to_have_text(f"Keep {Text().write(advised)}")
    tap(page, "die-2 confirm thrown-0-2 kept")
    expect_echo(page, "Kept 6 6. What came after no longer fits, and is cleared.")
    expect(page.locator("#prompt")).to_contain_text("1 to go")
    tap(page, "thrown-0-0 kept thrown-0-0 kept")
    expect_notice(page, "Keep at least one die.")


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
    expect(page.locator("#aim")).to_have_text("Aim: lose the fewest points.")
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
    expect_notice(page, "does not fit your new rules")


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
    expect_echo(page, "Annulé : But : survivre avec 3 points.")


@pytest.mark.slow
def test_a_goals_number_stays_in_sight(visit):
    page = visit(viewport=SMALL)
    tap(page, "625143 goals-summary goal=Knock_out")
    expect(page.locator("#goal-at")).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
def test_the_first_advice_takes_under_fifty_kilobytes(visit, site):
    page = visit()
    tap(page, "625143")
    expect(page.locator(".advised")).to_have_text("Keep 6 5")
    urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {"index.html", *(url.partition("/6x6/")[2] for url in urls)}
    assert "main.js" in names
    assert sum(len(gzip.compress(site[name])) for name in names) < 50_000


def give_score(page, points):
    seats = " ".join(f"points-{seat}={each}" for seat, each in enumerate(points))
    tap(page, f"score {'add ' * (len(points) - 2)} {seats} use-score")


def expect_advice(page, advice):
    best, text = advice.advised, Text()
    expect(page.locator(".advised")).to_have_text(f"Keep {text.write(best.keep)}")
    if len(best.keep) < len(advice.position.dice) and best.win is not None:
        expect(page.locator(".verdict")).to_contain_text(text.percent(best.win))


class TestScore:
    @pytest.mark.slow
    @pytest.mark.parametrize("points", [(2, 20), (1, 1), (12, 5, 36), (20, 14, 9, 30)], ids=str)
    def test_the_advice_is_that_of_advise_with_points(self, visit, points):
        page, random = visit(), Random(sum(points))
        give_score(page, points)
        expect(page.locator("#score")).to_have_text(
            f"You {points[0]}, against {', '.join(map(str, points[1:]))}"
        )
        for _ in range(6):
            throw = "".join(random.choices("123456", k=6))
            tap(page, throw)
            expect_advice(page, advise(throw, points=points))
            tap(page, "undo " * 6)

    @pytest.mark.slow
    def test_it_holds_for_one_turn_and_is_offered_again_as_that_turn_left_it(self, visit):
        page, to_win, for_points = visit(), advise("625143", points=(2, 20)), advise("625143")
        assert to_win.advised.keep != for_points.advised.keep
        tap(page, "625143")
        give_score(page, (2, 20))
        expect_advice(page, to_win)
        tap(page, "confirm 66655 confirm hits-2")
        expect(page.locator("#score")).to_have_text("You 2, against 12")
        tap(page, "hits-0 625143")
        expect_advice(page, for_points)
        expect(page.locator("#score")).to_have_text("Give the score again")
        tap(page, "score use-score")
        expect_advice(page, advise("625143", points=(2, 12)))
        tap(page, "new-turn 625143")
        expect_advice(page, for_points)
        tap(page, "undo " * 7)
        expect(page.locator("#score")).to_have_text("You 2, against 12")
        tap(page, "score no-score")
        expect_advice(page, for_points)

    @pytest.mark.slow
    def test_it_comes_after_a_goal_and_before_the_aim_of_the_settings(self, visit):
        page = visit("settings")
        tap(page, "objective-loss tab-advisor 655511")
        give_score(page, (2, 20))
        expect_advice(page, advise("655511", points=(2, 20)))
        expect(page.locator("#aim")).to_have_count(0)
        tap(page, "goals-summary goal=Exactly goal-at=12")
        expect_advice(page, advise("655511", points=(2, 20), goal=12))

    @pytest.mark.slow
    def test_it_takes_two_to_twelve_players_and_no_more_points_than_the_start(self, visit):
        page = visit()
        tap(page, f"score {'add ' * 10} points-2=7")
        expect(page.locator("#add")).to_be_disabled()
        tap(page, f"remove-1 {'remove-2 ' * 9}")
        expect(page.locator(".square")).to_have_count(0)
        tap(page, "use-score tab-settings start-points=10 tab-advisor")
        expect_notice(page, "does not fit your new rules")
        tap(page, "score use-score")
        expect(page.locator("#score")).to_have_text("You 10, against 7")
        expect(page.locator(".notice")).to_have_count(0)

    @pytest.mark.slow
    def test_a_total_that_takes_the_last_point_says_so(self, visit):
        page = visit()
        tap(page, "666611 confirm 21 confirm 1")
        give_score(page, (1, 5))
        for _ in ("before it is confirmed", "and after"):
            expect(page.locator(".verdict p").last).to_have_text("You are out.")
            tap(page, "confirm" * page.locator("#confirm").is_enabled())

    @pytest.mark.slow
    @pytest.mark.parametrize(
        ("throws", "points", "goal", "asked", "aim"),
        [
            ("6 5 5444", (2, 20), "Survive", "survive", "survive with 2 points"),
            ("6 5 5444", (2, 20), "Exactly goal-at=36", 36, "make exactly 36"),
            ("6 5 5444", (2, 20), "At_least", "33+", "make 33 or more"),
            ("6 5 6654", (20, 5, 9, 30, 14), "Knock_out", "knockout", "a player on 5 points"),
        ],
    )
    def test_each_goal_follows_it(self, visit, throws, points, goal, asked, aim):
        page, last = visit(), throws.split()[-1]
        tap(page, f"611111 confirm 51111 confirm {last} goals-summary goal={goal}")
        give_score(page, points)
        advice = advise(throws.replace(" ", "/"), points=points, goal=asked)
        assert advice.advised.survive
        expect_advice(page, advice)
        expect(page.locator("#aim")).to_contain_text(aim)
        tap(page, "why-summary")
        expect(page.locator(".why")).to_have_text(advice.why())
        tap(page, "new-turn")
        expect(page.locator("#aim")).to_contain_text(aim)

    @pytest.mark.slow
    def test_why_draws_what_each_total_is_worth(self, visit):
        page = visit()
        give_score(page, (3, 9))
        tap(page, "666553 why-summary worths-summary")
        expect(page.locator(".why")).to_have_text(advise("666553", points=(3, 9)).why())
        heights = page.locator(".chart rect:not(.out)").evaluate_all(HEIGHTS)
        wins = list(odds(points=(3, 9)).win_by_total.values())[-14:]
        assert [each / heights[-1] for each in heights] == pytest.approx(
            [w / wins[-1] for w in wins]
        )
        expect(page.locator(".chart")).to_contain_text("out")
        expect(page.locator("#worths")).to_contain_text("2817.2%27out")

    @pytest.mark.slow
    def test_a_bonus_that_is_better_declined_says_why(self, visit):
        page = visit()
        give_score(page, (20, 3, 20))
        tap(page, "666655")
        expect(page.locator(".verdict")).to_contain_text(
            "Decline the bonus on 4s. It pays to spare"
        )

    @pytest.mark.slow
    def test_no_score_means_no_score(self, visit):
        page = visit()
        tap(page, "score add no-score 625143")
        expect(page.locator("#score")).to_have_text("Your score?")
        give_score(page, (2, 20))
        tap(page, "new-turn score no-score 625143")
        page.reload()
        expect(page.locator("#score")).to_have_text("Your score?")
        expect(page.locator("main")).not_to_contain_text("ignores the score")

    @pytest.mark.slow
    def test_a_double_tap_on_using_it_confirms_nothing(self, visit):
        page = visit()
        tap(page, "625143 score use-score*2")
        expect(page.locator(".throw h2")).to_have_text("Throw 1 of 4")

    @pytest.mark.slow
    def test_the_page_says_when_the_score_is_no_longer_used(self, visit):
        page = visit()
        give_score(page, (2, 20))
        tap(page, "555554")
        expect(page.locator("main")).not_to_contain_text("ignores the score")
        tap(page, "new-turn")
        expect_echo(page, "New turn. No score.")
        tap(page, "555554")
        expect(page.locator("main")).to_contain_text("This advice ignores the score")

    @pytest.mark.slow
    def test_a_session_of_version_4_opens_in_its_bonus(self, visit):
        page = visit(stored={"sixbysix.session": fixture("session-v4")})
        expect(page.locator("#score")).to_have_text("You 2, against 12")
        expect(page.locator(".chain")).to_contain_text("Throw 4 dice")
        tap(page, "undo")
        expect(page.locator("#score")).to_have_text("You 2, against 20")


class TestBonus:
    @pytest.mark.slow
    def test_it_is_played_to_its_end_and_its_dice_get_no_advice(self, visit):
        page = visit("settings")
        tap(page, "chain-reroll-all tab-advisor 666666 confirm 6")
        expect_notice(page, "tap the number of hits")
        tap(page, "hits-6 hits-1*2")
        expect_echo(page, "1 hit. Tapped twice? Undo takes one back.")
        expect(page.locator(".chain")).to_contain_text("Damage so far: 48 points.")
        tap(page, "undo hits-0")
        expect(page.locator(".verdict")).to_contain_text("takes 42 points from the next player.")
        tap(page, "625143")
        expect(page.locator(".throw h2")).to_have_text("Throw 1 of 4")

    @pytest.mark.slow
    def test_one_tap_skips_it(self, visit):
        page = visit()
        tap(page, "666655 confirm skip")
        expect_echo(page, "Bonus skipped. New turn.")
        tap(page, "625143")
        expect(page.locator(".advised")).to_have_text("Keep 6 5")

    @pytest.mark.slow
    @pytest.mark.parametrize(
        ("turn", "points", "steps", "words"),
        [
            ("666655", (9, 5), "", "Take the bonus"),
            ("666655", (9, 5, 5), "hits-2", "takes 5 points from the next player. They are out."),
            ("666655", (9, 5), "hits-2", "Your score?"),
            ("666655", (9, 5), "hits-2", "takes 5 points from the next player. You have won."),
            ("666655", (9, 20), "hits-2 skip", "Bonus ended, and its hits count."),
            ("666655", (12, 5, 36), "", "It pays to spare the next player"),
            ("666655", (12, 5, 36), "pass", "You lose nothing, and do no damage."),
            ("666665", (27, 8, 28, 30, 19, 15), "", "about equal: you win ≈ 27.6% of the time."),
        ],
    )
    def test_the_score_advises_on_it_and_ends_it(self, visit, turn, points, steps, words):
        page = visit()
        tap(page, f"{turn} confirm")
        give_score(page, points)
        tap(page, steps)
        expect(page.locator("main")).to_contain_text(words)


def test_a_bound_is_not_also_marked_as_rough(node):
    source = """async (chances) => {
      const { about } = await load("ui/phrases");
      return chances.map((chance) => about(true, m.percent(chance)));
    }"""
    assert node(source, [1e-5, 0.5, 1 - 1e-5]) == ["<0.1%", "≈\xa050.0%", ">99.9%"]
