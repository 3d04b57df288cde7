"""The schema. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData()

# SQLite counts up only a primary key whose type is spelt INTEGER.
Key = BigInteger().with_variant(Integer, "sqlite")


def _index_where_set(column: str, *, unique: bool = False) -> Index:
    is_set = text(f"{column} IS NOT NULL")
    return Index(
        f"rooms_{column}", column, unique=unique, sqlite_where=is_set, postgresql_where=is_set
    )


users = Table(
    "users",
    metadata,
    Column("id", Key, primary_key=True),
    Column("realm", Text, nullable=False),
    Column("name", Text),
    Column("name_key", Text),
    Column("email", Text),
    Column("email_key", Text),
    Column("password_hash", LargeBinary),
    Column("created_at", BigInteger, nullable=False),
    UniqueConstraint("realm", "name_key", name="users_name"),
    UniqueConstraint("realm", "email_key", name="users_email"),
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("renews", Boolean, nullable=False, server_default=false()),
    Column("revoked_at", BigInteger, index=True),
    Index("tokens_user_id", "user_id"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Key, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("origin", Text, nullable=False),
    Column("owner", BigInteger),
    Column("listed_at", BigInteger),
    Column("running_owner", BigInteger),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("format", Integer, nullable=False),
    Column("is_kept", Boolean, nullable=False),
    Column("deadline", BigInteger),
    Column("room", LargeBinary, nullable=False),
    Column("state", LargeBinary),
    _index_where_set("owner"),
    _index_where_set("listed_at"),
    _index_where_set("running_owner", unique=True),
    _index_where_set("deadline"),
    sqlite_autoincrement=True,
)

events = Table(
    "events",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("match", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("audience", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("checkpoint", LargeBinary),
    Column("void", Boolean, nullable=False, server_default=false()),  # Used only by 0.1.0.
    Index("events_of_a_match", "room_id", "match"),
)

matches = Table(
    "matches",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("host_user", BigInteger, index=True),
    Column("started_at", BigInteger, nullable=False),
    Column("format", Integer, nullable=False),
    Column("room", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Index("players_latest", "user_id", "started_at"),
)

# Every seat that played or ran a past game, with a phone or without. `line` is the seat itself,
# or the one into which it has been merged.
parts = Table(
    "parts",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("line", Integer, nullable=False),
    Index("parts_of_a_line", "room_id", "line"),
)

members = Table(
    "members",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger, nullable=False),
    Index("members_latest", "user_id", "seen_at"),
)

library = Table(
    "library",
    metadata,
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

last_setups = Table(
    "last_setups",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", Text, primary_key=True),
    Column("room_id", BigInteger, nullable=False),
    Column("used_at", BigInteger, nullable=False),
    Column("settings", LargeBinary, nullable=False),
)

shelves = Table(
    "shelves",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

blobs = Table(
    "blobs",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("entries", Integer, nullable=False),
    Column("lookup", LargeBinary, nullable=False),
    Column("contents", LargeBinary, nullable=False),
)

room_blobs = Table(
    "room_blobs",
    metadata,
    Column("room_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("digest", LargeBinary, nullable=False, index=True),
)

library_blobs = Table(
    "library_blobs",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("item_id", BigInteger, primary_key=True, autoincrement=False),
    Column("digest", LargeBinary, primary_key=True, index=True),
)

installation = Table(
    "installation",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("node", Text, primary_key=True),
    Column("ends_at", BigInteger, nullable=False),
    Column("outage_ended_at", BigInteger, nullable=False),
    Column("outage_began_at", BigInteger),
)

BESIDE_A_ROOM = (events, matches, players, parts, members, shelves, room_blobs)
"""Their rows are deleted with their room."""

OF_A_USER = (players, members, library, library_blobs, last_setups)
"""Their rows are deleted with their user."""
