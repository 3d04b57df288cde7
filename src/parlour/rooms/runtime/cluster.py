"""Several nodes on one database: leases, wake-ups, and polling for whatever a wake-up missed."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from parlour.clock import SECOND, Clock
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.runtime.peers import Peers
from parlour.rooms.runtime.registry import Rooms
from parlour.storage.errors import StorageError, Unreadable
from parlour.storage.leases import Lease, LeaseStore

if TYPE_CHECKING:
    from parlour.storage.wakeups import Wakeups

LEASE = 6 * SECOND
_RENEW_SECONDS = 2
_POLL_SECONDS = 1
_POLL_SECONDS_WITHOUT_REDIS = 0.2
_CLOCK_SLACK = 2 * SECOND

logger = logging.getLogger(__name__)


class Cluster(Peers):
    is_cluster = True

    def __init__(self, clock: Clock, leases: LeaseStore, wakeups: "Wakeups") -> None:
        super().__init__(clock)
        self._leases = leases
        self._wakeups = wakeups
        self._polled_at = clock()
        self._catching_up: set[asyncio.Task[None]] = set()

    def announce(self, room_id: int, version: int) -> None:
        self._wakeups.send(room_id, version)

    async def look_for(self, nodes: Iterable[str]) -> None:
        if not self.running.issuperset(nodes):
            self.running |= {lease.node for lease in await self._leases.running_at(self._clock())}

    async def join(self) -> None:
        """Starting is not an outage if other nodes are running, so take their last outage."""
        if others := await self._leases.running_at(self._clock()):
            self._keep_up_with(others)
            last = max(others, key=lambda lease: lease.outage_ended_at)
            self.outages.began_at, self.outages.ended_at = (
                last.outage_began_at,
                last.outage_ended_at,
            )
        await self._save_lease(self._clock() + LEASE)

    async def run(self, rooms: Rooms) -> None:
        def on_wakeup(versions: dict[int, int]) -> None:
            for room_id, version in versions.items():
                if opened := rooms.in_memory.get(room_id):
                    self._catch_up(opened, version)

        try:
            await asyncio.gather(
                self._wakeups.run(on_wakeup), self._keep_lease(rooms), self._keep_polling(rooms)
            )
        finally:
            with suppress(StorageError):
                await self._save_lease(ends_at=0)

    async def renew(self, rooms: Rooms) -> None:
        now, known = self._clock(), set(self.running)
        await self._save_lease(now + LEASE)
        leases = await self._leases.running_at(now)
        self._keep_up_with(leases)
        for lease in leases:
            self.outages.adopt(lease.outage_began_at, lease.outage_ended_at)
        leased = {self.node, *(lease.node for lease in leases)}
        self.running |= leased
        # Just after an outage, a node may still be running although its lease has ended.
        if now > self.outages.ended_at + LEASE and (gone := known - leased):
            self.running -= gone
            for opened in rooms.in_memory.values():
                opened.review_presence()

    async def poll(self, rooms: Rooms) -> None:
        store, now = rooms.environment.store, self._clock()
        watched = {room.id: room for room in rooms.in_memory.values() if room.listeners}
        versions = await store.versions(list(watched)) if watched else {}
        for opened in watched.values():
            self._catch_up(opened, versions.get(opened.id))
        # Load every room that is due, in case the node that had it in memory has died.
        wanted = await store.ids_with_deadline(until=now)
        if rooms.environment.observers:
            wanted += await store.ids_listed_and_changed(since=self._polled_at - _CLOCK_SLACK)
        loads = map(rooms.by_id, set(wanted) - rooms.unreadable)
        for result in await asyncio.gather(*loads, return_exceptions=True):
            if isinstance(result, Unreadable):
                logger.error("Cannot load a room: %s", result)
        self._polled_at = now

    def _keep_up_with(self, leases: Iterable[Lease]) -> None:
        """A node's clock falls behind if, say, its virtual machine is paused."""
        for lease in leases:
            self._clock.catch_up(lease.ends_at - LEASE)

    async def _keep_lease(self, rooms: Rooms) -> None:
        while True:
            try:
                await self.renew(rooms)
            except StorageError as error:
                logger.error("Cannot renew this node's lease: %s", error)
                self.outages.note_failure()
            await asyncio.sleep(_RENEW_SECONDS)

    async def _keep_polling(self, rooms: Rooms) -> None:
        while True:
            try:
                await self.poll(rooms)
            except StorageError:
                self.outages.note_failure()
            has_redis = self._wakeups.is_working
            await asyncio.sleep(_POLL_SECONDS if has_redis else _POLL_SECONDS_WITHOUT_REDIS)

    async def _save_lease(self, ends_at: int) -> None:
        await self._leases.save(
            Lease(self.node, ends_at, self.outages.ended_at, self.outages.began_at)
        )

    def _catch_up(self, opened: OpenRoom, version: int | None) -> None:
        async def catch_up() -> None:
            with suppress(StorageError):  # The room stays stale, and the next tick reloads it.
                await opened.catch_up(version)

        if opened.listeners and opened.is_behind(version) and not opened.is_unreadable:
            task = asyncio.create_task(catch_up())
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)
