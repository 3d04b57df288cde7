"""Giving up a seat, or being stood in for by a bot. The room keeps the seat for its person."""

from parlour.games.abilities import WithBots, WithMaster
from parlour.games.interface import EVERYONE, AnyGame, BotTookOver, SeatId, SeatRemoved
from parlour.rooms.core.commands import Arrival, Sender
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import BotStoodIn
from parlour.rooms.core.room import Departure, Room, Seat
from parlour.rooms.seats import seating

MOST_PASSERS_BY = 100
"""Former seats that hold nothing but a name. One with a score or a removal stays for good."""


class Leave(Arrival):
    def run(self, draft: Draft, sender: Sender) -> None:
        leave(draft, sender.user)


def leave(draft: Draft, user: int) -> None:
    room = draft.room
    if room.has_closed and not room.is_playing:
        return  # Nothing is left to do here, and the finished game still names its players.
    seating.require_open(room)
    if seat := room.seat_of(user):
        others_remain = sum(other.is_held for other in room.seats) > 1
        has_bots = room.is_playing and isinstance(draft.game, WithBots)
        if others_remain and has_bots and draft.has_part(seat):
            hand_to_bot(draft, seat)
        else:
            vacate(draft, seat)


def hand_to_bot(draft: Draft, seat: Seat) -> None:
    seat.is_bot = seat.ready = True
    draft.emit_room_wide(BotStoodIn(seat.id, seat.name), EVERYONE)
    draft.notify(BotTookOver(seat.id))
    _replace_host(draft, seat)


def dismiss_stand_ins(draft: Draft) -> None:
    """A bot stands in for one game. Whoever has not come back by its end has left."""
    for seat in [seat for seat in draft.room.seats if seat.has_stand_in]:
        _mark_gone(draft.room, seat, "left")
        if match := draft.room.match:
            match.finished_by_bots.append(seat.id)
    clear_away(draft)


def vacate(draft: Draft, seat: Seat, departure: Departure = "left") -> None:
    _mark_gone(draft.room, seat, departure)
    draft.notify(SeatRemoved(seat.id))
    _replace_host(draft, seat)
    clear_away(draft)


def clear_away(draft: Draft) -> None:
    """Take off the table the seats that have left, unless the match still needs their names."""
    room = draft.room
    runner = runner_of(room, draft.game, draft.state) if room.match else None
    for seat in [seat for seat in room.seats if seat.left and seat.id != runner]:
        if not draft.has_part(seat):
            room.seats.remove(seat)
            if (seat.is_a_persons or seat.is_removed) and room.policy.keeps_seats:
                seat.sockets, seat.recent_commands = {}, []
                room.former_seats.append(seat)
    passers_by = [seat for seat in room.former_seats if not _is_remembered(room, seat)]
    for seat in passers_by[:-MOST_PASSERS_BY]:
        room.former_seats.remove(seat)


def _is_remembered(room: Room, seat: Seat) -> bool:
    return seat.has_played or seat.is_removed or seat.id == room.maker


def runner_of(room: Room, game: AnyGame, state: object) -> SeatId | None:
    """Who ran the match on the table. It is among their past games."""
    assert room.match
    return game.master(state) if isinstance(game, WithMaster) else room.match.hosted_by or room.host


def _mark_gone(room: Room, seat: Seat, departure: Departure) -> None:
    seat.left, seat.departure, seat.backs, seat.backs_master = True, departure, None, None
    seat.is_bot &= seat.user is None and not seat.is_orphaned
    seat.is_without_phone = False
    room.links = [link for link in room.links if link.seat != seat.id]


def _replace_host(draft: Draft, gone: Seat) -> None:
    room = draft.room
    if room.host == gone.id:
        seating.make_host(draft, seating.next_host(room))
    draft.closes_room = room.host is None and not (room.policy.keeps_seats or room.matches_made)
