"""The machine's wall clock jumps, and nothing lasts longer or shorter for it."""

import asyncio

import pytest

from parlour.clock import DAY, HOUR, MINUTE, Clock, iso_date
from parlour.rooms.runtime.registry import IDLE_AFTER
from parlour.rooms.seats.moving import LINK_LIFE, REQUEST_LIFE
from parlour.rooms.succession import PATIENCE
from tests.people.test_accounts import is_known
from tests.rooms.test_cluster import Node, online, redis
from tests.rooms.test_outages import FOUR, HUNT_SECONDS
from tests.support import bari
from tests.support.classic import awake, classic_night
from tests.support.house import FakeClock, House
from tests.support.regulars import club, guest, owner_of, play

__all__ = ["redis"]

YEAR = 365 * DAY
jumps = pytest.mark.parametrize("jump", [-HOUR, HOUR, -YEAR, YEAR])
backwards = pytest.mark.parametrize("jump", [-HOUR, -YEAR])


async def seconds_shown(phone):
    phone.wire.send({"type": "ping"})
    pong = await phone.wire.next(lambda frame: frame["type"] == "pong")
    return (phone.view["timer"]["endsAt"] - pong["now"]) / 1000


async def check_that_the_hunt_lasts(seconds, house, wes):
    await house.wait(0)
    assert await seconds_shown(wes) == pytest.approx(seconds, abs=0.01)
    await house.wait(seconds - 0.1)
    assert awake(wes) == "werewolves"
    await house.wait(0.2)
    assert awake(wes) == "seer"


@jumps
async def test_a_step_keeps_its_time(house, jump):
    wes, *_ = await classic_night(house, **FOUR)
    await house.wait(25)
    house.clock.wrong_by = jump
    await check_that_the_hunt_lasts(HUNT_SECONDS - 25, house, wes)


@jumps
@pytest.mark.parametrize("is_seen_before", [False, True])
async def test_a_step_keeps_its_time_over_a_restart(house, jump, is_seen_before):
    wes, *_ = await classic_night(house, **FOUR)
    house.clock.wrong_by = jump * is_seen_before
    await house.wait(25)
    house.clock.wrong_by = jump
    await house.crash_and_restart(60)
    await wes.connect()
    await check_that_the_hunt_lasts(HUNT_SECONDS - 25, house, wes)


@jumps
async def test_a_laptop_may_sleep_and_wake_to_another_time(house, jump):
    wes, *_ = await classic_night(house, **FOUR)
    await house.wait(25)
    watch = asyncio.create_task(house.rooms.environment.peers.outages.watch_for_sleep())
    await asyncio.sleep(0)
    house.clock.now, house.clock.wrong_by = house.clock.now + 10 * MINUTE, jump
    await house.wait(0)
    assert await seconds_shown(wes) == HUNT_SECONDS - 25
    watch.cancel()


@pytest.mark.parametrize(
    ("jump", "restarts"), [(-HOUR, False), (YEAR, False), (-HOUR, True), (-YEAR, True)]
)
async def test_links_requests_and_elections_keep_their_time(house, jump, restarts):
    host, ben, cy, di = await house.party(["Host", "Ben", "Cy", "Di"])
    early, late, asker = [await house.phone(host.code) for _ in range(3)]
    for phone in cy, di:
        await phone.do("offer-link", seat=phone.you, token=f"{phone.you}" * 32)
    await asker.do("ask-for-seat", seat=ben.you, tag="1234")
    links = [f"{phone.you}" * 32 for phone in (cy, di)]
    await host.wire.close()
    house.clock.wrong_by = jump
    if restarts:
        await house.crash_and_restart()
        for phone in ben, early, late:
            await phone.connect()

    await house.wait(PATIENCE / 1000 - 1)
    assert await ben.attempt("back-host", seat=ben.you) == "host-is-here"
    await house.wait(1)
    await ben.do("back-host", seat=ben.you)
    await host.connect()
    await house.wait((REQUEST_LIFE - PATIENCE) / 1000)
    assert await host.attempt("answer-request", tag="1234", approved=True) == "stale-prompt"
    await house.wait((LINK_LIFE - REQUEST_LIFE) / 1000 - 1)
    await early.do("follow-link", token=links[0])
    await house.wait(1)
    assert await late.attempt("follow-link", token=links[1]) == "link-expired"


@jumps
async def test_tokens_and_idle_rooms_keep_their_time(house, jump):
    ann = await (await guest(house)).sign_up()
    await (await ann.open_room("taboo")).wire.close()
    house.clock.wrong_by = jump
    await house.wait(IDLE_AFTER / 1000)
    assert house.rooms.in_memory and await is_known(ann)
    await house.wait(1)
    assert not house.rooms.in_memory


async def check_the_limits(house, jump):
    async def admitted():
        return (await house.call("POST", "/api/live/guests"))[0] == 200

    [ann] = await house.party(["Ann"])
    house.clock.wrong_by = jump
    for number in range(40):
        await house.wait(1)
        await ann.do("name-room", name=f"Room {number}")
    assert not await admitted()
    await house.wait(20)
    assert [await admitted(), await admitted()] == [True, False]


@jumps
async def test_rate_limits_keep_their_time(sqlite_url, jump):
    async with House(sqlite_url, rate_limits=True, rates={"guests": "1/minute"}) as house:
        await check_the_limits(house, jump)


async def test_rate_limits_in_redis_do_not_follow_its_clock(postgresql_url, redis):
    limits = {"rate_limits": True, "rates": {"guests": "1/minute"}}
    async with House(postgresql_url, redis=redis.url, **limits) as house:
        await check_the_limits(house, -HOUR)


@jumps
async def test_nodes_keep_their_leases(postgresql_url, redis, jump):
    async with (
        Node(postgresql_url, redis=redis.url) as east,
        Node(postgresql_url, redis=redis.url) as west,
    ):
        for node in east, west:
            await node.cluster.join()
        ann, bob = await east.party(["Ann", "Bob"])
        await west.take_over(bob)
        east.clock.wrong_by = jump
        for _ in range(5):
            for node in east, west:
                node.clock.now += 2000
            for node in east, west:
                await node.renew()
                await node.poll()
        assert online(ann) == [True, True]
        east.clock.now += 6000
        await east.renew()
        assert online(ann) == [True, False]


async def test_a_node_that_has_fallen_behind_catches_up(postgresql_url, redis):
    async with (
        Node(postgresql_url, redis=redis.url) as east,
        Node(postgresql_url, redis=redis.url) as west,
    ):
        east.clock.now += HOUR
        for node in east, west:
            await node.renew()
        assert west.rooms.environment.clock() == pytest.approx(east.clock.now, abs=10)


async def dates(master):
    ann = owner_of(master)
    games = [game["startedAt"] for game in await ann.call("GET", "/past-games")]
    evenings = [evening["startedAt"] for evening in (await ann.season(master))["evenings"]]
    [room] = await ann.call("GET", "/my-rooms")
    assert games[::-1] == evenings and room["seenAt"] == games[0]
    return evenings


@pytest.mark.parametrize("restarts", [False, True])
async def test_dates_are_right_once_a_clock_that_was_ahead_is_right(house, restarts):
    master, *others = await club(house)
    true_dates = []
    for wrong_by in 0, YEAR, 0:
        house.clock.wrong_by = wrong_by
        if restarts:
            await house.crash_and_restart()
            for phone in master, *others:
                await phone.connect()
        await house.wait(DAY / 1000)
        true_dates.append(house.clock.now)
        await play(master)
        await master.do("back-to-lobby")
    assert await dates(master) == pytest.approx(true_dates, abs=10)
    await house.crash_and_restart(60)
    assert await dates(master) == pytest.approx(true_dates, abs=10)


def test_a_clock_that_was_far_behind_for_a_while_spoils_no_earlier_date():
    machine = FakeClock()
    clock = Clock(machine.wall, machine)
    moment = clock()
    for machine.wrong_by in -50 * YEAR, 0:
        machine.now += DAY
        clock.changes()
    assert iso_date(clock.date_of(moment)) == iso_date(moment)


@backwards
async def test_bari_is_told_the_end_of_a_turn_by_the_wall_clock(house, jump):
    house.clock.wrong_by = jump
    _, giver, *_ = await bari.started(house)
    turn = next(each for each in await giver.ask("KICKOFF") if each[0] == "TURN")
    assert turn[3]["utcTimeout"] == house.clock.wall() / 1000 + 30
