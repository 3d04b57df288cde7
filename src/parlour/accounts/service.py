"""Making an account, logging in to it, changing its password and deleting it."""

from collections.abc import Collection

from parlour.accounts.passwords import Passwords
from parlour.accounts.realms import Realm
from parlour.accounts.signed_tokens import SignedTokens
from parlour.accounts.tokens import Tokens, digest
from parlour.clock import Clock
from parlour.games.interface import Refusal
from parlour.storage.errors import Conflict
from parlour.storage.users import User, UserStore


class Accounts:
    def __init__(self, store: UserStore, passwords: Passwords, clock: Clock) -> None:
        self._store = store
        self._passwords = passwords
        self._clock = clock
        self.tokens = Tokens(store, clock)
        self.signed_tokens = SignedTokens(store, Realm.ASSISTANT, clock)

    async def register(
        self, realm: Realm, name: str | None, email: str | None, password: str
    ) -> User:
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

    async def find(self, realm: Realm, name_or_email: str) -> User | None:
        found = await self._store.with_password_hash(realm, name_or_email)
        return found[0] if found else None

    async def users(self, realm: Realm, user_id: int | None = None) -> list[User]:
        return await self._store.in_realm(realm, user_id)

    async def has_any_an_account(self, user_ids: Collection[int]) -> bool:
        return bool(await self._store.realms_of(user_ids) - {Realm.GUEST})

    async def admit_guest(self) -> User:
        return await self._store.add(Realm.GUEST, self._clock())

    async def set_password(self, user: User, password: str, spared_token: str = "") -> None:
        """Signs the user out wherever else they are."""
        password_hash = await self._passwords.hash(password)
        await self._store.set_password(user.id, password_hash, self._clock(), digest(spared_token))
        await self.tokens.drop_revoked()

    async def delete(self, user: User, heir: User | None = None) -> None:
        await self._store.delete(user.id, self._clock(), heir.id if heir else None)
        await self.tokens.drop_revoked()
