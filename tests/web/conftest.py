import json
import os
import shutil
from subprocess import PIPE, Popen

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from solver.web.build import build_site, write_site
from tests.browser import LIGHT, MISSING, PHONE, chromium, serving
from tests.helpers import ROOT

PATIENCE_MS = 15_000
"""A busy machine may take seconds to draw a screen."""
expect.set_options(timeout=PATIENCE_MS)

STOPPED_CLOCK = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".clock::after { animation-play-state: paused }");
  document.adoptedStyleSheets = [sheet];
}"""
"""The solver moves only when a test lets it, so the speed of this machine decides nothing."""


def lacking(request, reason):
    (pytest.fail if request.config.getoption("--require-browser") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site on disk. It takes seconds to build, so the first worker builds it for them all."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        if not (shared / "site/sw.js").exists():
            write_site(build_site(), shared / "site")
            (shared / "package.json").write_text('{"type": "module"}')
    return shared / "site"


@pytest.fixture(scope="session")
def site(site_folder):
    files = site_folder.rglob("*.*")
    return {path.relative_to(site_folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="session")
def node(request, site_folder):
    """Call a JavaScript function with the page's modules, but no browser. All values are JSON.

    The function sees ``m``, which has the exports of logic/, state/tables.js, text.js and
    ui/reason.js; ``load("ui/phrases")``, which imports any other module; and ``tried(action)``,
    which gives null for a refusal. The tables and the wording have already arrived.
    """
    if not shutil.which("node"):
        lacking(request, "no Node on the PATH, so the page's logic is untested")
    command = ["node", ROOT / "page/test-driver.js", site_folder]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as process:

        def call(source, *given, language="en"):
            question = {"source": source, "given": given, "language": language}
            print(json.dumps(question), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            assert "error" not in reply, reply["error"]
            return reply.get("result")

        yield call


@pytest.fixture(scope="session")
def browser(request):
    if not LIGHT:
        lacking(request, MISSING)
    with chromium("--host-resolver-rules=MAP plain.test 127.0.0.1", path=LIGHT) as running:
        yield running


@pytest.fixture(scope="session")
def axe(request):
    path = ROOT / "page/node_modules/axe-core/axe.min.js"
    if not path.exists():
        lacking(request, "no axe-core, so accessibility is untested; run npm ci in page/")
    return path


@pytest.fixture
def server(site):
    """The site under a sub-path, as a static host might have it."""
    with serving({f"games/6x6/{name}": content for name, content in site.items()}) as running:
        running.url += "games/6x6/"
        yield running


@pytest.fixture
def visit(browser, server):
    """Open the page on a new phone. Any script error, or request elsewhere, fails the test."""
    contexts, faults = [], []

    def open_page(tab="", script="", url=server.url, stored=None, **options):
        if stored:
            items = [{"name": name, "value": value} for name, value in stored.items()]
            origin = {"origin": url.removesuffix("/games/6x6/"), "localStorage": items}
            options["storage_state"] = {"cookies": [], "origins": [origin]}
        context = browser.new_context(**PHONE | {"service_workers": "block"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STOPPED_CLOCK + script)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: r.url.startswith((url, "blob:")) or faults.append(r.url))
        page = context.new_page()
        page.goto(f"{url}#{tab}")
        page.wait_for_selector("nav")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
