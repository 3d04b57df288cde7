"""Counting requests in windows of Parlour's clock, in memory or in Redis."""

from parlour.clock import MINUTE, Clock
from parlour.storage.errors import StorageError

_REDIS_PATIENCE_SECONDS = 0.25

# Redis's own expiry follows its wall clock, so it only clears up.
_ADD = """
local now, length, amount = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
if now >= tonumber(redis.call('HGET', KEYS[1], 'start') or -length) + length then
    if amount == 0 then return 0 end
    redis.call('HSET', KEYS[1], 'start', ARGV[1], 'count', 0)
    redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
return redis.call('HINCRBY', KEYS[1], 'count', ARGV[3])
"""


class LocalCounts:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._windows: dict[str, tuple[int, int]] = {}
        """When each ends, and its count."""
        self._clears_up_at = 0

    def add(self, key: str, length: int, amount: int) -> int:
        """Gives the new count. A window opens with its first request."""
        if (now := self._clock()) >= self._clears_up_at:
            self._windows = {k: window for k, window in self._windows.items() if now < window[0]}
            self._clears_up_at = now + MINUTE
        ends_at, count = self._windows.get(key, (0, 0))
        if now >= ends_at:
            ends_at, count = now + length, 0
        if amount:
            self._windows[key] = ends_at, count + amount
        return count + amount


class SharedCounts:
    def __init__(self, clock: Clock, redis_url: str) -> None:
        from redis.asyncio import Redis  # Redis comes only with the extra `cluster`.

        self._clock = clock
        self._add = Redis.from_url(
            redis_url,
            socket_connect_timeout=_REDIS_PATIENCE_SECONDS,
            socket_timeout=_REDIS_PATIENCE_SECONDS,
        ).register_script(_ADD)

    async def add(self, key: str, length: int, amount: int) -> int:
        from redis import RedisError

        try:
            return int(await self._add([f"parlour:rate:{key}"], [self._clock(), length, amount]))
        except RedisError as error:
            raise StorageError(str(error)) from error
