"""The state of a room, apart from its game."""

import hashlib
import secrets
from typing import Literal

from msgspec import Raw

from parlour.games.abilities import WithBots
from parlour.games.interface import AnyGame, Entrant, Millis, SeatId
from parlour.games.structs import Stored


class Policy(Stored):
    """The life cycle, name rules and limits of the protocol that made a room."""

    origin: str
    max_seats: int
    max_name_length: int
    name_pattern: str = ".+"
    open_to_page: bool = True
    needs_ready: bool = False
    single_game: bool = False
    """The room is made for one game. The properties below and `Room.has_closed` follow from it."""
    seats_latecomers: bool = False
    """Players may join while the game runs, even in a room that has closed."""
    has_host: bool = True
    is_listed: bool = False

    @property
    def has_tools(self) -> bool:
        """The host can change the settings, the seats and the pace, and bring in bots."""
        return not self.single_game

    @property
    def has_season(self) -> bool:
        """Results and settings carry over from one game to the next."""
        return not self.single_game

    @property
    def keeps_seats(self) -> bool:
        """A seat waits for somebody who has left, and can move to another phone."""
        return not self.single_game


Departure = Literal["left", "left-out", "removed"]
"""`left-out` means that a game started without them, and `removed` keeps them out."""


FIGURES = 12


class Seat(Stored):
    """One person, with or without a phone, here or gone. It lasts as long as the room."""

    id: SeatId
    name: str
    user: int | None = None
    key: str | None = None
    """The digest of the token with which a bari client claims this seat."""
    is_bot: bool = False
    """If the seat also has a user, the bot only stands in for them."""
    ready: bool = False
    left: bool = False
    wins: int = 0
    games: int = 0
    away_since: Millis = 0
    backs: SeatId | None = None
    """The seat that this player wants to replace an absent host."""
    sockets: dict[str, int] = {}
    """Open sockets on each node."""
    recent_commands: list[str] = []
    departure: Departure = "left"
    """Why the seat has `left`."""
    seats_before_absence: int | None = None
    """The room's `seats_made` at `away_since`. Later seats have no say in replacing this one."""
    backs_master: SeatId | None = None
    """The seat that this player wants to replace an absent game master."""
    figure: int | None = None
    """The one that they chose to stand for them on the TV."""
    is_without_phone: bool = False
    """The host has seated its user by name. Their phone can take the seat by joining."""
    is_orphaned: bool = False
    """Its user's account was deleted while a bot stood in. It goes when the game ends."""
    browser: str | None = None
    """The digest of what their browser calls itself, which outlasts signing in and out."""
    earlier_games: int = 0
    """Those that `games` no longer counts: struck, or of an earlier season."""

    @property
    def has_played(self) -> bool:
        return self.games + self.earlier_games > 0

    @property
    def is_held(self) -> bool:
        """A person plays it on a phone, though the phone may be offline."""
        return self.has_phone and not self.left

    @property
    def has_phone(self) -> bool:
        return self.user is not None and not self.is_bot and not self.is_without_phone

    @property
    def is_a_persons(self) -> bool:
        """Somebody may want it back: it has a user, or has been played without a phone."""
        return self.user is not None or (not self.is_bot and (self.has_played or not self.left))

    @property
    def has_stand_in(self) -> bool:
        return (self.user is not None or self.is_orphaned) and self.is_bot and not self.left

    @property
    def is_removed(self) -> bool:
        return self.left and self.departure == "removed"

    @property
    def socket_count(self) -> int:
        return sum(self.sockets.values())

    def lock_with(self, token: str) -> None:
        self.key = digest(token)

    def is_opened_by(self, token: str) -> bool:
        return secrets.compare_digest(self.key or "", digest(token))


class SeatRequest(Stored):
    """A new phone asks for a seat that somebody already has."""

    user: int
    seat: SeatId
    tag: str
    lapses_at: Millis = 0
    is_declined: bool = False
    is_closed: bool = False
    """It can no longer be answered. It is kept for a while, so that nobody can reuse its tag."""
    has_account: bool = False
    browser: str | None = None
    approved_by: SeatId | None = None
    """The seat has left the running game, so the move waits for its end."""


class SeatLink(Stored):
    """Whoever has the token with this digest can take the seat, once."""

    seat: SeatId
    key: str
    expires_at: Millis
    offered_by: SeatId | None
    """The seat itself, or else the host."""


class Telling(Stored):
    """When the TV tells some news. Phones hold the news back until then."""

    news_at: Millis
    """The time of its events in the log."""
    first_event: int
    starts_at: Millis
    ends_at: Millis
    is_ending: bool = False


class Match(Stored):
    """One game played in a room."""

    number: int
    started_at: Millis
    finished_at: Millis | None = None
    winners: list[SeatId] = []
    finishers: list[SeatId] = []
    rewinds: int = 0
    hosted_by: SeatId | None = None
    """The last host that the running game had. Unset if the host has not changed since it began."""
    tellings: list[Telling] = []
    finished_by_bots: list[SeatId] = []
    """The people for whom a bot was standing in at the end."""


class Room(Stored):
    code: str
    policy: Policy
    created_at: Millis
    game: str
    settings: dict[str, Raw]
    """The last settings of each game that has been chosen here."""
    owner: int | None = None
    """The account that lists this room among its games. It can run only one at a time."""
    is_kept: bool = False
    """Somebody with an account has joined, so `--keep-days` does not apply to the room."""
    language: str = "en"
    """The language of whoever made the room."""
    notes: str = ""
    """Free text for the protocol that made the room, such as the parameters it was given."""
    seats: list[Seat] = []
    """Those who are here, and those who have left but have a part in the current match."""
    host: SeatId | None = None
    """Nobody, if the last host left while nobody else was online."""
    maker: SeatId = 1
    """Whoever made the room cannot be kept out, and can host again between games."""
    is_locked: bool = False
    seat_requests: list[SeatRequest] = []
    recent_arrivals: list[str] = []
    """The latest commands to take or give up a seat, as `user:id`, so that a resend counts once."""
    match: Match | None = None
    seats_made: int = 0
    matches_made: int = 0
    events_made: int = 0
    shelf_changes: int = 0
    former_seats: list[Seat] = []
    """The others who have left, oldest first."""
    links: list[SeatLink] = []
    is_chat_off: bool = False
    erasures: int = 0
    """How often events have been taken out of the log, other than by an undo."""
    called_off_by: str | None = None
    """The name of the host who ended the last game early."""
    stages: list[str] = []
    """The nodes to which a TV is attached."""
    narrators: list[str] = []
    """The nodes to which a device is attached that speaks for the room."""
    shows_podium: bool = False
    name: str = ""
    is_unclaimed: bool = False
    """It was opened empty, and nobody has joined yet. `storage/expiry.py` deletes such rooms."""
    is_solo: bool = False
    """It was opened to play alone, so its settings are not its host's last set-up."""
    is_on_a_call: bool = False
    hands: list[SeatId] = []
    """Those who want to speak, in the order in which they asked."""

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.finished_at is None

    @property
    def has_closed(self) -> bool:
        """Its only game has begun, so its seats are fixed and it will start no other."""
        return self.policy.single_game and self.match is not None

    @property
    def cuts_to_the_log(self) -> int:
        return self.erasures + (self.match.rewinds if self.match else 0)

    def members(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    def members_for(self, game: AnyGame) -> list[Seat]:
        """Bots sit out a game that has none, and keep their seats."""
        has_bots = isinstance(game, WithBots)
        return [seat for seat in self.members() if has_bots or not seat.is_bot]

    def member(self, seat_id: SeatId | None) -> Seat | None:
        for seat in self.seats:
            if seat.id == seat_id and not seat.left:
                return seat
        return None

    def seat_of(self, user: int) -> Seat | None:
        """The seat that this user plays now."""
        for seat in self.seats:
            if seat.user == user and seat.is_held:
                return seat
        return None

    def seat_kept_for(self, user: int) -> Seat | None:
        """The seat that belongs to this user, although they have left or a bot plays it."""
        kept = (seat for seat in self.every_seat() if seat.user == user and not seat.is_held)
        return next(kept, None)

    def every_seat(self) -> list[Seat]:
        return self.seats + self.former_seats

    def names(self) -> set[str]:
        return {self.name, *(seat.name for seat in self.every_seat())}

    def users(self) -> set[int]:
        """Those who have a seat here, or one to come back to."""
        return {s.user for s in self.every_seat() if s.user and s.departure != "removed"}

    def known_users(self) -> set[int]:
        """With those who are kept out, since that must follow them when they sign in."""
        return {seat.user for seat in self.every_seat() if seat.user}

    def person(self, seat_id: SeatId) -> Seat | None:
        people = (seat for seat in self.every_seat() if seat.is_a_persons)
        return next((seat for seat in people if seat.id == seat_id), None)

    def entrants(self, game: AnyGame) -> list[Entrant]:
        return [
            Entrant(
                s.id, s.id == self.host, s.socket_count, s.is_bot, s.has_phone or s.has_stand_in
            )
            for s in self.members_for(game)
        ]


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
