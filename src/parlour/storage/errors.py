"""What can go wrong in storage."""

from sqlalchemy.exc import DBAPIError


class StorageError(Exception):
    """The database cannot be used. A write that raises this may or may not have been stored."""


class Unreadable(StorageError):
    """One room cannot be read, and trying again will not help. The database itself is sound."""


class NewerFormat(Unreadable):
    """It was saved by a newer version of Parlour."""


class Damaged(Unreadable):
    """It does not have the format that it claims."""


class Conflict(Exception):
    """A write lost to another one: a stale version, or a taken unique value. Nothing was stored."""


def describe(error: Exception) -> str:
    """One line on the cause, without the statement or its values."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0]


def is_lost_connection(error: Exception) -> bool:
    """The others in the pool are then likely to be lost too, so drop them before a retry."""
    return isinstance(error, DBAPIError) and error.connection_invalidated
