"""Whether the server can take a move."""

import asyncio

from parlour.clock import SECOND
from parlour.rooms.runtime.environment import Environment
from parlour.storage.errors import StorageError

_ANSWER_HOLDS_FOR = SECOND


class HealthCheck:
    """It writes, since reads succeed on a full disk. Anybody may ask, so it writes rarely."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._lock = asyncio.Lock()
        self._has_passed, self._holds_until = False, 0

    async def passes(self) -> bool:
        clock = self._environment.clock
        async with self._lock:
            if clock() >= self._holds_until:
                try:
                    self._has_passed = (
                        await self._environment.store.next_number("health checks") > 0
                    )
                except StorageError:
                    self._has_passed = False
                self._holds_until = clock() + _ANSWER_HOLDS_FOR
        return self._has_passed
