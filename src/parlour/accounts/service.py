"""Registering, logging in, and recognising tokens."""

import hashlib
import secrets
from enum import StrEnum

from parlour.accounts.passwords import Passwords
from parlour.accounts.remembered import RememberedLogins
from parlour.accounts.signed_tokens import SignedTokens
from parlour.clock import DAY, Clock
from parlour.games.interface import Refusal
from parlour.storage.errors import Conflict
from parlour.storage.users import Login, User, UserStore

TOKEN_LIFE = 30 * DAY


class Realm(StrEnum):
    """A separate set of accounts. Names and email addresses are unique only within one realm."""

    GUEST = "guest"
    CLASSIC = "classic"
    ASSISTANT = "assistant"


class Accounts:
    def __init__(self, store: UserStore, passwords: Passwords, clock: Clock) -> None:
        self._store = store
        self._passwords = passwords
        self._clock = clock
        self.signed_tokens = SignedTokens(store, Realm.ASSISTANT, clock)
        self._logins = RememberedLogins()

    async def register(self, realm: Realm, name: str | None, email: str, password: str) -> User:
        password_hash = await self._passwords.hash(password)
        try:
            return await self._store.add(realm, self._clock(), name, email, password_hash)
        except Conflict:
            raise Refusal("account-exists") from None

    async def log_in(self, realm: Realm, name_or_email: str, password: str) -> User:
        found = await self._store.with_password_hash(realm, name_or_email)
        if not await self._passwords.matches(password, found[1] if found else None) or not found:
            raise Refusal("bad-credentials")
        return found[0]

    async def users(self, realm: Realm, user_id: int | None = None) -> list[User]:
        return await self._store.in_realm(realm, user_id)

    async def admit_guest(self) -> User:
        return await self._store.add(Realm.GUEST, self._clock())

    async def issue_token(self, user: User) -> str:
        token = secrets.token_hex(32)
        await self._save_login(_digest(token), user)
        return token

    async def authenticate(self, token: str) -> User:
        digest, now = _digest(token), self._clock()
        if (login := self._logins.recall(digest, now)) is None:
            login = await self._store.login(digest)
            if login is None or login.expires_at <= now:
                raise Refusal("unauthorized")
            self._logins.remember(digest, login)
        # A guest has no password to log in with again, so using the token keeps it alive.
        if login.user.realm == Realm.GUEST and login.expires_at < now + TOKEN_LIFE // 2:
            await self._save_login(digest, login.user)
        return login.user

    async def _save_login(self, digest: bytes, user: User) -> None:
        login = Login(user, self._clock() + TOKEN_LIFE)
        await self._store.save_token(digest, login)
        self._logins.remember(digest, login)


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
