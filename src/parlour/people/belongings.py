"""Moving all that a guest has to their account, and deleting all that an account has.

Each step is safe to repeat, and the user is deleted last. So whatever a crash cuts short is
finished by trying again.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from parlour.accounts.service import Accounts
from parlour.games.interface import Refusal
from parlour.people.library import Libraries
from parlour.rooms.commands import owners
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.runtime.registry import Rooms
from parlour.storage.errors import Unreadable
from parlour.storage.history import HistoryStore
from parlour.storage.users import User


class Belongings:
    def __init__(
        self, accounts: Accounts, libraries: Libraries, history: HistoryStore, rooms: Rooms
    ) -> None:
        self._accounts = accounts
        self._libraries = libraries
        self._history = history
        self._rooms = rooms

    async def pass_to_account(self, guest: User, account: User) -> None:
        try:
            await self._libraries.add_all(account.id, await self._libraries.items(guest.id))
        except Refusal as refusal:
            raise Refusal("libraries-too-large", **refusal.details) from None
        async for opened in self._rooms_of(guest):
            await opened.execute(
                partial(owners.pass_to_account, guest=guest.id, account=account.id)
            )
        await self._accounts.delete(guest, heir=account)

    async def delete(self, user: User) -> None:
        async for opened in self._rooms_of(user):
            is_kept = await self._accounts.has_any_an_account(opened.room.users() - {user.id})
            await opened.execute(partial(owners.forget, user=user.id, is_still_kept=is_kept))
        await self._accounts.delete(user)

    async def _rooms_of(self, user: User) -> AsyncIterator[OpenRoom]:
        for room_id in await self._history.room_ids(user.id):
            with suppress(Unreadable):
                if opened := await self._rooms.by_id(room_id):
                    yield opened
