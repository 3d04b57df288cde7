"""The bodies of the routes for a person's account, library and rooms; see docs/live-protocol.md."""

from typing import Annotated, Any

from msgspec import Meta

from parlour.games.interface import Millis, SeatId
from parlour.games.structs import Message
from parlour.rooms.season import Evening, Heading, Score

RowId = Annotated[int, Meta(ge=0, le=2**53)]


class Identity(Message):
    token: str | None
    """`None` if the server does not know this browser."""
    account: str | None
    """Its name, or `None` for a guest."""


class NameAndPassword(Message):
    name: Annotated[str, Meta(max_length=254)]
    password: str


class PasswordChange(Message):
    password: str
    new_password: str


class PasswordCheck(Message):
    password: str


class LibraryItem(Message):
    id: int
    kind: str
    name: str
    game: str | None
    """For a set-up."""
    entries: int | None
    """For a deck or a list: how many cards or names it has."""


class Library(Message):
    items: list[LibraryItem]
    bytes: int
    most_items: int
    most_bytes: int


class Imported(Message):
    added: int
    had_already: int


class NewName(Message):
    name: str


class Offered(Message):
    """Something in a room that its host can save."""

    kind: str
    name: str
    """Empty for the set-up and the list of players, which get a name when they are saved."""


class Saving(Message):
    offered: Offered
    name: str
    replaces: bool = False


class Using(Message):
    item: RowId


class LastSetupView(Message):
    game: str
    settings: Any


class MyRoom(Message):
    code: str
    name: str
    game: str
    host: str | None
    seen_at: Millis
    """When the caller last played in it, or else joined it."""


class SeasonLine(Message):
    seat: SeatId
    name: str
    wins: int
    games: int
    tallies: dict[Heading, Score]


class SeasonView(Message):
    lines: list[SeasonLine]
    """Best first."""
    evenings: list[Evening]
    """Oldest first."""


BODIES = (
    Identity,
    NameAndPassword,
    PasswordChange,
    PasswordCheck,
    Library,
    Imported,
    Saving,
    LastSetupView,
    MyRoom,
    SeasonView,
)
