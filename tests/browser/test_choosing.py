"""What a new host is offered, and what a first game teaches."""

import re
from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.browser.television import FAKE_VOICE, fits, says
from tests.support.server import Server


def test_a_new_host_is_offered_the_first_game_and_later_the_full_one(
    new_phone: Callable[[str], Phone],
) -> None:
    host = new_phone("Sam")
    host.page.goto("/")
    host.tap("Host a game")
    for game in "Werewolf", "Taboo":
        expect(host.page.get_by_role("button", name=game)).to_be_in_viewport(ratio=1)
    expect(host.button("First game")).to_have_attribute("aria-pressed", "true")
    host.screenshot("choosing-create")
    host.fill("Your name", host.owner)
    host.tap("Open the room")

    host.tap("Fill with bots")
    host.tap("Add 7 bots")
    cast = host.page.locator(".cast strong")
    expect(cast).to_have_text(["Werewolf", "Villager", "Seer", "Witch"])
    host.tap("Full game")
    expect(host.button("Full game")).to_have_attribute("aria-pressed", "true")
    host.tap("First game")
    expect(host.button("First game")).to_have_attribute("aria-pressed", "true")
    expect(cast).to_have_count(4)
    expect(host.page.get_by_text("Changed from the usual rules")).to_have_count(0)
    host.screenshot("choosing-lobby")
    host.tap("House rules")
    for timer in "Time to vote", "Time to discuss":
        host.page.get_by_label(timer).select_option(label="No limit")
        expect(host.page.get_by_label(timer).locator(":checked")).to_have_text("No limit")
    host.tap("Close")
    host.sees("Changed from the usual rules")

    host.tap("Start the game")
    steps.skip_introduction(host)
    host.sees_heading("Look at your card")
    host.page.goto("/")
    host.tap("Host a game")
    from_last_setup = host.page.get_by_role("switch")
    expect(from_last_setup).to_be_checked()
    expect(host.button("First game")).to_have_attribute("aria-pressed", "true")
    from_last_setup.tap()
    expect(host.button("Full game")).to_have_attribute("aria-pressed", "true")


def test_phones_and_the_tv_introduce_the_game_and_each_new_step(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone, tv = new_phone("Phone"), new_phone("TV")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.add_init_script(FAKE_VOICE)
    rules = {"casting": "simple", "introduction": True}
    with Troupe(server, "millers-hollow", 9, **rules) as troupe:
        troupe.host.send("back-to-lobby")
        troupe.show(phone, troupe.puppets[1])
        tv.page.goto(f"/r/{troupe.code}/tv")
        tv.tap("Enable sound")
        phone.sees("9 players")
        troupe.host.send("start")
        room = troupe.host.room
        troupe.host.send("set-paused", match=room["match"], step=room["step"], paused=True)
        says(tv, "Werewolves are hiding in your village.")
        phone.sees("Werewolves are hiding in your village.")
        expect(phone.button("Skip the introduction")).to_have_count(0)
        phone.screenshot("choosing-introduction")
        fits(tv, "introduction")
        troupe.host.send("set-paused", match=room["match"], step=room["step"], paused=False)
        for screen in phone, tv:
            expect(screen.page.get_by_text(re.compile("· [2-7] of 7")).first).to_be_visible()
        troupe.host.move("skip-introduction")
        phone.sees_heading("Look at your card")

        troupe.skip_step()
        says(tv, "The sheriff is a player you elect")
        phone.page.reload()
        phone.sees("The sheriff is a player you elect")
        phone.screenshot("choosing-first-election")
        fits(tv, "first-election")
