import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.house import bearer, settle

PASSWORD = "moonlit-pass"


class Account:
    @classmethod
    async def register(cls, house, name):
        body = {"username": name, "email": f"{name}@example.com", "password": PASSWORD}
        self = cls()
        self.house = house
        self.token = (await house.http.post("/api/auth/register", json=body)).json()["token"]
        return self

    async def get(self, path):
        return await self.house.http.get(f"/api{path}", headers=bearer(self.token))

    async def post(self, path, body=None):
        return await self.house.http.post(f"/api{path}", json=body, headers=bearer(self.token))


async def lobby_of(house, names, **options):
    accounts = [await Account.register(house, name) for name in names]
    code = (await accounts[0].post("/lobbies", options)).json()["lobbyCode"]
    for account in accounts[1:]:
        await account.post(f"/lobbies/{code}/join")
        ready = await account.post(f"/lobbies/{code}/ready")
        assert (ready.status_code, ready.content) == (200, b"")
    return code, accounts


async def test_a_token_lasts_thirty_days(house):
    ann = await Account.register(house, "ann")
    await house.wait(30 * 86400 - 1)
    assert (await ann.get("/auth/me")).json()["username"] == "ann"
    await house.wait(1)
    assert (await ann.get("/auth/me")).json() == {"error": "Unauthorized"}


async def test_a_guest_token_lives_as_long_as_it_is_used(house):
    token = await house.guest()
    for _ in range(3):
        await house.wait(20 * 86400)
        assert (await house.services.accounts.tokens.authenticate(token)).realm == "guest"


async def test_neither_tokens_nor_passwords_are_stored_in_clear(house):
    ann = await Account.register(house, "ann")
    with closing(sqlite3.connect(house.database.engine.url.database)) as database:
        dump = "\n".join(database.iterdump()).lower()
    assert b"$2b$".hex() in dump
    for secret in ann.token, PASSWORD:
        assert secret not in dump
        assert secret.encode().hex() not in dump


async def test_a_guest_on_the_page_can_play_in_a_classic_lobby(house):
    code, (ann, *_) = await lobby_of(house, ["ann", "bob", "cy"])
    guest = await house.phone(code)
    assert await guest.attempt("join", name="System") == "name-not-allowed"
    await guest.do("join", name="Zoë")
    assert (await ann.post(f"/lobbies/{code}/start")).status_code == 409
    await guest.do("set-ready", ready=True)
    game = (await ann.post(f"/lobbies/{code}/start")).json()
    zoe = (await ann.get(f"/games/{game['id']}/state")).json()["players"][3]
    assert (zoe["username"], zoe["userId"] > 0) == ("Zoë", True)
    await settle()
    assert (guest.view["step"]["called"]["call"], guest.view["timer"]["endsAt"]) == ("hunt", None)
    assert await guest.attempt("leave") == "room-closed"


async def test_leaving_a_closed_lobby_succeeds_and_changes_nothing(house):
    code, accounts = await lobby_of(house, ["ann", "bob", "cy", "di"])
    game = f"/games/{(await accounts[0].post(f'/lobbies/{code}/start')).json()['id']}"
    states = {account: (await account.get(f"{game}/state")).json() for account in accounts}
    by_role = {state["ownRole"]: account for account, state in states.items()}
    wolf, witch = by_role["WEREWOLF"], by_role["WITCH"]
    ids = {account: states[wolf]["players"][n]["playerId"] for n, account in enumerate(accounts)}
    assert (await wolf.post(f"/lobbies/{code}/leave")).status_code == 409
    await wolf.post(f"{game}/actions/vote", {"targetPlayerId": ids[witch]})
    await by_role["SEER"].post(f"{game}/actions/skip")
    poison = {"actionType": "WITCH_POISON", "targetPlayerId": ids[wolf]}
    await witch.post(f"{game}/actions/power", poison)

    closed = (await wolf.get(f"/lobbies/{code}/state")).json()
    assert closed["status"] == "CLOSED"
    for account in [*accounts, await Account.register(house, "eve")]:
        left = await account.post(f"/lobbies/{code}/leave")
        assert (left.status_code, left.content) == (200, b"")
    assert (await wolf.get(f"/lobbies/{code}/state")).json() == closed
    assert (await wolf.get(f"{game}/state")).json()["winnerFaction"] == "VILLAGE"


async def test_page_rooms_and_guest_tokens_are_out_of_reach(house):
    host, *_ = await house.party(["A", "B", "C", "D"])
    await host.do("start")
    ann = await Account.register(house, "ann")
    assert (await ann.post(f"/lobbies/{host.code}/join")).json() == {"error": "Lobby not found"}
    assert (await ann.get("/games/1/state")).status_code == 404
    assert (await house.http.get("/api/auth/me", headers=bearer(host.token))).status_code == 401


@pytest.mark.parametrize(
    ("settings", "phase"),
    [
        (json.dumps({"timers": {"NIGHT_WOLVES": 20}}), "NIGHT_SEER"),
        (json.dumps({"theme": "dark"}), "NIGHT_WOLVES"),
        ("not json", "NIGHT_WOLVES"),
    ],
)
async def test_timers_come_from_the_settings(house, settings, phase):
    code, (ann, *_) = await lobby_of(house, ["ann", "bob", "cy", "di"], settingsJson=settings)
    await ann.post(f"/lobbies/{code}/start")
    for _ in range(2):
        await house.wait(3600)
    assert (await ann.get(f"/games/lobby/{code}")).json()["currentPhase"] == phase


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe",
        b'{"username": "\xff"}',
        b'{"username": "\\ud800", "email": "a@b", "password": "secret"}',
        b'{"username": "a\\u0000", "email": "a@b", "password": "secret"}',
        b'{"x": ' + b"[" * 30_000,
        b" " * 100_000,
    ],
    ids=range(7),
)
async def test_a_bad_body_gets_400(house, body):
    reply = await house.http.post("/api/auth/register", content=body)
    assert (reply.status_code, list(reply.json())) == (400, ["error"])


@pytest.mark.parametrize("path", ["/nothing", "/games/x/state", f"/games/{'9' * 40}/state"])
async def test_what_does_not_exist_gets_404_in_the_same_shape(house, path):
    reply = await (await Account.register(house, "ann")).get(path)
    assert (reply.status_code, list(reply.json())) == (404, ["error"])


async def test_openapi_lists_every_route_with_its_body(house):
    paths = (await house.http.get("/api/openapi.json")).json()["paths"]
    assert sum(map(len, paths.values())) == 22
    body = paths["/api/games/{game_id}/actions/vote"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["required"] == ["targetPlayerId"]


async def test_message_ids_do_not_count_the_wolves_lines(house):
    code, accounts = await lobby_of(house, ["ann", "bob", "cy", "di"])
    game = f"/games/{(await accounts[0].post(f'/lobbies/{code}/start')).json()['id']}"
    for account in accounts * 3:
        await account.post(f"{game}/chat", {"content": "Only the wolf can say this"})
    await accounts[0].post(f"/lobbies/{code}/chat", {"content": "Anyone can say this"})
    (line,) = (await accounts[0].get(f"/lobbies/{code}/chat")).json()
    assert line["id"] == 6  # After the start and nightfall, with the clock standing still.
