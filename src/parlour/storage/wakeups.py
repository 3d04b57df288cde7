"""Tells other nodes over Redis that a room has changed. If a message is lost, polling finds it."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import msgspec
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

_CHANNEL = "parlour:rooms"
_PATIENCE_SECONDS = 2
_RETRY_SECONDS = 0.5
_QUIET_SECONDS = 1

Versions = dict[int, int]
"""The newest version of each room that has changed."""

logger = logging.getLogger(__name__)


class Wakeups:
    def __init__(self, url: str) -> None:
        self.is_working = False
        self._redis = Redis.from_url(
            url,
            socket_connect_timeout=_PATIENCE_SECONDS,
            socket_timeout=_PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        self._unsent: Versions = {}
        self._has_news = asyncio.Event()

    def send(self, room_id: int, version: int) -> None:
        self._unsent[room_id] = version
        self._has_news.set()

    async def run(self, on_wakeup: Callable[[Versions], None]) -> None:
        try:
            await asyncio.gather(self._publish(), self._listen(on_wakeup))
        finally:
            await self._redis.aclose()

    async def _publish(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            versions, self._unsent = self._unsent, {}
            try:
                await self._redis.publish(_CHANNEL, msgspec.json.encode(versions))
            except (RedisError, OSError):
                await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, on_wakeup: Callable[[Versions], None]) -> None:
        has_complained = False
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(_CHANNEL)
                    while True:
                        message = await _next_message(subscription)
                        self.is_working, has_complained = True, False
                        if message["type"] == "message":
                            on_wakeup(msgspec.json.decode(message["data"], type=Versions))
            except (RedisError, OSError, msgspec.DecodeError) as error:
                if not has_complained:
                    logger.warning("Redis is away, so rooms are polled: %s", error)
                self.is_working, has_complained = False, True
                await asyncio.sleep(_RETRY_SECONDS)


async def _next_message(subscription: PubSub) -> dict[str, Any]:
    """A frozen server keeps its connections open, so a quiet one must answer a ping."""
    message: dict[str, Any] | None = await subscription.get_message(timeout=_QUIET_SECONDS)
    if message is None:
        await subscription.ping()
        message = await subscription.get_message(timeout=_QUIET_SECONDS)
    if message is None:
        raise TimeoutError("it does not answer")
    return message
