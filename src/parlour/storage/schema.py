"""Bringing a database's schema up to date."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, func, select

from parlour.storage.errors import StorageError

_MIGRATION_LOCK = int.from_bytes(b"parlour")


def migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "parlour.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise StorageError("it was written by a newer version of Parlour, and is left as it is")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
