"""JWTs, for clients that read their user's id out of the token."""

import secrets

import jwt

from parlour.clock import DAY, SECOND, Clock
from parlour.games.interface import Refusal
from parlour.people.accounts.remembered import RememberedLogins
from parlour.storage.users import Login, User, UserStore

TOKEN_LIFE = 365 * DAY
_ALGORITHM = "HS256"


def hex_id(user: User) -> str:
    return f"{user.id:024x}"


class SignedTokens:
    def __init__(self, store: UserStore, realm: str, clock: Clock) -> None:
        self._store = store
        self._realm = realm
        self._clock = clock
        self._secret: str | None = None
        self._logins = RememberedLogins()

    async def issue(self, user: User) -> str:
        # Clients read the expiry too, so it is a date.
        claims = {"userId": hex_id(user), "exp": (self._clock.today() + TOKEN_LIFE) // SECOND}
        return jwt.encode(claims, await self._signing_secret(), _ALGORITHM)

    async def authenticate(self, token: str) -> User:
        now = self._clock.today()
        if (login := self._logins.recall(token, now)) is None:
            login = await self._verify(token)
            if login.expires_at <= now:
                raise Refusal("unauthorized")
            self._logins.remember(token, login)
        return login.user

    async def _verify(self, token: str) -> Login:
        secret = await self._signing_secret()
        try:
            # Expiry is judged by Parlour's clock, not by PyJWT's.
            claims = jwt.decode(token, secret, [_ALGORITHM], options={"verify_exp": False})
        except jwt.InvalidTokenError:
            raise Refusal("unauthorized") from None
        for user in await self._store.in_realm(self._realm, int(claims["userId"], 16)):
            return Login(user, claims["exp"] * SECOND)
        raise Refusal("unauthorized")

    async def _signing_secret(self) -> str:
        if self._secret is None:
            self._secret = await self._store.installation_secret("jwt", secrets.token_hex(32))
        return self._secret
