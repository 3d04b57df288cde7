"""Commands that fill and empty seats."""

from parlour.games.abilities import WithBots
from parlour.games.interface import BotTookOver, HostChanged, Refusal, SeatAdded, SeatRemoved
from parlour.rooms.draft import Draft
from parlour.rooms.names import checked_name, name_key
from parlour.rooms.room import Room, Seat

MOST_LISTED_SEATS = 120


def join_as_guest(draft: Draft, user: int, typed_name: str, team: int = 0) -> Seat:
    """Seat a user under a name of their choosing. Joining again changes nothing."""
    return draft.room.seat_of(user) or admit(draft, free_name(draft.room, typed_name), user, team)


def join(draft: Draft, user: int, name: str) -> Seat:
    """Seat an account under its own name. Joining again changes nothing."""
    draft.room.is_kept = True
    return draft.room.seat_of(user) or admit(draft, name, user)


def admit(draft: Draft, name: str, user: int | None = None, team: int = 0) -> Seat:
    room = draft.room
    if not (room.policy.seats_latecomers and room.is_playing):
        require_open(room)
    if room.is_locked and room.host is not None:
        raise Refusal("room-locked")
    seat = add_seat(room, name, user)
    seat.away_since = draft.now
    room.seat_requests = [request for request in room.seat_requests if request.user != user]
    if room.host is None and room.policy.has_host:
        make_host(draft, seat)
        seat.ready = True
    draft.notify(SeatAdded(seat.id, team))
    return seat


def add_seat(room: Room, name: str, user: int | None = None) -> Seat:
    # Players who leave during a game stay in `seats` until it is put away, so limit that too.
    if len(room.members()) >= room.policy.max_seats or len(room.seats) >= MOST_LISTED_SEATS:
        raise Refusal("room-full")
    room.seats_made += 1
    room.seats.append(Seat(room.seats_made, name, user))
    return room.seats[-1]


def free_name(room: Room, typed_name: str, holder: Seat | None = None) -> str:
    name = checked_name(typed_name, room.policy)
    if name_key(name) in {name_key(seat.name) for seat in room.members() if seat is not holder}:
        raise Refusal("name-taken")
    return name


def leave(draft: Draft, user: int) -> None:
    if draft.room.policy.single_game and draft.room.match and not draft.room.is_playing:
        return  # Nothing is left to do here, and the finished game still names its players.
    require_open(draft.room)
    if seat := draft.room.seat_of(user):
        others_remain = sum(other.user is not None for other in draft.room.members()) > 1
        if others_remain and draft.room.is_playing and isinstance(draft.game, WithBots):
            hand_to_bot(draft, seat)
        else:
            vacate(draft, seat)


def hand_to_bot(draft: Draft, seat: Seat) -> None:
    seat.user, seat.is_bot, seat.ready = None, True, True
    draft.notify(BotTookOver(seat.id))
    _replace_host(draft, seat)


def vacate(draft: Draft, seat: Seat) -> None:
    room = draft.room
    seat.left = True
    draft.notify(SeatRemoved(seat.id))
    if room.match is None:
        room.seats.remove(seat)
    _replace_host(draft, seat)


def _replace_host(draft: Draft, gone: Seat) -> None:
    room = draft.room
    if room.host == gone.id:
        make_host(draft, next((heir for heir in room.members() if heir.user), None))
    # An empty room is deleted, unless it holds a past game.
    draft.closes_room = room.host is None and room.matches_made == 0


def set_ready(draft: Draft, seat: Seat, ready: bool) -> None:
    require_open(draft.room)
    seat.ready = ready


def make_host(draft: Draft, heir: Seat | None) -> None:
    draft.room.host = heir.id if heir else None
    draft.room.drop_backing()
    if heir:
        draft.notify(HostChanged(heir.id))


def require_seat(room: Room, user: int) -> Seat:
    if (seat := room.seat_of(user)) is None:
        raise Refusal("not-seated")
    return seat


def require_host(room: Room, seat: Seat | None) -> None:
    if seat is None or seat.id != room.host:
        raise Refusal("not-host")


def require_hosts_tools(room: Room, seat: Seat) -> None:
    require_host(room, seat)
    if room.policy.single_game:
        raise Refusal("single-game")


def require_open(room: Room) -> None:
    if room.policy.single_game and room.match:
        raise Refusal("room-closed")
