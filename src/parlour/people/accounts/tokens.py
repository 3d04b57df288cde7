"""Random tokens: issued, recognised, and revoked on every node."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from parlour.clock import DAY, Clock
from parlour.games.interface import Refusal
from parlour.people.accounts.realms import Realm
from parlour.people.accounts.remembered import RememberedLogins
from parlour.storage.errors import StorageError
from parlour.storage.users import (
    ArrivingGuest,
    Credentials,
    Login,
    NewToken,
    NewUser,
    User,
    UserStore,
)

TOKEN_LIFE = 30 * DAY
_LOOK_EVERY_SECONDS = 2


class SignedIn(NamedTuple):
    user: User
    token: str


class Tokens:
    def __init__(self, store: UserStore, clock: Clock) -> None:
        self.watchers: dict[Callable[[], None], bytes] = {}
        """Each is called when the token with its digest is revoked."""
        self._store = store
        self._clock = clock
        self._logins = RememberedLogins()
        self._revoked: set[bytes] = set()
        self._revocations = 0
        self._looking = asyncio.Lock()

    async def issue(
        self, who: NewUser | Credentials, *, renews: bool, guest: ArrivingGuest | None = None
    ) -> SignedIn:
        token, now = secrets.token_hex(32), self._clock()
        new = NewToken(digest(token), now + TOKEN_LIFE, renews)
        user = await self._store.sign_in(who, new, now, guest)
        self._logins.remember(new.digest, Login(user, new.expires_at, renews))
        return SignedIn(user, token)

    async def authenticate(self, token: str) -> User:
        key, now = digest(token), self._clock()
        if (login := self._logins.recall(key, now)) is None:
            login = await self._store.login(key)
            # A guest has no password to log in with again, so theirs works until it is deleted.
            if login is None or (login.expires_at <= now and login.user.realm != Realm.GUEST):
                raise Refusal("unauthorized")
            self._logins.remember(key, login)
        if login.renews and login.expires_at < now + TOKEN_LIFE // 2:
            with suppress(StorageError):
                await self._store.renew_token(key, now + TOKEN_LIFE)
                self._logins.forget(key)
        # Checked last, since it may have been revoked while this waited for the database.
        if key in self._revoked:
            self._logins.forget(key)
            raise Refusal("unauthorized")
        return login.user

    async def deleted_holder(self, token: str) -> int | None:
        return await self._store.deleted_holder(digest(token))

    async def revoke(self, token: str) -> None:
        await self._store.revoke_token(digest(token), self._clock())
        await self.drop_revoked()

    async def revoke_all(self, user: User) -> None:
        await self._store.revoke_tokens_of(user.id, self._clock())
        await self.drop_revoked()

    async def drop_revoked(self) -> None:
        async with self._looking:
            if (revocations := await self._store.revocations()) == self._revocations:
                return
            self._revoked, self._revocations = await self._store.revoked(), revocations
        for key in self._revoked:
            self._logins.forget(key)
        for tell, key in list(self.watchers.items()):
            if key in self._revoked:
                tell()

    async def drop_revoked_forever(self) -> None:
        """Another node or the command line may revoke a token too."""
        while True:
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            with suppress(StorageError):
                await self.drop_revoked()


def digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
