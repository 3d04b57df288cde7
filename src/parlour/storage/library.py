"""People's libraries on disk. Every query names the owner."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, select

from parlour.storage.database import Database
from parlour.storage.errors import Conflict
from parlour.storage.tables import library, users

T = TypeVar("T")


class Item(NamedTuple):
    kind: str
    name: str
    game: str | None
    """For a set-up."""
    entries: int | None
    """For a deck or a list: how many cards or names it has."""
    contents: bytes

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(self.contents).digest()


class Label(NamedTuple):
    """All of a stored item but its contents."""

    id: int
    kind: str
    name: str
    game: str | None
    entries: int | None
    size: int
    digest: bytes


class OpenLibrary:
    """One person's library, inside a transaction."""

    def __init__(self, connection: Connection, user: int) -> None:
        self._connection = connection
        self._user = user

    def labels(self) -> list[Label]:
        query = select(*(library.c[name] for name in Label._fields)).filter_by(user_id=self._user)
        return [Label(*row) for row in self._connection.execute(query.order_by(library.c.id))]

    def items(self, only: int | None = None) -> list[Item]:
        query = select(*(library.c[name] for name in Item._fields)).filter_by(user_id=self._user)
        query = query.order_by(library.c.id) if only is None else query.filter_by(id=only)
        return [Item(*row) for row in self._connection.execute(query)]

    def add(self, item: Item) -> None:
        derived = {"user_id": self._user, "size": len(item.contents), "digest": item.digest}
        self._connection.execute(library.insert(), item._asdict() | derived)

    def rename(self, item_id: int, name: str) -> None:
        one = library.update().filter_by(user_id=self._user, id=item_id)
        self._connection.execute(one.values(name=name))

    def delete(self, item_id: int) -> None:
        self._connection.execute(library.delete().filter_by(user_id=self._user, id=item_id))


class LibraryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, user: int, query: Callable[[OpenLibrary], T]) -> T:
        return await self._database.read(lambda db: query(OpenLibrary(db, user)))

    async def change(self, user: int, job: Callable[[OpenLibrary], T]) -> T:
        """All of the job is stored, or none of it. Raises `Conflict` if the user is gone."""

        def alone(connection: Connection) -> T:
            # Holding the user's row keeps another node from changing this library meanwhile.
            lock = users.update().filter_by(id=user).values(realm=users.c.realm)
            if not connection.execute(lock).rowcount:
                raise Conflict
            return job(OpenLibrary(connection, user))

        return await self._database.write(alone)
