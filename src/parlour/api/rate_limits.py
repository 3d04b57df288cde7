"""Rate limits, by name."""

from collections.abc import Mapping

from limits import parse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from parlour.api.asgi import Scope
from parlour.games.interface import Refusal

DEFAULT_RATES = {
    "assistant-sign-up": "5/hour",
    "assistant-log-in": "10/10 minutes",
    "assistant": "30/second",
    "operator": "10/10 minutes",
}


class RateLimits:
    def __init__(self, overrides: Mapping[str, str], *, enabled: bool) -> None:
        rates = DEFAULT_RATES | dict(overrides) if enabled else {}
        self._rates = {name: parse(rate) for name, rate in rates.items()}
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def spend(self, name: str, who: object) -> None:
        rate = self._rates.get(name)
        if rate and not await self._limiter.hit(rate, name, str(who)):
            raise Refusal("too-many-requests")

    async def require_some_left(self, name: str, who: object) -> None:
        """For a limit on which only failures are spent."""
        rate = self._rates.get(name)
        if rate and not await self._limiter.test(rate, name, str(who)):
            raise Refusal("too-many-requests")


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""
