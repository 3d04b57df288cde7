import pytest

from tests.support.classic import classic_night, pick
from tests.support.house import House, Phone, bearer

FOUR = {"Wes": "werewolf", "Sal": "seer", "Ida": "witch", "Hal": "hunter"}


async def test_codes_ignore_case_and_unknown_ones_end_the_socket(house):
    (host,) = await house.party(["Ann"])
    assert (await house.phone(host.code.lower())).room["code"] == host.code
    farewell = await Phone(house, "AAAAA", None).connect()
    assert (farewell["type"], farewell["problem"]["code"]) == ("farewell", "room-not-found")


async def test_an_unknown_token_gets_no_view(house):
    (host,) = await house.party(["Ann"])
    assert (await Phone(house, host.code, "0" * 64).connect())["problem"]["code"] == "unauthorized"


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        (" sam ", "name-taken"),
        ("S\u200bam", "name-taken"),
        ("ＳＡＭ", "name-taken"),
        ("\u200b\u3164 ", "name-blank"),
        ("a\0b", "name-not-allowed"),
        ("\u202eevil", "name-not-allowed"),
        ("x" * 25, "name-too-long"),
        *((name, None) for name in ["李雷", "ليلى", "O'Neil", "<b>x</b>", "👩‍👩‍👧"]),
    ],
)
async def test_a_name_is_tidied_or_refused(house, name, refusal):
    (host,) = await house.party(["Sam"])
    assert await (await house.phone(host.code)).attempt("join", name=name) == refusal
    assert [seat["name"] for seat in host.room["seats"]] == ["Sam"] + [name] * (not refusal)


async def test_only_the_host_runs_the_room_and_the_role_passes_on(house):
    ann, bob, cy = await house.party(["Ann", "Bob", "Cy"])
    assert await bob.attempt("start") == "not-host"
    assert ann.room["obstacle"] == {"code": "too-few-players", "details": {"fewest": 4}}
    await ann.do("hand-over", seat=cy.you)
    await cy.do("leave")
    assert (cy.you, bob.room["host"]) == (None, ann.you)


async def test_house_rules_are_checked(house):
    (ann,) = await house.party(["Ann"], settings={"beatSeconds": None})
    bad = {"options": {"voteSeconds": -1}}
    assert await ann.attempt("configure", game="classic", settings=bad) == "bad-settings"
    assert await ann.attempt("configure", game="chess") == "unknown-game"
    assert ann.room["settings"]["beatSeconds"] is None


@pytest.mark.parametrize(
    "frame",
    ["", "{", "[]", '{"type": "command"}', '{"type": "hello"}', '"\\ud800"', "[" * 50_000],
    ids=lambda frame: frame[:20],
)
async def test_nonsense_is_refused_and_the_socket_lives_on(house, frame):
    (ann,) = await house.party(["Ann"])
    ann.wire.send(frame)
    assert (await ann.wire.next())["problem"]["code"] == "bad-request"
    await ann.do("say", channel="room", text="still here")


async def test_a_malformed_command_is_refused_under_its_id(house):
    (ann,) = await house.party(["Ann"])
    assert await ann.attempt("join", id="mine", name=5) == "bad-request"
    assert '"id":"mine"' in ann.wire.frames[-1]


async def test_a_resent_command_counts_once(house):
    (ann,) = await house.party(["Ann"])
    for _ in range(2):
        assert await ann.attempt("say", id="once", channel="room", text="hello") is None
        await ann.reload()
    assert len(ann.events("said")) == 1


async def test_a_rematch_keeps_the_people_and_nothing_else(house):
    wes, sal, ida, hal = await classic_night(house, **FOUR)
    late = await house.phone(wes.code)
    await late.do("join", name="Late")
    assert (late.view["me"], await late.try_move("answer")) == (None, "not-playing")
    await wes.do("say", channel="wolves", text="alone again")
    assert not sal.events("said")
    await pick(wes, 3)
    await pick(sal)
    await pick(ida, None, 0)
    await hal.move("answer", picks=[None])
    assert sal.view["square"]["victory"]["by"] == "villagers"
    assert [seat["wins"] for seat in sal.room["seats"]] == [0, 1, 1, 1, 0]
    assert len(late.events("outcome")) == 5

    house.rooms.environment.games["classic"].roles.append("villager")
    await wes.do("start")
    assert late.view["me"]["card"]["role"] == "villager"
    assert not wes.events("said") + wes.events("outcome")
    old_move = {"type": "pick", "prompt": wes.view["promptId"], "index": 0, "tile": 1}
    assert await wes.attempt("move", match=1, move=old_move) == "stale-prompt"


async def test_ready_ticks_end_with_their_game(house):
    phones = await house.party(list(FOUR))
    host = phones[0]
    for phone in phones:
        await phone.do("set-ready", ready=True)
    await host.do("configure", game="classic")
    assert all(seat["ready"] for seat in host.room["seats"])
    await host.do("start")
    await host.do("back-to-lobby")
    assert not any(seat["ready"] for seat in host.room["seats"])


async def test_the_lobby_chat_is_shut_while_a_game_runs(house):
    wes, *_ = await classic_night(house, **FOUR)
    assert await wes.attempt("say", channel="room", text="psst") == "channel-closed"


@pytest.mark.parametrize(
    ("settings", "host", "link"),
    [
        ({}, "party.lan:8080", "http://party.lan:8080"),
        ({"host": "192.0.2.7"}, "localhost:8080", "http://192.0.2.7:8080"),
        ({"host": "192.0.2.7"}, "a:b", "http://192.0.2.7:8080"),
        ({"public_url": "https://games.example/"}, "party.lan", "https://games.example"),
    ],
)
async def test_the_invitation_holds_an_address_that_guests_can_reach(
    database_url, settings, host, link
):
    async with House(database_url, **settings) as house:
        (ann,) = await house.party(["Ann"])
        reply = await house.http.get(f"/api/live/rooms/{ann.code}", headers={"host": host})
    assert reply.json()["link"] == f"{link}/r/{ann.code}"


async def test_a_refused_name_makes_no_room(house):
    body, headers = {"name": " ", "game": "classic"}, bearer(await house.guest())
    reply = await house.http.post("/api/live/rooms", json=body, headers=headers)
    assert (reply.status_code, reply.json()["code"]) == (400, "name-blank")
    assert await house.rooms.by_id(1) is None


async def test_the_room_says_what_its_game_can_do(house):
    host, *_ = await house.party(["Ann", "Bob", "Cy", "Di", "Eve"])
    abilities = {}
    for game in "classic", "millers-hollow", "taboo", "game-master":
        await host.do("configure", game=game)
        abilities[game] = {name for name, has in host.room["abilities"].items() if has}
    assert abilities == {
        "classic": {"chat", "bots"},
        "millers-hollow": {"chat", "bots"},
        "taboo": {"uploads", "seatsWithoutPhones"},
        "game-master": {"chat", "seatsWithoutPhones", "master"},
    }
    assert host.room["master"] is None
    await host.do("start")
    assert host.room["master"] == host.you
