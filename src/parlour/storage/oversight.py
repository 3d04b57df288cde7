"""What an operator does to the rooms of a running server."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from parlour.storage.rooms import CLOSINGS, COUNT_UP
from parlour.storage.tables import BESIDE_A_ROOM, rooms


def latest_rooms(connection: Connection, most: int | None) -> Iterable[Any]:
    wanted = select(rooms.c.code, rooms.c.origin, rooms.c.updated_at, rooms.c.room)
    return connection.execute(wanted.order_by(rooms.c.updated_at.desc()).limit(most))


def close_room(connection: Connection, code: str) -> bool:
    """Gives whether there was one. Running servers notice the count of closings."""
    room_id = connection.scalar(rooms.delete().filter_by(code=code).returning(rooms.c.id))
    if room_id is None:
        return False
    for table in BESIDE_A_ROOM:
        connection.execute(table.delete().filter_by(room_id=room_id))
    connection.execute(COUNT_UP, {"series": CLOSINGS})
    return True
