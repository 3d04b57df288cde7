"""Impostor's settings, state and moves. Players are named by their seat."""

from typing import Annotated, Literal

from msgspec import Meta, field

from parlour.games.ballots import Ballot
from parlour.games.decks.ability import USUAL_DECK, DeckNames
from parlour.games.interface import SeatId
from parlour.games.structs import Choices, Message, Stored, Tagged
from parlour.games.timer import Timer

Seconds = Annotated[int, Meta(ge=5, le=600)] | None
ImpostorStep = Literal["look", "clue", "vote", "guess", "over"]
ImpostorResult = Literal["escaped", "guessed", "caught", "left", "too-few"]


class ImpostorSettings(Choices):
    decks: DeckNames = field(default_factory=lambda: [USUAL_DECK])
    rounds: Annotated[int, Meta(ge=1, le=3)] = 2
    gives_hint: bool = False
    types_clues: bool = False
    one_phone: bool = False
    look_seconds: Seconds = 45
    clue_seconds: Seconds = 30
    vote_seconds: Seconds = 90
    guess_seconds: Seconds = 45


class WordClue(Message):
    player: SeatId
    round: int
    word: str = ""
    """Empty unless it was typed."""


class ImpostorState(Stored):
    settings: ImpostorSettings
    order: list[SeatId]
    """Those who are still playing, in the order in which they speak."""
    dealt: list[SeatId]
    impostor: SeatId
    word: str
    hint: str | None
    choices: list[str]
    to_say: list[WordClue]
    lender: SeatId
    """Their phone is passed to those who have none, or with `one_phone` to everybody."""
    phoneless: list[SeatId]
    timer: Timer
    step: ImpostorStep = "look"
    prompt: int = 0
    answers: dict[SeatId, SeatId | None] = {}
    said: list[WordClue] = []
    ballots: list[Ballot] = []
    guess: str | None = None
    result: ImpostorResult | None = None

    def phone_of(self, player: SeatId) -> SeatId:
        return self.lender if self.settings.one_phone or player in self.phoneless else player

    def asked(self) -> list[SeatId]:
        match self.step:
            case "look" | "vote":
                return self.order
            case "clue":
                return [self.to_say[0].player]
        return [self.impostor] if self.step == "guess" else []

    def awaited(self) -> list[SeatId]:
        return [player for player in self.asked() if player not in self.answers]


class _Answer(Tagged):
    prompt: int
    player: SeatId
    """On a phone that is passed round, this keeps a double tap from answering for the next."""


class SeeWord(_Answer):
    pass


class GiveClue(_Answer):
    word: Annotated[str, Meta(max_length=30)] = ""


class Accuse(_Answer):
    suspect: SeatId | None


class GuessWord(_Answer):
    word: str


ImpostorMove = SeeWord | GiveClue | Accuse | GuessWord
