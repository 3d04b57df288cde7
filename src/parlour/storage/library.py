"""People's libraries on disk. Every query names the owner."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, select

from parlour.games.blobs import Blob
from parlour.storage import blobs
from parlour.storage.database import Database
from parlour.storage.errors import Conflict
from parlour.storage.sql import insert_into, run_for_each
from parlour.storage.tables import library, library_blobs, users

T = TypeVar("T")


def reference_to(blob: Blob) -> bytes:
    """No text in JSON can look like this, because its quotation marks would be escaped."""
    return b'{"blob":"%b"}' % blob.digest.hex().encode()


class Item(NamedTuple):
    kind: str
    name: str
    game: str | None
    """For a set-up."""
    entries: int | None
    """For a deck or a list: how many cards or names it has."""
    contents: bytes
    """JSON, with a reference in the place of each blob."""
    blobs: Sequence[Blob] = ()

    @property
    def written(self) -> bytes:
        """As it stands in a file."""
        text = self.contents
        for blob in self.blobs:
            text = text.replace(reference_to(blob), blob.contents)
        return text

    @property
    def label(self) -> "Label":
        """Without an id. Its size is that in a file."""
        size = len(self.contents)
        for blob in set(self.blobs):
            reference = reference_to(blob)
            size += self.contents.count(reference) * (len(blob.contents) - len(reference))
        digest = hashlib.sha256(self.contents).digest()
        return Label(0, self.kind, self.name, self.game, self.entries, size, digest)


class Label(NamedTuple):
    """All of a stored item but its contents."""

    id: int
    kind: str
    name: str
    game: str | None
    entries: int | None
    size: int
    digest: bytes


_ADD = insert_into("library", ["user_id", *Label._fields[1:], "contents"])
_REFER = insert_into("library_blobs", ["user_id", "item_id", "digest"])
_MOVE = "UPDATE library SET user_id = ?, name = ? WHERE user_id = ? AND id = ?"
_MOVE_BLOBS = "UPDATE library_blobs SET user_id = ? WHERE user_id = ? AND item_id = ?"


class OpenLibrary:
    """One person's library, inside a transaction."""

    def __init__(self, connection: Connection, user: int) -> None:
        self._connection = connection
        self._user = user

    def labels(self) -> list[Label]:
        query = select(*(library.c[name] for name in Label._fields)).filter_by(user_id=self._user)
        return [Label(*row) for row in self._connection.execute(query.order_by(library.c.id))]

    def items(self, only: int | None = None) -> list[Item]:
        query = select(library).filter_by(user_id=self._user).order_by(library.c.id)
        references = select(library_blobs).filter_by(user_id=self._user)
        if only is not None:
            query, references = query.filter_by(id=only), references.filter_by(item_id=only)
        rows, of_item = self._connection.execute(query).all(), defaultdict(list)
        wanted = self._connection.execute(references).all()
        found = blobs.read(self._connection, {each.digest for each in wanted})
        for each in wanted:
            of_item[each.item_id].append(found[each.digest])
        return [Item(r.kind, r.name, r.game, r.entries, r.contents, of_item[r.id]) for r in rows]

    def add(self, items: Sequence[Item]) -> None:
        connection, user = self._connection, self._user
        blobs.store(connection, (blob for item in items for blob in item.blobs))
        run_for_each(connection, _ADD, [(user, *it.label[1:], it.contents) for it in items])
        ids = {(label.kind, label.name): label.id for label in self.labels()}
        rows = {(user, ids[it.kind, it.name], blob.digest) for it in items for blob in it.blobs}
        run_for_each(connection, _REFER, [*rows])

    def take_from(self, other: "OpenLibrary", names: Mapping[int, str]) -> None:
        """The items with these ids, under these names."""
        to, of = self._user, other._user
        run_for_each(self._connection, _MOVE, [(to, name, of, n) for n, name in names.items()])
        run_for_each(self._connection, _MOVE_BLOBS, [(to, of, n) for n in names])

    def rename(self, item_id: int, name: str) -> None:
        one = library.update().filter_by(user_id=self._user, id=item_id)
        self._connection.execute(one.values(name=name))

    def delete(self, item_id: int) -> None:
        self._connection.execute(library.delete().filter_by(user_id=self._user, id=item_id))
        references = library_blobs.delete().filter_by(user_id=self._user, item_id=item_id)
        self._connection.execute(references)


class LibraryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, user: int, query: Callable[[OpenLibrary], T]) -> T:
        return await self._database.read(lambda db: query(OpenLibrary(db, user)))

    async def store_ahead(self, blob: Blob) -> None:
        await blobs.store_ahead(self._database, blob)

    async def change(self, user: int, job: Callable[[OpenLibrary], T]) -> T:
        """All of the job is stored, or none of it. Raises `Conflict` if the user is gone."""

        def alone(connection: Connection) -> T:
            # Holding the user's row keeps another node from changing this library meanwhile.
            lock = users.update().filter_by(id=user).values(realm=users.c.realm)
            if not connection.execute(lock).rowcount:
                raise Conflict
            return job(OpenLibrary(connection, user))

        return await self._database.write(alone)
