"""Guests, signing in, and the end of a token or an account."""

import asyncio

from click.testing import CliRunner

from parlour.cli import main
from parlour.clock import DAY
from parlour.people import library
from parlour.server.housekeeping import sweep
from tests.support.house import bearer
from tests.support.regulars import PASSWORD, Person, club, deal, guest, owner_of, play


async def is_known(person):
    return (await person.attempt("GET", "/library"))[0] == 200


async def on_a_new_phone(house, **credentials):
    return await Person(house, None).sign_in(**credentials)


async def test_signing_up_brings_along_all_that_the_guest_had(house):
    master, *_ = await club(house)
    await play(master)
    ann, as_guest = owner_of(master), owner_of(master)
    await ann.save(master, "setup", "Club")
    await deal(master)
    await ann.sign_up()
    assert not await is_known(as_guest)

    await house.crash_and_restart(seconds_down=200 * DAY // 1000)
    await sweep(house.database, house.clock(), keep_days=90)
    ann = await on_a_new_phone(house, name=" aNN ")
    assert (list(await ann.items()), await ann.rooms()) == (["Club"], [master.code])
    assert len(await ann.call("GET", "/past-games")) == 1
    assert [setup["game"] for setup in await ann.call("GET", "/last-setups")] == ["game-master"]
    assert (await house.phone(master.code, ann.token)).view["console"]


async def test_it_is_the_account_of_the_classic_api(house):
    await (await guest(house)).sign_up()
    credentials = {"usernameOrEmail": "Ann", "password": PASSWORD}
    assert (await house.call("POST", "/api/auth/login", credentials))[0] == 200
    again = {"name": "ANN", "password": "not her password"}
    assert await (await guest(house)).refusal("POST", "/account", again) == "account-exists"


async def test_two_seats_of_one_person_become_one_with_both_scores(house):
    master, old_phone, *_ = await club(house)
    await play(master, wolf=1)
    await owner_of(old_phone).sign_up()
    await old_phone.wire.close()
    new_phone = await house.phone(master.code)
    await new_phone.do("join", name="Annie")
    await master.do("start", absent="leave-out")
    await master.do("back-to-lobby")
    await play(master, wolf=0)

    seat = new_phone.you
    ann = await owner_of(new_phone).sign_in()
    lines = {line["name"]: line for line in (await ann.season(master))["lines"]}
    assert "Ann" not in lines
    assert (lines["Annie"]["wins"], lines["Annie"]["games"]) == (2, 2)
    assert lines["Annie"]["tallies"]["game-master/role/villager"] == {"wins": 2, "games": 2}
    assert (await house.phone(master.code, ann.token)).you == seat


async def test_libraries_are_joined_or_else_nothing_moves(house, monkeypatch):
    people = [await guest(house), await guest(house)]
    for person, game in zip(people, ["taboo", "classic"], strict=True):
        await person.save(await person.open_room(game), "setup", "Friday")
    ann, phone = await people[0].sign_up(), people[1]
    credentials = {"name": "Ann", "password": PASSWORD}
    with monkeypatch.context() as patch:
        patch.setattr(library, "MOST_ITEMS", 1)
        assert await phone.refusal("POST", "/account/tokens", credentials) == "libraries-too-large"
    assert (list(await phone.items()), len(await ann.rooms())) == (["Friday"], 1)
    await phone.sign_in()
    assert (list(await ann.items()), len(await ann.rooms())) == (["Friday", "Friday (2)"], 2)


async def test_a_new_password_signs_the_other_devices_out(house):
    ann = await (await guest(house)).sign_up()
    other = await on_a_new_phone(house)
    room = await other.open_room("taboo")
    for old, new, code in (
        ("wrong", "long enough", "wrong-password"),
        (PASSWORD, "x", "bad-password"),
    ):
        change = {"password": old, "newPassword": new}
        assert await ann.refusal("PUT", "/account/password", change) == code
    await ann.call("PUT", "/account/password", {"password": PASSWORD, "newPassword": "another"})
    farewell = await room.wire.next(lambda frame: frame["type"] == "farewell")
    assert farewell["problem"]["code"] == "unauthorized"
    assert (await is_known(ann), await is_known(other)) == (True, False)
    assert await on_a_new_phone(house, password="another")


async def test_signing_out_here_or_everywhere(house):
    first = await (await guest(house)).sign_up()
    second, third = await on_a_new_phone(house), await on_a_new_phone(house)
    await first.call("DELETE", "/identity")
    assert [await is_known(each) for each in (first, second, third)] == [False, True, True]
    await second.call("DELETE", "/account/tokens")
    assert [await is_known(each) for each in (second, third)] == [False, False]


async def test_deleting_an_account_leaves_the_room_to_the_others(house):
    master, ann_phone, ben_phone, *_ = await club(house)
    await play(master)
    ann, host = await owner_of(ann_phone).sign_up(), await owner_of(master).sign_up("Master")
    master.token = host.token
    await master.reload()
    await host.save(master, "setup", "Club")
    await deal(master, wolf=3)
    assert await ann.refusal("POST", "/account/deletion", {"password": "no"}) == "wrong-password"
    for person in ann, host:
        await person.call("POST", "/account/deletion", {"password": PASSWORD})
        assert not await is_known(person)

    ben = owner_of(ben_phone)
    assert {line["name"] for line in (await ben.season(master))["lines"]} == {"Ben", "Cy", "Di"}
    assert (ben_phone.room["host"], ben_phone.room["match"]) == (ben_phone.you, None)
    successor = await (await guest(house)).sign_up("Master")
    assert (await successor.items(), await successor.rooms()) == ({}, [])
    await sweep(house.database, house.clock() + 91 * DAY, keep_days=90)
    assert not await house.rooms.environment.store.id_of(master.code)


async def test_the_operator_resets_a_password_while_the_server_runs(house):
    ann = await (await guest(house)).sign_up()
    room = await ann.open_room("taboo")

    def reset(name, password):
        arguments = ["accounts", "reset-password", name, "--database", house.settings.database]
        return CliRunner().invoke(main, arguments, input=f"{password}\n{password}\n")

    assert "No account is called" in (await asyncio.to_thread(reset, "Eve", "unused")).output
    assert "at least 6" in (await asyncio.to_thread(reset, "ann", "x")).output
    assert (await asyncio.to_thread(reset, "ann", "brand new")).exit_code == 0
    await house.services.accounts.tokens.drop_revoked()
    farewell = await room.wire.next(lambda frame: frame["type"] == "farewell")
    assert (await is_known(ann), farewell["problem"]["code"]) == (False, "unauthorized")
    assert await on_a_new_phone(house, password="brand new")


async def test_keep_days_takes_a_guests_unused_room_but_not_their_library(house):
    ann, ben, roomless = [await guest(house) for _ in range(3)]
    rooms = [await ann.open_room("taboo"), await ben.open_room("taboo")]
    await ben.save(rooms[1], "setup", "Friday")
    await house.crash_and_restart(seconds_down=89 * DAY // 1000)
    await sweep(house.database, house.clock(), keep_days=90)
    assert not await is_known(roomless)
    assert (await house.phone(rooms[0].code, ann.token)).you == 1

    await house.crash_and_restart(seconds_down=2 * DAY // 1000)
    await sweep(house.database, house.clock(), keep_days=90)
    assert (await ann.rooms(), await ben.rooms()) == ([rooms[0].code], [])
    assert list(await ben.items()) == ["Friday"]


async def test_a_weekly_visit_keeps_an_account_signed_in(house):
    ann = await (await guest(house)).sign_up()
    for _ in range(10):
        house.clock.now += 7 * DAY
        assert await is_known(ann)
    house.clock.now += 31 * DAY
    assert not await is_known(ann)


async def test_a_cookie_brings_back_the_token_that_a_browser_has_lost(house):
    async def recall(**headers):
        return await house.http.put("/api/live/identity", headers=headers)

    assert (await recall()).json() == {"token": None, "account": None}
    token = await house.guest()
    cookie = (await recall(**bearer(token))).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie
    assert (await recall()).json()["token"] == token
    assert (await house.http.get("/api/live/library")).status_code == 401
    assert await house.guest() != token
