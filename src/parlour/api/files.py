"""Files on their way in or out: a few at once, and read by a worker process."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TypeVar

from parlour.games.interface import Refusal
from parlour.workers.pool import TooHeavy, Workers
from parlour.workers.turns import Turns

T = TypeVar("T")

SECONDS_TO_ARRIVE = 10.0
_SMALL_BYTES = 128 * 1024


class Files:
    def __init__(self) -> None:
        self.workers = Workers(at_once=2, seconds=30)
        self._for_a_worker = Turns(at_once=2, most_for_one=16, most_in_all=64)
        self._for_memory = Turns(at_once=2, most_for_one=16, most_in_all=64)

    def turn(self, address: str, size: int | None = None) -> AbstractAsyncContextManager[None]:
        """To hold a file in memory. A small one never waits behind a large one that is slow."""
        is_small = size is not None and size <= _SMALL_BYTES
        return nullcontext() if is_small else self._for_memory.take(address)

    async def received(self, body: Awaitable[bytes]) -> bytes:
        """In its turn. A file that arrives slowly gives way once another is waiting."""
        arriving = asyncio.ensure_future(body)
        try:
            while not (await asyncio.wait([arriving], timeout=SECONDS_TO_ARRIVE))[0]:
                if self._for_memory.is_anybody_waiting:
                    raise Refusal("too-many-requests")
            return arriving.result()
        finally:
            arriving.cancel()

    async def work(self, address: str, work: Callable[[], T]) -> T:
        async with self._for_a_worker.take(address):
            try:
                return await self.workers.run(work)
            except TooHeavy:
                raise Refusal("file-too-heavy") from None
