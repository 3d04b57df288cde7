"""One person is one line of the season, and a room always has a way to a host."""

import pytest

from tests.support.regulars import PASSWORD, club, deal, guest, owner_of, play

WEEK = 7 * 24 * 3600
BROWSER = "a browser's own name"


async def lines(host):
    season = await owner_of(host).season(host)
    return sorted((line["name"], line["games"]) for line in season["lines"])


def everybody(games, **others):
    return sorted((dict.fromkeys(["Ann", "Ben", "Cy", "Di"], games) | others).items())


def seat_of(phone, name):
    [seat] = [s for s in phone.room["seats"] + phone.room["formerSeats"] if s["name"] == name]
    return seat


async def after_a_game(house):
    phones = await club(house)
    await play(phones[0])
    await phones[0].do("back-to-lobby")
    return phones


async def on_a_new_phone(host, name):
    phone = await host.house.phone(host.code)
    assert await phone.attempt("join", name=name.upper()) == "name-taken"
    await phone.do("ask-for-seat", seat=seat_of(host, name)["id"], tag="42")
    await host.do("answer-request", tag="42", approved=True)
    return phone


async def past_games(phone):
    return await owner_of(phone).call("GET", "/past-games")


@pytest.mark.parametrize("comes_with", ["no phone", "the old phone", "a new phone"])
async def test_a_saved_list_finds_a_regular_who_has_left(house, comes_with):
    master, ann, *_ = await after_a_game(house)
    await owner_of(master).save(master, "players", "Club")
    await ann.do("leave")
    await owner_of(master).use(master, "Club")
    assert (seat_of(master, "Ann")["hasPhone"], ann.you) == (False, None)
    assert ann.standing["reason"] == "no-phone"
    if comes_with == "the old phone":
        await ann.do("join", name="Ann")
    elif comes_with == "a new phone":
        await on_a_new_phone(master, "Ann")
    assert seat_of(master, "Ann")["hasPhone"] == (comes_with != "no phone")
    await play(master)
    assert await lines(master) == everybody(2)


@pytest.mark.parametrize("has_gone_home", [False, True])
async def test_somebody_without_a_phone_gets_their_line_and_games_on_one(house, has_gone_home):
    master, *_ = await club(house)
    await master.do("add-seat", name="Eve")
    await play(master)
    await master.do("back-to-lobby")
    if has_gone_home:
        await master.do("send-home", seat=seat_of(master, "Eve")["id"])
    eve = await on_a_new_phone(master, "Eve")
    await play(master)
    assert (await lines(master), len(await past_games(eve))) == (everybody(2, Eve=2), 2)


async def test_past_games_come_along_to_a_new_phone(house):
    master, ann, *_ = await after_a_game(house)
    seat = ann.you
    await ann.do("leave")
    assert [past["you"] for past in await past_games(await on_a_new_phone(master, "Ann"))] == [seat]


@pytest.mark.parametrize("keeps", ["Ann", "Annie"])
async def test_the_host_merges_a_nickname_with_its_regular(house, keeps):
    master, ann, ben, *_ = await after_a_game(house)
    await ann.do("leave")
    await (annie := await house.phone(master.code)).do("join", name="Annie")
    await deal(master)
    seats = {name: seat_of(master, name)["id"] for name in ("Ann", "Annie")}
    merge = {"into": seats.pop(keeps), "seat": seats.popitem()[1]}
    assert await master.attempt("merge-seats", **merge) == "game-running"
    await master.do("back-to-lobby")
    await play(master)
    assert await ben.attempt("merge-seats", **merge) == "not-host"
    await master.do("merge-seats", **merge)
    assert await master.attempt("merge-seats", **merge) == "no-such-seat"
    assert await lines(master) == sorted([(keeps, 2), ("Ben", 2), ("Cy", 2), ("Di", 2)])
    assert annie.you == merge["into"] and seat_of(master, keeps)["online"]
    assert len(await past_games(annie)) == 3


async def test_a_game_that_two_merged_seats_both_played_counts_once(house):
    master, ann, ben, *_ = await after_a_game(house)
    await play(master)

    async def scores():
        season = await owner_of(master).season(master)
        return {s["name"]: (s["wins"], s["games"], s["points"]) for s in season["lines"]}

    before = await scores()
    await master.do("merge-seats", seat=ben.you, into=ann.you)
    before["Ann"] = before.pop("Ben")
    assert await scores() == before
    await master.do("strike-game", match=1, isStruck=True)
    assert await lines(master) == [("Ann", 1), ("Cy", 1), ("Di", 1)]
    await master.do("strike-game", match=1, isStruck=False)
    assert await scores() == before


@pytest.mark.parametrize(("command", "refusal"), [("send-home", None), ("remove-seat", "removed")])
async def test_neither_going_home_nor_being_kept_out_hides_a_result(house, command, refusal):
    master, ann, *_ = await after_a_game(house)
    await master.do(command, seat=ann.you)
    assert await lines(master) == everybody(1)
    assert await ann.attempt("join", name="Ann") == refusal
    assert await (await house.phone(master.code)).attempt("join", name="Ann") == "name-taken"


async def test_somebody_who_has_left_can_be_kept_out_and_no_list_brings_them_back(house):
    master, ann, *_ = await after_a_game(house)
    await owner_of(master).save(master, "players", "Club")
    await ann.do("leave")
    await master.do("remove-seat", seat=seat_of(master, "Ann")["id"])
    await owner_of(master).use(master, "Club")
    assert await master.attempt("add-seat", name="Ann") == "kept-out"
    assert await ann.attempt("join", name="Ann") == "removed"
    assert await owner_of(ann).rooms() == []


@pytest.mark.parametrize("has_an_account", [False, True])
async def test_being_kept_out_follows_a_guest_into_an_account(house, has_an_account):
    master, ann, *_ = await club(house)
    if has_an_account:
        other = await (await guest(house)).sign_up("Ann")
        await (await house.phone(master.code, other.token)).do("join", name="Again")
    await master.do("remove-seat", seat=ann.you)
    person = await (owner_of(ann).sign_in() if has_an_account else owner_of(ann).sign_up())
    back = await house.phone(master.code, person.token)
    assert (back.you, await back.attempt("join", "anew", name="Zed")) == (None, "removed")


async def test_signing_out_does_not_let_a_browser_back_in(house):
    master, *_ = await club(house)
    await (eve := await house.phone(master.code, browser=BROWSER)).do("join", name="Eve")
    await master.do("remove-seat", seat=(seat := eve.you))
    anew = await house.phone(master.code, browser=BROWSER)
    assert await anew.attempt("join", name="Zed") == "removed"
    assert await anew.attempt("ask-for-seat", seat=2, tag="42") == "removed"
    await master.do("let-back", seat=seat)
    await anew.do("join", name="Zed")


async def test_the_browser_that_last_opened_a_seat_is_the_one_kept_out(house):
    master, *_ = await club(house)
    await (eve := await house.phone(master.code)).do("join", name="Eve")
    await house.phone(master.code, token=eve.token, browser=BROWSER)
    await master.do("remove-seat", seat=eve.you)
    anew = await house.phone(master.code, browser=BROWSER)
    assert await anew.attempt("join", name="Zed") == "removed"


async def test_hosting_never_goes_to_somebody_offline(house):
    master, ann, *others = await club(house)
    for phone in ann, *others:
        await phone.wire.close()
    assert await master.attempt("hand-over", seat=ann.you) == "is-offline"
    await master.do("leave")
    assert master.room["host"] is None
    await house.wait(WEEK)
    await others[0].connect()
    assert others[0].room["host"] == others[0].you


async def test_the_maker_hosts_again_between_games_and_cannot_be_kept_out(house):
    master, ann, ben, *_ = await club(house, ["Ann", "Ben", "Cy", "Di", "Eve"])
    await master.do("hand-over", seat=ann.you)
    await ann.do("remove-seat", seat=master.you)
    await master.do("join", name="Master")
    await deal(ann)
    assert await master.attempt("back-host", seat=master.you) == "host-is-here"
    await ann.do("back-to-lobby")
    assert await ben.attempt("back-host", seat=ben.you) == "host-is-here"
    await master.do("back-host", seat=master.you)
    assert ben.room["host"] == master.you


async def test_a_newcomer_can_host_a_lobby_whose_host_stays_away(house):
    master, *_ = await club(house)
    await master.wire.close()
    await (eve := await house.phone(master.code)).do("join", name="Eve")
    await house.wait(49)
    assert await eve.attempt("back-host", seat=eve.you) == "joined-too-late"
    await house.wait(1)
    await eve.do("back-host", seat=eve.you)
    assert eve.room["host"] == eve.you


async def test_a_room_that_was_prepared_alone_is_kept(house):
    [host] = await house.party(["Ann"], "taboo", {"teams": 3})
    await host.do("leave")
    await house.crash_and_restart(WEEK)
    assert await owner_of(host).rooms() == [host.code]
    await host.connect()
    await host.do("join", name="Ann")
    assert (host.room["host"], host.room["settings"]["teams"]) == (host.you, 3)


async def test_the_bot_of_a_deleted_account_leaves_with_the_game(house):
    host, ben, *_ = await house.party(["Ann", "Ben", "Cy", "Di"], "millers-hollow")
    await host.do("start")
    person = await owner_of(ben).sign_up("Ben")
    await person.call("POST", "/account/deletion", {"password": PASSWORD})
    await host.reload()
    assert seat_of(host, "Ben")["isBot"]
    await host.do("back-to-lobby")
    assert [seat["name"] for seat in host.room["seats"] + host.room["formerSeats"]] == [
        "Ann",
        "Cy",
        "Di",
    ]


async def test_a_seat_that_has_left_impostor_moves_once_the_game_is_over(house):
    host, *guests = await house.party(["Ann", "Ben", "Cy", "Di", "Eve"], "impostor")
    await host.do("start")
    leaver = next(phone for phone in guests if phone.view["me"]["card"]["word"])
    seat, new = leaver.you, await house.phone(host.code)
    await leaver.do("leave")
    await new.do("ask-for-seat", seat=seat, tag="42")
    assert [[r["followsAfterGame"] for r in p.room["seatRequests"]] for p in (host, new)] == [
        [True]
    ] * 2
    await host.do("answer-request", tag="42", approved=True)
    assert (new.you, new.view["me"], new.standing["isApprovedForLater"]) == (None, None, True)
    while not host.room["over"]:
        await house.wait(600)
    assert new.you == seat
