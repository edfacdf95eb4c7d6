"""The page as a player uses it."""

import re

import pytest
from playwright.sync_api import expect

from solver import advise
from solver.play.record import read_file
from tests.browser import centre, fingers, tap
from tests.helpers import EXAMPLE


def marked(page):
    expect(page.locator(".advised")).to_be_visible()
    return [die.get_attribute("id") for die in page.locator(".slot[aria-pressed=true]").all()]


def points(page):
    return list(map(int, page.locator(".score .points").all_text_contents()))


@pytest.mark.parametrize(
    ("throw", "dice"),
    [("615263", [0, 2, 4]), ("123566", [3, 4, 5]), ("665321", [0, 1, 2])],
)
def test_six_taps_mark_the_right_dice_in_any_order(visit, throw, dice):
    page = visit()
    tap(page, throw)
    kept = advise(throw).advised.keep
    assert marked(page) == [f"die-{index}" for index in dice if int(throw[index]) in kept]
    assert "set-aside" in page.inner_text(".rules")


def test_a_turn_with_another_keep_and_undo(visit):
    page = visit()
    main = page.locator("main")
    tap(page, "625143 die-2")
    expect(main).to_contain_text("Your keep, 6, costs 0.17 points.")
    tap(page, "die-0")
    expect(page.locator("#confirm")).to_be_disabled()
    tap(page, "undo confirm 6413 undo 2")
    expect(page.locator("#speech")).to_contain_text("Keep 6 Throw again: 4 2 1")
    tap(page, "confirm 541 confirm 3")
    expect(main).to_contain_text("The turn ends on 29: you lose 1 point.")
    tap(page, "6 undo undo")
    expect(main).to_contain_text("Total 29")


def test_every_touch_counts_once_and_a_swipe_never(visit):
    page = visit("counter")
    page.tap("#start")
    session = page.context.new_cdp_session(page)
    left, right = centre(page, "face-2") | {"id": 1}, centre(page, "face-6") | {"id": 2}
    fingers(session, "touchStart", left)
    for step in range(1, 6):
        fingers(session, "touchMove", left | {"y": left["y"] - 20 * step})
    fingers(session, "touchEnd")

    fingers(session, "touchStart", right)  # two thumbs, the second down before the first is up
    fingers(session, "touchStart", right, left)
    fingers(session, "touchEnd", right)
    fingers(session, "touchEnd")
    for face in "5143":
        page.tap(f"#face-{face}")
    assert marked(page) == ["die-0", "die-2"]
    assert "throw 654321" in page.evaluate("localStorage.getItem('sixbysix.game')")


def test_a_keyboard_even_a_french_one(visit):
    page = visit(locale="fr-FR")
    page.click("#tab-advisor")
    page.keyboard.type("-2(&'6")
    page.keyboard.press("Backspace")
    page.keyboard.type('"')
    expect(page.locator("main")).to_contain_text("0,04 point contre vous")
    page.keyboard.press("Enter")
    expect(page.locator("h2")).to_have_text("Lancer 2 sur 4")
    assert page.get_attribute("html", "lang") == "fr"


def test_settings_change_the_advice_and_last(visit):
    page = visit()
    tap(page, "655511 tab-settings chain-reroll-all throws-6 language-fr tab-advisor")
    assert marked(page) == ["die-0"]
    page.reload()
    expect(page.locator(".rules")).to_contain_text("lancers sans limite, bonus reroll-all")


def test_a_whole_game_by_taps(visit, tmp_path, ask):
    page = visit("settings")
    page.select_option("#start-points", "10")
    tap(page, "tab-counter add")
    for seat, name in enumerate(["<b>Zoé</b>", "Tom", "{name}$&"]):
        page.fill(f"#name-{seat}", name)
    tap(page, "start 665554")
    expect(page.locator("main")).to_contain_text(re.compile(r"You win the game \d"))
    tap(page, "confirm hits-2 hits-0 mode total-29 total-36 hits-1 hits-0")
    assert points(page) == [4, 7, 10]
    tap(page, "total-34 hits-2")
    expect(page.locator(".status")).to_contain_text("Tom is out. {name}$& to play.")
    tap(page, "total-31 pass lower total-6")
    expect(page.locator(".status")).to_contain_text("<b>Zoé</b> is out. {name}$& wins!")
    assert page.locator("b").count() == 0
    tap(page, "undo")
    assert points(page) == [4, 0, 10]
    tap(page, "total-26")

    with page.expect_download() as download:
        tap(page, "export")
    result = ask("review", download.value.path())
    assert (result["winner"], result["players"][0]["name"]) == ("{name}$&", "<b>Zoé</b>")
    tap(page, "rematch")
    assert points(page) == [10, 10, 10]
    tap(page, "undo")
    assert points(page) == [0, 0, 10]


def test_the_counter_plays_to_win_and_labels_approximations(visit):
    page = visit("counter")
    tap(page, "add start mode total-30 lower total-6 total-30 total-30 lower total-19")
    tap(page, "total-30 total-31")
    expect(page.locator("main")).to_contain_text("at this score, decline it")
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "new-game add start")
    expect(page.locator(".score")).to_contain_text("Win (approx.)")
    tap(page, "mode 625143")
    expect(page.locator(".verdict")).to_contain_text("(approximate)")


def test_names_are_checked(visit):
    page = visit("counter")
    page.fill("#name-0", "Léa")
    page.fill("#name-1", "léa")
    tap(page, "start")
    expect(page.locator(".notice")).to_contain_text("Two players are named léa.")
    expect(page.locator("#name-1")).to_have_value("léa")


def test_importing_a_record(visit, tmp_path):
    page = visit("counter")
    page.set_input_files("input[type=file]", EXAMPLE)
    expect(page.locator(".status")).to_contain_text("Tom to play")
    assert points(page) == [36, 29]
    (tmp_path / "bad.txt").write_text("6x6 game 1\nplayers A, B\ntotal 37")
    page.set_input_files("input[type=file]", tmp_path / "bad.txt")
    expect(page.locator(".notice")).to_contain_text("Line 3")
    page.on("dialog", lambda dialog: dialog.dismiss())
    tap(page, "new-game start back")
    with page.expect_download() as download:
        tap(page, "export")
    assert read_file(download.value.path()).game.events == read_file(EXAMPLE).game.events


def test_the_tutorial_then_practice(visit):
    page = visit("learn")
    tap(page, "answer-0")
    expect(page.locator("#next")).to_be_disabled()
    for answer in ("I lose 2 points", "Five", "I keep both", "4", "12", "The other player"):
        page.get_by_role("button", name=answer, exact=True).click()
        tap(page, "next")
    cost = 0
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


def test_a_small_phone_shows_each_verdict_and_the_top_of_each_step(visit):
    page = visit("learn", viewport={"width": 320, "height": 568}, locale="fr-FR")
    for answer, verdict in (("answer-2", "Pas tout à fait"), ("answer-1", "Exact.")):
        tap(page, answer)
        expect(page.locator("main").get_by_text(verdict)).to_be_in_viewport(ratio=1)
    page.mouse.wheel(0, 500)
    expect(page.locator("h1")).not_to_be_in_viewport()
    tap(page, "next")
    expect(page.locator("h1")).to_be_in_viewport()


def test_the_odds_and_the_card_on_one_page(visit):
    page = visit("odds")
    expect(page.locator("#duel-chance")).to_have_text("You win the game 49.9% of the time.")
    page.click("[data-points='1 1']")
    expect(page.locator("#duel-chance")).to_contain_text("41.3%")
    expect(page.locator("#strategy")).to_contain_text("Throw 3: 4+")
    expect(page.locator("svg.chart")).to_have_count(3)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1


TOUR = [
    "625",
    "143 die-1",
    "undo confirm 6666 confirm",
    "tab-counter" + " add" * 10,
    "start 665554",
    "confirm",
    "hits-1",
    "hits-0 mode lower",
    "tab-learn answer-0",
    "practice die-0 check",
    "tab-odds totals-summary",
    "tab-settings",
]


@pytest.mark.parametrize(("scheme", "locale"), [("light", "fr-FR"), ("dark", "en-GB")])
def test_every_screen_is_accessible_and_fits_320_pixels(visit, axe, scheme, locale):
    page = visit(color_scheme=scheme, locale=locale, viewport={"width": 320, "height": 640})
    page.add_script_tag(path=axe)
    for steps in TOUR:
        if steps.startswith("start"):
            page.fill("#name-0", "W" * 40)
        tap(page, steps)
        found = page.evaluate("async () => (await axe.run()).violations")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], steps
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, steps
        small = page.eval_on_selector_all(
            "button, a, summary, select, .choice, input:not([type])",
            """(all) => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
                           .map((each) => each.outerHTML)""",
        )
        assert small == [], steps
