"""Users and their tokens on disk."""

from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Executable, select

from parlour.storage.database import Database
from parlour.storage.errors import Conflict
from parlour.storage.tables import (
    OF_A_USER,
    installation,
    last_setups,
    matches,
    players,
    tokens,
    users,
)


class User(Struct, frozen=True, gc=False):
    id: int
    realm: str
    name: str | None
    email: str | None
    created_at: int


class Login(Struct, frozen=True, gc=False):
    user: User
    expires_at: int
    renews: bool = False
    """Using it keeps it alive."""


_USER_COLUMNS = [users.c[name] for name in User.__struct_fields__]


class UserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self,
        realm: str,
        now: int,
        name: str | None = None,
        email: str | None = None,
        password_hash: bytes | None = None,
    ) -> User:
        """Raises `Conflict` if the realm has this name or address, in any case."""
        statement = users.insert().returning(*_USER_COLUMNS)
        row = {
            "realm": realm,
            "name": name,
            "name_key": name and name.casefold(),
            "email": email,
            "email_key": email and email.casefold(),
            "password_hash": password_hash,
            "created_at": now,
        }
        return await self._database.write(lambda db: User(*db.execute(statement, row).one()))

    async def with_password_hash(self, realm: str, name_or_email: str) -> tuple[User, bytes] | None:
        if "\0" in name_or_email:  # PostgreSQL would refuse even to compare it.
            return None
        column = users.c.email_key if "@" in name_or_email else users.c.name_key
        matches: ColumnElement[bool] = (users.c.realm == realm) & (
            column == name_or_email.casefold()
        )
        statement = select(*_USER_COLUMNS, users.c.password_hash).where(matches)
        row = await self._database.read(lambda db: db.execute(statement).first())
        return (User(*row[:-1]), row.password_hash) if row else None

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

    async def add_token(self, digest: bytes, login: Login) -> None:
        row = {"user_id": login.user.id, "expires_at": login.expires_at, "renews": login.renews}
        await self._execute(tokens.insert().values(digest=digest, **row))

    async def renew_token(self, digest: bytes, expires_at: int) -> None:
        await self._execute(tokens.update().filter_by(digest=digest).values(expires_at=expires_at))

    async def login(self, digest: bytes) -> Login | None:
        statement = (
            select(*_USER_COLUMNS, tokens.c.expires_at, tokens.c.renews)
            .join_from(tokens, users, tokens.c.user_id == users.c.id)
            .where(tokens.c.digest == digest, tokens.c.revoked_at.is_(None))
        )
        row = await self._database.read(lambda db: db.execute(statement).first())
        return Login(User(*row[:-2]), row.expires_at, row.renews) if row else None

    async def revoke_token(self, digest: bytes, now: int) -> None:
        await self._execute(_revoke(tokens.c.digest == digest, now))

    async def revoke_tokens_of(self, user_id: int, now: int) -> None:
        await self._execute(_revoke(tokens.c.user_id == user_id, now))

    async def revoked_since(self, since: int) -> list[bytes]:
        statement = select(tokens.c.digest).where(tokens.c.revoked_at >= since)
        return await self._database.read(lambda db: list(db.scalars(statement)))

    async def set_password(
        self, user_id: int, password_hash: bytes, now: int, spared_token: bytes
    ) -> None:
        """Revokes the user's other tokens too."""
        others = (tokens.c.user_id == user_id) & (tokens.c.digest != spared_token)
        change = users.update().filter_by(id=user_id).values(password_hash=password_hash)
        await self._execute(change, _revoke(others, now))

    async def delete(self, user_id: int, now: int, heir: int | None = None) -> None:
        """The heir gets their past games and last set-ups."""

        def delete(connection: Connection) -> None:
            if heir is not None:
                _bequeath(connection, user_id, heir)
            connection.execute(_revoke(tokens.c.user_id == user_id, now))
            delete_user(connection, user_id)

        await self._database.write(delete)

    async def _execute(self, *statements: Executable) -> None:
        await self._database.write(lambda db: [db.execute(each).rowcount for each in statements])


def delete_user(connection: Connection, user_id: int) -> None:
    for table in OF_A_USER:
        connection.execute(table.delete().filter_by(user_id=user_id))
    connection.execute(users.delete().filter_by(id=user_id))


def _revoke(chosen: ColumnElement[bool], now: int) -> Executable:
    """The row stays until it expires, so that other processes can learn of it."""
    return tokens.update().where(chosen, tokens.c.revoked_at.is_(None)).values(revoked_at=now)


def _bequeath(connection: Connection, user_id: int, heir: int) -> None:
    connection.execute(matches.update().filter_by(host_user=user_id).values(host_user=heir))
    for table, *key in (players, "room_id", "number"), (last_setups, "game"):
        own = table.alias()
        same = select(own).where(own.c.user_id == heir, *(own.c[k] == table.c[k] for k in key))
        new_to_heir = table.update().where(table.c.user_id == user_id, ~same.exists())
        connection.execute(new_to_heir.values(user_id=heir))
