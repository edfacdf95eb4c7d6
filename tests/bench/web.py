import gzip
import json
import sys
from collections import defaultdict
from itertools import product
from statistics import median

from solver.web.build import build_site
from tests.bench.measure import Row
from tests.bench.play import long_duel
from tests.browser import CHROMIUM, MISSING, PHONE, centre, chromium, fingers, serving
from tests.helpers import record_text

ROUNDS = 15
STOPWATCH = """{
  let lifted;
  const stop = () => {
    window.taken = performance.now() - lifted;
    window.shown = document.querySelector(".advised")?.textContent;
  };
  addEventListener("pointerup", (event) => (lifted = event.timeStamp));
  // A timer that is set during a frame runs once that frame is painted.
  addEventListener("click", () => requestAnimationFrame(() => setTimeout(stop)));
}"""
TRAVEL_MS, PRESS_MS = 250, 80
"""How long a thumb takes to reach a key, and how long it stays there."""
BARE = """<meta name="viewport" content="width=device-width"><p class="advised">-</p>""" + "".join(
    f"""<button id="face-{face}" style="padding: 20px" onclick="
    document.querySelector('p').textContent = '{"Keep 6 5" if face == 3 else face}'"></button>"""
    for face in range(1, 7)
)
"""A page whose keys only change a word. Its time is the browser's own."""


def touch(page, session, name):
    point = centre(page, name)
    page.wait_for_timeout(TRAVEL_MS)
    fingers(session, "touchStart", point)
    page.wait_for_timeout(PRESS_MS)
    fingers(session, "touchEnd")


def first_advice(browser, url, path, steps):
    """On a fresh, slowed page: the files fetched, and the time from the last lift to the paint."""
    page = browser.new_page(**PHONE, service_workers="block")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    names = []
    page.on("request", lambda request: names.append(request.url.removeprefix(url).split("#")[0]))
    page.add_init_script(STOPWATCH)
    page.goto(url + path)
    for name in [*steps.split(), *(f"face-{face}" for face in "625143")]:
        touch(page, session, name)
    page.wait_for_timeout(TRAVEL_MS)
    assert page.evaluate("shown").split() == ["Keep", "6", "5"]
    taken = page.evaluate("taken")
    page.context.close()
    return {name or "index.html" for name in names}, taken


def longest_freeze(browser, url):
    """The longest that a timer has to wait, from the tap on Review until it is drawn."""
    page = browser.new_page(**PHONE, service_workers="block")
    stored = json.dumps({"version": 1, "record": record_text(long_duel(100))})
    page.add_init_script(f"localStorage['sixbysix.game'] = {json.dumps(stored)}")
    page.goto(f"{url}#counter")
    page.wait_for_selector(".scoreboard")
    page.wait_for_timeout(500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    longest = page.evaluate(
        """async () => {
          let [last, longest, drawn] = [performance.now(), 0, 0];
          document.getElementById("part-review").click();
          while (drawn < 20) {
            await new Promise((wake) => setTimeout(wake));
            [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
            drawn += Boolean(document.querySelector(".accounts"));
          }
          return longest;
        }"""
    )
    page.context.close()
    return longest


def rows(_folder):
    if not CHROMIUM:
        print(f"Skipped: {MISSING}", file=sys.stderr)
        return
    site = build_site() | {"bare.html": BARE.encode()}
    visits = {"bare.html": "", "#advisor": "", "#counter": "add start"}
    times, fetched = defaultdict(list), {}
    with chromium() as browser, serving(site) as server:
        for _, (path, steps) in product(range(ROUNDS), visits.items()):
            fetched[path], taken = first_advice(browser, server.url, path, steps)
            times[path].append(taken)
        freezes = [longest_freeze(browser, server.url) for _ in range(5)]

    names = fetched["#advisor"]
    size = sum(len(gzip.compress(site[name])) for name in names) / 1e3
    yield Row("Page, gzipped, before the first advice", size, "KB", 50, True, f"{len(names)} files")
    bare = median(times.pop("bare.html"))
    for path, taken in times.items():
        detail = f"{median(taken):.0f} ms, a bare page {bare:.0f} ms; worst {max(taken):.0f} ms"
        yield Row(
            f"Page's {path[1:]}, last tap to advice", median(taken) / bare, "×", 3.5, True, detail
        )
    yield Row(
        "Page's longest freeze in a 100-turn review",
        max(freezes),
        "ms",
        200,
        True,
        f"median {median(freezes):.0f} ms",
    )
