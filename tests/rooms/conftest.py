import pytest


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def database_url(request, database_url):
    is_sqlite = request.param == "sqlite"
    return database_url if is_sqlite else request.getfixturevalue("postgresql_url")
