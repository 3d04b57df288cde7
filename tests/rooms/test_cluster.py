"""Nodes in this process, on one PostgreSQL and one fake clock. Tests renew and poll for them."""

import asyncio
import copy
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress

import pytest
from sqlalchemy import text

from parlour.storage import engines
from parlour.storage.database import Database
from parlour.storage.errors import Damaged
from tests.api.test_game_master import condemn, console, dealt, first_night, order
from tests.rooms.test_runtime import FOUR, online
from tests.support.classic import awake, classic_night, pick
from tests.support.house import FakeClock, House, settle
from tests.support.services import Redis


class Node(House):
    @property
    def cluster(self):
        return self.rooms.environment.peers

    async def renew(self):
        await self.cluster.renew(self.rooms)
        await self.wait(0)

    async def poll(self):
        await self.cluster.poll(self.rooms)
        await asyncio.gather(*self.cluster._catching_up)
        await self.wait(0)

    async def take_over(self, phone):
        """The same player, after reconnecting to this node."""
        await phone.wire.close()
        return await self.second_tab(phone)

    async def second_tab(self, phone):
        tab = copy.copy(phone)  # It shares the phone's counter, so no command id comes twice.
        tab.house = self
        await tab.connect()
        return tab

    def commands(self, outcome):
        return self.rooms.environment.commands[outcome]


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
async def start_node(database_url, redis):
    clock = FakeClock()
    async with AsyncExitStack() as nodes:

        async def start(**settings):
            node = Node(database_url, redis=redis.url, **settings)
            node.clock = clock
            await nodes.enter_async_context(node)
            await node.cluster.join()
            return node

        yield start


@pytest.fixture
async def east(start_node):
    return await start_node()


@pytest.fixture
async def west(start_node):
    return await start_node()


async def split_party(east, west):
    ann, bob = await east.party(["Ann", "Bob"])
    bob = await west.take_over(bob)
    await east.poll()
    return ann, bob


def chat(phone):
    return [line["text"] for line in phone.events("said")]


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_players_of_one_room_may_be_on_different_nodes(east, west):
    wes, sal, *_ = await classic_night(east, **FOUR)
    sal = await west.take_over(sal)
    await pick(wes, 3)
    await west.poll()
    assert (awake(sal), online(sal)) == ("seer", [True] * 4)
    await pick(sal, 0)
    await east.poll()
    assert awake(wes) == "witch"


async def test_redis_wakes_the_other_node_without_polling(east, west, monkeypatch):
    ann, bob = await split_party(east, west)
    monkeypatch.setattr(west.cluster, "poll", lambda rooms: asyncio.sleep(0))
    running = asyncio.gather(*(node.cluster.run(node.rooms) for node in (east, west)))
    await until(lambda: west.cluster._wakeups.is_working)
    await ann.do("say", channel="room", text="hello")
    await until(lambda: chat(bob) == ["hello"])
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running


async def test_a_read_sees_what_another_node_has_acknowledged(east, west):
    ann, _ = await split_party(east, west)
    await ann.do("configure", game="taboo")
    assert (await west.http.get(f"/api/live/rooms/{ann.code}")).json()["game"] == "taboo"


async def test_a_refusal_never_rests_on_old_news(east, west):
    ann, bob = await split_party(east, west)
    await ann.do("hand-over", seat=bob.you)
    assert await bob.attempt("lock", locked=True) is None
    assert await ann.attempt("lock", locked=False) == "not-host"


async def test_racing_commands_all_count_and_in_one_order(east, west):
    ann, bob = await split_party(east, west)

    async def talk(phone):
        for number in range(15):
            await phone.do("say", channel="room", text=f"{phone.you} {number}")

    await asyncio.gather(talk(ann), talk(bob))
    await east.poll()
    await west.poll()
    assert chat(ann) == chat(bob)
    assert len(chat(ann)) == len(set(chat(ann))) == 30
    assert east.commands("retried") + west.commands("retried") > 0


async def test_only_one_of_two_racing_guests_gets_a_name(east, west):
    (ann,) = await east.party(["Ann"])
    guests = [await node.phone(ann.code) for node in (east, west)]
    answers = await asyncio.gather(*(guest.attempt("join", name="Bob") for guest in guests))
    assert set(answers) == {None, "name-taken"}


async def test_a_command_resent_to_another_node_counts_once(east, west):
    ann, bob = await split_party(east, west)
    second_tab = await west.second_tab(ann)
    line = {"id": "once", "channel": "room", "text": "hello"}
    await asyncio.gather(ann.do("say", **line), second_tab.do("say", **line))
    await west.poll()
    assert chat(bob) == ["hello"]


async def test_a_deadline_that_both_nodes_see_fires_once(east, west):
    wes, sal, *_ = await classic_night(east, **FOUR)
    sal = await west.take_over(sal)
    await east.poll()
    stored = east.commands("stored") + west.commands("stored")
    east.clock.now += 45_000
    await asyncio.gather(east.wait(0), west.wait(0))
    assert (awake(wes), awake(sal)) == ("seer", "seer")
    assert east.commands("stored") + west.commands("stored") == stored + 1


async def test_a_deadline_fires_although_its_node_is_dead(east, west):
    wes, *_ = await classic_night(east, **FOUR)
    west.clock.now += 45_000
    await west.poll()
    assert awake(await west.phone(wes.code, wes.token)) == "seer"


async def test_a_room_that_cannot_be_read_holds_up_no_other(east, west):
    (broken, *_), (wes, *_) = [await classic_night(east, **FOUR) for _ in range(2)]
    damage = text("UPDATE rooms SET state = 'damaged' WHERE code = :code")
    await east.database.write(lambda db: db.execute(damage, {"code": broken.code}))
    west.clock.now += 45_000
    await west.poll()
    assert awake(await west.phone(wes.code, wes.token)) == "seer"
    await east.crash_and_restart()


async def test_a_room_that_is_readable_again_has_its_deadlines_fired(east, west):
    wes, *_ = await classic_night(east, **FOUR)
    state = (await east.rooms.by_code(wes.code)).snapshot.state
    store = text("UPDATE rooms SET state = :state")
    await east.database.write(lambda db: db.execute(store, {"state": b"damaged"}))
    with pytest.raises(Damaged):
        await west.rooms.by_code(wes.code)
    await east.database.write(lambda db: db.execute(store, {"state": state}))
    copy_in_west = await west.rooms.by_code(wes.code)

    del west.rooms.in_memory[copy_in_west.id]  # As if it had been idle.
    west.clock.now += 45_000
    await west.poll()
    assert west.commands("stored") == 1


@pytest.mark.parametrize(("east_is_running", "step"), [(True, "seer"), (False, "werewolves")])
async def test_a_new_node_gives_more_time_only_if_none_was_running(
    east, start_node, east_is_running, step
):
    wes, *_ = await classic_night(east, **FOUR)
    east.clock.now += 45_000
    if east_is_running:
        await east.cluster.renew(east.rooms)
    late = await start_node()
    await late.wait(0)
    assert awake(await late.phone(wes.code, wes.token)) == step


async def test_an_ended_lease_disconnects_that_nodes_sockets_until_it_returns(east, west):
    ann, _ = await split_party(east, west)
    await east.wait(5)
    await east.renew()
    assert online(ann) == [True, True]
    await east.wait(2)
    await east.renew()
    assert online(ann) == [True, False]
    await west.renew()
    await west.poll()
    await east.poll()
    assert online(ann) == [True, True]


async def test_a_lease_that_ended_while_the_database_was_down_is_only_late(east, west):
    ann, _ = await split_party(east, west)
    await east.wait(60)
    east.cluster.outages.note_failure()
    await east.renew()
    assert online(ann) == [True, True]


async def test_a_node_that_freezes_inside_a_transaction_holds_up_nobody(start_node, monkeypatch):
    monkeypatch.setattr(engines, "_IDLE_TRANSACTION_MILLIS", 1000)
    east, west = await start_node(), await start_node()
    (ann,) = await east.party(["Ann"])
    frozen = west.database.engine.connect()
    frozen.execute(text("UPDATE rooms SET version = version + 1"))
    try:
        await ann.do("say", channel="room", text="anyone there?")
    finally:
        frozen.invalidate()


async def test_an_undo_on_one_node_takes_the_play_back_on_the_other(east, west):
    master, (*_, ann, _) = await dealt(east)
    await first_night(master)
    second_tab, ann = await west.second_tab(master), await west.take_over(ann)
    before = (console(master)["board"], master.log[:], ann.log[:])
    await condemn(master, 0)
    await west.poll()
    assert ann.view["square"]["victory"]
    await order(second_tab, "undo")
    await east.poll()
    assert (console(master)["board"], master.log, ann.log) == before


async def test_a_room_deleted_on_one_node_closes_on_the_other(east, west):
    (ann,) = await east.party(["Ann"])
    screen = await west.phone(ann.code)
    opened = await east.rooms.by_code(ann.code)
    await east.rooms.environment.store.delete(opened.id, opened.snapshot.version)
    await west.poll()
    await settle()
    assert screen.wire.closed


async def test_rate_limits_are_shared_and_outlast_redis(start_node, redis, monkeypatch):
    monkeypatch.setattr("parlour.api.rate_counts._REDIS_PATIENCE_SECONDS", 10)
    limits = {"rate_limits": True, "rates": {"guests": "2/hour"}}
    east, west = await start_node(**limits), await start_node(**limits)

    async def statuses(*nodes):
        return [(await node.http.post("/api/live/guests")).status_code for node in nodes]

    assert await statuses(east, west, east, west) == [200, 200, 429, 429]
    redis.crash()
    assert await statuses(east, east, east) == [200, 200, 429]
    redis.start()
    await east.wait(2)
    assert await statuses(east, east, west) == [200, 200, 429]


def test_nodes_that_start_together_migrate_once(database_url):
    with ThreadPoolExecutor() as together:
        databases = list(together.map(Database.open, [database_url] * 4))
    with databases[0].engine.connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM alembic_version")) == 1
    for database in databases:
        database.close()


async def test_postgresql_alone_serves_one_node(house):
    wes, *_ = await classic_night(house, **FOUR)
    await pick(wes, 3)
    await house.crash_and_restart()
    await wes.connect()
    assert (awake(wes), online(wes)) == ("seer", [True, False, False, False])
