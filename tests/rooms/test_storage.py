import asyncio
import threading

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from parlour.storage.errors import Conflict, StorageError
from parlour.storage.formats import FORMAT
from parlour.storage.rooms import Change, Event, Identity, RoomStore, Snapshot
from parlour.storage.tables import metadata, rooms


def change(version, text=b"{}"):
    event = Event(version, 0, 0, "everyone", text)
    return Change(Snapshot(version, 0, None, text, None), [event], {"note": text}, None)


@pytest.fixture
def store(house):
    return RoomStore(house.database)


def test_the_migrations_build_the_tables_that_the_code_expects(house):
    with house.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_a_stale_write_fails_alone_and_leaves_nothing_behind(store):
    fresh, stale = [await store.create(Identity(code, "test"), change(1)) for code in "AB"]
    results = await asyncio.gather(
        store.save(stale, change(3, b"lost")),
        store.save(fresh, change(2, b"kept")),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [Conflict, type(None)]
    assert await store.shelf(fresh) == {"note": b"kept"}
    assert await store.shelf(stale) == {"note": b"{}"}
    assert [event.seq for event in await store.events(stale, 0, 9)] == [1]


async def test_a_move_waits_for_one_large_write_at_most_and_shares_no_commit_with_it(house):
    writer, transactions = house.database.writer, {}
    is_writing, has_moved = threading.Event(), threading.Event()

    def job(name):
        def run(connection):
            is_writing.set()
            has_moved.wait()
            transactions[name] = connection.get_transaction()

        return run

    decks = asyncio.gather(*(writer.write_large(job(f"deck {number}")) for number in (1, 2, 3)))
    await asyncio.to_thread(is_writing.wait)
    move = asyncio.create_task(writer.write(job("move")))
    await asyncio.sleep(0)
    has_moved.set()
    await asyncio.gather(decks, move)
    assert list(transactions) == ["deck 1", "move", "deck 2", "deck 3"]
    assert len(set(transactions.values())) == 4


async def test_a_code_is_given_once(store):
    await store.create(Identity("A", "test"), change(1))
    with pytest.raises(Conflict):
        await store.create(Identity("A", "test"), change(1))


async def test_a_snapshot_from_a_newer_version_is_not_misread(house, store):
    room_id = await store.create(Identity("A", "test"), change(1))
    await house.database.write(lambda db: db.execute(rooms.update().values(format=FORMAT + 1)))
    with pytest.raises(StorageError, match="newer version"):
        await store.load(room_id)
