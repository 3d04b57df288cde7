"""Connecting to SQLite or PostgreSQL."""

import os
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, make_url

from parlour.storage.errors import StorageError

OWNER_ONLY = 0o600
_POSTGRESQL = ("postgresql://", "postgres://")
_PATIENCE_SECONDS = 5
_IDLE_TRANSACTION_MILLIS = 5000


def is_postgresql(url: str) -> bool:
    return url.startswith(_POSTGRESQL)


def sqlite_file(url: str) -> Path:
    name = make_url(url).database if url.startswith("sqlite:///") else None
    if not name or name == ":memory:":
        raise StorageError("the address must look like sqlite:///FILE or postgresql://HOST/NAME")
    return Path(name)


def engine_for(url: str) -> Engine:
    return _postgresql(url) if is_postgresql(url) else _sqlite(url)


def _sqlite(url: str) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # The first with RETURNING.
        raise StorageError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Parlour needs 3.35 or later"
        )
    # The file holds every secret, so only its owner may read it. SQLite's side files follow suit.
    os.close(os.open(sqlite_file(url), os.O_CREAT | os.O_RDWR, OWNER_ONLY))
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # Left to itself, sqlite3 opens no transaction for reads or for schema changes.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN")

    return engine


def _postgresql(url: str) -> Engine:
    # A database that has gone silent must lead to a refusal, not to a room that hangs.
    options = {
        "connect_timeout": _PATIENCE_SECONDS,
        "tcp_user_timeout": _PATIENCE_SECONDS * 1000,
        # That timeout runs only while something is unacknowledged, which a probe then is.
        "keepalives_idle": _PATIENCE_SECONDS,
        "keepalives_interval": 1,
        "keepalives_count": _PATIENCE_SECONDS,
        # Behind a pooler such as PgBouncer, the next transaction may get another session.
        "prepare_threshold": None,
    }
    try:
        address = make_url(url).set(drivername="postgresql+psycopg")
        engine = create_engine(address, hide_parameters=True, connect_args=options)
    except ValueError:
        raise StorageError("the address must look like postgresql://HOST:PORT/NAME") from None
    except ImportError:
        raise StorageError("PostgreSQL needs Parlour's extra `cluster`") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # A node that vanished in mid-commit would keep its locks, and stall the others' writers.
        connection.execute(f"SET idle_in_transaction_session_timeout = {_IDLE_TRANSACTION_MILLIS}")
        connection.commit()

    return engine
