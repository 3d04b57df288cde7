"""Deleting abandoned rooms and expired log-ins."""

from functools import partial

from sqlalchemy import Connection, select

from parlour.storage.database import Database
from parlour.storage.rooms import delete_rooms
from parlour.storage.tables import members, nodes, rooms, tokens, users
from parlour.storage.users import delete_user

_ROOMS_AT_ONCE = 50
"""Moves share the writer, and must not wait behind a long deletion."""


async def delete_abandoned_rooms(database: Database, unchanged_since: int) -> int:
    is_abandoned = ~rooms.c.is_kept & (rooms.c.updated_at < unchanged_since)
    found = await database.read(lambda db: db.scalars(select(rooms.c.id).where(is_abandoned)).all())

    count = 0
    for start in range(0, len(found), _ROOMS_AT_ONCE):
        still_abandoned = rooms.c.id.in_(found[start : start + _ROOMS_AT_ONCE]) & is_abandoned
        count += await database.write(partial(delete_rooms, condition=still_abandoned))
    return count


async def delete_expired_logins(database: Database, now: int, guest_realm: str) -> None:
    """A guest cannot log in again, so their token stays while they have a room. They go with it."""
    holder = tokens.c.user_id
    is_guests = select(users).where(users.c.id == holder, users.c.realm == guest_realm).exists()
    has_room = select(members).where(members.c.user_id == holder).exists()
    is_expired = tokens.c.expires_at <= now

    def delete(connection: Connection) -> None:
        of_guests = tokens.delete().where(is_expired, is_guests, ~has_room)
        for guest in set(connection.scalars(of_guests.returning(holder))):
            delete_user(connection, guest)
        connection.execute(tokens.delete().where(is_expired, ~is_guests))
        connection.execute(nodes.delete().where(nodes.c.ends_at <= now))

    await database.write(delete)
