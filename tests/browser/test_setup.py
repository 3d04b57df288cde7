"""A game master gets a table ready, and looks back on the game afterwards."""

from collections.abc import Callable

from playwright.sync_api import Locator, expect

from tests.browser import steps
from tests.browser.hollow_setup import add_players, close_sheets, copies, pick_cast
from tests.browser.phone import Phone

NAMES = ["Ann", "Bruno", "Cleo", "Dev", "Elif", "Femi"]

TAP_AT_ONCE = """
    (labels) => labels.forEach((label) => document.querySelector(`[aria-label="${label}"]`).click())
"""


def in_the_sheet(phone: Phone, name: str) -> Locator:
    return phone.page.get_by_role("dialog").last.get_by_role("button", name=name)


def open_table(host: Phone) -> None:
    steps.open_room(host)
    host.tap("Set up")
    host.tap("Change game")
    host.screenshot("setup-change-game")
    steps.choose_game(host, steps.MASTER)
    expect(host.tile(host.owner)).to_contain_text("Game master")


def test_the_master_seats_the_table_and_picks_a_cast(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Sam")
    open_table(host)
    add_players(host, NAMES)
    host.sees("6 players")
    expect(host.page.get_by_text("Offline")).to_have_count(0)
    host.screenshot("setup-lobby")

    host.open("Seating")
    for name in ("Femi", "Cleo"):
        in_the_sheet(host, name).tap()
    host.screenshot("setup-seating")
    host.tap("Save the seating")
    seated = ["Sam", "Femi", "Cleo", "Ann", "Bruno", "Dev", "Elif"]
    expect(host.page.locator(".tile-name")).to_have_text(seated)

    pick_cast(host, {"Thief": 1})
    expect(host.button("Start the game")).to_be_disabled()
    host.tap("Set up")
    host.tap("Pick the roles")
    verdict = host.page.get_by_role("dialog").locator(".setup-verdict > p")
    expect(verdict).to_have_text("The cast needs at least one werewolf.")
    host.screenshot("setup-cast")
    host.tile("Seer").tap()
    host.tile("Werewolf").tap()
    host.page.evaluate(TAP_AT_ONCE, ["More: Werewolf", "More: Werewolf", "Fewer: Werewolf"])
    expect(verdict).to_have_text("The thief needs exactly 2 spare cards.")
    host.page.get_by_label("Spare card 1").select_option(label="Witch")
    host.page.get_by_label("Spare card 2").select_option(label="Hunter")
    expect(verdict).to_have_text("Ready for 6 players, with 2 plain villagers.")
    expect(copies(host, "Werewolf")).to_have_text("2")
    host.page.get_by_label("Spare card 2").scroll_into_view_if_needed()
    host.screenshot("setup-spare-cards")
    host.tile("Prejudiced Manipulator").tap()
    in_the_sheet(host, "Cleo").tap()
    host.screenshot("setup-groups")
    in_the_sheet(host, "Femi").tap()
    expect(verdict).to_contain_text("two groups needs at least 2 players")
    host.tile("Prejudiced Manipulator").tap()
    close_sheets(host)

    steps.open_house_rules(host)
    host.screenshot("setup-settings")
    host.page.get_by_role("switch", name="Elect a sheriff").tap()
    host.screenshot("setup-options")
    host.tap("Close")
    host.page.reload()
    host.tap("Set up")
    host.sees("Spare cards to set aside: Witch and Hunter.")
    changed = host.page.get_by_role("listitem").filter(has_text="Elect a sheriff")
    expect(changed).to_contain_text("Off")
    changed.scroll_into_view_if_needed()
    host.screenshot("setup-preview")
    host.tap("Close")
    expect(host.button("Start the game")).to_be_enabled()

    host.open("How to play")
    host.page.get_by_text("Who wakes when").tap()
    host.page.get_by_text("The lovers", exact=True).scroll_into_view_if_needed()
    host.screenshot("setup-rules")


def test_a_game_leaves_its_names_and_its_record(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Sam")
    open_table(host)
    add_players(host, NAMES)
    host.open("Who is here")
    in_the_sheet(host, "Dev").tap()
    host.fill("New name", "Devi")
    host.screenshot("setup-seat-tools")
    host.tap("Rename")
    in_the_sheet(host, "Femi").tap()
    host.tap("Has gone home")
    host.tap("Has gone home")
    expect(host.tile("Femi")).to_have_count(0)
    host.tap("Close")
    host.tap("Start the game")
    host.sees_heading("Deal the cards")
    host.open("Host’s tools")
    host.tap("End the game")
    host.tap("End the game")
    expect(host.page.get_by_text("Add players")).to_be_attached()

    host.page.goto("/")
    host.screenshot("setup-home")
    host.tap("Past games")
    game = host.page.get_by_role("button", name="Ann, Bruno, Cleo, Devi and Elif")
    expect(game).to_be_visible()
    host.screenshot("setup-past-games")
    game.tap()
    expect(game).to_have_count(0)
    host.sees("Ann, Bruno, Cleo, Devi and Elif")
    host.screenshot("setup-past-game")

    open_table(host)
    host.tap("Add players")
    host.tap("Add last game’s players")
    expect(in_the_sheet(host, "Elif")).to_be_visible()  # The sheet grows with each of them.
    host.fill("Names", "Gus\nann")
    host.tap("Add")
    host.sees("ann was not added. Someone here has that name already.")
    expect(host.page.get_by_label("Names", exact=True)).to_have_value("ann")
    host.tap("Close")
    host.sees("6 players")
