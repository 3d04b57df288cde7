"""With a game master, the wolves of a call agree in a chat."""

from playwright.sync_api import expect

from tests.browser.puppets import Troupe

ROLES = ["werewolf", "villager", "villager", "villager", "villager"]
CAST = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}


def test_the_master_reads_the_pack_and_a_villager_has_no_chat(server, new_phone):
    master, wolf, villager = screens = list(map(new_phone, ["Master", "Wolf", "Villager"]))
    with Troupe(server, "game-master", 6, onACall=True, **CAST) as troupe:
        prompt = troupe.host.view["console"]["prompt"]
        troupe.host.move("deal", prompt=prompt, recorded=dict(enumerate(ROLES)))
        for puppet in troupe.puppets[1:]:
            puppet.move("see-card")
        wolf.page.set_viewport_size({"width": 1280, "height": 720})
        for screen, puppet in zip(screens, troupe.puppets, strict=False):
            troupe.show(screen, puppet)
        villager.sees("send your choice to the game master alone")
        expect(villager.page.locator(".chat-button")).to_have_count(0)
        wolf.screenshot("master-call-wolf")
        wolf.tap("Chat")
        wolf.page.get_by_role("textbox").fill("We take Dalia")
        wolf.page.keyboard.press("Enter")
        master.tap("All eyes are closed")
        master.fits("master-call-desk")
        master.page.locator(".chat-button button").tap()
        master.sees("We take Dalia")
        master.screenshot("master-call-chat")
        wolf.screenshot("master-call-wolf-chat")
