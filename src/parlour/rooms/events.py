"""The events that a room makes itself, whatever the game."""

from parlour.games.interface import Audience, SeatId
from parlour.games.structs import Tagged

SEATED: Audience = "room"
"""Everyone with a seat. It is also the name of the lobby's chat channel."""


class Said(Tagged):
    seat: SeatId
    user: int | None
    name: str
    channel: Audience
    text: str


class SeatMoved(Tagged):
    """The seat is now on another phone."""

    seat: SeatId
    name: str


RoomEvent = Said | SeatMoved
