"""Users and their tokens on disk."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select

from parlour.storage.database import Database
from parlour.storage.departures import Departure, note_departure
from parlour.storage.errors import Conflict
from parlour.storage.library import OpenLibrary
from parlour.storage.rooms import COUNT_UP
from parlour.storage.tables import OF_A_USER, counters, installation, library, tokens, users

_REVOCATIONS = "revocations"


class User(Struct, frozen=True, gc=False):
    id: int
    realm: str
    name: str | None
    email: str | None
    created_at: int
    """A date, since no duration is measured from it."""


class Login(Struct, frozen=True, gc=False):
    user: User
    expires_at: int
    renews: bool = False
    """Using it keeps it alive."""


class Credentials(NamedTuple):
    """A write that takes these raises `Conflict` if the password has changed since."""

    user: User
    password_hash: bytes


class NewUser(NamedTuple):
    realm: str
    created_at: int
    name: str | None = None
    email: str | None = None
    password_hash: bytes | None = None


class NewToken(NamedTuple):
    digest: bytes
    expires_at: int
    renews: bool


class ArrivingGuest(NamedTuple):
    """A guest who signs in, and ends with that."""

    id: int
    join_libraries: Callable[[OpenLibrary, OpenLibrary], object]
    """Adds the guest's library, which is the first, to the account's."""


_USER_COLUMNS = [users.c[name] for name in User.__struct_fields__]


class UserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, new: NewUser) -> User:
        """Raises `Conflict` if the realm has this name or address, in any case."""
        return await self._database.write(lambda db: _add(db, new))

    async def sign_in(
        self, who: NewUser | Credentials, token: NewToken, now: int, guest: ArrivingGuest | None
    ) -> User:
        """One transaction. Raises `Conflict` if the name is taken, or the password has changed."""

        def sign_in(connection: Connection) -> User:
            user = _add(connection, who) if isinstance(who, NewUser) else _hold(connection, who)
            if guest:
                _take_in(connection, guest, user.id, now)
            connection.execute(tokens.insert().values(user_id=user.id, **token._asdict()))
            return user

        return await self._database.write(sign_in)

    async def credentials(self, realm: str, name_or_email: str) -> Credentials | None:
        if "\0" in name_or_email:  # PostgreSQL would refuse even to compare it.
            return None
        column = users.c.email_key if "@" in name_or_email else users.c.name_key
        matches: ColumnElement[bool] = (users.c.realm == realm) & (
            column == name_or_email.casefold()
        )
        statement = select(*_USER_COLUMNS, users.c.password_hash).where(matches)
        row = await self._database.read(lambda db: db.execute(statement).first())
        return Credentials(User(*row[:-1]), row.password_hash) if row else None

    async def in_realm(self, realm: str, user_id: int | None = None) -> list[User]:
        statement = select(*_USER_COLUMNS).filter_by(realm=realm).order_by(users.c.id)
        chosen = statement if user_id is None else statement.filter_by(id=user_id)
        return await self._database.read(lambda db: [User(*row) for row in db.execute(chosen)])

    async def installation_secret(self, name: str, fresh: str) -> str:
        """The secret stored under this name. If there is none yet, `fresh` is stored."""
        stored = select(installation.c.value).filter_by(name=name)
        if secret := await self._database.read(lambda db: db.scalar(stored)):
            return str(secret)
        with suppress(Conflict):
            statement = installation.insert().values(name=name, value=fresh)
            await self._database.write(lambda db: db.execute(statement).rowcount)
        return str(await self._database.read(lambda db: db.scalar(stored)))

    async def realms_of(self, user_ids: Collection[int]) -> set[str]:
        statement = select(users.c.realm).where(users.c.id.in_(user_ids))
        return await self._database.read(lambda db: set(db.scalars(statement)))

    async def renew_token(self, digest: bytes, expires_at: int) -> None:
        renewal = tokens.update().filter_by(digest=digest).values(expires_at=expires_at)
        await self._database.write(lambda db: db.execute(renewal).rowcount)

    async def login(self, digest: bytes) -> Login | None:
        statement = (
            select(*_USER_COLUMNS, tokens.c.expires_at, tokens.c.renews)
            .join_from(tokens, users, tokens.c.user_id == users.c.id)
            .where(tokens.c.digest == digest, tokens.c.revoked_at.is_(None))
        )
        row = await self._database.read(lambda db: db.execute(statement).first())
        return Login(User(*row[:-2]), row.expires_at, row.renews) if row else None

    async def deleted_holder(self, digest: bytes) -> int | None:
        """The id of the deleted account that had this token, if there is one."""
        still_exists = select(users).where(users.c.id == tokens.c.user_id).exists()
        statement = select(tokens.c.user_id).where(tokens.c.digest == digest, ~still_exists)
        holder: int | None = await self._database.read(lambda db: db.scalar(statement))
        return holder

    async def revoke_token(self, digest: bytes, now: int) -> None:
        await self._database.write(lambda db: _revoke(db, tokens.c.digest == digest, now))

    async def revoke_tokens_of(self, user_id: int, now: int) -> None:
        def revoke(connection: Connection) -> None:
            # Waits for a sign-in that another node is storing.
            connection.execute(users.update().filter_by(id=user_id).values(realm=users.c.realm))
            _revoke(connection, tokens.c.user_id == user_id, now)

        await self._database.write(revoke)

    async def revocations(self) -> int:
        """Goes up whenever tokens are revoked."""
        statement = select(counters.c.value).filter_by(name=_REVOCATIONS)
        return await self._database.read(lambda db: db.scalar(statement) or 0)

    async def revoked(self) -> set[bytes]:
        statement = select(tokens.c.digest).where(tokens.c.revoked_at.is_not(None))
        return await self._database.read(lambda db: set(db.scalars(statement)))

    async def set_password(
        self, who: User | Credentials, password_hash: bytes, now: int, spared_token: bytes
    ) -> None:
        """Revokes the user's other tokens too."""

        def set_password(connection: Connection) -> None:
            user = who if isinstance(who, User) else _hold(connection, who)
            row = users.update().filter_by(id=user.id)
            connection.execute(row.values(password_hash=password_hash))
            others = (tokens.c.user_id == user.id) & (tokens.c.digest != spared_token)
            _revoke(connection, others, now)

        await self._database.write(set_password)

    async def delete(self, account: Credentials, now: int) -> None:
        """Their seats and past games are left as a `Departure`."""

        def delete(connection: Connection) -> None:
            user = _hold(connection, account)
            connection.execute(users.delete().filter_by(id=user.id))
            _depart(connection, Departure(user.id, None), now)

        await self._database.write(delete)


def delete_users(connection: Connection, user_ids: Collection[int]) -> None:
    connection.scalar(COUNT_UP, {"series": _REVOCATIONS})
    for table in OF_A_USER:
        connection.execute(table.delete().where(table.c.user_id.in_(user_ids)))
    connection.execute(users.delete().where(users.c.id.in_(user_ids)))


def _add(connection: Connection, new: NewUser) -> User:
    keys = {
        "name_key": new.name and new.name.casefold(),
        "email_key": new.email and new.email.casefold(),
    }
    added = connection.execute(users.insert().returning(*_USER_COLUMNS), new._asdict() | keys)
    return User(*added.one())


def _hold(connection: Connection, account: Credentials) -> User:
    """Locks their row, so that the password stays as it is until this transaction ends."""
    same = users.update().filter_by(id=account.user.id, password_hash=account.password_hash)
    if not connection.execute(same.values(realm=users.c.realm)).rowcount:
        raise Conflict
    return account.user


def _take_in(connection: Connection, guest: ArrivingGuest, account: int, now: int) -> None:
    # The row goes first: that waits for the guest's writes under way, and refuses all later ones.
    if connection.execute(users.delete().filter_by(id=guest.id)).rowcount:
        guest.join_libraries(OpenLibrary(connection, guest.id), OpenLibrary(connection, account))
        _depart(connection, Departure(guest.id, account), now)
        # Or `deleted_holder` would take the guest for a deleted account.
        connection.execute(tokens.update().filter_by(user_id=guest.id).values(user_id=account))


def _depart(connection: Connection, departure: Departure, now: int) -> None:
    connection.execute(library.delete().filter_by(user_id=departure.user))
    note_departure(connection, departure)
    _revoke(connection, tokens.c.user_id == departure.user, now)


def _revoke(connection: Connection, chosen: ColumnElement[bool], now: int) -> None:
    """The row stays until it expires, so that other processes can learn of it."""
    working = tokens.update().where(chosen, tokens.c.revoked_at.is_(None))
    connection.execute(working.values(revoked_at=now))
    connection.scalar(COUNT_UP, {"series": _REVOCATIONS})
