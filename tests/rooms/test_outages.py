"""Time in which nobody can make a move does not count."""

import asyncio

import pytest

from parlour.storage.errors import StorageError
from parlour.storage.tables import installation
from tests.support.classic import awake, classic_night

FOUR = {"Wes": "werewolf", "Sal": "seer", "Ida": "witch", "Hal": "hunter"}
HUNT_SECONDS = 45


async def left_in_the_hunt(house, phone):
    await house.wait(0)
    assert awake(phone) == "werewolves"
    return (phone.view["timer"]["endsAt"] - house.clock.now) / 1000


@pytest.mark.parametrize("seconds_down", [3, 19, 3600])
async def test_a_step_gets_back_the_time_that_it_had(house, seconds_down):
    wes, *_ = await classic_night(house, **FOUR)
    await house.wait(25)
    await house.crash_and_restart(seconds_down)
    await wes.connect()
    assert await left_in_the_hunt(house, wes) == HUNT_SECONDS - 25
    await house.wait(HUNT_SECONDS - 25)
    assert awake(wes) == "seer"


async def test_a_step_that_was_nearly_over_leaves_the_phones_time_to_reconnect(house):
    wes, *_ = await classic_night(house, **FOUR)
    await house.wait(HUNT_SECONDS - 1)
    await house.crash_and_restart(60)
    await wes.connect()
    assert await left_in_the_hunt(house, wes) == 5


async def test_two_outages_in_one_step_cost_nothing(house):
    wes, *_ = await classic_night(house, **FOUR)
    for _ in range(2):
        await house.wait(10)
        await house.crash_and_restart(100)
        await house.wait(0)
    await wes.connect()
    assert await left_in_the_hunt(house, wes) == HUNT_SECONDS - 20


async def test_without_a_heartbeat_a_step_that_ran_out_starts_again(house):
    """That is how version 0.1.0 leaves a database."""
    wes, *_ = await classic_night(house, **FOUR)
    await house.database.write(lambda db: db.execute(installation.delete()).rowcount)
    await house.crash_and_restart(3600)
    await wes.connect()
    assert await left_in_the_hunt(house, wes) == HUNT_SECONDS


@pytest.mark.parametrize("first_to_notice", ["the tick", "a move"])
async def test_a_sleeping_laptop_costs_nothing(house, first_to_notice):
    wes, sal, *_ = await classic_night(house, **FOUR)
    await house.wait(25)
    watch = asyncio.create_task(house.rooms.environment.peers.outages.watch_for_sleep())
    await asyncio.sleep(0)
    house.clock.now += 600_000
    if first_to_notice == "a move":
        await sal.wire.close()
    assert await left_in_the_hunt(house, wes) == HUNT_SECONDS - 25
    watch.cancel()


async def test_a_database_that_is_down_costs_nothing(house, monkeypatch):
    async def fail(*_):
        raise StorageError("down")

    wes, *_ = await classic_night(house, **FOUR)
    await house.wait(25)
    with monkeypatch.context() as broken:
        broken.setattr(house.rooms.environment.store, "save", fail)
        broken.setattr(house.rooms.environment.store, "save_heartbeat", fail)
        for _ in range(20):
            await house.wait(2)
    await house.wait(1)
    assert await left_in_the_hunt(house, wes) == HUNT_SECONDS - 25 - 1
