"""Nothing is lost: reloads, tabs, storage, a poor network and new builds."""

import json

import pytest
from playwright.sync_api import expect

from solver.web.build import seal
from tests.browser import tap
from tests.helpers import ROOT

STORED_V1 = (ROOT / "tests/fixtures/page-game-v1.json").read_text("utf-8")
CONTROLLED = "navigator.serviceWorker.controller !== null"


def expect_points(page, *points):
    expect(page.locator(".score .points")).to_have_text(list(map(str, points)))


def with_stored(visit, text):
    page = visit("counter")
    page.evaluate("(text) => localStorage.setItem('sixbysix.game', text)", text)
    page.reload()
    return page


def test_a_game_stored_as_version_1_opens(visit):
    expect_points(with_stored(visit, STORED_V1), 28, 36)


def test_a_reload_in_mid_chain_then_undo(visit):
    page = visit("counter")
    tap(page, "start mode total-33 hits-2 hits-1")
    page.reload()
    expect(page.locator("main")).to_contain_text("throw 3 dice. Damage so far: 9.")
    tap(page, "undo")
    expect_points(page, 36, 30)


@pytest.mark.parametrize("deaf", [False, True])
def test_two_tabs_never_overwrite_each_other(visit, deaf):
    """A tab that was frozen in the background misses the event, and finds out as it saves."""
    script = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = visit("counter", script if deaf else "")
    tap(first, "start mode")
    second = first.context.new_page()
    second.goto(first.url)
    tap(second, "mode total-20")
    if deaf:
        first.wait_for_function("localStorage.getItem('sixbysix.game').includes('total 20')")
        tap(first, "total-29")
    expect(first.locator(".notice")).to_contain_text("Another tab")
    expect_points(first, 26, 36)
    second.reload()
    expect_points(second, 26, 36)


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
    ],
)
def test_a_failure_of_storage_is_shown_and_play_goes_on(visit, script):
    page = visit("counter", script)
    tap(page, "start mode total-28")
    expect(page.locator(".notice")).to_contain_text("could not store the game")
    expect_points(page, 34, 36)
    tap(page, "tab-settings throws-6")
    expect(page.locator(".notice")).to_contain_text("could not store the settings")


@pytest.mark.parametrize(
    "text", [STORED_V1[:60], STORED_V1.replace(":1,", ":2,"), STORED_V1.replace("28", "99"), "null"]
)
def test_an_unreadable_game_is_kept_for_download(visit, text):
    page = with_stored(visit, text)
    expect(page.locator(".notice")).to_contain_text("cannot be read")
    tap(page, "start")
    page.reload()
    with page.expect_download() as download:
        tap(page, "rescue-0")
    assert download.value.path().read_text("utf-8") == text


def test_a_table_that_does_not_come_is_shown_and_tried_again(visit):
    page = visit("counter")
    page.route("**/*.bin", lambda route: route.abort())
    tap(page, "start")
    expect(page.locator(".notice")).to_contain_text("could not be loaded")
    expect(page.locator(".score")).to_contain_text("approx.")
    page.unroute("**/*.bin")
    tap(page, "retry")
    expect(page.locator(".score")).not_to_contain_text("approx.")


def test_plain_http_works_online(visit, server):
    page = visit(url=server.url.replace("127.0.0.1", "plain.test"), service_workers="allow")
    tap(page, "625143")
    assert page.evaluate("isSecureContext") is False
    expect(page.locator(".advised")).to_have_text("Keep 6 5")


def go_offline(page, server):
    server.site = {}
    page.context.set_offline(True)
    page.reload()


def test_everything_works_offline_after_one_visit(visit, server):
    page = visit(service_workers="allow")
    page.wait_for_function(CONTROLLED)
    go_offline(page, server)
    tap(page, "tab-counter add start")
    expect(page.locator(".score")).to_contain_text("34.7%")
    tap(page, "tab-settings throws-6 language-fr tab-advisor 625143")
    expect(page.locator(".advised")).to_contain_text("Gardez")
    expect(page.locator(".notice")).to_have_count(0)


def test_the_next_build_replaces_page_and_tables_together(visit, server, site):
    page = visit(service_workers="allow")
    page.wait_for_function(CONTROLLED)
    name = "data/turn-t4-set-aside-net.json"
    table = json.loads(site[name])
    table["states"]["3 5 1"]["score"] = -99
    index = site["index.html"].replace(b"<body>", b'<body class="next">')
    following = seal(site | {name: json.dumps(table).encode(), "index.html": index})
    server.site = {f"games/6x6/{name}": content for name, content in following.items()}
    page.reload()
    page.wait_for_selector("body.next nav")
    go_offline(page, server)
    tap(page, "625143")
    expect(page.locator("body.next .advised")).to_have_text("Keep 1")
    assert len(page.evaluate("caches.keys()")) == 1
