"""Odd names, wrong clocks, dead sockets, stray swipes and slow networks."""

import json
import time
from collections.abc import Callable

from playwright.sync_api import WebSocketRoute, expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.support.server import Server

NewPhone = Callable[[str], Phone]

ODD_NAMES = ["李雷", "ليلى", "O'Neil", "<b>x</b>", "🦊"]


def test_lookalike_names_are_one_and_odd_ones_show_as_typed(
    new_phone: NewPhone, server: Server
) -> None:
    phone = new_phone("Kim")
    with Troupe(server, "classic", 6) as troupe:
        troupe.host.send("back-to-lobby")
        for puppet, name in zip(troupe.puppets, ["Sam", *ODD_NAMES], strict=True):
            troupe.host.send("rename", seat=puppet.seat, name=name)
        for twin in ("Sam", " sam ", "Sa\u200bm"):
            phone.page.goto(f"/r/{troupe.code}")
            phone.fill("Your name", twin)
            phone.tap("Take a seat")
            phone.tap("No, I’ll pick another name")
            phone.sees("Someone here has that name already")
            expect(phone.page.get_by_label("Your name")).to_have_value(twin)
        phone.fill("Your name", "Kim")
        phone.tap("Take a seat")
        expect(phone.page.locator(".tile-name")).to_have_text(["Sam", *ODD_NAMES, "Kim"])


def test_a_wrong_clock_shows_the_right_countdown(new_phone: NewPhone, server: Server) -> None:
    phone = new_phone("Ann")
    phone.page.clock.set_system_time(time.time() + 300)
    with Troupe(server, "classic", 4) as troupe:
        troupe.show(phone, troupe.host)
        assert phone.page.evaluate("Date.now()") / 1000 - time.time() > 280
        ends_at = troupe.host.view["timer"]["endsAt"] / 1000
        most = ends_at - time.time()
        shown = phone.seconds_left()
        assert ends_at - time.time() - 1 <= shown <= most + 3


def test_a_silent_socket_is_noticed_and_a_refused_one_waits(new_phone: NewPhone) -> None:
    phone = new_phone("Ann")
    sockets: list[WebSocketRoute] = []

    def turn_the_second_socket_away(socket: WebSocketRoute) -> None:
        sockets.append(socket)
        if len(sockets) == 2:
            problem = {"code": "too-many-requests", "details": {}}
            refusal = json.dumps({"type": "refused", "id": None, "problem": problem})
            socket.on_message(lambda _: socket.send(refusal))
        else:
            socket.connect_to_server()

    phone.page.clock.install()
    phone.page.route_web_socket("**/socket", turn_the_second_socket_away)
    steps.open_room(phone)
    expect(phone.button("Copy link")).to_be_enabled()
    sockets[0].on_message(lambda _: None)
    phone.page.clock.run_for(10_000)
    banner = phone.page.locator(".reconnecting")
    assert banner.is_visible()

    expect(banner).to_contain_text("The server is busy.")
    phone.page.clock.run_for(4000)
    assert len(sockets) == 2
    phone.page.clock.fast_forward(20_000)
    expect(banner).to_have_count(0)
    assert len(sockets) == 3


def test_a_choice_survives_other_moves_and_the_back_button(
    new_phone: NewPhone, server: Server
) -> None:
    phone = new_phone("Wolf")
    phone.allow_video()
    with Troupe(server, "classic", 8, onACall=True) as troupe:
        wolf, packmate, *_ = troupe.cast_as("werewolf")
        [seer] = troupe.cast_as("seer")
        troupe.show(phone, wolf)
        phone.button("My role").press("Enter")
        card = phone.page.get_by_role("region", name="Your secret role")
        expect(card).to_be_visible()
        phone.page.keyboard.press("Enter")
        expect(card).to_have_count(0)
        for puppet in troupe.puppets:
            puppet.answer()
        phone.sees_heading("Your question")
        expect(phone.page.get_by_role("group", name="Current screen")).to_be_focused()

        victim = phone.tile(seer.name)
        victim.press("Space")
        packmate.pick(troupe.position(seer))
        expect(steps.strip(phone)).to_contain_text(f"{packmate.name} picked {seer.name}.")
        expect(victim).to_have_attribute("aria-pressed", "true")
        expect(victim).to_be_focused()

        packmate.send("say", channel="wolves", text="The seer, surely")
        chat = phone.page.get_by_role("button", name="Chat")
        chat.press("Enter")
        phone.sees("The seer, surely")
        phone.page.keyboard.press("Escape")
        expect(chat).to_be_focused()
        expect(chat).to_have_text("Chat")

        expect(phone.page.locator(".stay-awake")).to_have_js_property("paused", False)
        phone.page.go_back()
        phone.sees("You are still in the room.")
        expect(victim).to_have_attribute("aria-pressed", "true")

        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        victim.scroll_into_view_if_needed()
        expect(victim).to_be_in_viewport(ratio=0.95)
        phone.screenshot("host-large-text")
