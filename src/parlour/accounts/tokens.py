"""Random tokens: issued, recognised, and revoked on every node."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress

from parlour.accounts.realms import Realm
from parlour.accounts.remembered import RememberedLogins
from parlour.clock import DAY, MINUTE, Clock
from parlour.games.interface import Refusal
from parlour.storage.errors import StorageError
from parlour.storage.users import Login, User, UserStore

TOKEN_LIFE = 30 * DAY
_LOOK_EVERY_SECONDS = 2
_OVERLAP = MINUTE
"""A revocation is read again for this long, which covers slow commits and clocks that differ."""


class Tokens:
    def __init__(self, store: UserStore, clock: Clock) -> None:
        self.watchers: dict[Callable[[], None], bytes] = {}
        """Each is called when the token with its digest is revoked."""
        self._store = store
        self._clock = clock
        self._logins = RememberedLogins()
        self._looked_at = clock()

    async def issue(self, user: User, *, renews: bool = False) -> str:
        token, login = secrets.token_hex(32), Login(user, self._clock() + TOKEN_LIFE, renews)
        await self._store.add_token(digest(token), login)
        self._logins.remember(digest(token), login)
        return token

    async def authenticate(self, token: str) -> User:
        key, now = digest(token), self._clock()
        if (login := self._logins.recall(key, now)) is None:
            login = await self._store.login(key)
            # A guest has no password to log in with again, so theirs works until it is deleted.
            if login is None or (login.expires_at <= now and login.user.realm != Realm.GUEST):
                raise Refusal("unauthorized")
            self._logins.remember(key, login)
        if login.renews and login.expires_at < now + TOKEN_LIFE // 2:
            await self._store.renew_token(key, now + TOKEN_LIFE)
            self._logins.forget(key)
        return login.user

    async def revoke(self, token: str) -> None:
        await self._store.revoke_token(digest(token), self._clock())
        await self.drop_revoked()

    async def revoke_all(self, user: User) -> None:
        await self._store.revoke_tokens_of(user.id, self._clock())
        await self.drop_revoked()

    async def drop_revoked(self) -> None:
        now = self._clock()
        revoked = set(await self._store.revoked_since(self._looked_at - _OVERLAP))
        self._looked_at = now
        for key in revoked:
            self._logins.forget(key)
        for tell, key in list(self.watchers.items()) if revoked else ():
            if key in revoked:
                tell()

    async def drop_revoked_forever(self) -> None:
        """Another node or the command line may revoke a token too."""
        while True:
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            with suppress(StorageError):
                await self.drop_revoked()


def digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
