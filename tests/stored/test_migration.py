"""The database of version 0.1.0 on both engines, also when its migration is killed."""

import asyncio
import json
import sys

from tests.stored.conftest import contents
from tests.stored.games import KINDS
from tests.stored.record import RELEASES
from tests.support.house import House
from tests.support.regulars import Person

GAMES = json.loads((RELEASES / "0.1.0/games.json").read_text("utf-8"))
RECORDED_DECK = {"name": "ours", "cards": 4, "isUploaded": True}
DIE_AT_A_STATEMENT = """
import os, sys
from sqlalchemy import Engine, event
from parlour.storage.database import Database

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if sys.argv[2] in " ".join(statement.split()):
        os._exit(9)

Database.open(sys.argv[1])
"""


async def check_all_is_there(database_url):
    house = House(database_url)
    house.clock.now = GAMES["now"] + 1000
    async with house:
        for kind in "Classic", "Unmoderated", "GameMaster", "Taboo":
            name, game = KINDS[kind].game, GAMES["finished"][kind]
            phone = await house.phone(game["kept"]["code"], game["kept"]["tokens"][-1])
            person, seats = Person(house, phone.token), phone.room["seats"]
            assert [seat["wins"] for seat in seats] == game["seen"]["wins"]
            assert await person.rooms() == [phone.code]
            assert [past["you"] for past in await person.call("GET", "/past-games")] == [phone.you]
            opened = await house.rooms.by_code(phone.code)
            credits = opened.game.credits(opened.state)
            for line in (await person.season(phone))["lines"]:
                score = {"wins": line["wins"], "games": 1}
                assert line["tallies"][name] == score
                assert line["points"] == line["wins"] * (2 if kind == "Taboo" else 3)
                assert phone.room["tonight"][str(line["seat"])] == score | {
                    "points": line["points"]
                }
                if credit := credits.get(line["seat"]):
                    assert line["tallies"][f"{name}/role/{credit.role}"] == score
                    assert line["tallies"][f"{name}/side/{credit.side}"] == score
        assert RECORDED_DECK in phone.room["preview"]["decks"]
        for name, game in GAMES["running"].items():
            assert await KINDS[name].finish(house, game["kept"]), name


async def test_decks_and_scores_are_still_there(old_database, database_url):
    await check_all_is_there(database_url)


async def test_a_migration_that_is_killed_loses_nothing(old_database, database_url):
    before = contents(old_database)
    for statement in "DELETE FROM shelves", "INSERT INTO members", "'season'":
        arguments = "-c", DIE_AT_A_STATEMENT, database_url, statement
        killed = await asyncio.create_subprocess_exec(sys.executable, *arguments)
        assert await killed.wait() == 9
        assert contents(old_database) == before
    await check_all_is_there(database_url)
