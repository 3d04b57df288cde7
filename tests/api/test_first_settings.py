"""What a new room of Werewolf starts with, and what settings that leave things out mean."""

import pytest


@pytest.mark.parametrize("game", ["millers-hollow", "game-master"])
async def test_a_new_rooms_seer_is_quiet(house, game):
    [host] = await house.party(["Ann"], game)
    assert host.room["settings"]["options"] == {"seerIsTalkative": False}
    await host.do("configure", game=game, settings={})
    assert host.room["settings"]["options"] == {}


async def test_a_new_room_plays_in_the_same_room(house):
    [host] = await house.party(["Ann"], "millers-hollow")
    assert host.room["settings"]["onACall"] is False
    await host.do("configure", game="classic")
    assert host.room["settings"]["packChat"] is False
    await host.do("configure", game="classic", settings={})
    assert host.room["settings"]["packChat"] is True


@pytest.mark.parametrize(
    ("game", "rule"),
    [("millers-hollow", "hunch"), ("classic", "hunch"), ("classic", "everyonePicks")],
)
async def test_a_new_room_has_the_hunch_and_waits_for_bets(house, game, rule):
    [host] = await house.party(["Ann"], game)
    assert host.room["settings"][rule] is True
    await host.do("configure", game=game, settings={})
    assert host.room["settings"][rule] is False


async def test_the_reference_tells_the_usual_rules_from_the_defaults(house):
    options = (await house.http.get("/api/live/games/game-master/reference")).json()["options"]
    unlike = {o["name"]: o["usual"] for o in options if o["usual"] != o["default"]}
    assert unlike == {"seerIsTalkative": False}
