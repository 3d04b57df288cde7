"""Blobs on disk, each once. Rooms and libraries refer to them by digest."""

from collections.abc import Collection, Iterable
from functools import partial

from sqlalchemy import Connection, bindparam, select

from parlour import capacity
from parlour.games.blobs import IN_MEMORY, Blob, bytes_in_memory, known_blob
from parlour.games.interface import Refusal
from parlour.storage.database import Database
from parlour.storage.sql import insert_into, run_for_each
from parlour.storage.tables import blobs, library_blobs, room_blobs

_IS_WANTED = blobs.c.digest.in_(bindparam("digests", expanding=True))
_HOLD = select(blobs.c.digest).where(_IS_WANTED).with_for_update(read=True, key_share=True)
_SIZES = select(blobs.c.digest, blobs.c.size).where(_IS_WANTED)
_READ = select(blobs.c.digest, blobs.c.entries, blobs.c.lookup, blobs.c.contents).where(_IS_WANTED)
_ADD = f"{insert_into('blobs', blobs.c.keys())} ON CONFLICT DO NOTHING"
_IS_UNUSED = [
    ~select(table).where(table.c.digest == blobs.c.digest).exists()
    for table in (room_blobs, library_blobs)
]


def store(connection: Connection, wanted: Iterable[Blob]) -> None:
    """None of them can be deleted before this transaction ends."""
    if missing := {blob.digest: blob for blob in wanted}:
        for digest in connection.scalars(_HOLD, {"digests": [*missing]}):
            del missing[digest]
        rows = [(b.digest, b.size, b.entries, b.index, b.contents) for b in missing.values()]
        run_for_each(connection, _ADD, rows)


async def store_ahead(database: Database, blob: Blob) -> None:
    """In a transaction of its own, so that the one that refers to it is short."""
    await database.writer.write_large(partial(store, wanted=[blob]))


def read(connection: Connection, digests: Collection[bytes], share: float = 1) -> dict[bytes, Blob]:
    """Reads those that are not in memory, if all of them together fit in this share of it."""
    found = {digest: blob for digest in digests if (blob := IN_MEMORY.get(digest))}
    if missing := [digest for digest in digests if digest not in found]:
        sizes = connection.execute(_SIZES, {"digests": missing}).all()
        needed = bytes_in_memory() + sum(row.size for row in sizes)
        if needed > share * capacity.memory_for_rooms():
            raise Refusal("server-full")
        for row in connection.execute(_READ, {"digests": missing}):
            found[row.digest] = known_blob(*row)
    return found


def unused(connection: Connection) -> list[bytes]:
    return list(connection.scalars(select(blobs.c.digest).where(*_IS_UNUSED)))


def delete_if_unused(connection: Connection, digests: Collection[bytes]) -> None:
    """The lock waits for another node that is adding a reference, which the deletion then sees."""
    is_one = blobs.c.digest.in_(digests)
    connection.execute(select(blobs.c.digest).where(is_one).with_for_update())
    connection.execute(blobs.delete().where(is_one, *_IS_UNUSED))
