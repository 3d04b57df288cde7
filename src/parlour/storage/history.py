"""What each person has been part of: their rooms, their past games and their last set-ups.

The functions write these in the transaction of a room's command. `HistoryStore` reads them.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Row,
    Select,
    Table,
    case,
    func,
    intersect,
    literal,
    select,
)

from parlour.storage import formats
from parlour.storage.database import Database
from parlour.storage.sql import insert_into, run_for_each
from parlour.storage.tables import last_setups, matches, members, parts, players, rooms

_HIDDEN = 0
"""The `seen_at` of a room that its member has taken off their list."""

_MATCH_COLUMNS = ["room_id", "number", "format", "host_user", "started_at", "room", "state"]
_ARCHIVE = insert_into("matches", _MATCH_COLUMNS, "room_id, number")
_ADD_PLAYER = insert_into("players", players.c.keys())
_ADD_PART = f"{insert_into('parts', parts.c.keys())} ON CONFLICT DO NOTHING"
_SEE_MEMBER = insert_into("members", members.c.keys(), "room_id, user_id")
_KEEP_SETUP = insert_into("last_setups", last_setups.c.keys(), "user_id, game")


class FinishedMatch(Struct, frozen=True):
    number: int
    host_user: int | None
    started_at: int
    room: bytes
    state: bytes
    seats: dict[int, int] = {}
    """For writing: the seat of each user who has it among their past games."""
    involved: Collection[int] = ()
    """For writing: every seat that played or ran it."""


class Handover(NamedTuple):
    """The past games of both seats become those of `to_seat`, and are listed for `user`."""

    seat: int
    to_seat: int
    user: int | None


class LastSetup(Struct, frozen=True):
    user: int
    game: str
    used_at: int
    settings: bytes


class PlayedMatch(NamedTuple):
    room_id: int
    seat: int
    match: FinishedMatch


class SeenRoom(NamedTuple):
    seen_at: int
    room: bytes


def archive(connection: Connection, room_id: int, match: FinishedMatch) -> None:
    key = room_id, match.number
    row = *key, formats.FORMAT, match.host_user, match.started_at, match.room, match.state
    run_for_each(connection, _ARCHIVE, [row])
    run_for_each(connection, "DELETE FROM players WHERE room_id = ? AND number = ?", [key])
    rows = [(*key, user, seat, match.started_at) for user, seat in match.seats.items()]
    run_for_each(connection, _ADD_PLAYER, rows)
    run_for_each(connection, _ADD_PART, [(*key, seat, seat) for seat in match.involved])


def hand_over(connection: Connection, room_id: int, handover: Handover) -> None:
    seat, line, user = handover
    connection.execute(parts.update().filter_by(room_id=room_id, line=seat).values(line=line))
    of_line = (parts.c.room_id == room_id) & (parts.c.line == line)
    its_part = select(parts).where(of_line, _same_match(parts, players))
    is_passed = (players.c.room_id == room_id) & its_part.where(
        parts.c.seat == players.c.seat
    ).correlate(players).exists()
    ran_it = select(players).where(
        is_passed, _same_match(players, matches), players.c.user_id == matches.c.host_user
    )
    run_by_line = matches.update().where(matches.c.room_id == room_id, ran_it.exists())
    connection.execute(run_by_line.values(host_user=user))
    connection.execute(players.delete().where(is_passed))
    if user is None:
        return
    # A user has a game once. If both seats played it, it is seen from the one that stays.
    seen_from = func.coalesce(func.max(case((parts.c.seat == line, line))), func.min(parts.c.seat))
    is_listed = select(players).where(_same_match(players, parts), players.c.user_id == user)
    key = parts.c.room_id, parts.c.number
    rows = (
        select(*key, literal(user, BigInteger), seen_from, matches.c.started_at)
        .join_from(parts, matches, _same_match(parts, matches))
        .where(of_line, ~is_listed.exists())
        .group_by(*key, matches.c.started_at)
    )
    connection.execute(players.insert().from_select(players.c.keys(), rows))


def shared(connection: Connection, room_id: int, *lines: int) -> list[FinishedMatch]:
    """The past games in which all of these lines had a part."""
    each = (select(parts.c.number).filter_by(room_id=room_id, line=line) for line in lines)
    wanted = _readable(room_id).where(matches.c.number.in_(intersect(*each)))
    return list(map(_finished_match, connection.execute(wanted)))


def read(
    connection: Connection, room_id: int, numbers: range, skip: int, most: int
) -> list[FinishedMatch]:
    wanted = _readable(room_id).where(matches.c.number.between(numbers.start, numbers.stop - 1))
    latest = wanted.order_by(matches.c.number.desc()).offset(skip).limit(most)
    return list(map(_finished_match, connection.execute(latest)))


def reopen(connection: Connection, room_id: int, number: int) -> None:
    for table in matches, players, parts:
        connection.execute(table.delete().filter_by(room_id=room_id, number=number))


def note_members(
    connection: Connection, room_id: int, seen: Collection[int], gone: Collection[int], now: int
) -> None:
    run_for_each(connection, _SEE_MEMBER, [(room_id, user, now) for user in seen])
    forget = "DELETE FROM members WHERE room_id = ? AND user_id = ?"
    run_for_each(connection, forget, [(room_id, user) for user in gone])


def note_setup(connection: Connection, room_id: int, setup: LastSetup) -> None:
    row = setup.user, setup.game, room_id, setup.used_at, setup.settings
    run_for_each(connection, _KEEP_SETUP, [row])


class HistoryStore:
    """Lists come newest first. Each leaves out the first `skip`, and gives at most `most`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def rooms(self, user: int, origin: str, skip: int, most: int) -> list[SeenRoom]:
        theirs = (
            select(members.c.seen_at, rooms.c.format, rooms.c.room, rooms.c.state)
            .join_from(members, rooms, members.c.room_id == rooms.c.id)
            .where(members.c.user_id == user, members.c.seen_at > _HIDDEN)
            .where(rooms.c.origin == origin, rooms.c.format <= formats.FORMAT)
            .order_by(members.c.seen_at.desc())
        )
        return [
            SeenRoom(row.seen_at, formats.upgraded(row.format, row.room, row.state)[0])
            for row in await self._rows(theirs.offset(skip).limit(most))
        ]

    async def room_ids(self, user: int) -> list[int]:
        return [row.room_id for row in await self._rows(select(members).filter_by(user_id=user))]

    async def hide_room(self, user: int, room_id: int) -> None:
        hide = members.update().filter_by(user_id=user, room_id=room_id).values(seen_at=_HIDDEN)
        await self._database.write(lambda db: db.execute(hide).rowcount)

    async def matches(self, user: int, skip: int, most: int) -> list[PlayedMatch]:
        readable = _played_by(user).where(matches.c.format <= formats.FORMAT)
        latest = readable.order_by(players.c.started_at.desc()).offset(skip).limit(most)
        return list(map(_played_match, await self._rows(latest)))

    async def match(self, user: int, room_id: int, number: int) -> PlayedMatch | None:
        one = _played_by(user).where(players.c.room_id == room_id, players.c.number == number)
        return next(map(_played_match, await self._rows(one)), None)

    async def last_setups(self, user: int) -> list[tuple[int, LastSetup]]:
        """One for each game, with the id of the room in which it was used."""
        theirs = select(last_setups).filter_by(user_id=user).order_by(last_setups.c.used_at.desc())
        return [
            (row.room_id, LastSetup(user, row.game, row.used_at, row.settings))
            for row in await self._rows(theirs)
        ]

    async def _rows(self, query: Select[Any]) -> list[Row[Any]]:
        return await self._database.read(lambda db: list(db.execute(query)))


def _readable(room_id: int) -> Select[Any]:
    return select(matches).filter_by(room_id=room_id).where(matches.c.format <= formats.FORMAT)


def _same_match(one: Table, other: Table) -> ColumnElement[bool]:
    return (one.c.room_id == other.c.room_id) & (one.c.number == other.c.number)


def _played_by(user: int) -> Select[Any]:
    is_same = _same_match(players, matches)
    joined = select(matches, players.c.seat).join_from(players, matches, is_same)
    return joined.where(players.c.user_id == user)


def _played_match(row: Row[Any]) -> PlayedMatch:
    return PlayedMatch(row.room_id, row.seat, _finished_match(row))


def _finished_match(row: Row[Any]) -> FinishedMatch:
    room, state = formats.upgraded(row.format, row.room, row.state)
    return FinishedMatch(row.number, row.host_user, row.started_at, room, state)
