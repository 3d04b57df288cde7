"""Finds text that is clipped, overlapping or broken in mid-word, on any screen."""

# Text is fitted to a new size in the frame after the one that gave it that size.
DRAWN = """document.fonts.ready.then(async () => {
    for (let frame = 0; frame < 3; frame++) await drawn();
    for (const each of document.getAnimations()) {
        if (isFinite(each.effect.getComputedTiming().endTime)) each.finish();
    }
})"""
# A test may stop the page's clock, and with it `requestAnimationFrame`.
REAL_FRAMES = """
    window.drawn = ((ask) => () => new Promise(ask))(requestAnimationFrame.bind(window));
"""

# The chat's button shows the start of the latest line on purpose, and a link has no words.
_FLAWS = """() => {
    const top = document.querySelector(".peek-overlay") ??
        [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const ignored = ".visually-hidden, option, textarea, .toasts, .invite-link, " +
        ".chat-button > .button :is(.chat-name, .chat-text, .chat-unread)";
    const flaws = new Set(), words = [], range = document.createRange();
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    for (let node; node = walker.nextNode();) {
        const parent = node.parentElement;
        const isShown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!isShown || parent.closest(ignored)) continue;
        for (const { 0: text, index } of node.data.matchAll(/[^\\s\\-–\\/\\p{sc=Han}]+/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + text.length);
            const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
            if (parts.length === 0) continue;
            if (parts.some(({ top }) => top > parts[0].top + parts[0].height / 2)) {
                flaws.add(`broken: ${text}`);
                continue;
            }
            // The letters themselves, without the space that the font keeps around them.
            const { left, right, top, bottom, height } = range.getBoundingClientRect();
            const word = { node, text, left, right };
            Object.assign(word, { top: top + height / 4, bottom: bottom - height / 4 });
            let isInSight = left > -1 && right < innerWidth + 1, hasScrolled = false;
            if (!isInSight) flaws.add(`off the screen: ${text}`);
            for (let box = parent; box && !word.layer; box = box.parentElement) {
                const style = getComputedStyle(box), edges = box.getBoundingClientRect();
                if (style.display === "contents" || style.display === "inline") continue;
                const isWider = word.left < edges.left - 1 || word.right > edges.right + 1;
                const isTaller = word.top < edges.top - 1 || word.bottom > edges.bottom + 1;
                const scrolls = /auto|scroll/.test(style.overflowY);
                const hasEdges = style.overflowX !== "visible" || box.matches("button, .panel");
                if (hasEdges && (isWider || isTaller && !scrolls && !hasScrolled)) {
                    flaws.add(`clipped: ${text}`);
                }
                if (scrolls && isTaller) isInSight = false;
                hasScrolled ||= scrolls;
                if (style.position === "fixed" || box.matches("dialog")) word.layer = box;
                if (style.position === "sticky" || box.matches(".tv-controls")) word.cover ??= box;
            }
            if (isInSight) words.push(word);
        }
    }
    for (const [at, a] of words.entries()) {
        for (const b of words.slice(0, at)) {
            const meet = a.left < b.right - 1 && b.left < a.right - 1 &&
                a.top < b.bottom - 1 && b.top < a.bottom - 1;
            if (meet && a.node !== b.node && a.cover === b.cover) {
                flaws.add(`overlapping: ${a.text}, ${b.text}`);
            }
        }
    }
    return [...flaws];
}"""


def flaws_in(page):
    return lasting(page, _FLAWS)


def lasting(page, search, argument=None):
    """What two searches find. The first may fall in the frame in which news gives way to a step."""
    page.evaluate(DRAWN)
    if found := page.evaluate(search, argument):
        page.evaluate(DRAWN)
        return [each for each in page.evaluate(search, argument) if each in found]
    return []
