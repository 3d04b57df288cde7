"""Bots and estimates, through the live protocol."""

import pytest

from tests.support.house import bearer
from tests.support.timed import Dealt

GAME = "millers-hollow"
NAMES = ["Ann", "Wes", "Ben", "Cy", "Di"]


async def test_a_bot_plays_on_for_a_wolf_who_leaves(house):
    house.rooms.environment.games[GAME] = Dealt(["villager", "werewolf", *["villager"] * 3])
    settings = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}
    ann, wes, *_ = await house.party(NAMES, GAME, settings)
    await ann.do("start")
    await house.wait(105)
    await wes.do("leave")
    await house.wait(20)
    await house.wait(20)
    alive = [player["alive"] for player in ann.view["square"]["players"]]
    assert alive[1] and alive.count(False) == 1
    assert wes.view["me"] is None


async def test_the_host_alone_gets_an_estimate_of_a_cast_that_can_start(house):
    ann, wes = await house.party(NAMES[:2], GAME)

    async def estimate(phone):
        path = f"/api/live/rooms/{phone.code}/estimate"
        return await house.http.get(path, headers=bearer(phone.token))

    assert (await estimate(ann)).is_client_error
    for name in NAMES[2:]:
        await ann.do("add-bot", name=name)
    assert (await estimate(wes)).is_client_error
    result = (await estimate(ann)).json()
    assert sum(result["wins"].values()) == result["games"] > 100
    assert min(result["wins"]["villagers"], result["wins"]["werewolves"]) > 0


async def _party_with_bots(house, bots=2):
    """The bots sit between the host and the four others."""
    (ann,) = await house.party(NAMES[:1], GAME)
    for number in range(bots):
        await ann.do("add-bot", name=f"Bot {number}")
    phones = [ann]
    for name in NAMES[1:]:
        phones.append(await house.phone(ann.code))
        await phones[-1].do("join", name=name)
    return phones


async def _last_players(house, phone):
    games = (await house.http.get("/api/live/past-games", headers=bearer(phone.token))).json()
    return {player["name"] for player in games[0]["players"]}


@pytest.mark.parametrize("other", ["taboo", "impostor", "game-master"])
@pytest.mark.parametrize("werewolf", [GAME, "classic"])
async def test_bots_sit_out_a_game_without_bots_and_come_back(house, other, werewolf):
    ann, *_ = await _party_with_bots(house, bots=12)
    seats = [(seat["id"], seat["name"]) for seat in ann.room["seats"]]
    await ann.do("configure", game=other)
    assert ann.room["obstacle"] is None
    await ann.do("start")
    await ann.do("back-to-lobby")
    assert await _last_players(house, ann) == set(NAMES[other == "game-master" :])

    await ann.do("configure", game=werewolf)
    await ann.do("start")
    assert [(seat["id"], seat["name"]) for seat in ann.room["seats"]] == seats
    assert [player["seat"] for player in ann.view["square"]["players"]] == [s for s, _ in seats]


async def test_bots_that_sit_out_do_not_make_up_the_numbers(house):
    (ann,) = await house.party(NAMES[:1], GAME)
    for name in NAMES[1:]:
        await ann.do("add-bot", name=name)
    await ann.do("configure", game="impostor")
    assert await ann.attempt("start") == "too-few-players"


async def test_bots_that_sit_out_take_nobodys_place_in_a_full_room(house):
    ann, *_ = await _party_with_bots(house, bots=55)
    late = await house.phone(ann.code)
    assert await late.attempt("join", name="Eve") == "room-full"
    await ann.do("configure", game="taboo")
    await late.do("join", name="Eve")


async def test_a_new_seating_order_leaves_bots_that_sit_out_in_their_places(house):
    phones = await _party_with_bots(house)
    await phones[0].do("configure", game="impostor")
    await phones[0].do("arrange", seats=[phone.you for phone in reversed(phones)])
    names = [seat["name"] for seat in phones[0].room["seats"]]
    assert names == ["Di", "Bot 0", "Bot 1", "Cy", "Ben", "Wes", "Ann"]


async def test_somebody_whose_stand_in_sat_out_can_join_the_running_game(house):
    ann, wes, *_ = await _party_with_bots(house)
    await ann.do("replace-with-bot", seat=(seat := wes.you))
    await ann.do("configure", game="taboo")
    await ann.do("start")
    await wes.do("join", name="Wes")
    assert any(seat in team["seats"] for team in ann.view["teams"])


async def test_the_ending_shows_whose_game_a_bot_finished(house):
    ann, wes, *_ = await _party_with_bots(house)
    await ann.do("start")
    await ann.do("replace-with-bot", seat=(seat := wes.you))
    while not ann.room["over"]:
        await ann.do("skip-step", match=1, step=ann.room["step"])

    def is_marked():
        return next(each["isBot"] for each in ann.room["seats"] if each["id"] == seat)

    assert is_marked()
    await wes.do("join", name="Wes")
    assert not is_marked()
