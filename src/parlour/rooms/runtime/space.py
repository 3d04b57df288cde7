"""Whether there is space for anything new. What is running goes on whatever the answer."""

from typing import Protocol

from parlour import capacity
from parlour.games.blobs import bytes_in_memory
from parlour.games.interface import Refusal
from parlour.storage.database import Database

_FOR_FILES, _FOR_NEW_GAMES = 0.6, 0.85
"""They are refused once this share of the memory for rooms is used."""


class Budget(Protocol):
    """That of whoever has sent the current request."""

    def require_some_left(self, size: int) -> None: ...

    def spend(self, size: int) -> None: ...


class Space:
    def __init__(self, database: Database, budget: Budget) -> None:
        self.budget = budget
        self._database = database
        self._bytes_in_rooms, self._share_used = 0, 0.0

    @property
    def is_memory_short(self) -> bool:
        return self._share_used > _FOR_FILES

    def note_memory(self, bytes_in_rooms: int) -> None:
        self._bytes_in_rooms = bytes_in_rooms
        self._share_used = self._share_with(0)

    async def require_for_a_file(self, size: int) -> None:
        await self._require(size, _FOR_FILES)

    async def require_for_a_game(self) -> None:
        """Or for a room."""
        await self._require(0, _FOR_NEW_GAMES)

    def require_to_open_a_room(self) -> None:
        if self._share_used > 1:
            raise Refusal("server-full")

    async def _require(self, size: int, share: float) -> None:
        self.budget.require_some_left(size)
        if self._share_with(size) > share or not await self._database.has_space_for(size):
            raise Refusal("server-full")

    def _share_with(self, size: int) -> float:
        return (self._bytes_in_rooms + bytes_in_memory() + size) / capacity.memory_for_rooms()
