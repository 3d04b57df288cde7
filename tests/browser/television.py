"""A TV in a test: it notes what it says and plays, and whatever does not fit on it."""

from tests.browser.phone import Phone

# It notes what is on the screen as each line is spoken.
FAKE_VOICE = """
    window.spoken = [];
    window.captioned = [];
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = (words) => requestAnimationFrame(() => {
        spoken.push(words.text);
        captioned.push(document.querySelector(".tv")?.textContent);
        words.onend?.();
    });
"""
# The narrator's pauses are meant for people. Heartbeats and timeouts are far longer, and stay.
HURRY = """
    const patiently = setTimeout;
    window.setTimeout = (then, ms) => patiently(then, ms > 1200 && ms < 7900 ? ms / 6 : ms);
"""
EARS = """
    window.tones = [];
    window.loops = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        if (this.context instanceof AudioContext) tones.push([this.type, this.frequency.value]);
        start.call(this, at);
    };
    const buffer = Object.getOwnPropertyDescriptor(AudioBufferSourceNode.prototype, "buffer");
    Object.defineProperty(AudioBufferSourceNode.prototype, "buffer", {
        set(loop) {
            if (!loops.includes(loop)) loops.push(loop);
            buffer.set.call(this, loop);
        },
    });
"""
# Moving the browser's own clock would not do: the next frame from the server sets it right again.
STOPPED_CLOCK = """(now) => {
    const parse = JSON.parse;
    JSON.parse = (text) => parse(text, (key, value) => key === "now" ? now : value);
}"""
# The server's time stands at whatever `stop_the_clock` has said, also after a reload.
STILL_CLOCK = """
    const parse = JSON.parse;
    JSON.parse = (text) =>
        parse(text, (key, value) => key === "now" ? +localStorage.getItem("test.now") : value);
    performance.now = () => 0;
"""
MISFITS = """() => {
    const all = (parts) => [...document.querySelectorAll(parts)];
    const box = (part) => part.getBoundingClientRect();
    const stage = box(document.querySelector(".tv-stage"));
    const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 &&
        a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const inTheWay = all(".timer, .tv-square .tile-spot").map(box);
    const words = all(".shrunk").flatMap((frame) => {
        const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT), found = [];
        while (texts.nextNode()) {
            const text = texts.currentNode;
            for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                found.push({ word, frame, text, lines: [...range.getClientRects()] });
            }
        }
        return found;
    });
    const isMoving = (text) => document.getAnimations().some(
        ({ effect, playState }) => playState === "running" && effect.target.contains(text));
    const isOutside = (line, { left, right, top, bottom }, slack = line.height / 4) =>
        line.left < left - 2 || line.right > right + 2 ||
        line.top < top - slack || line.bottom > bottom + slack;
    const broken = words.filter(({ frame, text, lines: [line, ...more] }) =>
        line && !isMoving(text) && (more.length || isOutside(line, box(frame)) ||
            isOutside(line, box(text.parentElement.closest("p, h1, li, div")), Infinity)));
    return [
        ...broken.map(({ word, text }) => ({ textContent: `${word} in ${text.data}` })),
        ...all(".tv-name, .tv-card, .tv h1, .tv-middle > *, .tv-story li").filter((part) => {
            const { top, bottom, left, right, width } = box(part);
            return width && (top < stage.top - 16 || bottom > stage.bottom + 1 || left < 0 ||
                right > innerWidth ||
                (part.matches(".tv-name") && part.scrollWidth > part.clientWidth));
        }),
        ...all(".tv-billboard .tv-middle > *, .tv-result > *, .tv-story-lines li, .tv-turn > *")
            .filter((part) => inTheWay.some((other) => overlap(box(part), other))),
    ].map((part) => part.textContent);
}"""


def switch_on(tv: Phone, code: str, language: str = "en") -> None:
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.add_init_script(f"localStorage.setItem('parlour.language', '{language}');")
    tv.page.add_init_script(FAKE_VOICE + HURRY + EARS)
    tv.page.goto(f"/r/{code}/tv")
    tv.page.locator(".tv-header .button-primary").tap()
    tv.page.wait_for_function("() => spoken.length > 0")


def stop_the_clock(screen: Phone, now: int) -> None:
    """From the next load of the page on."""
    screen.page.evaluate("(now) => localStorage.setItem('test.now', now)", now)
    screen.page.add_init_script(f"{{{STILL_CLOCK}}}")


def says(tv: Phone, words: str) -> None:
    """Wait until the words are both on the screen and spoken."""
    tv.page.wait_for_function(
        "(words) => [spoken, captioned].every((lines) => lines.join().includes(words))",
        arg=words,
    )


def fits(tv: Phone, screen: str) -> None:
    tv.screenshot(f"tv-{screen}")
    assert not (misfits := tv.page.evaluate(MISFITS)), misfits
