"""A consistent copy of a SQLite database that is in use."""

import filecmp
import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from parlour.storage.engines import OWNER_ONLY
from parlour.storage.errors import StorageError, describe


def back_up(database: Path, copy: Path) -> None:
    """Never overwrites a file, and leaves none behind if it fails."""
    if not database.is_file():
        raise StorageError(f"there is no database at {database}")
    try:
        os.close(os.open(copy, os.O_CREAT | os.O_EXCL | os.O_WRONLY, OWNER_ONLY))
    except OSError as error:
        raise StorageError(f"{copy}: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        copy.unlink()
        raise StorageError(describe(error)) from None


def back_up_before_upgrade(database: Path) -> Path:
    """Gives the copy, which lies beside the database."""

    def named(number: int) -> Path:
        return database.absolute().with_name(f"{database.name}.before-upgrade-{number}")

    number = next(number for number in count(1) if not named(number).exists())
    copy, previous = named(number), named(number - 1)
    try:
        back_up(database, copy)
    except StorageError as error:
        raise StorageError(f"it must be copied before an upgrade, which failed: {error}") from None
    # A service that restarts after each failed upgrade would otherwise fill the disk.
    if previous.is_file() and filecmp.cmp(previous, copy, shallow=False):
        copy.unlink()
        return previous
    return copy
