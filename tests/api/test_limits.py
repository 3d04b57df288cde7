"""Each limit refuses in its own protocol's shape."""

import asyncio
import json

import pytest

from parlour.api.rate_limits import address_of
from tests.support import bari
from tests.support.house import House, Wire, bearer, settle

ACCOUNT = {"username": "ann", "email": "ann@example.com", "password": "moonlit"}
LOG_IN = {"usernameOrEmail": "ann", "password": "moonlit"}
NEW_ROOM = {"name": "Ann", "game": "classic"}
SLOW_DOWN = {
    "live": {"code": "too-many-requests", "details": {}},
    "classic": {"error": "Too many requests. Try again later"},
    "assistant": {
        "code": 38,
        "HTTPCode": 429,
        "type": "TOO_MANY_REQUESTS",
        "data": "Too many requests. Try again later.",
    },
}
BARI_SLOW_DOWN = "Too many requests; try again later"


def limited(database_url, rates=None, **settings):
    return House(database_url, rate_limits=True, rates=rates or {}, **settings)


async def token_for(house, protocol):
    if protocol == "live":
        return await house.guest()
    if protocol == "classic":
        return (await house.http.post("/api/auth/register", json=ACCOUNT)).json()["token"]
    await house.http.post("/api/assistant/users", json=ACCOUNT)
    return (await house.http.post("/api/assistant/users/login", json=ACCOUNT)).json()["token"]


@pytest.mark.parametrize(
    ("limit", "protocol", "route", "body"),
    [
        ("guests", "live", "POST /api/live/guests", None),
        ("rooms", "live", "POST /api/live/rooms", NEW_ROOM),
        ("wrong-codes", "live", "GET /api/live/rooms/BCDFG", None),
        ("heavy-requests", "live", "GET /api/live/rooms", None),
        ("heavy-requests", "live", "GET /api/live/past-games", None),
        ("sign-up", "classic", "POST /api/auth/register", ACCOUNT),
        ("log-in", "classic", "POST /api/auth/login", LOG_IN),
        ("classic", "classic", "GET /api/auth/me", None),
        ("rooms", "classic", "POST /api/lobbies", {}),
        ("wrong-codes", "classic", "POST /api/lobbies/ABCDEF/join", None),
        ("assistant-sign-up", "assistant", "POST /api/assistant/users", ACCOUNT),
        ("assistant-log-in", "assistant", "POST /api/assistant/users/login", ACCOUNT),
        ("assistant", "assistant", "GET /api/assistant/games", None),
        ("rooms", "assistant", "POST /api/assistant/games", {}),
        ("operator", "assistant", "GET /api/assistant/users", None),
    ],
)
async def test_a_rate_limit_answers_429(database_url, limit, protocol, route, body):
    async with limited(database_url, {limit: "2/hour"}) as house:
        headers = bearer(await token_for(house, protocol))
        if limit == "operator":
            headers = {"Authorization": "Basic d3Jvbmc="}
        first, _, last = [
            await house.http.request(*route.split(), json=body, headers=headers) for _ in range(3)
        ]
    assert first.status_code != 429
    assert (last.status_code, last.json()) == (429, SLOW_DOWN[protocol])


async def test_forty_guests_behind_one_address_join_at_once(database_url):
    async def join(name):
        assert (await house.http.get(f"/api/live/rooms/{host.code}")).is_success
        await (await house.phone(host.code)).do("join", name=name)

    async with limited(database_url) as house:
        (host,) = await house.party(["Host"])
        await asyncio.gather(*(join(f"Guest {number}") for number in range(40)))
        assert [seat["online"] for seat in host.room["seats"]] == [True] * 41


async def test_a_guesser_cannot_tell_a_right_code_but_keeps_their_own_seat(database_url):
    async with limited(database_url, {"wrong-codes": "1/hour"}) as house:
        (host,) = await house.party(["Ann"])
        codes = "AAAAA", "AAAAA", host.code
        replies = [await house.http.get(f"/api/live/rooms/{code}") for code in codes]
        assert [reply.status_code for reply in replies] == [404, 429, 429]
        stranger = await house.phone(host.code)
        assert json.loads(stranger.wire.frames[0])["problem"] == SLOW_DOWN["live"]
        await host.reload()
        await host.do("lock", locked=True)


@pytest.mark.parametrize("limit", [{"max_sockets": 1}, {"rates": {"connections": "1/hour"}}])
async def test_one_socket_too_many_is_told_why(database_url, limit):
    async with limited(database_url, **limit) as house:
        (host,) = await house.party(["Ann"])
        refusal = await Wire(house, f"/api/live/rooms/{host.code}/socket").next()
        assert refusal == {"type": "refused", "id": None, "problem": SLOW_DOWN["live"]}
        assert await Wire(house, "/lobby").next() == ["ERROR", BARI_SLOW_DOWN]


async def test_a_closed_socket_frees_its_place(database_url):
    async with limited(database_url, max_sockets=1) as house:
        (host,) = await house.party(["Ann"])
        await host.reload()
        await host.do("lock", locked=True)


async def test_hasty_commands_are_refused_and_a_flood_is_cut_off(database_url):
    async with limited(database_url, {"frames": "2/second"}) as house:
        (host,) = await house.party(["Ann"])
        await host.do("lock", locked=True)
        assert await host.attempt("lock", locked=False) == "too-many-requests"
        await house.wait(1)
        await host.do("lock", locked=False)
        for _ in range(20):
            host.wire.send({"type": "ping"})
        with pytest.raises(AssertionError, match="closed"):
            await host.wire.next(lambda frame: False)


@pytest.mark.parametrize("limit", ["frames", "rooms"])
async def test_bari_refuses_under_the_name_of_the_request(database_url, limit):
    async with limited(database_url, {limit: "1/hour"}) as house:
        lobby = Wire(house, "/lobby")
        for _ in range(2):
            lobby.send(["HOST", "taboo", bari.PARAMETERS])
        assert await lobby.next(lambda frame: "BAD" in frame[0]) == ["HOST-BAD", BARI_SLOW_DOWN]


async def test_names_and_chat_have_limits(house):
    (host,) = await house.party(["A" * 24])
    assert await host.attempt("add-seat", name="B" * 25) == "name-too-long"
    assert await host.attempt("say", channel="room", text="a" * 1001) == "text-too-long"
    await host.do("say", channel="room", text="a" * 1000)


async def test_a_room_has_sixty_seats(house):
    (host,) = await house.party(["Ann"], "game-master")
    refusals = [await host.attempt("add-seat", name=f"Guest {n}") for n in range(60)]
    assert refusals == [None] * 59 + ["room-full"]


@pytest.mark.parametrize("game", ["classic", "millers-hollow", "taboo"])
async def test_coming_and_going_during_a_game_uses_up_no_seats(house, game):
    host, *_ = await house.party(["Ann", "Bob", "Cy", "Di"], game)
    await host.do("start")
    visitor = await house.phone(host.code)
    for _ in range(130):
        await visitor.do("join", name="Eve")
        await visitor.do("leave")
        await visitor.wire.close()
        visitor = await house.phone(host.code)
    assert (len(host.room["seats"]), host.room["formerSeats"]) == (4, [])
    await visitor.do("join", name="Eve")


async def test_a_bari_frame_over_16_kib_closes_the_socket(house):
    lobby = Wire(house, "/lobby")
    lobby.send(["HOST", "a" * 16 * 1024])
    await settle()
    with pytest.raises(AssertionError, match="closed"):
        await lobby.next()


def test_an_ipv6_network_counts_as_one_address():
    one, same, other = (
        address_of({"client": (address, 1)})
        for address in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    )
    assert one == same != other


async def test_a_client_that_goes_before_its_body_is_sent_is_no_fault_of_the_server(house, caplog):
    async def receive():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    sent, path = [], "/api/live/qr"
    scope = {"type": "http", "method": "POST", "path": path, "query_string": b"", "headers": []}
    await house.app(scope | {"client": ("127.0.0.1", 5000)}, receive, send)
    assert (sent[0]["status"], caplog.records) == (400, [])
