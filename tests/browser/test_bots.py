"""A host gets a game without a game master ready, with bots in the empty seats."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.hollow_setup import pick_cast
from tests.browser.phone import Phone


def test_bots_fill_the_room_and_leave_for_another_game(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Sam")
    steps.open_room(host)
    steps.change_game(host, "Full game")
    host.tap("Add a bot")
    expect(host.tile("Acorn")).to_contain_text("Bot")
    host.tap("Fill with bots")
    host.screenshot("bots-fill")
    host.tap("Add 6 bots")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    host.sees("8 players")
    expect(host.page.get_by_text("Offline")).to_have_count(0)
    host.screenshot("bots-lobby")

    pick_cast(host, {"Werewolf": 3})
    expect(host.page.get_by_text("Easier for the wolves")).to_be_visible()
    host.tap("On a call")
    host.sees("The wolves and the lovers get private chats.")
    host.button("Choose the cast").scroll_into_view_if_needed()
    host.screenshot("bots-preview")
    host.tap("Choose the cast")
    expect(host.page.get_by_role("dialog")).to_contain_text("An estimate from 140 bot games.")
    host.screenshot("bots-picker")
    host.tap("Close")

    host.tap("House rules")
    expect(host.page.get_by_role("switch", name="Secret cast")).to_be_visible()
    expect(host.page.get_by_text("Skip idle roles")).to_have_count(0)
    host.screenshot("bots-house-rules")
    host.tap("Close")
    host.tap("How to play")
    host.sees("By night, everybody taps")
    host.screenshot("bots-rules")
    host.tap("Close")

    steps.change_game(host, "Classic rules")
    host.sees("Bots do not know how to play this game.")
    host.screenshot("bots-misfits")
    host.tap("Remove the 7 bots")
    expect(host.page.locator(".tile-name")).to_have_text(["Sam"])


def test_a_bot_takes_over_from_an_absent_player(new_phone: Callable[[str], Phone]) -> None:
    host, guest = new_phone("Sam"), new_phone("Ann")
    steps.gather([host, guest])
    steps.change_game(host, "Full game")
    host.tap("Add a bot")
    host.tap("Add a bot")
    host.tap("Start the game")
    expect(host.button("Start the game")).to_have_count(0)
    guest.page.goto("about:blank")

    host.tap("Who is here")
    ann = host.page.get_by_role("dialog").get_by_role("button", name="Ann").first
    ann.tap()
    host.tap("Let a bot play for Ann")
    host.screenshot("bots-replace")
    host.button("Let a bot play for Ann").last.tap()
    expect(ann).to_contain_text("Bot")
    expect(ann).not_to_contain_text("Offline")
