"""A short and fair queue."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from parlour.games.interface import Refusal


class Turns:
    """Each asker has one place in the queue, however many of its requests are waiting."""

    def __init__(self, at_once: int, most_for_one: int, most_in_all: int) -> None:
        self._served = 0
        self._most_for_one, self._most_in_all = most_for_one, most_in_all
        self._free = asyncio.Semaphore(at_once)
        self._places = WeakValueDictionary[Hashable, asyncio.Lock]()
        self._waiting: list[Hashable] = []

    @property
    def is_anybody_waiting(self) -> bool:
        return len(self._waiting) > self._served

    @asynccontextmanager
    async def take(self, asker: Hashable, *also_for: Hashable) -> AsyncIterator[None]:
        waiting = self._waiting
        if waiting.count(asker) >= self._most_for_one or len(waiting) >= self._most_in_all:
            raise Refusal("too-many-requests")
        async with AsyncExitStack() as held:
            waiting.append(asker)
            held.callback(waiting.remove, asker)
            for each in asker, *also_for:
                await held.enter_async_context(self._places.setdefault(each, asyncio.Lock()))
            async with self._free:
                self._served += 1
                try:
                    yield
                finally:
                    self._served -= 1
