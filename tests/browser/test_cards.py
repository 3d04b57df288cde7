"""What a phone's card says as a game goes on."""

from collections.abc import Callable

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Puppet, Troupe
from tests.support.server import Server

SETTINGS = {
    "casting": "custom",
    "cast": {"werewolf": 1, "cupid": 1, "witch": 1, "stuttering-judge": 1, "actor": 1},
    "cards": [{"role": role, "owner": "actor"} for role in ("seer", "guard", "fox")],
    "options": {"hasSheriff": False},
    "beatSeconds": 120,
    "loversWinOnlyTogether": True,
}


def test_cards_say_how_things_stand(new_phone: Callable[[str], Phone], server: Server) -> None:
    phone = new_phone("Ann")
    with Troupe(server, "millers-hollow", 6, **SETTINGS) as troupe:

        def card_of(puppet: Puppet, screenshot: str) -> str:
            troupe.show(phone, puppet)
            phone.tap("My role")
            card = phone.page.get_by_role("region", name="Your secret role")
            text = card.inner_text()
            phone.screenshot(f"card-{screenshot}")
            return text

        def skip_to(kind: str) -> None:
            while troupe.host.view["step"]["kind"] != kind:
                troupe.skip_step()

        [wolf], [cupid], [witch], [judge], [actor] = map(troupe.cast_as, SETTINGS["cast"])
        assert "Guard: Protects one player" in card_of(actor, "actor")
        assert "the button for your sign is here" in card_of(judge, "judge")

        while not ((night := cupid.view["me"]["night"]) and night["picks"][0]["question"]):
            troupe.skip_step()
        cupid.pick(troupe.position(wolf), troupe.position(witch))
        skip_to("results")
        card = card_of(witch, "witch-in-love")
        assert "Healing potion: ready." in card
        assert "But if your lover is a wolf, you do not win with the village" in card
        assert "Night 1: You missed your turn." in card

        skip_to("ballot")
        judge.answer(troupe.position(wolf))
        troupe.skip_step()
        steps.read_news(phone, then="The village wins!")
        phone.sees("You lost this time")
        phone.sees("were in love and on different sides")
        phone.screenshot("card-mixed-couple")
