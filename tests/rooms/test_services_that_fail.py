"""PostgreSQL and Redis behind a pooler, with dropped connections, and frozen."""

import asyncio
import signal

import psycopg
import pytest

from parlour.api.rate_limits import RateLimits
from parlour.games.interface import Refusal
from parlour.storage.engines import engine_for
from parlour.storage.sole_use import InUse, sole_use
from parlour.storage.wakeups import Wakeups
from tests.support.house import FakeClock, House
from tests.support.regulars import club, play
from tests.support.services import PgBouncer, Redis


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


async def until(condition):
    async with asyncio.timeout(15):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_the_first_read_and_write_after_dropped_connections_succeed(postgres):
    def drop_connections():
        with psycopg.connect(house.settings.database) as database:
            database.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid != pg_backend_pid()"
            )

    async with House(postgres.new_database()) as house:
        (ann,) = await house.party(["Ann"])
        assert await house.rooms.environment.store.id_of(ann.code)
        drop_connections()
        assert await house.rooms.environment.store.id_of(ann.code)
        drop_connections()
        await ann.do("say", channel="room", text="Once")
        await house.crash_and_restart()
        await ann.connect()
        assert len(ann.events("said")) == 1


def test_a_vanished_database_host_is_probed_within_seconds(postgres):
    engine = engine_for(postgres.new_database())
    with engine.connect() as connection:
        options = connection.connection.driver_connection.info.get_parameters()
    engine.dispose()
    assert (options["keepalives_idle"], options["tcp_user_timeout"]) == ("5", "5000")


@pytest.mark.pgbouncer
async def test_games_are_played_through_a_pooler(postgres):
    with PgBouncer(postgres) as pooler:
        async with House(url := pooler.new_database()) as house:
            engine = house.database.engine
            with sole_use(url, engine):
                for master, *_ in await asyncio.gather(club(house), club(house)):
                    for _ in range(3):
                        await play(master)
                with pytest.raises(InUse), sole_use(url, engine):
                    pass
            for _ in range(3):
                with sole_use(url, engine):
                    pass


async def test_a_frozen_redis_is_noticed_and_so_is_its_thaw(redis):
    wakeups, heard = Wakeups(redis.url), []
    running = asyncio.create_task(wakeups.run(heard.append))
    await until(lambda: wakeups.is_working)
    redis.process.send_signal(signal.SIGSTOP)
    await until(lambda: not wakeups.is_working)
    redis.process.send_signal(signal.SIGCONT)
    await until(lambda: wakeups.is_working)
    wakeups.send(7, 1)
    await until(lambda: heard == [{7: 1}])
    running.cancel()
    await asyncio.wait([running])


async def test_many_checks_at_once_are_all_counted_in_redis(redis, monkeypatch):
    monkeypatch.setattr("parlour.api.rate_counts._REDIS_PATIENCE_SECONDS", 10)
    one, other = (RateLimits({"guests": "300/hour"}, FakeClock(), redis.url) for _ in range(2))
    await asyncio.gather(*(one.spend("guests", "party") for _ in range(300)))
    with pytest.raises(Refusal):
        await other.spend("guests", "party")
