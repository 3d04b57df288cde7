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
    by: SeatId | None = None
    """The host who moved it, unless the player did. A name would not do: hosts can change those."""


class BotStoodIn(Tagged):
    seat: SeatId
    name: str


class SeatTakenBack(Tagged):
    """The player has returned to the running game."""

    seat: SeatId
    name: str


class ConsoleMoved(Tagged):
    """This seat is the game master now, and sees every secret."""

    seat: SeatId
    name: str
    by: SeatId | None
    """The master who passed it on, unless the players voted."""


RoomEvent = Said | SeatMoved | BotStoodIn | SeatTakenBack | ConsoleMoved

SAID = b'{"type":"said"'
"""How a chat line starts in the log."""
