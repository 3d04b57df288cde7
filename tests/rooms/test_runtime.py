import asyncio
import threading

from sqlalchemy import event

from parlour.api.live.viewer import MOST_CHAT_BYTES
from parlour.api.sockets import MAX_WAITING_BYTES
from parlour.rooms.core.codec import encode
from parlour.storage.errors import StorageError
from parlour.storage.formats import FORMAT
from parlour.storage.tables import rooms
from tests.support.classic import awake, classic_night, pick
from tests.support.house import bearer, settle

FOUR = {"Wes": "werewolf", "Sal": "seer", "Ida": "witch", "Hal": "hunter"}


def online(phone):
    return [seat["online"] for seat in phone.room["seats"]]


async def test_nobody_hears_of_a_move_before_it_is_stored(house, monkeypatch):
    wes, sal, *_ = await classic_night(house, **FOUR)
    store, disk = house.rooms.environment.store, asyncio.Event()
    save = store.save

    async def slow_save(*arguments):
        await disk.wait()
        await save(*arguments)

    monkeypatch.setattr(store, "save", slow_save)
    move = asyncio.create_task(pick(wes, 3))
    for _ in range(5):
        await settle()
    assert (move.done(), awake(sal)) == (False, "werewolves")
    disk.set()
    await move
    assert awake(sal) == "seer"


async def test_a_move_that_cannot_be_stored_is_refused_and_forgotten(house, monkeypatch):
    wes, sal, *_ = await classic_night(house, **FOUR)

    async def full_disk(*arguments):
        raise StorageError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(house.rooms.environment.store, "save", full_disk)
        assert await wes.try_move("pick", index=0, tile=3) == "storage-unavailable"
        await house.wait(60)
    await house.wait(1)
    assert awake(sal) == "werewolves"
    await pick(wes, 3)
    assert awake(sal) == "seer"


async def test_moves_of_many_rooms_share_their_commits(house):
    hosts = [(await house.party(["Ann"]))[0] for _ in range(10)]
    commits = []
    event.listen(house.database.engine, "commit", commits.append)
    await asyncio.gather(*(host.do("say", channel="room", text="hi") for host in hosts))
    assert len(commits) <= 2
    assert all(host.events("said") for host in hosts)


async def test_a_seat_is_online_while_it_has_a_socket(house):
    ann, bob = await house.party(["Ann", "Bob"])
    second_tab = await house.phone(bob.code, bob.token)
    await bob.wire.close()
    assert online(ann) == [True, True]
    await second_tab.wire.close()
    assert online(ann) == [True, False]


async def test_sockets_of_an_earlier_run_are_gone_after_a_restart(house):
    ann, _ = await house.party(["Ann", "Bob"])
    await house.crash_and_restart()
    await ann.connect()
    assert online(ann) == [True, False]


async def test_a_deadline_survives_a_restart_and_fires_with_nobody_connected(house):
    wes, *_ = await classic_night(house, **FOUR)
    await house.crash_and_restart(seconds_down=10)
    await house.wait(0)
    await house.wait(45)
    await wes.connect()
    assert awake(wes) == "seer"


async def test_an_idle_room_leaves_memory_and_comes_back_whole(house):
    (ann,) = await house.party(["Ann"])
    await ann.do("say", channel="room", text="back soon")
    before = await house.rooms.by_code(ann.code)
    await ann.wire.close()
    await house.wait(301)
    await ann.connect()
    assert await house.rooms.by_code(ann.code) is not before
    assert [said["text"] for said in ann.events("said")] == ["back soon"]


async def test_a_viewer_who_stops_reading_is_dropped_and_can_resync(house):
    ann, bob = await house.party(["Ann", "Bob"])
    bob.wire.reading.clear()
    lines = MAX_WAITING_BYTES // 1000 + 5
    for _ in range(lines):
        await ann.do("say", channel="room", text="x" * 1000)
    assert online(ann) == [True, False]
    await bob.connect()
    assert len(bob.events("said")) == MOST_CHAT_BYTES // len(encode(bob.events("said")[0]))


async def test_making_a_room_gives_up_when_every_code_is_taken(house, monkeypatch):
    (host,) = await house.party(["Ann"])
    monkeypatch.setattr("parlour.api.live.rooms.new_code", lambda: host.code)
    body = {"name": "Ben", "game": "classic"}
    reply = await house.http.post("/api/live/rooms", json=body, headers=bearer(await house.guest()))
    assert reply.status_code == 503


async def test_a_room_of_a_newer_version_is_no_outage_for_the_others(house):
    await classic_night(house, **FOUR)
    newer = rooms.update().values(format=FORMAT + 1)
    await house.database.write(lambda connection: connection.execute(newer))
    await house.crash_and_restart()
    environment, started_at = house.rooms.environment, house.clock.now
    await house.wait(1)
    assert (environment.commands["failed"], environment.peers.outages.ended_at) == (1, started_at)


async def test_other_rooms_play_on_during_a_command_that_takes_time(house):
    (ann, *_), (ben, *_) = [await house.party(["Ann"], "taboo") for _ in range(2)]
    may_end = threading.Event()

    def slow(draft):
        draft.take_time()
        assert may_end.wait(20)
        draft.room.name = "Done"

    running = asyncio.create_task((await house.rooms.by_code(ann.code)).execute(slow))
    await ben.do("say", channel="room", text="hello")
    may_end.set()
    await running
    assert (await house.rooms.by_code(ann.code)).room.name == "Done"
