"""Moving a seat to a new phone, by the host's approval or by a one-use link."""

import secrets
from typing import Annotated

from msgspec import Meta

from parlour.clock import MINUTE
from parlour.games.interface import EVERYONE, Refusal, SeatId
from parlour.rooms.core.commands import Arrival, HostTool, SeatCommand, Sender, require_host
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import SeatMoved
from parlour.rooms.core.room import Seat, SeatLink, SeatRequest, digest
from parlour.rooms.seats import seating

LINK_LIFE = 10 * MINUTE
MOST_LINKS_TO_A_SEAT = 20
REQUEST_LIFE = 3 * MINUTE
MOST_OPEN_REQUESTS = 10
_TAG_KEPT_FOR = 10 * MINUTE
_MOST_TAGS_KEPT = 100


class AskForSeat(Arrival):
    """From a new phone. Both phones show the tag, so that the host approves the right one."""

    seat: SeatId
    tag: Annotated[str, Meta(pattern=r"^[0-9A-Z]{2,8}\Z")]

    def run(self, draft: Draft, sender: Sender) -> None:
        room, user = draft.room, sender.user
        _movable(draft, self.seat)
        _require_free_to_move(draft, user)
        if room.is_locked:
            raise Refusal("room-locked")
        others = [
            request
            for request in room.seat_requests
            if request.user != user and draft.now < request.lapses_at + _TAG_KEPT_FOR
        ]
        if any(request.tag == self.tag for request in others):
            raise Refusal("stale-prompt")
        waiting = sum(_is_open(draft, request) for request in others)
        if waiting >= MOST_OPEN_REQUESTS or len(others) >= _MOST_TAGS_KEPT:
            raise Refusal("too-many-seat-requests")
        lapses_at = draft.now + REQUEST_LIFE
        asked = SeatRequest(user, self.seat, self.tag, lapses_at, has_account=sender.has_account)
        room.seat_requests = [*others, asked]


class AnswerRequest(HostTool):
    tag: str
    approved: bool

    def use(self, draft: Draft, host: Seat) -> None:
        open_requests = (r for r in draft.room.seat_requests if _is_open(draft, r))
        if (request := next((r for r in open_requests if r.tag == self.tag), None)) is None:
            raise Refusal("stale-prompt")
        request.is_closed, request.is_declined = True, not self.approved
        if self.approved:
            _move(draft, _movable(draft, request.seat), request.user, host)
            draft.room.is_kept |= request.has_account


class OfferLink(SeatCommand):
    """Let whoever has this random token take the seat, once. Earlier links keep working.

    A player may offer their own seat, and the host another's.
    """

    seat: SeatId
    token: Annotated[str, Meta(min_length=20, max_length=128)]

    def run(self, draft: Draft, sender: Seat) -> None:
        room = draft.room
        if sender.id != self.seat:
            require_host(room, sender)
        _require_right_to_move(draft, _movable(draft, self.seat), sender)
        key = digest(self.token)
        room.links = [k for k in room.links if draft.now < k.expires_at and k.key != key]
        offered = sum((k.seat, k.offered_by) == (self.seat, sender.id) for k in room.links)
        if offered >= MOST_LINKS_TO_A_SEAT:
            raise Refusal("too-many-requests")
        room.links.append(SeatLink(self.seat, key, draft.now + LINK_LIFE, sender.id))


class FollowLink(Arrival):
    token: str

    def run(self, draft: Draft, sender: Sender) -> Seat | None:
        room, key = draft.room, digest(self.token)
        if room.seat_of(sender.user):
            return None  # Opening a used link again is no error for the user who has the seat.
        for link in room.links:
            if draft.now < link.expires_at and secrets.compare_digest(link.key, key):
                seat = _movable(draft, link.seat)
                mover = seating.require_member(room, link.offered_by or room.host or 0)
                _move(draft, seat, sender.user, mover)
                room.is_kept |= sender.has_account
                return seat
        raise Refusal("link-expired")


def _is_open(draft: Draft, request: SeatRequest) -> bool:
    return not request.is_closed and draft.now < request.lapses_at


def _move(draft: Draft, seat: Seat, user: int, mover: Seat) -> None:
    room = draft.room
    _require_free_to_move(draft, user)
    _require_right_to_move(draft, seat, mover)
    if (kept := room.seat_kept_for(user)) and kept is not seat:
        kept.user = None  # A person has one seat.
    seat.user, seat.recent_commands = user, []
    room.links = [link for link in room.links if link.seat != seat.id]
    for request in room.seat_requests:
        request.is_closed |= request.seat == seat.id or request.user == user
    moved = SeatMoved(seat.id, seat.name, None if mover is seat else mover.id)
    draft.emit_room_wide(moved, EVERYONE)
    if not seat.is_held:
        seating.give_back(draft, seat)


def _require_free_to_move(draft: Draft, user: int) -> None:
    if draft.room.seat_of(user):
        raise Refusal("already-seated")
    seating.require_not_removed(draft.room, user)


def _require_right_to_move(draft: Draft, seat: Seat, mover: Seat) -> None:
    """Whoever moves a seat can move it to a tab of their own, and read its secrets there."""
    if mover is seat:
        return
    # An ending can be undone, so a console is guarded until its game is put away.
    if seat.id == draft.master:
        raise Refusal("masters-seat")
    if not draft.room.is_playing:
        return
    if seat.sockets:
        raise Refusal("seat-in-use", name=seat.name)
    if seat.left and draft.has_part(seat):
        raise Refusal("no-such-seat")


def _movable(draft: Draft, seat_id: SeatId) -> Seat:
    if not draft.room.policy.keeps_seats:
        raise Refusal("single-game")
    for seat in draft.room.every_seat():
        if seat.id == seat_id and seat.is_a_persons and not seat.is_removed:
            return seat
    raise Refusal("no-such-seat")
