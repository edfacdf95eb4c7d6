"""Every screen is accessible and usable, on small phones, on their side and with large text."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.cli.test_french import english_words, words
from tests.web.tour import LOADED, SEEDED_DICE, tour

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (each) => each.getBoundingClientRect();
  const outside = (each) => box(each).bottom > innerHeight + 1 || box(each).top < -1;
  const controls = all("button, a, summary, select, .choice, input:not([type])")
    .filter((each) => each.checkVisibility());
  const frame = (each) => box(each.closest(".content, .dock, .feedback, #app"));
  function text(node, from = 0, to = node.childNodes.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return range;
  }
  const breaksAWord = ({ firstChild: name }) => [...name.data.matchAll(/\\p{L}+/gu)]
    .map((word) => text(name, word.index, word.index + word[0].length))
    .some((word) => new Set([...word.getClientRects()].map(({ top }) => top)).size > 1);
  const touches = (one, before) => box(one).top === box(before).top
    && box(text(one)).left - box(text(before)).right < 3;
  return [
    ["small", controls.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)],
    ["spills", all("button:not(.slot), a, .content, html")
      .filter((e) => e.scrollWidth > e.clientWidth + 1)],
    ["cut", controls.filter((each) => box(each).right > frame(each).right)],
    ["hidden", all(".dock button, .scoreboard, .notice, .echo, .tabs a").filter(
      (each) => !each.closest(".content"))
      .filter((each) => outside(each) || box(each).bottom > frame(each).bottom + 1)],
    ["clipped", all(".sheet")
      .filter((e) => e.checkVisibility())
      .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2)],
    ["broken", all(".scoreboard bdi").filter(breaksAWord)],
    ["crowded", all("nav a + a").filter((each) => touches(each, each.previousElementSibling))],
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


OUT_OF_VIEW = """([selector, heights]) => {
  function isCut(element) {
    const { top, bottom } = element.getBoundingClientRect();
    for (let frame = element.parentElement; frame !== document.body; frame = frame.parentElement) {
      const edges = frame.getBoundingClientRect();
      const clips = frame.id === "app" || getComputedStyle(frame).overflowY !== "visible";
      if (clips && (top < edges.top - 1 || bottom > edges.bottom + 1)) return true;
    }
    return !element.checkVisibility();
  }
  const faults = {};
  for (const size of ["100%", "200%"]) {
    document.documentElement.style.fontSize = size;
    for (const height of heights) {
      // The page measures itself against #app, which fills the window.
      document.getElementById("app").style.height = `${height}px`;
      for (const each of [...document.querySelectorAll(selector)].filter(isCut))
        (faults[`${each.outerHTML.slice(0, 60)} with text at ${size}`] ??= []).push(height);
    }
  }
  return faults;
}"""
HEIGHTS = sorted({*range(480, 851, 37), 568, 640, 664, 667})
ALWAYS = ".tabs a, .dock button, .feedback button, .feedback p, .lead .slot, .lead .verdict, #score"
LONG_NAMES = "name-0=Maximilien-Alexandre name-1=Marie-Christine"
WALKS = {
    "advisor": [
        ("625143 why-summary", ".advised"),
        ("die-1", ".notice"),
        ("3", "#carry-on"),
        ("new-turn goals-summary goal=@1 goal-at=36 421111 confirm 52111 die-1", ".missed"),
        ("no-goal log-summary thrown-0-1", "#kept"),
        (f"unpick new-turn score {'add ' * 10}", "#use-score"),
        ("use-score 666655 die-5", ".advised"),
        ("undo confirm", ".chain h2"),
        ("hits-1 hits-0", ".advised"),
    ],
    "counter": [
        (f"add {LONG_NAMES} start 665321 die-3", ".advised, .points"),
        ("undo 5", "#carry-on"),
        (f"{'undo ' * 7} mode total-29*2", ".doubt button"),
        ("accept-doubt-1 total-33", ".chain h2"),
        ("hits-1*2", ".doubt button"),
        ("part-players", "#newcomer-submit"),
        (
            f"part-games new-game {'add ' * 9} enter-dice start 625143",
            ".advised, [aria-current] .points",
        ),
        (f"{'undo ' * 6} mode total-33", ".chain h2, [aria-current] .points, .next .points"),
        ("hits-1*2", ".doubt button"),
    ],
    "learn": [
        ("practice die-0 check", ".slot"),
        ("duel own-name-submit next", "#hint"),
        ("hint die-0 die-1 die-2 die-3 die-4 die-5 confirm", ".advised, #anyway"),
    ],
}
"""The taps that lead to each crowded moment, and what it must show besides ``ALWAYS``."""


@pytest.mark.slow
@pytest.mark.parametrize("tab", WALKS)
@pytest.mark.parametrize(("width", "locale"), [(320, "fr-FR"), (390, "en-GB")])
def test_the_dice_the_advice_and_the_next_action_are_in_view_at_any_height(
    visit, tab, width, locale
):
    page = visit(tab, SEEDED_DICE, viewport={"width": width, "height": 850}, locale=locale)
    faults = []
    for steps, needed in WALKS[tab]:
        tap(page, steps)
        page.wait_for_function(LOADED)
        for each in needed.split(", "):
            page.wait_for_selector(each)
        found = page.evaluate(OUT_OF_VIEW, [f"{ALWAYS}, {needed}", HEIGHTS])
        faults += [(steps, *each) for each in found.items()]
    assert not faults, "\n".join(map(str, faults))


def test_the_styles_need_no_has_selector(site):
    """Firefox 115, the oldest that the page serves, would drop each rule that has one."""
    assert [name for name in site if name.endswith(".css") and b":has(" in site[name]] == []


@pytest.mark.slow
def test_twelve_players_and_their_bonus_fit_the_smallest_phone(visit):
    page = visit("counter", viewport={"width": 320, "height": 568})
    tap(page, f"{'add ' * 10} name-1={'W' * 40} start mode {'total-29 ' * 11}")
    expect(page.locator(".points")).to_have_text(["35"] * 11 + ["36"])
    expect(page.locator(".points").last).to_be_in_viewport(ratio=1)
    assert page.evaluate(FAULTS) == []
    tap(page, "total-33")
    expect(page.locator(".chain")).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
@pytest.mark.parametrize(("steps", "field"), [("tab-counter", "name"), ("score", "points")])
def test_a_player_who_is_added_comes_into_view(visit, steps, field):
    page = visit(viewport={"width": 320, "height": 568})
    tap(page, f"{steps} {'add ' * 8}")
    expect(page.locator(f"#{field}-9")).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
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
