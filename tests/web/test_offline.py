"""The service worker, and what the page asks of the device."""

import pytest
from playwright.sync_api import expect

from solver.web.build import seal
from tests.browser import tap

pytestmark = pytest.mark.slow


def publish(server, site):
    server.site = {f"games/6x6/{name}": content for name, content in site.items()}


def next_build(site):
    index = site["index.html"].replace(b"<body>", b'<body class="next">')
    name = "data/text-first-en.json"
    return seal(
        site | {name: site[name].replace(b"Keep {keep}", b"Hold {keep}"), "index.html": index}
    )


class Watched(dict):
    """A site that notes which of its files the server is asked for."""

    def __init__(self, site):
        super().__init__(site)
        self.asked = set()

    def get(self, name):
        self.asked.add(name.removeprefix("games/6x6/"))
        return super().get(name)


def installed(visit):
    page = visit(service_workers="allow")
    page.wait_for_selector("#ready")
    return page


def go_offline(page, server):
    server.site = {}
    page.context.set_offline(True)
    page.reload()


def test_plain_http_works_online(visit, server):
    page = visit(url=server.url.replace("127.0.0.1", "plain.test"), service_workers="allow")
    tap(page, "625143")
    expect(page.locator(".advised")).to_have_text("Keep 6 5")
    tap(page, "tab-counter thrown start next tab-settings")
    expect(page.locator("#offline")).to_contain_text("online only")
    expect(page.locator("#persistent")).to_contain_text("cannot be asked to keep your games")
    expect(page.locator("#address")).to_contain_text("belong to this address, plain.test:")


def test_after_a_hard_reload_it_is_still_ready(visit):
    """Such a page is not controlled by the worker, though the next one will be."""
    page = installed(visit)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    assert page.evaluate("navigator.serviceWorker.controller") is None
    tap(page, "tab-settings")
    expect(page.locator("#offline")).to_have_text("The page is ready for use offline.")


@pytest.mark.quick
def test_everything_works_offline_after_one_visit(visit, server):
    page = installed(visit)
    go_offline(page, server)
    tap(page, "tab-counter add start")
    expect(page.locator(".scoreboard")).to_contain_text("34.7%")
    tap(page, "part-review part-games season tab-learn practice die-0 check")
    tap(page, "tab-settings throws-6 language-fr tab-odds print tab-advisor 625143")
    expect(page.locator(".advised")).to_contain_text("Gardez")
    expect(page.locator(".notice")).to_have_count(0)


def test_the_next_build_replaces_the_whole_page_and_fetches_only_what_changed(visit, server, site):
    page = installed(visit)
    publish(server, next_build(site))
    server.site = Watched(server.site)
    page.reload()
    page.wait_for_selector("body.next nav")
    assert server.site.asked == {"index.html", "sw.js", "data/text-first-en.json"}
    go_offline(page, server)
    tap(page, "625143")
    expect(page.locator("body.next .advised")).to_have_text("Hold 6 5")
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_build_with_an_old_file_is_refused_then_tried_again(visit, server, site):
    page, following = installed(visit), next_build(site)
    publish(server, following | {"index.html": site["index.html"]})
    state = page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((done) => (installing.onstatechange = done));
          return installing.state;
        }"""
    )
    assert state == "redundant"
    publish(server, following)
    page.wait_for_selector("body.next nav")


def test_a_host_may_add_a_script_to_the_index(visit, server, site):
    index = site["index.html"].replace(b"</body>", b"<script>window.added = 1</script></body>")
    publish(server, site | {"index.html": index})
    page = installed(visit)
    go_offline(page, server)
    tap(page, "625143")
    expect(page.locator(".advised")).to_have_text("Keep 6 5")
    assert page.evaluate("added") == 1


def test_a_host_that_changes_another_file_is_named_as_the_cause(visit, server, site):
    publish(server, site | {"main.js": site["main.js"] + b"// served by us"})
    page = visit("settings", service_workers="allow")
    expect(page.locator("#offline")).to_contain_text("main.js or has changed it")


def test_a_file_that_fails_and_a_lost_cache_are_filled_again(visit, server, site):
    publish(server, {name: content for name, content in site.items() if name != "icon-512.png"})
    page = visit("settings", service_workers="allow")
    page.wait_for_function(
        "caches.keys().then((keys) => (window.tried = keys.length)) && window.tried"
    )
    expect(page.locator("#offline")).to_contain_text("host lacks the file icon-512.png")
    publish(server, site)
    ready = "#offline:text-is('The page is ready for use offline.')"
    page.wait_for_selector(ready)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    page.wait_for_selector(ready)
    go_offline(page, server)
    page.wait_for_selector(ready)


def test_a_tab_in_use_is_only_offered_a_new_build(visit, server, site):
    first = installed(visit)
    tap(first, "625143")
    publish(server, next_build(site))
    second = first.context.new_page()
    second.goto(first.url)
    first.wait_for_selector("#update")
    second.click("#update")
    second.wait_for_selector("body.next nav")
    expect(first.locator("body:not(.next) .advised")).to_have_text("Keep 6 5")
    first.click("#update")
    expect(first.locator("body.next .advised")).to_have_text("Hold 6 5")


TAP_AT_ONCE = """() => new Promise((done) => {
  const offered = new MutationObserver(() => {
    if (!document.querySelector("#update")) return;
    offered.disconnect();
    done(performance.getEntriesByType("resource").map(({ name }) => name));
    document.querySelector("#update").click();
  });
  offered.observe(document.body, { childList: true, subtree: true });
  dispatchEvent(new Event("online"));
})"""


def test_a_new_build_is_offered_only_when_the_old_one_has_nothing_left_to_fetch(
    visit, server, site
):
    page = installed(visit)
    tap(page, "625143")
    publish(server, next_build(site))
    fetched = {url.removeprefix(server.url) for url in page.evaluate(TAP_AT_ONCE)}
    assert {name for name in site if name.startswith("screens/")} <= fetched
    expect(page.locator("body.next .advised")).to_have_text("Hold 6 5")


def stand_in(name, members):
    return f"window.calls = []; Object.defineProperty(navigator, '{name}', {{ value: {members} }});"


@pytest.mark.parametrize("granted", [True, False])
def test_the_screen_stays_awake_during_a_game(visit, granted):
    sentinel = "Object.assign(new EventTarget(), { release: () => calls.push('release') })"
    answer = f"return {sentinel}" if granted else "throw new Error()"
    page = visit(
        "counter",
        stand_in("wakeLock", f"{{ async request(kind) {{ calls.push(kind); {answer} }} }}"),
    )
    tap(page, "start mode lower=6 total-30")
    asked = page.evaluate("calls.splice(0)")
    assert set(asked) == {"screen"}
    assert len(asked) == 1 if granted else len(asked) >= 4  # each tap asks again
    tap(page, "lower=6")
    assert page.evaluate("calls") == ["release"] * granted


@pytest.mark.parametrize(("granted", "words"), [("true", "agreed to keep"), ("false", "may clear")])
def test_it_asks_for_persistent_storage(visit, granted, words):
    members = f"""{{ persist: async () => calls.push(1),
                    persisted: async () => {granted} && calls.length > 0 }}"""
    page = visit("counter", stand_in("storage", members))
    tap(page, "start part-turns tab-settings")
    expect(page.locator("#persistent")).to_contain_text(words)
    assert page.evaluate("calls") == [1]


@pytest.mark.parametrize(
    ("refusal", "downloads"), [("", 0), ("AbortError", 0), ("NotAllowedError", 1)]
)
def test_a_file_can_be_shared_where_that_works_and_always_downloaded(visit, refusal, downloads):
    share = f"""async ({{ files }}) => {{
      calls.push(await files[0].text());
      if ("{refusal}") throw new DOMException("", "{refusal}");
    }}"""
    spy = "window.saved = 0; URL.createObjectURL = () => `#games${saved++ || ''}`;"
    page = visit("counter", stand_in("canShare", "() => true") + stand_in("share", share) + spy)
    tap(page, "start part-games share-0")
    page.wait_for_function("calls.length")
    assert page.evaluate("[calls[0].slice(0, 10), saved]") == ["6x6 game 2", downloads]
    tap(page, "export-0")
    assert page.evaluate("[calls.length, saved]") == [1, downloads + 1]


@pytest.mark.parametrize("standalone", ["true", "false"])
def test_safari_is_told_once_unless_on_the_home_screen(visit, standalone):
    page = visit(
        "counter", stand_in("vendor", "'Apple Computer, Inc.'") + stand_in("standalone", standalone)
    )
    tap(page, "start mode")
    if standalone == "false":
        expect(page.locator(".notice")).to_contain_text("seven days")
        tap(page, "told")
        page.reload()
    tap(page, "total-28")
    expect(page.locator(".notice")).to_have_count(0)
