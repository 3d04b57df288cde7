"""Upgrading older snapshots, with a made-up next format that differs from today's in every key."""

import asyncio
import json

import pytest
from sqlalchemy import select

from parlour.storage import formats
from parlour.storage.errors import Conflict
from parlour.storage.rooms import Change, RoomStore, Snapshot
from parlour.storage.tables import events, matches, rooms
from tests.stored.games import KINDS
from tests.support.house import bearer

SNAPSHOT_COLUMNS = {rooms: ["room", "state"], matches: ["room", "state"], events: ["checkpoint"]}


def drop_prefixes(room, state):
    """Fails on what has been upgraded already, and nothing can be decoded without it."""
    for part in room, state or {}:
        for key in list(part):
            assert key.startswith("old-")
            part[key.removeprefix("old-")] = part.pop(key)


def add_prefixes(connection):
    def prefixed(data):
        return json.dumps({f"old-{key}": value for key, value in json.loads(data).items()}).encode()

    for table, columns in SNAPSHOT_COLUMNS.items():
        for row in connection.execute(select(table)).mappings().all():
            if values := {name: prefixed(row[name]) for name in columns if row[name]}:
                key = {column.name: row[column.name] for column in table.primary_key}
                connection.execute(table.update().filter_by(**key).values(values))


@pytest.fixture
def install_next_format(house, monkeypatch):
    async def install():
        await house.database.write(add_prefixes)
        monkeypatch.setattr(formats, "UPGRADES", {formats.FORMAT: drop_prefixes})
        monkeypatch.setattr(formats, "FORMAT", formats.FORMAT + 1)
        await house.crash_and_restart()

    return install


async def game_with_a_master(house):
    """With one play made, which can be undone."""
    kind = KINDS["GameMaster"]
    master, *_ = await house.party(kind.names, kind.game, kind.settings)
    await master.do("start")
    for _ in "deal", "play":
        await kind.step([master])
    return master


async def stored_rows(house):
    def read(connection):
        return [set(connection.execute(select(table))) for table in SNAPSHOT_COLUMNS]

    return await house.database.read(read)


def test_every_older_format_has_a_step():
    assert sorted(formats.UPGRADES) == list(range(1, formats.FORMAT))


def test_steps_run_in_order_from_the_stored_format(monkeypatch):
    steps = {n: lambda room, state, n=n: room["steps"].append(n) for n in (3, 2, 1)}
    monkeypatch.setattr(formats, "FORMAT", 4)
    monkeypatch.setattr(formats, "UPGRADES", steps)
    assert formats.upgraded(2, b'{"steps":[]}', None) == (b'{"steps":[2,3]}', None)


async def test_an_older_game_of_each_kind_looks_the_same_and_plays_on(house, install_next_format):
    games = {kind: await kind.start(house) for kind in KINDS.values()}
    seen = [await kind.look(house, kept) for kind, kept in games.items()]
    await install_next_format()
    assert [await kind.look(house, kept) for kind, kept in games.items()] == seen
    for kind, kept in games.items():
        assert await kind.finish(house, kept)


async def test_an_older_room_without_a_game_opens(house, install_next_format):
    (ann,) = await house.party(["Ann"])
    await install_next_format()
    await ann.connect()
    await ann.do("lock", locked=True)


async def test_undo_crosses_an_upgrade_and_a_later_restart(house, install_next_format):
    master = await game_with_a_master(house)
    second_play = master.view["console"]["offer"]
    await KINDS["GameMaster"].step([master])
    await install_next_format()
    await master.connect()
    await KINDS["GameMaster"].step([master])
    await house.crash_and_restart()
    await master.connect()
    assert len(master.events("outcome")) == 3
    await master.move("undo", prompt=master.view["console"]["prompt"], steps=2)
    assert master.view["console"]["offer"] == second_play
    assert len(master.events("outcome")) == 1


async def test_an_older_past_game_is_read_after_its_room_has_moved_on(house, install_next_format):
    async def past_games():
        url, headers = "/api/live/past-games", bearer(master.token)
        (listed,) = (await house.http.get(url, headers=headers)).json()
        return listed, (await house.http.get(f"{url}/{listed['id']}", headers=headers)).json()

    master = await game_with_a_master(house)
    await master.do("back-to-lobby")
    await master.do("start")
    before = await past_games()
    await install_next_format()
    assert await past_games() == before
    await master.connect()
    assert await past_games() == before


async def test_an_older_listed_room_is_listed_without_being_opened(house, install_next_format):
    await KINDS["BariRoom"].start(house)
    before = (await house.http.get("/api/live/rooms")).json()
    await install_next_format()
    assert (await house.http.get("/api/live/rooms")).json() == before != []


async def test_nodes_that_open_a_room_together_upgrade_it_once(house, install_next_format):
    master = await game_with_a_master(house)
    store = RoomStore(house.database)
    room_id = await store.id_of(master.code)
    old = await store.load(room_id)
    await install_next_format()
    store = RoomStore(house.database)
    loaded = await asyncio.gather(*(store.load(room_id) for _ in range(3)))
    assert {(new.version, new.state) for new in loaded} == {(old.version + 1, old.state)}
    from_an_older_node = Snapshot(old.version + 1, 0, None, old.room, old.state)
    with pytest.raises(Conflict):
        await store.save(room_id, Change(from_an_older_node, [], {}, None))


async def test_a_step_that_fails_on_a_checkpoint_changes_nothing(house, install_next_format):
    master = await game_with_a_master(house)
    await install_next_format()
    spoil = events.update().where(events.c.checkpoint.is_not(None)).values(checkpoint=b'{"x":1}')
    await house.database.write(lambda connection: connection.execute(spoil))
    before = await stored_rows(house)
    with pytest.raises(AssertionError):
        await house.rooms.by_code(master.code)
    assert await stored_rows(house) == before


async def test_newer_rooms_and_past_games_are_not_listed_or_misread(house):
    await KINDS["BariRoom"].start(house)
    master = await game_with_a_master(house)
    await master.do("back-to-lobby")
    url, headers = "/api/live/past-games", bearer(master.token)
    (past,) = (await house.http.get(url, headers=headers)).json()
    for table in rooms, matches:
        newer = table.update().values(format=formats.FORMAT + 1)
        await house.database.write(lambda connection, newer=newer: connection.execute(newer))
    assert (await house.http.get("/api/live/rooms")).json() == []
    assert (await house.http.get(url, headers=headers)).json() == []
    assert (await house.http.get(f"{url}/{past['id']}", headers=headers)).status_code == 503
