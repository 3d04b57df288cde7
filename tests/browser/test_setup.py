"""A game master gets a table ready, and looks back on the game afterwards."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.hollow_setup import add_players, copies, pick_cast
from tests.browser.phone import Phone

NAMES = ["Ann", "Bruno", "Cleo", "Dev", "Elif", "Femi"]

TAP_AT_ONCE = """
    (labels) => labels.forEach((label) => document.querySelector(`[aria-label="${label}"]`).click())
"""


def open_table(host: Phone) -> None:
    steps.open_room(host)
    host.tap("Change game")
    host.screenshot("setup-change-game")
    steps.choose_game(host, "With a game master")
    expect(host.tile(host.owner)).to_contain_text("Game master")


def test_the_master_seats_the_table_and_picks_a_cast(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Sam")
    open_table(host)
    add_players(host, NAMES)
    host.sees("6 players")
    expect(host.page.get_by_text("Offline")).to_have_count(0)
    host.screenshot("setup-lobby")

    host.tap("Seating")
    for name in ("Femi", "Cleo"):
        host.page.get_by_role("button", name=name).tap()
    host.screenshot("setup-seating")
    host.tap("Save the seating")
    seated = ["Sam", "Femi", "Cleo", "Ann", "Bruno", "Dev", "Elif"]
    expect(host.page.locator(".tile-name")).to_have_text(seated)

    pick_cast(host, {"Thief": 1})
    expect(host.button("Start the game")).to_be_disabled()
    host.tap("Choose the cast")
    verdict = host.page.get_by_role("dialog").locator(".setup-verdict")
    expect(verdict).to_have_text("The cast needs at least one werewolf.")
    host.screenshot("setup-cast")
    host.page.evaluate(TAP_AT_ONCE, ["More: Werewolf", "More: Seer", "More: Werewolf"])
    expect(verdict).to_have_text("The thief needs exactly 2 spare cards.")
    host.page.get_by_label("Spare card 1").select_option(label="Witch")
    host.page.get_by_label("Spare card 2").select_option(label="Hunter")
    expect(verdict).to_have_text("Ready for 6 players, with 2 plain villagers.")
    expect(copies(host, "Werewolf")).to_have_text("2")
    host.page.get_by_label("Spare card 2").scroll_into_view_if_needed()
    host.screenshot("setup-spare-cards")
    host.page.get_by_role("button", name="More: Prejudiced").tap()
    host.page.get_by_role("button", name="Cleo").tap()
    host.screenshot("setup-groups")
    host.page.get_by_role("button", name="Femi").tap()
    expect(verdict).to_contain_text("two groups needs at least 2 players")
    host.page.get_by_role("button", name="Fewer: Prejudiced").tap()
    host.tap("Close")

    host.tap("House rules")
    host.screenshot("setup-settings")
    host.page.get_by_role("switch", name="Elect a sheriff").tap()
    host.screenshot("setup-options")
    host.tap("Close")
    host.page.reload()
    host.sees("Spare cards to set aside: Witch and Hunter.")
    changed = host.page.get_by_role("listitem").filter(has_text="Elect a sheriff")
    expect(changed).to_contain_text("Off")
    changed.scroll_into_view_if_needed()
    host.screenshot("setup-preview")
    expect(host.button("Start the game")).to_be_enabled()

    host.tap("How to play")
    host.page.get_by_text("Who wakes when").tap()
    host.page.get_by_text("The lovers", exact=True).scroll_into_view_if_needed()
    host.screenshot("setup-rules")


def test_a_game_leaves_its_names_and_its_record(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Sam")
    open_table(host)
    add_players(host, NAMES)
    host.tap("Who is here")
    host.page.get_by_role("button", name="Dev").tap()
    host.fill("New name", "Devi")
    host.screenshot("setup-seat-tools")
    host.tap("Rename")
    host.page.get_by_role("button", name="Femi").tap()
    host.tap("Has gone home")
    host.tap("Has gone home")
    expect(host.tile("Femi")).to_have_count(0)
    host.tap("Close")
    host.tap("Start the game")
    expect(host.button("Story so far")).to_be_visible()
    host.tap("Who is here")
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
    host.fill("Names", "Gus\nann")
    host.tap("Add")
    host.sees("ann was not added. Someone here has that name already.")
    expect(host.page.get_by_label("Names", exact=True)).to_have_value("ann")
    host.tap("Close")
    host.sees("6 players")
