"""Taking a seat, for the first time or again."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from parlour.games.interface import EVERYONE, BotHandedBack, HostChanged, Refusal, SeatAdded
from parlour.rooms.core.commands import Arrival, SeatCommand, Sender
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import SeatTakenBack
from parlour.rooms.core.names import checked_name, name_key
from parlour.rooms.core.room import FIGURES, Room, Seat

MOST_PEOPLE = 500
"""With those who have left. Every move stores them all."""

Figure = Annotated[int, Meta(ge=0, lt=FIGURES)]


class Join(Arrival):
    """Take a seat under a name of one's choosing: the seat that one had, if any."""

    name: str
    team: int = 0
    """For joining a running game that has teams. 0 is any."""
    figure: Figure | UnsetType = UNSET

    def run(self, draft: Draft, sender: Sender) -> Seat:
        draft.room.is_kept |= sender.has_account
        seat = draft.room.seat_of(sender.user) or self._take_a_seat(draft, sender)
        seat.browser = sender.browser or seat.browser
        if self.figure is not UNSET:
            seat.figure = self.figure
        return seat

    def _take_a_seat(self, draft: Draft, sender: Sender) -> Seat:
        room, user = draft.room, sender.user
        require_not_kept_out(room, sender)
        if (seat := room.seat_kept_for(user)) is None:
            return admit(draft, free_name(room, self.name), user, self.team)
        seat.name = free_name(room, self.name, seat)
        give_back(draft, seat, self.team)
        return seat


class ChooseFigure(SeatCommand):
    figure: Figure

    def run(self, draft: Draft, sender: Seat) -> None:
        sender.figure = self.figure


class SetReady(SeatCommand):
    ready: bool

    def run(self, draft: Draft, sender: Seat) -> None:
        require_open(draft.room)
        sender.ready = self.ready


def join(draft: Draft, user: int, name: str) -> Seat:
    """Seat an account under its own name. Joining again changes nothing."""
    draft.room.is_kept = True
    return draft.room.seat_of(user) or admit(draft, name, user)


def admit(draft: Draft, name: str, user: int | None = None, team: int = 0) -> Seat:
    room = draft.room
    if not (room.policy.seats_latecomers and room.is_playing):
        require_open(room)
    if room.is_locked and any(seat.is_held for seat in room.seats):
        raise Refusal("room-locked")
    seat = add_seat(draft, name, user)
    _welcome(draft, seat)
    draft.notify(SeatAdded(seat.id, team))
    return seat


def give_back(draft: Draft, seat: Seat, team: int = 0) -> None:
    """Return a seat to its user, from the bot that stands in or from those who have left."""
    room, had_left, had_a_bot = draft.room, seat.left, seat.is_bot
    put_back(draft, seat)
    if room.is_playing and draft.has_part(seat):
        draft.emit_room_wide(SeatTakenBack(seat.id, seat.name), EVERYONE)
    _welcome(draft, seat)
    if had_left or had_a_bot:
        draft.notify(SeatAdded(seat.id, team) if had_left else BotHandedBack(seat.id))


def put_back(draft: Draft, seat: Seat) -> None:
    room = draft.room
    if seat.left:
        _require_a_free_place(draft)
        seat.name = free_name(room, seat.name, seat)
    if seat in room.former_seats:
        room.former_seats.remove(seat)
        room.seats.append(seat)
    seat.left, seat.departure, seat.is_bot, seat.ready = False, "left", False, False
    seat.is_without_phone = False


def _welcome(draft: Draft, seat: Seat) -> None:
    room = draft.room
    if not seat.sockets:
        seat.away_since = draft.now
    for request in room.seat_requests:
        request.is_closed |= request.user == seat.user
    if room.host is None and room.policy.has_host:
        make_host(draft, seat)
        seat.ready = True


def add_seat(draft: Draft, name: str, user: int | None = None) -> Seat:
    room = draft.room
    _require_a_free_place(draft)
    if len(room.every_seat()) >= MOST_PEOPLE:
        raise Refusal("room-full")
    room.seats_made += 1
    room.is_unclaimed = False
    room.seats.append(Seat(room.seats_made, name, user))
    return room.seats[-1]


def _require_a_free_place(draft: Draft) -> None:
    if len(draft.room.members_for(draft.game)) >= draft.room.policy.max_seats:
        raise Refusal("room-full")


def free_name(room: Room, typed_name: str, holder: Seat | None = None) -> str:
    """A regular's name waits for them, so that one name is one line of the season."""
    name = checked_name(typed_name, room.policy)
    is_own = holder is not None and name_key(holder.name) == name_key(name)
    for seat in named(room, name):
        if seat is not holder and (not seat.left or (_is_a_regular(seat) and not is_own)):
            raise Refusal("name-taken")
    return name


def named(room: Room, name: str) -> list[Seat]:
    key = name_key(name)
    return [seat for seat in room.every_seat() if name_key(seat.name) == key]


def _is_a_regular(seat: Seat) -> bool:
    return seat.has_played and seat.is_a_persons


def next_host(room: Room) -> Seat | None:
    """Somebody who is online. Clients that poll have no socket, and count as online."""
    here = [s for s in room.seats if s.is_held and (s.sockets or not room.policy.has_tools)]
    return min(here, key=lambda seat: seat.id != room.maker, default=None)


def make_host(draft: Draft, heir: Seat | None) -> None:
    room = draft.room
    if match := room.match:
        match.hosted_by = heir.id if heir and room.is_playing else match.hosted_by or room.host
    room.host = heir.id if heir else None
    room.links = [link for link in room.links if link.offered_by == link.seat]
    for seat in room.seats:
        seat.backs = None
    if heir and room.seats_made > 1:
        heir.seats_before_absence = room.seats_made
    if heir:
        draft.notify(HostChanged(heir.id))


def require_seat(room: Room, user: int) -> Seat:
    if (seat := room.seat_of(user)) is None:
        raise Refusal("not-seated")
    return seat


def require_member(room: Room, seat_id: int) -> Seat:
    if (seat := room.member(seat_id)) is None:
        raise Refusal("no-such-seat")
    return seat


def require_person(room: Room, seat_id: int) -> Seat:
    if (seat := room.person(seat_id)) is None:
        raise Refusal("no-such-seat")
    return seat


def require_not_kept_out(room: Room, sender: Sender) -> None:
    for seat in room.every_seat():
        is_their_browser = sender.browser is not None and seat.browser == sender.browser
        if seat.is_removed and (seat.user == sender.user or is_their_browser):
            maker = room.person(room.maker)
            if not (maker and maker.user == sender.user):
                raise Refusal("removed")


def require_open(room: Room) -> None:
    if room.has_closed:
        raise Refusal("room-closed")
