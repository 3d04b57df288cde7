"""Nothing of a person's is deleted unless somebody has asked for that."""

from functools import partial

import pytest

from parlour.cli.serve import serve, settings_from
from parlour.clock import DAY
from parlour.rooms.seats import leaving, seating
from parlour.server.housekeeping import sweep
from parlour.storage.oversight import close_room
from parlour.storage.tables import matches
from tests.people.test_accounts import is_known
from tests.people.test_library import own_decks
from tests.support.house import House
from tests.support.regulars import Person, club, guest, owner_of, play
from tests.support.waste import Waster

YEAR = 365 * DAY


async def sweep_as_by_default(house, clock_ahead=0):
    settings = settings_from(serve.make_context("serve", ["--database", "unused"]).params)
    await sweep(house.database, house.clock() + clock_ahead, settings.keep_days)


async def close(room):
    """As the operator does."""
    house = room.house
    await house.database.write(partial(close_room, code=room.code))
    await house.crash_and_restart()
    assert not await house.rooms.by_code(room.code)


@pytest.mark.parametrize(
    ("away", "clock_ahead"), [(110 * DAY, 0), (3 * YEAR, 0), (0, 30 * YEAR)], ids=str
)
async def test_a_guest_who_comes_back_finds_everything(house, away, clock_ahead):
    master, player, *_ = await club(house)
    await play(master)
    ann = owner_of(master)
    await ann.save(master, "setup", "Christmas")
    paths = "/my-rooms", "/library", "/past-games", "/last-setups", f"/rooms/{master.code}/season"
    before = [await ann.call("GET", path) for path in paths]

    await house.crash_and_restart(seconds_down=away // 1000)
    await sweep_as_by_default(house, clock_ahead)
    await house.crash_and_restart()

    cookie = {"Cookie": f"parlour-token={ann.token}"}
    recalled = await house.http.put("/api/live/identity", headers=cookie)
    assert recalled.json()["token"] == recalled.cookies["parlour-token"] == ann.token
    assert [await ann.call("GET", path) for path in paths] == before
    assert (await house.phone(master.code, player.token)).you == player.you


@pytest.mark.parametrize("keep_days", [None, 1])
async def test_only_a_guest_who_owns_nothing_expires(house, keep_days):
    with_library, with_setup, with_nothing = [await guest(house) for _ in range(3)]
    items = [{"kind": "players", "name": "Class", "contents": ["Ann"]}]
    file = {"parlour": "library", "format": 1, "items": items}
    await with_library.call("POST", "/library/file", file)
    room = await with_setup.open_room("taboo")
    await room.do("configure", game="taboo", settings={"decks": ["kids"]})
    await close(room)

    await house.crash_and_restart(seconds_down=3 * YEAR // 1000)
    await sweep(house.database, house.clock(), keep_days)
    assert list(await with_library.items()) == ["Class"]
    assert len(await with_setup.call("GET", "/last-setups")) == 1
    assert not await is_known(with_nothing)


async def test_a_guest_whom_a_wrong_clock_has_deleted_cannot_start_anything_to_lose(house):
    ann = await guest(house)
    await sweep_as_by_default(house, clock_ahead=YEAR)
    await house.services.accounts.tokens.drop_revoked()
    assert not await is_known(ann)


@pytest.mark.parametrize("keep_days", [None, 90])
async def test_the_server_says_how_long_it_keeps_rooms(database_url, keep_days):
    async with House(database_url, keep_days=keep_days) as house:
        assert (await house.call("GET", "/api/live/server"))[1]["keepDays"] == keep_days


@pytest.mark.slow
async def test_past_games_stay_however_much_space_they_take(house):
    master, *_ = phones = await club(house)
    await play(master)
    with house.database.engine.begin() as connection:
        state = connection.scalar(matches.select().with_only_columns(matches.c.state))
        connection.execute(matches.update().values(state=state + b" " * 65 * 2**20))
    house.clock.now += DAY
    waster = await Waster.among(phones)
    await waster.repeat(
        lambda n: (waster.send(0, "start", absent="deal-in"), waster.send(0, "back-to-lobby")),
        times=5000,
    )
    [first] = await owner_of(master).call("GET", "/past-games?skip=5000")
    assert not first["isCalledOff"]


async def with_own_deck(person):
    room = await person.open_room("taboo")
    await person.upload(room, "Ours")
    await room.do("configure", game="taboo", settings={"decks": ["Ours"]})
    return room


async def test_a_deck_outlasts_its_host_leaving_before_the_first_game(house):
    room = await with_own_deck(ann := await guest(house))
    await room.do("leave")
    assert [each["code"] for each in await ann.call("GET", "/my-rooms")] == [room.code]
    await (room := await house.phone(room.code, ann.token)).do("join", name="Ann")
    assert (room.room["host"], own_decks(room)) == (room.you, {"Ours": 2})


async def test_a_room_that_only_kept_the_deck_of_a_deleted_account_goes(house):
    room = await with_own_deck(ann := await guest(house))
    account = await ann.call("POST", "/account", {"name": "Ann", "password": "a long password"})
    await Person(house, account["token"]).call(
        "POST", "/account/deletion", {"password": "a long password"}
    )
    assert not await house.rooms.by_code(room.code)


@pytest.mark.parametrize("kept_as", ["deck", "setup", "earlier room"])
async def test_the_deck_of_a_last_setup_comes_from_wherever_it_still_is(house, kept_as):
    room = await with_own_deck(ann := await guest(house))
    if kept_as == "earlier room":
        room = await ann.open_room("taboo", fromLastSetup=True)
    else:
        await ann.save(room, kept_as, "Ours", source="Ours" if kept_as == "deck" else "")
    await close(room)
    room = await ann.open_room("taboo", fromLastSetup=True)
    assert (room.room["settings"]["decks"], own_decks(room)) == (["Ours"], {"Ours": 2})


async def test_a_deck_that_is_gone_is_named_and_no_other_takes_its_place(house):
    ann, ben = await guest(house), await guest(house)
    bens_room = await with_own_deck(ben)
    await (await house.phone(bens_room.code, ann.token)).do("join", name="Ann")
    await close(await with_own_deck(ann))

    room = await ann.open_room("taboo", fromLastSetup=True)
    for name in "Ben", "Cy", "Di":
        await (await house.phone(room.code)).do("join", name=name)
    assert (room.room["settings"]["decks"], own_decks(room)) == (["Ours"], {})
    assert room.room["obstacle"] == {"code": "no-such-deck", "details": {"name": "Ours"}}
    await ann.upload(room, "Ours")
    await room.do("start")


async def test_an_upload_replaces_a_deck_only_when_told_to(house):
    room = await with_own_deck(ann := await guest(house))
    path = f"/rooms/{room.code}/uploads?name=Ours"
    await ann.upload(room, "Ours")
    refusal = (await ann.send_file(path, b"sun,day,sky")).json()
    assert refusal == {"code": "deck-exists", "details": {"name": "Ours"}}
    assert len((await ann.call("GET", path))["cards"]) == 2
    (await ann.send_file(f"{path}&replaces=true", b"sun,day,sky")).raise_for_status()
    assert [card["secret"] for card in (await ann.call("GET", path))["cards"]] == ["sun"]


async def test_an_upload_without_choices_says_what_it_left_out(house):
    room = await (ann := await guest(house)).open_room("taboo")
    path, deck = f"/rooms/{room.code}/uploads?name=Ours", b"kite,wind\nsun,<b>\nKite,string"
    report = (await ann.send_file(path, deck)).json()
    assert report == (await ann.send_file(path + "&choices={}", deck)).json()
    assert [len(report[part]) for part in ("cards", "badLines", "repeats")] == [1, 1, 1]
    assert (await ann.send_file(path, b"sun,<b>")).json()["code"] == "deck-angle-bracket"


async def test_a_score_outlasts_any_number_of_people_who_come_and_go(house, monkeypatch):
    monkeypatch.setattr(leaving, "MOST_PASSERS_BY", 2)
    monkeypatch.setattr(seating, "MOST_PEOPLE", 8)
    master, *players = await club(house)
    await play(master)
    await master.do("back-to-lobby")
    for player in players:
        await player.do("leave")
    for number in range(10):
        await (passer_by := await house.phone(master.code)).do("join", name=f"Guest {number}")
        await passer_by.do("leave")
    assert [seat["games"] for seat in master.room["formerSeats"]] == [1] * len(players)
    await master.do("add-seat", name="The eighth")
    assert await master.attempt("add-seat", name="The ninth") == "room-full"
