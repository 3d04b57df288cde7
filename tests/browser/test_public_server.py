"""A server whose operator has set a notice, a password for hosts and refused words."""

import pytest

from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

NOTICE = "Be kind. <b>No adverts.</b>\nContact: ask at the bar.\nRooms are deleted after 90 days."


@pytest.fixture
def server(tmp_path):
    (notice := tmp_path / "notice.txt").write_text(NOTICE)
    (words := tmp_path / "words.txt").write_text("darn\n")
    options = "--notice", notice, "--refused-words", words, "--hosting-password", "sesame"
    with Server(tmp_path, *options, command=SEEDED_PARLOUR) as server:
        yield server


def test_a_host_reads_the_notice_and_gives_the_password(new_phone):
    host = new_phone("Ann")
    host.page.goto("/")
    host.page.get_by_text("<b>No adverts.</b>").scroll_into_view_if_needed()
    host.screenshot("home-notice")
    host.tap("Host a game")
    host.fill("Your name", "Darn")
    host.fill("Password for hosts", "wrong")
    host.tap("Open the room")
    host.sees("To host here you need the right password.")
    host.screenshot("create-password")
    host.fill("Password for hosts", "sesame")
    host.tap("Open the room")
    host.sees("That name is not allowed on this server.")
    host.fill("Your name", "Ann")
    host.tap("Open the room")
    host.sees("Set up")


def test_playing_alone_needs_the_password_too(new_phone):
    phone = new_phone("Ann")
    phone.page.goto("/?alone")
    phone.fill("Password for hosts", "wrong")
    phone.tap("Start the game")
    phone.sees("To host here you need the right password.")
    phone.screenshot("alone-password")
    phone.fill("Password for hosts", "sesame")
    phone.tap("Start the game")
    phone.sees("My role")


def test_an_import_asks_for_the_password(new_phone, tmp_path):
    items = '[{"kind": "players", "name": "Class", "contents": ["Ann"]}]'
    (file := tmp_path / "ours.json").write_text(
        f'{{"parlour":"library","format":2,"items":{items}}}'
    )
    phone = new_phone("Ann")
    phone.page.goto("/")
    phone.tap("My library")
    phone.page.locator("input[type=file]").set_input_files(file)
    phone.sees("only hosts can import")
    phone.fill("Password for hosts", "sésame")
    phone.page.get_by_role("button", name="Import", exact=True).tap()
    phone.sees("To host here you need the right password.")
    phone.screenshot("import-password")
    phone.fill("Password for hosts", "sesame")
    phone.page.get_by_role("button", name="Import", exact=True).tap()
    phone.sees("1 item was added.")
