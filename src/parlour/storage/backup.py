"""A consistent copy of a SQLite database that is in use."""

import os
import sqlite3
from contextlib import closing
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
