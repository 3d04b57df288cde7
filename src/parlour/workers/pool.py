"""Worker processes, each with limits on its time and memory."""

import asyncio
import logging
import multiprocessing
import os
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

from parlour.workers import child

T = TypeVar("T")

_IDLE_SECONDS = 60
"""A worker then ends, so that an idle server holds no second copy of itself in memory."""

logger = logging.getLogger(__name__)


class TooHeavy(Exception):
    """The work needed more time or memory than a worker has."""


class Workers:
    """Whoever calls `run` holds a turn, so that no more than `at_once` do."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(at_once, "parlour-worker")
        self._idle: dict[_Worker, asyncio.TimerHandle] = {}

    async def run(self, work: Callable[[], T]) -> T:
        """The work, and what it gives or raises, must be fit to pickle."""
        loop, worker = asyncio.get_running_loop(), self._idle_worker() or _Worker()
        try:
            outcome = await loop.run_in_executor(self._threads, worker.ask, work, self._seconds)
        except BaseException:
            worker.end()
            raise
        self._idle[worker] = loop.call_later(_IDLE_SECONDS, self._retire, worker)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    def close(self) -> None:
        for worker in list(self._idle):
            self._retire(worker)

    def _idle_worker(self) -> "_Worker | None":
        while self._idle:
            worker, timer = self._idle.popitem()
            timer.cancel()
            if worker.process.is_alive():
                return worker
        return None

    def _retire(self, worker: "_Worker") -> None:
        self._idle.pop(worker).cancel()
        worker.end()


class _Worker:
    def __init__(self) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # Or the child would import from the current folder.
        context = multiprocessing.get_context("spawn")
        self._pipe, its_end = context.Pipe()
        self.process = context.Process(target=child.serve, args=(its_end,), daemon=True)
        with its_end:
            self.process.start()

    def ask(self, work: Callable[[], object], seconds: float) -> object:
        try:
            self._pipe.send_bytes(pickle.dumps(work))
            if self._pipe.poll(seconds):
                return pickle.loads(self._pipe.recv_bytes(child.LARGEST_ANSWER))
        except (EOFError, OSError):
            pass
        logger.warning("A worker process ran out of time or memory, or was ended")
        raise TooHeavy

    def end(self) -> None:
        """`multiprocessing` collects what is left of it when it starts the next one."""
        self.process.kill()
