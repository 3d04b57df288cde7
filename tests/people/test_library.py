"""A person's library: saving from a room, using in another, and passing it on as a file."""

import json

import pytest

from parlour.people import library
from tests.support.regulars import DECK, club, deal, guest, owner_of

CAST = {"casting": "custom", "cast": {"werewolf": 2, "raven": 1}, "options": {"hideCast": True}}
BAKER = {"name": "Baker", "text": "Bakes bread.", "wakes": "every-night"}


async def with_everything(house):
    ann = await guest(house)
    room = await ann.open_room("taboo")
    await ann.upload(room, "Ours")
    await room.do("configure", game="taboo", settings={"decks": ["kids", "Ours"], "lineup": {1: 2}})
    await ann.save(room, "deck", "Ours", source="Ours")
    await ann.save(room, "setup", "Office")
    await room.do("configure", game="game-master", settings=CAST | {"ownRoles": [BAKER]})
    await ann.save(room, "role", "Baker", source="Baker")
    await ann.save(room, "setup", "Club")
    for name in "Zoë", "李雷":
        await room.do("add-seat", name=name)
    await ann.save(room, "players", "Class")
    return ann, room


def own_decks(room):
    return {d["name"]: d["cards"] for d in room.room["preview"]["decks"] if d["isUploaded"]}


async def import_file(person, contents):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    return (await person.send_file("/library/file", data)).json()


async def test_each_kind_is_saved_from_one_room_and_used_in_another(house):
    ann, _ = await with_everything(house)
    await house.crash_and_restart()
    room = await ann.open_room("classic")

    await ann.use(room, "Ours")
    assert (room.room["settings"]["decks"], own_decks(room)) == (["Ours"], {"Ours": 2})
    await ann.use(room, "Baker")
    settings = room.room["settings"]
    assert (room.room["game"], settings["casting"]) == ("game-master", "suggested")
    assert settings["ownRoles"][0].items() >= BAKER.items()
    await ann.use(room, "Club")
    assert room.room["settings"]["cast"] == CAST["cast"]
    for _ in range(2):
        await ann.use(room, "Class")
    assert [seat["name"] for seat in room.room["seats"]] == ["Host", "Zoë", "李雷"]


async def test_a_setup_takes_its_decks_along_and_replaces_none(house):
    ann, _ = await with_everything(house)
    await ann.call("DELETE", f"/library/items/{(await ann.items())['Ours']['id']}")
    room = await ann.open_room("taboo")
    await ann.upload(room, "Ours", b"sun,day,sky\n")
    for _ in range(2):
        await ann.use(room, "Office")
    settings = room.room["settings"]
    assert (settings["decks"], settings["lineup"]) == (["kids", "Ours (2)"], {})
    assert own_decks(room) == {"Ours": 1, "Ours (2)": 2}


async def test_a_new_room_starts_from_the_last_setup_if_asked(house):
    ann, _ = await with_everything(house)
    assert (await ann.open_room("taboo")).room["settings"]["decks"] == ["everyday"]
    room = await ann.open_room("taboo", fromLastSetup=True)
    assert (room.room["settings"]["decks"], own_decks(room)) == (["kids", "Ours"], {"Ours": 2})
    room = await ann.open_room("game-master", fromLastSetup=True)
    assert room.room["settings"]["cast"] == CAST["cast"]
    stranger = await (await guest(house)).open_room("game-master", fromLastSetup=True)
    assert stranger.room["settings"]["casting"] == "suggested"


async def test_a_name_is_replaced_only_on_request(house):
    ann, room = await with_everything(house)
    before = await ann.items()
    await ann.save(room, "setup", "Club")
    assert await ann.items() == before
    clash = {"offered": {"kind": "setup", "name": ""}, "name": " OFFICE "}
    assert await ann.refusal("POST", f"/rooms/{room.code}/library", clash) == "item-name-taken"
    await ann.save(room, "setup", "Office", replaces=True)
    assert (await ann.items())["Office"]["game"] == "game-master"

    path = f"/library/items/{before['Club']['id']}"
    for name, code in (
        ("office", "item-name-taken"),
        (" ", "name-blank"),
        ("a\0", "name-not-allowed"),
    ):
        assert await ann.refusal("PATCH", path, {"name": name}) == code
    await ann.call("PATCH", path, {"name": "CLUB"})
    assert "CLUB" in await ann.items()


async def test_nobody_can_read_or_change_the_library_of_another(house):
    (ann, anns_room), eve = await with_everything(house), await guest(house)
    before, room = await ann.items(), await eve.open_room("taboo")
    assert (await eve.items(), (await eve.call("GET", "/library/file"))["items"]) == ({}, [])
    for item in (each["id"] for each in before.values()):
        attempts = [
            ("GET", f"/library/file?item={item}", None),
            ("PATCH", f"/library/items/{item}", {"name": "Mine"}),
            ("POST", f"/rooms/{room.code}/library/use", {"item": item}),
        ]
        assert {await eve.refusal(*attempt) for attempt in attempts} == {"item-not-found"}
        await eve.call("DELETE", f"/library/items/{item}")
    await (await house.phone(anns_room.code, eve.token)).do("join", name="Eve")
    assert await eve.refusal("GET", f"/rooms/{anns_room.code}/library") == "not-host"
    assert await ann.items() == before


async def test_a_player_who_becomes_host_cannot_save_the_running_games_cast(house):
    master, ann, *_ = await club(house)
    await deal(master)
    await master.do("hand-over", seat=ann.you)
    body = {"offered": {"kind": "setup", "name": ""}, "name": "Peek"}
    assert await owner_of(ann).refusal("POST", f"/rooms/{ann.code}/library", body) == "game-running"
    assert await owner_of(ann).call("GET", "/last-setups") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_file_gives_the_same_library_however_it_was_saved(house, encoding):
    (ann, _), ben = await with_everything(house), await guest(house)
    file = await ann.call("GET", "/library/file")
    text = json.dumps(file, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert await import_file(ben, text.encode(encoding)) == {"added": 5, "hadAlready": 0}
    assert await ben.call("GET", "/library/file") == file
    assert await import_file(ann, text.encode(encoding)) == {"added": 0, "hadAlready": 5}


async def test_an_imported_item_whose_name_is_taken_gets_a_number(house):
    ann, _ = await with_everything(house)
    file = await ann.call("GET", f"/library/file?item={(await ann.items())['Class']['id']}")
    file["items"][0]["contents"].append("Ben")
    for added in 1, 0:
        assert (await import_file(ann, file))["added"] == added
    items = await ann.items()
    assert (items["Class"]["entries"], items["Class (2)"]["entries"]) == (2, 3)


async def test_a_bad_or_newer_file_names_its_cause_and_changes_nothing(house):
    (ann, _), ben = await with_everything(house), await guest(house)
    file = await ann.call("GET", "/library/file")
    for data in b"", DECK, b"\xff\x00\xfe", b"[" * 100_000, json.dumps(file).encode()[:-9], b"{}":
        assert (await import_file(ben, data))["code"] == "not-a-library-file"
    newer = file | {"format": file["format"] + 1, "items": "in a new shape"}
    assert (await import_file(ben, newer))["code"] == "library-file-newer"
    card = {"secret": "<b>", "disallowed": []}
    needy = {"settings": {}, "needs": {"deck": {"Ours": [card]}}}
    for cause, item in [
        ("unknown-kind", {"kind": "song", "contents": 1}),
        ("unknown-game", {"kind": "setup", "game": "chess", "contents": {"settings": {}}}),
        (
            "bad-contents",
            {"kind": "setup", "game": "taboo", "contents": {"settings": {"teams": 9}}},
        ),
        ("bad-contents", {"kind": "role", "contents": {"side": "pirates"}}),
        ("bad-contents", {"kind": "players", "contents": []}),
        ("deck-angle-bracket", {"kind": "deck", "contents": [card]}),
        ("deck-angle-bracket", {"kind": "setup", "game": "taboo", "contents": needy}),
        ("name-too-long", {"kind": "players", "contents": ["x" * 25]}),
    ]:
        problem = await import_file(ben, file | {"items": [*file["items"], {"name": "X", **item}]})
        assert problem["details"].items() >= {"item": 6, "cause": cause}.items()
    assert await ben.items() == {}


@pytest.mark.parametrize(("limit", "value"), [("MOST_ITEMS", 4), ("MOST_BYTES", 500)])
async def test_a_file_that_does_not_fit_changes_nothing(house, monkeypatch, limit, value):
    (ann, _), ben = await with_everything(house), await guest(house)
    monkeypatch.setattr(library, limit, value)
    problem = await import_file(ben, await ann.call("GET", "/library/file"))
    assert (problem["code"], await ben.items()) == ("library-full", {})
