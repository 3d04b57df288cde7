"""The optional parts of a game. A game inherits those that it has, beside `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from parlour.games.blobs import Blob, Blobs
from parlour.games.interface import (
    AnyGame,
    Audience,
    Context,
    Entrant,
    Millis,
    SeatId,
    Settings,
    State,
)
from parlour.games.structs import Message, Tagged


class WithBots(ABC, Generic[Settings]):
    """Entrants may be bots, and `notify` handles `BotTookOver`, `BotHandedBack` and `PlayOut`."""

    @abstractmethod
    def estimate(
        self, settings: Settings, entrants: Sequence[Entrant], context: Context
    ) -> Message | Callable[[], Message]:
        """How games between bots end with these settings, or seconds of work that will tell.

        The work is pickled, and done in another process.
        """


class Upload(NamedTuple):
    reply: bytes
    """JSON for the host. It must name whatever was left out."""
    blob: Blob | None


class WithUploads(ABC):
    """Reading and writing may take seconds, so they are pickled, and done in another process."""

    @abstractmethod
    def upload_reader(self, choices: str, *, keeps: bool) -> Callable[[bytes], Upload]:
        """What makes sense of a file that the host has sent, or refuses it.

        `choices` is JSON in the game's own shape, which says how to read the file. Only a file
        that the host `keeps` needs a blob.
        """

    @abstractmethod
    def keep_upload(self, name: str, blob: Blob, context: Context, *, replaces: bool) -> None:
        """Only `replaces` lets it overwrite another."""

    @abstractmethod
    def upload_writer(self, name: str, blobs: Blobs) -> Callable[[], bytes]:
        """What shows it to the host again, as JSON."""

    @abstractmethod
    def drop_upload(self, name: str, context: Context) -> None: ...


class WithChat(ABC, Generic[State]):
    """Its channels are audiences, so `audiences` says who reads them."""

    @abstractmethod
    def check_chat(self, state: State, seat: SeatId, channel: Audience) -> None:
        """Refuse unless this seat may write to this channel now."""


class WithCalls(ABC, Generic[Settings]):
    """Its settings and the room's switch for playing on a call follow each other."""

    @abstractmethod
    def is_on_a_call(self, settings: Settings) -> bool | None:
        """`None` if these settings suit a call as well as one room."""

    @abstractmethod
    def with_call(self, settings: Settings, is_on: bool) -> Settings:
        """Asked only when the switch changes."""


class WithTelling(ABC):
    """While a TV is attached, it tells the news in its own time, and the phones wait for it."""

    time_for_the_ending: Millis

    @abstractmethod
    def time_to_tell(self, event: Tagged) -> Millis:
        """For a public event. With 0, nobody waits for it."""


class WithoutPhones:
    """Players may have no phone."""


class WithMaster(WithoutPhones, ABC, Generic[State]):
    """One person runs it without playing."""

    @abstractmethod
    def master(self, state: State) -> SeatId: ...

    @abstractmethod
    def make_master(self, state: State, seat: SeatId) -> None:
        """The room has checked that this seat does not play, and that it may take over."""


class WithSecretSettings(ABC, Generic[Settings]):
    @abstractmethod
    def public_settings(self, settings: Settings) -> Settings:
        """The settings as anyone but the host who is choosing them may see them."""


class Abilities(Message):
    """What the page may offer with a game."""

    bots: bool
    uploads: bool
    chat: bool
    seats_without_phones: bool
    master: bool


def abilities_of(game: AnyGame) -> Abilities:
    parts = WithBots, WithUploads, WithChat, WithoutPhones, WithMaster
    return Abilities(*(isinstance(game, part) for part in parts))
