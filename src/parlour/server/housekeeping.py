"""Deletes what has expired, and what nothing refers to; see docs/operators/deployment.md."""

import asyncio
import logging
from itertools import count

from parlour.clock import DAY, Clock
from parlour.people.accounts.realms import Realm
from parlour.storage import expiry
from parlour.storage.database import Database
from parlour.storage.errors import StorageError

SECONDS_APART = 60

logger = logging.getLogger(__name__)


async def sweep(database: Database, now: int, keep_days: int | None) -> None:
    if keep_days and (deleted := await expiry.delete_unused_rooms(database, now - keep_days * DAY)):
        logger.info("Deleted %d guest rooms that were unused for %d days", deleted, keep_days)
    await expiry.delete_unclaimed_rooms(database, now - DAY)
    await expiry.delete_remains_of_rooms(database)
    await expiry.delete_expired_logins(database, now, Realm.GUEST)
    await expiry.delete_unused_blobs(database)


async def sweep_forever(database: Database, clock: Clock, keep_days: int | None) -> None:
    """Once an hour, but a deck that has been deleted leaves the disk within a minute."""
    for minute in count():
        await asyncio.sleep(SECONDS_APART)
        try:
            if minute % 60:
                await expiry.delete_unused_blobs(database)
            else:
                await sweep(database, clock(), keep_days)
        except StorageError as error:
            logger.error("Cannot delete what has expired: %s", error)
