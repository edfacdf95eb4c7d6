"""Nothing is lost: reloads, tabs, storage, files, and a hurried thumb."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.web.helpers import RECORDS, expect_points, exported, fixture

pytestmark = pytest.mark.slow

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_a_game_stored_as_version_1_opens_and_goes_on(visit):
    page = visit("games", stored={"sixbysix.game": fixture("game-v1")})
    first, _label, rest = exported(page, "export-0").path().read_text("utf-8").split("\n", 2)
    assert f"{first}\n{rest}" == json.loads(fixture("game-v1"))["record"].replace(
        "game 1", "game 2"
    )
    tap(page, "resume-0 hits-1 hits-0 part-games new-game start part-games resume-1")
    page.reload()
    expect_points(page, 25, 36)


def test_the_other_stored_formats_open(visit):
    page = visit("counter", stored={"sixbysix.game.1": fixture("game-v2")})
    expect(page.locator("main")).to_contain_text("Solver 2 keeps 2 1 1.")
    expect_points(page, 11, 14)
    page = visit("counter", stored={"sixbysix.settings": fixture("settings-v1")})
    expect(page.locator("[data-theme=dark] .note")).to_have_text(
        re.compile("30.*sans limite.*relancent")
    )
    page = visit(stored={"sixbysix.session": fixture("session-v1")})
    tap(page, "2")
    expect(page.locator("main")).to_contain_text("Chance of your goal")
    tap(page, "tab-learn")
    expect(page.locator(".praise")).to_contain_text("34 is 4 over 30")


def test_only_what_was_chosen_overrides_a_sites_rules(visit, site):
    page = visit("settings")
    tap(page, "theme-dark")
    stored = page.evaluate("localStorage['sixbysix.settings']")
    assert json.loads(stored) == json.loads(fixture("settings-v2"))
    chains = b'["set-aside","restart",', b'["restart","set-aside",'
    assert chains[0] in site["data/rules.js"]
    other = site["data/rules.js"].replace(*chains)
    page.route("**/data/rules.js", lambda r: r.fulfill(body=other, content_type="text/javascript"))
    page.reload()
    expect(page.locator("#chain-restart:checked, #theme-dark:checked")).to_have_count(2)
    released = json.dumps(json.loads(fixture("settings-v1")) | {"chain": "set-aside"})
    page.evaluate("(text) => (localStorage['sixbysix.settings'] = text)", released)
    page.reload()
    tap(page, "theme-light")
    page.reload()
    expect(page.locator("#chain-set-aside")).to_be_checked()


@pytest.mark.quick
def test_a_game_and_a_session_of_version_3_open(visit):
    game = {"sixbysix.game.1": fixture("game-v3")}
    page = visit("turns", stored=game | {"sixbysix.session": fixture("session-v3")})
    expect(page.locator("#doubts")).to_have_text("1?")
    tap(page, "tab-advisor")
    expect(page.locator(".notice")).to_contain_text("7 dice, not 6")
    tap(page, "undo")
    expect(page.locator("#echo")).to_have_text("Undone: Tapped 5.")


def test_a_session_opens_although_a_sentence_that_it_holds_is_gone(visit):
    """Version 3 dropped three turns with a doubled total, and said so. Undo still has them."""
    page = visit("counter", stored=json.loads(fixture("session-v3-with-dropped-turns")))
    expect(page.locator("#echo")).to_contain_text("Removed")
    tap(page, "undo")
    expect_points(page, 16, 12)


def test_the_slips_that_a_session_of_version_2_held_stay_open(visit):
    page = visit("counter", stored=json.loads(fixture("session-v2-with-slips")))
    tap(page, "remove-doubt-1")
    expect_points(page, 34, 36)
    tap(page, "undo undo")
    expect(page.locator("#echo")).to_have_text("Undone: Total 28: Player 2 loses 2 points.")
    tap(page, "tab-advisor die-1")
    expect(page.locator(".advised")).to_have_text("Keep 6 5")


def test_the_screen_is_kept_awake_again_when_the_system_lets_go(visit):
    stand_in = """window.locks = [];
      const request = async () => locks[locks.push(new EventTarget()) - 1];
      Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    page = visit("counter", stand_in)
    tap(page, "start mode")
    page.evaluate("locks[0].dispatchEvent(new Event('release'))")
    assert page.evaluate("locks.length") == 2


@pytest.mark.quick
def test_a_correction_stored_by_version_1_can_still_be_undone(visit):
    page = visit("counter", stored=json.loads(fixture("session-v1-with-game")))
    expect_points(page, 36, 6, 34, 31)
    tap(page, "undo")
    expect_points(page, 36, 6, 34, 30)
    expect(page.locator("#echo")).to_have_text("Undone: The last change.")


def test_a_session_of_version_2_opens_with_its_undo(visit):
    page = visit(stored={"sixbysix.session": fixture("session-v2")})
    expect(page.locator("#aim")).to_have_text("Goal: make 33 or more.")
    tap(page, "redo")
    expect(page.locator("#echo")).to_have_text("Redone: Tapped 1.")
    tap(page, "tab-learn")
    expect(page.locator("#own-name")).to_have_value("Léa")


@pytest.mark.parametrize(
    "steps",
    [
        "625143 confirm 64",
        "625143 die-1",
        "goals-summary goal=Survive goals-summary 6251433",
        "tab-counter start 666661 confirm 1",
        "tab-counter add name-0=Léa",
        "tab-counter start 625143 die-4",
        "tab-counter start mode total-33 hits-2",
        "tab-counter start mode total-28*2",
        "tab-counter start mode total-28 part-turns turn-1 again total-31",
        "tab-counter thrown start next die-0",
        "tab-learn answer-1 next answer-0",
        "tab-learn practice die-0 check another die-1",
    ],
)
def test_whatever_is_under_way_survives_a_reload(visit, steps):
    page = visit()
    tap(page, steps)
    page.wait_for_function("!document.body.innerText.includes('≈')")
    before = page.locator("main").aria_snapshot()
    page.reload()
    page.wait_for_function("!/≈|Loading|JavaScript/.test(document.body.textContent)")
    assert page.locator("main").aria_snapshot() == before


@pytest.mark.parametrize("deaf", [False, True])
def test_two_tabs_never_overwrite_each_other(visit, deaf):
    """A tab that was frozen in the background misses the event, and finds out as it saves."""
    script = """for (const kind of ["storage", "visibilitychange"])
      addEventListener(kind, (event) => event.stopImmediatePropagation(), true)"""
    first = visit("counter", script if deaf else "")
    tap(first, "start mode")
    first.wait_for_function("!document.body.innerText.includes('≈')")
    second = first.context.new_page()
    second.goto(first.url)
    tap(second, "total-20")
    if deaf:
        first.wait_for_function(f"Object.values({RECORDS})[0].includes('total 20')")
        tap(first, "total-29")
        expect(first.locator(".notice")).to_contain_text("Another tab")
    expect_points(first, 26, 36)
    second.reload()
    expect_points(second, 26, 36)


@pytest.mark.parametrize(
    "script",
    [
        FULL,
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
    ],
)
def test_when_storage_fails_it_says_so_and_drops_nothing(visit, script):
    page = visit("counter", script, viewport={"width": 320, "height": 568})
    tap(page, "start mode total-28 part-games new-game start total-27 tab-settings")
    page.locator("#offline").scroll_into_view_if_needed()
    expect(page.locator(".notice")).to_be_in_viewport(ratio=1)
    expect(page.locator(".notice")).to_contain_text("Storage is full")
    tap(page, "to-games")
    assert re.findall(r"total \d+", exported(page, "export-all").path().read_text()) == [
        "total 28",
        "total 27",
    ]


def test_deleting_a_game_makes_room_for_one_that_had_none(visit):
    page = visit("counter", "window.store = Storage.prototype.setItem")
    tap(page, "start mode total-28 part-games new-game start")
    page.evaluate(f"() => {{ {FULL} }}")
    tap(page, "total-27 part-games")
    page.evaluate("() => { Storage.prototype.setItem = store }")
    page.once("dialog", lambda dialog: dialog.dismiss())
    tap(page, "delete-1")
    assert len(page.evaluate(RECORDS)) == 2
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "delete-1")
    expect(page.locator(".notice")).to_have_count(0)
    assert [record[-9:] for record in page.evaluate(RECORDS).values()] == ["total 27\n"]


@pytest.mark.parametrize("key", ["sixbysix.game", "sixbysix.unreadable.17"])
@pytest.mark.parametrize(
    "spoil", [lambda t: t[:60], lambda t: t.replace(":1,", ":9,"), lambda t: t.replace("28", "99")]
)
def test_an_unreadable_game_is_kept_for_export(visit, key, spoil):
    page = visit("counter", stored={key: (text := spoil(fixture("game-v1")))})
    tap(page, "start part-games")
    page.reload()
    expect(page.locator(".notice")).to_contain_text("cannot be read")
    assert exported(page, "rescue-0").path().read_text("utf-8") == text


def test_a_table_that_does_not_come_is_shown_and_tried_again(visit):
    page = visit("counter")
    page.route("**/*.bin", lambda route: route.abort())
    tap(page, "start")
    expect(page.locator(".notice")).to_contain_text("did not load")
    expect(page.locator(".scoreboard")).to_contain_text("≈")
    page.unroute("**/*.bin")
    tap(page, "retry")
    expect(page.locator(".scoreboard")).not_to_contain_text("≈")


CONTROLS = """() => [...document
  .querySelectorAll("a, summary, :enabled:is(button, select), .choice")]
  .filter((each) => !each.inert && each.checkVisibility())
  .map((each) => each.id || each.querySelector("input").id)
  .filter((id) => !/^(delete|export|import|print|tab-(odds|settings))/.test(id))"""


@pytest.mark.parametrize("seed", range(2))
def test_a_random_tapper_never_loses_a_game(visit, ask, tmp_path, seed):
    """The fixture fails the test on any script error."""
    random, page, known = Random(seed), visit("counter"), {}
    page.set_default_timeout(5000)
    tap(page, "start")
    for _ in range(150):
        page.wait_for_function(
            "document.querySelector('nav') && !/Loading…/.test(document.body.innerText)"
        )
        controls = page.evaluate(CONTROLS)
        weights = [0.15 if name.startswith(("tab-", "part-")) else 1 for name in controls]
        (name,) = random.choices(controls, weights)
        control, luck = page.locator(f"#{name}"), random.random()
        if control.evaluate("(each) => each.tagName") == "SELECT":
            control.select_option(index=random.randrange(control.locator("option").count()))
        elif luck < 0.15:
            control.dblclick(force=True)
        else:
            tap(page, name)
        stored = page.evaluate(RECORDS)
        if luck > 0.95:
            page.reload()
            assert page.evaluate(RECORDS) == stored
        assert stored.keys() >= known.keys()
        assert sum(stored[key] != record for key, record in known.items()) <= 1
        known = stored
    (tmp_path / "all").write_text("".join(known.values()) * 2, "utf-8")
    assert len(ask("review --objective net", tmp_path / "all")["games"]) == 2 * len(known) > 0


def test_a_session_of_version_5_opens_with_all_that_was_under_way(visit):
    page = visit("score", stored=json.loads(fixture("session-v5-with-game")))
    tap(page, "use-score 143")
    expect(page.locator("#score")).to_have_text("You 3, against 36, 36")
    expect(page.locator(".advised")).to_be_visible()
    tap(page, "tab-counter to-fix save part-counter")
    expect_points(page, 32, 33)
