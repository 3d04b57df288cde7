"""A deck is stored once, and no visitor can use up the disk or the memory."""

import asyncio
import gc
import json

import httpx
import pytest
from sqlalchemy import event, func, select

from parlour import capacity
from parlour.api import files
from parlour.clock import DAY
from parlour.games.blobs import bytes_in_memory
from parlour.server.housekeeping import sweep
from parlour.storage import tables
from tests.people.test_keeping import close, with_own_deck
from tests.people.test_library import import_file, own_decks
from tests.support.house import House, bearer, settle
from tests.support.regulars import Person, guest, owner_of

FOUR = ["Ann", "Ben", "Cy", "Di"]


def rows_in(house, table):
    with house.database.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def deck_of(cards, name="word"):
    return "".join(f"{name} {n},{'long ' * 10}\n" for n in range(cards)).encode()


def library_of(*items):
    return {"parlour": "library", "format": 2, "items": items}


CLASS = {"kind": "players", "name": "Class", "contents": ["Ann"]}


async def refusals_of_new_things(host):
    person, path = owner_of(host), f"/rooms/{host.code}/uploads?name=New"
    status, room = await host.house.call("POST", "/api/live/rooms", {"game": "taboo"}, host.token)
    return [
        (await person.send_file(path, deck_of(9, "new"))).json().get("code"),
        (await import_file(person, library_of(CLASS))).get("code"),
        None if status == 200 else room["code"],
        await host.attempt("start"),
    ]


async def test_rooms_setups_and_libraries_share_one_copy_until_the_last_lets_go(house):
    room = await with_own_deck(ann := await guest(house))
    await ann.save(room, "deck", "Ours", source="Ours")
    await ann.save(room, "setup", "Office")
    await import_file(ben := await guest(house), await ann.call("GET", "/library/file"))
    rooms = [room, await ann.open_room("taboo", fromLastSetup=True), await ben.open_room("taboo")]
    await ben.use(rooms[-1], "Office")
    await house.crash_and_restart()
    opened = [await house.rooms.by_code(each.code) for each in rooms]
    assert len({id(blob) for each in opened for blob in each.blobs.values()}) == 1

    for each in rooms:
        await close(each)
    for person in ann, ben:
        for item in (await person.items()).values():
            await sweep(house.database, house.clock(), None)
            assert rows_in(house, tables.blobs) == 1
            await person.call("DELETE", f"/library/items/{item['id']}")
    await sweep(house.database, house.clock(), None)
    assert rows_in(house, tables.blobs) == 0


async def test_a_guests_decks_follow_them_into_an_account(house):
    room = await with_own_deck(ann := await guest(house))
    await ann.save(room, "deck", "Ours", source="Ours")
    await close(room)
    before = await ann.call("GET", "/library/file")
    account = await ann.call("POST", "/account", {"name": "Ann", "password": "a long password"})
    await sweep(house.database, house.clock(), None)
    await house.crash_and_restart()
    assert await Person(house, account["token"]).call("GET", "/library/file") == before


async def test_a_file_cannot_name_the_deck_of_somebody_else(house):
    room = await with_own_deck(await guest(house))
    [blob] = (await house.rooms.by_code(room.code)).blobs.values()
    item = {"kind": "deck", "name": "Stolen", "contents": {"blob": blob.digest.hex()}}
    assert (await import_file(await guest(house), library_of(item)))["code"] == "bad-item"


async def test_a_game_plays_on_with_a_deck_that_has_been_deleted(house):
    host, *_ = await house.party(FOUR, "taboo")
    await owner_of(host).upload(host, "Ours", deck_of(120))
    await host.do("configure", game="taboo", settings={"decks": ["Ours"]})
    await host.do("start")
    await owner_of(host).call("DELETE", f"/rooms/{host.code}/uploads?name=Ours")
    await sweep(house.database, house.clock(), None)
    await house.crash_and_restart()
    draft = (await house.rooms.by_code(host.code)).draft()
    assert len({draft.state.pile.draw(draft.context).secret for _ in range(120)}) == 120


async def test_an_address_has_a_budget_for_each_day(database_url):
    rates = {"stored-megabytes": "1/day"}
    async with House(database_url, rate_limits=True, rates=rates) as house:
        (host, *_), (playing, *_) = [await house.party(FOUR, "taboo") for _ in range(2)]
        await playing.do("start")
        path = f"/rooms/{host.code}/uploads?name="
        (await owner_of(host).send_file(path + "A", deck_of(8000))).raise_for_status()
        reply = await owner_of(host).send_file(path + "B", deck_of(8000, "other"))
        assert (reply.status_code, reply.json()["code"]) == (429, "stored-too-much")
        while not (refused := await host.attempt("start")):
            await host.do("back-to-lobby")
            await house.wait(1)
        assert {refused, *await refusals_of_new_things(host)} == {"stored-too-much"}
        await playing.do("skip-step", match=1, step=playing.room["step"])
        await house.wait(DAY // 1000)
        assert await refusals_of_new_things(host) == [None] * 4


@pytest.mark.parametrize("short", ["disk", "memory"])
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_past_the_reserve_nothing_new_begins_and_games_go_on(house, monkeypatch, short):
    (host, *_), (playing, *_) = [await house.party(FOUR, "taboo") for _ in range(2)]
    await playing.do("start")
    with monkeypatch.context() as machine:
        if short == "disk":
            machine.setattr(capacity, "disk_of", lambda file: capacity.Disk(10**10, 9 * 10**7))
        else:
            machine.setattr(capacity, "memory_for_rooms", bytes_in_memory)
        await house.wait(1)
        assert await refusals_of_new_things(host) == ["server-full"] * 4
        await playing.do("skip-step", match=1, step=playing.room["step"])
    assert await refusals_of_new_things(host) == [None] * 4


async def test_decks_that_would_not_fit_stay_on_disk_and_other_rooms_open(house, monkeypatch):
    large, small = [await (await guest(house)).open_room("taboo") for _ in range(2)]
    await owner_of(large).upload(large, "Large", deck_of(20_000))
    await house.crash_and_restart()
    await house.wait(1)
    gc.collect()
    with monkeypatch.context() as machine:
        most = bytes_in_memory() * 1.5 + 10**6
        machine.setattr(capacity, "memory_for_rooms", lambda: most)
        status, problem = await house.call("GET", f"/api/live/rooms/{large.code}")
        assert (status, problem["code"]) == (503, "server-full")
        assert (await house.phone(small.code, small.token)).you
    assert own_decks(await house.phone(large.code, large.token)) == {"Large": 20_000}


async def test_one_address_cannot_hold_the_memory_that_others_need(database_url, monkeypatch):
    def client(address):
        transport = httpx.ASGITransport(house.app, client=(address, 5000))
        return httpx.AsyncClient(transport=transport, base_url="http://parlour.test/api/live")

    async with House(database_url, rate_limits=True) as house:
        rooms = [await (await guest(house)).open_room("taboo") for _ in range(6)]
        for room in rooms:
            await owner_of(room).upload(room, "Large", deck_of(10_000, room.code))
        await house.crash_and_restart()
        gc.collect()
        monkeypatch.setattr(capacity, "memory_for_rooms", lambda: 8 * 10**6)
        *eves, anns = (f"/rooms/{room.code}" for room in rooms)
        answers = await asyncio.gather(*map(client("10.0.0.66").get, eves))
        assert {answer.status_code for answer in answers} == {200, 503}
        await house.wait(1)
        assert (await client("10.0.0.2").get(anns)).status_code == 200


async def test_chat_ends_at_twice_the_budget(database_url):
    async with House(database_url, rate_limits=True, rates={"stored-megabytes": "1/day"}) as house:
        [host] = await house.party(["Ann"], "taboo")
        lines = 0
        while not (refusal := await host.attempt("say", channel="room", text="🐺" * 1000)):
            lines += 1
            await house.wait(1)
        assert (refusal, round(lines * 4000, -6)) == ("stored-too-much", 2 * 10**6)


async def test_a_file_that_arrives_slowly_gives_way_only_to_one_that_waits(monkeypatch):
    monkeypatch.setattr(files, "SECONDS_TO_ARRIVE", 0)
    queue, never, at_once = files.Files(), asyncio.Future(), asyncio.Future()
    at_once.set_result(b"whole")

    async def send(body):
        async with queue.turn("Club"):
            return await queue.received(body)

    slow = asyncio.create_task(send(never))
    await settle()
    assert not slow.done()
    assert await send(at_once) == b"whole"
    assert slow.exception().code == "too-many-requests"


async def test_only_a_host_may_import_where_hosting_has_a_password(database_url):
    async with House(database_url, hosting_password="Sésame") as house:
        ann, eve = await guest(house), await guest(house)
        room = await ann.open_room("taboo", hostingPassword="Sésame")
        await (await house.phone(room.code, eve.token)).do("join", name="Eve")
        assert (await import_file(ann, library_of(CLASS)))["added"] == 1
        assert (await import_file(eve, library_of(CLASS)))["code"] == "hosting-password"
        headers = bearer(eve.token) | {"Hosting-Password": "Sésame".encode()}
        reply = await house.http.post(
            "/api/live/library/file", json=library_of(CLASS), headers=headers
        )
        assert reply.json()["added"] == 1


async def test_a_file_that_expands_too_far_is_refused(house):
    card = '{"secret":"kite","disallowed":[%s"ab"]}' % ('"ab",' * 4_000_000)
    file = json.dumps(library_of({"kind": "deck", "name": "One", "contents": ["?"]}))
    problem = await import_file(await guest(house), file.replace('"?"', card).encode())
    assert problem["code"] == "file-too-heavy"


async def test_many_items_of_one_name_are_numbered_and_come_only_once(house):
    ann, items = await guest(house), [CLASS | {"contents": [f"P{n}"]} for n in range(200)]
    for added in 200, 0:
        assert (await import_file(ann, library_of(*items)))["added"] == added
    assert list(await ann.items()) == ["Class", *(f"Class ({n})" for n in range(2, 201))]


async def test_a_sweep_works_in_small_transactions(house):
    host, *_ = await house.party(FOUR, "taboo")
    for number in range(250):
        await house.guest()
        await host.do("say", channel="room", text=str(number))
    deleted = []

    @event.listens_for(house.database.engine, "after_cursor_execute")
    def count(connection, cursor, statement, *_):
        if statement.startswith(("DELETE FROM users", "DELETE FROM events")):
            deleted.append(cursor.rowcount)

    await sweep(house.database, house.clock() + 100 * DAY, keep_days=1)
    assert (rows_in(house, tables.users), rows_in(house, tables.events)) == (0, 0)
    assert max(deleted) <= 100
