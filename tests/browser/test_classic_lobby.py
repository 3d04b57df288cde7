"""A page player in a lobby that was made over the classic REST API, and its called night."""

from collections.abc import Callable

import httpx
from msgspec import to_builtins
from playwright.sync_api import expect

from parlour.api.classic.rules import settings_for
from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.browser.television import fits, switch_on
from tests.support.server import Server


def register(api: httpx.Client, name: str) -> dict[str, str]:
    account = {"username": name, "email": f"{name}@example.com", "password": "moonlight"}
    token = api.post("/auth/register", json=account).raise_for_status().json()["token"]
    return {"Authorization": f"Bearer {token}"}


def test_a_phone_gets_ready_and_is_dealt_in(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone = new_phone("Ann")
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as api:
        host, *members = (register(api, name) for name in ("hosta", "berta", "carla"))
        code = api.post("/lobbies", json={}, headers=host).json()["lobbyCode"]
        for member in members:
            api.post(f"/lobbies/{code}/join", headers=member).raise_for_status()
            api.post(f"/lobbies/{code}/ready", headers=member).raise_for_status()

        steps.join(phone, code)
        phone.sees("Waiting for everyone to be ready.")
        phone.tap("I’m ready")
        expect(phone.tile("Ann")).to_contain_text("Ready")
        phone.sees("hosta will start the game.")
        phone.screenshot("classic-lobby")
        api.post(f"/lobbies/{code}/start", headers=host).raise_for_status()

    phone.sees("Night 1")
    expect(phone.page.get_by_role("timer")).to_have_count(0)
    phone.screenshot("classic-night")
    assert steps.peek_at_role(phone) in {"Werewolf", "Seer", "Witch", "Hunter"}


def test_a_called_night_and_a_kept_shot(new_phone: Callable[[str], Phone], server: Server) -> None:
    phone, tv = new_phone("Phone"), new_phone("TV")
    with Troupe(server, "classic", 9, **to_builtins(settings_for(""))) as troupe:
        [wolf, mate], [villager, shot, *_] = map(troupe.cast_as, ["werewolf", "villager"])
        [seer], [witch], [hunter] = map(troupe.cast_as, ["seer", "witch", "hunter"])
        troupe.show(phone, villager)
        phone.sees_heading("The village sleeps")
        phone.sees("Called now: All the werewolves.")
        phone.screenshot("called-asleep")

        mate.pick(troupe.position(villager))
        troupe.show(phone, wolf)
        expect(steps.strip(phone)).to_contain_text("In a tie, nobody is attacked.")
        phone.screenshot("called-wolf")
        phone.tile(villager.name).tap()
        phone.sees("Called now: Seer.")
        seer.pick(troupe.position(wolf))

        troupe.show(phone, witch)
        phone.tap("Next")
        phone.tile(hunter.name).tap()
        phone.sees_heading("Your question")
        phone.screenshot("called-witch")
        phone.tile(villager.name).tap()
        phone.sees(f"{hunter.name}, the hunter, was poisoned.")
        phone.sees("The witch saved someone!")
        phone.screenshot("called-dawn")

        steps.read_news(phone, then="Who is a werewolf?")
        phone.tap("Open the vote")
        phone.sees("In a tie, nobody is out.")
        expect(phone.button("Abstain")).to_have_count(0)
        phone.tile(witch.name).tap()
        expect(phone.button(f"Vote for {witch.name}")).to_be_enabled()
        phone.tile(shot.name).tap()
        phone.tap(f"Vote for {shot.name}")
        phone.sees(f"You voted for {shot.name}")

        troupe.show(phone, hunter)
        steps.read_news(phone, then="Take your last shot")
        phone.tile(shot.name).tap()
        phone.screenshot("called-shot")
        phone.tap(f"Shoot {shot.name}")
        phone.sees(f"Votes for {shot.name} no longer count.")
        troupe.show(phone, witch)
        steps.read_news(phone, then="Vote someone out")
        phone.sees("Please vote again.")

        troupe.skip_step()
        switch_on(tv, troupe.code)
        tv.sees_heading("The village sleeps")
        tv.sees("Called now: All the werewolves.")
        fits(tv, "called-night")


def test_a_call_shows_its_finding(new_phone: Callable[[str], Phone], server: Server) -> None:
    phone = new_phone("Seer")
    with Troupe(server, "classic", 5, night="called", onACall=True, confirmRoles=False) as troupe:
        [wolf], [seer] = map(troupe.cast_as, ["werewolf", "seer"])
        troupe.skip_step()
        troupe.show(phone, seer)
        phone.tile(wolf.name).tap()
        expect(steps.strip(phone)).to_contain_text(f"{wolf.name} is a werewolf.")
        phone.screenshot("called-finding")
