"""Takes the picture of the live review for the docs: `python -m benchmarks.screenshot`.

Needs Chromium with its driver, Selenium and Pillow.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from selenium.webdriver import Keys

from benchmarks.browser import live_review, open_page, press, set_screen, start

ROOT = Path(__file__).parents[1]


def main():
    with tempfile.TemporaryDirectory() as folder, start("chromium", folder) as browser:
        source = shutil.copy(ROOT / "ontologies/conference.owl", folder)
        with live_review(source) as (_, address):
            set_screen(browser, 1400, 800)
            open_page(browser, address)
            press(browser, "/", "Paper", "\n", "/", Keys.ESCAPE)
            press(browser, "e")
            press(browser, "/", "Chair", "\n", "/", Keys.ESCAPE)
            picture = Image.open(io.BytesIO(browser.get_screenshot_as_png()))
    palette = picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    palette.save(ROOT / "docs/images/review.png", optimize=True)


if __name__ == "__main__":
    main()
