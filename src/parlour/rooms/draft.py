"""A private copy of a room for one command to change."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from parlour.games.interface import (
    AnyGame,
    Audience,
    Context,
    Emitted,
    HostChanged,
    Millis,
    Notice,
    PresenceChanged,
    Refusal,
    SeatId,
)
from parlour.games.structs import Tagged
from parlour.rooms.codec import decode, encode
from parlour.rooms.listener import Listener
from parlour.rooms.room import Match, Room
from parlour.storage.rooms import ROOM_WIDE, Change, Event, FinishedMatch, Snapshot


class _Rewind:
    """Apart from the draft, which would otherwise be in a reference cycle with its context."""

    def __init__(self, log: Sequence[Event], state_type: Any) -> None:
        self.voids_from: int | None = None
        self._log = log
        self._state_type = state_type

    def __call__(self, steps: int) -> Any:
        undoable = [(event.seq, event.checkpoint) for event in self._log if event.checkpoint]
        if steps > len(undoable):
            raise Refusal("nothing-to-undo")
        self.voids_from, checkpoint = undoable[-steps]
        return decode(checkpoint, self._state_type)


class Draft:
    """Nothing done to a draft is seen by anyone until it has been committed."""

    def __init__(
        self,
        games: Mapping[str, AnyGame],
        now: Millis,
        new_seed: Callable[[], str],
        base: Snapshot,
        shelf: dict[str, bytes],
        log: Sequence[Event],
    ) -> None:
        self.games = games
        self.now = now
        self.room = decode(base.room, Room)
        self.state: Any = base.state and decode(base.state, self.game.state_type)
        self.log = log
        self.closes_room = False
        self.seated: dict[Listener, SeatId] = {}
        """Sockets that take a seat if this command is committed."""
        self._base = base
        self._shelved: dict[str, bytes] = {}
        self._room_events: list[Emitted] = []
        self._rewind = _Rewind(log, self.game.state_type)
        self._finished: FinishedMatch | None = None
        self.context = Context(now, new_seed, ChainMap(self._shelved, shelf), self._rewind)

    @property
    def game(self) -> AnyGame:
        return self.games[self.room.game]

    def emit_room_wide(self, event: Tagged, audience: Audience) -> None:
        """Log an event that outlasts the game on the table."""
        self._room_events.append(Emitted(event, audience))

    def notify(self, notice: Notice) -> None:
        """A game that is over hears only of who is there."""
        if self.room.match is None:
            return
        if (
            isinstance(notice, PresenceChanged | HostChanged)
            or not self.game.summary(self.state).over
        ):
            self.game.notify(self.state, notice, self.context)

    def require_log_below(self, most: int) -> None:
        if len(self.log) >= most:
            raise Refusal("log-full")

    def archive_match(self) -> None:
        room, match = self.room, self.room.match
        assert match
        host = room.member(room.host)
        self._finished = FinishedMatch(
            match.number,
            host.user if host else None,
            match.started_at,
            encode(room),
            encode(self.state),
        )

    def seal(self) -> Change | None:
        """What there is to store, if anything."""
        room = self.room
        state_bytes = encode(self.state) if room.match else None
        if room.match and state_bytes != self._base.state:
            room.match.rewinds += self._rewind.voids_from is not None
            self._keep_score(room.match)
        events = self._number(self._room_events, ROOM_WIDE)
        events += self._number(self.context.emitted, room.matches_made)
        if room.match and not room.is_playing and state_bytes != self._base.state:
            self.archive_match()
        room.shelf_changes += bool(self._shelved)
        room_bytes = encode(room)
        if (room_bytes, state_bytes) == (self._base.room, self._base.state):
            return None
        snapshot = Snapshot(
            version=self._base.version + 1,
            updated_at=self.now,
            deadline=self.game.deadline(self.state) if room.is_playing else None,
            room=room_bytes,
            state=state_bytes,
            running_owner=room.owner if room.is_playing else None,
            is_kept=room.is_kept,
        )
        return Change(snapshot, events, self._shelved, self._finished, self._rewind.voids_from)

    def _keep_score(self, match: Match) -> None:
        """An undo can take an ending back, and its wins with it."""
        summary = self.game.summary(self.state)
        if summary.over or match.finished_at:
            for seat in self.room.seats:
                seat.wins += (seat.id in summary.winners) - (seat.id in match.winners)
                seat.games += (seat.id in summary.finishers) - (seat.id in match.finishers)
            match.winners, match.finishers = list(summary.winners), list(summary.finishers)
            match.finished_at = (match.finished_at or self.now) if summary.over else None

    def _number(self, emitted: list[Emitted], match: int) -> list[Event]:
        first, before = self.room.events_made + 1, self._base.state
        self.room.events_made += len(emitted)
        return [
            Event(seq, match, self.now, audience, encode(event), before if can_be_undone else None)
            for seq, (event, audience, can_be_undone) in enumerate(emitted, first)
        ]
