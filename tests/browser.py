"""A real Chromium and a server for it, for the tests, the benchmark and the docs' screenshot."""

import shutil
from contextlib import contextmanager
from itertools import groupby
from threading import Thread

from playwright.sync_api import sync_playwright

from solver.web.server import Server

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
LIGHT = shutil.which("chromium-headless-shell") or CHROMIUM
"""The same engine without the browser around it, in which the tests take half the time."""
MISSING = "no Chromium on the PATH, so the page is untested; on Debian: apt-get install chromium"
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "locale": "en-GB"}


@contextmanager
def chromium(*flags, path=CHROMIUM):
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*quiet, *flags])


@contextmanager
def serving(site):
    with Server(site, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def centre(page, name):
    """Where a finger lands on a control."""
    box = page.wait_for_selector(f"#{name}").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def fingers(session, kind, *points):
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def tap(page, steps):
    """Press controls by id, at what the page takes for a leisurely pace.

    Digits stand for the faces of a throw. ``id*2`` is a double tap, whose second half lands on
    whatever is then in that place. ``id=text`` chooses in a list or types in a field, and ``id=@2``
    chooses by place, in any language.
    """
    names = []
    for step in steps.split():
        names += [f"face-{face}" for face in step] if step.isdigit() else [step]
    for fills, run in groupby(names, key=lambda name: "=" in name):
        if fills:
            for each in run:
                _fill(page, *each.split("=", 1))
        else:
            _press(page, [name.split("*") for name in run])


def _press(page, presses):
    """The page makes as many as it can in one call, which is far quicker than a call for each."""
    while presses := presses[page.evaluate(PRESS, [presses, LEISURE_MS, DOUBLE_TAP_MS]) :]:
        page.wait_for_selector(f"#{presses[0][0]}:not(:disabled)")


def _fill(page, name, text):
    control = page.wait_for_selector(f"#{name}:not(:disabled)")
    if text.startswith("@"):
        control.select_option(index=int(text[1:]))
    elif control.evaluate("(each) => each.tagName") == "SELECT":
        control.select_option(label=text.replace("_", " "))
    else:
        control.fill(text)
        control.evaluate("(each) => each.blur()")


LEISURE_MS, DOUBLE_TAP_MS = 5000, 450
PRESS = """async ([presses, leisure, hurry]) => {
  async function click(target, clientX, clientY, pause) {
    const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    // The click carries a time of its own, so the speed of this machine decides nothing.
    const time = { value: (window.clock = (window.clock ?? 1e7) + pause) };
    const hash = location.hash;
    if (target.closest(":disabled")) return;
    target.dispatchEvent(Object.defineProperty(new MouseEvent("click", init), "timeStamp", time));
    await new Promise((done) => {
      if (location.hash !== hash) return addEventListener("hashchange", done, { once: true });
      const { port1, port2 } = new MessageChannel(); // A test may have stopped the timers.
      port1.onmessage = done;
      port2.postMessage(null);
    });
  }
  for (const [made, [name, times = 1]] of presses.entries()) {
    const control = document.querySelector(`#${name}:not(:disabled)`);
    if (!control?.checkVisibility()) return made;
    if (times > 1) control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    await click(control, ...spot, leisure);
    for (let more = 1; more < times; more++)
      await click(document.elementFromPoint(...spot), ...spot, hurry);
  }
  return presses.length;
}"""
