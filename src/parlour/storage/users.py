"""Users and their tokens on disk."""

from contextlib import suppress

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select

from parlour.storage.database import Database
from parlour.storage.errors import Conflict
from parlour.storage.tables import installation, tokens, users


class User(Struct, frozen=True, gc=False):
    id: int
    realm: str
    name: str | None
    email: str | None
    created_at: int


class Login(Struct, frozen=True, gc=False):
    user: User
    expires_at: int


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

    async def save_token(self, digest: bytes, login: Login) -> None:
        def replace(connection: Connection) -> None:
            connection.execute(tokens.delete().filter_by(digest=digest))
            row = {"digest": digest, "user_id": login.user.id, "expires_at": login.expires_at}
            connection.execute(tokens.insert(), row)

        await self._database.write(replace)

    async def login(self, digest: bytes) -> Login | None:
        statement = (
            select(*_USER_COLUMNS, tokens.c.expires_at)
            .join_from(tokens, users, tokens.c.user_id == users.c.id)
            .where(tokens.c.digest == digest)
        )
        row = await self._database.read(lambda db: db.execute(statement).first())
        return Login(User(*row[:-1]), row.expires_at) if row else None
