"""Tells other nodes over Redis that a room has changed. If a message is lost, polling finds it."""

import asyncio
import logging
from collections.abc import Callable

import msgspec
from redis.asyncio import Redis
from redis.exceptions import RedisError

_CHANNEL = "parlour:rooms"
_PATIENCE_SECONDS = 2
_RETRY_SECONDS = 0.5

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
            health_check_interval=5,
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
                async with self._redis.pubsub(ignore_subscribe_messages=True) as subscription:
                    await subscription.subscribe(_CHANNEL)
                    self.is_working, has_complained = True, False
                    while True:
                        if message := await subscription.get_message(timeout=1):
                            on_wakeup(msgspec.json.decode(message["data"], type=Versions))
            except (RedisError, OSError, msgspec.DecodeError) as error:
                if not has_complained:
                    logger.warning("Redis is away, so rooms are polled: %s", error)
                self.is_working, has_complained = False, True
                await asyncio.sleep(_RETRY_SECONDS)
