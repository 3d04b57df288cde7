"""What an operator does to the rooms of a running server."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from parlour.storage.rooms import CLOSINGS, COUNT_UP, delete_rooms
from parlour.storage.tables import rooms


def latest_rooms(connection: Connection, most: int | None) -> Iterable[Any]:
    wanted = select(rooms.c.code, rooms.c.origin, rooms.c.updated_at, rooms.c.room)
    return connection.execute(wanted.order_by(rooms.c.updated_at.desc()).limit(most))


def close_room(connection: Connection, code: str) -> bool:
    """Gives whether there was one. Running servers notice the count of closings."""
    if not delete_rooms(connection, rooms.c.code == code):
        return False
    connection.execute(COUNT_UP, {"series": CLOSINGS})
    return True
