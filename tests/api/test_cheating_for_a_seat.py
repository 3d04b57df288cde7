"""Hosting shows no secret, and a private tab gives nobody a seat or a vote."""

import pytest

from tests.api.test_game_master import dealt
from tests.support.classic import classic_night
from tests.support.house import bearer

FOUR = {"Sal": "seer", "Wes": "werewolf", "Ida": "witch", "Hal": "hunter"}
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
LINK = "a-random-token-of-some-length"


async def new_tab(phone, name=None):
    tab = await phone.house.phone(phone.code)
    if name:
        await tab.do("join", name=name)
    return tab


async def go_away(phone):
    await phone.wire.close()
    await phone.house.wait(30)


async def test_the_host_cannot_move_a_seat_that_is_online_in_a_running_game(house):
    host, wes, *_ = await classic_night(house, **FOUR)
    tab = await new_tab(host)
    assert await host.attempt("offer-link", seat=wes.you, token=LINK) == "seat-in-use"
    await tab.do("ask-for-seat", seat=wes.you, tag="42")
    assert await host.attempt("answer-request", tag="42", approved=True) == "seat-in-use"
    assert tab.view["me"] is None


async def test_a_link_from_before_the_game_cannot_take_a_seat_that_is_online(house):
    host, bob, *_ = await house.party(NAMES)
    await host.do("offer-link", seat=bob.you, token=LINK)
    await host.do("start")
    assert await (await new_tab(host)).attempt("follow-link", token=LINK) == "seat-in-use"


async def test_a_bot_does_not_open_the_seat_of_somebody_who_is_online(house):
    host, bob, *_ = await house.party(NAMES, "millers-hollow")
    seat = bob.you
    await host.do("start")
    await host.do("replace-with-bot", seat=seat)
    assert await host.attempt("offer-link", seat=seat, token=LINK) == "seat-in-use"


async def test_everybody_is_told_who_moved_a_seat(house):
    host, wes, ida, _ = await classic_night(house, **FOUR)
    await wes.wire.close()
    await host.do("offer-link", seat=wes.you, token=LINK)
    await (await new_tab(host)).do("follow-link", token=LINK)
    await wes.connect()
    for phone in wes, ida:
        assert [(e["name"], e["by"]) for e in phone.events("seat-moved")] == [("Wes", host.you)]


async def test_a_hosts_links_to_other_seats_end_with_their_hosting(house):
    ann, bob, cy = await house.party(NAMES[:3])
    await ann.do("offer-link", seat=cy.you, token=LINK)
    await ann.do("offer-link", seat=ann.you, token=LINK + "own")
    await ann.do("hand-over", seat=bob.you)
    tab = await new_tab(ann)
    assert await tab.attempt("follow-link", token=LINK) == "link-expired"
    await tab.do("follow-link", token=LINK + "own")


async def test_a_player_who_becomes_the_host_cannot_get_at_the_console(house):
    master, (wes, *_) = await dealt(house)
    await master.do("hand-over", seat=wes.you)
    await master.wire.close()
    tab = await new_tab(wes)
    assert await wes.attempt("offer-link", seat=master.you, token=LINK) == "masters-seat"
    await tab.do("ask-for-seat", seat=master.you, tag="42")
    assert await wes.attempt("answer-request", tag="42", approved=True) == "masters-seat"
    await tab.do("join", name="Tab")
    assert await wes.attempt("pass-console", seat=tab.you) == "not-the-master"
    await wes.do("hand-over", seat=tab.you)
    assert (tab.view["console"], tab.room["master"]) == (None, master.you)


async def test_the_console_is_still_guarded_when_the_game_is_over(house):
    master, (wes, sal, *_) = await dealt(house)
    await master.do("hand-over", seat=sal.you)
    await sal.do("remove-seat", seat=wes.you)
    take_out = {"type": "take-out", "player": 0}
    await master.move("amend", prompt=master.view["console"]["prompt"], correction=take_out)
    assert sal.room["over"]
    assert await sal.attempt("offer-link", seat=master.you, token=LINK) == "masters-seat"


async def test_removing_players_does_not_lower_the_votes_for_the_console(house):
    master, (wes, *_, ann, ben) = await dealt(house)
    await master.do("hand-over", seat=wes.you)
    await go_away(master)
    for phone in ann, ben:
        await wes.do("remove-seat", seat=phone.you)
    assert wes.room["masterElection"]["votesNeeded"] == 3


async def test_the_master_passes_the_console_only_to_somebody_who_does_not_play(house):
    master, (wes, *_) = await dealt(house)
    heir = await new_tab(master, "Heir")
    assert await master.attempt("pass-console", seat=wes.you) == "is-playing"
    await master.do("pass-console", seat=heir.you)
    assert (bool(heir.view["console"]), master.view["console"]) == (True, None)
    assert [(e["name"], e["by"]) for e in wes.events("console-moved")] == [("Heir", master.you)]


async def test_it_takes_most_of_all_players_to_move_the_console(house):
    master, (wes, sal, gus, *others) = await dealt(house)
    heir = await new_tab(master, "Heir")
    for phone in gus, *others:
        await phone.wire.close()
    await go_away(master)
    for phone in wes, sal:
        await phone.do("back-host", seat=heir.you)
    assert (heir.room["host"], heir.view["console"]) == (heir.you, None)
    assert await heir.attempt("back-master", seat=heir.you) == "not-playing"
    await gus.connect()
    await gus.do("back-master", seat=heir.you)
    assert heir.view["console"]
    assert [(e["name"], e["by"]) for e in wes.events("console-moved")] == [("Heir", None)]


async def test_a_tag_goes_only_to_the_asker_and_the_host(house):
    ann, bob = await house.party(NAMES[:2])
    asker, watcher = await new_tab(ann), await new_tab(ann)
    await asker.do("ask-for-seat", seat=bob.you, tag="4242")
    told = [any('"4242"' in frame for _, frame in p.frames) for p in (ann, asker, bob, watcher)]
    assert told == [True, True, False, False]


async def test_no_request_pushes_out_another_and_a_lapsed_tag_cannot_be_reused(house):
    ann, bob = await house.party(NAMES[:2])
    await (await new_tab(ann)).do("ask-for-seat", seat=bob.you, tag="4242")
    tabs = [await new_tab(ann) for _ in range(10)]
    refusals = [
        await t.attempt("ask-for-seat", seat=bob.you, tag=f"T{n}") for n, t in enumerate(tabs)
    ]
    assert refusals == [None] * 9 + ["too-many-seat-requests"]
    assert ann.room["seatRequests"][0]["tag"] == "4242"
    await house.wait(180)
    assert await tabs[0].attempt("ask-for-seat", seat=bob.you, tag="4242") == "stale-prompt"
    assert await ann.attempt("answer-request", tag="4242", approved=True) == "stale-prompt"
    await tabs[-1].do("ask-for-seat", seat=bob.you, tag="77")


async def test_a_lock_ends_requests_and_stops_new_ones(house):
    ann, bob = await house.party(NAMES[:2])
    await bob.wire.close()
    stranger = await new_tab(ann)
    await stranger.do("ask-for-seat", seat=bob.you, tag="42")
    await ann.do("lock", locked=True)
    assert ann.room["seatRequests"] == []
    assert await stranger.attempt("ask-for-seat", seat=bob.you, tag="43") == "room-locked"


async def test_tabs_that_join_while_the_host_is_away_have_no_vote(house):
    ann, bob, cy, di = await house.party(NAMES[:4])
    await ann.wire.close()
    tabs = [await new_tab(bob, f"Tab {n}") for n in range(4)]
    await house.wait(30)
    await bob.do("back-host", seat=bob.you)
    assert {await tab.attempt("back-host", seat=bob.you) for tab in tabs} == {"joined-too-late"}
    assert di.room["host"] == ann.you
    await cy.do("back-host", seat=bob.you)
    assert di.room["host"] == bob.you


@pytest.mark.parametrize(("people", "is_elected"), [(2, True), (3, False)])
async def test_one_vote_is_enough_only_in_a_room_of_two(house, people, is_elected):
    ann, bob, *others = await house.party(NAMES[:people])
    for phone in *others, ann:
        await go_away(phone)
    await bob.do("back-host", seat=bob.you)
    assert (bob.room["host"] == bob.you) is is_elected


async def test_the_votes_are_counted_again_when_somebody_goes_offline(house):
    ann, *voters = await house.party([*NAMES, "Gil"])
    await go_away(ann)
    for phone in voters[:3]:
        await phone.do("back-host", seat=voters[0].you)
    assert voters[0].room["host"] == ann.you
    await voters[-1].wire.close()
    assert voters[0].room["host"] == voters[0].you


@pytest.mark.parametrize("casting", ["suggested", "simple"])
async def test_a_playing_host_can_neither_see_nor_work_out_a_hidden_cast(house, casting):
    settings = {"casting": casting, "options": {"hideCast": True}}
    host, *_ = await house.party(NAMES, "millers-hollow", settings)
    assert host.room["preview"]["cast"] is None
    opened, casts = await house.rooms.by_code(host.code), set()
    for _ in range(5):
        await host.do("start")
        assert host.view["square"]["cast"] is None
        casts.add(tuple(sorted(player.role for player in opened.state.village.players)))
        await host.do("back-to-lobby")
    assert len(casts) > 1


async def test_an_estimate_is_remembered_only_for_its_own_room(house, monkeypatch):
    worked_out = []

    async def work_out(question):
        worked_out.append(repr(question.args))
        return {}

    monkeypatch.setattr(house.rooms.estimates.workers, "run", work_out)
    hosts = [(await house.party(NAMES, "millers-hollow"))[0] for _ in range(2)]
    for host in hosts * 2:
        await house.http.get(f"/api/live/rooms/{host.code}/estimate", headers=bearer(host.token))
    assert len(worked_out) == 2 and len(set(worked_out)) == 1
