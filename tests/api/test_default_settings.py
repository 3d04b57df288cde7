"""Each setting has one default, and a key that is no setting is refused."""

import json

import pytest

from tests.kits.kit import catalogue
from tests.support.house import bearer

GAMES = list(catalogue())


async def room_in(house, language, game):
    token = await house.guest()
    wanted = {"name": "Ann", "game": game, "language": language}
    made = await house.http.post("/api/live/rooms", json=wanted, headers=bearer(token))
    return await house.phone(made.json()["code"], token)


@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize("game", GAMES)
async def test_whatever_is_left_out_is_as_the_room_began(house, game, language):
    host = await room_in(house, language, game)
    first = host.room["settings"]
    for given in [{}, *({key: value} for key, value in first.items())]:
        await host.do("configure", game=game, settings=given)
        assert host.room["settings"] == first


@pytest.mark.parametrize(
    ("game", "given", "expected"),
    [
        ("millers-hollow", {"beatSeconds": 30}, {"loversWinOnlyTogether": True, "hunch": True}),
        ("game-master", {"options": {}}, {"loversWinOnlyTogether": True}),
        ("classic", {"deadSeeRoles": True}, {"night": "together", "onACall": False}),
        ("taboo", {"teams": 2}, {"decks": ["everyday"]}),
        ("impostor", {"rounds": 1}, {"decks": ["everyday"]}),
    ],
)
async def test_one_change_leaves_the_other_rules_right(house, game, given, expected):
    [host] = await house.party(["Ann"], game, given)
    assert host.room["settings"].items() >= (given | expected).items()


async def test_the_seer_is_quiet_by_default(house):
    options = (await house.http.get("/api/live/games/game-master/reference")).json()["options"]
    [seer] = [option for option in options if option["name"] == "seerIsTalkative"]
    assert seer["default"] is False and "usual" not in seer


@pytest.mark.parametrize(
    ("game", "given", "field"),
    [
        *((game, {"secnds": 30}, "secnds") for game in GAMES),
        ("millers-hollow", {"options": {"has_sheriff": False}}, "options.has_sheriff"),
        ("millers-hollow", {"options": {"voteSeconds": 1}}, "options.voteSeconds"),
        ("game-master", {"ownRoles": [{"name": "Spy", "wake": "never"}]}, "ownRoles[0].wake"),
        ("game-master", {"cards": [{"role": "seer"}]}, "cards[0].owner"),
        ("classic", {"timers": None}, "timers"),
    ],
)
async def test_a_key_that_is_wrong_is_refused_by_name(house, game, given, field):
    [host] = await house.party(["Ann"], game)
    before = host.room["settings"]
    assert await host.attempt("configure", game=game, settings=given) == "bad-settings"
    assert json.loads(host.wire.frames[-1])["problem"]["details"] == {"field": field}
    assert host.room["settings"] == before


async def test_a_start_with_somebody_offline_must_say_what_to_do(house):
    host, *_, di = await house.party(["Ann", "Bob", "Cy", "Di"], "millers-hollow")
    await di.wire.close()
    assert await host.attempt("start") == "players-offline"
    assert host.room["match"] is None
    await host.do("start", absent="deal-in")
    assert len(host.view["square"]["players"]) == 4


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
