"""What happens in Taboo, in order. Each event stands without the state that it came from."""

from parlour.games.decks.cards import WordCard
from parlour.games.interface import Audience, Millis, SeatId
from parlour.games.structs import Tagged
from parlour.games.taboo.commands import Result

RELAYS: Audience = "relays"
"""Sent to no viewer on the page. The bari protocol turns these events into its messages."""


class TeamChanged(Tagged):
    team: int
    seats: list[SeatId]


class PlayerChanged(Tagged):
    seat: SeatId
    sockets: int
    ready: bool
    turns_played: int


class TurnOffered(Tagged):
    turn: int
    giver: SeatId


class CardInPlay(Tagged):
    """The card is only for those whom `TabooState.may_see` allows."""

    turn: int
    word: int
    team: int
    giver: SeatId
    card: WordCard
    ends_at: Millis


class CardResolved(Tagged):
    """A later one for the same turn and word is a correction."""

    turn: int
    word: int
    team: int
    giver: SeatId
    card: WordCard
    result: Result
    scorers: list[int]
    scores: list[int]


class Buzzed(Tagged):
    turn: int
    word: int
    buzzer: SeatId


class BuzzCleared(Tagged):
    turn: int
    word: int
    buzzer: SeatId


class GamePaused(Tagged):
    by: SeatId
    left: Millis | None


class GameResumed(Tagged):
    by: SeatId


class JoinedTeam(Tagged):
    """After the start. Everybody is told, because a place among the rivals shows the cards."""

    seat: SeatId
    team: int
    turn: int


class GameEnded(Tagged):
    winners: list[int]


TabooEvent = (
    TeamChanged
    | PlayerChanged
    | TurnOffered
    | CardInPlay
    | CardResolved
    | Buzzed
    | BuzzCleared
    | GamePaused
    | GameResumed
    | JoinedTeam
    | GameEnded
)
