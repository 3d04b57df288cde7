from tests.rooms.conftest import database_url

__all__ = ["database_url"]
