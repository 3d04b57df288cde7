"""Bringing a database's schema up to date."""

from functools import cache

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, func, select

from parlour.storage.errors import StorageError

_MIGRATION_LOCK = int.from_bytes(b"parlour")


def migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        stored = set(MigrationContext.configure(connection).get_current_heads())
        if not stored.issubset(_revisions()):
            raise StorageError("it was written by a newer version of Parlour, and is left as it is")
        if _revisions()[0] not in stored:
            config = _config()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


@cache
def _revisions() -> list[str]:
    """The newest comes first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "parlour.storage:migrations")
    return config
