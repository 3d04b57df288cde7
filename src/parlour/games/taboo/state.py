"""The state of a game of Taboo. Teams are numbered from 1."""

from enum import StrEnum
from typing import Literal

from msgspec import field

from parlour.games.decks.cards import WordCard
from parlour.games.decks.pile import Pile
from parlour.games.interface import Millis, SeatId
from parlour.games.structs import Message, Stored
from parlour.games.taboo import events
from parlour.games.taboo.commands import Result
from parlour.games.taboo.settings import TabooSettings
from parlour.games.timer import Timer


class TabooStage(StrEnum):
    GATHERING = "gathering"
    OFFERED = "offered"
    PLAYING = "playing"
    REVIEW = "review"
    OVER = "over"


class Teammate(Stored):
    seat: SeatId
    team: int
    sockets: int = 0
    ready: bool = False
    turns_played: int = 0
    sits_out_turn: int = 0
    has_phone: bool = True
    missed_call: bool = False
    """They were offline for their turn, and are not called again until they are back."""

    @property
    def status(self) -> events.PlayerChanged:
        return events.PlayerChanged(self.seat, self.sockets, self.ready, self.turns_played)


class PlayedCard(Message):
    card: WordCard
    result: Result


class Turn(Stored):
    number: int = 0
    team: int = 0
    giver: SeatId = 0
    word: int = 0
    card: WordCard | None = None
    buzzers: list[SeatId] = []
    open_buzzes: list[SeatId] = []
    played: list[PlayedCard] = []
    """Kept only where turns are reviewed."""
    borrowed_phone: SeatId | None = None
    """The seat whose phone the giver is using, if it is not their own."""
    is_phone_offline: bool = False
    extra_time: Millis = 0
    skipped: list[SeatId] = []
    """The givers whom the host has passed over for this turn."""

    @property
    def phone(self) -> SeatId:
        return self.giver if self.borrowed_phone is None else self.borrowed_phone


class PastTurn(Stored):
    team: int
    scores: list[int]
    """As they stood afterwards."""
    kind: Literal["whole", "out-of-cards", "passed-up"] = "whole"
    time: Millis | None = None
    """How long its clock ran. Turns that were passed up have none, nor those that 0.2.0 stored."""


class Outcome(Stored):
    winners: list[int]
    scores: dict[int, int]
    """By team: the points that decided it."""

    @classmethod
    def of(cls, scores: dict[int, int]) -> "Outcome":
        best = max(scores.values())
        return cls([team for team, score in scores.items() if score == best], scores)


class Pause(Message):
    by: SeatId
    is_automatic: bool = False
    """The giver has dropped out, and the game goes on when they are back."""


class TabooState(Stored):
    settings: TabooSettings
    pile: Pile
    first_team: int
    scores: list[int]
    players: list[Teammate] = []
    stage: TabooStage = TabooStage.GATHERING
    turn: Turn = field(default_factory=Turn)
    teams_this_round: list[int] = []
    timer: Timer = field(default_factory=Timer)
    """The turn's clock, or the time that an absent giver has left to come back."""
    pause: Pause | None = None
    former_players: list[Teammate] = []
    """Those who gave a turn and then left."""
    rounds: int = 0
    """How many turns each team gets. With 0, the game lasts until every player has had theirs."""
    past_turns: list[PastTurn] = []
    """Kept only where there are rounds."""
    host: SeatId | None = None
    best_score: int | None = None
    """The room's best so far in a game like this one, if it has one team."""
    outcome: Outcome | None = None
    """Decided once, at the end, so that no later change of rules alters it."""

    @property
    def teams(self) -> range:
        return range(1, self.settings.teams + 1)

    def player(self, seat: SeatId | None) -> Teammate | None:
        for player in self.players:
            if player.seat == seat:
                return player
        return None

    def members(self, team: int) -> list[Teammate]:
        return [player for player in self.players if player.team == team]

    def roster(self, team: int) -> events.TeamChanged:
        return events.TeamChanged(team, [player.seat for player in self.members(team)])

    def is_here(self, player: Teammate) -> bool:
        """Whoever does not play on a phone of their own is taken to be in the room."""
        return bool(player.sockets) or not player.has_phone or self.settings.one_phone

    def lenders(self) -> list[SeatId]:
        """Those who may lend their phone to this turn's giver, if the giver needs one."""
        giver = self.player(self.turn.giver)
        if giver is None or (giver.has_phone and not self.settings.one_phone):
            return []
        mates = [mate.seat for mate in self.members(giver.team) if mate.has_phone]
        phones = [] if self.settings.one_phone else mates
        if self.host is not None and self.host not in (giver.seat, *phones):
            phones.append(self.host)
        return phones

    def spare_phones(self) -> list[SeatId]:
        """Those on whose phone the turn can go on, while the one that it began on is offline."""
        turn = self.turn
        is_offline = turn.is_phone_offline or (self.pause and self.pause.is_automatic)
        if self.stage is not TabooStage.PLAYING or not is_offline:
            return []
        seats = {turn.giver, self.host, *self.lenders()} - {turn.phone}
        return sorted(seat for seat in seats if seat is not None)

    def is_giving_on(self, seat: SeatId) -> bool:
        """Whether this seat's phone is the one that the giver plays on."""
        if self.turn.borrowed_phone is None and self.stage is TabooStage.OFFERED and self.lenders():
            return False
        return seat == self.turn.phone

    def card_in_play(self, now: Millis) -> events.CardInPlay | None:
        turn = self.turn
        if turn.card is None:
            return None
        ends_at = self.timer.ends_at or now + (self.timer.left or 0)
        return events.CardInPlay(turn.number, turn.word, turn.team, turn.giver, turn.card, ends_at)

    def may_see(self, seat: SeatId | None, dealt: events.CardInPlay) -> bool:
        """The phone that the giver holds, and the rivals. Guessers and watchers never."""
        if seat is not None and seat == self.turn.borrowed_phone:
            return True
        player = self.player(seat)
        if player is None or player.sits_out_turn == dealt.turn:
            return False
        is_on_own_phone = seat == dealt.giver and self.turn.borrowed_phone is None
        return is_on_own_phone or player.team != dealt.team
