"""Getting into a room, and what people do there before a game."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone


def test_a_wrong_code_and_a_refused_name_keep_the_form(new_phone: Callable[[str], Phone]) -> None:
    host, guest = new_phone("Sam"), new_phone("<b>x</b>")
    code = steps.open_room(host)
    guest.page.goto("/")
    assert not guest.page.evaluate("isSecureContext")
    guest.screenshot("home")
    guest.fill("Room code", "0")
    guest.tap("Join a game")
    guest.sees("No room has that code")
    guest.fill("Room code", code.lower())
    guest.tap("Join a game")

    guest.fill("Your name", " sam ")
    guest.tap("Take a seat")
    guest.tap("No, I’ll pick another name")
    guest.sees("Someone here has that name already")
    expect(guest.page.get_by_label("Your name")).to_have_value(" sam ")
    guest.screenshot("join")
    guest.fill("Your name", guest.owner)
    guest.tap("Take a seat")
    expect(host.tile("<b>x</b>")).to_be_visible()


def test_only_the_host_sets_the_house_rules(new_phone: Callable[[str], Phone]) -> None:
    host, guest = new_phone("Ann"), new_phone("Bruno")
    steps.gather([host, guest])
    start = host.button("Start the game")
    expect(start).to_be_disabled()
    expect(start).to_have_accessible_description("Waiting for 2 more players.")
    expect(guest.button("I’m ready")).to_have_count(0)
    guest.screenshot("lobby-guest")
    host.tap("Copy link")
    host.sees("Link copied.")

    steps.open_house_rules(host)
    steps.open_house_rules(guest)
    wait_for_hunter = guest.page.get_by_role("switch", name="Wait for the hunter")
    expect(wait_for_hunter).to_be_checked()
    expect(wait_for_hunter).to_be_disabled()
    host.page.get_by_role("switch", name="Wait for the hunter").tap()
    expect(wait_for_hunter).not_to_be_checked()
    host.page.get_by_label("Time to discuss").select_option(label="5 min")
    expect(guest.page.get_by_label("Time to discuss").locator(":checked")).to_have_text("5 min")
    host.screenshot("house-rules")

    guest.tap("Close")
    guest.open("How to play")
    guest.sees("Learns one player’s true role each night.")
    guest.screenshot("rules")


def test_the_host_hands_over_and_leaves(new_phone: Callable[[str], Phone]) -> None:
    host, heir = new_phone("Ann"), new_phone("Bruno")
    steps.gather([host, heir])
    host.open("Who is here")
    host.page.get_by_role("dialog").get_by_role("button", name="Bruno").tap()
    host.screenshot("people")
    host.tap("Make Bruno the host")
    expect(heir.button("Start the game")).to_be_visible()

    host.tap("Close")
    host.tap("Menu")
    host.tap("Leave the room")
    host.sees("Your score is kept, in case you come back.")
    host.tap("Leave the room")
    expect(host.button("Host a game")).to_be_visible()
    expect(heir.tile("Ann")).to_have_count(0)
