"""Store each uploaded Taboo deck by itself, so that listing a room's decks decodes none."""

import json

from alembic import op
from sqlalchemy import BigInteger, LargeBinary, Text, column, select, table

revision = "3"
down_revision = "2"

shelves = table(
    "shelves", column("room_id", BigInteger), column("name", Text), column("value", LargeBinary)
)


def upgrade() -> None:
    connection, is_old = op.get_bind(), shelves.c.name == "taboo/decks"
    for room_id in connection.scalars(select(shelves.c.room_id).where(is_old)).all():
        stored = select(shelves.c.value).where(is_old, shelves.c.room_id == room_id)
        decks = json.loads(connection.execute(stored).scalar_one())
        values = {"taboo/deck-sizes": json.dumps({name: len(decks[name]) for name in decks})}
        for name, deck in decks.items():
            values[f"taboo/cards/{name}"] = "\n".join(map(json.dumps, deck.values()))
            values[f"taboo/keys/{name}"] = "\n".join(_key(c["secret"]) for c in deck.values())
        rows = [{"room_id": room_id, "name": k, "value": v.encode()} for k, v in values.items()]
        connection.execute(shelves.insert(), rows)
    connection.execute(shelves.delete().where(is_old))


def _key(secret: str) -> str:
    return "ß".join(part.casefold() for part in secret.lower().split("ß"))
