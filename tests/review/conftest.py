import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from benchmarks import browser as driving
from ontodisambig import load_wordnet
from ontodisambig.names.tokens import local_name
from ontodisambig.pins import read_pins
from ontodisambig.review import review

JOURNAL = Path(__file__).parents[1] / "samples/journal.ttl"
_NOTE_ERRORS = """addEventListener("error", ({message}) => sessionStorage.error = message)"""


class Page:
    """The one-file page, as its reader sees and works it."""

    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder
        self.place = folder / "page.html"

    def open(self, source=JOURNAL, **options):
        result = review(source, self.place, **options)
        self.reload()
        return result

    def reload(self):
        self.browser.get("about:blank")
        driving.open_page(self.browser, self.place)
        self.browser.execute_script(_NOTE_ERRORS)

    def press(self, *keys):
        driving.press(self.browser, *keys)

    def click(self, selector):
        self.find(selector).click()
        driving.settle(self.browser)

    def wait_until(self, condition):
        driving.wait_until(self.browser, condition)
        driving.settle(self.browser)

    def go_to(self, name):
        self.press("/", name, "\n")

    def card(self, sense):
        """Return the selector of a sense's card, after bringing that into view."""
        selector = f'#cards [data-sense="{load_wordnet().sense(sense).id}"]'
        script = "arguments[0].scrollIntoView({block: 'center'})"
        self.browser.execute_script(script, self.find(selector))
        return selector

    def choose(self, sense):
        self.click(f"{self.card(sense)} .choose")

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.browser.execute_script(script, selector)

    @property
    def title(self):
        return self.texts("#queue [aria-selected=true] .name")[0]

    def download(self):
        def finished():
            files = list(self.browser.downloads.iterdir())
            return [each.suffix for each in files] == [".tsv"] and files[0].stat().st_size

        self.click("#output")
        self.wait_until(finished)
        folder = self.folder / f"download-{len(list(self.folder.iterdir()))}"
        folder.mkdir()
        return Path(shutil.move(next(self.browser.downloads.iterdir()), folder))

    def saved(self):
        return self.download()

    def pins(self):
        """Return the saved pins in short: the concept and any word, the sense, the relation."""
        return {
            (
                f"{local_name(pin.concept)} {pin.word}".strip(),
                "not " * pin.reject + ("none" if pin.is_none else _name(pin.sense)),
                pin.relation,
            )
            for pin in read_pins(self.saved())
        }


def _name(sense):
    return load_wordnet().sense(sense).name


class LivePage(Page):
    """The page of `--serve`, on a copy of the ontology."""

    def __init__(self, browser, folder, cleaning):
        super().__init__(browser, folder)
        self.cleaning = cleaning

    def open(self, source=JOURNAL, **options):
        if source.parent != self.folder:
            source = Path(shutil.copy(source, self.folder))
        self.live, self.place = self.cleaning.enter_context(driving.live_review(source, **options))
        self.reload()
        return self.live.state.result

    def saved(self):
        return self.live.pins.existing()


@pytest.fixture(scope="session", params=driving.PROGRAMS)
def browser(request, tmp_path_factory):
    if not driving.installed(request.param):
        pytest.skip(f"needs {request.param} and its driver")
    downloads = tmp_path_factory.mktemp("downloads")
    with driving.start(request.param, downloads) as browser:
        browser.downloads = downloads
        yield browser


@pytest.fixture
def cleaning(browser):
    driving.set_screen(browser)
    with ExitStack() as stack:
        yield stack
        error = browser.execute_script("return sessionStorage.error")
        browser.execute_script("localStorage.clear(); sessionStorage.clear()")
        browser.get("about:blank")
    assert error is None


@pytest.fixture
def page(browser, tmp_path, cleaning):
    return Page(browser, tmp_path)


@pytest.fixture
def live_page(browser, tmp_path, cleaning):
    return LivePage(browser, tmp_path, cleaning)


@pytest.fixture(params=["page", "live_page"])
def either_page(request, browser):
    return request.getfixturevalue(request.param)
