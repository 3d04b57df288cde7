"""Opening a database, and running work on it off the event loop."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from parlour.storage.errors import StorageError, describe
from parlour.storage.writer import Writer

T = TypeVar("T")


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.writer = Writer(engine)

    @classmethod
    def open(cls, url: str) -> "Database":
        """Connect, and bring the schema up to date."""
        try:
            engine = _sqlite_engine(url)
            _migrate(engine)
        except (SQLAlchemyError, CommandError, OSError) as error:
            raise StorageError(describe(error)) from error
        return cls(engine)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query that sees one moment of the database."""
        return await asyncio.to_thread(self._read, query)

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Run a job, and return once it is on disk."""
        return await self.writer.write(job)

    def close(self) -> None:
        self.writer.close()
        self.engine.dispose()

    def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            raise StorageError(describe(error)) from error


def _sqlite_engine(url: str) -> Engine:
    address = make_url(url) if url.startswith("sqlite:///") else None
    if address is None or not address.database or address.database == ":memory:":
        raise StorageError("the address must look like sqlite:///FILE")
    # It holds every secret, and SQLite gives its side files the same mode.
    Path(address.database).touch(mode=0o600)
    engine = create_engine(address, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # Left to itself, sqlite3 opens no transaction for reads or for schema changes.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "parlour.storage:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
