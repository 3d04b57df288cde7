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


async def test_a_room_opens_as_a_first_game_and_goes_back_to_the_full_game(house):
    game, token = "millers-hollow", await house.guest()
    wanted = {"name": "Ann", "game": game, "preset": "first-game"}
    _, made = await house.call("POST", "/api/live/rooms", wanted, token)
    host = await house.phone(made["code"], token)
    first = host.room["settings"]
    assert (first["casting"], first["options"]["hasSheriff"]) == ("simple", False)
    await host.do("configure", game=game, settings=first | {"onACall": True})
    await host.do("configure", game=game, preset="full-game")
    [usual] = await house.party(["Bob"], game)
    assert host.room["settings"] == usual.room["settings"] | {"onACall": True}


@pytest.mark.parametrize(("game", "preset"), [("taboo", "first-game"), ("millers-hollow", "x")])
async def test_a_preset_that_the_game_lacks_is_refused(house, game, preset):
    wanted = {"name": "Ann", "game": game, "preset": preset}
    status, problem = await house.call("POST", "/api/live/rooms", wanted, await house.guest())
    assert (status, problem["code"]) == (400, "bad-settings")


@pytest.mark.parametrize("game", ["millers-hollow", "game-master"])
async def test_a_new_rooms_lovers_win_only_together_even_after_the_rules_are_reset(house, game):
    [host] = await house.party(["Ann"], game)
    await host.do("configure", game=game, settings=host.room["settings"] | {"options": {}})
    assert host.room["settings"]["loversWinOnlyTogether"] is True
    await host.do("configure", game=game, settings={})
    assert host.room["settings"]["loversWinOnlyTogether"] is False
