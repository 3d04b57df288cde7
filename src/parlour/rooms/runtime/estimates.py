"""A game's estimate of its next match, worked out in a process of its own so that no room waits."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from threading import Thread
from weakref import WeakValueDictionary

from parlour.games.interface import Refusal
from parlour.games.structs import Message

_REMEMBERED = 256
_MOST_WAITING_FOR_A_ROOM = 4
_MOST_WAITING = 500
_TIME_LIMIT_SECONDS = 60


class Estimates:
    def __init__(self) -> None:
        self._known: dict[tuple[int, bytes], Message] = {}
        """By room, because a quick answer would confirm a guess at another room's secret cast."""
        self._turns = WeakValueDictionary[object, asyncio.Lock]()
        self._waiting: list[int] = []

    async def of(self, room_id: int, asker: str, work: Message | Callable[[], Message]) -> Message:
        if isinstance(work, Message):
            return work
        question = room_id, pickle.dumps(work)
        if question not in self._known:
            async with self._turn(room_id, asker):
                if question not in self._known:
                    self._known[question] = await _ask_a_child(work)
        estimate = self._known[question]
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return estimate

    @asynccontextmanager
    async def _turn(self, room_id: int, asker: str) -> AsyncIterator[None]:
        """One at a time. A room has one place in the queue, and so has an asker's address."""
        waiting = self._waiting
        if waiting.count(room_id) >= _MOST_WAITING_FOR_A_ROOM or len(waiting) >= _MOST_WAITING:
            raise Refusal("too-many-requests")
        room, address, node = (
            self._turns.setdefault(key, asyncio.Lock()) for key in (room_id, asker, None)
        )
        waiting.append(room_id)
        try:
            async with room, address, node:
                yield
        finally:
            waiting.remove(room_id)


async def _ask_a_child(work: Callable[[], Message]) -> Message:
    """A new child each time, so that an idle server holds no second copy of itself in memory."""
    os.environ["PYTHONSAFEPATH"] = "1"  # Or the child would import from the current folder.
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _limit_the_child)
    try:
        return await asyncio.wrap_future(pool.submit(work))
    finally:
        pool.shutdown(wait=False)


def _limit_the_child() -> None:
    """A pool can neither stop a child that takes too long, nor one whose server was killed."""

    def end_in_time() -> None:
        if server := multiprocessing.parent_process():
            server.join(_TIME_LIMIT_SECONDS)
            os._exit(1)

    Thread(target=end_in_time, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(10)
