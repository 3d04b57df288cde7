"""What a host does before a game of Millers Hollow, in the words of the page."""

from collections.abc import Mapping, Sequence

from playwright.sync_api import Locator, expect

from tests.browser.phone import Phone


def add_players(host: Phone, names: Sequence[str]) -> None:
    """Seat players who have no phone."""
    host.tap("Add players")
    host.fill("Names", ", ".join(names))
    host.tap("Add")
    expect(host.page.get_by_role("dialog").get_by_text(names[-1], exact=True)).to_be_visible()
    host.screenshot("setup-add-players")
    host.tap("Close")


def pick_cast(host: Phone, cast: Mapping[str, int]) -> None:
    """Hand-pick these roles, by their names on the page. Plain villagers fill the other seats."""
    host.tap("Set up")
    host.tap("Hand-picked")
    host.tap("Clear the cast")
    expect(host.page.locator("dialog .tile[aria-pressed=true]")).to_have_count(0)
    for role, count in cast.items():
        if role != "Villager":
            host.tile(role).tap()
            expect(host.tile(role)).to_have_attribute("aria-pressed", "true")
        for _ in range(count - 1 if role == "Werewolf" else 0):
            host.tap(f"More: {role}")
    close_sheets(host)


def close_sheets(phone: Phone) -> None:
    sheets = phone.page.locator("dialog")
    for left in reversed(range(sheets.count())):
        phone.page.keyboard.press("Escape")
        expect(sheets).to_have_count(left)


def copies(host: Phone, role: str) -> Locator:
    return host.page.get_by_role("group", name=role, exact=True).locator("output")
