"""Making an account, logging in to it, changing its password and deleting it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from parlour.clock import Clock
from parlour.games.interface import Refusal
from parlour.people.accounts.passwords import Passwords
from parlour.people.accounts.realms import Realm
from parlour.people.accounts.signed_tokens import SignedTokens
from parlour.people.accounts.tokens import SignedIn, Tokens, digest
from parlour.storage.errors import Conflict
from parlour.storage.users import ArrivingGuest, Credentials, NewUser, User, UserStore


class Accounts:
    def __init__(self, store: UserStore, passwords: Passwords, clock: Clock) -> None:
        self._store = store
        self._passwords = passwords
        self._clock = clock
        self.tokens = Tokens(store, clock)
        self.signed_tokens = SignedTokens(store, Realm.ASSISTANT, clock)

    async def register(self, realm: Realm, email: str, password: str) -> User:
        """Without signing in."""
        new = NewUser(realm, self._clock.today(), None, email, await self._passwords.hash(password))
        with _refusing_conflict("account-exists"):
            return await self._store.add(new)

    async def sign_up(
        self,
        name: str,
        email: str | None,
        password: str,
        *,
        renews: bool = False,
        guest: ArrivingGuest | None = None,
    ) -> SignedIn:
        password_hash = await self._passwords.hash(password)
        new = NewUser(Realm.CLASSIC, self._clock.today(), name, email, password_hash)
        with _refusing_conflict("account-exists"):
            return await self.tokens.issue(new, renews=renews, guest=guest)

    async def sign_in(
        self,
        name_or_email: str,
        password: str,
        *,
        renews: bool = False,
        guest: ArrivingGuest | None = None,
    ) -> SignedIn:
        account = await self.verify(Realm.CLASSIC, name_or_email, password)
        with _refusing_conflict("bad-credentials"):
            return await self.tokens.issue(account, renews=renews, guest=guest)

    async def verify(self, realm: Realm, name_or_email: str, password: str) -> Credentials:
        found = await self._store.credentials(realm, name_or_email)
        is_right = await self._passwords.matches(password, found.password_hash if found else None)
        if not (found and is_right):
            raise Refusal("bad-credentials")
        return found

    async def find(self, realm: Realm, name_or_email: str) -> User | None:
        found = await self._store.credentials(realm, name_or_email)
        return found.user if found else None

    async def users(self, realm: Realm, user_id: int | None = None) -> list[User]:
        return await self._store.in_realm(realm, user_id)

    async def has_any_an_account(self, user_ids: Collection[int]) -> bool:
        return bool(await self._store.realms_of(user_ids) - {Realm.GUEST})

    async def admit_guest(self) -> SignedIn:
        return await self.tokens.issue(NewUser(Realm.GUEST, self._clock.today()), renews=True)

    async def set_password(
        self, who: User | Credentials, password: str, spared_token: str = ""
    ) -> None:
        """Signs the user out wherever else they are."""
        password_hash = await self._passwords.hash(password)
        with _refusing_conflict("wrong-password"):
            await self._store.set_password(who, password_hash, self._clock(), digest(spared_token))
        await self.tokens.drop_revoked()

    async def delete(self, account: Credentials) -> None:
        with _refusing_conflict("wrong-password"):
            await self._store.delete(account, self._clock())
        await self.tokens.drop_revoked()


@contextmanager
def _refusing_conflict(code: str) -> Iterator[None]:
    try:
        yield
    except Conflict:
        raise Refusal(code) from None
