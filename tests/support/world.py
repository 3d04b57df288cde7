"""One game in a room without storage or sockets. Real `Viewer`s read it as they read a room."""

from types import MappingProxyType, SimpleNamespace

from parlour.api.live.viewer import Viewer
from parlour.games.interface import (
    Actor,
    Context,
    Entrant,
    HostChanged,
    Refusal,
    SeatAdded,
    SeatRemoved,
    TimeUp,
)
from parlour.rooms import chat
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.room import Match, Policy, Room, Seat
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.season import Season

WATCHER = None


class World:
    """Seats count from 0. With `reloads`, the state is read back from its bytes after each move."""

    audiences, encoded_view = OpenRoom.audiences, OpenRoom.encoded_view
    games = MappingProxyType({})
    season, revision, room_revision = Season(), 0, 0

    def __init__(self, game, settings, people, *, seed="seed", host=0, reloads=False):
        self.game, self.reloads = game, reloads
        self.context = Context(0, lambda: seed, rewind=self._rewind, look_back=self._look_back)
        seats = [Seat(seat, f"P{seat}", user=seat) for seat in range(people)]
        chosen = {game.name: encode(settings)}
        self.room = Room("BCDFG", Policy("page", 40, 20), 0, game.name, chosen, seats=seats)
        self.room.host, self.room.match = host, Match(1, 0)
        self.log, self.viewers, self.frames, self.stored = [], {}, {}, None
        entrants = [Entrant(seat, seat == host) for seat in range(people)]
        self.state = game.start(settings, entrants, self.context)
        self._publish()

    @property
    def seats(self):
        return [seat.id for seat in self.room.members()]

    @property
    def story(self):
        """Every event that has not been undone, whoever may hear it."""
        return [entry.event for entry in self.log]

    @property
    def is_over(self):
        return self.game.summary(self.state).over

    @property
    def deadline(self):
        return self.game.deadline(self.state)

    def view(self, seat):
        return self.game.view(self.state, seat)

    def connect(self, seat):
        """Open this seat's page afresh. All that it is sent collects in `frames`."""
        self.frames.setdefault(seat, [])

        def send(frame):
            self.frames[seat].append(encode(frame))

        self.viewers[seat] = Viewer(self, seat, lambda: self.context.now, send)
        self.viewers[seat].room_changed([])

    def move(self, seat, move):
        self._change(lambda: self.game.apply(self.state, self._actor(seat), move, self.context))

    def notify(self, notice):
        self._change(lambda: self.game.notify(self.state, notice, self.context))

    def say(self, seat, channel, text):
        self._change(lambda: chat.say(self, self.room.member(seat), channel, text))

    def run_out_of_time(self):
        self.context.now = max(self.context.now, self.deadline)
        self.notify(TimeUp(is_deadline=True))

    def arrive(self, seat):
        self.room.seats.append(Seat(seat, f"P{seat}", user=seat))
        self.notify(SeatAdded(seat))

    def come_back(self, seat):
        next(each for each in self.room.seats if each.id == seat).left = False
        self.notify(SeatAdded(seat))

    def remove(self, seat):
        def leave():
            self.game.notify(self.state, SeatRemoved(seat), self.context)
            self.room.member(seat).left = True

        self._change(leave)
        if seat == self.room.host and self.seats:
            self.room.host = self.seats[0]
            self.notify(HostChanged(self.room.host))

    def refusal_of(self, seat, move):
        """What this move would be refused with, if at all. It is only tried on a copy."""
        old = self.context
        context = Context(old.now, old.new_seed, dict(old.shelf), blobs=dict(old.blobs))
        try:
            self.game.apply(self._read(self.stored), self._actor(seat), move, context)
        except Refusal as refusal:
            return refusal.problem
        return None

    def copy(self):
        """The same game, with no viewers, to go on from here by itself."""
        twin = World.__new__(World)
        vars(twin).update(vars(self), log=list(self.log), viewers={}, frames={}, _viewpoints=None)
        twin.state, twin.room = self._read(self.stored), decode(encode(self.room), Room)
        old = self.context
        twin.context = Context(
            old.now, old.new_seed, dict(old.shelf), twin._rewind, twin._look_back, dict(old.blobs)
        )
        return twin

    def _actor(self, seat):
        return Actor(seat, seat == self.room.host)

    def _read(self, stored):
        return decode(stored, self.game.state_type)

    def _change(self, change):
        """As in a room, a refusal throws away the state that the rules have worked on."""
        try:
            change()
        except Refusal:
            self.state, self._viewpoints = self._read(self.stored), None
            self.context.emitted.clear()
            raise
        self._publish()

    def _rewind(self, steps):
        earlier = self._look_back(steps)
        undoable = [index for index, entry in enumerate(self.log) if entry.checkpoint]
        del self.log[undoable[-steps] :]
        self.room.match.rewinds += 1
        return earlier

    def _look_back(self, steps):
        checkpoints = [entry.checkpoint for entry in self.log if entry.checkpoint]
        if steps > len(checkpoints):
            raise Refusal("nothing-to-undo")
        return self._read(checkpoints[-steps])

    def _publish(self):
        entries = [
            SimpleNamespace(
                at=self.context.now,
                event=event,
                body=encode(event),
                audience=audience,
                checkpoint=(kept or self.stored) if can_be_undone else None,
            )
            for event, audience, can_be_undone, kept in self.context.emitted
        ]
        self.context.emitted.clear()
        while self.context.recalled:
            recalled = self.context.recalled.pop()
            next(seat for seat in self.room.seats if seat.id == recalled).left = False
        self.log += entries
        self.stored = encode(self.state)
        if self.reloads:
            self.state = self._read(self.stored)
        # Nothing is kept, because this state is changed in place.
        self.cache, self._viewpoints, self.room_revision = {}, None, self.room_revision + 1
        for viewer in self.viewers.values():
            viewer.room_changed(entries)
