"""What a room keeps from one game of Taboo to the next: its teams and its decks."""

import gzip
import json
import sqlite3
from contextlib import closing

from parlour.games.decks import choice, deck
from parlour.games.decks.cards import WordCard
from tests.stored import record
from tests.support.house import House, bearer, settle

SIX = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


async def uploads(phone, method, content=None, **query):
    path = f"/api/live/rooms/{phone.code}/uploads"
    headers = bearer(phone.token)
    reply = await phone.house.http.request(
        method, path, content=content, params=query, headers=headers
    )
    await settle()
    return reply.json()


def teams(phone):
    return [set(team["seats"]) for team in phone.view["teams"]]


async def test_a_new_english_room_starts_with_everyday_words(house):
    [ann] = await house.party(["Ann"], "taboo")
    assert ann.room["settings"]["decks"] == ["everyday"]


async def test_the_teams_stay_for_the_next_game(house):
    ann, bob, *_ = await house.party(SIX, "taboo")
    await ann.do("start")
    await bob.do("leave")
    late = await house.phone(ann.code)
    await late.do("join", name="Late", team=1)
    assert [event["seat"] for event in ann.events("joined-team")] == [late.you]
    before = teams(ann)
    for _ in range(30):
        if not ann.room["over"]:
            await ann.do("skip-step", match=1, step=ann.room["step"])
    await ann.do("start")
    assert teams(ann) == before


async def test_the_host_adds_a_late_player_without_a_phone(house):
    ann, *_ = await house.party(SIX[:4], "taboo")
    await ann.do("start")
    await ann.do("add-seat", name="Gran")
    gran = ann.room["seats"][-1]["id"]
    assert [event["seat"] for event in ann.events("joined-team")] == [gran]
    assert gran in teams(ann)[0]


async def test_every_fault_is_reported_beside_the_good_cards(house):
    [ann] = await house.party(["Ann"], "taboo")
    deck = "kite,wind\nsun,<b>\nKite,string\nMaße,Lineal\nMasse,Gewicht\n,oops"
    report = await uploads(ann, "POST", deck, choices="{}", name="Ours")
    assert [card["secret"] for card in report["cards"]] == ["kite", "Maße", "Masse"]
    assert [bad["line"] for bad in report["badLines"]] == [2, 6]
    assert [(each["line"], each["firstLine"]) for each in report["repeats"]] == [(3, 1)]
    assert ann.room["preview"]["decks"][-1]["cards"] == 3
    assert (await uploads(ann, "POST", deck, choices="[" * 9))["code"] == "bad-request"


async def test_a_deck_in_doubt_is_kept_only_once_the_host_has_chosen(house):
    [ann] = await house.party(["Ann"], "taboo")
    deck = "secret,taboo,forbidden\nkite,wind,string\nsun,hot,sky"
    report = await uploads(ann, "POST", deck, choices="{}")
    refusal = await uploads(ann, "POST", deck, choices="{}", name="Ours")
    assert refusal["code"] == report["doubt"]["code"]
    chosen = json.dumps({"secret": 2, "forbidden": [1], "hasHeading": True})
    kept = await uploads(ann, "POST", deck, choices=chosen, name="Ours")
    assert kept["cards"][0] == {"secret": "wind", "disallowed": ["kite"]}


async def test_only_the_host_reads_and_deletes_a_deck(house):
    ann, bob = await house.party(SIX[:2], "taboo")
    cards = (await uploads(ann, "POST", "kite,wind\n=sum,add", name="Ours"))["cards"]
    shown = await uploads(ann, "GET", name="Ours")
    assert shown["cards"] == cards == (await uploads(ann, "POST", shown["text"]))["cards"]
    assert "\n=" not in shown["text"]
    for method in "GET", "DELETE":
        assert (await uploads(bob, method, name="Ours"))["code"] == "not-host"
    await uploads(ann, "DELETE", name="Ours")
    assert not any(deck["isUploaded"] for deck in ann.room["preview"]["decks"])
    assert (await uploads(ann, "GET", name="Ours"))["code"] == "no-such-deck"


async def test_lobby_commands_read_no_deck(house, monkeypatch):
    [ann] = await house.party(["Ann"], "taboo")
    await uploads(ann, "POST", "kite,wind\nsun,hot", name="Ours")
    await ann.do("configure", game="taboo", settings={"decks": ["Ours"]})
    for reader in "card", "among":
        monkeypatch.delattr(deck.Deck, reader)
    await ann.do("say", channel="room", text="hello")
    await ann.do("add-seat", name="Bob")
    assert (len(ann.room["seats"]), ann.room["preview"]["cards"]) == (2, 2)


async def test_decks_that_the_first_release_stored_are_still_there(tmp_path):
    database = tmp_path / "parlour.db"
    database.write_bytes(gzip.decompress((record.RELEASES / "0.1.0/parlour.db.gz").read_bytes()))
    cards = [{"secret": "Straße", "disallowed": ["Weg"]}, {"secret": "kite", "disallowed": []}]
    old = json.dumps({"Café": {card["secret"].casefold(): card for card in cards}}).encode()
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("INSERT INTO shelves VALUES (999, 'taboo/decks', ?)", [old])
    async with House(f"sqlite:///{database}") as house:
        blobs = await house.rooms.environment.store.blobs(999)
    [(name, stored)] = choice.own_decks(blobs).items()
    index, contents = stored.index, stored.contents
    del blobs, stored  # Or the deck that is made next would be this very one.
    new = deck.deck_of(WordCard(**card) for card in cards)
    assert (name, index, contents) == ("Café", new.index, new.contents)
