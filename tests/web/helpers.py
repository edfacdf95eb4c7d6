"""What the page's tests share."""

from playwright.sync_api import expect

from tests.browser import tap
from tests.helpers import ROOT

RECORDS = """Object.fromEntries(Object.keys(localStorage)
  .filter((key) => key.startsWith("sixbysix.game"))
  .map((key) => [key, JSON.parse(localStorage[key]).record]))"""


def fixture(name):
    return (ROOT / f"tests/fixtures/page-{name}.json").read_text("utf-8")


def stored_game(page):
    (record,) = page.evaluate(RECORDS).values()
    return record


def expect_points(page, *points):
    """By seat, or by place once the game is over."""
    expect(page.locator(".points")).to_have_text(list(map(str, points)))


def expect_echo(page, words):
    expect(page.locator("#echo")).to_have_text(words)


def expect_notice(page, words):
    """It must be read without scrolling."""
    notice = page.locator(".notice", has_text=words)
    expect(notice).to_be_in_viewport(ratio=0.99)


def exported(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value


def upload(page, text):
    page.evaluate("location.hash = 'games'")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("#picker").set_input_files(file)
