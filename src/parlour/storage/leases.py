"""Each node of a cluster renews a lease, and counts as gone once that has ended."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from parlour.storage.database import Database
from parlour.storage.tables import nodes


class Lease(NamedTuple):
    node: str
    ends_at: int
    outage_ended_at: int
    outage_began_at: int | None


class LeaseStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, lease: Lease) -> None:
        def replace(connection: Connection) -> None:
            connection.execute(nodes.delete().filter_by(node=lease.node))
            connection.execute(nodes.insert(), lease._asdict())

        await self._database.write(replace)

    async def running_at(self, now: int) -> list[Lease]:
        statement = select(nodes).where(nodes.c.ends_at > now)
        return await self._database.read(lambda db: [Lease(*row) for row in db.execute(statement)])
