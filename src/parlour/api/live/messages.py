"""The frames and bodies of the live protocol; see docs/live-protocol.md."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Raw, UnsetType

from parlour.api.live import bodies
from parlour.games.abilities import Abilities
from parlour.games.interface import Millis, Problem, SeatId
from parlour.games.structs import Message, Tagged
from parlour.reach.tunnel import TunnelState
from parlour.rooms.core.room import FIGURES, Departure
from parlour.rooms.matches import ForAbsent
from parlour.rooms.season import Score

Figure = Annotated[int, Meta(ge=0, lt=FIGURES)]


class Guest(Message):
    token: str


class NewRoom(Message):
    name: str
    game: str
    language: Annotated[str, Meta(max_length=35)] = "en"
    preset: str | UnsetType = UNSET
    figure: Figure | UnsetType = UNSET
    from_last_setup: bool | UnsetType = UNSET
    """Start from the settings that the caller last chose for this game, if they have any."""
    hosting_password: str | UnsetType = UNSET


class RoomMade(Message):
    code: str


class Invitation(Message):
    """What the holder of a code learns before joining."""

    code: str
    game: str
    link: str
    qr: list[str]
    """The QR code of the link without its margin: one string of `0` and `1` for each row."""
    is_local: bool
    """The link works only on the server's own network."""


class Welcome(Message):
    url: str
    """For guests."""
    lan_urls: list[str]
    """Those that it could be changed to."""
    has_phone_arrived: bool
    sharing: TunnelState


class ChosenAddress(Message):
    url: str


class OpenTable(Message):
    """A listed room whose game is not over."""

    code: str
    game: str
    names: dict[SeatId, str]
    online: int
    settings: Any
    view: Any
    """What a watcher would see."""


class Join(Tagged):
    name: str
    team: int = 0
    """For joining a running game that has teams. 0 is any."""
    figure: Figure | UnsetType = UNSET


class ChooseFigure(Tagged):
    figure: Figure


class SkipTelling(Tagged):
    """The host ends what the TV is telling, and the phones stop waiting for it."""


class ShowPodium(Tagged):
    is_shown: bool


class Leave(Tagged):
    pass


class SetReady(Tagged):
    ready: bool


class Say(Tagged):
    channel: str
    text: str


class Configure(Tagged):
    """Choose the next game. Without settings, it keeps those it last had in this room."""

    game: str
    settings: Raw | UnsetType = UNSET
    preset: str | UnsetType = UNSET
    """Names a set of changes that the game then makes to the settings."""


class Start(Tagged):
    """Start a game from the lobby, or a rematch once a game is over."""

    absent: ForAbsent | UnsetType = UNSET
    """Needed if a player is offline."""


class BackToLobby(Tagged):
    """Put the game away, whether it is over or not."""


class HandOver(Tagged):
    seat: SeatId


class AddSeat(Tagged):
    """Seat a player who has no phone."""

    name: str


class AddBot(Tagged):
    name: str


class ReplaceWithBot(Tagged):
    seat: SeatId


class Rename(Tagged):
    seat: SeatId
    name: str


class NameRoom(Tagged):
    name: str
    """Blank takes the name away."""


class RemoveSeat(Tagged):
    seat: SeatId


class LetBack(Tagged):
    """Let a player who was removed join again."""

    seat: SeatId


class SetChat(Tagged):
    enabled: bool


class Arrange(Tagged):
    """Put these seats first, in this order."""

    seats: list[SeatId]


class Lock(Tagged):
    locked: bool


class _OnStep(Tagged):
    match: int
    step: int


class SetPaused(_OnStep):
    paused: bool


class AddTime(_OnStep):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30


class SkipStep(_OnStep):
    pass


class BackHost(Tagged):
    """Support a seat to replace a host who is away."""

    seat: SeatId


class BackMaster(Tagged):
    """Support a seat that does not play to replace a game master who is away."""

    seat: SeatId


class PassConsole(Tagged):
    """From the game master, to a seat that does not play."""

    seat: SeatId


class AskForSeat(Tagged):
    """From a new phone, which shows the tag so that the host can tell it from others."""

    seat: SeatId
    tag: Annotated[str, Meta(pattern=r"^[0-9A-Z]{2,8}\Z")]


class AnswerRequest(Tagged):
    tag: str
    approved: bool


class OfferLink(Tagged):
    """Let whoever has this random token take the seat, once, within ten minutes."""

    seat: SeatId
    token: Annotated[str, Meta(min_length=20, max_length=128)]


class FollowLink(Tagged):
    token: str


class Move(Tagged):
    match: int
    move: Raw


RoomCommand = (
    Join
    | Leave
    | ChooseFigure
    | SkipTelling
    | ShowPodium
    | SetReady
    | Say
    | Configure
    | Start
    | BackToLobby
    | HandOver
    | AddSeat
    | AddBot
    | ReplaceWithBot
    | Rename
    | NameRoom
    | RemoveSeat
    | LetBack
    | SetChat
    | Arrange
    | Lock
    | SetPaused
    | AddTime
    | SkipStep
    | BackHost
    | BackMaster
    | PassConsole
    | AskForSeat
    | AnswerRequest
    | OfferLink
    | FollowLink
    | Move
)


class Hello(Tagged):
    """The first frame. Without a token the socket only watches."""

    token: str | None = None
    is_stage: bool | UnsetType = UNSET
    """This is a TV, which tells the news before the phones do."""


class Ping(Tagged):
    pass


class Command(Tagged):
    id: Annotated[str, Meta(min_length=1, max_length=24)]
    command: Raw
    """A `RoomCommand`. It is decoded apart, so that a malformed one is refused under its id."""


ClientFrame = Hello | Ping | Command


class SeatView(Message):
    id: SeatId
    name: str
    has_phone: bool
    is_bot: bool
    online: bool
    ready: bool
    left: bool
    """The player has gone, but the current game still names them."""
    wins: int
    games: int
    backs: SeatId | None
    backs_master: SeatId | None
    has_stand_in: bool
    """The seat is a person's, and a bot plays it until they are back."""
    is_removed: bool
    figure: int


class TellingView(Message):
    news_at: Millis
    """The `at` of the events that are told."""
    starts_at: Millis
    ends_at: Millis
    is_ending: bool


class SeatRequestView(Message):
    seat: SeatId
    tag: str
    lapses_at: Millis


class Election(Message):
    """For a host or a game master who is away."""

    opens_at: Millis
    voters: list[SeatId]
    candidates: list[SeatId]
    votes_needed: int


class Standing(Message):
    """What a room knows of a viewer who has no seat."""

    kept_seat: SeatView | None
    """Theirs to take back by joining, unless they were removed."""
    reason: Departure | Literal["bot"] | None
    is_request_declined: bool


class RoomView(Message):
    code: str
    origin: str
    needs_ready: bool
    single_game: bool
    """The room plays one game, with fixed settings."""
    host: SeatId | None
    locked: bool
    seats: list[SeatView]
    seat_requests: list[SeatRequestView]
    """The host sees all, and a new phone its own."""
    game: str
    settings: Any
    match: int | None
    """The number of the current game, or `None` in the lobby."""
    over: bool
    step: int | None
    """Set if the host can pause, add time and skip."""
    paused: bool
    timed: bool
    """The step has a timer to add time to."""
    preview: Any
    """What the chosen settings would give, in the game's own shape. `None` while one is running."""
    obstacle: Problem | None
    """Why the next game cannot start."""
    abilities: Abilities
    master: SeatId | None
    """Who runs the game on the table without playing, if it has a game master."""
    former_seats: list[SeatView]
    """Those who have gone and are not in `seats`: the ones with a score, or who were removed."""
    host_election: Election | None
    master_election: Election | None
    console_heirs: list[SeatId]
    """Those to whom the game master can pass the console: they have a phone, and do not play."""
    chat_off: bool
    started_at: Millis | None
    called_off_by: str | None
    """The name of the host who ended the last game early."""
    has_stage: bool
    tellings: list[TellingView]
    """In order. Some may be over."""
    shows_podium: bool
    name: str
    tonight: dict[SeatId, Score]
    """The scores of this evening. A seat's own are for all time."""


class Logged(Message):
    at: Millis
    event: Raw


class PastPlayer(Message):
    seat: SeatId
    name: str
    part: str
    """A role or a team, in the game's own terms. Empty if none was dealt, or none was shown."""
    has_won: bool


class PastGame(Message):
    """A game that the caller played or ran, as they saw it when it ended or was put away."""

    id: str
    started_at: Millis
    you: SeatId | None
    room: RoomView
    view: Any
    log: list[Logged]
    """Empty in a list of games."""
    players: list[PastPlayer]
    is_called_off: bool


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

BODIES = (
    Guest,
    NewRoom,
    RoomMade,
    Invitation,
    OpenTable,
    RoomView,
    PastGame,
    Welcome,
    *bodies.BODIES,
)
"""Wire types that are not reached through a frame type, listed for the TypeScript generator."""
