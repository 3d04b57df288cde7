"""Each phone speaks its owner's language."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser.phone import Phone


def test_one_room_speaks_german_and_french(new_phone: Callable[[str], Phone]) -> None:
    jana, luc = new_phone("Jana"), new_phone("Luc")
    jana.context.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['da', 'de-AT', 'en'] })"
    )
    jana.page.goto("/")
    expect(jana.page.locator("html")).to_have_attribute("lang", "de")
    jana.tap("Mitspielen")
    jana.sees("Gib den Code ein")
    jana.screenshot("german-home")
    jana.tap("Spiel erstellen")
    jana.fill("Dein Name", "Jana")
    jana.screenshot("german-create")
    jana.tap("Raum erstellen")
    expect(jana.tile("Jana")).to_be_visible()

    luc.page.goto(jana.page.url)
    luc.fill("Your name", "jana")
    luc.tap("Take a seat")
    luc.tap("No, I’ll pick another name")
    luc.sees("Someone here has that name already")
    luc.page.get_by_label("Language").select_option(label="Français")
    luc.sees("Ce nom est déjà pris. Choisis-en un autre.")
    expect(luc.page.get_by_label("Ton nom", exact=True)).to_have_value("jana")
    luc.fill("Ton nom", "Luc")
    luc.tap("Entrer dans le salon")
    expect(jana.tile("Luc")).to_be_visible()
    luc.page.reload()
    luc.sees("Il manque encore 2 joueurs.")
    expect(luc.page.locator("html")).to_have_attribute("lang", "fr")

    jana.sees("Es fehlen noch 2 Personen.")
    jana.screenshot("german-lobby")
    jana.tap("Einstellen")
    jana.tap("Klassische Regeln")
    jana.page.locator("summary", has_text="Mehr").tap()
    jana.sees("Auf den Jäger warten")
    jana.screenshot("german-house-rules")


def test_a_game_whose_translation_does_not_load_is_in_english(
    new_phone: Callable[[str], Phone],
) -> None:
    phone = new_phone("Jana")
    phone.page.goto("/")
    phone.page.get_by_label("Language").select_option(label="Deutsch")
    phone.tap("Spiel erstellen")
    phone.page.route("**/de-*.js", lambda route: route.fulfill(status=404))
    phone.fill("Dein Name", "Jana")
    phone.tap("Raum erstellen")
    phone.sees("Es fehlen noch 3 Personen.")
    phone.tap("Einstellen")
    phone.sees("The wolves and the lovers get private chats")
