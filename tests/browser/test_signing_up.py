"""Signing up in one tab while another is in use."""

import copy
from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.test_next_week import sign_in

HOLD_BACK_THE_ANSWER = """() => {
    const request = fetch, released = new Promise((release) => window.release = release);
    window.fetch = async (url, options) => {
        const answer = await request(url, options);
        if (url.endsWith("/account")) {
            window.isHeldBack = true;
            await released;
        }
        return answer;
    };
}"""


def test_a_room_opened_before_the_answer_arrives_comes_along(
    new_phone: Callable[[str], Phone],
) -> None:
    ann = new_phone("Ann")
    steps.open_room(ann, "Taboo")
    ann.page.goto("/")
    ann.tap("Sign in")
    ann.tap("I am new")
    ann.page.evaluate(HOLD_BACK_THE_ANSWER)
    sign_in(ann, "long enough", "Create my account")
    ann.page.wait_for_function("() => window.isHeldBack")

    other_tab = copy.copy(ann)
    other_tab.page = ann.context.new_page()
    steps.open_room(other_tab, "Impostor")
    ann.page.evaluate("() => release()")
    expect(ann.button("My account")).to_be_visible()
    rooms = ann.page.get_by_role("region", name="My rooms")
    expect(rooms).to_contain_text("Taboo")
    expect(rooms).to_contain_text("Impostor")
