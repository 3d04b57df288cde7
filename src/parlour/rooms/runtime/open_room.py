"""A room in memory, and the one path that its commands take: decide, commit, then send."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from msgspec import DecodeError, structs

from parlour.games.blobs import Blobs
from parlour.games.interface import EVERYONE, AnyGame, Audience, Refusal, SeatId
from parlour.games.memo import Cache, Memo
from parlour.rooms import calls, endings, matches, stage, succession
from parlour.rooms.core.codec import decode
from parlour.rooms.core.draft import Draft, Question, ReadNeeded, ThreadNeeded
from parlour.rooms.core.events import SAID, SEATED
from parlour.rooms.core.listener import Listener
from parlour.rooms.core.log import Log
from parlour.rooms.core.room import Room
from parlour.rooms.runtime import deadlines, presence
from parlour.rooms.runtime.environment import Environment
from parlour.rooms.runtime.space import Weight
from parlour.rooms.season import SEASON, Season, season_on
from parlour.rooms.seats import moving
from parlour.storage.departures import UserGone
from parlour.storage.errors import Conflict, Damaged, StorageError, Unreadable
from parlour.storage.rooms import ROOM_WIDE, Change, Event, Snapshot

T = TypeVar("T")
_MOST_ATTEMPTS = 50
_BYTES_OF_ANY_ROOM = 16 * 1024
_COPIES_OF_A_SNAPSHOT = 6
"""Its bytes, its objects, and the views made from them."""
_FOR_SLOW_COMMANDS = ThreadPoolExecutor(1, "parlour-slow")
_SEASON = Memo[Season]()

logger = logging.getLogger(__name__)


class OpenRoom:
    """`room`, `state` and `log` hold only what has been committed. Readers must not change them."""

    snapshot: Snapshot
    room: Room
    state: Any

    def __init__(self, environment: Environment, room_id: int) -> None:
        self.id = room_id
        self.log = Log()
        """The events of the room itself and of its current match."""
        self.shelf: dict[str, bytes] = {}
        self.blobs: Blobs = {}
        self.listeners: dict[Listener, list[SeatId]] = {}
        """With what else each counts as: `presence.STAGE`, `presence.NARRATOR`, or both."""
        self.cache: Cache = {}
        self.revision = 0
        """Goes up whenever the listeners are told of a change, so a `Memo` can depend on it."""
        self.room_revision = 0
        """The same, but not for a move that changes only the game's state."""
        self.is_closed = self.is_unreadable = False
        self.is_presence_stale = False
        self.used_at = environment.clock()
        self._environment = environment
        self._opener = environment.space.budget.visitor()
        self._viewpoints: Callable[[SeatId | None], bytes] | None = None
        self._lock = asyncio.Lock()
        self._is_stale = True
        self.is_loaded = False

    @property
    def game(self) -> AnyGame:
        return self._environment.games[self.room.game]

    @property
    def games(self) -> Mapping[str, AnyGame]:
        return self._environment.games

    @property
    def season(self) -> Season:
        return _SEASON.get(self.cache, self.shelf.get(SEASON), lambda: season_on(self.shelf))

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    @property
    def deadline(self) -> int | None:
        return self.snapshot.deadline if self.is_loaded and not self.is_unreadable else None

    @property
    def time_owed(self) -> int:
        """What the last outage has cost the current step."""
        if (deadline := self.deadline) is None:
            return 0
        return self._environment.peers.outages.owed(deadline, self.snapshot.updated_at)

    @property
    def weight(self) -> Weight:
        snapshot = (
            len(self.snapshot.room) + len(self.snapshot.state or b"") if self.is_loaded else 0
        )
        shelf = sum(map(len, self.shelf.values()))
        own = _BYTES_OF_ANY_ROOM + _COPIES_OF_A_SNAPSHOT * snapshot + shelf + self.log.bytes
        return Weight(self._opener, own, self.blobs)

    @property
    def needs_repair(self) -> bool:
        return (self._is_stale or self.is_presence_stale) and not self.is_unreadable

    def date_of(self, moment: int) -> int:
        return self._environment.clock.date_of(moment)

    def audiences(self, seat: SeatId | None) -> set[Audience]:
        audiences = self.game.audiences(self.state, seat) if self.room.match else set()
        return audiences | ({EVERYONE} if seat is None else {EVERYONE, SEATED})

    def encoded_view(self, seat: SeatId | None) -> bytes:
        if self.room.match is None:
            return b"null"
        self._viewpoints = self._viewpoints or self.game.viewpoints(self.state, self.cache)
        return self._viewpoints(seat)

    def draft(self) -> Draft:
        """A private copy. Changing it stores nothing, unless `execute` commits it."""
        draft = self._environment.draft(self.snapshot, self.shelf, self.blobs, self.log)
        draft.context.cache = self.cache
        return draft

    def listen(self, listener: Listener, *, is_stage: bool = False, narrates: bool = False) -> None:
        """A listener that starts or stops narrating calls this again."""
        duties = [presence.STAGE] * is_stage + [presence.NARRATOR] * narrates
        has_changed = duties != self.listeners.get(listener, [])
        self.listeners[listener] = duties
        self.is_presence_stale |= has_changed or listener.seat is not None

    async def unlisten(self, listener: Listener) -> None:
        duties = self.listeners.pop(listener, [])
        self.is_presence_stale |= bool(duties) or listener.seat is not None
        await self.repair()

    async def repair(self) -> None:
        """Bring memory and presence up to date. If storage is down, the next tick tries again."""
        if self.needs_repair:
            try:
                await self.execute(lambda draft: None)
            except Refusal:
                return

    def review_presence(self) -> None:
        if self.is_loaded and not self.is_presence_stale:
            peers = self._environment.peers
            self.is_presence_stale = not presence.is_current(
                self.room, peers, self._local_sockets({})
            )

    def is_behind(self, stored_version: int | None) -> bool:
        """`None` means that the room has been deleted."""
        return (
            not self.is_loaded or stored_version is None or stored_version > self.snapshot.version
        )

    async def catch_up(self, stored_version: int | None) -> None:
        if self.is_behind(stored_version):
            async with self._lock:
                self._is_stale |= self.is_behind(stored_version)
                await self._reload_if_stale()

    async def refresh(self) -> None:
        """Make sure that a read sees every acknowledged write."""
        self.used_at = self._environment.clock()
        if self._is_stale and not (self.is_loaded and self.is_busy):
            async with self._lock:
                await self._reload_if_stale()
        if self._environment.peers.is_cluster and not self.is_closed:
            await self.catch_up(await self._stored_version())

    async def execute(self, command: Callable[[Draft], T]) -> T:
        """Run a command on a draft. It returns only once the result is on disk and sent out."""
        environment = self._environment
        async with self._lock:
            try:
                for _ in range(_MOST_ATTEMPTS):
                    if self._is_stale:
                        await self._reload_if_stale()
                    if self.is_closed:
                        raise Refusal("room-not-found")
                    try:
                        return await self._attempt(command, {})
                    except Conflict:
                        environment.commands["retried"] += 1
                raise StorageError("the room keeps changing elsewhere")
            except UserGone:
                # Not `unauthorized`: the sender may be a host who approves that user's request.
                raise Refusal("stale-prompt") from None
            except StorageError as error:
                logger.error("Cannot store a change to room %d: %s", self.id, error)
                environment.commands["failed"] += 1
                if not isinstance(error, Unreadable):
                    environment.peers.outages.note_failure()
                raise Refusal("storage-unavailable") from error

    async def glance(self, steps: int | None) -> bool:
        """For a copy that is only read once: load it with just the last steps that can be undone.

        Gives whether the room exists.
        """
        store = self._environment.store
        if (snapshot := await store.load(self.id)) is None:
            return False
        self.snapshot, (self.room, self.state) = snapshot, self._decode(snapshot)
        if steps != 0:
            match, last = _match_number(self.room), self.room.events_made
            self.log = Log(await store.last_steps(self.id, match, last, steps))
        return True

    def adopt(self, draft: Draft, change: Change) -> None:
        """Make a committed draft the room's state, and tell the listeners."""
        if self.is_loaded and _match_number(draft.room) != _match_number(self.room):
            self.log = Log(event for event in self.log if event.match == ROOM_WIDE)
        if first_void := change.voids_from:
            self.log = Log(e for e in self.log if e.seq < first_void or e.match == ROOM_WIDE)
        if erased := set(change.erased):
            self.log = Log(event for event in self.log if event.seq not in erased)
        self.log.add(change.events)
        self.shelf |= change.shelf
        self.blobs = draft.context.blobs
        self._environment.space.budget.spend(change.growth)
        self.room_revision += draft.has_changed_the_room
        self._publish(change.snapshot, draft.room, draft.state, change.events)

    async def _attempt(
        self,
        command: Callable[[Draft], T],
        answers: Mapping[Question, object],
        *,
        is_slow: bool = False,
    ) -> T:
        environment, draft = self._environment, self.draft()
        draft.answers, draft.has_a_thread = answers, is_slow
        peers = environment.peers
        deadlines.put_off(draft, self.time_owed)
        if self.is_presence_stale:
            presence.record(draft, peers, self._local_sockets({}))
        try:
            result = await _in_a_thread(command, draft) if is_slow else command(draft)
        except ThreadNeeded:
            return await self._attempt(command, answers, is_slow=True)
        except ReadNeeded as needed:
            method, numbers = needed.question
            found = await method(environment.store, self.id, *numbers)
            return await self._attempt(command, {**answers, needed.question: found})
        except Refusal:
            await self._require_current()
            environment.commands["refused"] += 1
            raise
        if draft.seated:
            presence.record(draft, peers, self._local_sockets(draft.seated))
        if draft.room.matches_made > self.room.matches_made:
            await environment.space.require_for_a_game()
        change = change_made_by(draft)
        if change and change.events and any(e.body.startswith(SAID) for e in change.events):
            environment.space.require_for_chat()
        self.is_presence_stale = False
        await (self._commit(draft, change) if change else self._require_current())
        return result

    async def _commit(self, draft: Draft, change: Change) -> None:
        environment = self._environment
        # A failed write may still have been stored, so the room is stale until this succeeds.
        self._is_stale = True
        if draft.closes_room:
            await environment.store.delete(self.id, self.snapshot.version)
            self._close()
            return
        await environment.store.save(self.id, with_newcomers(change, self.room))
        environment.commands["stored"] += 1
        environment.peers.announce(self.id, change.snapshot.version)
        for warning in draft.context.warnings:
            logger.warning("Room %d: %s", self.id, warning)
        for listener, seat in draft.seated.items():
            listener.seat = seat
        self.adopt(draft, change)

    async def _require_current(self) -> None:
        """A command that stores nothing skips the check on writing, so check the version here."""
        if self._environment.peers.is_cluster and self.is_behind(await self._stored_version()):
            self._is_stale = True
            raise Conflict

    async def _stored_version(self) -> int | None:
        return (await self._environment.store.versions([self.id])).get(self.id)

    def _local_sockets(self, seated: Mapping[Listener, SeatId]) -> presence.LocalSockets:
        sockets = Counter(seated.get(listener, listener.seat) for listener in self.listeners)
        sockets.update(duty for duties in self.listeners.values() for duty in duties)
        return sockets

    async def _reload_if_stale(self) -> None:
        if not self._is_stale:
            return
        try:
            await self._reload()
        except Unreadable:
            self.is_unreadable = True
            raise

    async def _reload(self) -> None:
        environment = self._environment
        if (snapshot := await environment.store.load(self.id)) is None:
            self._close()
            return
        room, state = self._decode(snapshot)
        known, shelf, blobs = self.room if self.is_loaded else None, self.shelf, self.blobs
        if not known:
            environment.space.require_to_open(is_playing=room.is_playing)
        if room.shelf_changes != (known.shelf_changes if known else 0):
            shelf = await environment.store.shelf(self.id)
            blobs = await environment.space.load_blobs(
                environment.store, self.id, is_playing=room.is_playing
            )
        await environment.peers.look_for(presence.nodes_in(room))
        self.log, news = await self._read_log(room, known)
        self.shelf, self.blobs, self.room_revision = shelf, blobs, self.room_revision + 1
        self._publish(snapshot, room, state, news)
        self.review_presence()

    def _decode(self, snapshot: Snapshot) -> tuple[Room, Any]:
        try:
            room = decode(snapshot.room, Room)
            state_type = self._environment.games[room.game].state_type
            return room, snapshot.state and decode(snapshot.state, state_type)
        except (DecodeError, KeyError) as error:
            raise Damaged(f"room {self.id} is damaged, and cannot be read") from error

    async def _read_log(self, room: Room, known: Room | None) -> tuple[Log, list[Event]]:
        """The whole log, and the part of it that is new."""
        store, seen = self._environment.store, known.events_made if known else 0
        match, last = _match_number(room), room.events_made
        if known is None or _log_identity(known) != _log_identity(room):
            log = Log(await store.events(self.id, match, last))
            return log, [event for event in log if event.seq > seen]
        news = await store.news(self.id, match, seen, last) if last > seen else []
        self.log.add(news)
        return self.log, news

    def _publish(self, snapshot: Snapshot, room: Room, state: Any, events: Sequence[Event]) -> None:
        self.snapshot, self.room, self.state = snapshot, room, state
        self._is_stale, self.is_loaded, self.is_unreadable = False, True, False
        self.revision, self._viewpoints = self.revision + 1, None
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


def change_made_by(draft: Draft) -> Change | None:
    """Finish a command. The log comes first, so that an archived match has its last events."""
    draft.check_new_words()
    succession.count_votes(draft)
    matches.drop_if_never_begun(draft)
    stage.schedule(draft)
    moving.finish_approved_moves(draft)
    calls.drop_hands_of_the_gone(draft.room)
    draft.update_log()
    endings.record(draft)
    return draft.seal()


async def _in_a_thread(command: Callable[[Draft], T], draft: Draft) -> T:
    return await asyncio.get_running_loop().run_in_executor(_FOR_SLOW_COMMANDS, command, draft)


def with_newcomers(change: Change, before: Room) -> Change:
    if not change.seen:
        return change
    newcomers = set(change.seen) - {seat.user for seat in before.every_seat()}
    return structs.replace(change, newcomers=newcomers)


def _match_number(room: Room) -> int:
    return room.match.number if room.match else ROOM_WIDE


def _log_identity(room: Room) -> tuple[int, int]:
    """While this stays the same, events are only added to the log and never taken out."""
    return _match_number(room), room.cuts_to_the_log
