"""Takes the picture of the review page for the docs: `python -m benchmarks.screenshot`.

Needs Chromium with its driver, Selenium and Pillow.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from selenium.webdriver import Keys

from benchmarks.browser import open_page, press, set_screen, start_chromium
from ontodisambig.review import review

ROOT = Path(__file__).parents[1]


def main():
    with tempfile.TemporaryDirectory() as folder, start_chromium() as browser:
        page = Path(folder, "review.html")
        review(ROOT / "ontologies/conference.owl", page)
        set_screen(browser, 1360, 760)
        open_page(browser, page)
        press(browser, "/", "Chair", "\n", "/", Keys.ESCAPE)
        picture = Image.open(io.BytesIO(browser.get_screenshot_as_png()))
    palette = picture.convert("RGB").quantize(256)
    palette.save(ROOT / "docs/images/review.png", optimize=True)


if __name__ == "__main__":
    main()
