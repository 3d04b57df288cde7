"""Bringing a database's schema up to date."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from parlour.storage.errors import StorageError
from parlour.storage.sole_use import require_no_cluster

_MIGRATION_LOCK = int.from_bytes(b"parlour")


def is_current(engine: Engine) -> bool:
    with engine.connect() as connection:
        return _revision(connection) == _revisions()[0]


def migrate(engine: Engine, lock: AbstractContextManager[None], copy: Callable[[], None]) -> None:
    """Changes nothing without `lock`, nor in a SQLite file before `copy` has returned."""
    with ExitStack() as until_committed, engine.begin() as connection:
        if engine.name == "postgresql":
            # Nodes that start together wait here for the first, and then have nothing to do.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if _revision(connection) == _revisions()[0]:
                return
        until_committed.enter_context(lock)
        if (stored := _revision(connection)) == _revisions()[0]:
            return
        if stored and engine.name == "postgresql":
            require_no_cluster(connection)
        elif stored:
            copy()
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _revision(connection: Connection) -> str | None:
    """`None` for a new database."""
    stored = MigrationContext.configure(connection).get_current_heads()
    if not set(stored).issubset(_revisions()):
        raise StorageError("it was written by a newer version of Parlour, and is left as it is")
    return next(iter(stored), None)


@cache
def _revisions() -> list[str]:
    """The newest comes first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "parlour.storage:migrations")
    return config
