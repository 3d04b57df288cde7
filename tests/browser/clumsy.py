"""A guest who taps everything twice. The page's clock moves only when the test moves it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from tests.browser.phone import Phone
from tests.browser.puppets import Puppet, Troupe

BETWEEN_TAPS_MS = 200
READING_MS = 500
PATIENCE_SECONDS = 15

COUNT_COMMANDS = """
    window.commandsSent = new Set();
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const { type, id } = JSON.parse(text);
        if (type === "command") commandsSent.add(id);
        send.call(this, text);
    };
"""

# All that a tap could change without a word from the server.
STATE = """() => ({
    commands: commandsSent.size,
    headings: [...document.querySelectorAll("h1, dialog h2")].map((each) => each.textContent),
    chosen: document.querySelectorAll("[aria-pressed=true], [aria-checked=true]").length,
    secrets: document.querySelectorAll(".peek[aria-expanded=true]").length,
})"""

Spot = tuple[float, float]


class Clumsy:
    def __init__(self, phone: Phone) -> None:
        self.phone, self.page = phone, phone.page

    def waits_for(self, sight: str | Locator) -> None:
        """A text names a heading. The page needs some of its own time to draw itself."""
        sight = self.phone.heading(sight) if isinstance(sight, str) else sight
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not sight.is_visible() and time.monotonic() < deadline:
            self.page.clock.run_for(10)
            time.sleep(0.02)
        expect(sight).to_be_visible(timeout=1)

    def aims_at(self, target: str | Locator) -> Spot:
        """Take a moment to read the screen, and find the middle of a button."""
        target = self.phone.button(target) if isinstance(target, str) else target
        self.waits_for(target)
        self.page.clock.run_for(READING_MS)
        expect(target).to_be_enabled()
        box = target.evaluate(
            "(it) => (it.scrollIntoView({ block: 'nearest' }), it.getBoundingClientRect().toJSON())"
        )
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def taps(self, target: str | Locator, times: int = 1) -> None:
        spot = self.aims_at(target)
        for _ in range(times):
            self.page.touchscreen.tap(*spot)

    def taps_twice(self, target: str | Locator, *, then: str | Locator) -> None:
        """The worst case: the next screen is already there when the second tap comes."""
        spot = self.aims_at(target)
        self.page.touchscreen.tap(*spot)
        self.taps_late(spot, on=then)

    def taps_late(self, spot: Spot, *, on: str | Locator) -> None:
        """Tap just after `on` has appeared, and check that nothing comes of it."""
        self.waits_for(on)
        self.page.clock.run_for(BETWEEN_TAPS_MS)
        before = self.page.evaluate(STATE)
        self.page.touchscreen.tap(*spot)
        assert self.page.evaluate(STATE) == before
        assert before["secrets"] == 0


@contextmanager
def clumsy_guest(phone: Phone, troupe: Troupe, puppet: Puppet) -> Iterator[Clumsy]:
    phone.page.add_init_script(COUNT_COMMANDS)
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(3600)
    troupe.show(phone, puppet)
    with phone.ignoring_stray_taps():
        yield Clumsy(phone)
