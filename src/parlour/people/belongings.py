"""Moving all that a guest had to their account, and forgetting all that an account had.

One transaction ends the user and notes a `Departure`, and nothing can be given to them after it.
Their rooms follow one by one. Each step is safe to repeat, so whatever a crash cuts short is
finished by the next request, or else in the background.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from parlour.games.interface import Refusal
from parlour.people import owners
from parlour.people.accounts.service import Accounts
from parlour.rooms.runtime.registry import Rooms
from parlour.storage.departures import Departure, DepartureStore
from parlour.storage.errors import StorageError, Unreadable
from parlour.storage.history import HistoryStore

_LOOK_EVERY_SECONDS = 60

logger = logging.getLogger(__name__)


class Belongings:
    def __init__(
        self, accounts: Accounts, departures: DepartureStore, history: HistoryStore, rooms: Rooms
    ) -> None:
        self._accounts = accounts
        self._departures = departures
        self._history = history
        self._rooms = rooms

    async def settle(self, account: int) -> None:
        """Finish what is on its way to this account or, if it is deleted, what it has left."""
        for departure in await self._departures.unfinished():
            if account in (departure.user, departure.heir):
                await self._finish(departure)
        await self._accounts.tokens.drop_revoked()

    async def settle_all(self) -> None:
        for departure in await self._departures.unfinished():
            await self._finish(departure)

    async def settle_forever(self) -> None:
        while True:
            with suppress(StorageError, Refusal):
                await self.settle_all()
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    async def _finish(self, departure: Departure) -> None:
        """Raises only if storage fails: a fault in one room must not keep anybody signed out."""
        is_done = True
        for room_id in await self._history.room_ids(departure.user):
            try:
                await self._take_out_of(room_id, departure)
            except Unreadable:
                continue
            except Exception as error:
                if _is_storage_failure(error):
                    raise
                if not (isinstance(error, Refusal) and error.code == "server-full"):
                    logger.exception("Cannot take user %d out of room %d", departure.user, room_id)
                is_done = False
        if is_done:
            await self._departures.finish(departure.user)

    async def _take_out_of(self, room_id: int, departure: Departure) -> None:
        user, heir = departure
        if (opened := await self._rooms.by_id(room_id)) is None:
            return
        if heir is None:
            is_kept = await self._accounts.has_any_an_account(opened.room.users() - {user})
            await opened.execute(partial(owners.forget, user=user, is_still_kept=is_kept))
        else:
            await opened.execute(partial(owners.pass_to_account, guest=user, account=heir))


def _is_storage_failure(error: Exception) -> bool:
    is_refused = isinstance(error, Refusal) and error.code == "storage-unavailable"
    return is_refused or isinstance(error, StorageError)
