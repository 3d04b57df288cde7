"""Opening a database, and running work on it off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from parlour import capacity
from parlour.storage import schema
from parlour.storage.backup import back_up_before_upgrade
from parlour.storage.engines import OWNER_ONLY, engine_for, is_postgresql, sqlite_file
from parlour.storage.errors import StorageError, describe, is_lost_connection
from parlour.storage.sole_use import sole_use
from parlour.storage.writer import Writer

T = TypeVar("T")

DISK_RESERVE = 100 * 10**6
"""For the games that are running. On a small disk, it is a quarter of that disk."""


class Database:
    def __init__(self, engine: Engine, held: ExitStack) -> None:
        self.engine = engine
        self._held = held
        self._reader = (
            engine.execution_options(isolation_level="AUTOCOMMIT")
            if engine.name == "postgresql"
            else engine
        )
        self.writer = Writer(engine)

    @classmethod
    def open(
        cls, url: str, *, alone: bool = False, on_copied: Callable[[Path], None] = lambda _: None
    ) -> "Database":
        """Connect, and bring the schema up to date, for which no other Parlour may be running.

        `alone` keeps other lone servers out until it is closed. `on_copied` is told where a SQLite
        file has been copied to before its migration.
        """

        def copy() -> None:
            on_copied(back_up_before_upgrade(sqlite_file(url)))

        try:
            with ExitStack() as held:
                engine = engine_for(url)
                held.callback(engine.dispose)  # Or SQLite would leave its side files behind.
                was_current = schema.is_current(engine)
                if alone:
                    held.enter_context(sole_use(url, engine))
                    schema.migrate(engine, nullcontext(), copy)
                elif not was_current:
                    schema.migrate(engine, sole_use(url, engine), copy)
                if not is_postgresql(url):
                    _prepare_sqlite(engine, url)
                return cls(engine, held.pop_all())
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            raise StorageError(describe(error)) from error

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await asyncio.to_thread(self._read, query)

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Run a job, and return once it is on disk."""
        return await self.writer.write(job)

    async def has_space_for(self, size: int) -> bool:
        """Beyond the reserve. PostgreSQL cannot say how much of its disk is free."""
        if self.engine.name == "postgresql":
            return True
        total, free = capacity.disk_of(Path(self.engine.url.database or ""))
        needed = min(DISK_RESERVE, total // 4) + 2 * size  # It passes through the journal.
        # The file never shrinks, but what has been deleted from it is used again.
        return free > needed or free + min(free, await self.read(_unused_bytes)) > needed

    async def empty_the_journal(self) -> None:
        """SQLite then writes its journal from the start again."""
        if self.engine.name != "postgresql":
            with suppress(sqlite3.Error):
                await asyncio.to_thread(_pragma, self.engine, "wal_checkpoint(RESTART)")

    def close(self) -> None:
        self.writer.close()
        self._held.close()

    def _read(self, query: Callable[[Connection], T], *, may_retry: bool = True) -> T:
        try:
            with self._reader.connect() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            if may_retry and is_lost_connection(error):
                self.engine.dispose()
                return self._read(query, may_retry=False)
            raise StorageError(describe(error)) from error


def _unused_bytes(connection: Connection) -> int:
    pages = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
    return int(connection.exec_driver_sql(pages).scalar_one())


def _pragma(engine: Engine, pragma: str) -> None:
    """Outside any transaction."""
    with closing(engine.raw_connection()) as connection:
        connection.cursor().execute(f"PRAGMA {pragma}")


def _prepare_sqlite(engine: Engine, url: str) -> None:
    _pragma(engine, "journal_mode=WAL")
    for ending in "", "-wal", "-shm":
        # Only a file's owner may change its mode.
        with suppress(PermissionError, FileNotFoundError):
            Path(f"{sqlite_file(url)}{ending}").chmod(OWNER_ONLY)
