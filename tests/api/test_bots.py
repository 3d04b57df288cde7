"""Bots and estimates, through the live protocol."""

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
