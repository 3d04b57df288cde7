"""The page asks before it replaces anything, and says what is missing or will be deleted."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.test_taboo_setup import open_taboo_room
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import PARLOUR, Server


@pytest.fixture
def server(request, tmp_path):
    with Server(tmp_path, *getattr(request, "param", ()), command=SEEDED_PARLOUR) as server:
        yield server


def paste(host: Phone, cards: str) -> None:
    host.tap("Add your own deck")
    host.fill("Type or paste cards", cards)
    host.tap("Preview the cards")


def test_a_second_paste_gets_its_own_name_and_replacing_is_asked_about(new_phone):
    open_taboo_room(host := new_phone("Ann"))
    host.tap("Set up")
    host.tap("Choose decks")
    for cards, name in ("kite, wind", "Our deck"), ("sun, hot", "Our deck (2)"):
        paste(host, cards)
        expect(host.page.get_by_label("Name of the deck")).to_have_value(name)
        host.tap("Keep this deck")
        expect(host.page.get_by_role("checkbox", name=name)).to_be_checked()

    paste(host, "moon, night\nsea, salt")
    host.fill("Name of the deck", "Our deck")
    expect(host.button("Keep this deck")).to_be_disabled()
    host.tap("Replace the old deck")
    host.sees("The cards that are in “Our deck” now will be gone")
    host.screenshot("deck-replace")
    host.tap("Replace the old deck")
    expect(host.page.get_by_role("checkbox", name="2 cards")).to_be_checked()


def test_the_lobby_names_the_deck_that_a_last_setup_has_lost(new_phone, server):
    code = open_taboo_room(host := new_phone("Ann"))
    host.tap("Set up")
    host.tap("Choose decks")
    paste(host, "kite, wind")
    host.tap("Keep this deck")
    expect(host.page.get_by_role("checkbox", name="Our deck")).to_be_checked()
    host.sees("1 of 1 card not seen yet")
    host.page.goto("/?host")
    close = ["rooms", "close", "--yes", code, "--database", server.database_url]
    subprocess.run([*PARLOUR, *close], check=True)
    server.stop()  # Rather than wait until it notices.
    server.start()

    host.tap("Open the room")
    warning = host.page.get_by_text("The deck “Our deck” is missing.").first
    warning.scroll_into_view_if_needed()
    host.screenshot("deck-missing")
    host.tap("Set up")
    host.tap("Choose decks")
    host.screenshot("deck-missing-choice")
    host.page.get_by_role("checkbox", name="Kids").check()
    expect(warning).to_have_count(0)


@pytest.mark.parametrize(
    ("server", "times"), [([], 0), (["--keep-days", "90"], 1)], indirect=["server"]
)
def test_a_host_is_told_if_rooms_are_deleted(new_phone, times):
    steps.open_room(host := new_phone("Ann"))
    for path, heading, name in ("/", "My rooms", "home"), ("/?host", "Host a game", "create"):
        host.page.goto(path, wait_until="networkidle")
        expect(host.page.get_by_role("heading", name=heading)).to_be_visible()
        expect(host.page.get_by_text("nobody uses for 90 days is deleted")).to_have_count(times)
        host.screenshot(f"keep-days-{name}-{times}")
