"""The page as a player uses it."""

import re

import pytest
from playwright.sync_api import expect

from solver import Rules, advise
from solver.base.text import Text
from solver.play.record import read_record
from tests.browser import tap
from tests.helpers import EXAMPLE
from tests.web.test_keeping import RECORDS, expect_pair, exported
from tests.web.tour import SEEDED_DICE


def marked(page):
    expect(page.locator(".advised")).to_be_visible()
    return [die.get_attribute("id") for die in page.locator(".slot[aria-pressed=true]").all()]


def expect_points(page, *points):
    expect(page.locator(".score .points")).to_have_text(list(map(str, points)))


def stored_game(page):
    (record,) = page.evaluate(RECORDS).values()
    return record


@pytest.mark.parametrize(
    ("throw", "dice"), [("615263", [0, 2, 4]), ("123566", [3, 4, 5]), ("665321", [0, 1, 2])]
)
def test_six_taps_mark_the_right_dice_in_any_order(visit, throw, dice):
    page = visit()
    tap(page, throw)
    kept = advise(throw).advised.keep
    assert marked(page) == [f"die-{index}" for index in dice if int(throw[index]) in kept]
    expect(page.locator(".why")).to_have_text(advise(throw).why())


def test_a_turn_with_another_keep_and_undo(visit):
    page = visit()
    main = page.locator("main")
    tap(page, "625143 die-2")
    expect(main).to_contain_text("Your keep, 6, costs 0.17 points.")
    expect(page.locator("tbody td")).to_have_text(
        ["51.6%", "49.0%", "1.47", "1.71", "1.43", "1.50"]
    )
    tap(page, "confirm undo")
    assert marked(page) == ["die-0"]
    tap(page, "die-0")
    expect(page.locator("#confirm")).to_be_disabled()
    tap(page, "undo confirm 6413 undo 2")
    expect(page.locator("#speech")).to_contain_text("Keep 6 Throw again: 4 2 1")
    tap(page, "confirm 541 confirm 3")
    expect(main).to_contain_text("The turn ends on 29: you lose 1 point.")
    tap(page, "6 undo undo")
    expect(main).to_contain_text("Total 29")


def test_any_die_of_the_turn_can_be_changed(visit):
    page = visit()
    tap(page, "625 die-1 1 143 confirm 6666 confirm")
    expect(page.locator(".advised")).to_have_text("Total 35")
    tap(page, "thrown-0-2 3 thrown-0-1 6 thrown-1-3 5")
    expect(page.locator(".advised")).to_have_text("Total 32")


def test_the_advice_follows_a_goal_until_it_is_out_of_reach(visit):
    page = visit()
    tap(page, "goal=A_total goal-at=21 666661")
    best = advise("666661", goal=21).advised
    expect(page.locator(".advised")).to_have_text(f"Keep {Text().write(best.keep)}")
    expect(page.locator(".verdict")).to_contain_text(
        f"goal {Text().percent(best.value)} of the time"
    )
    tap(page, "goal-at=6 new-turn 666662")
    expect(page.locator(".notice")).to_have_text(
        "You cannot make 6 from here, so this plays for points."
    )
    expect(page.locator(".advised")).to_have_text("Keep 6 6 6 6 6")


def test_a_turn_keeps_its_rules_and_settings_last(visit):
    page = visit()
    tap(page, "655511 tab-settings chain-reroll-all low-attack language-fr tab-advisor")
    assert marked(page) == ["die-0", "die-1", "die-2"]
    expect(page.locator("main")).to_contain_text("Ce tour garde ses règles")
    page.reload()
    tap(page, "new-turn 655511")
    keep = advise("655511", Rules(chain="reroll-all", low="attack")).advised.keep
    expect(page.locator(".advised")).to_have_text(f"Gardez {Text().write(keep)}")


def test_a_whole_game_by_taps_then_a_rematch(visit, ask):
    page = visit("settings")
    tap(page, "start-points=10 tab-counter add name-0=Tom name-1={name}$& name-2=<b>Zoé</b>")
    tap(page, "first=<b>Zoé</b> start 665554")
    expect(page.locator("main")).to_contain_text(re.compile(r"You win the game \d"))
    tap(page, "confirm hits-2 hits-0 mode total-29 total-36 hits-1 hits-0")
    expect_points(page, 4, 7, 10)
    tap(page, "total-34 hits-2")
    expect(page.locator(".status")).to_contain_text("Tom is out. {name}$& to play.")
    tap(page, "total-31 pass lower total-6")
    expect(page.locator(".status")).to_contain_text("<b>Zoé</b> is out. {name}$& wins!")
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


def test_a_turn_is_corrected_and_the_later_ones_stay(visit):
    page = visit("counter")
    tap(
        page,
        "start mode total-28 total-20 total-29 "
        "part-turns turn-1 total-33 hits-2 hits-0 save turn-2 cancel part-counter",
    )
    expect_pair(page, 20, 35)
    tap(page, "part-turns turn-1 again total-36 hits-6 save")
    expect(page.locator(".notice")).to_contain_text("turn 2 would no longer fit. The game is over.")
    tap(page, "cancel part-counter undo")
    expect_pair(page, 26, 33)
    expect(page.locator(".notice")).to_have_count(0)


def test_players_come_go_and_change(visit):
    page = visit("counter")
    tap(
        page,
        "start part-turns show-players points-0=20 rename-1=Tom first=Tom "
        "part-counter mode total-28",
    )
    tap(page, "part-turns newcomer=Zoé join points-0=9 rename-1=Zoe leave-2 rename-0=zoe")
    expect(page.locator(".notice")).to_have_text("Two players are named Zoe.")
    lines = stored_game(page).splitlines()
    assert lines[:2] + lines[3:] == [
        *("6x6 game 2", "players Tom, Player 1", "points 36, 20", "# Tom", "total 28"),
        *("join Zoe", "set Tom 9", "leave Player 1"),
    ]


def test_the_score_goes_by_seat_and_at_the_end_by_place(visit):
    page = visit("counter")
    tap(page, "add name-0=Léa name-1=Tom name-2=Zoé start part-turns show-players leave-0")
    tap(page, "part-counter")
    expect(page.locator(".score bdi")).to_have_text(["Léa", "Tom", "Zoé"])
    tap(page, "part-turns show-players leave-1 part-counter")
    expect(page.locator(".score bdi")).to_have_text(["Zoé", "Tom", "Léa"])


def test_the_counter_plays_to_win_and_labels_approximations(visit):
    page = visit("counter")
    tap(
        page,
        "add start mode total-30 lower total-6 total-30 total-30 lower total-19 total-30 total-31",
    )
    expect(page.locator("main")).to_contain_text("at this score, decline it")
    tap(page, "part-games new-game add start mode 625143")
    expect(page.locator(".score")).to_contain_text("≈")
    expect(page.locator(".verdict")).to_contain_text("(approximate)")


def test_names_are_checked(visit):
    page = visit("counter")
    tap(page, "name-0=Léa name-1=léa start")
    expect(page.locator(".notice")).to_contain_text("Two players are named léa.")
    expect(page.locator("#name-1")).to_have_value("léa")


def test_the_review_and_the_table_by_name(visit, ask):
    page, text = visit("games"), Text()
    page.set_input_files("#picker", EXAMPLE)
    lea = ask("review", EXAMPLE)["players"][0]
    tap(page, "season")
    expect(page.locator(".season td").nth(0)).to_have_text(text.percent(lea["cost"] / 5, 2))
    tap(page, "review-0")
    expect(page.locator(".accounts td").nth(0)).to_have_text("+" + text.percent(lea["luck"]))
    expect(page.locator(".mistakes h3")).to_have_text(
        f"Turn 1, Léa: error, {text.percent(lea['cost'])}"
    )
    drawn = [each.get_attribute("aria-label") for each in page.locator(".mistakes .handful").all()]
    assert drawn == ["6 6 5", "5", "5 4"]
    expect(page.locator(".chart polyline")).to_have_count(2)


def test_a_game_against_the_solver(visit, ask, tmp_path):
    page = visit("settings", SEEDED_DICE)
    tap(page, "start-points=12 tab-counter solver-1 thrown start throw")
    expect(page.locator(".advised")).to_have_count(0)
    expect(page.locator("#undo")).to_be_disabled()
    tap(page, "die-0 die-1 die-2 die-3 die-4 die-5 confirm")
    expect(page.locator(".priced")).to_contain_text("That would be a blunder")
    assert "keep" not in stored_game(page)
    tap(page, "undo")
    while (name := page.wait_for_selector("#hint, .primary").get_attribute("id")) != "rematch":
        tap(page, "hint confirm" if name == "hint" else name)
    (tmp_path / "game").write_text(stored_game(page))
    solver = ask("review", tmp_path / "game")["players"][1]
    assert (solver["name"], solver["cost"], solver["decisions"] > 3) == ("Solver 2", 0, True)
    assert read_record(stored_game(page)).history.now.winner


def test_the_pages_dice_are_fair(visit):
    """Each byte once, so each face must come equally often."""
    counting = "{ let byte = 251; crypto.getRandomValues = (bytes) => bytes.fill(byte++ % 256); }"
    faces = visit("", counting).evaluate("async () => (await import('./ui/dice.js')).roll(252)")
    assert [faces.count(face) for face in range(1, 7)] == [42] * 6


@pytest.mark.parametrize(
    ("settings", "answers", "taught"),
    [
        ("", "2,5,0,4,12,3,0,Before it starts,It ends,The other", "the chain ends"),
        (
            "chain-restart low-attack",
            "2,5,0,4,3,12,3,6,Before it starts,It ends,The other",
            "12 is safe too",
        ),
        (
            "chain-reroll-all throws-6 start-points=30",
            "2,5,1,4,12,6,6,Before it starts,It ends,The other",
            "starts with 30",
        ),
    ],
)
def test_the_tutorial_teaches_the_rules_chosen(visit, settings, answers, taught):
    page, read = visit("settings", viewport={"width": 360, "height": 640}), ""
    tap(page, f"{settings} tab-learn")
    for answer in answers.split(","):
        page.wait_for_selector(".answers")
        labels = page.locator(".answers button").all_inner_texts()
        tap(page, f"answer-{(labels.index(answer) + 1) % 3}")
        expect(page.locator(".priced")).to_have_text(re.compile(r"Not quite\. \w"))
        assert page.locator("#next:disabled, .wrong").count() == 2
        tap(page, f"answer-{labels.index(answer)}")
        expect(page.locator(".praise")).to_be_in_viewport(ratio=1)
        read += page.inner_text("main")
        tap(page, "next")
    assert taught in read
    expect(page.locator("#check")).to_be_visible()


def test_practice(visit):
    page, cost = visit("learn"), 0
    tap(page, "practice")
    for count in (1, 2, 3):
        tap(page, "die-0")
        dice = [int(die.get_attribute("aria-label")[-1]) for die in page.locator(".slot").all()]
        kept = "".join(each.get_attribute("aria-label") for each in page.locator(".handful").all())
        throw = int(page.inner_text("h2").split()[1])
        cost += advise(dice, kept=kept, throw=throw).option(dice[:1]).cost
        tap(page, "check")
        shown = re.search(r"of (\d+)\..* ([\d.]+)\.", page.inner_text("#tally"))
        assert (int(shown[1]), float(shown[2])) == (count, pytest.approx(cost, abs=0.0051))
        tap(page, "another")


def test_the_odds_and_the_card_on_one_page(visit):
    page = visit("odds")
    expect(page.locator("#duel-chance")).to_have_text("You win the game 49.9% of the time.")
    page.click("[data-points='1 1']")
    expect(page.locator("#duel-chance")).to_contain_text("41.3%")
    expect(page.locator("#going")).to_contain_text(
        "33 or more is 17.31%, against 13.60% under usual play. That costs 0.38"
    )
    expect(page.locator("#totals tr", has_text=re.compile("^33"))).to_contain_text("13.60%")
    expect(page.locator("#strategy")).to_contain_text("best play for points in every position")
    expect(page.locator("#strategy")).to_contain_text("On throw 3, keep the 4s too.")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
