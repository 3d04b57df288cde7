"""Games stored under other defaults keep their rules, and the next ones get the right ones."""

import json

import pytest
from sqlalchemy import text

from parlour.storage import formats
from tests.stored.record import RELEASES
from tests.support.house import House
from tests.support.regulars import Person, guest

OLD_SETUP = {"options": {}, "loversWinOnlyTogether": False, "hunch": False, "bots": "quiet"}
UPGRADED = OLD_SETUP | {"options": {"seerIsTalkative": True}, "loversWinOnlyTogether": True}


def house_after(version, database_url):
    games = json.loads((RELEASES / version / "games.json").read_text("utf-8"))
    house = House(database_url)
    house.clock.now = games["now"] + 1000
    return house, {name: game["kept"] for name, game in games["running"].items()}


@pytest.mark.parametrize("kind", ["Unmoderated", "GameMaster"])
async def test_a_running_game_keeps_its_rules_and_its_room_gets_the_lovers_rule(
    kind, install, database_url
):
    install("0.1.0")
    house, running = house_after("0.1.0", database_url)
    async with house:
        opened = await house.rooms.by_code(running[kind]["code"])
        village = opened.state.village
        assert village.options.seer_is_talkative and not village.lovers_win_only_together
        host = await house.phone(running[kind]["code"], running[kind]["tokens"][0])
        assert host.room["settings"]["loversWinOnlyTogether"] is True
        assert host.room["settings"]["options"]["seerIsTalkative"] is True
        if kind == "Unmoderated":
            assert (opened.state.settings.hunch, opened.state.settings.bots) == (False, "quiet")


async def test_a_quiet_seer_stays_quiet(install, database_url):
    install("0.2.0")
    house, running = house_after("0.2.0", database_url)
    async with house:
        opened = await house.rooms.by_code(running["Unmoderated"]["code"])
        assert not opened.state.village.options.seer_is_talkative


async def test_saved_and_last_set_ups_are_upgraded(install, database_url):
    with install("0.2.0").begin() as connection:
        stored = {"old": json.dumps(OLD_SETUP).encode()}
        last = "UPDATE last_setups SET settings = :old WHERE game = 'millers-hollow'"
        connection.execute(text(last), stored)
        save = (
            "INSERT INTO library (user_id, kind, name, game, size, digest, contents)"
            " SELECT user_id, 'setup', :name, game, 0, :old, :old FROM last_setups"
            " WHERE game = 'millers-hollow'"
        )
        setup = json.dumps({"settings": OLD_SETUP}).encode()
        connection.execute(text(save), [{"name": "Club", "old": setup}, {"name": "?", "old": b"["}])
    house, running = house_after("0.2.0", database_url)
    async with house:
        host = Person(house, running["Unmoderated"]["tokens"][0])
        wanted = {"name": "Ann", "game": "millers-hollow", "fromLastSetup": True}
        phone = await house.phone((await host.call("POST", "/rooms", wanted))["code"], host.token)
        assert phone.room["settings"].items() >= UPGRADED.items()
        await phone.do("configure", game="millers-hollow", settings={})
        items = (await host.call("GET", "/library"))["items"]
        [club] = [item for item in items if item["name"] == "Club"]
        await host.call("POST", f"/rooms/{phone.code}/library/use", {"item": club["id"]})
        await phone.reload()
        assert phone.room["settings"].items() >= UPGRADED.items()


async def test_a_set_up_in_an_older_library_file_is_upgraded(sqlite_url):
    contents = {"settings": OLD_SETUP}
    item = {"kind": "setup", "name": "Club", "game": "millers-hollow", "contents": contents}
    async with House(sqlite_url) as house:
        ann = await guest(house)
        for file_format, expected in (1, UPGRADED), (2, OLD_SETUP):
            file = {"parlour": "library", "format": file_format, "items": [item]}
            await ann.call("POST", "/library/file", file)
            items = (await ann.call("GET", "/library/file"))["items"]
            exported = [each["contents"]["settings"] for each in items]
            assert any(each.items() >= expected.items() for each in exported)
        assert len(exported) == 2


def test_answers_given_at_night_become_picks():
    room = {"game": "millers-hollow", "settings": {}}
    state = {"settings": {"options": {}}, "step": {"kind": "beat"}, "answers": {"2": [4, None]}}
    formats.UPGRADES[1](room, state)
    assert (state["picks"], state.get("answers")) == ({"2": {"0": 4, "1": None}}, None)


async def test_somebody_who_was_kept_out_by_an_older_version_stays_out_in_an_account(
    install, database_url
):
    house, running = house_after("0.2.0", database_url)
    code, token = running["Impostor"]["code"], running["Impostor"]["tokens"][-1]
    with install("0.2.0").begin() as connection:
        found = connection.scalar(text("SELECT room FROM rooms WHERE code = :code"), {"code": code})
        (room := json.loads(bytes(found)))["seats"][-1] |= {"left": True, "departure": "removed"}
        stored = {"room": json.dumps(room).encode(), "code": code}
        connection.execute(text("UPDATE rooms SET room = :room WHERE code = :code"), stored)
        connection.execute(text(f"DELETE FROM members WHERE user_id = {room['seats'][-1]['user']}"))
    async with house:
        phone = await house.phone(code, (await Person(house, token).sign_up("Eve")).token)
        assert await phone.attempt("join", name="Zed") == "removed"
