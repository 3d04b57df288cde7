"""How a protocol hears of a room's changes."""

from collections.abc import Sequence
from typing import Protocol

from parlour.games.interface import SeatId
from parlour.storage.rooms import Event


class Listener(Protocol):
    seat: SeatId | None
    """The seat that this listener keeps online, if any."""

    def room_changed(self, events: Sequence[Event]) -> None:
        """Called after each commit, in order. It must not block."""

    def room_closed(self) -> None: ...
