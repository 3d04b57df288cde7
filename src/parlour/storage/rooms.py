"""Rooms on disk: a snapshot checked against its version, with events and shelves beside it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, json, structs
from sqlalchemy import ColumnElement, Connection, Executable, Row, bindparam, select, text

from parlour.games.blobs import Blob, Blobs
from parlour.storage import blobs, formats, history
from parlour.storage.database import Database
from parlour.storage.departures import require_users
from parlour.storage.errors import Conflict
from parlour.storage.history import FinishedMatch, Handover, LastSetup
from parlour.storage.sql import insert_into, run_for_each
from parlour.storage.tables import (
    BESIDE_A_ROOM,
    counters,
    events,
    installation,
    room_blobs,
    rooms,
    shelves,
)

ROOM_WIDE = 0
"""The match number of an event that belongs to no game."""

_BYTES_OF_A_ROW, _BYTES_OF_A_NEW_ROOM = 60, 8000
_HEARTBEAT = "heartbeat"
CLOSINGS = "rooms closed"
COUNT_UP = text(
    "INSERT INTO counters VALUES (:series, 1)"
    " ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value"
)


class Event(Struct, frozen=True, gc=False):
    seq: int
    """Private: its gaps would betray secret moves."""
    match: int
    at: int
    audience: str
    body: bytes
    checkpoint: bytes | None = None
    """The game's state before this event, if it can be undone.

    It has no format number of its own. In the room's current match, it has the room's format.
    Earlier matches have none, or one from version 0.1.0 that must not be read.
    """


class Snapshot(Struct, frozen=True, gc=False):
    version: int
    updated_at: int
    deadline: int | None
    room: bytes
    state: bytes | None
    running_owner: int | None = None
    """The room's owner while its game runs. It is unique, so an owner runs one game at a time."""
    is_kept: bool = False


class Change(Struct, frozen=True):
    """All that one command stores, in one transaction."""

    snapshot: Snapshot
    events: Sequence[Event]
    shelf: dict[str, bytes]
    finished: FinishedMatch | None
    voids_from: int | None = None
    """The first of the match's events that an undo takes back."""
    erased: Sequence[int] = ()
    """Events to take out of the log, by their `seq`."""
    reopened: int | None = None
    """The number of a match to take out of the past games."""
    seen: Collection[int] = ()
    """Users among whose rooms this one comes first from now on."""
    gone: Collection[int] = ()
    """Users who no longer have a seat here, nor one to come back to."""
    setup: LastSetup | None = None
    put_away: int | None = None
    """The number of a match that can no longer be undone, and so needs no checkpoints."""
    handovers: Sequence[Handover] = ()
    newcomers: Collection[int] = ()
    """Users who get a seat here. If one of them is gone, storing this raises `UserGone`."""
    blobs: Mapping[str, Blob | None] = {}
    """The names that now refer to another blob, or to none."""

    @property
    def growth(self) -> int:
        """Roughly how many bytes it adds for good, without blobs."""
        added = _BYTES_OF_A_NEW_ROOM if self.snapshot.version == 1 else 0
        for event in self.events:
            added += _BYTES_OF_A_ROW + len(event.body)
        return added + (len(self.finished.room) + len(self.finished.state) if self.finished else 0)


class Identity(Struct, frozen=True):
    code: str
    origin: str
    owner: int | None = None
    is_listed: bool = False


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, identity: Identity, change: Change) -> int:
        """Raises `Conflict` if the code is taken, or the owner is running another game."""
        snapshot = change.snapshot
        row = {
            "code": identity.code,
            "origin": identity.origin,
            "owner": identity.owner,
            "listed_at": snapshot.updated_at if identity.is_listed else None,
            "created_at": snapshot.updated_at,
            "format": formats.FORMAT,
        }

        def insert(connection: Connection) -> int:
            room_id: int = connection.execute(
                _INSERT_ROOM, row | structs.asdict(snapshot)
            ).scalar_one()
            _store_beside(connection, [(room_id, change)])
            return room_id

        return await self._database.write(insert)

    async def save(self, room_id: int, change: Change) -> None:
        """Raises `Conflict` unless the stored version is the one before this."""
        for blob in filter(None, change.blobs.values()):
            await blobs.store_ahead(self._database, blob)
        await self._database.writer.write_in_bulk(_save_all, (room_id, change))

    async def delete(self, room_id: int, version: int) -> None:
        def delete_all(connection: Connection) -> None:
            unchanged = (rooms.c.id == room_id) & (rooms.c.version == version)
            if not delete_rooms(connection, unchanged):
                raise Conflict

        await self._database.write(delete_all)

    async def id_of(self, code: str) -> int | None:
        return next(iter(await self._ids(rooms.c.code == code)), None)

    async def ids_with_deadline(self, until: int | None = None) -> list[int]:
        deadline = rooms.c.deadline
        return await self._ids(deadline.is_not(None) if until is None else deadline <= until)

    async def ids_listed_and_changed(self, since: int) -> list[int]:
        return await self._ids(rooms.c.listed_at.is_not(None) & (rooms.c.updated_at >= since))

    async def ids_owned_by(self, owner: int | None, *, running: bool = False) -> list[int]:
        """Oldest first. `None` means any owner."""
        column = rooms.c.running_owner if running else rooms.c.owner
        return await self._ids(column.is_not(None) if owner is None else column == owner)

    async def listed(self, most: int) -> list[tuple[bytes, bytes]]:
        """The snapshots of the latest listed rooms, oldest first."""
        is_shown = rooms.c.listed_at.is_not(None) & (rooms.c.format <= formats.FORMAT)
        latest = select(rooms.c.format, rooms.c.room, rooms.c.state).where(is_shown)
        statement = latest.order_by(rooms.c.listed_at.desc(), rooms.c.id.desc()).limit(most)
        rows = await self._database.read(lambda connection: connection.execute(statement).all())
        return [formats.upgraded(row.format, row.room, row.state) for row in reversed(rows)]

    async def next_number(self, series: str) -> int:
        """Counts from 1, and never gives a number twice."""
        return int(await self._database.write(lambda db: db.scalar(COUNT_UP, {"series": series})))

    async def last_heartbeat(self) -> int | None:
        statement = select(installation.c.value).filter_by(name=_HEARTBEAT)
        stored = await self._database.read(lambda db: db.scalar(statement))
        return None if stored is None else int(stored)

    async def save_heartbeat(self, now: int) -> None:
        upsert = insert_into("installation", ["name", "value"], "name")
        await self._database.write(lambda db: run_for_each(db, upsert, [(_HEARTBEAT, str(now))]))

    async def load(self, room_id: int) -> Snapshot | None:
        """Upgrades an older room on disk first, and raises `NewerFormat` for a newer one."""
        row = await self._database.read(lambda db: db.execute(_LOAD, {"id": room_id}).first())
        if row and row.format != formats.FORMAT:
            room, state = formats.upgraded(row.format, row.room, row.state)
            await self._database.write(partial(_store_upgrade, room_id, row, room, state))
            return await self.load(room_id)
        return Snapshot(*row[1:]) if row else None

    async def versions(self, room_ids: list[int]) -> dict[int, int]:
        rows = await self._database.read(lambda db: db.execute(_VERSIONS, {"ids": room_ids}).all())
        return {row.id: row.version for row in rows}

    async def shelf(self, room_id: int) -> dict[str, bytes]:
        statement = select(shelves).filter_by(room_id=room_id)
        rows = await self._database.read(lambda db: db.execute(statement).all())
        return {row.name: row.value for row in rows}

    async def blobs(self, room_id: int, share_of_memory: float = 1) -> Blobs:
        def read(connection: Connection) -> Blobs:
            rows = connection.execute(select(room_blobs).filter_by(room_id=room_id)).all()
            found = blobs.read(connection, {row.digest for row in rows}, share_of_memory)
            # One is missing only if another node has changed the room since.
            return {row.name: found[row.digest] for row in rows if row.digest in found}

        return await self._database.read(read)

    async def past_match(self, room_id: int, number: int) -> FinishedMatch | None:
        found = await self.past_matches(room_id, range(number, number + 1), 0, 1)
        return next(iter(found), None)

    async def shared_matches(self, room_id: int, line: int, other: int) -> list[FinishedMatch]:
        return await self._database.read(lambda db: history.shared(db, room_id, line, other))

    async def past_matches(
        self, room_id: int, numbers: range, skip: int, most: int
    ) -> list[FinishedMatch]:
        """Newest first."""
        return await self._database.read(lambda db: history.read(db, room_id, numbers, skip, most))

    async def events(self, room_id: int, match: int, last_seq: int) -> list[Event]:
        """The events of one match and of the room itself, oldest first."""
        found = await self._events(_EVENTS, id=room_id, match=match)
        # Chosen and sorted here, or the database would go through all the room's matches by `seq`.
        return sorted((e for e in found if e.seq <= last_seq), key=lambda event: event.seq)

    async def news(self, room_id: int, match: int, after: int, last_seq: int) -> list[Event]:
        return await self._events(_NEWS, id=room_id, match=match, after=after, last=last_seq)

    async def last_steps(
        self, room_id: int, match: int, last_seq: int, most: int | None
    ) -> list[Event]:
        """The latest events that can be undone, oldest first."""
        latest = _STEPS.limit(most and min(most, last_seq))
        return (await self._events(latest, id=room_id, match=match, last=last_seq))[::-1]

    async def closings(self) -> int:
        """Goes up whenever the operator closes a room."""
        statement = select(counters.c.value).filter_by(name=CLOSINGS)
        return await self._database.read(lambda db: db.scalar(statement) or 0)

    async def _events(self, statement: Executable, **wanted: int) -> list[Event]:
        return await self._database.read(
            lambda db: [Event(*row) for row in db.execute(statement, wanted)]
        )

    async def _ids(self, condition: ColumnElement[bool]) -> list[int]:
        statement = select(rooms.c.id).where(condition)
        # Sorted here, because SQLite would scan the table in order rather than use an index.
        return await self._database.read(lambda connection: sorted(connection.scalars(statement)))


def delete_rooms(connection: Connection, condition: ColumnElement[bool]) -> int:
    """With all that is stored beside them. Gives how many there were."""
    deleted = connection.scalars(rooms.delete().where(condition).returning(rooms.c.id)).all()
    for table in BESIDE_A_ROOM:
        connection.execute(table.delete().where(table.c.room_id.in_(deleted)))
    return len(deleted)


_LOAD = select(rooms.c.format, *(rooms.c[name] for name in Snapshot.__struct_fields__)).where(
    rooms.c.id == bindparam("id")
)
_VERSIONS = select(rooms.c.id, rooms.c.version).where(
    rooms.c.id.in_(bindparam("ids", expanding=True))
)
_EVENTS = (
    select(*(events.c[name] for name in Event.__struct_fields__))
    .where(events.c.room_id == bindparam("id"))
    .where(events.c.match.in_([bindparam("match"), ROOM_WIDE]))
)
_UP_TO_LAST = _EVENTS.where(events.c.seq <= bindparam("last"))
_NEWS = _UP_TO_LAST.where(events.c.seq > bindparam("after")).order_by(events.c.seq)
_STEPS = _UP_TO_LAST.where(events.c.checkpoint.is_not(None)).order_by(events.c.seq.desc())
_INSERT_ROOM = rooms.insert().returning(rooms.c.id)


_UPDATE_ROOM = "UPDATE rooms SET {}, format = ? WHERE id = ? AND version = ?".format(
    ", ".join(f"{name} = ?" for name in Snapshot.__struct_fields__)
)
_INSERT_EVENT = insert_into("events", ["room_id", *Event.__struct_fields__])
_ERASE_EVENT = "DELETE FROM events WHERE room_id = ? AND seq = ?"
_UNDO_EVENTS = "DELETE FROM events WHERE room_id = ? AND seq >= ? AND match != ?"
_DROP_CHECKPOINTS = (
    "UPDATE events SET checkpoint = NULL WHERE room_id = ? AND match = ? AND checkpoint IS NOT NULL"
)
_PUT_ON_SHELF = insert_into("shelves", ["room_id", "name", "value"], "room_id, name")
_NAME_BLOB = insert_into("room_blobs", room_blobs.c.keys(), "room_id, name")
_FORGET_BLOB = "DELETE FROM room_blobs WHERE room_id = ? AND name = ?"


def _store_upgrade(
    room_id: int, old: Row[Any], room: bytes, state: bytes | None, connection: Connection
) -> None:
    """Upgrades the checkpoints in the room's own transaction, so each is upgraded exactly once."""
    # The new version stops a node that still runs the older Parlour from writing over this.
    upgrade = rooms.update().values(
        format=formats.FORMAT, version=old.version + 1, room=room, state=state
    )
    is_stored = connection.execute(upgrade.filter_by(id=room_id, version=old.version)).rowcount
    if not is_stored or state is None:
        return
    undoable = select(events.c.seq, events.c.checkpoint).where(events.c.checkpoint.is_not(None))
    on_table = undoable.filter_by(room_id=room_id, match=json.decode(room)["match"]["number"])
    for seq, checkpoint in connection.execute(on_table).all():
        _, checkpoint = formats.upgraded(old.format, old.room, checkpoint)
        event = events.update().filter_by(room_id=room_id, seq=seq)
        connection.execute(event.values(checkpoint=checkpoint))


def _save_all(connection: Connection, changes: Sequence[tuple[int, Change]]) -> list[None]:
    rows = [
        (*structs.astuple(change.snapshot), formats.FORMAT, room_id, change.snapshot.version - 1)
        # Every node locks rooms in the same order, so that two cannot deadlock.
        for room_id, change in sorted(changes, key=lambda change: change[0])
    ]
    if run_for_each(connection, _UPDATE_ROOM, rows) != len(rows):
        raise Conflict
    _store_beside(connection, changes)
    return [None] * len(changes)


def _store_beside(connection: Connection, changes: Sequence[tuple[int, Change]]) -> None:
    rows: list[tuple[Any, ...]] = []
    for room_id, change in changes:
        rows += [(room_id, *structs.astuple(event)) for event in change.events]
        if change.newcomers:
            require_users(connection, change.newcomers)
        if change.voids_from:
            run_for_each(connection, _UNDO_EVENTS, [(room_id, change.voids_from, ROOM_WIDE)])
        if change.erased:
            run_for_each(connection, _ERASE_EVENT, [(room_id, seq) for seq in change.erased])
        for name, value in change.shelf.items():
            run_for_each(connection, _PUT_ON_SHELF, [(room_id, name, value)])
        if change.blobs:
            _store_blobs(connection, room_id, change.blobs)
        if change.reopened:
            history.reopen(connection, room_id, change.reopened)
        if change.finished:
            history.archive(connection, room_id, change.finished)
        for handover in change.handovers:
            history.hand_over(connection, room_id, handover)
        if change.seen or change.gone:
            now = change.snapshot.updated_at
            history.note_members(connection, room_id, change.seen, change.gone, now)
        if change.setup:
            history.note_setup(connection, room_id, change.setup)
    run_for_each(connection, _INSERT_EVENT, rows)
    put_away = [(room_id, change.put_away) for room_id, change in changes if change.put_away]
    run_for_each(connection, _DROP_CHECKPOINTS, put_away)


def _store_blobs(connection: Connection, room_id: int, named: Mapping[str, Blob | None]) -> None:
    blobs.store(connection, filter(None, named.values()))
    run_for_each(connection, _NAME_BLOB, [(room_id, n, b.digest) for n, b in named.items() if b])
    run_for_each(connection, _FORGET_BLOB, [(room_id, n) for n, b in named.items() if not b])
