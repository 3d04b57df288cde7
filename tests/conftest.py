import gc
import shutil

import pytest
from hypothesis import HealthCheck, settings

from parlour.storage.database import Database
from tests.support.house import House
from tests.support.services import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The long files of `system` go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "system")


def pytest_collection_finish():
    """As the server does. Otherwise every full collection would walk all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying this file is far quicker than migrating a new one."""
    file = tmp_path_factory.mktemp("empty") / "parlour.db"
    Database.open(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def sqlite_url(tmp_path, empty_database):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path)}"


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def house(database_url):
    async with House(database_url) as house:
        yield house


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def empty_postgresql(postgres):
    Database.open(url := postgres.new_database()).close()
    return url


@pytest.fixture
def postgresql_url(postgres, empty_postgresql):
    return postgres.new_database(copy_of=empty_postgresql)
