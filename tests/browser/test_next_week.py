"""A host comes back next week, with another browser and at another address."""

import csv
import json
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

from tests.browser import hollow_setup, steps
from tests.browser.conftest import HOST_NAME, OTHER_HOST_NAME
from tests.browser.phone import Phone
from tests.browser.puppets import Puppet, Troupe
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    with Server(tmp_path, command=SEEDED_PARLOUR) as server:
        yield server


def close_sheet(phone: Phone) -> None:
    phone.button("Close").last.tap()


def save(host: Phone, button: str, name: str) -> None:
    host.open("Save or reuse")
    host.tap(button)
    host.fill("Name", name)
    host.button("Save").dblclick()
    expect(item(host, name)).to_be_visible()


def item(phone: Phone, name: str) -> Locator:
    return phone.page.locator(".library-item", has_text=name)


def use(host: Phone, name: str) -> None:
    host.open("Save or reuse")
    item(host, name).get_by_role("button", name="Use").tap()
    host.sees(f"This room now uses “{name}”.")


def sign_in(phone: Phone, password: str, button: str = "Sign in") -> None:
    phone.fill("Account name", "Ann")
    phone.fill("Password", password)
    phone.tap(button)


def downloaded(phone: Phone, button: str) -> Path:
    with phone.page.expect_download() as download:
        phone.tap(button)
    return download.value.path()


def test_a_deck_and_a_cast_are_there_in_an_empty_browser_at_another_address(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    host = new_phone("Ann")
    steps.open_room(host, "Taboo")
    host.tap("Set up")
    host.tap("Choose decks")
    host.tap("Add your own deck")
    deck = {"name": "Office.csv", "mimeType": "text/csv", "buffer": b"kite,wind,sky\nsun,day,hot\n"}
    host.page.locator("input[type=file]").set_input_files(deck)
    host.tap("Keep this deck")
    expect(host.page.get_by_role("dialog")).to_have_count(2)
    hollow_setup.close_sheets(host)
    save(host, "Save the deck “Office”", "Office words")
    close_sheet(host)
    steps.change_game(host, steps.MASTER)
    expect(host.tile(host.owner)).to_contain_text("Game master")
    expect(host.page.locator("dialog")).to_have_count(0)
    hollow_setup.pick_cast(host, {"Werewolf": 2, "Raven": 1})
    save(host, "Save this set-up", "Raven night")
    host.screenshot("library-in-a-room")
    close_sheet(host)
    host.open("Name the room")
    host.fill("Room name", "Friday club")
    host.tap("Save")
    host.sees("Friday club")

    host.page.goto("/")
    host.tap("Sign in")
    host.tap("I am new")
    sign_in(host, "short", "Create my account")
    host.sees("A password has 6 to 72 characters.")
    host.screenshot("account-new")
    sign_in(host, "long enough", "Create my account")
    expect(host.button("My account")).to_be_visible()
    host.page.goto("about:blank")
    server.kill()
    server.start()

    again = new_phone("Ann")
    again.page.goto(f"http://{OTHER_HOST_NAME}:{server.port}/")
    again.tap("Sign in")
    sign_in(again, "not this one")
    again.sees("The name or the password is wrong.")
    sign_in(again, "long enough")
    expect(again.page.get_by_role("region", name="My rooms")).to_contain_text("Friday club")
    again.screenshot("home-my-rooms")
    again.tap("Host a game")
    expect(again.button(steps.MASTER)).to_have_attribute("aria-pressed", "true")
    again.screenshot("create-from-last-setup")
    again.tap("Open the room")
    again.sees("Raven")
    hollow_setup.pick_cast(again, {"Werewolf": 1})
    use(again, "Office words")
    again.sees_heading("Taboo")
    again.sees("Office words")
    use(again, "Raven night")
    again.sees("Raven")
    assert HOST_NAME not in again.page.url

    host.page.goto("/")
    host.tap("My account")
    host.screenshot("account")
    host.tap("Sign out everywhere")
    host.tap("Sign out everywhere")
    expect(again.button("Take a seat")).to_be_visible()
    expect(host.button("Sign in")).to_be_visible()


def test_a_library_is_passed_on_as_a_file(new_phone: Callable[[str], Phone]) -> None:
    ann, ben = new_phone("Ann"), new_phone("Ben")
    steps.open_room(ann, steps.MASTER)
    hollow_setup.add_players(ann, ["Zoë", "李雷"])
    save(ann, "Save the list of players", "Class 7b")
    file = downloaded(ann, "Export all")

    ben.page.goto("/")
    ben.tap("My library")
    picker = ben.page.locator("input[type=file]")
    newer = json.dumps(json.loads(file.read_bytes()) | {"format": 99}).encode()
    picker.set_input_files({"name": "new.json", "mimeType": "application/json", "buffer": newer})
    ben.sees("This file is from a newer version of Parlour.")
    ben.screenshot("library-bad-file")
    picker.set_input_files(file)
    expect(item(ben, "Class 7b")).to_contain_text("2 names")
    ben.tap("Edit “Class 7b”")
    ben.fill("New name", "Class 8b")
    ben.screenshot("library-item")
    ben.tap("Rename")
    expect(item(ben, "Class 8b")).to_be_visible()

    ben.page.evaluate("localStorage.clear()")  # As Safari does after seven days.
    ben.page.reload()
    ben.tap("Edit “Class 8b”")
    ben.tap("Delete")
    ben.tap("Delete")
    ben.sees("0 of 200 items")


def vote_out_the_wolf(master: Puppet, wolf: int) -> None:
    for move, fields in [
        ("deal", {"recorded": {wolf: "werewolf"}}),
        ("decide", {"decision": {"targets": [{"player": 5}]}}),
        ("decide", {"decision": {"totals": [{"candidate": wolf, "votes": 1}]}}),
    ]:
        master.move(move, prompt=master.view["console"]["prompt"], **fields)


def test_the_season_is_drawn_and_exported(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone = new_phone("Ben")
    cast = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}
    with Troupe(server, "game-master", 7, **cast) as troupe:
        troupe.host.send("rename", seat=troupe.puppets[2].seat, name='=1+1,"x"')
        for wolf in 0, 1, 1:
            vote_out_the_wolf(troupe.host, wolf)
            troupe.host.send("start")
        troupe.host.send("back-to-lobby")
        troupe.show(phone, troupe.puppets[1])
        phone.open("Scores")
        phone.tap("The season")
        expect(phone.page.get_by_role("img", name="Points over the evenings")).to_be_visible()
        phone.screenshot("season")
        phone.page.locator("summary", has_text="Bruno").tap()
        phone.sees("By role")
        phone.screenshot("season-line")
        file = downloaded(phone, "Export as a spreadsheet (CSV)")
    rows = {row["Player"]: row for row in csv.DictReader(file.read_text("utf-8-sig").splitlines())}
    assert (len(rows), rows['\'=1+1,"x"']["Games"]) == (6, "3")
    assert sum(int(row["Role: Werewolf (Games)"]) for row in rows.values()) == 3
    assert list(rows["Bruno"])[-1].startswith("A win is worth 3 points")
    assert all(int(row["Points"]) == 3 * int(row["Wins"]) for row in rows.values())

    phone.page.goto("/")
    phone.tap("Past games")
    expect(phone.page.locator(".past-game")).to_have_count(4)
    phone.page.locator(".past-game").last.tap()
    expect(phone.page.get_by_role("list", name="Who played")).to_contain_text("Werewolf")


CAST = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}


def test_the_host_strikes_a_trial_game_and_starts_a_new_season(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    host = new_phone("Ann")
    with Troupe(server, "game-master", 7, **CAST) as troupe:
        for wolf in 0, 1:
            vote_out_the_wolf(troupe.host, wolf)
            troupe.host.send("start")
        troupe.host.send("back-to-lobby")
        troupe.show(host, troupe.host)
        host.open("Scores")
        host.sees("A win is worth 3 points in Werewolf, 2 in Taboo and 1 in Impostor.")
        host.tap("The season")
        leader = host.page.locator(".season-lines summary").first
        expect(leader).to_contain_text("6 points")
        drawn = host.page.locator(".season-chart [role=img] polyline").all()
        ends = [str(line.get_attribute("points")).split()[-1].split(",") for line in drawn]
        assert len({y for _, y in ends}) == len(ends) == 5
        expect(host.page.locator(".season-chart text").last).to_have_attribute("x", ends[0][0])
        host.screenshot("season-ties")

        host.tap("Strike a game")
        host.button("Strike this game").first.tap()
        host.sees("It stays in Past games.")
        host.screenshot("season-strike")
        host.button("Strike this game").first.tap()
        host.sees("This game does not count.")
        close_sheet(host)
        expect(leader).to_contain_text("3 points")

        host.tap("Start a new season")
        host.sees("Everybody starts again from 0 points.")
        host.tap("Start a new season")
        host.sees("No game counts for this season yet.")
        host.screenshot("season-new")
        host.tap("Season 1")
        expect(leader).to_contain_text("3 points")
        host.page.reload()
        host.open("Scores")
        expect(host.button("The season")).to_be_visible()


def test_a_leader_who_was_removed_is_readable_on_a_small_french_phone(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone = new_phone("Ben")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['fr']})")
    with Troupe(server, "game-master", 7, **CAST) as troupe:
        vote_out_the_wolf(troupe.host, 0)
        troupe.host.send("rename", seat=troupe.puppets[2].seat, name="Maximilienne")
        troupe.host.send("remove-seat", seat=troupe.puppets[2].seat)
        troupe.host.send("back-to-lobby")
        troupe.show(phone, troupe.puppets[1])
        phone.open("Scores")
        phone.sees("Une victoire vaut 3 points")
        name = phone.page.locator(".scoreboard bdi", has_text="Maximilienne")
        name.scroll_into_view_if_needed()
        assert (box := name.bounding_box())
        assert box["height"] < 32
        phone.screenshot("scores-small-french")
