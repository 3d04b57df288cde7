"""Moving a seat to a new phone, by the host's approval or by a one-use link."""

import secrets
from contextlib import suppress
from typing import Annotated

from msgspec import Meta

from parlour.clock import MINUTE
from parlour.games.interface import EVERYONE, AnyGame, Refusal, SeatAdded, SeatId
from parlour.rooms.core.commands import Arrival, HostTool, SeatCommand, Sender, require_host
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import SeatMoved
from parlour.rooms.core.room import Room, Seat, SeatLink, SeatRequest, digest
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
        _require_free_to_move(draft, sender)
        if room.is_locked:
            raise Refusal("room-locked")
        others = [
            request
            for request in room.seat_requests
            if request.user != user
            if request.approved_by or draft.now < request.lapses_at + _TAG_KEPT_FOR
        ]
        if any(request.tag == self.tag for request in others):
            raise Refusal("stale-prompt")
        waiting = sum(_is_open(draft, request) for request in others)
        if waiting >= MOST_OPEN_REQUESTS or len(others) >= _MOST_TAGS_KEPT:
            raise Refusal("too-many-seat-requests")
        lapses_at = draft.now + REQUEST_LIFE
        asked = SeatRequest(user, self.seat, self.tag, lapses_at, has_account=sender.has_account)
        asked.browser = sender.browser
        room.seat_requests = [*others, asked]


class AnswerRequest(HostTool):
    tag: str
    approved: bool

    def use(self, draft: Draft, host: Seat) -> None:
        open_requests = (r for r in draft.room.seat_requests if _is_open(draft, r))
        if (request := next((r for r in open_requests if r.tag == self.tag), None)) is None:
            raise Refusal("stale-prompt")
        request.is_closed, request.is_declined = True, not self.approved
        if not self.approved:
            return
        if must_wait_for_the_end(draft.room, draft.game, draft.state, request.seat):
            request.approved_by = host.id
        else:
            _move(draft, _movable(draft, request.seat), _asker(request), host)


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
                _move(draft, seat, sender, mover)
                return seat
        raise Refusal("link-expired")


def must_wait_for_the_end(room: Room, game: AnyGame, state: object, seat_id: SeatId) -> bool:
    """The seat has left the running game. Whoever took it now could read its secrets."""
    seat = room.person(seat_id)
    return bool(room.is_playing and seat and seat.left and seat.id in game.parts(state))


def finish_approved_moves(draft: Draft) -> None:
    """Runs after every command, since any may end the game."""
    room = draft.room
    for request in room.seat_requests:
        if request.approved_by and not _is_running(draft):
            mover, request.approved_by = room.person(request.approved_by), None
            with suppress(Refusal):  # Either of them has been seated or kept out since.
                if (seat := _movable(draft, request.seat)).left and mover:
                    _move(draft, seat, _asker(request), mover)


def _is_running(draft: Draft) -> bool:
    """The room notes an ending only once the command that brings it is through."""
    return draft.room.is_playing and not draft.game.summary(draft.state).over


def _asker(request: SeatRequest) -> Sender:
    return Sender(request.user, request.has_account, request.browser)


def _is_open(draft: Draft, request: SeatRequest) -> bool:
    return not request.is_closed and draft.now < request.lapses_at


def _move(draft: Draft, seat: Seat, to: Sender, mover: Seat) -> None:
    room, user = draft.room, to.user
    _require_free_to_move(draft, to)
    _require_right_to_move(draft, seat, mover)
    if seat.left:
        seating.put_back(draft, seat)
        draft.notify(SeatAdded(seat.id))
    if (kept := room.seat_kept_for(user)) and kept is not seat:
        kept.user = None  # A phone has one seat.
    seat.user, seat.browser, seat.recent_commands = user, to.browser, []
    seat.is_without_phone = False
    room.is_kept |= to.has_account
    draft.pass_past_games(seat.id, seat.id, user)
    room.links = [link for link in room.links if link.seat != seat.id]
    for request in room.seat_requests:
        request.is_closed |= request.seat == seat.id or request.user == user
    moved = SeatMoved(seat.id, seat.name, None if mover is seat else mover.id)
    draft.emit_room_wide(moved, EVERYONE)
    if not seat.is_held:
        seating.give_back(draft, seat)
    elif not seat.sockets:
        seat.away_since = draft.now


def _require_free_to_move(draft: Draft, sender: Sender) -> None:
    if draft.room.seat_of(sender.user):
        raise Refusal("already-seated")
    seating.require_not_kept_out(draft.room, sender)


def _require_right_to_move(draft: Draft, seat: Seat, mover: Seat) -> None:
    """Whoever moves a seat can move it to a tab of their own, and read its secrets there."""
    if mover is seat:
        return
    # An ending can be undone, so a console is guarded until its game is put away.
    if seat.id == draft.master:
        raise Refusal("masters-seat")
    if not _is_running(draft):
        return
    if seat.sockets:
        raise Refusal("seat-in-use", name=seat.name)
    if must_wait_for_the_end(draft.room, draft.game, draft.state, seat.id):
        raise Refusal("after-this-game", name=seat.name)


def _movable(draft: Draft, seat_id: SeatId) -> Seat:
    if not draft.room.policy.keeps_seats:
        raise Refusal("single-game")
    if (seat := seating.require_person(draft.room, seat_id)).is_removed:
        raise Refusal("no-such-seat")
    return seat
