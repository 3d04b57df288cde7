"""Tells the operator when something on the way lets HTTP through, and not WebSockets."""

import logging
import re

import msgspec

from parlour.api.asgi import Send
from parlour.clock import SECOND, Clock
from parlour.games.interface import Refusal

PATHS = re.compile(r"/api/live/(rooms/[^/]+/socket|no-upgrade)|/lobby|/taboo:\d+")
"""A socket's own, asked for without an upgrade; and where the page says that it got none."""

_QUIET_FOR = 600 * SECOND

logger = logging.getLogger(__name__)


class BlockedSockets:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._quiet_until = 0

    async def answer(self, send: Send) -> None:
        if (now := self._clock()) >= self._quiet_until:
            self._quiet_until = now + _QUIET_FOR
            logger.warning(
                "A visitor's HTTP requests arrive, but their WebSocket does not, so they cannot"
                " play. A proxy or firewall on the way must pass on WebSocket upgrades: the"
                " headers Upgrade and Connection."
            )
        headers = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]
        await send({"type": "http.response.start", "status": 400, "headers": headers})
        body = msgspec.json.encode(Refusal("socket-blocked").problem)
        await send({"type": "http.response.body", "body": body})
