"""What passes over a socket of the live protocol; see docs/clients/live-protocol.md."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Raw, UnsetType

from parlour.api.live.room_shapes import Standing
from parlour.games.interface import Millis, Problem, SeatId
from parlour.games.structs import Message, Tagged


class Hello(Tagged):
    """The first frame. Without a token the socket only watches."""

    token: str | None = None
    is_stage: bool | UnsetType = UNSET
    """This is a TV, which tells the news before the phones do."""
    narrates: bool | UnsetType = UNSET
    """This device speaks for the room. Left out, it is the same as `is_stage`."""
    browser: Annotated[str, Meta(min_length=16, max_length=128)] | UnsetType = UNSET
    """A random name that the browser keeps, so that signing out does not undo being kept out."""


class Narrate(Tagged):
    """The device's sound has been switched on or off since its `Hello`."""

    narrates: bool


class Ping(Tagged):
    pass


class Command(Tagged):
    id: Annotated[str, Meta(min_length=1, max_length=24)]
    command: Raw
    """A `RoomCommand`. It is decoded apart, so that a malformed one is refused under its id."""


ClientFrame = Hello | Narrate | Ping | Command


class Logged(Message):
    at: Millis
    event: Raw


class Update(Tagged):
    """Holds only the parts that have changed for this viewer."""

    now: Millis
    you: SeatId | UnsetType | None = UNSET
    room: Any = UNSET
    """A `RoomView`."""
    view: Any = UNSET
    """The game's view for this seat, or `null` in the lobby."""
    log: list[Logged] | UnsetType = UNSET
    """Replaces the viewer's log."""
    events: list[Logged] | UnsetType = UNSET
    """Adds to the viewer's log."""
    standing: Standing | UnsetType | None = UNSET


class Accepted(Tagged):
    id: str


class Refused(Tagged):
    id: str | None
    problem: Problem


class Pong(Tagged):
    now: Millis


class Farewell(Tagged):
    """The server closes the socket, and reconnecting in the same way would not help."""

    problem: Problem


ServerFrame = Update | Accepted | Refused | Pong | Farewell
