"""Headless Chromium and Firefox, for the review page's tests and screenshot."""

import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from ontodisambig.review.live import LiveReview
from ontodisambig.review.server import serving

PROGRAMS = {
    "chromium": (("chromium",), "chromedriver"),
    "firefox": (("firefox-esr", "firefox"), "geckodriver"),
}


def installed(name):
    """Return the paths of a browser and its driver, or None if either is missing."""
    programs, driver = PROGRAMS[name]
    paths = next(filter(None, map(shutil.which, programs)), None), shutil.which(driver)
    return paths if all(paths) else None


def start(name, downloads):
    """Start a browser that saves files in the folder `downloads`."""
    # With the driver's path given, Selenium looks for nothing online.
    return {"chromium": _chromium, "firefox": _firefox}[name](*installed(name), str(downloads))


def _chromium(program, driver, downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = program
    options.add_argument("--headless")
    for feature in ("dev-shm-usage", "background-networking", "component-update", "sync"):
        options.add_argument(f"--disable-{feature}")
    # As root, Chromium does not start with its sandbox.
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"download.default_directory": downloads})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(program, driver, downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", downloads)
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def set_screen(browser, width=1440, height=900, scheme="light"):
    """Size the page. Firefox keeps its own colour scheme, and a width of at least about 500."""
    if browser.name == "firefox":
        script = "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        beside, above = browser.execute_script(script)
        browser.set_window_size(width + beside, height + above)
        return
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})


@contextmanager
def live_review(source, pins=(), **options):
    """Run `review --serve` in threads of this process, and yield the review and its address."""
    live = LiveReview(source, pins, **options)
    voter = threading.Thread(target=live.keep_current)
    with serving(live) as address:
        voter.start()
        yield live, address
    voter.join()


def wait_until(browser, condition):
    return WebDriverWait(browser, 30, poll_frequency=0.02).until(lambda _: condition())


def settle(browser):
    """Wait until the page has drawn itself, done what it was asked, and seen the vote on that."""
    ready = "body[data-ready]:not([data-busy])"
    wait_until(browser, lambda: browser.find_elements("css selector", ready))


def open_page(browser, place):
    """Load a review page from a `Path` or an address."""
    browser.get(place.resolve().as_uri() if isinstance(place, Path) else place)
    settle(browser)


def press(browser, *keys):
    text = "".join(keys).replace("\n", webdriver.Keys.RETURN)
    webdriver.ActionChains(browser).send_keys(text).perform()
    settle(browser)
