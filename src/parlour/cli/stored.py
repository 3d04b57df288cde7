"""Opening a server's database from a command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from parlour.storage.database import Database
from parlour.storage.engines import is_postgresql, sqlite_file
from parlour.storage.errors import StorageError


def open_database(url: str, *, alone: bool = False) -> closing[Database]:
    def say_where(copy: Path) -> None:
        click.echo(f"Upgrading the database. A copy of it as it was is at {copy}", err=True)

    return closing(Database.open(url, alone=alone, on_copied=say_where))


@contextmanager
def existing_database(url: str) -> Iterator[Database]:
    try:
        if not is_postgresql(url) and not sqlite_file(url).is_file():
            raise StorageError(f"there is none at {sqlite_file(url)}")
        with open_database(url) as database:
            yield database
    except StorageError as error:
        raise click.ClickException(f"Cannot use the database: {error}.") from None
