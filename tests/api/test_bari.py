import re
from pathlib import Path
from urllib.parse import quote

import pytest

from parlour.games.decks.deck import cards_of
from tests.support.bari import PARAMETERS, Client, host, join, names, started
from tests.support.house import Wire

TOKEN = {"token": "correct-horse-battery"}
ROSTER = ["HOST-PARAMETERS", *["TEAM-STATUS"] * 2, *["PLAYER-STATUS"] * 4, "SCORE"]


async def test_a_turn_from_kickoff_to_time_out(house):
    path, giver, guesser, rival, _ = await started(house)
    watcher = Client(house, path)
    assert names(await watcher.news()) == [*ROSTER, "WAIT-FOR-KICKOFF"]
    public, secret = await giver.ask("KICKOFF")
    assert public[3]["utcTimeout"] == house.clock.now / 1000 + 30
    assert secret[3].keys() - public[3].keys() == {"secret", "disallowed"}
    assert (await rival.news())[-2:] == [public, secret]
    assert (await guesser.news())[-1:] == await watcher.news() == [public]

    resolved, score, *next_word = await giver.ask("COMPLETED", 1, 1)
    assert resolved[3]["secret"] == secret[3]["secret"]
    assert score[1][str(public[3]["team"])] == 1
    assert await watcher.news() == [resolved, score, next_word[0]]
    assert names(await giver.ask("COMPLETED", 1, 1)) == ["COMPLETED-BAD"]

    await house.wait(30)
    timed_out, *rest = await watcher.news()
    assert timed_out[3]["state"] == "TIMED_OUT"
    assert names(rest) == ["SCORE", "PLAYER-STATUS", "WAIT-FOR-KICKOFF"]


async def test_a_finished_game_is_listed_and_takes_only_its_own_players(house):
    path, first, third, second, fourth = await started(house)
    for giver in (first, second, third, fourth):
        await giver.ask("KICKOFF")
        await house.wait(30)
    assert (await first.news())[-1] == ["GAME-OVER", [1, 2]]
    ((_, _, status),) = await Client(house, "/lobby").news()
    assert (status["gameState"], status["winners"]) == ("GAME_OVER", [1, 2])
    assert names(await Client(house, path).ask("JOIN", "eve", 0)) == ["JOIN-BAD"]
    await join(house, path, "ann")


async def test_alerts_and_a_pause_are_in_the_snapshot(house):
    path, giver, _, rival, _ = await started(house)
    await giver.ask("KICKOFF")
    alert = ["ALERT", 1, 1, {"from": rival.name}]
    assert await rival.ask("ALERT", 1, 1, {"from": "somebody"}) == [alert]
    await house.wait(10)
    paused = ["PAUSED", {"by": rival.name, "remainingSec": 20}]
    assert await rival.ask("PAUSE") == [paused]
    assert (await Client(house, path).news())[-2:] == [alert, paused]
    await house.wait(100)
    _, _, secret = await giver.ask("RESUME")
    assert secret[3]["utcTimeout"] == house.clock.now / 1000 + 20
    assert names(await giver.ask("COMPLETED", 1, 1)) == ["COMPLETED-BAD"]
    assert names(await giver.ask("ALERT-ACK", *alert[1:])) == ["ALERT-ACK"]
    assert names(await giver.ask("COMPLETED", 1, 1)) == ["TURN", "SCORE", "TURN", "TURN"]


async def test_a_late_rival_sees_the_card_at_once(house):
    path, giver, *_ = await started(house)
    _, secret = await giver.ask("KICKOFF")
    joined = await Client(house, path).ask("JOIN", "eve", 3 - secret[3]["team"])
    assert names(joined) == ["TEAM-STATUS", "PLAYER-STATUS", "TURN", "JOIN-OKAY"]
    assert joined[2] == secret


async def test_bad_messages_are_answered_and_reach_nobody_else(house):
    path, giver, guesser, *_ = await started(house)
    await giver.ask("KICKOFF")
    await guesser.news()
    room, lobby = Wire(house, path), Wire(house, "/lobby")
    for wire, message, answer in [
        *((room, junk, "ERROR") for junk in ("{", "[]", "7", "[[]]", "[" * 9000, '["HOST"]')),
        (room, ["JOIN", "eve", True], "JOIN-BAD"),
        (room, ["JOIN", "eve\n", 1], "JOIN-BAD"),
        (room, ["JOIN", "<b>", 1], "JOIN-BAD"),
        (room, ["JOIN", "eve", 3], "JOIN-BAD"),
        (room, ["JOIN", "eve", 1, {"token": "short"}], "JOIN-BAD"),
        (room, ["COMPLETED", 1, 1], "COMPLETED-BAD"),
        (lobby, ["HOST"], "HOST-BAD"),
        (lobby, ["HOST", [], PARAMETERS], "HOST-BAD"),
        (lobby, ["HOST", "taboo", PARAMETERS | {"wordSets": [["x"]]}], "HOST-BAD"),
    ]:
        wire.send(message)
        name, reason = await wire.next(lambda frame: frame[0].endswith(("ERROR", "-BAD")))
        assert (name, "<" in reason) == (answer, False), message
    room.send(" " * 20_000)
    assert await guesser.news() == []
    assert names(await giver.ask("DISCARD", 1, 1))[:2] == ["TURN", "SCORE"]
    assert room.closed


async def test_a_token_guards_its_seat_and_is_stored_hashed(house, tmp_path):
    path = await host(house)
    await join(house, path, "ann", 0, TOKEN)
    other = Client(house, path)
    for attempt in (["ann", 0], ["ann", 0, {"token": "x" * 16}], ["bob", 0, TOKEN]):
        assert names(await other.ask("JOIN", *attempt)) == ["JOIN-BAD"]
    await join(house, path, "ann", 0, TOKEN)
    stored = b"".join(map(Path.read_bytes, tmp_path.glob("parlour.db*")))
    assert b'"ann"' in stored
    assert TOKEN["token"].encode() not in stored


async def test_a_later_token_cannot_lock_an_open_seat(house):
    path = await host(house)
    for options in ({}, TOKEN, {}):
        await join(house, path, "ann", 0, options)


async def test_a_private_room_is_unlisted_and_needs_tokens(house):
    lobby = Client(house, "/lobby")
    path = await host(house, private=True)
    assert re.fullmatch("/taboo:[a-z][a-z0-9]{20,}", path)
    assert names(await Client(house, path).ask("JOIN", "ann", 0)) == ["JOIN-BAD"]
    await join(house, path, "ann", 0, TOKEN)
    assert await lobby.news() == await Client(house, "/lobby").news() == []
    assert (await house.http.get("/api/live/rooms")).json() == []


async def test_a_closed_roster_takes_no_new_names(house):
    path, *_ = await started(house, lateJoin=False)
    assert names(await Client(house, path).ask("JOIN", "eve", 0)) == ["JOIN-BAD"]
    await join(house, path, "ann")


async def test_a_page_guest_and_a_bari_client_share_a_game(house):
    path = await host(house, numTeams=1)
    ann, phone = await join(house, path, "ann"), await house.phone(path[1:])
    await phone.do("join", name="Pia")
    assert names(await Client(house, path).ask("JOIN", "Pia", 0)) == ["JOIN-BAD"]
    await phone.do("say", channel="room", text="hello")
    await phone.move("ready")
    assert (await ann.ask("READY"))[-1] == ["WAIT-FOR-KICKOFF", 1, "ann"]
    _, secret = await ann.ask("KICKOFF")
    await phone.move("buzz", turn=1, word=1)
    assert await ann.news() == [["ALERT", 1, 1, {"from": "Pia"}]]
    await phone.reload()
    assert not any(f'"{secret[3]["secret"]}"' in text for _, text in phone.frames)
    assert names(await Client(house, path).news())[-2:] == ["TURN", "ALERT"]


async def beside_a_page_guest(house, *options):
    """Ann, on a bari client, is offered the first turn. Pia is on the page."""
    path = await host(house, numTeams=1)
    ann, pia = await join(house, path, "ann", 0, *options), await house.phone(path[1:])
    await pia.do("join", name="Pia")
    await pia.move("ready")
    await ann.ask("READY")
    return path, ann, pia


async def test_a_buzz_from_the_page_does_not_block_the_old_client(house):
    _, ann, pia = await beside_a_page_guest(house)
    await ann.ask("KICKOFF")
    await pia.move("buzz", turn=1, word=1)
    assert names(await ann.ask("COMPLETED", 1, 1))[:3] == ["ALERT-ACK", "TURN", "SCORE"]
    assert (pia.view["teams"][0]["score"], pia.view["buzzes"]) == (1, [])


async def test_a_pause_from_the_page_does_not_block_the_old_client(house):
    _, ann, pia = await beside_a_page_guest(house)
    for request in ["KICKOFF"], ["COMPLETED", 1, 1], ["DISCARD", 1, 2]:
        await pia.move("pause-game")
        assert (await ann.ask(*request))[0] == ["RESUMED", {"by": "ann"}]
    assert (pia.view["word"], pia.view["pause"]) == (3, None)


async def test_a_refused_play_leaves_the_pages_buzz_and_pause_alone(house):
    path, ann, pia = await beside_a_page_guest(house)
    await ann.ask("KICKOFF")
    bob = await join(house, path, "bob")
    await pia.move("buzz", turn=1, word=1)
    await pia.move("pause-game")
    assert names(await bob.ask("COMPLETED", 1, 1)) == ["COMPLETED-BAD"]
    assert names(await ann.ask("COMPLETED", 1, 2)) == ["COMPLETED-BAD"]
    assert (pia.view["buzzes"], pia.view["pause"]["by"]) == ([pia.you], pia.you)


async def test_a_client_with_a_token_answers_the_page_itself(house):
    _, ann, pia = await beside_a_page_guest(house, TOKEN)
    await ann.ask("KICKOFF")
    await pia.move("buzz", turn=1, word=1)
    assert await ann.ask("COMPLETED", 1, 1) == [["COMPLETED-BAD", "Acknowledge every alert first"]]
    await pia.move("pause-game")
    assert await ann.ask("DISCARD", 1, 1) == [["DISCARD-BAD", "The game is paused"]]


@pytest.mark.parametrize(
    "arguments", [["chat"], ["dirty7", {"numPlayers": 2}], ["durak", {}], ["dirty7", [], 2, 1]]
)
async def test_hosting_another_of_baris_games_says_that_there_is_only_taboo(house, arguments):
    answer = await Client(house, "/lobby").ask("HOST", *arguments)
    assert answer == [["HOST-BAD", "This server hosts only Taboo"]]


@pytest.mark.parametrize("arguments", [[], [{}], [PARAMETERS, 1]])
async def test_hosting_taboo_takes_exactly_its_parameters(house, arguments):
    answer = await Client(house, "/lobby").ask("HOST", "taboo", *arguments)
    assert answer == [["HOST-BAD", "Wrong arguments"]]


async def test_page_rooms_are_unlisted_and_out_of_reach(house):
    lobby = Client(house, "/lobby")
    phone, *_ = await house.party(["Ann", "Bob", "Cy", "Di"], "taboo")
    await phone.do("start")
    for path in (f"/{phone.code}", f"/taboo:{phone.code}", "/taboo:1"):
        assert await Wire(house, path).next() == ["ERROR", "Bad path"]
    assert await lobby.news() == await Client(house, "/lobby").news() == []


async def test_room_numbers_go_on_after_a_restart(house):
    assert await host(house) == "/taboo:1"
    await host(house, private=True)
    await house.crash_and_restart()
    assert await host(house) == "/taboo:2"


@pytest.mark.parametrize(("seconds_down", "seconds_left"), [(10, 30), (100, 30)])
async def test_a_turn_outlasts_a_restart(house, seconds_down, seconds_left):
    path, giver, *_ = await started(house)
    _, before = await giver.ask("KICKOFF")
    await house.crash_and_restart(seconds_down)
    await house.wait(0)
    ((_, _, status),) = await Client(house, "/lobby").news()
    assert {n for team in status["clientCount"].values() for n in team.values()} == {0}
    _, after, _ = await Client(house, path).ask("JOIN", giver.name, 0)
    assert after[3] == before[3] | {"utcTimeout": house.clock.now / 1000 + seconds_left}


async def test_a_pause_outlasts_a_restart_until_the_giver_plays(house):
    path, giver, guesser, *_ = await started(house)
    await giver.ask("KICKOFF")
    (paused,) = await guesser.ask("PAUSE")
    await house.crash_and_restart(100)
    assert (await Client(house, path).news())[-1] == paused
    giver = await join(house, path, giver.name)
    assert (await giver.ask("DISCARD", 1, 1))[0] == ["RESUMED", {"by": giver.name}]


@pytest.mark.parametrize("typed", ["1", "#1", "Room #1", "room1", "Taboo:1"])
async def test_the_page_finds_a_room_by_what_the_old_lobby_shows(house, typed):
    await started(house)
    assert (await house.http.get(f"/api/live/rooms/{quote(typed)}")).json()["code"] == "taboo:1"
    assert (await house.http.get("/api/live/rooms/2")).status_code == 404


async def test_the_old_clients_word_set_is_the_everyday_deck(house):
    path, giver, *_ = await started(house, wordSets=["test"])
    assert (await Client(house, path).news())[0][1]["wordSets"] == ["test"]
    _, secret = await giver.ask("KICKOFF")
    everyday = house.rooms.environment.games["taboo"].decks.shared["everyday"]
    assert secret[3]["secret"] in [card.secret for card in cards_of(everyday)]
