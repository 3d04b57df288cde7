"""A private copy of a room for one command to change."""

from collections import ChainMap
from collections.abc import Awaitable, Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, TypeVar, cast

from msgspec import ValidationError

from parlour.games.abilities import WithMaster
from parlour.games.blobs import Blob, Blobs
from parlour.games.interface import (
    AnyGame,
    Audience,
    Context,
    Emitted,
    Millis,
    Notice,
    PresenceChanged,
    Refusal,
    SeatId,
)
from parlour.games.structs import Tagged
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.listener import Listener
from parlour.rooms.core.log import Log
from parlour.rooms.core.refused_words import RefusedWords
from parlour.rooms.core.room import Room, Seat
from parlour.storage.history import FinishedMatch, Handover, LastSetup
from parlour.storage.rooms import ROOM_WIDE, Change, Event, Snapshot

LARGEST_STATE = 1024 * 1024


T = TypeVar("T")
Question = tuple[Callable[..., Awaitable[Any]], tuple[int, ...]]


class ReadNeeded(Exception):
    """A command cannot wait for the disk. It is run again once the store has answered."""

    def __init__(self, question: Question) -> None:
        self.question = question


class ThreadNeeded(Exception):
    """A command will take long. It is run again in a thread, so that other rooms play on."""


class _Rewind:
    """Finds the state to undo to. As a method of `Draft`, it would make a reference cycle."""

    def __init__(self, log: Sequence[Event], state_type: Any) -> None:
        self.voids_from: int | None = None
        self._log = log
        self._state_type = state_type

    def __call__(self, steps: int) -> Any:
        self.voids_from, _ = self._checkpoint(steps)
        return self.look_back(steps)

    def look_back(self, steps: int) -> Any:
        return decode(self._checkpoint(steps)[1], self._state_type)

    def _checkpoint(self, steps: int) -> tuple[int, bytes]:
        undoable = [(event.seq, event.checkpoint) for event in self._log if event.checkpoint]
        if steps > len(undoable) or not undoable:
            raise Refusal("nothing-to-undo")
        return undoable[-steps]


class Draft:
    """Nothing done to a draft is seen by anyone until it has been committed."""

    def __init__(
        self,
        games: Mapping[str, AnyGame],
        now: Millis,
        new_seed: Callable[[], str],
        base: Snapshot,
        shelf: dict[str, bytes],
        blobs: Blobs,
        log: Log,
        refused_words: RefusedWords,
    ) -> None:
        self.games = games
        self.now = now
        self.room = decode(base.room, Room)
        self.state: Any = base.state and decode(base.state, self.game.state_type)
        self.log = log
        self.closes_room = False
        self.is_news_told = True
        """Whether a TV takes its time over the news of this command."""
        self.archived: FinishedMatch | None = None
        self.reopened: int | None = None
        """The number of a match whose ending has been undone."""
        self.put_away: int | None = None
        """The number of a match that has been taken off the table."""
        self.setup: LastSetup | None = None
        self.seated: dict[Listener, SeatId] = {}
        """Sockets that take a seat if this command is committed."""
        self.if_stored: Callable[[], object] | None = None
        """A last change to the room, made only if the command has changed anything else."""
        self.has_changed_the_room = True
        """Known once it is sealed. What `if_stored` does is not counted."""
        self.answers: Mapping[Question, Any] = {}
        self.has_a_thread = False
        self._base = base
        self._refused_words = refused_words
        self._users = self.room.known_users()
        self._blobs = blobs
        self._shelved: dict[str, bytes] = {}
        self._room_events: list[Emitted] = []
        self._rewind = _Rewind(log, self.game.state_type)
        self._events: list[Event] = []
        self._erased: list[int] = []
        self._handovers: list[Handover] = []
        shelves = ChainMap(self._shelved, shelf)
        self.context = Context(now, new_seed, shelves, self._rewind, self._rewind.look_back)
        self.context.room_code, self.context.blobs = self.room.code, blobs.copy()

    @property
    def game(self) -> AnyGame:
        return self.games[self.room.game]

    @property
    def first_event_undone(self) -> int | None:
        return self._rewind.voids_from

    def emit_room_wide(self, event: Tagged, audience: Audience) -> None:
        """Log an event that stays when the current match is put away."""
        self._room_events.append(Emitted(event, audience))

    def notify(self, notice: Notice) -> None:
        """Once a game is over, it is told only of changes to presence."""
        if self.room.match is None:
            return
        if isinstance(notice, PresenceChanged) or not self.game.summary(self.state).over:
            self.game.notify(self.state, notice, self.context)

    def erase(self, events: Sequence[Event]) -> None:
        self._erased += [event.seq for event in events]
        self.room.erasures += bool(events)

    def read(self, method: Callable[..., Awaitable[T]], *numbers: int) -> T:
        """What this method of the store returns, given the room's id and these numbers."""
        if (method, numbers) not in self.answers:
            raise ReadNeeded((method, numbers))
        return cast(T, self.answers[method, numbers])

    def take_time(self) -> None:
        if not self.has_a_thread:
            raise ThreadNeeded

    def pass_past_games(self, seat_id: SeatId, to_seat_id: SeatId, user: int | None) -> None:
        """The past games of both seats go to this user's list, and follow `to_seat_id` from now."""
        self._handovers.append(Handover(seat_id, to_seat_id, user))

    def has_part(self, seat: Seat) -> bool:
        """Whether the seat plays or has played in the match on the table."""
        return self.room.match is not None and seat.id in self.game.parts(self.state)

    @property
    def master(self) -> SeatId | None:
        """Who runs the match on the table without playing, even once it is over."""
        game = self.game
        return game.master(self.state) if self.room.match and isinstance(game, WithMaster) else None

    def require_space_for_a_move(self) -> None:
        if len(self._base.state or b"") > LARGEST_STATE:
            raise Refusal("log-full")

    def check_new_words(self) -> None:
        """Whatever the command and its protocol. Names that were here before may stay."""
        if words := self._refused_words:
            for name in self.room.names() - decode(self._base.room, Room).names():
                words.check_name(name)
            for text in self.context.typed:
                words.check_text(text)

    def has_game_changed(self) -> bool:
        return encode(self.state) != self._base.state

    def update_log(self) -> None:
        """Number the command's events and count its undo. Call it once, after the command."""
        self._events = self._number(self._room_events, ROOM_WIDE)
        self._events += self._number(self.context.emitted, self.room.matches_made)
        if self.room.match and self._rewind.voids_from is not None:
            self.room.match.rewinds += 1
        elif self._events:
            self.erase(self.log.overflow(self._events, self._erased, self._subject_of))

    def seal(self) -> Change | None:
        """What there is to store, if anything."""
        room, blobs = self.room, self._changes_to_blobs()
        room.shelf_changes += bool(self._shelved or blobs)
        state_bytes = encode(self.state) if room.match else None
        room_bytes = encode(room)
        self.has_changed_the_room = room_bytes != self._base.room
        if state_bytes == self._base.state and not (self.has_changed_the_room or self._handovers):
            return None
        if self.if_stored:
            self.if_stored()
            room_bytes = encode(room)
        snapshot = Snapshot(
            version=self._base.version + 1,
            updated_at=self.now,
            deadline=self.game.deadline(self.state) if room.is_playing else None,
            room=room_bytes,
            state=state_bytes,
            running_owner=room.owner if room.is_playing else None,
            is_kept=room.is_kept,
        )
        seen, gone = self._changes_to_members()
        return Change(
            snapshot,
            self._events,
            self._shelved,
            self.archived,
            self._rewind.voids_from,
            self._erased,
            self.reopened,
            seen,
            gone,
            self.setup,
            self.put_away,
            self._handovers,
            blobs=blobs,
        )

    def _changes_to_blobs(self) -> dict[str, Blob | None]:
        if (now := self.context.blobs) == (before := self._blobs):
            return {}
        return {name: now.get(name) for name in now | before if now.get(name) != before.get(name)}

    def _subject_of(self, event: Event) -> Hashable | None:
        try:
            return self.game.subject(decode(event.body, self.game.event_type))
        except ValidationError:
            return None  # It is not one of the game's own events for the page.

    def _changes_to_members(self) -> tuple[Collection[int], Collection[int]]:
        if not self.room.policy.open_to_page:
            return (), ()
        users = self.room.known_users()
        seen = users - self._users
        if self.archived:
            seen |= users & self.archived.seats.keys()
        return seen, self._users - users

    def _number(self, emitted: list[Emitted], match: int) -> list[Event]:
        first, before = self.room.events_made + 1, self._base.state
        self.room.events_made += len(emitted)
        return [
            Event(seq, match, self.now, audience, encode(event), (kept or before) if undo else None)
            for seq, (event, audience, undo, kept) in enumerate(emitted, first)
        ]
