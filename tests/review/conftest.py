import time
from pathlib import Path

import pytest

from benchmarks import browser as chromium
from ontodisambig.review import review

JOURNAL = Path(__file__).parents[1] / "samples/journal.ttl"


class Page:
    """The review page, as its reader sees and works it."""

    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def open(self, source=JOURNAL, **options):
        result = review(source, self.folder / "page.html", **options)
        self.reload()
        return result

    def reload(self):
        self.browser.get("about:blank")
        chromium.open_page(self.browser, self.folder / "page.html")

    def press(self, *keys):
        chromium.press(self.browser, *keys)

    def go_to(self, name):
        self.press("/", name, "\n")

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.browser.execute_script(script, selector)

    @property
    def title(self):
        return self.texts("#queue [aria-selected=true] .name")[0]

    def download(self):
        folder = self.folder / f"download-{len(list(self.folder.iterdir()))}"
        folder.mkdir()
        behaviour = {"behavior": "allow", "downloadPath": str(folder)}
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
        self.find("#download").click()
        deadline = time.monotonic() + 10
        while [each.suffix for each in folder.iterdir()] != [".tsv"]:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return next(folder.iterdir())


@pytest.fixture(scope="session")
def browser():
    if not chromium.is_installed():
        pytest.skip("needs chromium and chromedriver")
    with chromium.start_chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, tmp_path):
    chromium.set_screen(browser)
    yield Page(browser, tmp_path)
    browser.execute_script("localStorage.clear(); sessionStorage.clear()")
    assert browser.get_log("browser") == []
