import gzip

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from parlour.storage.engines import engine_for
from tests.stored.record import RELEASES


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def database_url(request, tmp_path):
    """Without any tables."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/parlour.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def install(database_url, tmp_path):
    """Puts what a release has stored into the database, and gives its engine."""
    file, engine = tmp_path / "parlour.db", engine_for(database_url)

    def install(version):
        file.write_bytes(gzip.decompress((RELEASES / version / "parlour.db.gz").read_bytes()))
        if engine.name == "postgresql":
            _copy_to_postgresql(create_engine(f"sqlite:///{file}"), engine)
        return engine

    yield install
    engine.dispose()


@pytest.fixture
def old_database(install):
    return install("0.1.0")


def contents(engine):
    tables = MetaData()
    tables.reflect(engine)
    with engine.connect() as connection:
        rows = {name: connection.execute(table.select()) for name, table in tables.tables.items()}
        return {name: [row._asdict() for row in found] for name, found in rows.items()}


def _copy_to_postgresql(source, target):
    config, tables, stored = Config(), MetaData(), contents(source)
    config.set_main_option("script_location", "parlour.storage:migrations")
    with target.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, stored.pop("alembic_version")[0]["version_num"])
        tables.reflect(connection)
        for name, rows in stored.items():
            if rows:
                connection.execute(tables.tables[name].insert(), rows)
        for name in {"users", "rooms", "library"} & stored.keys():
            connection.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")
    source.dispose()
