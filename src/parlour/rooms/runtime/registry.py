"""The rooms of one server: made, loaded on demand, woken by deadlines and put away when idle."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Raw

from parlour.clock import HOUR, MINUTE, SECOND
from parlour.games.interface import Millis, Refusal
from parlour.games.structs import Message
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.log import Log
from parlour.rooms.core.room import Policy, Room
from parlour.rooms.runtime import deadlines, presence
from parlour.rooms.runtime.environment import Environment
from parlour.rooms.runtime.estimates import Estimates
from parlour.rooms.runtime.open_room import OpenRoom, change_made_by, with_newcomers
from parlour.rooms.runtime.outages import HEARTBEAT
from parlour.storage.departures import UserGone
from parlour.storage.errors import Conflict, StorageError, Unreadable
from parlour.storage.rooms import Identity, Snapshot

IDLE_AFTER = 5 * MINUTE
_IDLE_AFTER_WHEN_SHORT = 10 * SECOND
_WEIGH_EVERY = SECOND
_TICK_SECONDS = 0.1
_RETRY_AFTER = SECOND
_LONGEST_RETRY_AFTER = HOUR
_LOOK_FOR_CLOSED_SECONDS = 2
_MOST_CODES_TRIED = 20

logger = logging.getLogger(__name__)


class Rooms:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.estimates = Estimates()
        self.in_memory: dict[int, OpenRoom] = {}
        self._ids: dict[str, int] = {}
        self._retry_at: dict[int, Millis] = {}
        self._crashes = Counter[int]()
        """How often in a row each room's deadline has raised an error."""
        self.unreadable: set[int] = set()
        """These are loaded only when somebody asks. They stay here after they are unloaded."""
        self._closings_seen = 0
        self._heartbeat_at: Millis = 0
        self._weighed_at: Millis = 0
        self._stored_clock_changes = environment.clock.changes_at_start

    async def create(
        self,
        policy: Policy,
        new_code: Callable[[], str],
        game: str,
        settings: Message,
        first_command: Callable[[Draft], object],
        owner: int | None = None,
    ) -> OpenRoom:
        """Make a room. Unless its first command succeeds, nothing is stored."""
        environment = self.environment
        await environment.space.require_for_a_room()
        for _ in range(_MOST_CODES_TRIED):
            now = environment.clock()
            room = Room(new_code(), policy, now, game, {game: Raw(encode(settings))}, owner)
            draft = environment.draft(Snapshot(0, now, None, encode(room), None), {}, {}, Log())
            first_command(draft)
            change = change_made_by(draft)
            assert change
            try:
                room_id = await environment.store.create(
                    Identity(room.code, policy.origin, owner, policy.is_listed),
                    with_newcomers(change, room),
                )
            except UserGone:
                raise Refusal("unauthorized") from None
            except Conflict:
                if owner and await environment.store.ids_owned_by(owner, running=True):
                    raise Refusal("owner-is-playing") from None
                continue
            opened = self.in_memory[room_id] = OpenRoom(environment, room_id)
            opened.adopt(draft, change)
            self._ids[room.code] = room_id
            return opened
        raise StorageError("every room code that was tried is taken")

    async def by_code(self, code: str) -> OpenRoom | None:
        if code in self._ids and (opened := await self.by_id(self._ids[code])):
            return opened
        room_id = (
            await self.environment.store.id_of(code)
            if code.isprintable() and len(code) < 100
            else None
        )
        return None if room_id is None else await self.by_id(room_id)

    async def by_id(self, room_id: int) -> OpenRoom | None:
        opened = self.in_memory.get(room_id)
        if opened is None:
            opened = self.in_memory[room_id] = OpenRoom(self.environment, room_id)
        try:
            await opened.refresh()
        except Refusal:
            if not opened.is_loaded:  # Or the next tick would open it, for no visitor.
                self.in_memory.pop(room_id, None)
            raise
        finally:
            self._note_if_unreadable(opened)
        if opened.is_closed:
            self.in_memory.pop(room_id, None)
            return None
        self._ids[opened.room.code] = room_id
        return opened

    async def glance_at(self, room_id: int, steps: int | None) -> OpenRoom | None:
        """A copy to read, which is not kept in memory. One that cannot be read is left out."""
        copy = OpenRoom(self.environment, room_id)
        with suppress(Unreadable):
            return copy if await copy.glance(steps) else None
        return None

    async def listed(self, most: int) -> list[tuple[Room, Any]]:
        """The latest rooms that anyone may see, oldest first, each with its game's state."""
        found, ended = [], set[str]()
        for room_bytes, state in await self.environment.store.listed(most):
            room = decode(room_bytes, Room)
            await self.environment.peers.look_for(presence.nodes_in(room) - ended)
            ended |= presence.nodes_in(room) - self.environment.peers.running
            presence.forget_ended_runs(room, self.environment.peers)
            found.append((room, decode(state, self.environment.games[room.game].state_type)))
        return found

    async def wake_timed_rooms(self) -> None:
        """Have the next tick load every room with a deadline. Others wait until asked for."""
        store, outages = self.environment.store, self.environment.peers.outages
        # A node that joins a running cluster has taken that cluster's last outage.
        if outages.began_at is None and outages.ended_at >= outages.worked_at:
            outages.began_at = await store.last_heartbeat()
            if outages.began_at is None:
                await self._store_heartbeat()
        for room_id in await store.ids_with_deadline():
            self.in_memory.setdefault(room_id, OpenRoom(self.environment, room_id))

    async def drop_closed_forever(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_FOR_CLOSED_SECONDS)
            with suppress(StorageError):
                await self.drop_closed()

    async def drop_closed(self) -> None:
        """The operator closes rooms from another process."""
        store = self.environment.store
        if (closings := await store.closings()) != self._closings_seen:
            known = list(self.in_memory.values())
            stored = await store.versions([opened.id for opened in known])
            for opened in known:
                if opened.id not in stored:
                    await opened.catch_up(None)
            self._closings_seen = closings

    async def tick_forever(self) -> None:
        while True:
            await self.tick()
            await asyncio.sleep(_TICK_SECONDS)

    async def tick(self) -> None:
        """Fire the deadlines that are due, reload stale rooms, unload idle rooms."""
        now, space, due, idle = self.environment.clock(), self.environment.space, [], []
        if now >= self._weighed_at + _WEIGH_EVERY:
            space.note_memory(opened.weight for opened in self.in_memory.values())
            self._weighed_at = now
        idle_since = now - (_IDLE_AFTER_WHEN_SHORT if space.is_memory_short else IDLE_AFTER)
        for opened in self.in_memory.values():
            deadline = opened.deadline
            if opened.is_closed:
                idle.append(opened)
            elif (opened.needs_repair and not opened.is_busy) or (
                deadline and (deadline <= now or opened.time_owed)
            ):
                if self._retry_at.get(opened.id, 0) <= now:
                    due.append(opened)
            elif deadline is None and not opened.listeners and opened.used_at < idle_since:
                idle.append(opened)
        if idle:
            self._unload(idle)
        await self._store_clock_changes()
        await asyncio.gather(*map(self._wake, due))
        if not any(opened.deadline for opened in self.in_memory.values()):
            self.environment.peers.outages.worked_at = now
        elif now >= self._heartbeat_at + HEARTBEAT:
            await self._store_heartbeat()

    async def _store_clock_changes(self) -> None:
        changes = self.environment.clock.changes()
        if changes is not self._stored_clock_changes:
            with suppress(StorageError):
                await self.environment.clock_store.save(changes)
                self._stored_clock_changes = changes

    async def _store_heartbeat(self) -> None:
        """After a crash, it tells the next run how much time each step had left."""
        outages, self._heartbeat_at = self.environment.peers.outages, self.environment.clock()
        try:
            await self.environment.store.save_heartbeat(self._heartbeat_at)
            outages.worked_at = self._heartbeat_at
        except StorageError:
            outages.note_failure()

    async def _wake(self, opened: OpenRoom) -> None:
        try:
            await opened.execute(deadlines.fire_if_due)
            self._retry_at.pop(opened.id, None)
            self._crashes.pop(opened.id, None)
        except Exception as error:
            self._note_if_unreadable(opened)
            if not isinstance(error, Refusal):
                logger.exception("The deadline of room %d failed", opened.id)
                self._crashes[opened.id] += 1
            pause = min(_RETRY_AFTER * 2 ** self._crashes[opened.id], _LONGEST_RETRY_AFTER)
            self._retry_at[opened.id] = self.environment.clock() + pause

    def _note_if_unreadable(self, opened: OpenRoom) -> None:
        if opened.is_unreadable:
            self.unreadable.add(opened.id)
        else:
            self.unreadable.discard(opened.id)

    def _unload(self, idle: list[OpenRoom]) -> None:
        for opened in idle:
            if not opened.is_busy:
                del self.in_memory[opened.id]
                self._retry_at.pop(opened.id, None)
        self._ids = {
            code: room_id for code, room_id in self._ids.items() if room_id in self.in_memory
        }
