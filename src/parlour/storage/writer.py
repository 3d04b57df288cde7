"""Group commit: whatever arrives during one transaction shares the next, and its fsync."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from parlour.storage.errors import Conflict, StorageError, describe, is_lost_connection

T = TypeVar("T")
Item = TypeVar("Item")

BulkJob = Callable[[Connection, Sequence[Item]], Sequence[T]]
"""Writes many items at once, and gives a result for each."""

_BUSY_PAUSE_SECONDS = 0.005
"""A commit costs about as much as a move, so under load, wait for more writes to share one."""


class _Pending(NamedTuple):
    job: BulkJob[Any, Any]
    item: Any
    done: "asyncio.Future[Any]"


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "parlour-writer")
        self._connection: Connection | None = None
        self._pending: list[_Pending] = []
        self._large: deque[_Pending] = deque()
        self._flusher: asyncio.Task[None] | None = None

    async def write(self, job: Callable[[Connection], T]) -> T:
        result: T = await self.write_in_bulk(_run_each, job)
        return result

    def write_in_bulk(self, job: BulkJob[Item, T], item: Item) -> "asyncio.Future[T]":
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._pending.append(_Pending(job, item, done))
        self._start_flushing()
        return done

    async def write_large(self, job: Callable[[Connection], None]) -> None:
        """It shares no transaction, and other writes wait for one such job at most."""
        done = asyncio.get_running_loop().create_future()
        self._large.append(_Pending(_run_each, job, done))
        self._start_flushing()
        await done

    def close(self) -> None:
        self._thread.shutdown()
        if self._connection:
            self._connection.close()

    def _start_flushing(self) -> None:
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        while self._pending or self._large:
            batch, self._pending = self._pending, []
            if batch:
                await self._write_together(batch)
            if self._large:
                await self._write_together([self._large.popleft()])
            elif len(batch) > 1:
                await asyncio.sleep(_BUSY_PAUSE_SECONDS)

    async def _write_together(self, batch: list[_Pending]) -> None:
        loop = asyncio.get_running_loop()
        for write, result in await loop.run_in_executor(self._thread, self._commit, batch):
            if write.done.cancelled():
                continue
            if isinstance(result, Exception):
                write.done.set_exception(result)
            else:
                write.done.set_result(result)

    def _commit(self, batch: list[_Pending]) -> list[tuple[_Pending, Any]]:
        try:
            return self._transact(batch)
        except StorageError as error:
            return [(write, error) for write in batch]
        except Exception as error:
            if len(batch) == 1:
                return [(batch[0], error)]
            # One write has failed the whole batch. Retry each alone, so that only that one fails.
            return [result for write in batch for result in self._commit([write])]

    def _transact(
        self, batch: list[_Pending], *, may_retry: bool = True
    ) -> list[tuple[_Pending, Any]]:
        by_job: dict[BulkJob[Any, Any], list[_Pending]] = defaultdict(list)
        for write in batch:
            by_job[write.job].append(write)
        results: list[tuple[_Pending, Any]] = []
        try:
            # Kept from one commit to the next. After a failure, SQLAlchemy reconnects it.
            connection = self._connection = self._connection or self._engine.connect()
            with connection.begin():
                for job, writes in by_job.items():
                    results += zip(writes, job(connection, [w.item for w in writes]), strict=True)
                may_retry = False  # A commit may succeed although its answer is lost.
        except IntegrityError as error:
            raise Conflict from error
        except DataError:
            raise  # One write's data is at fault; the database still works.
        except SQLAlchemyError as error:
            if may_retry and is_lost_connection(error):
                self._engine.dispose()
                return self._transact(batch, may_retry=False)
            raise StorageError(describe(error)) from error
        return results


def _run_each(connection: Connection, jobs: Sequence[Callable[[Connection], Any]]) -> list[Any]:
    return [job(connection) for job in jobs]
