"""Whole games by touch, as quickly as a thumb goes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import centre, fingers, tap
from tests.web.scorer import CarelessScorer, Scorer
from tests.web.tour import LOADED, SEEDED_DICE, tour

pytestmark = pytest.mark.slow


class Thumb:
    """Real touches that carry their own times, so that no test has to wait them out."""

    def __init__(self, page):
        self.read, self.session = page.evaluate, page.context.new_cdp_session(page)
        self.clock = page.evaluate("Date.now()")

    def press(self, x, y, pauses):
        for pause in pauses:
            self.clock += pause
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": self.clock / 1000}
                self.session.send("Input.dispatchTouchEvent", touch)


SMALL = {"width": 360, "height": 640}


@pytest.mark.parametrize("clumsiness", [0, 0.15])
@pytest.mark.parametrize(
    ("steps", "by_total"),
    [
        ("tab-counter add add add start mode", True),
        ("tab-counter start mode", True),
        ("start-points=8 tab-counter add start", False),
    ],
)
def test_a_hurried_scorer_ends_on_the_true_score(visit, steps, by_total, clumsiness):
    page = visit("settings", viewport=SMALL)
    tap(page, steps)
    scorer = Scorer(Thumb(page), len(steps), clumsiness)
    truth = scorer.game(by_total)
    assert scorer.stored().events == truth.events
    expect(page.locator(".status")).to_have_text(f"{truth.now.winner} wins!")
    assert bool(scorer.mended) == bool(clumsiness)


@pytest.mark.parametrize("clumsiness", [0, 0.15])
def test_a_hurried_player_gets_the_advice_for_the_dice_thrown(visit, clumsiness):
    scorer = Scorer(Thumb(visit(viewport=SMALL)), 1, clumsiness)
    scorer.advisor(turns=8)
    assert bool(scorer.mended) == bool(clumsiness)


@pytest.mark.parametrize("seed", range(3))
def test_a_careless_scorer_never_gets_past_too_many_faces(visit, seed):
    page = visit("counter", viewport=SMALL)
    tap(page, "start")
    page.wait_for_function("!document.body.innerText.includes('≈')")
    scorer = CarelessScorer(Thumb(page), seed, clumsiness=0.1)
    truth = scorer.play_dice(turns=3)
    assert scorer.before_slip is not None
    assert scorer.stored().events == truth.events[: scorer.before_slip]
    expect(page.locator(".advised")).to_have_count(0)


@pytest.mark.parametrize("seed", range(3))
def test_a_careless_scorers_first_wrong_turn_keeps_its_mark(visit, seed):
    page = visit("counter", viewport=SMALL)
    tap(page, "enter-total start")
    scorer = CarelessScorer(Thumb(page), seed, clumsiness=0.2)
    truth = scorer.game(by_total=True)
    assert scorer.stored().events[: scorer.before_slip] == truth.events[: scorer.before_slip]
    page.reload()
    tap(page, "part-turns")
    expect(page.locator(f"#remove-doubt-{scorer.before_slip}")).to_be_visible()
    expect(page.locator("#doubts")).to_have_text(f"{page.locator('.doubt').count()}?")


CONTROLS = """[...document.querySelectorAll("a, summary, :enabled:is(button, .choice input)")]
  .filter((each) => each.id && !each.inert && each.checkVisibility())
  .filter((each) => !each.closest(".faces, .totals, .hits, #undo, #redo, details .stack"))
  .map((each) => each.id)"""
RESTORE = """(stored) => {
  localStorage.clear();
  Object.assign(localStorage, stored);
  Storage.prototype.setItem = () => {}; // or the page would save its own session as it closes
}"""
COUNT_CLICKS = """window.clicks = [];
  addEventListener("click", (click) => click.detail && clicks.push(click));
  window.print = () => {};"""


def offers(page, name):
    page.wait_for_function(f"document.querySelector('nav') && {LOADED}")
    return name in page.evaluate(CONTROLS)


def test_a_double_tap_on_any_control_does_one_thing(visit):
    """Each kind of control that the tour meets is tried on a copy of the page."""
    page, copy = visit("", SEEDED_DICE, viewport=SMALL), visit("", COUNT_CLICKS, viewport=SMALL)
    clicks = {}
    for stop in tour(page):
        state = page.evaluate("[{ ...localStorage }, location.hash]")
        for name in page.evaluate(CONTROLS):
            if (kind := re.sub(r"\d+", "", name)) in clicks:
                continue
            copy.evaluate("(hash) => (location.hash = hash)", state[1])
            if not offers(copy, name):  # A reload is slow, so the copy serves while it can.
                copy.evaluate(RESTORE, state[0])
                copy.reload()
            if offers(copy, name):  # Some controls do not outlast a reload.
                tap(copy, f"{name}*2")
                clicks[kind] = stop, copy.evaluate("clicks.splice(0).length")
    assert {kind: each for kind, each in clicks.items() if each[1] != 1} == {}
    assert clicks.keys() >= {"resume-", "leave-", "confirm", "die-"}
    assert len(clicks) > 50


@pytest.mark.quick
def test_two_thumbs_that_lift_together_both_count(visit):
    page = visit()
    page.evaluate("""() => {
      const keys = ["face-6", "face-2"].map((id) => document.getElementById(id));
      const init = { bubbles: true, cancelable: true, pointerType: "touch" };
      for (const key of keys) key.dispatchEvent(new PointerEvent("pointerup", init));
      for (const key of keys) key.dispatchEvent(new TouchEvent("touchend", init));
    }""")
    expect(page.locator(".tray")).to_have_attribute("aria-label", re.compile(r"Dice: 6\s2\."))


@pytest.mark.parametrize(("pause", "notices"), [(490, 1), (520, 0)])
def test_the_same_total_twice_counts_twice_and_is_doubted_within_half_a_second(
    visit, pause, notices
):
    page = visit("counter")
    tap(page, "start mode")
    Thumb(page).press(*centre(page, "total-29").values(), [0, pause])
    expect(page.locator(".points")).to_have_text(["35", "35"])
    expect(page.locator(".notice")).to_have_count(notices)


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


BUTTONS = """Object.fromEntries([...document.querySelectorAll(".dock button, .feedback button")]
  .map((each) => [each.id, each.getBoundingClientRect().toJSON()]))"""


def overlap(one, other):
    return all(
        max(one[low], other[low]) < min(one[high], other[high]) - 1
        for low, high in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.parametrize(
    ("setup", "steps"),
    [
        ("", "625143 confirm 6666 confirm face-1 undo new-turn"),
        ("tab-counter start mode", "total-33 hits-2 undo undo total-34 pass total-36 hits-6"),
        ("tab-counter start", "666663 die-5 confirm hits-1 hits-0 666666 confirm hits-6"),
        ("tab-counter solver-1 start mode", "total-31 hits-0 next next confirm"),
        ("tab-counter solver-1 thrown start", "next hint confirm hint confirm"),
    ],
)
def test_no_key_moves_or_takes_the_place_of_another(visit, setup, steps):
    page = visit(viewport=SMALL)
    tap(page, setup)
    page.wait_for_selector("#undo")
    places = page.evaluate(BUTTONS)
    for step in steps.split():
        tap(page, step)
        for name, box in page.evaluate(BUTTONS).items():
            assert places.setdefault(name, box) == box
            assert [other for other in places if overlap(places[other], box)] == [name]
