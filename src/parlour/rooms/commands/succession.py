"""The others replace a host who stays away."""

from parlour.clock import SECOND
from parlour.games.interface import Millis, Refusal, SeatId
from parlour.rooms.commands import seating
from parlour.rooms.draft import Draft
from parlour.rooms.room import Room, Seat

PATIENCE = 30 * SECOND


def replaceable_from(room: Room) -> Millis | None:
    """When the host may be replaced, if they stay away."""
    host = room.member(room.host)
    if host is None or host.sockets or room.policy.single_game:
        return None
    return host.away_since + PATIENCE


def back(draft: Draft, seat: Seat, candidate_id: SeatId) -> None:
    """A candidate takes over once most of those who are online back them."""
    room, candidate = draft.room, draft.room.member(candidate_id)
    if (opens_at := replaceable_from(room)) is None or draft.now < opens_at:
        raise Refusal("host-is-here")
    if candidate is None or not candidate.sockets:
        raise Refusal("no-such-seat")
    seat.backs = candidate.id
    online = [member for member in room.members() if member.sockets]
    if 2 * sum(member.backs == candidate.id for member in online) > len(online):
        seating.make_host(draft, candidate)
