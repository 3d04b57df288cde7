"""Who is online. The room stores it, since rules read it. Each node counts its own sockets."""

from collections.abc import Mapping

from parlour.games.interface import NarratorChanged, PresenceChanged, SeatId
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.runtime.peers import Peers

LocalSockets = Mapping[SeatId | None, int]
STAGE: SeatId = 0
NARRATOR: SeatId = -1
"""TVs and narrators are counted under these ids, which no seat has."""


def nodes_in(room: Room) -> set[str]:
    return {node for seat in room.seats for node in seat.sockets}.union(room.stages, room.narrators)


def is_current(room: Room, peers: Peers, local: LocalSockets) -> bool:
    are_seats = all(seat.sockets == _true_sockets(seat, peers, local) for seat in room.seats)
    return (
        are_seats
        and room.stages == _true_nodes(room.stages, peers, local.get(STAGE))
        and room.narrators == _true_nodes(room.narrators, peers, local.get(NARRATOR))
    )


def record(draft: Draft, peers: Peers, local: LocalSockets) -> None:
    room, changed, had_narrator = draft.room, {}, bool(draft.room.narrators)
    room.stages = _true_nodes(room.stages, peers, local.get(STAGE))
    room.narrators = _true_nodes(room.narrators, peers, local.get(NARRATOR))
    if bool(room.narrators) != had_narrator:
        draft.notify(NarratorChanged(is_present=not had_narrator))
    for seat in room.seats:
        before = seat.socket_count
        seat.sockets = _true_sockets(seat, peers, local)
        if seat.socket_count != before:
            changed[seat.id] = seat.socket_count
            seat.away_since = 0 if seat.sockets else draft.now
            seat.seats_before_absence = None if seat.sockets else room.seats_made
    if changed:
        draft.notify(PresenceChanged(changed))


def forget_ended_runs(room: Room, peers: Peers) -> None:
    room.stages = [node for node in room.stages if node in peers.running]
    room.narrators = [node for node in room.narrators if node in peers.running]
    for seat in room.seats:
        seat.sockets = {node: n for node, n in seat.sockets.items() if node in peers.running}


def _true_sockets(seat: Seat, peers: Peers, local: LocalSockets) -> dict[str, int]:
    counts = {} if seat.left else seat.sockets | {peers.node: local.get(seat.id, 0)}
    return {node: count for node, count in counts.items() if count and node in peers.running}


def _true_nodes(stored: list[str], peers: Peers, here: int | None) -> list[str]:
    elsewhere = [node for node in stored if node != peers.node]
    nodes = elsewhere + [peers.node] * bool(here)
    return sorted(node for node in nodes if node in peers.running)
