"""Tokens that have been checked, so that a request need not wait for the database."""

from parlour.storage.users import Login

_MOST = 20_000


class RememberedLogins:
    def __init__(self) -> None:
        self._logins: dict[str | bytes, Login] = {}

    def recall(self, key: str | bytes, now: int) -> Login | None:
        login = self._logins.get(key)
        return login if login and now < login.expires_at else None

    def remember(self, key: str | bytes, login: Login) -> None:
        if len(self._logins) >= _MOST:
            self._logins.clear()
        self._logins[key] = login

    def forget(self, key: str | bytes) -> None:
        self._logins.pop(key, None)
