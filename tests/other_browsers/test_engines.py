"""Advice, games and going offline, in Firefox and in WebKit. `.ci/run` installs and runs them."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from solver.web.build import build_site
from tests.browser import serving
from tests.web.scorer import Scorer

QUIET = {
    "toolkit.telemetry.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
}


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    for name, value in QUIET.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="module")
def site():
    return build_site()


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as running:
        yield running


class Hand:
    """Firefox takes touches. WebKitGTK's driver has only a mouse."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 30, 0.05, [WebDriverException])
        self.kind = "touch" if isinstance(driver, webdriver.Firefox) else "mouse"

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def press(self, x, y, pauses):
        actions = ActionBuilder(self.driver, PointerInput(self.kind, self.kind), duration=0)
        actions.pointer_action.move_to_location(round(x), round(y))
        for pause in pauses:
            actions.pointer_action.pause(pause / 1000).pointer_down().pointer_up()
        actions.pointer_action.pause(0.05)
        actions.perform()

    def click(self, names):
        for name in names.split():
            script = f"document.getElementById('{name}').click() ?? true"
            self.wait.until(lambda _, script=script: self.read(script), name)

    def sees(self, words):
        text = "document.querySelector('main').innerText.replaceAll('\\xa0', ' ')"
        self.wait.until(lambda _: words in self.read(text), words)


def test_advice_a_game_and_offline(driver, site):
    hand = Hand(driver)
    with serving(site) as server:
        driver.get(server.url)
        hand.sees("Tap the faces")
        for face in "625143":
            driver.find_element("id", f"face-{face}").click()
        hand.sees("Keep 6 5")
        hand.sees("51.6%")
        hand.click("tab-counter start")
        hand.sees("49.9%")
        hand.click("mode total-28 total-36 hits-5 hits-1")
        hand.sees("Player 2 wins!")
        hand.click("tab-settings")
        hand.sees("The page is ready for use offline.")

    driver.execute_script("window.old = true; location.reload()")
    hand.wait.until(lambda _: hand.read("!window.old"))
    hand.click("tab-counter part-review")
    hand.sees("A review needs the dice")
    hand.click("tab-advisor confirm face-6 face-4 face-1 face-2")
    hand.sees("Throw 2 of 4")
    hand.sees("Keep 6")


def test_a_hurried_scorer(driver, site):
    hand = Hand(driver)
    with serving(site) as server:
        driver.get(server.url)
        hand.sees("Tap the faces")
        player = Scorer(hand, seed=1, clumsiness=0.15)
        player.advisor(turns=2)
        hand.click("tab-counter start mode")
        scorer = Scorer(hand, seed=2, clumsiness=0.15)
        table = scorer.game(by_total=True)
        assert scorer.stored().events == table.events
        assert min(player.mended, scorer.mended) > 0
