"""The TV's frame rate, with the CPU slowed down as on a real TV."""

import asyncio

from playwright.sync_api import sync_playwright

from benchmarks.meter import fresh_server
from benchmarks.report import Row
from tests.browser.puppets import NAMES, Troupe
from tests.machine import find_chromium

SLOWDOWN = 6
SECONDS = 10
COUNT_FRAMES = """(seconds) => new Promise((done) => {
    const end = performance.now() + 1000 * seconds;
    let frames = 0;
    const count = (now) => now < end ? (frames++, requestAnimationFrame(count)) : done(frames);
    requestAnimationFrame(count);
})"""
SCENES = {"votes landing": "beat", "dawn": "discussion", "the ending": "over"}


def frame_rates():
    with fresh_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        with Troupe(server, "millers-hollow", 1, starts=False) as troupe:
            for name in NAMES[1:]:
                troupe.host.send("add-bot", name=name)
            troupe.host.send("start")
            page.goto(f"{server.url}/r/{troupe.code}/tv")
            page.get_by_role("button", name="Enable sound").click()
            session = page.context.new_cdp_session(page)
            for scene, step in SCENES.items():
                session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
                while troupe.host.view["step"]["kind"] not in (step, "over"):
                    troupe.skip_step()
                if step == "over":
                    page.wait_for_selector(".confetti", timeout=90_000)
                session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
                yield scene, page.evaluate(COUNT_FRAMES, SECONDS) / SECONDS
        browser.close()


async def measure():
    for scene, rate in await asyncio.to_thread(lambda: list(frame_rates())):
        yield Row(
            f"The TV with 40 players and the CPU slowed {SLOWDOWN} times: {scene}",
            f"{rate:.0f} frames a second",
            "No fewer than 30",
            rate >= 30,
        )
