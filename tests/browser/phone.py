"""A guest's phone: a small touch screen with a browser of its own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, ConsoleMessage, Locator, expect

from tests.browser.accessibility import audit
from tests.browser.lettering import REAL_FRAMES, flaws_in

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"

# Browsers log every HTTP refusal, also those that the page expects and explains.
REFUSED_REQUEST = "Failed to load resource: the server responded with a status of 4"

SCROLLS_SIDEWAYS = """
    [...document.querySelectorAll("html, .screen, .screen-body, .sheet-body")]
        .some((part) => part.scrollWidth > part.clientWidth)
"""

# A test finds the next screen's button at once, while the page would still ignore a tap.
NO_SETTLING = """
    window.noSettling = new CSSStyleSheet();
    noSettling.replaceSync(":root { --settling-ms: 0 !important }");
    document.adoptedStyleSheets = [noSettling];
"""

# The video that keeps a screen on would play on every phone of a test, which is costly.
NO_VIDEO = """
    const playVideo = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
        return window.playsVideo ? playVideo.call(this) : Promise.resolve();
    };
"""

# A test that does not wait for a message to arrive passes only while the machine is quick.
LAG = """(() => {
    const later = setTimeout, request = fetch, socket = WebSocket.prototype, { send } = socket;
    const { set: listen } = Object.getOwnPropertyDescriptor(socket, "onmessage");
    const lag = () => new Promise((then) => later(then, %d));
    socket.send = function (text) {
        lag().then(() => this.readyState === this.OPEN && send.call(this, text));
    };
    Object.defineProperty(socket, "onmessage", {
        set(hear) {
            this.hear = hear;
            listen.call(this, (event) => lag().then(() => this.hear?.(event)));
        },
    });
    Object.defineProperty(socket, "onclose", {
        set(hear) {
            this.hearClose = hear;
            this.addEventListener("close", (event) => lag().then(() => this.hearClose?.(event)));
        },
    });
    window.fetch = (...parts) => lag().then(() => request(...parts));
})()"""


class Phone:
    def __init__(self, browser: Browser, address: str, owner: str) -> None:
        self.owner = owner
        self.errors: list[str] = []
        self.context = browser.new_context(
            base_url=address,
            viewport={"width": 360, "height": 640},
            device_scale_factor=2 if _taking_screenshots() else 1,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(NO_SETTLING + NO_VIDEO + REAL_FRAMES)
        if lag := os.environ.get("PARLOUR_TEST_LAG_MS"):
            self.context.add_init_script(LAG % int(lag))
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_console_error)

    @contextmanager
    def ignoring_stray_taps(self) -> Iterator[None]:
        """Let the open page settle after each change, as it does on a real phone."""
        self.page.evaluate("noSettling.disabled = true")
        yield
        self.page.evaluate("noSettling.disabled = false")

    def allow_video(self) -> None:
        self.page.add_init_script("window.playsVideo = true")

    def forget_everything(self) -> None:
        self.page.evaluate("localStorage.clear()")
        self.context.clear_cookies()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name: str) -> None:
        self.button(name).tap()

    def open(self, entry: str) -> None:
        """Tap an entry of the menu."""
        self.tap("Menu")
        self.page.get_by_role("dialog").get_by_role("button", name=entry, exact=True).tap()

    def fill(self, label: str, text: str) -> None:
        self.page.get_by_label(label, exact=True).fill(text)

    def tile(self, name: str) -> Locator:
        """Not one in a sheet that has just closed, which stays in the document for a moment."""
        return self.page.locator(".tile:visible", has=self.page.get_by_text(name, exact=True))

    def sees(self, text: str) -> None:
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def heading(self, text: str) -> Locator:
        return self.page.get_by_role("heading", name=text, level=1)

    def sees_heading(self, text: str) -> None:
        expect(self.heading(text)).to_be_visible()

    def seconds_left(self) -> int:
        minutes, seconds = self.page.get_by_role("timer").inner_text().split(":")
        return 60 * int(minutes) + int(seconds)

    def screenshot(self, name: str) -> None:
        """Check that the screen fits and is accessible. Save it if PARLOUR_SCREENSHOTS is set."""
        self.fits(name)
        audit(self.page, name)

    def fits(self, name: str) -> None:
        flaws = flaws_in(self.page)
        if _taking_screenshots():
            self.page.screenshot(path=SCREENSHOTS / f"{name}.png")
        assert not flaws, f"{name}: {flaws}"
        assert not self.page.evaluate(SCROLLS_SIDEWAYS), f"{name} is wider than the phone"

    def _note_console_error(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith(REFUSED_REQUEST):
            self.errors.append(message.text)


def _taking_screenshots() -> bool:
    return bool(os.environ.get("PARLOUR_SCREENSHOTS"))
