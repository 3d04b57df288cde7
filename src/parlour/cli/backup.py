"""`parlour backup`."""

from pathlib import Path

import click

from parlour.cli.options import database_option
from parlour.storage.backup import back_up
from parlour.storage.engines import is_postgresql, sqlite_file
from parlour.storage.errors import StorageError


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database: str) -> None:
    """Copy the SQLite database to a new FILE, even while games are running."""
    if is_postgresql(database):
        raise click.ClickException("Back PostgreSQL up with pg_dump.")
    try:
        back_up(sqlite_file(database), file)
    except StorageError as error:
        raise click.ClickException(f"Cannot make the backup: {error}.") from None
    click.echo(f"Saved {file}")
