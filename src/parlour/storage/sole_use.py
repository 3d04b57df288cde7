"""Having a database to oneself.

Two lone servers would each answer from their own outdated memory, and a migration would change the
tables under a server that is running.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import sleep

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from parlour.storage.engines import OWNER_ONLY, sqlite_file
from parlour.storage.errors import StorageError, describe
from parlour.storage.tables import nodes

_LONE_SERVER_LOCK = int.from_bytes(b"parlour1")
_PATIENCE_SECONDS = 2
"""The lock of a server that was just killed can take a moment to go."""
_LEASE_SECONDS = 6


class InUse(StorageError):
    def __init__(self) -> None:
        super().__init__("another Parlour is running on it. Use that one, or stop it first")


@contextmanager
def sole_use(url: str, engine: Engine) -> Iterator[None]:
    """The system ends either kind of lock with the process, so a crash leaves none behind."""
    with _advisory_lock(engine) if engine.name == "postgresql" else _file_lock(url):
        yield


def require_no_cluster(connection: Connection) -> None:
    """Nodes hold no lock, so watch whether one renews its lease. That depends on no clock."""
    leases = select(nodes.c.node, nodes.c.ends_at).where(nodes.c.ends_at > 0)
    at_first = set(connection.execute(leases))
    for _ in range(_LEASE_SECONDS if at_first else 0):
        sleep(1)
        if set(connection.execute(leases)) - at_first:
            raise InUse


@contextmanager
def _file_lock(url: str) -> Iterator[None]:
    lock = FileLock(f"{sqlite_file(url).resolve()}-lock", _PATIENCE_SECONDS, OWNER_ONLY)
    try:
        held = lock.acquire()
    except Timeout:
        raise InUse from None
    except OSError as error:
        raise StorageError(describe(error)) from error
    with held:
        yield


@contextmanager
def _advisory_lock(engine: Engine) -> Iterator[None]:
    connection = engine.connect()
    try:
        try:
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_PATIENCE_SECONDS}s'")
            # The transaction stays open. Behind a pooler, a session's lock would outlive us.
            connection.execute(select(func.pg_advisory_xact_lock(_LONE_SERVER_LOCK)))
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        except OperationalError:
            raise InUse from None
        yield
    finally:
        with suppress(SQLAlchemyError):
            connection.invalidate()
