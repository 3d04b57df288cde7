import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_url):
    is_sqlite = request.param == "sqlite"
    return database_url if is_sqlite else request.getfixturevalue("postgres").new_database()
