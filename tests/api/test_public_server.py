"""What an operator can set, and what one visitor cannot take from the others."""

import asyncio
import json
import logging

import pytest
from click.testing import CliRunner

from parlour.cli import main
from parlour.cli.serve import serve, settings_from
from parlour.games.werewolf.engine.plays import Decision
from parlour.games.werewolf.timed import flow
from parlour.rooms.core.refused_words import RefusedWords
from parlour.server.logs import FORMATTERS
from parlour.storage.tables import rooms
from tests.api.test_limits import token_for
from tests.support import bari
from tests.support.house import House, Wire, bearer
from tests.support.regulars import guest

NAMES = ["Ann", "Ben", "Cy", "Di", "Eve"]
FOUR = [{"name": name, "role": "villager" if name != "Ann" else "werewolf"} for name in NAMES[:4]]


async def parlour(house, *arguments, typed=None):
    arguments = [*arguments, "--database", house.settings.database]
    return await asyncio.to_thread(CliRunner().invoke, main, arguments, typed)


async def test_the_operator_lists_rooms_and_closes_one_while_the_server_runs(house):
    ann, _ = await house.party(["Ann", "Zoë"])
    (other,) = await house.party(["Cy"], "taboo")
    listed = json.loads((await parlour(house, "rooms", "list", "--json")).output)
    assert {room["code"]: room["players"] for room in listed} == {
        ann.code: ["Ann", "Zoë"],
        other.code: ["Cy"],
    }
    assert "Ann, Zoë" in (await parlour(house, "rooms", "list")).output
    assert (await parlour(house, "rooms", "close", "--yes", ann.code.lower())).exit_code == 0
    await house.rooms.drop_closed()
    farewell = await ann.wire.next(lambda frame: frame["type"] == "farewell")
    assert farewell["problem"]["code"] == "room-not-found"
    assert "No room has the code" in (await parlour(house, "rooms", "close", ann.code)).output
    await other.do("lock", locked=True)


@pytest.mark.parametrize(("typed", "stays"), [("", True), ("\n", True), ("y\n", False)])
async def test_closing_a_room_shows_it_and_asks_first(house, typed, stays):
    ann, _ = await house.party(["Ann", "Zoë"])
    result = await parlour(house, "rooms", "close", ann.code, typed=typed)
    assert "Ann, Zoë" in result.output and result.exit_code == stays
    assert bool(await house.rooms.environment.store.id_of(ann.code)) == stays


async def test_hosting_needs_the_password_on_every_protocol_and_joining_does_not(database_url):
    async with House(database_url, hosting_password="sésame") as house:
        right = {"Hosting-Password": "sésame".encode()}
        for protocol, path, body in [
            ("live", "/api/live/rooms", {"name": "Ann", "game": "taboo"}),
            ("classic", "/api/lobbies", {}),
            ("assistant", "/api/assistant/games", {"players": FOUR}),
        ]:
            token = bearer(await token_for(house, protocol))
            for headers, status in ({}, 403), ({"Hosting-Password": "no"}, 403), (right, 200):
                reply = await house.http.post(path, json=body, headers=token | headers)
                assert reply.status_code == status, reply.text
        for headers, answer in ([], "BAD"), ([(b"hosting-password", "sésame".encode())], "OKAY"):
            lobby = Wire(house, "/lobby", headers=headers)
            lobby.send(["HOST", "taboo", bari.PARAMETERS])
            assert (await lobby.next(lambda frame: "HOST" in frame[0]))[0] == f"HOST-{answer}"
        host = await (await guest(house)).open_room("taboo", hostingPassword="sésame")
        await (await house.phone(host.code)).do("join", name="Ben")


async def test_guessing_the_hosting_password_is_limited(database_url):
    rates = {"hosting-password": "2/hour"}
    async with House(database_url, hosting_password="a", rate_limits=True, rates=rates) as house:
        ann, room = await guest(house), {"name": "Ann", "game": "taboo"}
        codes = [await ann.refusal("POST", "/rooms", room | {"hostingPassword": p}) for p in "bca"]
        assert codes == ["hosting-password", "hosting-password", "too-many-requests"]


@pytest.mark.parametrize("path", ["/api/live/rooms/BCDFG/socket", "/lobby", "/taboo:2"])
async def test_a_socket_that_arrives_as_plain_http_is_logged_now_and_then(house, caplog, path):
    for seconds, lines in (0, 1), (599, 1), (1, 2):
        await house.wait(seconds)
        assert await house.call("GET", path) == (400, {"code": "socket-blocked", "details": {}})
        assert caplog.text.count("WebSocket upgrades") == lines


def test_the_operators_files_are_read_as_notepad_saves_them(tmp_path):
    (file := tmp_path / "text.txt").write_text("Be kind.\r\n\r\nZut \r\n", "utf-8-sig")
    arguments = ["--notice", file, "--refused-words", file, "--database", "sqlite:///unused"]
    settings = settings_from(serve.make_context("serve", [*map(str, arguments)]).params)
    assert settings.notice == "Be kind.\n\nZut"
    words = RefusedWords(settings.refused_words)
    words.check_text("Hello")
    with pytest.raises(Exception, match="text-refused"):
        words.check_text("zut!")


async def test_refused_words_are_kept_out_of_names_and_chat(database_url):
    async with House(database_url, refused_words=("darn", "笨蛋")) as house:
        ann, ben = await house.party(["Ann", "Darnell"])
        for text in "Oh DARN it", "xX_darn_Xx", "d\u200barn", "ｄａｒｎ", "你是笨蛋吗":
            assert await ben.attempt("say", channel="room", text=text) == "text-refused"
            assert await ann.attempt("rename", seat=ben.you, name=text) == "name-refused"
        assert await ann.attempt("name-room", name="Darn") == "name-refused"
        assert await (await house.phone(ann.code)).attempt("join", name="darn2") == "name-refused"
        account = {"name": "Darn", "password": "moonlit"}
        assert await (await guest(house)).refusal("POST", "/account", account) == "name-refused"
        await ben.do("say", channel="room", text="I am darning socks")
        assert len(ann.events("said")) == 1


async def test_health_checks_write_once_a_second_and_answer_head(house):
    replies = await asyncio.gather(*(house.http.head("/healthz") for _ in range(50)))
    assert {reply.status_code for reply in replies} == {200}
    await house.wait(1)
    await house.http.get("/healthz")
    assert await house.rooms.environment.store.next_number("health checks") == 3


@pytest.mark.page
async def test_the_page_answers_head(house):
    assert (await house.http.head("/")).headers["content-type"].startswith("text/html")


async def test_one_rooms_estimates_take_nothing_from_another(house, monkeypatch):
    may_end = asyncio.Event()

    async def work_out(question):
        await may_end.wait()
        return {}

    def ask(host):
        path = f"/api/live/rooms/{host.code}/estimate"
        return asyncio.create_task(house.call("GET", path, token=host.token))

    monkeypatch.setattr(house.rooms.estimates.workers, "run", work_out)
    greedy, other = [(await house.party(NAMES, "millers-hollow"))[0] for _ in range(2)]
    asked = [ask(greedy) for _ in range(10)]
    await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
    others = ask(other)
    await asyncio.sleep(0)
    may_end.set()
    assert (await others)[0] == 200
    assert {status for status, _ in await asyncio.gather(*asked)} == {200, 429}


async def test_listing_the_assistants_games_keeps_none_in_memory(house):
    headers = bearer(await token_for(house, "assistant"))
    path = "/api/assistant/games"
    game = (await house.http.post(path, json={"players": FOUR}, headers=headers)).json()
    vote = {"from": game["players"][0]["_id"], "for": game["players"][1]["_id"]}
    play = {"source": "all", "action": "elect-sheriff", "votes": [vote]}
    played = await house.http.post(f"{path}/{game['_id']}/play", json=play, headers=headers)
    await house.crash_and_restart()
    assert (await house.http.get(path, headers=headers)).json() == [played.json()]
    assert house.rooms.in_memory == {}


async def test_a_damaged_room_is_tried_once_and_says_so(house, caplog):
    ann, *_ = await house.party(NAMES)
    await ann.do("start")
    await house.database.write(lambda db: db.execute(rooms.update().values(state=b"{")))
    await house.crash_and_restart()
    for _ in range(5):
        await house.wait(100)
    assert (len(caplog.records), house.rooms.in_memory) == (1, {})
    assert await ann.connect() == {
        "type": "farewell",
        "problem": {"code": "room-damaged", "details": {}},
    }


@pytest.mark.parametrize("log_format", FORMATTERS)
def test_an_exceptions_text_is_logged_only_on_request(log_format):
    error = ValueError("Ben is\nthe seer")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, error, None)})
    assert "seer" not in FORMATTERS[log_format]().format(record)
    assert "nthe seer" in FORMATTERS[log_format](shows_text=True).format(record)


async def test_a_choice_that_lapses_is_logged_without_its_secrets(house, caplog):
    phones = await house.party(NAMES, "millers-hollow", {"options": {"hasSheriff": False}})
    await phones[0].do("start")
    await house.wait(600)
    opened = await house.rooms.by_code(phones[0].code)

    def lapse(draft):
        flow._decide(draft.state, Decision.of(99), draft.context)

    await opened.execute(lapse)
    [message] = caplog.messages
    assert message == "Room 1: a choice counted as no decision, because of wrong-target-count"
