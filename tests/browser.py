"""A real Chromium and a server for it, for the tests, the benchmark and the docs' screenshot."""

import shutil
from contextlib import contextmanager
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

    Digits stand for the faces of a throw, ``id*2`` is a double tap, and ``id=text`` chooses in a
    list or types in a field. ``id=@2`` chooses by place, in any language.
    """
    for step in steps.split():
        for name in [f"face-{face}" for face in step] if step.isdigit() else [step]:
            name, _, text = name.partition("=")
            name, _, times = name.partition("*")
            control = page.wait_for_selector(f"#{name}:not(:disabled)")
            if not text:
                for pause in [LEISURE_MS] + [DOUBLE_TAP_MS] * (int(times or 1) - 1):
                    page.evaluate(PRESS, [name, pause])
            elif text.startswith("@"):
                control.select_option(index=int(text[1:]))
            elif control.evaluate("(each) => each.tagName") == "SELECT":
                control.select_option(label=text.replace("_", " "))
            else:
                control.fill(text)
                control.evaluate("(each) => each.blur()")


LEISURE_MS, DOUBLE_TAP_MS = 5000, 200
PRESS = """([name, pause]) => new Promise((done) => {
  const control = document.getElementById(name);
  // The click carries a time of its own, so the speed of this machine decides nothing.
  const click = new MouseEvent("click", { bubbles: true, cancelable: true });
  window.clock = (window.clock ?? 0) + pause;
  control.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: window.clock }));
  setTimeout(done);
})"""
