"""Every screen is accessible and usable, on small phones, on their side and with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser import tap
from tests.cli.test_french import english_words, words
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
      .filter((e) => e.checkVisibility() && !e.textContent.includes("WWW"))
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


def test_twelve_players_and_their_keys_fit_the_smallest_phone(visit):
    page = visit("counter", viewport={"width": 320, "height": 568})
    tap(page, f"{'add ' * 10} name-1={'W' * 40} start mode {'total-29 ' * 11} total-33")
    expect(page.locator(".points")).to_have_text(["35"] * 11 + ["36"])
    expect(page.locator(".points").last).to_be_in_viewport(ratio=1)
    assert page.evaluate(FAULTS) == []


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


def test_the_browsers_bar_follows_the_chosen_theme(visit):
    page = visit("settings", color_scheme="light")
    tap(page, "theme-dark")
    assert (
        page.eval_on_selector_all("[name=theme-color]", "(all) => all.map((e) => e.content)")
        == ["#0f1d19"] * 2
    )
