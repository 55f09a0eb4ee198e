"""Headless Chromium, for the review page's tests and screenshot."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait


def is_installed():
    return bool(shutil.which("chromium") and shutil.which("chromedriver"))


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.add_argument("--headless")
    for feature in ("dev-shm-usage", "background-networking", "component-update", "sync"):
        options.add_argument(f"--disable-{feature}")
    # As root, Chromium does not start with its sandbox.
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    # With the driver's path given, Selenium looks for nothing online.
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def set_screen(browser, width=1440, height=900, scheme="light"):
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})


def open_page(browser, path):
    """Load a review page, and wait until it has drawn itself."""
    browser.get(Path(path).resolve().as_uri())
    WebDriverWait(browser, 30, poll_frequency=0.02).until(
        lambda _: browser.find_elements("css selector", "body[data-ready]")
    )


def press(browser, *keys):
    webdriver.ActionChains(browser).send_keys(*keys).perform()
