"""A night with closed eyes waits for its narrator, and tells it nothing secret."""

import pytest

from tests.support.classic import awake, classic_night, pick
from tests.support.house import House, Wire, settle

CAST = {"Ann": "villager", "Wes": "werewolf", "Sue": "seer", "Ida": "witch", "Ben": "villager"}
EYES_CLOSED = {"callsEndWhenAnswered": False, "onACall": False, "stepSeconds": {}}
WHOLE_CALL = 7_000 + 30_000


async def attach(house, code, **hello):
    wire = Wire(house, f"/api/live/rooms/{code}/socket")
    wire.send({"type": "hello", **hello})
    await wire.next()
    await settle()
    return wire


async def night(house, **settings):
    host, *_ = await classic_night(house, EYES_CLOSED | settings, **CAST)
    return host


def paused(phone):
    return phone.view["timer"]["paused"]


def left(phone):
    return phone.view["timer"]["endsAt"] - phone.house.clock.now


async def on_step(host, command, **fields):
    await host.do(command, match=host.room["match"], step=host.room["step"], **fields)


@pytest.mark.parametrize(
    ("hello", "narrates"),
    [
        ({}, False),
        ({"isStage": True}, True),
        ({"isStage": True, "narrates": False}, False),
        ({"narrates": True}, True),
    ],
)
async def test_only_the_loss_of_a_narrator_pauses_a_call(house, hello, narrates):
    host = await night(house)
    device = await attach(house, host.code, **hello)
    assert host.room["hasNarrator"] is narrates
    await device.close()
    assert (host.room["hasNarrator"], paused(host)) == (False, "narrator" if narrates else None)


async def test_a_call_starts_again_in_full_once_any_narrator_is_back(house):
    host = await night(house)
    tv, phone = [await attach(house, host.code, narrates=True) for _ in range(2)]
    await house.wait(20)
    await phone.close()
    assert paused(host) is None
    tv.send({"type": "narrate", "narrates": False})
    await tv.next(lambda frame: not frame["room"]["hasNarrator"])
    await house.wait(60)
    assert (awake(host), paused(host), host.room["paused"]) == ("werewolves", "narrator", True)
    await attach(house, host.code, narrates=True)
    assert (awake(host), left(host)) == ("werewolves", WHOLE_CALL)


async def test_the_host_can_carry_on_without_one(house):
    host = await night(house)
    await (await attach(house, host.code, isStage=True)).close()
    await on_step(host, "set-paused", paused=False)
    await house.wait(WHOLE_CALL / 1000)
    assert (awake(host), left(host)) == ("seer", 15_000)


async def test_the_hosts_pause_outlasts_a_narrators_return_and_does_not_hide_its_loss(house):
    host = await night(house)
    tv = await attach(house, host.code, isStage=True)
    await on_step(host, "set-paused", paused=True)
    await tv.close()
    tv = await attach(house, host.code, isStage=True)
    assert paused(host) == "requested"
    await tv.close()
    await on_step(host, "set-paused", paused=False)
    assert paused(host) == "narrator"


async def test_a_narrator_that_goes_by_day_pauses_the_next_night(house):
    host = await night(house)
    await (await attach(house, host.code, isStage=True)).close()
    while awake(host) != "discussion":
        await on_step(host, "skip-step")
    assert paused(host) is None
    while awake(host) != "werewolves":
        await on_step(host, "skip-step")
    assert paused(host) == "narrator"


async def test_a_game_knows_the_narrator_that_was_there_before_it(house):
    host = await night(house)
    await host.do("back-to-lobby")
    tv = await attach(house, host.code, isStage=True)
    await host.do("start")
    await tv.close()
    assert paused(host) == "narrator"


@pytest.mark.parametrize(("setting", "seconds"), [("onACall", 45), ("callsEndWhenAnswered", 30)])
async def test_a_night_with_open_eyes_needs_none(house, setting, seconds):
    host = await night(house, **{setting: True})
    await (await attach(house, host.code, isStage=True)).close()
    assert left(host) == seconds * 1000


async def test_after_a_restart_the_night_waits_for_its_narrator(house):
    host = await night(house)
    await attach(house, host.code, isStage=True)
    await house.wait(20)
    await house.crash_and_restart(seconds_down=60)
    await house.wait(60)
    await host.connect()
    assert (awake(host), paused(host)) == ("werewolves", "narrator")
    await attach(house, host.code, isStage=True)
    assert left(host) == WHOLE_CALL


async def test_eyes_get_time_to_close_unless_the_last_call_has_run_out(house):
    host = await night(house)
    assert left(host) == WHOLE_CALL
    await house.wait(WHOLE_CALL / 1000)
    assert left(host) == 15_000
    await on_step(host, "skip-step")
    assert left(host) == 22_000
    await on_step(host, "add-time", seconds=30)
    assert left(host) - host.view["timer"]["length"] == 7_000


async def test_a_tv_and_an_uncalled_phone_get_the_same_bytes_in_two_worlds(tmp_path):
    """The narrator's lines and sounds are made from these frames alone."""

    async def world(name, cast, seer_looks):
        async with House(f"sqlite:///{tmp_path / name}.db") as house:
            phones = dict(zip(cast, await classic_night(house, EYES_CLOSED, **cast), strict=True))
            ann, holder = phones["Ann"], {role: phones[name] for name, role in cast.items()}
            tv = await attach(house, ann.code, isStage=True)
            tv.frames.clear()
            for phone in phones.values():
                phone.frames.clear()
            for role in "werewolf", "seer", "witch":
                await house.wait(1)
                if role == "werewolf":
                    await pick(holder[role], 4)
                elif role == "seer" and seer_looks:
                    await pick(holder[role], 0)
                await house.wait(left(ann) / 1000)
            assert awake(ann) == "discussion"
            frames = tv.frames, ann.frames, phones["Sue"].frames
            return [repr(each).replace(ann.code, "") for each in frames]

    one = await world("one", CAST, seer_looks=True)
    other = await world("other", CAST | {"Wes": "seer", "Sue": "witch", "Ida": "werewolf"}, False)
    assert one[:2] == other[:2]
    assert one[2] != other[2]
