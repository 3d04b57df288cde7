"""A TV that opens the room, and one that has to show many long names."""

import pytest
from playwright.sync_api import expect

from tests.browser import puppets, steps
from tests.browser.lettering import DRAWN
from tests.browser.puppets import Troupe
from tests.browser.television import fits, says, switch_on

LONG = [
    f"Maximiliane{' ' if n % 2 else 'v'}Wollenweb{n:03}" for n in range(41)
]  # They differ only at the end.
CUT = """(parts) => [...document.querySelectorAll(parts)].filter((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const isOnTv = document.querySelector(".tv");
    return part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 16 ||
        left < 0 || right > innerWidth || (isOnTv && (top < 0 || bottom > innerHeight));
}).map((part) => part.textContent)"""


@pytest.fixture(autouse=True)
def long_names(monkeypatch):
    monkeypatch.setattr(puppets, "NAMES", LONG)


def shows_whole(screen, parts, name):
    screen.page.wait_for_selector(parts)
    screen.page.evaluate(DRAWN)
    screen.screenshot(f"long-names-{name}")
    assert screen.page.evaluate(CUT, parts) == []


def test_a_tv_opens_a_room_and_the_first_phone_hosts_it(new_phone):
    tv, ann = new_phone("TV"), new_phone("Ann")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.goto("/")
    tv.tap("Use this screen as the TV")
    tv.screenshot("become-tv")
    tv.tap("Open a new room")
    tv.sees("The first to join is the host.")
    fits(tv, "empty-lobby")
    steps.join(ann, tv.page.url.split("/")[-2])
    expect(ann.button("Set up")).to_be_visible()
    expect(tv.tile("Ann")).to_be_visible()


@pytest.mark.parametrize("players", [12, 40])
def test_the_podium_and_the_awards_show_every_name_whole(server, new_phone, players):
    tv, phone = new_phone("TV"), new_phone("Phone")
    rules = {"casting": "custom", "cast": {"werewolf": 1, "villager": players - 1}}
    with Troupe(server, "millers-hollow", players, **rules) as troupe:
        [wolf] = troupe.cast_as("werewolf")
        while (step := troupe.host.view["step"])["kind"] != "ballot" or step["call"] != "vote":
            troupe.skip_step()
        voter = next(troupe.puppets[at] for at in step["asked"] if troupe.puppets[at] is not wolf)
        voter.answer(troupe.position(wolf))
        troupe.skip_to("over")
        switch_on(tv, troupe.code)
        shows_whole(tv, ".awards .fitted", f"awards-{players}")
        troupe.host.send("show-podium", isShown=True)
        says(tv, f"{players - 1} of you share first place!")
        troupe.show(phone, voter)
        for screen in tv, phone:
            expect(screen.page.locator(".podium .fitted")).to_have_count(players - 1)
            shows_whole(screen, ".podium .fitted", f"podium-{players}-{screen.owner}")


@pytest.mark.parametrize(("players", "teams"), [(14, 2), (40, 4)])
def test_taboo_shows_every_name_whole(server, new_phone, players, teams):
    tv = new_phone("TV")
    with Troupe(server, "taboo", players, starts=False, teams=teams) as troupe:
        switch_on(tv, troupe.code)
        shows_whole(tv, ".tv-stage .fitted", f"line-up-{players}")
        troupe.host.send("start")
        expect(tv.page.locator(".tv-race .tv-name")).to_have_count(players)
        shows_whole(tv, ".tv-stage .fitted", f"race-{players}")
        fits(tv, f"long-race-{players}")
