"""Move the decks of rooms and libraries into blobs, and refer to them by digest."""

import hashlib
from array import array
from contextlib import suppress
from itertools import accumulate
from typing import Any

from alembic import op
from msgspec import json
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, Text, text

from parlour.storage.upgrades import MISSHAPEN, Json

revision = "11"
down_revision = "10"

_CARDS, _PILE, _SPENT = "taboo/cards/", "taboo/pile", "taboo/spent"
_OLD_VALUES = (
    "SELECT room_id, name FROM shelves WHERE name LIKE 'taboo/cards/%'"
    " OR name IN ('taboo/pile', 'taboo/spent')"
)
_IS_ONE = "WHERE room_id = :room AND name = :name"


def upgrade() -> None:
    """One row at a time, to spare memory. A damaged row stays as it is."""
    _create_tables()
    for room, name in _run(_OLD_VALUES).all():
        with suppress(*MISSHAPEN):
            value = _run(f"SELECT value FROM shelves {_IS_ONE}", room=room, name=name).scalar()
            _move_from_shelf(room, name, value)
            _run(f"DELETE FROM shelves {_IS_ONE}", room=room, name=name)
    _run("DELETE FROM shelves WHERE name LIKE 'taboo/keys/%' OR name = 'taboo/deck-sizes'")
    items = _run("SELECT id, user_id, kind FROM library WHERE kind IN ('deck', 'setup')").all()
    for item, user, kind in items:
        with suppress(*MISSHAPEN):
            _move_from_library(item, user, kind)


def _create_tables() -> None:
    op.create_table(
        "blobs",
        Column("digest", LargeBinary, primary_key=True),
        Column("size", Integer, nullable=False),
        Column("entries", Integer, nullable=False),
        Column("lookup", LargeBinary, nullable=False),
        Column("contents", LargeBinary, nullable=False),
    )
    op.create_table(
        "room_blobs",
        Column("room_id", BigInteger, primary_key=True, autoincrement=False),
        Column("name", Text, primary_key=True),
        Column("digest", LargeBinary, nullable=False, index=True),
    )
    op.create_table(
        "library_blobs",
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("item_id", BigInteger, primary_key=True, autoincrement=False),
        Column("digest", LargeBinary, primary_key=True, index=True),
    )


def _move_from_shelf(room: int, name: str, value: bytes) -> None:
    def refer(name: str) -> int:
        cards = [*map(json.decode, value.splitlines())]
        row = {"room": room, "name": name, "digest": _store(cards)}
        _run("INSERT INTO room_blobs VALUES (:room, :name, :digest)", **row)
        return len(cards)

    def shelve(name: str, numbers: "array[int]") -> None:
        row = {"room": room, "name": name, "value": numbers.tobytes()}
        _run("INSERT INTO shelves (room_id, name, value) VALUES (:room, :name, :value)", **row)

    if name == _SPENT:
        shelve("decks/seen", array("Q", map(_mark, json.decode(value))))
    elif name == _PILE and _is_playing_taboo(room):
        # The shuffled cards become the game's only deck, dealt in order.
        shelve("decks/pile", array("I", range(refer("pile/000"))))
    elif name != _PILE and value:
        refer(f"deck/{name.removeprefix(_CARDS)}")


def _is_playing_taboo(room_id: int) -> bool:
    room = json.decode(_run("SELECT room FROM rooms WHERE id = :id", id=room_id).scalar())
    return bool(room["game"] == "taboo" and room.get("match") and "finishedAt" not in room["match"])


def _move_from_library(item: int, user: int, kind: str) -> None:
    digests = set[bytes]()

    def refer(cards: list[Json]) -> Json:
        digests.add(digest := _store(cards))
        return {"blob": digest.hex()}

    contents = json.decode(_run("SELECT contents FROM library WHERE id = :id", id=item).scalar())
    if kind == "deck":
        contents = refer(contents)
    elif decks := contents.get("needs", {}).get("deck"):
        contents["needs"]["deck"] = {name: refer(decks[name]) for name in sorted(decks)}
    else:
        return
    data = json.encode(contents)
    row = {"id": item, "data": data, "digest": hashlib.sha256(data).digest()}
    _run("UPDATE library SET contents = :data, digest = :digest WHERE id = :id", **row)
    for digest in digests:
        row = {"user": user, "item": item, "digest": digest}
        _run("INSERT INTO library_blobs VALUES (:user, :item, :digest)", **row)


def _store(cards: list[Json]) -> bytes:
    """As `games/decks/deck.py` reads it in this schema."""
    keys = (
        "ß".join(part.casefold() for part in card["secret"].lower().split("ß")) for card in cards
    )
    marks, encoded = [*map(_mark, keys)], [*map(json.encode, cards)]
    by_category = sorted(range(len(cards)), key=lambda place: cards[place].get("category", ""))
    starts = accumulate((len(card) + 1 for card in encoded), initial=1)
    lookup = array("Q", marks + sorted(marks)).tobytes()
    lookup += array("I", [*by_category, *starts]).tobytes()
    contents = b"[%b]" % b",".join(encoded)
    digest, size = hashlib.sha256(contents).digest(), len(lookup) + len(contents)
    _run(
        "INSERT INTO blobs VALUES (:digest, :size, :entries, :lookup, :contents)"
        " ON CONFLICT DO NOTHING",
        digest=digest,
        size=size,
        entries=len(cards),
        lookup=lookup,
        contents=contents,
    )
    return digest


def _mark(key: str) -> int:
    return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest())


def _run(sql: str, **values: object) -> Any:
    return op.get_bind().execute(text(sql), values)
