"""Advice, a game and going offline, in Firefox and in WebKit. `.ci/run` installs and runs them."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from solver.web.build import build_site
from tests.browser import serving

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


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as running:
        yield running


def test_advice_a_game_and_offline(driver):
    wait = WebDriverWait(driver, 30, 0.05, [WebDriverException])

    def shows(words):
        text = "return document.querySelector('main').innerText.replaceAll('\\xa0', ' ')"
        wait.until(lambda _: words in driver.execute_script(text), words)

    def press(names):
        for name in names.split():
            wait.until(
                lambda _, name=name: driver.execute_script(
                    f"document.getElementById('{name}').click(); return 1"
                ),
                name,
            )

    with serving(build_site()) as server:
        driver.get(server.url)
        shows("Tap the faces")
        for face in "625143":
            driver.find_element("id", f"face-{face}").click()
        shows("Keep 6 5")
        shows("51.6%")
        press("tab-counter start")
        shows("49.9%")
        press("mode total-28 total-36 hits-5 hits-1")
        shows("Player 2 wins!")
        press("tab-settings")
        shows("The page is ready for use offline.")

    driver.execute_script("window.old = true; location.reload()")
    wait.until(lambda _: driver.execute_script("return !window.old"))
    press("tab-counter part-review")
    shows("No mistakes.")
    press("tab-advisor confirm face-6 face-4 face-1 face-2")
    shows("Throw again: 4 2 1")
