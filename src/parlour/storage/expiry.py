"""Deleting unused rooms and expired log-ins."""

from functools import partial

from sqlalchemy import Connection, select

from parlour.storage.database import Database
from parlour.storage.rooms import CLOSINGS, COUNT_UP, delete_rooms
from parlour.storage.tables import OF_A_USER, members, nodes, rooms, tokens, users
from parlour.storage.users import delete_user

_ROOMS_AT_ONCE = 50
"""Moves share the writer, and must not wait behind a long deletion."""


async def delete_unused_rooms(database: Database, unchanged_since: int) -> int:
    is_unused = ~rooms.c.is_kept & (rooms.c.updated_at < unchanged_since)
    found = await database.read(lambda db: db.scalars(select(rooms.c.id).where(is_unused)).all())

    count = 0
    for start in range(0, len(found), _ROOMS_AT_ONCE):
        still_unused = rooms.c.id.in_(found[start : start + _ROOMS_AT_ONCE]) & is_unused
        count += await database.write(partial(delete_rooms, condition=still_unused))
    return count


async def delete_unclaimed_rooms(database: Database, unchanged_since: int) -> None:
    """Those that were opened empty, and that nobody has joined."""
    has_members = select(members).where(members.c.room_id == rooms.c.id).exists()
    is_idle = rooms.c.state.is_(None) & (rooms.c.updated_at < unchanged_since) & ~has_members

    def find(connection: Connection) -> list[int]:
        idle = connection.execute(select(rooms.c.id, rooms.c.room).where(is_idle))
        return [row.id for row in idle if b'"isUnclaimed":true' in row.room]

    def delete(connection: Connection, ids: list[int]) -> None:
        delete_rooms(connection, rooms.c.id.in_(ids) & is_idle)
        # A TV may still be showing one.
        connection.execute(COUNT_UP, {"series": CLOSINGS})

    found = await database.read(find)
    for start in range(0, len(found), _ROOMS_AT_ONCE):
        await database.write(partial(delete, ids=found[start : start + _ROOMS_AT_ONCE]))


async def delete_expired_logins(database: Database, now: int, guest_realm: str) -> None:
    """A guest cannot log in again, so their token stays for as long as they own anything."""
    holder = tokens.c.user_id
    is_guests = select(users).where(users.c.id == holder, users.c.realm == guest_realm).exists()
    owns_nothing = [~select(table).where(table.c.user_id == holder).exists() for table in OF_A_USER]
    is_expired = tokens.c.expires_at <= now

    def delete(connection: Connection) -> None:
        connection.execute(tokens.delete().where(is_expired, ~is_guests))
        # Revoked, so that every node forgets them. The next sweep deletes their rows.
        revoke = tokens.update().where(is_expired, is_guests, *owns_nothing).values(revoked_at=now)
        for guest in set(connection.scalars(revoke.returning(holder))):
            delete_user(connection, guest)
        connection.execute(nodes.delete().where(nodes.c.ends_at <= now))

    await database.write(delete)
