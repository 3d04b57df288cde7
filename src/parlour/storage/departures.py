"""Users who are gone, but whose seats and past games have yet to be handed on or forgotten."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from parlour.storage.database import Database
from parlour.storage.tables import OF_A_USER, installation, last_setups, matches, players, users

_PREFIX = "heir of "
_NOBODY = ""
_IS_A_DEPARTURE = installation.c.name.startswith(_PREFIX)


class UserGone(Exception):
    """A write would have given something to a user who no longer exists. Nothing was stored."""


class Departure(NamedTuple):
    user: int
    heir: int | None
    """The account that a guest has signed in to. A deleted account has none."""


def require_users(connection: Connection, user_ids: Collection[int]) -> None:
    """None of them can depart before this transaction ends."""
    found = select(users.c.id).where(users.c.id.in_(user_ids))
    held = connection.scalars(found.with_for_update(read=True, key_share=True)).all()
    if len(held) < len(user_ids):
        raise UserGone


def note_departure(connection: Connection, departure: Departure) -> None:
    user, heir = departure
    value = _NOBODY if heir is None else str(heir)
    still_due_to_them = installation.update().where(_IS_A_DEPARTURE).filter_by(value=str(user))
    connection.execute(still_due_to_them.values(value=value))
    connection.execute(installation.insert().values(name=f"{_PREFIX}{user}", value=value))


class DepartureStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unfinished(self) -> list[Departure]:
        query = select(installation).where(_IS_A_DEPARTURE)
        return [
            Departure(int(name.removeprefix(_PREFIX)), int(heir) if heir else None)
            for name, heir in await self._database.read(lambda db: db.execute(query).all())
        ]

    async def finish(self, user: int) -> None:
        """Once they have no seat, since a seat can still add a past game or a set-up."""
        note = installation.delete().filter_by(name=f"{_PREFIX}{user}")

        def finish(connection: Connection) -> None:
            if heir := connection.scalar(note.returning(installation.c.value)):
                _bequeath(connection, user, int(heir))
            for table in OF_A_USER:
                connection.execute(table.delete().filter_by(user_id=user))

        await self._database.write(finish)


def _bequeath(connection: Connection, user: int, heir: int) -> None:
    connection.execute(matches.update().filter_by(host_user=user).values(host_user=heir))
    theirs, own = last_setups.alias(), last_setups.c
    newer = select(theirs).filter_by(user_id=user, game=own.game)
    is_outdated = newer.where(theirs.c.used_at >= own.used_at).exists()
    connection.execute(last_setups.delete().where(own.user_id == heir, is_outdated))
    for table, *key in (players, "room_id", "number"), (last_setups, "game"):
        heirs = table.alias()
        same = select(heirs).where(
            heirs.c.user_id == heir, *(heirs.c[k] == table.c[k] for k in key)
        )
        new_to_heir = table.update().where(table.c.user_id == user, ~same.exists())
        connection.execute(new_to_heir.values(user_id=heir))
