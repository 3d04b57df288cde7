"""Deleting what has expired or is unused, in small transactions, since moves share the writer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, select

from parlour.storage import blobs
from parlour.storage.database import Database
from parlour.storage.errors import StorageError
from parlour.storage.rooms import CLOSINGS, COUNT_UP
from parlour.storage.sql import run_for_each
from parlour.storage.tables import (
    BESIDE_A_ROOM,
    OF_A_USER,
    matches,
    members,
    nodes,
    rooms,
    shelves,
    tokens,
    users,
)
from parlour.storage.users import delete_users

T = TypeVar("T")

_ROWS_AT_ONCE = 100
_LARGE_ROWS_AT_ONCE = 20
_KEYS_READ_AT_ONCE = 5000


async def delete_unused_rooms(database: Database, unchanged_since: int) -> int:
    """What is stored beside them is left to `delete_remains_of_rooms`."""
    is_unused = ~rooms.c.is_kept & (rooms.c.updated_at < unchanged_since)
    found = await database.read(lambda db: db.scalars(select(rooms.c.id).where(is_unused)).all())
    return await _delete_rooms(database, found, is_unused)


async def delete_unclaimed_rooms(database: Database, unchanged_since: int) -> None:
    """Those that were opened empty, and that nobody has joined."""
    has_members = select(members).where(members.c.room_id == rooms.c.id).exists()
    is_idle = rooms.c.state.is_(None) & (rooms.c.updated_at < unchanged_since) & ~has_members

    def find(connection: Connection) -> list[int]:
        idle = connection.execute(select(rooms.c.id, rooms.c.room).where(is_idle))
        return [row.id for row in idle if b'"isUnclaimed":true' in row.room]

    await _delete_rooms(database, await database.read(find), is_idle)


async def delete_remains_of_rooms(database: Database) -> None:
    """A room's id is never used again."""
    for table in BESIDE_A_ROOM:
        at_once = _LARGE_ROWS_AT_ONCE if table in (matches, shelves) else _ROWS_AT_ONCE
        is_gone = ~select(rooms.c.id).where(rooms.c.id == table.c.room_id).exists()
        remains = select(*table.primary_key).where(is_gone).order_by(*table.primary_key)
        first_room = 0
        while keys := await database.read(
            partial(_rows, remains.where(table.c.room_id >= first_room).limit(_KEYS_READ_AT_ONCE))
        ):
            await _in_batches(database, keys, partial(_delete_by_key, table), at_once)
            first_room = keys[-1][0]


async def delete_unused_blobs(database: Database) -> None:
    await _in_batches(database, await database.read(blobs.unused), blobs.delete_if_unused, 1)


async def delete_expired_logins(database: Database, now: int, guest_realm: str) -> None:
    """A guest cannot log in again, so their token stays for as long as they own anything."""
    holder = tokens.c.user_id
    is_guests = select(users).where(users.c.id == holder, users.c.realm == guest_realm).exists()
    owns_nothing = [~select(table).where(table.c.user_id == holder).exists() for table in OF_A_USER]
    is_expired = tokens.c.expires_at <= now

    def delete_tokens(connection: Connection, digests: Sequence[bytes]) -> None:
        connection.execute(tokens.delete().where(tokens.c.digest.in_(digests), *of_others))

    def delete_guests(connection: Connection, digests: Sequence[bytes]) -> None:
        # Revoked, so that every node forgets them. The next sweep deletes their rows.
        theirs = tokens.update().where(tokens.c.digest.in_(digests), *of_guests)
        guests = connection.scalars(theirs.values(revoked_at=now).returning(holder)).all()
        delete_users(connection, guests)

    of_others, of_guests = [is_expired, ~is_guests], [is_expired, is_guests, *owns_nothing]
    for conditions, delete in (of_others, delete_tokens), (of_guests, delete_guests):
        found = await database.read(partial(_rows, select(tokens.c.digest).where(*conditions)))
        await _in_batches(database, [digest for (digest,) in found], delete, _ROWS_AT_ONCE)
    await database.write(lambda db: db.execute(nodes.delete().where(nodes.c.ends_at <= now)))


async def _delete_rooms(database: Database, ids: Sequence[int], still: ColumnElement[bool]) -> int:
    def delete(connection: Connection, some: Sequence[int]) -> int:
        connection.execute(COUNT_UP, {"series": CLOSINGS})  # A TV may still be showing one.
        return connection.execute(rooms.delete().where(rooms.c.id.in_(some), still)).rowcount

    return sum(await _in_batches(database, ids, delete, _LARGE_ROWS_AT_ONCE))


async def _in_batches(
    database: Database, keys: Sequence[Any], job: Callable[[Connection, Any], T], at_once: int
) -> list[T]:
    def run(batch: Sequence[Any], connection: Connection) -> T:
        return job(connection, batch)

    results = []
    for start in range(0, len(keys), at_once):
        one = partial(run, keys[start : start + at_once])
        try:
            results.append(await database.write(one))
        except StorageError:
            await database.empty_the_journal()  # On a full disk, that is the only space there is.
            results.append(await database.write(one))
    return results


def _rows(query: Any, connection: Connection) -> list[tuple[Any, ...]]:
    return [tuple(row) for row in connection.execute(query)]


def _delete_by_key(table: Table, connection: Connection, keys: list[tuple[Any, ...]]) -> None:
    is_one = " AND ".join(f"{column.name} = ?" for column in table.primary_key)
    run_for_each(connection, f"DELETE FROM {table.name} WHERE {is_one}", keys)
