"""One viewer's picture of a room, and the updates that keep it current."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import UNSET, Raw, UnsetType

from parlour.api.live.frames import Farewell, Logged, ServerFrame, Update
from parlour.api.live.room_shapes import Standing
from parlour.api.live.room_view import encoded_room_view, standing_of
from parlour.clock import Clock
from parlour.games.interface import Audience, Problem, SeatId
from parlour.games.memo import Memo
from parlour.rooms.core.events import SAID
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.rooms import Event

MOST_CHAT_LINES = 300
MOST_CHAT_BYTES = 64 * 1024

_HEARD = Memo[set[Audience]]()
_LOGS = Memo[dict[frozenset[Audience], tuple[int, list[Logged]]]]()


class Viewer:
    """Sends only changes to this viewer's own view, so a move hidden from them sends nothing."""

    def __init__(
        self, opened: OpenRoom, user: int | None, clock: Clock, send: Callable[[ServerFrame], None]
    ) -> None:
        self.opened = opened
        self.user = user
        self.seat, _ = self._own_seat()
        """Theirs even while a bot stands in, so that the room knows that they are online."""
        self._clock = clock
        self._send = send
        self._room_revision: int | None = None
        self._played_seat: SeatId | None = None
        self._told_seat: SeatId | UnsetType | None = UNSET
        self._told_standing: Standing | UnsetType | None = UNSET
        self._told_room = self._told_view = b""
        self._told_scope: tuple[int | None, set[Audience]] | None = None
        self._told_cuts = self._told_events = 0

    def room_changed(self, events: Sequence[Event]) -> None:
        opened, update = self.opened, Update(self._clock())
        if opened.room_revision != self._room_revision:
            self._add_place(update)
        seat = self._played_seat
        if (room := encoded_room_view(opened, seat, self.user)) != self._told_room:
            update.room, self._told_room = Raw(room), room
        if (view := opened.encoded_view(seat)) != self._told_view:
            update.view, self._told_view = Raw(view), view
        self._add_log(update, seat, events)
        if update != Update(update.now):
            self._send(update)

    def room_closed(self) -> None:
        self._send(Farewell(Problem("room-not-found")))

    def _add_place(self, update: Update) -> None:
        opened, (own_seat, is_held) = self.opened, self._own_seat()
        if own_seat != self.seat:
            self.seat, opened.is_presence_stale = own_seat, True
        self._room_revision, self._played_seat = opened.room_revision, own_seat if is_held else None
        standing = None if is_held or self.user is None else standing_of(opened.room, self.user)
        if standing != self._told_standing:
            update.standing = self._told_standing = standing
        if self._played_seat != self._told_seat:
            update.you = self._told_seat = self._played_seat

    def _add_log(self, update: Update, seat: SeatId | None, events: Sequence[Event]) -> None:
        room, audiences = self.opened.room, self.opened.audiences(seat)
        number, cuts = room.match.number if room.match else None, room.cuts_to_the_log
        news = readable(events, audiences) if events else []
        is_new_scope = (number, audiences) != self._told_scope
        if is_new_scope or cuts != self._told_cuts:
            count, log = _whole_log(self.opened, audiences)
            # Resend the log only if this viewer had seen an event that was taken out.
            if is_new_scope or count != self._told_events + len(news):
                update.log, news, self._told_events = log, [], count
            self._told_scope, self._told_cuts = (number, audiences), cuts
        if news:
            update.events = news
            self._told_events += len(news)

    def _own_seat(self) -> tuple[SeatId | None, bool]:
        """With whether they play it themselves."""
        for seat in self.opened.room.seats if self.user is not None else ():
            if seat.user == self.user and not seat.left:
                return seat.id, seat.has_phone
        return None, False


def readable(events: Iterable[Event], audiences: set[Audience]) -> list[Logged]:
    return [Logged(event.at, Raw(event.body)) for event in events if event.audience in audiences]


def _whole_log(opened: OpenRoom, audiences: set[Audience]) -> tuple[int, list[Logged]]:
    """With the number of its events before old chat is left out. Most viewers have the same."""
    heard = _HEARD.get(opened.cache, opened.revision, lambda: {e.audience for e in opened.log})
    logs = _LOGS.get(opened.cache, opened.revision, dict)
    if (key := frozenset(audiences & heard)) not in logs:
        log = readable(opened.log, audiences)
        logs[key] = len(log), _without_old_chat(log)
    return logs[key]


def _without_old_chat(log: list[Logged]) -> list[Logged]:
    kept, lines, size = [], 0, 0
    for entry in reversed(log):
        is_chat = bytes(entry.event).startswith(SAID)
        if is_chat:
            lines, size = lines + 1, size + len(entry.event)
        if not is_chat or (lines <= MOST_CHAT_LINES and size <= MOST_CHAT_BYTES):
            kept.append(entry)
    return kept[::-1]
