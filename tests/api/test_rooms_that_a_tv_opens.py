"""A room that starts empty."""

from parlour.clock import DAY, HOUR
from parlour.server.housekeeping import sweep
from tests.support.house import House, Wire
from tests.support.regulars import guest

EMPTY = {"game": "millers-hollow", "preset": "first-game"}


async def open_empty(house):
    return (await (await guest(house)).call("POST", "/rooms", EMPTY))["code"]


async def test_the_first_to_join_hosts_it_and_the_tv_sees_only_what_is_public(house):
    opener = await guest(house)
    code = (await opener.call("POST", "/rooms", EMPTY))["code"]
    tv = await house.phone(code, opener.token)
    assert (tv.room["seats"], tv.room["host"]) == ([], None)
    assert tv.room["settings"]["casting"] == "simple"
    await house.crash_and_restart()
    await tv.connect()
    phones = [await house.phone(code) for _ in range(5)]
    for number, phone in enumerate(phones):
        await phone.do("join", name=f"Guest {number}")
    assert tv.room["host"] == tv.room["maker"] == phones[0].you
    assert await tv.attempt("start") == "not-seated"
    await phones[0].do("start")
    assert phones[0].view["me"] and not tv.view.get("me")


async def test_it_needs_the_hosting_password_and_counts_as_a_new_room(database_url):
    limits = {"rate_limits": True, "rates": {"rooms": "1/hour"}}
    async with House(database_url, hosting_password="sesame", **limits) as house:
        tv, right = await guest(house), EMPTY | {"hostingPassword": "sesame"}
        assert await tv.refusal("POST", "/rooms", EMPTY) == "hosting-password"
        await tv.call("POST", "/rooms", right)
        assert (await tv.attempt("POST", "/rooms", right))[0] == 429


async def test_it_is_deleted_after_a_day_unless_somebody_has_joined(house):
    unused, used = await open_empty(house), await open_empty(house)
    ann = await house.phone(used)
    await ann.do("join", name="Ann")
    await ann.do("leave")
    tv = Wire(house, f"/api/live/rooms/{unused}/socket")
    tv.send({"type": "hello", "token": None, "isStage": True})
    await tv.next()
    id_of = house.rooms.environment.store.id_of
    await sweep(house.database, house.clock() + DAY - HOUR, keep_days=None)
    assert await id_of(unused)
    await sweep(house.database, house.clock() + DAY + HOUR, keep_days=None)
    assert await id_of(used) and not await id_of(unused)
    await house.rooms.drop_closed()
    farewell = await tv.next(lambda frame: frame["type"] == "farewell")
    assert farewell["problem"]["code"] == "room-not-found"
