"""The header, the names and the roster on the smallest phones."""

from playwright.sync_api import expect

from tests.browser.lettering import DRAWN
from tests.browser.puppets import Troupe

WIDE_NAMES = ["Wolfgangmaxi", "Maximilianus", "WMWMWMWMWMWM"]

# The texts of these elements that take several lines, or stick out of their element.
BROKEN = """(elements) => elements.filter((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length > 1 || element.scrollWidth > element.clientWidth;
}).map((element) => element.textContent)"""


def give_wide_names(troupe):
    for puppet, name in zip(troupe.puppets[1:], WIDE_NAMES, strict=False):
        troupe.host.send("rename", seat=puppet.seat, name=name)


def sees_whole_names(phone, screen):
    for width in 320, 360:
        phone.page.set_viewport_size({"width": width, "height": 640})
        phone.page.evaluate(DRAWN)
        for name in WIDE_NAMES:
            shown = phone.page.get_by_text(name, exact=True)
            expect(shown.first).to_be_visible()
            assert shown.evaluate_all(BROKEN) == [], f"{screen} at {width} px"
    phone.screenshot(f"names-{screen}")


def test_names_of_twelve_letters_stay_whole_on_the_console(server, new_phone):
    phone = new_phone("Master")
    rules = {"casting": "custom", "cast": {"werewolf": 1, "seer": 1, "villager": 11}}
    with Troupe(server, "game-master", 14, **rules) as troupe:
        give_wide_names(troupe)
        troupe.show(phone, troupe.host)
        phone.tap("Deal 13 cards at random")
        phone.sees_heading("Hand out the cards")
        sees_whole_names(phone, "tiles")
        phone.tap("Begin the game")
        phone.sees_heading("Elect a sheriff")
        sees_whole_names(phone, "vote")
        phone.tap("Board")
        sees_whole_names(phone, "board")
        troupe.show(phone, troupe.puppets[1])
        phone.tap("I know my role")
        expect(phone.tile(WIDE_NAMES[1])).to_be_visible()
        sees_whole_names(phone, "crowd")


def test_nine_players_are_in_sight_in_the_lobby(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "millers-hollow", 9) as troupe:
        give_wide_names(troupe)
        troupe.host.send("back-to-lobby")
        for who, puppet in ("host", troupe.host), ("guest", troupe.puppets[1]):
            troupe.show(phone, puppet)
            tiles = phone.page.locator(".tile")
            expect(tiles).to_have_count(9)
            sees_whole_names(phone, f"lobby-{who}")
            for tile in tiles.all():
                expect(tile).to_be_in_viewport(ratio=1)


def test_the_header_is_one_line_with_one_menu(server, new_phone):
    phone = new_phone("Phone")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    header = phone.page.get_by_role("banner")
    with Troupe(server, "classic", 4) as troupe:
        troupe.show(phone, troupe.host)
        for language in "en", "de", "fr":
            phone.page.evaluate("(code) => localStorage['parlour.language'] = code", language)
            phone.page.reload()
            expect(header.get_by_role("button")).to_be_in_viewport(ratio=1)
            phone.screenshot(f"header-{language}")
            assert header.bounding_box()["height"] <= 50
