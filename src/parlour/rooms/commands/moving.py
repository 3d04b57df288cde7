"""Moving a seat to a new phone, by the host's approval or by a one-use link."""

from parlour.clock import MINUTE
from parlour.games.interface import EVERYONE, Refusal, SeatId
from parlour.rooms.commands import seating
from parlour.rooms.draft import Draft
from parlour.rooms.events import SeatMoved
from parlour.rooms.room import Seat, SeatRequest

LINK_LIFE = 10 * MINUTE
MOST_REQUESTS = 10


def ask(draft: Draft, user: int, seat_id: SeatId, tag: str) -> None:
    """The tag is shown on both phones, so that the host approves the right one."""
    room = draft.room
    if _movable(draft, seat_id).sockets and room.is_locked:
        raise Refusal("room-locked")
    if room.seat_of(user):
        raise Refusal("already-seated")
    others = [request for request in room.seat_requests if request.user != user]
    if any(request.tag == tag for request in others):
        raise Refusal("stale-prompt")
    room.seat_requests = [*others, SeatRequest(user, seat_id, tag)][-MOST_REQUESTS:]


def answer(draft: Draft, host: Seat, tag: str, approved: bool) -> None:
    room = draft.room
    seating.require_hosts_tools(room, host)
    if (request := next((r for r in room.seat_requests if r.tag == tag), None)) is None:
        raise Refusal("stale-prompt")
    room.seat_requests.remove(request)
    if approved:
        _move(draft, _movable(draft, request.seat), request.user)


def offer_link(draft: Draft, asker: Seat, seat_id: SeatId, token: str) -> None:
    """A player may offer their own seat, and the host any seat. An earlier link stops working."""
    if asker.id != seat_id:
        seating.require_host(draft.room, asker)
    seat = _movable(draft, seat_id)
    seat.lock_with(token)
    seat.key_expires_at = draft.now + LINK_LIFE


def follow_link(draft: Draft, user: int, token: str) -> Seat:
    for seat in draft.room.members():
        if draft.now < seat.key_expires_at and seat.is_opened_by(token):
            _move(draft, _movable(draft, seat.id), user)
            return seat
    raise Refusal("link-expired")


def _move(draft: Draft, seat: Seat, user: int) -> None:
    room = draft.room
    if room.seat_of(user):
        raise Refusal("already-seated")
    seat.user, seat.key, seat.key_expires_at, seat.recent_commands = user, None, 0, []
    room.seat_requests = [r for r in room.seat_requests if r.seat != seat.id and r.user != user]
    draft.emit_room_wide(SeatMoved(seat.id, seat.name), EVERYONE)


def _movable(draft: Draft, seat_id: SeatId) -> Seat:
    if draft.room.policy.single_game:
        raise Refusal("single-game")
    if (seat := draft.room.member(seat_id)) is None or seat.is_bot:
        raise Refusal("no-such-seat")
    return seat
