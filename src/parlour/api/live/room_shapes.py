"""The shapes in which a viewer is told of the room. `room_view.py` fills them in."""

from typing import Any, Literal

from parlour.api.live.commands import Tool
from parlour.games.abilities import Abilities
from parlour.games.interface import Millis, Problem, SeatId
from parlour.games.structs import Message
from parlour.rooms.core.room import Departure
from parlour.rooms.season import Total

Reason = Literal[Departure, "bot", "no-phone"]


class SeatView(Message):
    id: SeatId
    name: str
    has_phone: bool
    is_bot: bool
    """At a game's ending, also a seat that has `left` and whose game a bot finished."""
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
    has_played: bool
    """In any season. Their name is kept for them."""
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
    follows_after_game: bool
    """The seat has left the running game, so an approval takes effect once that is over."""


class Election(Message):
    """For a host or a game master who is away."""

    opens_at: Millis
    voters: list[SeatId]
    candidates: list[SeatId]
    votes_needed: int
    one_vote_from: Millis | None = None
    """Between games: from then on, the vote of anybody with a seat is enough."""


class Standing(Message):
    """What a room knows of a viewer who has no seat."""

    kept_seat: SeatView | None
    """Theirs to take back by joining, unless they were removed."""
    reason: Reason | None
    is_request_declined: bool
    is_approved_for_later: bool
    """The seat that they asked for is theirs once the running game is over."""


class RoomView(Message):
    code: str
    origin: str
    needs_ready: bool
    tools: list[Tool]
    """The host's tools that the room offers now."""
    has_season: bool
    keeps_seats: bool
    """A seat waits for somebody who has left, and can move to another phone."""
    has_closed: bool
    """Its only game has begun, so nobody can leave, and it will start no other."""
    host: SeatId | None
    maker: SeatId
    """Between games, they can host again by backing themselves."""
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
    has_narrator: bool
    tellings: list[TellingView]
    """In order. Some may be over."""
    shows_podium: bool
    name: str
    tonight: dict[SeatId, Total]
    """The scores of this evening. A seat's own are for the season."""
    points: dict[SeatId, int]
    """For the season."""
    points_for_a_win: dict[str, int]
    """In each game."""
    has_had_games: bool
    is_solo: bool
    """It was opened to play alone."""
    on_a_call: bool
    hands: list[SeatId]
    """Those who want to speak, first come first."""
