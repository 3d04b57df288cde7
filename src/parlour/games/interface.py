"""What a room needs from a game, and what it offers in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import json

from parlour.games.blobs import Blobs
from parlour.games.memo import Cache
from parlour.games.structs import Message, Tagged

SeatId = int
Millis = int
"""A duration in milliseconds, or a moment as milliseconds since the Unix epoch."""

Audience = str
"""The name of a group of viewers. Who belongs to it is decided at the time of reading."""

EVERYONE: Audience = "everyone"

ALL_STEPS = 0

Shelf = MutableMapping[str, bytes]


class Problem(Message):
    """A refusal, as data."""

    code: str
    details: dict[str, int | str] = {}


class Refusal(Exception):
    """A command that breaks a rule. The code is stable; details hold nothing secret."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    @property
    def problem(self) -> Problem:
        return Problem(self.code, self.details)


class Actor(NamedTuple):
    seat: SeatId
    is_host: bool = False


class Emitted(NamedTuple):
    event: Tagged
    audience: Audience
    can_be_undone: bool = False
    checkpoint: bytes | None = None
    """The state to undo to, if it is not the one from before the command."""


def _nothing_to_undo(steps: int) -> Any:
    raise Refusal("nothing-to-undo")


@dataclass(slots=True)
class Context:
    """The world outside the rules, for the length of one command."""

    now: Millis
    new_seed: Callable[[], str]
    shelf: Shelf = field(default_factory=dict)
    """Large values that outlive a game. Each is stored only when it is assigned."""
    rewind: Callable[[int], Any] = _nothing_to_undo
    """Takes back this many events that can be undone, and gives the state from before them.

    `ALL_STEPS` takes back all of them.
    """
    look_back: Callable[[int], Any] = _nothing_to_undo
    """Gives the same state, and takes nothing back."""
    blobs: Blobs = field(default_factory=dict)
    """They outlive a game too, and other rooms may have the same ones."""
    room_code: str = ""
    """For luck that need not be secret, and that a preview must be able to repeat."""
    cache: Cache = field(default_factory=dict)
    """For what is slow to work out from the shelf. It is not stored, and may be emptied."""
    emitted: list[Emitted] = field(default_factory=list)
    recalled: list[SeatId] = field(default_factory=list)
    """Seats that a move has brought back into the game. The room returns them to their people."""
    typed: list[str] = field(default_factory=list)
    """Text from a player that others will read. The room refuses it if it has a refused word."""
    warnings: list[str] = field(default_factory=list)
    """For the server's log. They must name no player, role or card."""
    _checkpoint: bytes | None = None

    def emit(self, event: Tagged, audience: Audience, *, can_be_undone: bool = False) -> None:
        self.emitted.append(Emitted(event, audience, can_be_undone, self._checkpoint))
        if can_be_undone:
            self._checkpoint = None

    def keep_for_undo(self, state: object) -> None:
        """For a command with several steps: undoing the next one leads to this state."""
        self._checkpoint = json.encode(state)


@dataclass(frozen=True)
class TimeUp:
    """The deadline has come, or the host skips the step."""

    is_deadline: bool = False


@dataclass(frozen=True)
class PlayOut:
    """The host wants the bots to finish the game at once."""


@dataclass(frozen=True)
class MoreTime:
    extra: Millis
    is_for_news: bool = False
    """The TV takes this long to tell the news, before the step really begins."""
    is_from_host: bool = False
    """It makes the step longer. Other extra time only makes up for time in which nobody played."""


@dataclass(frozen=True)
class PauseChanged:
    paused: bool
    by: SeatId


@dataclass(frozen=True)
class SeatAdded:
    seat: SeatId
    team: int = 0
    """The team that the newcomer asks for, in a game that has teams. 0 is any."""
    has_phone: bool = True


@dataclass(frozen=True)
class Abandoned:
    """The game is being put away unfinished."""


@dataclass(frozen=True)
class SeatRemoved:
    seat: SeatId


@dataclass(frozen=True)
class BotTookOver:
    seat: SeatId


@dataclass(frozen=True)
class BotHandedBack:
    seat: SeatId


@dataclass(frozen=True)
class HostChanged:
    seat: SeatId


@dataclass(frozen=True)
class PresenceChanged:
    sockets: dict[SeatId, int]
    """The new number of open sockets of each seat for which it has changed."""


@dataclass(frozen=True)
class NarratorChanged:
    """Whether any device speaks for the room. A game that starts with one is told at once."""

    is_present: bool


Notice = (
    TimeUp
    | PlayOut
    | MoreTime
    | PauseChanged
    | SeatAdded
    | SeatRemoved
    | BotTookOver
    | BotHandedBack
    | Abandoned
    | HostChanged
    | PresenceChanged
    | NarratorChanged
)


class Entrant(NamedTuple):
    seat: SeatId
    is_host: bool = False
    sockets: int = 1
    is_bot: bool = False
    has_phone: bool = True
    games_played: frozenset[str] = frozenset()
    """The names of the games that they have finished in this room. Only `start` is told."""


class Summary(NamedTuple):
    over: bool = False
    winners: Sequence[SeatId] = ()
    finishers: Sequence[SeatId] = ()
    """The seats whose count of games played goes up."""
    step: int | None = None
    """A public number for the current step. With one, the host can pause, add time and skip."""
    is_paused: bool = False
    is_timed: bool = False
    returns_to_lobby: bool = False
    """It is over before it has begun, and the room keeps nothing of it."""


class Credit(NamedTuple):
    """What a room's season counts for one player of a finished game, in the game's own terms."""

    side: str = ""
    role: str = ""
    awards: Sequence[str] = ()


Settings = TypeVar("Settings", bound=Message)
State = TypeVar("State")
Move = TypeVar("Move")


class Game(ABC, Generic[Settings, State, Move]):
    """The rules of one game. `abilities.py` has the parts that only some games need.

    `apply` and `notify` change the state that they are given. It is a private copy, which the
    room throws away on a `Refusal`, so a rule may refuse at any point.
    """

    name: str
    points_for_a_win: int
    """Its weight in the scores. A longer game is worth more."""
    settings_type: type[Settings]
    state_type: type[State]
    move_type: Any
    event_type: Any = None
    page_types: Sequence[Any]
    """The view and the preview, from which the page's TypeScript types are generated."""
    reference: Message | None = None
    """Facts about the rules that the page needs in any room."""

    def default_settings(self, language: str) -> Settings:
        """A room starts with these, and they fill in whatever a host leaves out."""
        return self.settings_type()

    def with_preset(self, settings: Settings, preset: str) -> Settings:
        """These settings, with a named set of changes."""
        raise Refusal("bad-settings", field="preset")

    def settings_after(self, settings: Settings, state: State) -> Settings:
        """The settings for the next game, once this one has ended or been called off."""
        return settings

    def for_any_room(self, settings: Settings) -> Settings:
        """These settings, without those that name seats."""
        return settings

    @abstractmethod
    def preview(self, settings: Settings, entrants: Sequence[Entrant], context: Context) -> Message:
        """What the lobby shows of the game to come."""

    @abstractmethod
    def check(self, settings: Settings, entrants: Sequence[Entrant], context: Context) -> None:
        """Refuse if the game cannot start like this."""

    @abstractmethod
    def start(self, settings: Settings, entrants: Sequence[Entrant], context: Context) -> State: ...

    @abstractmethod
    def apply(self, state: State, actor: Actor, move: Move, context: Context) -> None:
        """Also called once the game is over, when most moves must be refused."""

    @abstractmethod
    def notify(self, state: State, notice: Notice, context: Context) -> None: ...

    @abstractmethod
    def view(self, state: State, seat: SeatId | None) -> Message:
        """All that this seat may know now. A viewer who does not play gets the public facts."""

    def viewpoints(self, state: State, cache: Cache) -> Callable[[SeatId | None], bytes]:
        """The same as `view`, as JSON. A game can work out what the seats share just once.

        The cache is that of `Context`, and outlasts this state.
        """
        return lambda seat: json.encode(self.view(state, seat))

    def audiences(self, state: State, seat: SeatId | None) -> set[Audience]:
        """The audiences, beside `EVERYONE`, that this seat belongs to now."""
        return set()

    def subject(self, event: Any) -> Hashable | None:
        """For an event that can be outdated, such as a vote: a key that its replacement shares.

        A full log drops outdated events first.
        """
        return None

    @abstractmethod
    def parts(self, state: State) -> Mapping[SeatId, str]:
        """Everybody who plays or has played in this match, each with their role or team.

        A seat that is not here only watches. The parts are shown once the match is in the past.
        """

    @abstractmethod
    def summary(self, state: State) -> Summary: ...

    def credits(self, state: State) -> Mapping[SeatId, Credit]:
        """Asked once the game is over. It must hold only what the ending shows everybody."""
        return {}

    @abstractmethod
    def deadline(self, state: State) -> Millis | None: ...


AnyGame = Game[Any, Any, Any]
