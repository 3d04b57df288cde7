"""The state of a room, apart from its game."""

import hashlib
import secrets

from msgspec import Raw

from parlour.games.interface import Entrant, Millis, SeatId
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
    """The room plays one game. Its settings are fixed, and so are its seats once it starts."""
    seats_latecomers: bool = False
    """Players may join while the game runs, even if `single_game` is set."""
    has_host: bool = True
    is_listed: bool = False


class Seat(Stored):
    id: SeatId
    name: str
    user: int | None = None
    key: str | None = None
    """The digest of the token that claims this seat: a bari client's, or a one-use link's."""
    key_expires_at: Millis = 0
    is_bot: bool = False
    ready: bool = False
    left: bool = False
    """The player has gone. The seat stays until the current match is put away."""
    wins: int = 0
    games: int = 0
    away_since: Millis = 0
    backs: SeatId | None = None
    """The seat that this player wants to replace an absent host."""
    sockets: dict[str, int] = {}
    """Open sockets on each node."""
    recent_commands: list[str] = []

    @property
    def socket_count(self) -> int:
        return sum(self.sockets.values())

    def lock_with(self, token: str) -> None:
        self.key = _digest(token)

    def is_opened_by(self, token: str) -> bool:
        return secrets.compare_digest(self.key or "", _digest(token))


class SeatRequest(Stored):
    """A new phone asks for a seat that somebody already has."""

    user: int
    seat: SeatId
    tag: str


class Match(Stored):
    """One game played in a room."""

    number: int
    started_at: Millis
    finished_at: Millis | None = None
    winners: list[SeatId] = []
    finishers: list[SeatId] = []
    rewinds: int = 0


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
    """Somebody with an account has joined, so the room never expires."""
    language: str = "en"
    """The language of whoever made the room."""
    notes: str = ""
    """Free text for the protocol that made the room, such as the parameters it was given."""
    seats: list[Seat] = []
    host: SeatId | None = None
    is_locked: bool = False
    seat_requests: list[SeatRequest] = []
    recent_arrivals: list[str] = []
    """The latest commands to take or give up a seat, as `user:id`, so that a resend counts once."""
    match: Match | None = None
    seats_made: int = 0
    matches_made: int = 0
    events_made: int = 0
    shelf_changes: int = 0

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.finished_at is None

    def members(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    def member(self, seat_id: SeatId | None) -> Seat | None:
        for seat in self.seats:
            if seat.id == seat_id and not seat.left:
                return seat
        return None

    def seat_of(self, user: int) -> Seat | None:
        for seat in self.seats:
            if seat.user == user and not seat.left:
                return seat
        return None

    def drop_backing(self) -> None:
        for seat in self.seats:
            seat.backs = None

    def entrants(self) -> list[Entrant]:
        return [Entrant(s.id, s.id == self.host, s.socket_count, s.is_bot) for s in self.members()]


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
