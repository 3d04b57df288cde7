"""Whether there is space for anything new. Moves go on whatever the answer."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from parlour import capacity
from parlour.games.blobs import Blob, Blobs, bytes_in_memory
from parlour.games.interface import Refusal
from parlour.storage.database import Database
from parlour.storage.rooms import RoomStore

# Each is refused once this share of the memory for rooms is used.
_FOR_FILES, _FOR_DECKS_OF_LOBBIES, _FOR_NEW_GAMES = 0.6, 0.7, 0.85
_FOR_ONE_VISITOR = 0.4


class Budget(Protocol):
    """That of the visitor who has sent the current request."""

    def visitor(self) -> str | None:
        """`None` for a deadline, and where there are no limits."""

    def require_some_left(self, size: int, times: int = 1) -> None: ...

    def spend(self, size: int) -> None: ...


class Weight(NamedTuple):
    """What one room holds in memory."""

    opener: str | None
    own_bytes: int
    blobs: Blobs


class Space:
    def __init__(self, database: Database, budget: Budget) -> None:
        self.budget = budget
        self._database = database
        self._loading = asyncio.Lock()
        self.note_memory(())

    @property
    def is_memory_short(self) -> bool:
        return self._share_used > _FOR_ONE_VISITOR

    def note_memory(self, rooms: Iterable[Weight]) -> None:
        held, blobs = Counter[str | None](), defaultdict[str | None, set[Blob]](set)
        for room in rooms:
            held[room.opener] += room.own_bytes
            blobs[room.opener].update(room.blobs.values())
        self._bytes_in_rooms = held.total()
        held.update({opener: sum(blob.size for blob in blobs[opener]) for opener in blobs})
        self._held, self._share_used = held, self._share_with(0)

    async def require_for_a_file(self, size: int) -> None:
        self._require_own_share()
        await self._require(size, _FOR_FILES)

    async def require_for_a_room(self) -> None:
        self._require_own_share()
        await self.require_for_a_game()

    async def require_for_a_game(self) -> None:
        await self._require(0, _FOR_NEW_GAMES)

    def require_for_chat(self) -> None:
        """It goes on for as long again after the day's budget is spent."""
        self.budget.require_some_left(0, times=2)
        self._require_own_share()

    def require_to_open(self, *, is_playing: bool) -> None:
        self._require_own_share()
        if self._share_used > 1 and not is_playing:
            raise Refusal("server-full")

    async def load_blobs(self, store: RoomStore, room_id: int, *, is_playing: bool) -> Blobs:
        """One room at a time, or many could pass the same check."""
        async with self._loading:
            self._require_own_share()
            before = bytes_in_memory()
            blobs = await store.blobs(room_id, 1 if is_playing else _FOR_DECKS_OF_LOBBIES)
            self._held[self.budget.visitor()] += max(0, bytes_in_memory() - before)
            return blobs

    def _require_own_share(self) -> None:
        most = _FOR_ONE_VISITOR * capacity.memory_for_rooms()
        if (visitor := self.budget.visitor()) and self._held[visitor] > most:
            raise Refusal("server-full")

    async def _require(self, size: int, share: float) -> None:
        self.budget.require_some_left(size)
        if self._share_with(size) > share or not await self._database.has_space_for(size):
            raise Refusal("server-full")

    def _share_with(self, size: int) -> float:
        return (self._bytes_in_rooms + bytes_in_memory() + size) / capacity.memory_for_rooms()
