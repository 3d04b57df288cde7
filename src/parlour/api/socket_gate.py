"""Who may open a WebSocket, whatever its protocol."""

from collections import Counter
from urllib.parse import urlsplit

from parlour.api.asgi import Scope
from parlour.api.rate_limits import RateLimits, address_of
from parlour.games.interface import Refusal
from parlour.settings import Settings


class SocketGate:
    def __init__(self, settings: Settings, limits: RateLimits) -> None:
        self.sockets = Counter[str]()
        """How many are open for each client address."""
        self._settings = settings
        self._limits = limits

    async def enter(self, scope: Scope) -> str:
        """Count a new socket, or refuse it. Gives the client's address, to pass to `leave`."""
        address, settings = address_of(scope), self._settings
        if not self._is_own_origin(dict(scope["headers"])):
            raise Refusal("foreign-origin")
        await self._limits.spend("connections", address)
        if settings.rate_limits and self.sockets[address] >= settings.max_sockets:
            raise Refusal("too-many-requests")
        self.sockets[address] += 1
        return address

    def leave(self, address: str) -> None:
        self.sockets[address] -= 1
        if not self.sockets[address]:
            del self.sockets[address]

    def _is_own_origin(self, headers: dict[bytes, bytes]) -> bool:
        """The port is ignored, because bari's client is served from another port of this host."""
        if b"origin" not in headers:
            return True  # Browsers always send one, so no foreign page is behind this.
        origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
        try:
            ours = {
                urlsplit(f"//{host}").hostname,
                urlsplit(self._settings.public_url or "").hostname,
            }
            return origin in self._settings.cors_origins or urlsplit(origin).hostname in ours - {
                None
            }
        except ValueError:
            return False
