"""What one run of the server tells the next about the time."""

from msgspec import json
from sqlalchemy import BigInteger, cast, func, select

from parlour.clock import Clock, ClockChanges
from parlour.storage.database import Database
from parlour.storage.sql import insert_into, run_for_each
from parlour.storage.tables import installation, rooms

_CHANGES = "clock changes"
_STORED_CHANGES = select(installation.c.value).filter_by(name=_CHANGES)
_LATEST_MOMENTS = [
    select(func.max(rooms.c.updated_at)),
    select(cast(installation.c.value, BigInteger)).where(installation.c.name == "heartbeat"),
]


class ClockStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def resume(self, clock: Clock) -> None:
        """Before anything reads the clock."""
        with self._database.engine.connect() as connection:
            changes = json.decode(connection.scalar(_STORED_CHANGES) or "[]", type=ClockChanges)
            clock.resume(changes, max(connection.scalar(query) or 0 for query in _LATEST_MOMENTS))

    async def save(self, changes: ClockChanges) -> None:
        upsert = insert_into("installation", ["name", "value"], "name")
        row = _CHANGES, json.encode(changes).decode()
        await self._database.write(lambda db: run_for_each(db, upsert, [row]))
