import pytest

from solver.web.build import build_site
from tests.browser import LIGHT, MISSING, PHONE, chromium, serving
from tests.helpers import ROOT


def lacking(request, reason):
    (pytest.fail if request.config.getoption("--require-browser") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site():
    return build_site()


@pytest.fixture(scope="module")
def browser(request):
    if not LIGHT:
        lacking(request, MISSING)
    with chromium("--host-resolver-rules=MAP plain.test 127.0.0.1", path=LIGHT) as running:
        yield running


@pytest.fixture(scope="module")
def axe(request):
    path = ROOT / "node_modules/axe-core/axe.min.js"
    if not path.exists():
        lacking(request, "no axe-core, so accessibility is untested; install Node and run: npm ci")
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
        context.set_default_timeout(15_000)
        context.add_init_script(script or ";")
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
