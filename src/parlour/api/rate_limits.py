"""Rate limits, by name; see docs/operators/limits.md."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from ipaddress import IPv6Address, IPv6Network

from limits import RateLimitItem, parse

from parlour.api.asgi import Scope
from parlour.api.rate_counts import LocalCounts, SharedCounts
from parlour.clock import SECOND, Clock
from parlour.games.interface import Refusal
from parlour.storage.errors import StorageError

DEFAULT_RATES = {
    "guests": "200/minute",
    "rooms": "60/hour",
    "hosting-password": "20/10 minutes",
    "wrong-codes": "100/10 minutes",
    "connections": "1000/minute",
    "heavy-requests": "120/minute",
    "stored-megabytes": "100/day",
    "frames": "30/second",
    "sign-up": "60/hour",
    "log-in": "60/10 minutes",
    "classic": "50/second",
    "assistant-sign-up": "5/hour",
    "assistant-log-in": "10/10 minutes",
    "assistant": "30/second",
    "operator": "10/10 minutes",
}

VISITOR = ContextVar[str | None]("visitor", default=None)
"""The address that has sent the current request or frame. A deadline has none."""

_REDIS_RETRY_AFTER = 2 * SECOND
_MOST_CHECKS_AT_ONCE = 20
"""The client's pool of connections refuses, rather than waits, when it is full."""


class RateLimits:
    """Shared through Redis if there is one. While it is away, each node counts by itself."""

    def __init__(
        self, rates: Mapping[str, str] | None, clock: Clock, redis_url: str | None = None
    ) -> None:
        """`None` for `rates` turns every limit off."""
        chosen = {} if rates is None else DEFAULT_RATES | dict(rates)
        self._rates = {name: parse(rate) for name, rate in chosen.items()}
        self._clock = clock
        self._local = LocalCounts(clock)
        self._shared = SharedCounts(clock, redis_url) if redis_url and self._rates else None
        self._is_shared_from = 0
        self._turns = asyncio.Semaphore(_MOST_CHECKS_AT_ONCE)

    async def spend(self, name: str, who: object) -> None:
        if name in self._rates and not await self._allows(name, who, spend=True):
            raise Refusal("too-many-requests")

    async def require_some_left(self, name: str, who: object) -> None:
        """Check a limit without counting this request, for limits that count only failures."""
        if name in self._rates and not await self._allows(name, who, spend=False):
            raise Refusal("too-many-requests")

    def for_one_socket(self) -> "FrameBudget":
        return FrameBudget(self._rates.get("frames"), self._clock)

    def for_storage(self) -> "StorageBudget":
        return StorageBudget(self._rates.get("stored-megabytes"), self._clock)

    async def _allows(self, name: str, who: object, *, spend: bool) -> bool:
        rate = self._rates[name]
        count = await self._count(f"{name}/{who}", rate.get_expiry() * SECOND, int(spend))
        return count <= rate.amount if spend else count < rate.amount

    async def _count(self, key: str, length: int, amount: int) -> int:
        async with self._turns:
            if self._shared and self._clock() >= self._is_shared_from:
                try:
                    return await self._shared.add(key, length, amount)
                except StorageError:
                    self._is_shared_from = self._clock() + _REDIS_RETRY_AFTER
        return self._local.add(key, length, amount)


class StorageBudget:
    """Every move spends from it, so each node counts by itself."""

    def __init__(self, megabytes: RateLimitItem | None, clock: Clock) -> None:
        self._rate = megabytes
        self._counts = LocalCounts(clock)

    def visitor(self) -> str | None:
        return VISITOR.get() if self._rate else None

    def require_some_left(self, size: int, times: int = 1) -> None:
        if self._rate and self._spent_with(0) + size > times * self._rate.amount * 10**6:
            raise Refusal("stored-too-much")

    def spend(self, size: int) -> None:
        if size:
            self._spent_with(size)

    def _spent_with(self, size: int) -> int:
        if self._rate is None or (address := VISITOR.get()) is None:
            return 0
        return self._counts.add(address, self._rate.get_expiry() * SECOND, size)


class FrameBudget:
    """A socket lives on one node, so its frames are counted there."""

    __slots__ = ("_clock", "_rate", "_spent", "_window_ends_at")

    FLOOD = 10
    """How many times over its limit a socket may go before it is closed."""

    def __init__(self, rate: RateLimitItem | None, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._spent = self._window_ends_at = 0

    def count_frame(self) -> None:
        if self._rate:
            if (now := self._clock()) >= self._window_ends_at:
                self._spent, self._window_ends_at = 0, now + self._rate.get_expiry() * SECOND
            self._spent += 1

    def require_some_left(self) -> None:
        if self._rate and self._spent > self._rate.amount:
            raise Refusal("too-many-requests")

    @property
    def is_flooded(self) -> bool:
        return self._rate is not None and self._spent > self._rate.amount * self.FLOOD


def address_of(scope: Scope) -> str:
    """An IPv6 client counts as its /64 network, since it can pick any address within that."""
    address = str(scope["client"][0]) if scope.get("client") else ""
    with suppress(ValueError):
        if ":" in address and not IPv6Address(address).ipv4_mapped:
            return str(IPv6Network((address, 64), strict=False))
    return address
