"""Who is online. The room stores it, since rules read it. Each node counts its own sockets."""

from collections.abc import Mapping

from parlour.games.interface import PresenceChanged, SeatId
from parlour.rooms.draft import Draft
from parlour.rooms.room import Room, Seat
from parlour.rooms.runtime.peers import Peers

LocalSockets = Mapping[SeatId | None, int]


def nodes_in(room: Room) -> set[str]:
    return {node for seat in room.seats for node in seat.sockets}


def is_current(room: Room, peers: Peers, local: LocalSockets) -> bool:
    return all(seat.sockets == _true_sockets(seat, peers, local) for seat in room.seats)


def record(draft: Draft, peers: Peers, local: LocalSockets) -> None:
    changed = {}
    for seat in draft.room.seats:
        before = seat.socket_count
        seat.sockets = _true_sockets(seat, peers, local)
        if seat.socket_count != before:
            changed[seat.id] = seat.socket_count
            seat.away_since = 0 if seat.sockets else draft.now
            seat.seats_before_absence = None if seat.sockets else draft.room.seats_made
    if changed:
        draft.notify(PresenceChanged(changed))


def forget_ended_runs(room: Room, peers: Peers) -> None:
    for seat in room.seats:
        seat.sockets = {node: n for node, n in seat.sockets.items() if node in peers.running}


def _true_sockets(seat: Seat, peers: Peers, local: LocalSockets) -> dict[str, int]:
    counts = {} if seat.left else seat.sockets | {peers.node: local.get(seat.id, 0)}
    return {node: count for node, count in counts.items() if count and node in peers.running}
