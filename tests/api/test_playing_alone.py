"""One request starts a game with bots."""

import pytest

from tests.support.house import bearer

BOTS = [f"Bot {number}" for number in range(7)]


async def ask(house, token, **fields):
    body = {"game": "millers-hollow", "name": "Ann", "bots": BOTS} | fields
    return await house.http.post("/api/live/solo-games", json=body, headers=bearer(token))


async def play(house, token, **fields):
    reply = await ask(house, token, **fields)
    assert reply.is_success, reply.text
    return await house.phone(reply.json()["code"], token)


async def mine(house, token, what):
    return (await house.http.get(f"/api/live/{what}", headers=bearer(token))).json()


@pytest.mark.parametrize("role", ["villager", "werewolf", "seer"])
async def test_the_suggested_cast_has_the_roles_that_the_page_counts_on(house, role):
    ann = await play(house, await house.guest(), settings={"soloRole": role})
    assert ann.view["me"]["card"]["role"] == role
    assert [seat["name"] for seat in ann.room["seats"]] == ["Ann", *BOTS]


async def test_the_clock_of_a_game_that_opened_its_room_runs(house):
    ann = await play(house, await house.guest(), settings={"introduction": False})
    await house.wait(61)
    assert ann.view["step"]["kind"] != "reveal"


@pytest.mark.parametrize("in_between", ["nothing", "leave", "another-game"])
async def test_the_next_game_alone_is_in_the_same_room(house, in_between):
    first = await play(house, token := await house.guest())
    if in_between == "leave":
        await first.do("leave")
    elif in_between == "another-game":
        await first.do("back-to-lobby")
        await first.do("configure", game="taboo")
    again = await play(house, token, name="Bot 0", bots=[*BOTS[1:], "Bo"])
    assert (again.code, again.room["match"]) == (first.code, 2)
    assert {seat["name"] for seat in again.room["seats"]} == {*BOTS, "Bo"}
    assert again.view["me"] and len(await mine(house, token, "my-rooms")) == 1


async def test_a_room_that_a_friend_has_joined_is_left_as_it_is(house):
    first = await play(house, token := await house.guest())
    await (await house.phone(first.code)).do("join", name="Wes")
    assert (await play(house, token)).code != first.code
    assert first.room["match"] == 1


async def test_playing_alone_leaves_the_hosts_own_room_and_last_set_up(house):
    (host,) = await house.party(["Ann"], "millers-hollow", {"day": "trials"})
    before = await mine(house, host.token, "last-setups")
    await house.wait(5)
    alone = await play(house, host.token, settings={"soloRole": "seer", "bots": "quiet"})
    await alone.do("back-to-lobby")
    await alone.do("configure", game="classic")
    await alone.do("start")
    assert alone.code != host.code
    assert await mine(house, host.token, "last-setups") == before
    body = {"game": "millers-hollow", "name": "Ann", "fromLastSetup": True}
    made = await house.http.post("/api/live/rooms", json=body, headers=bearer(host.token))
    settings = (await house.phone(made.json()["code"], host.token)).room["settings"]
    assert (settings["day"], settings["bots"]) == ("trials", "talking")


@pytest.mark.parametrize(
    "fields", [{"game": "taboo"}, {"game": "chess"}, {"bots": []}, {"settings": {"soloRole": "x"}}]
)
async def test_a_game_that_cannot_start_leaves_no_room(house, fields):
    assert (await ask(house, token := await house.guest(), **fields)).is_client_error
    assert await mine(house, token, "my-rooms") == []
