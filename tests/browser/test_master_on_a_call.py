"""With a game master, the night of a call is played in writing."""

from playwright.sync_api import expect

from tests.browser.puppets import Troupe
from tests.browser.test_on_a_call import LAPTOP, Player

ROLES = ["werewolf", "villager", "villager", "villager", "villager"]
CAST = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}


def deal(troupe, roles):
    prompt = troupe.host.view["console"]["prompt"]
    troupe.host.move("deal", prompt=prompt, recorded=dict(enumerate(roles)))
    for puppet in troupe.puppets[1:]:
        puppet.move("see-card")


def test_the_master_reads_the_pack_and_a_villager_has_no_chat(server, new_phone):
    master, wolf, villager = screens = list(map(new_phone, ["Master", "Wolf", "Villager"]))
    with Troupe(server, "game-master", 6, onACall=True, **CAST) as troupe:
        deal(troupe, ROLES)
        wolf.page.set_viewport_size({"width": 1280, "height": 720})
        for screen, puppet in zip(screens, troupe.puppets, strict=False):
            troupe.show(screen, puppet)
        villager.sees("send your choice to the game master alone")
        expect(villager.page.locator(".chat-button")).to_have_count(0)
        wolf.screenshot("master-call-wolf")
        wolf.tap("Chat")
        wolf.page.get_by_role("textbox").fill("We take Dalia")
        wolf.page.keyboard.press("Enter")
        master.tap("Everyone is muted")
        master.fits("master-call-desk")
        master.page.locator(".chat-button button").tap()
        master.sees("We take Dalia")
        master.screenshot("master-call-chat")
        wolf.screenshot("master-call-wolf-chat")


def test_nobody_is_told_to_point_or_to_close_their_eyes(server, new_phone):
    cast = CAST | {"cast": {"werewolf": 1, "seer": 1}}
    with Troupe(server, "game-master", 6, onACall=True, **cast) as troupe:
        master = Player(new_phone("Master"), troupe, troupe.host, LAPTOP)
        master.start_the_sound()
        deal(troupe, [*ROLES[:-1], "seer"])
        master.hand.sees("Night falls. Everyone, mute your microphone.")
        master.hand.tap("Everyone is muted")
        master.hand.sees("Seer, wake up. Write to the game master in private.")
        master.hears("Seer, wake up. Write to the game master in private.")
        master.hand.screenshot("master-call-seer")
        told = master.stage.evaluate("spoken.join()") + master.page.inner_text("body")
        assert not [word for word in ("point", "eyes") if word in told.lower()]
