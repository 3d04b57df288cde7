"""What can go wrong in storage."""

from sqlalchemy.exc import DBAPIError


class StorageError(Exception):
    """The database cannot be used. A write that raises this may or may not have been stored."""


class NewerFormat(StorageError):
    """One room was saved by a newer version of Parlour. The database itself is sound."""


class Conflict(Exception):
    """A write lost to another one: a stale version, or a taken unique value. Nothing was stored."""


def describe(error: Exception) -> str:
    """One line on the cause, without the statement or its values."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0]
