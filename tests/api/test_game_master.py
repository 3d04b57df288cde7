"""Millers Hollow with a game master, over the live protocol."""

from collections import Counter

import pytest

from tests.support.house import bearer

CAST = {"Wes": "werewolf", "Sal": "seer", "Gus": "guard", "Ann": "villager", "Ben": "villager"}
WES, SAL, GUS, ANN, BEN = range(5)


async def lobby(house, cast=CAST, **options):
    options = {"hasSheriff": False} | options
    settings = {"casting": "custom", "cast": Counter(cast.values()), "options": options}
    return await house.party(["Master", *cast], "game-master", settings)


async def dealt(house, cast=CAST, **options):
    master, *phones = await lobby(house, cast, **options)
    await master.do("start")
    await order(master, "deal", recorded=dict(enumerate(cast.values())))
    return master, phones


def console(master):
    return master.view["console"]


async def order(master, move, **fields):
    await master.move(move, prompt=console(master)["prompt"], **fields)


async def pick(master, *players):
    await order(master, "decide", decision={"targets": [{"player": p} for p in players]})


async def condemn(master, player):
    await order(master, "decide", decision={"totals": [{"candidate": player, "votes": 1}]})


async def first_night(master, victim=BEN):
    for target in WES, GUS, victim:
        await pick(master, target)


async def past_games(phone):
    return (await phone.house.http.get("/api/live/past-games", headers=bearer(phone.token))).json()


def living(master):
    return [player["alive"] for player in master.view["square"]["players"]]


async def test_secret_plays_and_their_undo_send_nothing_to_other_phones(house):
    master, phones = await dealt(house)
    screen = await house.phone(master.code)
    bystanders = [phones[WES], phones[ANN], screen]
    heard = [list(phone.frames) for phone in bystanders]
    await order(master, "propose", decision={"targets": [{"player": WES}]})
    await pick(master, WES)
    assert phones[SAL].view["me"]["clues"][0]["role"] == "werewolf"
    await pick(master, ANN)
    await order(master, "undo", steps=2)
    assert not phones[SAL].view["me"].get("clues")
    assert [phone.frames for phone in bystanders] == heard


async def test_a_phone_sees_only_its_own_card_and_cannot_decide(house):
    master, phones = await dealt(house)
    await first_night(master)
    ann = phones[ANN]
    assert (ann.view["me"]["role"], ann.view.get("console")) == ("villager", None)
    assert [p["role"] for p in ann.view["square"]["players"]] == [None] * 4 + ["villager"]
    assert (len(master.events("outcome")), ann.events("outcome")) == (3, [])
    prompt = console(master)["prompt"]
    assert await ann.try_move("decide", prompt=prompt, decision=None) == "not-the-master"
    assert await master.try_move("decide", prompt=prompt - 1, decision=None) == "stale-prompt"


async def test_undo_survives_a_restart_and_takes_back_an_ending_and_its_wins(house):
    master, phones = await dealt(house)
    await first_night(master)
    before, ann = (console(master)["board"], master.log[:]), phones[ANN]
    await condemn(master, WES)
    assert [seat["wins"] for seat in master.room["seats"]] == [0, 0, 1, 1, 1, 1]
    await house.crash_and_restart()
    await master.connect()
    await ann.connect()
    assert ann.events("outcome")
    await order(master, "undo")
    assert (console(master)["board"], master.log) == before
    assert [seat["wins"] for seat in master.room["seats"]] == [0] * 6
    assert (ann.view["square"]["victory"], ann.events("outcome")) == (None, [])
    refusal = await master.try_move("undo", prompt=console(master)["prompt"], steps=4)
    assert refusal == "nothing-to-undo"


async def test_a_hidden_cast_is_hidden_from_guests(house):
    master, *phones = await lobby(house, hideCast=True)
    ann = phones[ANN]
    ann.frames.clear()
    await ann.reload()
    assert master.room["preview"]["cast"] == Counter(CAST.values())
    await master.do("start")
    await order(master, "deal", recorded=dict(enumerate(CAST.values())))
    assert ann.view["square"]["cast"] is None
    assert not [text for _, text in ann.frames if '"guard"' in text or '"seer"' in text]


async def test_a_poll_gathers_ballots_for_the_master_alone(house):
    master, phones = await dealt(house)
    assert await master.try_move("open-poll", prompt=console(master)["prompt"]) == "not-a-vote"
    await first_night(master)
    await order(master, "open-poll")
    ann, heard = phones[ANN], list(phones[WES].frames)
    poll = ann.view["ballot"]["poll"]
    assert ann.view["ballot"]["candidates"] == [WES, SAL, GUS]
    assert await ann.try_move("cast-ballot", poll=poll, candidate=ANN) == "vote-for-self"
    assert await ann.try_move("cast-ballot", poll=poll, candidate=BEN) == "not-a-candidate"
    assert await phones[BEN].try_move("cast-ballot", poll=poll, candidate=WES) == "cannot-vote"
    await ann.move("cast-ballot", poll=poll, candidate=SAL)
    assert (console(master)["poll"]["ballots"], phones[WES].frames) == ({str(ANN): SAL}, heard)
    await condemn(master, SAL)
    assert await ann.try_move("cast-ballot", poll=poll, candidate=WES) == "stale-prompt"


@pytest.mark.parametrize(("reveal", "dummies"), [(False, ["look"]), (True, [])])
async def test_a_dead_role_gets_a_dummy_call_while_it_is_hidden(house, reveal, dummies):
    master, _ = await dealt(house, revealOnDeath=reveal)
    await first_night(master, victim=SAL)
    await condemn(master, BEN)
    assert console(master)["offer"]["call"] == "protect"
    assert console(master).get("dummiesBefore", []) == dummies


async def test_dummy_calls_keep_the_dead_roles_rhythm(house):
    cast = {"Wyn": "white-werewolf", "Wes": "werewolf", "Ann": "villager", "Ben": "villager"}
    master, _ = await dealt(house, cast, revealOnDeath=False)
    await order(master, "decide", decision=None)
    await pick(master)
    await condemn(master, 0)
    nights = []
    for _ in range(4):
        nights.append(console(master).get("dummiesAfter", []))
        await order(master, "decide", decision=None)
        await order(master, "decide", decision=None)
    assert nights == [[], ["white-hunt"], [], ["white-hunt"]]


async def test_handing_over_to_a_player_gives_no_sight_of_the_board(house):
    master, phones = await dealt(house)
    await pick(master, WES)
    ann = phones[ANN]
    await master.do("hand-over", seat=ann.you)
    await ann.reload()
    assert (ann.room["host"], ann.view.get("console"), ann.events("outcome")) == (ann.you, None, [])


async def test_handing_over_to_a_newcomer_moves_the_console(house):
    master, _ = await dealt(house)
    await pick(master, WES)
    relief = await house.phone(master.code)
    await relief.do("join", name="Relief")
    await master.do("hand-over", seat=relief.you)
    assert (console(relief)["offer"]["call"], len(relief.events("outcome"))) == ("protect", 1)
    assert (master.view.get("console"), master.events("outcome")) == (None, [])


async def test_past_games_are_only_for_those_who_took_part(house):
    master, phones = await dealt(house)
    await first_night(master)
    await condemn(master, WES)
    await master.do("back-to-lobby")

    async def get(phone, path=""):
        return await house.http.get(f"/api/live/past-games{path}", headers=bearer(phone.token))

    (game,) = (await get(master)).json()
    assert (await get(master, f"/{game['id']}")).status_code == 200
    assert (await get(phones[ANN], f"/{game['id']}")).json()["view"].get("console") is None
    stranger = await house.phone(master.code)
    assert (await get(stranger)).json() == []
    assert (await get(stranger, f"/{game['id']}")).status_code == 404


async def test_a_removal_before_the_deal_costs_a_villager_or_leads_back_to_the_cast(house):
    master, *phones = await lobby(house, CAST | {"Cy": "villager"})
    settings = master.room["settings"] | {"cast": {"werewolf": 1, "seer": 1, "guard": 1}}
    await master.do("configure", game="game-master", settings=settings)
    await master.do("start")
    before = console(master)["prompt"]
    await master.do("remove-seat", seat=phones[ANN].you)
    assert console(master)["undealt"] == Counter(CAST.values())
    assert await master.try_move("deal", prompt=before, recorded={}) == "stale-prompt"
    await master.do("remove-seat", seat=phones[BEN].you)
    assert not master.view["isCancelled"]
    await master.do("remove-seat", seat=phones[GUS].you)
    assert (master.room["match"], master.room["calledOffBy"]) == (None, None)
    assert (master.room["obstacle"]["code"], await past_games(master)) == ("too-few-players", [])


async def test_a_removed_player_is_in_the_game_until_the_master_takes_them_out(house):
    master, phones = await dealt(house)
    ann, seat = phones[ANN], phones[ANN].you
    await pick(master, WES)
    await master.do("remove-seat", seat=seat)
    assert (console(master)["leavers"], living(master)[ANN], ann.you) == ([ANN], True, None)
    await order(master, "amend", correction={"type": "take-out", "player": ANN})
    assert (console(master)["leavers"], living(master)[ANN]) == ([], False)
    await pick(master, GUS)
    await order(master, "undo", steps=3, isPreview=True)
    assert [c["alive"] for c in console(master)["undoForecast"]["changes"] if c["alive"]] == [True]
    assert (living(master)[ANN], len(master.events("outcome"))) == (False, 3)
    await order(master, "undo", steps=3)
    await house.crash_and_restart()
    await master.connect()
    await ann.connect()
    assert (console(master)["offer"]["call"], console(master)["leavers"]) == ("look", [ANN])
    await order(master, "amend", correction={"type": "revive", "player": ANN})
    assert (console(master)["leavers"], ann.you, ann.view["me"]["role"]) == ([], seat, "villager")


async def test_reviving_a_player_who_was_taken_out_gives_the_seat_back(house):
    master, phones = await dealt(house)
    await phones[ANN].do("leave")
    await order(master, "amend", correction={"type": "take-out", "player": ANN})
    await pick(master, WES)
    await order(master, "amend", correction={"type": "revive", "player": ANN})
    assert (living(master)[ANN], phones[ANN].view["me"]["position"]) == (True, ANN)


@pytest.mark.parametrize("is_dealt", [False, True])
async def test_leaving_and_coming_straight_back_changes_nothing(house, is_dealt):
    names = ["Master", *CAST, "Cy", "Di"]
    master, _, sal, *_ = await house.party(names, "game-master", {"casting": "random"})
    await master.do("start")
    if is_dealt:
        await order(master, "deal")

    def game():
        return master.view | {"console": console(master) | {"prompt": 0, "question": 0}}

    before = game()
    await sal.do("leave")
    await sal.do("join", name="Sal")
    assert game() == before


async def test_the_narrator_is_given_the_masters_cue_until_the_dawn(house):
    master, _ = await dealt(house)
    screen = await house.phone(master.code)
    await order(master, "say-aloud", cue={"sleeps": None, "wakes": {"call": "look"}})
    assert screen.view["cue"]["wakes"]["call"] == "look"
    await first_night(master)
    assert screen.view["cue"] is None


async def test_all_follows_when_an_ending_is_undone(house):
    master, phones = await dealt(house, CAST | {"Cy": "villager"})
    await first_night(master)
    await phones[BEN].move("guess-wolves", players=[WES])
    await condemn(master, WES)
    await order(master, "write-review", review={"rating": 4})
    await phones[ANN].do("leave")
    assert len(await past_games(master)) == 1

    await order(master, "undo", steps=2)
    assert (await past_games(master), living(master)[ANN:]) == ([], [True] * 3)
    assert console(master)["leavers"] == [ANN]
    await pick(master, GUS)
    await condemn(master, WES)
    [game] = await past_games(master)
    assert (game["view"]["guesses"], game["view"]["console"]["review"]["rating"]) == ({}, 4)


async def test_own_roles_are_hidden_with_the_cast(house):
    master, ann, *_ = await lobby(house, hideCast=True)
    own = [{"name": "Baker", "count": 0}]
    await master.do(
        "configure", game="game-master", settings=master.room["settings"] | {"ownRoles": own}
    )
    await master.do("start")
    await order(master, "deal")
    assert console(master)["ownRoles"][0]["name"] == "Baker"
    assert not [text for _, text in ann.frames if "Baker" in text]
