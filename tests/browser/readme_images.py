"""Makes the README's pictures from the browser tests' screenshots: `make screenshots`."""

import base64
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.phone import SCREENSHOTS
from tests.machine import find_chromium

IMAGES = Path(__file__).parents[2] / "docs/images"
PICTURES = {
    "phones": (
        640,
        ["home", "role-werewolf", "unmoderated-task-wolf", "ghost-predicts", "master-cupid"],
    ),
    "tv": (480, ["tv-trial-speech", "trial-defence", "tv-race-12-en", "taboo-giver"]),
}
STYLE = """
    body { margin: 0 }
    main { display: inline-flex; gap: 16px }
    img { border: 8px solid #4a3350; border-radius: 28px }
"""


def framed(name, height):
    data = base64.b64encode((SCREENSHOTS / f"{name}.png").read_bytes()).decode()
    return f'<img height="{height}" src="data:image/png;base64,{data}">'


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 2600, "height": 700})
        for picture, (height, names) in PICTURES.items():
            row = "".join(framed(name, height) for name in names)
            page.set_content(f"<style>{STYLE}</style><main>{row}</main>")
            page.locator("main").screenshot(path=IMAGES / f"{picture}.png", omit_background=True)
