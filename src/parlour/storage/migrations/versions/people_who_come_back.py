"""Add libraries and tokens that can be revoked, and list each person's rooms and games."""

import json
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Row,
    Table,
    Text,
    false,
    text,
)

revision = "4"
down_revision = "3"

Key = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.add_column("tokens", Column("renews", Boolean, nullable=False, server_default=false()))
    op.add_column("tokens", Column("revoked_at", BigInteger))
    op.create_index("ix_tokens_revoked_at", "tokens", ["revoked_at"])
    op.create_index("tokens_user_id", "tokens", ["user_id"])
    op.execute(
        "UPDATE tokens SET renews = TRUE"
        " WHERE user_id IN (SELECT id FROM users WHERE realm = 'guest')"
    )
    op.create_table(
        "library",
        Column("id", Key, primary_key=True),
        Column("user_id", BigInteger, nullable=False, index=True),
        Column("kind", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("game", Text),
        Column("entries", Integer),
        Column("size", Integer, nullable=False),
        Column("digest", LargeBinary, nullable=False),
        Column("contents", LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "last_setups",
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("game", Text, primary_key=True),
        Column("room_id", BigInteger, nullable=False),
        Column("used_at", BigInteger, nullable=False),
        Column("settings", LargeBinary, nullable=False),
    )
    players = op.create_table(
        "players",
        Column("room_id", BigInteger, primary_key=True, autoincrement=False),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("seat", Integer, nullable=False),
        Column("started_at", BigInteger, nullable=False),
        Index("players_latest", "user_id", "started_at"),
    )
    members = op.create_table(
        "members",
        Column("room_id", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("seen_at", BigInteger, nullable=False),
        Index("members_latest", "user_id", "seen_at"),
    )
    _list_players(players)
    _list_members(members)


def _list_players(players: Table) -> None:
    query = "SELECT room_id, number, host_user, started_at, room FROM matches"
    for match, room in _open_to_the_page(query):
        finishers = room["match"].get("finishers", [])
        seats = {
            seat["user"]: seat["id"]
            for seat in room.get("seats", [])
            if "user" in seat and (seat["id"] in finishers or seat["user"] == match.host_user)
        }
        shared = {"room_id": match.room_id, "number": match.number, "started_at": match.started_at}
        _insert(players, [shared | {"user_id": u, "seat": seat} for u, seat in seats.items()])


def _list_members(members: Table) -> None:
    for row, room in _open_to_the_page("SELECT id, updated_at, room FROM rooms"):
        users = {seat["user"] for seat in room.get("seats", []) if "user" in seat}
        shared = {"room_id": row.id, "seen_at": row.updated_at}
        _insert(members, [shared | {"user_id": user} for user in users])


def _open_to_the_page(query: str) -> Iterator[tuple[Row[Any], dict[str, Any]]]:
    for row in op.get_bind().execute(text(query).execution_options(yield_per=200)):
        room = json.loads(bytes(row.room))
        if room["policy"].get("openToPage", True):
            yield row, room


def _insert(table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(table.insert(), rows)
