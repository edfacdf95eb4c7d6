"""Every screen is accessible and usable, on small phones, on their side and with large text."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.cli.test_french import english_words, words
from tests.helpers import slow
from tests.web.tour import SEEDED_DICE, tour

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (each) => each.getBoundingClientRect();
  const outside = (each) => box(each).bottom > innerHeight + 1 || box(each).top < -1;
  const controls = all("button, a, summary, select, .choice, input:not([type])")
    .filter((each) => each.checkVisibility());
  const frame = (each) => box(each.closest(".content, .dock, .feedback, #app"));
  return [
    ["small", controls.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)],
    ["spills", all("button:not(.slot), a, .content, html")
      .filter((e) => e.scrollWidth > e.clientWidth + 1)],
    ["cut", controls.filter((each) => box(each).right > frame(each).right)],
    ["hidden", all(".dock button, .scoreboard, .notice, .echo, .tabs a").filter(
      (each) => !each.closest(".content"))
      .filter((each) => outside(each) || box(each).bottom > frame(each).bottom + 1)],
    ["clipped", all(".scoreboard bdi, .sheet")
      .filter((e) => e.checkVisibility())
      .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2)],
    ["zooms", all("input:not([type]), select")
      .filter((e) => parseFloat(getComputedStyle(e).fontSize) < 16)],
  ].flatMap(([fault, found]) => found.map((each) => `${fault}: ${each.outerHTML.slice(0, 80)}`));
}"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "text", "scheme", "locale"),
    [
        (320, 568, 100, "light", "fr-FR"),
        (390, 780, 100, "dark", "en-GB"),
        (640, 360, 100, "dark", "fr-FR"),
        (360, 640, 200, "light", "fr-FR"),
    ],
)
def test_every_screen(visit, axe, width, height, text, scheme, locale):
    viewport = {"width": width, "height": height}
    page = visit("", SEEDED_DICE, color_scheme=scheme, locale=locale, viewport=viewport)
    page.add_style_tag(content=f"html {{ font-size: {text}% }}")
    page.add_script_tag(path=axe)
    faults, english = [], english_words() - {"english"}
    for stop in tour(page):
        found = page.evaluate(FAULTS)
        if height > width and text == 100:
            violations = page.evaluate("async () => (await axe.run()).violations")
            found += [(each["id"], each["nodes"][0]["html"]) for each in violations]
        if locale == "fr-FR":
            found += words(page.inner_text("main")) & english
        faults += [(stop, each) for each in found]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.slow
def test_twelve_players_and_their_keys_fit_the_smallest_phone(visit):
    page = visit("counter", viewport={"width": 320, "height": 568})
    tap(page, f"{'add ' * 10} name-1={'W' * 40} start mode {'total-29 ' * 11} total-33")
    expect(page.locator(".points")).to_have_text(["35"] * 11 + ["36"])
    expect(page.locator(".points").last).to_be_in_viewport(ratio=1)
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("locale", ["fr-FR", slow("en-GB")])
def test_twelve_players_see_whose_turn_it_is_and_what_is_asked(visit, locale):
    page = visit("counter", viewport={"width": 320, "height": 568}, locale=locale)
    tap(page, f"{'add ' * 10} name-0=Maximilien-Alexandre name-1=Maximilien-Alexandra start")
    for steps in ("", "625143", "6", "undo die-1", "undo " * 7 + "mode", "total-33", "hits-1*2"):
        tap(page, steps)
        expect(page.locator("#prompt")).to_contain_text("Maximilien-Alexandre · ")
        for always in ("#prompt", ".scoreboard [aria-current]"):
            expect(page.locator(always)).to_be_in_viewport(ratio=0.99)
        if steps == "625143":
            expect(page.locator(".advised")).to_be_in_viewport(ratio=0.8)
    expect(page.locator("#doubts")).to_be_in_viewport(ratio=0.99)
    assert len(set(page.locator(".scoreboard bdi").all_inner_texts())) == 12
    assert page.evaluate(FAULTS) == []


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_the_repair_of_a_slip_is_in_view_on_the_smallest_phone(visit, locale):
    page = visit("counter", viewport={"width": 320, "height": 568}, locale=locale)
    for steps, needed in (
        ("add start 665321 die-3", ".advised"),
        ("undo 5", "#carry-on"),
        ("undo " * 7 + "mode total-33 hits-1*2", "#remove-doubt-2"),
    ):
        tap(page, steps)
        expect(page.locator(needed)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Léa,Marie-Claire,Marie-Christine", "Léa,Marie-Claire,Marie-Chris…"),
        ("Maximilien-Alexandre,Maximilien-Alexandra", "Max…lexandre,Max…lexandra"),
        ("Jean-Baptiste,Jean-Baptiste Martin", "Jea…Baptiste,Jea…e Martin"),
        ("Les amis du bar 1 de Lyon,Les amis du bar 2 de Lyon", "Les…1 de Ly…,Les…2 de Ly…"),
    ],
)
def test_a_long_name_keeps_what_tells_it_apart(node, names, short):
    assert node("(names) => m.shortNames(names, 12)", names.split(",")) == short.split(",")


def test_no_two_short_names_are_the_same(node):
    names = ["".join(parts) for parts in product(["a" * 14], "xy", ["b" * 12], "xy")]
    assert len(set(node("(names) => m.shortNames(names, 12)", names))) == len(names)


@pytest.mark.slow
def test_a_crowds_chances_show_or_are_one_tap_away(visit):
    page = visit("counter", viewport={"width": 320, "height": 568})
    tap(page, "add add add add enter-total start")
    expect(page.locator(".scoreboard small:visible")).to_have_count(6)
    tap(page, "part-players newcomer=Max newcomer-submit part-counter")
    expect(page.locator(".scoreboard small:visible")).to_have_count(0)
    page.tap("#chances")
    expect(page.locator(".scoreboard small:visible")).to_have_count(7)


@pytest.mark.slow
def test_marks_survive_forced_colours(visit):
    page = visit("counter", forced_colors="active")
    tap(page, "start 625143")

    def style(selector, name, part=None):
        script = "(each, [name, part]) => getComputedStyle(each, part)[name]"
        return page.locator(selector).first.evaluate(script, [name, part])

    for on, off, name in [
        ("#tab-counter", "#tab-odds", "borderTopColor"),
        ("#part-counter", "#part-turns", "borderBottomColor"),
        (".scoreboard [aria-current]", ".scoreboard li:not([aria-current])", "outlineStyle"),
    ]:
        assert style(on, name) != style(off, name)
    disc, tick = (style("#die-0", "backgroundColor", part) for part in ("::before", "::after"))
    assert disc != tick


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(390, 780), (780, 390), (1024, 768)])
def test_every_key_is_inside_the_safe_area(visit, width, height):
    page = visit("counter", viewport={"width": width, "height": height})
    insets = {"top": 20, "right": 40, "bottom": 30, "left": 40}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    tap(page, "start mode")
    boxes = page.eval_on_selector_all(
        ".dock button, nav a", "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert min(box["top"] for box in boxes) >= insets["top"]
    assert min(box["left"] for box in boxes) >= insets["left"]
    assert max(box["right"] for box in boxes) <= width - insets["right"]
    assert max(box["bottom"] for box in boxes) <= height - insets["bottom"]


@pytest.mark.slow
def test_the_browsers_bar_follows_the_chosen_theme(visit):
    page = visit("settings", color_scheme="light")
    tap(page, "theme-dark")
    assert (
        page.eval_on_selector_all("[name=theme-color]", "(all) => all.map((e) => e.content)")
        == ["#0f1d19"] * 2
    )
