"""Taboo's lobby: teams, decks of one's own, and rooms that were made over /lobby."""

import json
import re
from collections.abc import Callable

from playwright.sync_api import Locator, expect

from tests.browser import steps
from tests.browser.phone import Phone

EXCEL_CSV = "\ufeffWord;Taboo 1;Taboo 2\r\ncafé; coffee ;cup\r\n;;\r\n007;spy;\r\n".encode()

LONG_NAME = "Office party cards, final version (2) - copy of the copy"

HOST_OVER_LOBBY = """request => new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/lobby`);
    socket.onopen = () => socket.send(request);
    socket.onmessage = ({ data }) => {
        const [kind, answer] = JSON.parse(data);
        if (kind.startsWith("HOST-")) resolve(answer);
    };
})"""


def open_taboo_room(host: Phone) -> str:
    host.page.goto("/")
    host.tap("Host a game")
    host.page.get_by_role("button", name="Taboo").filter(has_text="players").tap()
    host.fill("Your name", host.owner)
    host.tap("Open the room")
    host.page.wait_for_url("/r/*")
    return host.page.url.rsplit("/", 1)[1]


def host_over_lobby(phone: Phone, **extras: bool) -> str:
    parameters = {"numTeams": 2, "turnDurationSec": 50, "numTurns": 2, "wordSets": ["kids"]}
    request = json.dumps(["HOST", "taboo", parameters | extras])
    return str(phone.page.evaluate(HOST_OVER_LOBBY, request))


def members(phone: Phone, team: int) -> Locator:
    return phone.page.locator(".lineup section").nth(team - 1).locator("bdi")


def test_the_host_arranges_the_teams(new_phone: Callable[[str], Phone]) -> None:
    host, *guests = (new_phone(name) for name in ("Ann", "Ben", "Cy", "Di"))
    code = open_taboo_room(host)
    for guest in guests:
        steps.join(guest, code)

    guests[0].tap("Details")
    host.tap("Set up")
    host.tap("Move players")
    host.page.get_by_role("group", name="Ben").get_by_role("button").first.tap()
    expect(members(guests[0], 1)).to_have_text(["Ann", "Ben", "Cy"])
    host.screenshot("taboo-setup-move")
    host.button("Close").last.tap()
    host.sees("Every team needs at least 2 players.")
    host.tap("Balance")
    expect(members(host, 2)).to_have_text(["Cy", "Di"])
    host.tap("Shuffle")
    expect(members(host, 2)).to_have_count(2)
    host.screenshot("taboo-setup-teams")

    host.page.locator("summary", has_text="More").tap()
    host.page.get_by_label("Seconds per turn").select_option(label="90")
    host.page.get_by_label("Turns for each player").select_option(label="2")
    guests[0].sees("Everyone gets 2 turns of 90 seconds.")
    host.screenshot("taboo-setup-rules")


def test_the_host_pastes_one_deck_and_uploads_another(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Ann")
    open_taboo_room(host)
    host.tap("Set up")
    host.tap("Choose decks")

    host.tap("Add your own deck")
    host.fill("Type or paste cards", "kite, wind, string\npizza, <cheese>, slice")
    host.tap("Preview the cards")
    host.sees("Line 2: A word cannot contain < or >.")
    expect(host.page.locator(".deck-cards strong")).to_have_text(["kite"])
    host.screenshot("taboo-setup-deck-error")
    host.tap("Back")
    host.page.touchscreen.tap(180, 5)
    host.page.keyboard.press("Escape")
    host.tap("Add your own deck")
    expect(host.page.get_by_label("Type or paste cards")).to_have_value(re.compile("<cheese>"))
    host.fill("Type or paste cards", "kite, wind, string\npizza, cheese, slice")
    host.tap("Preview the cards")
    host.fill("Name of the deck", "Ann & Ben")
    host.tap("Keep this deck")
    expect(host.page.get_by_role("checkbox", name="Ann & Ben")).to_be_checked()

    def upload(contents: bytes) -> None:
        with host.page.expect_file_chooser() as chooser:
            host.tap("Upload a file")
        chooser.value.set_files(
            {"name": f"{LONG_NAME}.csv", "mimeType": "text/csv", "buffer": contents}
        )

    host.tap("Add your own deck")
    upload(EXCEL_CSV * 100_000)
    host.sees("A deck can be up to 4")
    upload("tea;pot\r\ncafé;cup".encode("cp1252"))
    host.sees("Line 2: This is not UTF-8 text.")
    upload(EXCEL_CSV)
    expect(host.page.locator(".deck-cards strong")).to_have_text(["café", "007"])
    host.screenshot("taboo-setup-deck-preview")
    host.tap("Keep this deck")
    expect(host.page.get_by_role("checkbox", name=LONG_NAME[:40])).to_be_checked()
    host.screenshot("taboo-setup-decks")
    host.button("Close").last.tap()
    host.sees("4 of 4 cards not seen yet")  # Both own decks, and no built-in one.


def test_an_open_question_suggests_nothing_and_all_that_is_left_out_is_listed(new_phone) -> None:
    host = new_phone("Ann")
    open_taboo_room(host)
    host.tap("Set up")
    host.tap("Choose decks")
    host.tap("Add your own deck")
    faults = "".join(f"Part <{n}>: Return\n" for n in range(6))
    host.fill("Type or paste cards", f"# Films\nAlien: Resurrection\nTron: Legacy\n{faults}")
    host.tap("Preview the cards")
    expect(host.button("That’s right")).to_be_disabled()
    host.screenshot("taboo-setup-deck-question")
    host.tap("One word to guess")
    titles = ["Alien: Resurrection", "Tron: Legacy"]
    expect(host.page.locator(".deck-cards strong")).to_have_text(titles)
    expect(host.page.locator("li.deck-fault")).to_have_count(6)
    host.page.get_by_text("Left out: comments").tap()
    host.sees("# Films")
    host.screenshot("taboo-setup-deck-left-out")
    host.tap("Keep this deck")
    expect(host.page.get_by_role("checkbox", name="Our deck")).to_be_checked()


def test_the_host_settles_a_doubt_then_edits_downloads_and_deletes_the_deck(new_phone) -> None:
    host = new_phone("Ann")
    open_taboo_room(host)
    host.tap("Set up")
    host.tap("Choose decks")
    host.tap("Add your own deck")
    host.fill("Type or paste cards", "secret,taboo,forbidden\nkite,wind,string\nsun,hot,sky")
    host.tap("Preview the cards")
    expect(host.button("That’s right")).to_be_visible()
    host.screenshot("taboo-setup-deck-doubt")
    heading = host.page.get_by_role("switch", name="The first row is a heading")
    if not heading.is_checked():
        heading.tap()
    host.page.get_by_label("Column 3").select_option(label="Leave out")
    expect(host.page.locator(".deck-cards li li")).to_have_text(["wind", "hot"])
    host.tap("Keep this deck")

    host.tap("Look at Our deck")
    host.tap("Edit")
    text = host.page.get_by_label("Type or paste cards")
    text.fill(text.input_value().replace("kite", "glider"))
    host.tap("Preview the cards")
    host.tap("Keep this deck")
    host.tap("Look at Our deck")
    expect(host.page.locator(".deck-cards strong")).to_have_text(["glider", "sun"])
    host.screenshot("taboo-setup-deck-view")
    with host.page.expect_download() as download:
        host.tap("Download")
    assert "glider" in download.value.path().read_text("utf-8-sig")
    host.tap("Delete this deck")
    host.tap("Delete this deck")
    expect(host.page.get_by_role("checkbox", name="Our deck")).to_have_count(0)


def test_a_phone_joins_rooms_hosted_over_the_lobby(new_phone: Callable[[str], Phone]) -> None:
    phone = new_phone("Ann")
    phone.page.goto("/")
    listed, private = host_over_lobby(phone), host_over_lobby(phone, private=True)
    phone.page.reload()
    room = phone.page.get_by_role("button", name=f"Room {listed}")
    room.scroll_into_view_if_needed()
    expect(room).to_contain_text("2 turns of 50 seconds")
    expect(phone.page.get_by_text(private)).to_have_count(0)
    phone.screenshot("taboo-setup-open-rooms")

    room.tap()
    phone.fill("Your name", "Ann Lee")
    phone.page.get_by_label("Team", exact=True).select_option(index=2)
    phone.tap("Take a seat")
    phone.sees("That name has characters that cannot be used here.")
    phone.screenshot("taboo-setup-join")
    phone.fill("Your name", "Ann_Lee")
    phone.tap("Take a seat")
    phone.open("Who is here")
    expect(phone.tile("Ann_Lee").last).to_be_visible()
    expect(phone.button("Leave the room")).to_have_count(0)
    phone.screenshot("taboo-setup-people")

    visitor = new_phone("Ben")
    visitor.page.goto(f"/r/{listed}")
    expect(visitor.page.get_by_role("option").nth(2)).to_contain_text("1 player")
    visitor.page.goto("/")
    listing = visitor.page.get_by_role("button", name=f"Room {listed}")
    expect(listing.locator(".listed-team").last).to_contain_text("Ann_Lee")
    expect(listing).to_contain_text("Waiting for players")
    listing.scroll_into_view_if_needed()
    visitor.screenshot("taboo-setup-open-room-teams")
    visitor.fill("Room code", private.upper())
    visitor.tap("Join a game")
    visitor.page.wait_for_url(f"/r/{private}")
    visitor.sees("You are the first one here.")
    visitor.screenshot("taboo-setup-private")
