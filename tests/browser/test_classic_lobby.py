"""A page player in a lobby that was made over the classic REST API."""

from collections.abc import Callable

import httpx
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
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
