from tests.support.classic import awake, classic_night, pick

FOUR = {"Wes": "werewolf", "Sal": "seer", "Ida": "witch", "Hal": "hunter"}
LINK = "a-random-token-of-some-length"


def on_step(phone):
    return {"match": phone.room["match"], "step": phone.room["step"]}


async def test_the_host_pauses_adds_time_and_skips_only_the_step_that_they_saw(house):
    wes, sal, *_ = await classic_night(house, **FOUR)
    assert await sal.attempt("skip-step", **on_step(sal)) == "not-host"
    await wes.do("set-paused", paused=True, **on_step(wes))
    await house.wait(600)
    await wes.do("add-time", seconds=30, **on_step(wes))
    assert (sal.room["paused"], sal.view["timer"]["left"]) == (True, 75_000)
    await wes.do("set-paused", paused=False, **on_step(wes))
    seen = on_step(wes)
    await wes.do("skip-step", **seen)
    assert await wes.attempt("skip-step", **seen) == "stale-prompt"
    assert awake(sal) == "seer"


async def test_most_of_those_online_replace_a_host_who_stays_away(house):
    ann, bob, cy, di = await house.party(["Ann", "Bob", "Cy", "Di"])
    await ann.wire.close()
    await house.wait(29)
    assert await bob.attempt("back-host", seat=bob.you) == "host-is-here"
    await house.wait(1)
    await bob.do("back-host", seat=bob.you)
    await ann.connect()  # A host who comes back, however briefly, clears the count.
    await ann.wire.close()
    await house.wait(30)
    await cy.do("back-host", seat=bob.you)
    assert di.room["host"] == ann.you
    await di.do("back-host", seat=bob.you)
    assert di.room["host"] == bob.you


async def test_a_locked_room_takes_no_new_seat_but_lets_its_players_back(house):
    ann, bob = await house.party(["Ann", "Bob"])
    await ann.do("lock", locked=True)
    assert await (await house.phone(ann.code)).attempt("join", name="Cy") == "room-locked"
    await bob.reload()
    assert bob.you is not None


async def test_a_seat_moves_only_with_approval_and_the_old_phone_loses_its_secrets(house):
    wes, sal, ida, _ = await classic_night(house, **FOUR)
    new, seat = await house.phone(wes.code), sal.you
    await new.do("ask-for-seat", seat=seat, tag="42")
    assert await ida.attempt("answer-request", tag="42", approved=True) == "not-host"
    assert new.view["me"] is None
    await sal.wire.close()
    await wes.do("answer-request", tag="42", approved=True)
    await sal.connect()
    assert (new.you, new.view["me"]["card"]["role"]) == (seat, "seer")
    assert (sal.you, sal.view["me"]) == (None, None)
    assert [event["name"] for event in ida.events("seat-moved")] == ["Sal"]


async def test_a_link_works_once_and_for_ten_minutes(house):
    ann, bob, cy = await house.party(["Ann", "Bob", "Cy"])
    first, second = await house.phone(ann.code), await house.phone(ann.code)
    assert await cy.attempt("offer-link", seat=bob.you, token=LINK) == "not-host"
    await bob.do("offer-link", seat=bob.you, token=LINK)
    await first.do("follow-link", token=LINK)
    assert await second.attempt("follow-link", token=LINK) == "link-expired"
    await ann.do("offer-link", seat=cy.you, token=LINK)
    await house.wait(600)
    assert await second.attempt("follow-link", token=LINK) == "link-expired"


async def test_a_dead_players_guess_reaches_nobody_until_the_end(house):
    wes, sal, ida, hal = await classic_night(house, **FOUR)
    await pick(wes, 1)
    for phone in sal, ida:
        await pick(phone)
    heard = len(hal.frames)
    await sal.move("guess-wolves", players=[0])
    assert (sal.view["me"]["guess"], len(hal.frames)) == ([0], heard)
    await wes.do("remove-seat", seat=wes.you)
    assert hal.view["guesses"] == {"1": [0]}


async def test_a_game_master_must_hand_over_before_leaving(house):
    master, *_ = await house.party(["Mo", *FOUR], "game-master")
    await master.do("start")
    assert await master.attempt("leave") == "game-running"
    heir = await house.phone(master.code)
    await heir.do("join", name="Heir")
    await master.do("hand-over", seat=heir.you)
    await master.do("leave")
    assert heir.view["console"]["undealt"]
