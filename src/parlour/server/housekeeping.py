"""Once an hour, deletes expired tokens, rooms that nobody joined, and if asked, unused rooms."""

import asyncio
import logging

from parlour.clock import DAY, Clock
from parlour.people.accounts.realms import Realm
from parlour.storage import expiry
from parlour.storage.database import Database
from parlour.storage.errors import StorageError

_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 3600

logger = logging.getLogger(__name__)


async def sweep(database: Database, now: int, keep_days: int | None) -> None:
    if keep_days and (count := await expiry.delete_unused_rooms(database, now - keep_days * DAY)):
        logger.info("Deleted %d guest rooms that were unused for %d days", count, keep_days)
    await expiry.delete_unclaimed_rooms(database, now - DAY)
    await expiry.delete_expired_logins(database, now, Realm.GUEST)


async def sweep_hourly(database: Database, clock: Clock, keep_days: int | None) -> None:
    await asyncio.sleep(_FIRST_SWEEP_SECONDS)
    while True:
        try:
            await sweep(database, clock(), keep_days)
        except StorageError as error:
            logger.error("Cannot delete what has expired: %s", error)
        await asyncio.sleep(_SWEEP_SECONDS)
