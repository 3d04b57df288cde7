import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/parlour.db"


@pytest.fixture
async def house(database_url):
    async with House(database_url) as house:
        yield house


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres
