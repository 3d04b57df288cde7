"""What an operator does to the rooms of a running server."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from parlour.storage.rooms import CLOSINGS, COUNT_UP, delete_rooms
from parlour.storage.tables import rooms

_ROOMS = select(rooms.c.code, rooms.c.origin, rooms.c.updated_at, rooms.c.room)


def latest_rooms(connection: Connection, most: int | None) -> Iterable[Any]:
    return connection.execute(_ROOMS.order_by(rooms.c.updated_at.desc()).limit(most))


def room_with_code(connection: Connection, typed: str) -> Any:
    spellings = typed.strip().upper(), typed.strip().lower()
    return connection.execute(_ROOMS.where(rooms.c.code.in_(spellings))).first()


def close_room(connection: Connection, code: str) -> None:
    """Running servers notice the count of closings."""
    delete_rooms(connection, rooms.c.code == code)
    connection.execute(COUNT_UP, {"series": CLOSINGS})
