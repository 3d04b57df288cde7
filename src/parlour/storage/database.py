"""Opening a database, and running work on it off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from parlour.storage import schema
from parlour.storage.backup import back_up_before_upgrade
from parlour.storage.engines import OWNER_ONLY, engine_for, is_postgresql, sqlite_file
from parlour.storage.errors import StorageError, describe, is_lost_connection
from parlour.storage.sole_use import sole_use
from parlour.storage.writer import Writer

T = TypeVar("T")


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


def _prepare_sqlite(engine: Engine, url: str) -> None:
    with closing(engine.raw_connection()) as connection:
        connection.cursor().execute("PRAGMA journal_mode=WAL")
    for ending in "", "-wal", "-shm":
        # Only a file's owner may change its mode.
        with suppress(PermissionError, FileNotFoundError):
            Path(f"{sqlite_file(url)}{ending}").chmod(OWNER_ONLY)
