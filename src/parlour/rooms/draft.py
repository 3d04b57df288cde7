"""A private copy of a room for one command to change."""

from collections import ChainMap
from collections.abc import Sequence
from typing import Any

from parlour.games.interface import AnyGame, Audience, Context, Emitted, Notice, SeatId
from parlour.games.structs import Tagged
from parlour.rooms.codec import decode, encode
from parlour.rooms.environment import Environment
from parlour.rooms.listener import Listener
from parlour.rooms.room import Room
from parlour.storage.rooms import ROOM_WIDE, Change, Event, FinishedMatch, Snapshot


class Draft:
    """Nothing done to a draft is seen by anyone until it has been committed."""

    def __init__(
        self,
        environment: Environment,
        base: Snapshot,
        shelf: dict[str, bytes],
        log: Sequence[Event],
    ) -> None:
        self.games = environment.games
        self.now = environment.clock()
        self.room = decode(base.room, Room)
        self.state: Any = base.state and decode(base.state, self.game.state_type)
        self.log = log
        self.closes_room = False
        self.seated: dict[Listener, SeatId] = {}
        """Sockets that take a seat if this command is committed."""
        self._base = base
        self._shelved: dict[str, bytes] = {}
        self._room_events: list[Emitted] = []
        self._finished: FinishedMatch | None = None
        self.context = Context(self.now, environment.new_seed, ChainMap(self._shelved, shelf))

    @property
    def game(self) -> AnyGame:
        return self.games[self.room.game]

    def emit_room_wide(self, event: Tagged, audience: Audience) -> None:
        """Log an event that outlasts the game on the table."""
        self._room_events.append(Emitted(event, audience))

    def notify(self, notice: Notice) -> None:
        if self.room.is_playing and not self.game.summary(self.state).over:
            self.game.notify(self.state, notice, self.context)

    def archive_match(self) -> None:
        assert self.room.match
        self._finished = FinishedMatch(
            self.room.match.number, encode(self.room), encode(self.state)
        )

    def seal(self) -> Change | None:
        """What there is to store, if anything."""
        room = self.room
        if room.is_playing:
            self._finish_match_if_over()
        events = self._number(self._room_events, ROOM_WIDE)
        events += self._number(self.context.emitted, room.matches_made)
        room_bytes, state_bytes = encode(room), encode(self.state) if room.match else None
        if (room_bytes, state_bytes) == (self._base.room, self._base.state) and not self._shelved:
            return None
        deadline = self.game.deadline(self.state) if room.is_playing else None
        snapshot = Snapshot(self._base.version + 1, self.now, deadline, room_bytes, state_bytes)
        return Change(snapshot, events, self._shelved, self._finished)

    def _finish_match_if_over(self) -> None:
        summary = self.game.summary(self.state)
        if summary.over and self.room.match:
            self.room.match.finished_at = self.now
            for seat in self.room.seats:
                seat.wins += seat.id in summary.winners
            self.archive_match()

    def _number(self, emitted: list[Emitted], match: int) -> list[Event]:
        first = self.room.events_made + 1
        self.room.events_made += len(emitted)
        return [
            Event(seq, match, self.now, audience, encode(event))
            for seq, (event, audience) in enumerate(emitted, first)
        ]
