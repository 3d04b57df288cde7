"""From the home page to a game with bots."""

import pytest
from playwright.sync_api import expect

from tests.browser import steps, television
from tests.browser.test_evening import Hand
from tests.support.launch import eventually


def test_a_stranger_sees_their_card_at_the_third_tap(new_phone):
    phone = new_phone("Ann")
    phone.page.goto("/")
    expect(phone.button("Play alone")).to_be_in_viewport()
    phone.screenshot("alone-home")
    phone.tap("Play alone")
    expect(phone.button("Start the game")).to_be_in_viewport()
    phone.tap("Start the game")
    assert steps.peek_at_role(phone)
    phone.screenshot("alone-deal")

    # They are still new to hosting, and have not told us their name.
    phone.page.goto("/?host")
    expect(phone.page.get_by_label("Your name")).to_have_value("")
    phone.fill("Your name", "Ann")
    with phone.page.expect_request(lambda request: request.url.endswith("/rooms")) as made:
        phone.tap("Open the room")
    assert made.value.post_data_json["preset"] == "first-game"


def test_the_role_and_the_bots_are_chosen_once_and_last(new_phone, server):
    phone = new_phone("Ann")
    role = phone.page.get_by_label("Your role")
    phone.page.goto("/?alone")
    role.select_option(label="Seer")
    expect(role.locator("option")).to_have_count(31)
    phone.tap("Silent")
    phone.sees("They vote, but never speak.")
    phone.screenshot("alone-choices")
    phone.tap("Start the game")
    assert steps.peek_at_role(phone) == "Seer"

    code = (address := phone.page.url).rsplit("/", 1)[1]
    hand = Hand(server, code, phone.page.evaluate("localStorage.getItem('parlour.token')"))
    assert hand.look()["room"]["settings"]["bots"] == "quiet"
    hand.skip_until(lambda view: view["step"]["kind"] == "over")
    steps.read_news(phone, then=" win")
    phone.tap("Skip to all roles")
    expect(phone.page.get_by_title("Bot", exact=True)).to_have_count(7)
    phone.screenshot("alone-ending")
    television.switch_on(tv := new_phone("TV"), code)
    expect(tv.page.locator(".tv-square").get_by_title("Bot", exact=True)).to_have_count(7)
    television.fits(tv, "alone-ending")
    phone.tap("Play again")
    assert steps.peek_at_role(phone) == "Seer"

    phone.page.goto("/")
    phone.tap("Play alone")
    expect(role.locator("option:checked")).to_have_text("Seer")
    expect(phone.button("Silent")).to_have_attribute("aria-pressed", "true")
    phone.tap("Start the game")
    expect(phone.page).to_have_url(address)


def test_the_lobby_offers_the_role_only_while_the_host_is_alone(new_phone, server):
    host, guest = new_phone("Ann"), new_phone("Wes")
    code = steps.open_room(host, "Suggested")
    steps.add_bots(host, up_to=8)
    steps.open_house_rules(host)
    role = host.page.get_by_label("Your role")
    role.select_option(label="Seer")
    host.tap("Casual")
    role.scroll_into_view_if_needed()
    host.screenshot("alone-set-up")
    hand = Hand(server, code, host.page.evaluate("localStorage.getItem('parlour.token')"))

    def is_set(**wanted):
        return wanted.items() <= hand.look()["room"]["settings"].items()

    eventually(lambda: is_set(soloRole="seer", bots="casual", casting="suggested"))
    role.select_option(label="Fox")
    eventually(lambda: is_set(soloRole="fox", casting="surprise"))

    steps.join(guest, code)
    expect(role).to_have_count(0)
    expect(host.button("Casual")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_choices_fit_a_small_phone(new_phone, language):
    phone = new_phone("Ann")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.page.add_init_script(f"localStorage.setItem('parlour.language', '{language}')")
    phone.page.goto("/?alone")
    phone.page.get_by_role("combobox").select_option(index=5)
    phone.screenshot(f"alone-{language}")
