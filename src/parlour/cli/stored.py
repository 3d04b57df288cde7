"""Opening a server's database from another command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from parlour.storage.database import Database
from parlour.storage.engines import is_postgresql, sqlite_file
from parlour.storage.errors import StorageError


@contextmanager
def existing_database(url: str) -> Iterator[Database]:
    try:
        if not is_postgresql(url) and not sqlite_file(url).is_file():
            raise StorageError(f"there is none at {sqlite_file(url)}")
        with closing(Database.open(url)) as database:
            yield database
    except StorageError as error:
        raise click.ClickException(f"Cannot use the database: {error}.") from None
