"""A room in memory, and the one path that its commands take: decide, commit, then send."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from parlour.games.interface import EVERYONE, AnyGame, Audience, Refusal, SeatId
from parlour.rooms import deadlines, presence
from parlour.rooms.codec import decode
from parlour.rooms.draft import Draft
from parlour.rooms.environment import Environment
from parlour.rooms.events import SEATED
from parlour.rooms.listener import Listener
from parlour.rooms.room import Room
from parlour.storage.errors import Conflict, StorageError
from parlour.storage.rooms import ROOM_WIDE, Change, Event, Snapshot

T = TypeVar("T")
_MOST_ATTEMPTS = 50

logger = logging.getLogger(__name__)


class OpenRoom:
    """`room`, `state` and `log` hold only what has been committed. Readers must not change them."""

    snapshot: Snapshot
    room: Room
    state: Any

    def __init__(self, environment: Environment, room_id: int) -> None:
        self.id = room_id
        self.log: list[Event] = []
        """The events of the room itself and of the game on the table."""
        self.shelf: dict[str, bytes] = {}
        self.listeners: dict[Listener, None] = {}
        self.derived: dict[object, Any] = {}
        """What protocols have worked out from this version of the room. A commit empties it."""
        self.memos: dict[object, Any] = {}
        """What protocols have worked out from events, which never change."""
        self.is_closed = False
        self.is_presence_stale = True
        self.used_at = environment.clock()
        self._environment = environment
        self._lock = asyncio.Lock()
        self._is_stale = True
        self._is_loaded = False

    @property
    def game(self) -> AnyGame:
        return self._environment.games[self.room.game]

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    @property
    def deadline(self) -> int | None:
        return self.snapshot.deadline if self._is_loaded else None

    @property
    def needs_repair(self) -> bool:
        return self._is_stale or self.is_presence_stale

    def audiences(self, seat: SeatId | None) -> set[Audience]:
        audiences = self.game.audiences(self.state, seat) if self.room.match else set()
        return audiences | ({EVERYONE} if seat is None else {EVERYONE, SEATED})

    def draft(self) -> Draft:
        """A copy to try things on."""
        return Draft(self._environment, self.snapshot, self.shelf, self.log)

    def listen(self, listener: Listener) -> None:
        self.listeners[listener] = None
        self.is_presence_stale |= listener.seat is not None

    async def unlisten(self, listener: Listener) -> None:
        self.listeners.pop(listener, None)
        self.is_presence_stale |= listener.seat is not None
        await self.repair()

    async def repair(self) -> None:
        """Bring memory and presence up to date. If storage is down, the next tick tries again."""
        if self.needs_repair:
            try:
                await self.execute(lambda draft: None)
            except Refusal:
                return

    async def refresh(self) -> None:
        """Make sure that a read sees every acknowledged write."""
        self.used_at = self._environment.clock()
        if self._is_stale and not (self._is_loaded and self.is_busy):
            async with self._lock:
                await self._reload_if_stale()

    async def execute(self, command: Callable[[Draft], T]) -> T:
        """Run a command on a draft. It returns only once the result is on disk and sent out."""
        async with self._lock:
            try:
                for _ in range(_MOST_ATTEMPTS):
                    await self._reload_if_stale()
                    if self.is_closed:
                        raise Refusal("room-not-found")
                    with suppress(Conflict):
                        return await self._attempt(command)
                raise StorageError("the room keeps changing elsewhere")
            except StorageError as error:
                logger.error("Cannot store a change to room %d: %s", self.id, error)
                self._environment.outage_ended_at = self._environment.clock()
                raise Refusal("storage-unavailable") from error

    def adopt(self, draft: Draft, change: Change) -> None:
        """Make a committed draft the room's state, and tell the listeners."""
        if self._is_loaded and _match_number(draft.room) != _match_number(self.room):
            self.log = [event for event in self.log if event.match == ROOM_WIDE]
        if first_void := change.voids_from:
            self.log = [e for e in self.log if e.seq < first_void or e.match == ROOM_WIDE]
        self.log += change.events
        self.shelf |= change.shelf
        self._publish(change.snapshot, draft.room, draft.state, change.events)

    async def _attempt(self, command: Callable[[Draft], T]) -> T:
        draft, store = self.draft(), self._environment.store
        deadlines.make_up_for_outage(draft, self.deadline, self._environment.outage_ended_at)
        if self.is_presence_stale:
            self._record_presence(draft)
        result = command(draft)
        if draft.seated:
            self._record_presence(draft)
        change = draft.seal()
        self.is_presence_stale = False
        if change is None:
            return result
        # Until the store has answered, nobody knows which version it holds.
        self._is_stale = True
        if draft.closes_room:
            await store.delete(self.id, self.snapshot.version)
            self._close()
            return result
        await store.save(self.id, change)
        for listener, seat in draft.seated.items():
            listener.seat = seat
        self.adopt(draft, change)
        return result

    def _record_presence(self, draft: Draft) -> None:
        seats = (draft.seated.get(listener, listener.seat) for listener in self.listeners)
        presence.record(draft, self._environment.node, Counter(seats))

    async def _reload_if_stale(self) -> None:
        if not self._is_stale:
            return
        store = self._environment.store
        if (stored := await store.load(self.id)) is None:
            self._close()
            return
        snapshot, room = stored.snapshot, decode(stored.snapshot.room, Room)
        seen = self.room.events_made if self._is_loaded else 0
        self.log = await store.events(self.id, _match_number(room), room.events_made)
        self.shelf = stored.shelf
        self.is_presence_stale = True
        state_type = self._environment.games[room.game].state_type
        state = snapshot.state and decode(snapshot.state, state_type)
        self._publish(snapshot, room, state, [event for event in self.log if event.seq > seen])

    def _publish(self, snapshot: Snapshot, room: Room, state: Any, events: Sequence[Event]) -> None:
        self.snapshot, self.room, self.state = snapshot, room, state
        self._is_stale, self._is_loaded = False, True
        self.derived = {}
        for listener in list(self.listeners):
            try:
                listener.room_changed(events)
            except Exception:
                logger.exception("A listener of room %d failed", self.id)
        for observe in self._environment.observers:
            observe(self)

    def _close(self) -> None:
        self.is_closed = True
        self._is_stale = self.is_presence_stale = False
        for listener in list(self.listeners):
            listener.room_closed()


def _match_number(room: Room) -> int:
    return room.match.number if room.match else ROOM_WIDE
