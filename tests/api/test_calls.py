"""The room's switch for playing on a call, and its queue of raised hands."""

from collections import Counter

from parlour.storage import formats
from tests.support.regulars import owner_of

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]
SETTINGS = {"classic": "onACall", "game-master": "onACall", "impostor": "typesClues"}


async def test_every_game_follows_the_switch(house):
    ann, ben, *_ = await house.party(NAMES, "taboo")
    assert await ben.attempt("set-call", isOn=True) == "not-host"
    for is_on in True, False:
        await ann.do("configure", game="taboo")
        await ann.do("set-call", isOn=is_on)
        for game, key in SETTINGS.items():
            for settings in {}, {"settings": {}}:
                await ann.do("configure", game=game, **settings)
                assert ben.room["onACall"] == ben.room["settings"][key] == is_on


async def test_the_switch_follows_a_games_setting_and_a_setup_ends_no_call(house):
    ann, *_ = await house.party(NAMES, "impostor")
    await owner_of(ann).save(ann, "setup", "At home")
    await ann.do("configure", game="classic", settings={"onACall": True, "deadSeeRoles": True})
    await owner_of(ann).use(ann, "At home")
    assert ann.room["onACall"] and ann.room["settings"]["typesClues"]
    await ann.do("set-call", isOn=False)
    await ann.do("configure", game="classic")
    assert not (ann.room["settings"]["onACall"] or ann.room["settings"]["deadSeeRoles"])


async def test_a_call_and_taboo_on_one_phone_rule_each_other_out(house):
    ann, *_ = await house.party(NAMES, "taboo")
    await ann.do("configure", game="taboo", settings={"onePhone": True, "justTeams": True})
    await ann.do("configure", game="impostor", settings={"typesClues": True})
    await ann.do("configure", game="taboo")
    assert ann.room["onACall"] and not ann.room["settings"]["onePhone"]
    await ann.do("configure", game="taboo", settings={"onePhone": True})
    assert not ann.room["onACall"]


async def test_steps_in_which_people_type_are_longer(house):
    ann, *_ = await house.party(NAMES, "classic")
    for game in "classic", "impostor":
        lengths = []
        for is_on in False, True:
            await ann.do("configure", game=game)
            await ann.do("set-call", isOn=is_on)
            await ann.do("start")
            await ann.do("skip-step", match=ann.room["match"], step=ann.room["step"])
            lengths.append(ann.view["timer"]["length"])
            await ann.do("back-to-lobby")
        assert lengths[1] == 1.5 * lengths[0]


async def test_raised_hands_form_a_queue_that_everybody_sees(house):
    ann, ben, cy, di, ed = await house.party(NAMES, "impostor")
    assert await ben.attempt("raise-hand") == "not-on-a-call"
    await ann.do("set-call", isOn=True)
    for phone in cy, ben, di, ed, cy:
        await phone.do("raise-hand")
    assert ann.room["hands"] == [cy.you, ben.you, di.you, ed.you]
    assert await ben.attempt("lower-hand", seat=cy.you) == "not-host"
    await ann.do("lower-hand", seat=cy.you)
    await ben.do("lower-hand")
    await di.do("leave")
    assert cy.room["hands"] == [ed.you]
    await ann.do("start")
    assert cy.room["hands"] == []


def test_a_stored_room_that_was_set_up_for_a_call_is_on_one():
    room = b'{"policy":{},"game":"impostor","settings":{"impostor":{"typesClues":true}}}'
    assert b'"isOnACall":true' in formats.upgraded(5, room, None)[0]
    assert b"isOnACall" not in formats.upgraded(5, room.replace(b"true", b"false"), None)[0]


async def test_with_a_game_master_the_wolves_have_a_chat_from_their_first_hunt_on(house):
    roles = ["werewolf", "werewolf", "seer", "villager", "villager"]
    cast = {"casting": "custom", "cast": Counter(roles), "options": {"hasSheriff": False}}
    master, wolf, mate, seer, *_ = await house.party([*NAMES, "Flo"], "game-master", cast)
    await master.do("set-call", isOn=True)
    await master.do("start")

    async def play(move, **fields):
        await master.move(move, prompt=master.view["console"]["prompt"], **fields)

    def howl(phone):
        return phone.attempt("say", channel="wolves", text="Ed?")

    await play("deal", recorded=dict(enumerate(roles)))
    assert await howl(wolf) == "channel-closed"
    while master.view["console"]["offer"]["call"] != "hunt":
        await play("decide", decision=None)
    assert [await howl(it) for it in (wolf, master, seer)] == [None, None, "channel-closed"]
    assert [len(it.events("said")) for it in (master, mate, seer)] == [2, 2, 0]

    await play("decide", decision={"targets": [{"player": 3}]})
    while master.view["square"]["phase"] == "night":
        await play("decide", decision=None)
    assert (await howl(wolf), len(wolf.events("said"))) == ("channel-closed", 2)
    await play("amend", correction={"type": "change-role", "player": 0, "role": "villager"})
    assert (wolf.view["packChat"], wolf.events("said")) == (None, [])
