"""Presence is room state, because rules may read it."""

from collections.abc import Mapping

from parlour.games.interface import PresenceChanged, SeatId
from parlour.rooms.draft import Draft
from parlour.rooms.room import Room


def record(draft: Draft, node: str, sockets: Mapping[SeatId | None, int]) -> None:
    """Write down this node's sockets, and forget those of an earlier run."""
    changed = {}
    for seat in draft.room.seats:
        before = seat.socket_count
        seat.sockets = {node: sockets[seat.id]} if sockets.get(seat.id) and not seat.left else {}
        if seat.socket_count != before:
            changed[seat.id] = seat.socket_count
            seat.away_since = 0 if seat.sockets else draft.now
    if changed.get(draft.room.host or 0):
        draft.room.drop_backing()
    if changed:
        draft.notify(PresenceChanged(changed))


def forget_other_runs(room: Room, node: str) -> None:
    for seat in room.seats:
        seat.sockets = {node: seat.sockets[node]} if node in seat.sockets else {}
