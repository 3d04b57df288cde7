"""The room says which of the host's tools it offers, and refuses the others."""

from parlour.rooms.core.room import Policy

WITH_BOTS = "millers-hollow"


async def test_the_tools_follow_the_game_and_whether_it_is_running(house):
    host, *_ = await house.party(["Ann", "Bob", "Cy", "Di", "Eve"], WITH_BOTS)
    in_the_lobby = set(host.room["tools"])
    await host.do("configure", game="taboo")
    assert in_the_lobby - set(host.room["tools"]) == {
        "add-bot",
        "replace-with-bot",
        "skip-to-the-end",
    }
    assert await host.attempt("add-bot", name="Bo") == "no-bots-here"
    await host.do("configure", game=WITH_BOTS)
    await host.do("start")
    assert in_the_lobby - set(host.room["tools"]) == {
        "configure",
        "set-call",
        "show-podium",
        "merge-seats",
        "strike-game",
        "new-season",
    }
    assert await host.attempt("show-podium", isShown=True) == "game-running"


async def test_a_room_for_one_game_has_no_bots_even_if_its_game_does(house):
    policy = Policy("classic", 8, 20, single_game=True)
    settings = house.rooms.environment.games[WITH_BOTS].default_settings("en")

    def first_command(draft):
        draft.room.notes = "{}"

    await house.rooms.create(policy, lambda: "ABC123", WITH_BOTS, settings, first_command)
    host, guest, *_ = phones = [await house.phone("ABC123") for _ in range(5)]
    for number, phone in enumerate(phones):
        await phone.do("join", name=f"P{number}")
    assert (host.room["tools"], host.room["abilities"]["bots"]) == ([], False)
    assert await host.attempt("add-bot", name="Bo") == "single-game"
    assert await host.attempt("start", absent="bots") == "single-game"
    assert not host.room["hasClosed"]
    await host.do("start")
    assert host.room["hasClosed"]
    assert await host.attempt("replace-with-bot", seat=guest.you) == "single-game"
    assert await guest.attempt("leave") == "room-closed"
