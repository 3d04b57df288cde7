"""The decks that version 0.2.0 stored in rooms and libraries, each now stored once."""

import json

from sqlalchemy import text

from parlour.games.decks.cards import WordCard
from parlour.games.decks.deck import mark_of
from parlour.games.decks.stack import seen_cards
from tests.stored.record import RELEASES
from tests.support.house import House
from tests.support.regulars import Person

GAMES = json.loads((RELEASES / "0.2.0/games.json").read_text("utf-8"))
CARDS = [{"secret": "Straße", "disallowed": ["Weg"]}, {"secret": "kite", "disallowed": []}]
ITEMS = [
    {"kind": "deck", "name": "Café", "game": None, "contents": CARDS},
    {
        "kind": "setup",
        "name": "Office",
        "game": "taboo",
        "contents": {"settings": {"decks": ["Café"]}, "needs": {"deck": {"Café": CARDS}}},
    },
]
SHELF = "SELECT name, value FROM shelves JOIN rooms ON id = room_id WHERE code = :code"


def house_on(database_url):
    house = House(database_url)
    house.clock.now = GAMES["now"] + 1000
    return house


async def test_a_library_gives_the_same_file_and_its_decks_can_be_used(install, database_url):
    with install("0.2.0").begin() as connection:
        for item in ITEMS:
            connection.execute(
                text(
                    "INSERT INTO library (user_id, kind, name, game, size, digest, contents)"
                    " SELECT id, :kind, :name, :game, 1, :contents, :contents FROM users"
                ),
                item | {"contents": json.dumps(item["contents"]).encode()},
            )
    async with house_on(database_url) as house:
        person = Person(house, GAMES["finished"]["Taboo"]["kept"]["tokens"][0])
        assert (await person.call("GET", "/library/file"))["items"][-2:] == ITEMS
        room = await person.open_room("taboo")
        for name in "Office", "Café":
            await person.use(room, name)
            assert (room.room["settings"]["decks"], room.room["preview"]["cards"]) == (["Café"], 2)


async def test_a_running_game_keeps_its_order_and_a_room_what_it_has_seen(install, database_url):
    running, over = (GAMES[when]["Taboo"]["kept"]["code"] for when in ("running", "finished"))
    with install("0.2.0").connect() as connection:
        pile = dict(connection.execute(text(SHELF), {"code": running}).all())["taboo/pile"]
        spent = dict(connection.execute(text(SHELF), {"code": over}).all())["taboo/spent"]
    async with house_on(database_url) as house:
        draft = (await house.rooms.by_code(running)).draft()
        to_come = pile.splitlines()[draft.state.pile.drawn :]
        assert to_come
        for line in to_come:
            assert draft.state.pile.draw(draft.context) == WordCard(**json.loads(line))
        seen = seen_cards((await house.rooms.by_code(over)).shelf)
        assert seen == [mark_of(secret) for secret in json.loads(spent)] != []
