"""Impostor's settings, state and moves. Players are named by their seat."""

from typing import Annotated, Literal

from msgspec import Meta, field

from parlour.games.ballots import Ballot
from parlour.games.chance import Chance
from parlour.games.decks.ability import USUAL_DECK, DeckNames
from parlour.games.decks.files.limits import MAX_WORD_LENGTH
from parlour.games.interface import SeatId
from parlour.games.structs import Choices, Message, Stored, Tagged
from parlour.games.timer import Timer

Seconds = Annotated[int, Meta(ge=5, le=600)] | None
ImpostorStep = Literal["look", "clue", "vote", "count", "guess", "judge", "result", "over"]


class ImpostorSettings(Choices):
    decks: DeckNames = field(default_factory=lambda: [USUAL_DECK])
    words: Annotated[int, Meta(ge=1, le=10)] = 3
    impostors: Annotated[int, Meta(ge=1, le=2)] = 1
    rounds: Annotated[int, Meta(ge=1, le=3)] = 2
    introduction: bool = True
    gives_hint: bool = False
    types_clues: bool = False
    one_phone: bool = False
    look_seconds: Seconds = 45
    clue_seconds: Seconds = 30
    vote_seconds: Seconds = 90
    guess_seconds: Seconds = 45


class Secret(Stored):
    word: str
    category: str = ""
    hint: str | None = None
    choices: list[str] = []
    """Without any, the last guess is said aloud."""


class WordClue(Message):
    player: SeatId
    round: int
    word: str = ""
    """Empty unless it was typed."""


class Fate(Message):
    impostor: SeatId
    result: Literal["escaped", "guessed", "caught", "left", "unfinished"] = "unfinished"
    guess: str = ""
    """Empty if it was only said aloud."""


class PlayedWord(Message):
    word: str
    category: str
    fates: list[Fate]
    said: list[WordClue]
    ballots: list[Ballot]
    points: dict[SeatId, int]


class Hand(Stored):
    """The play for one secret word."""

    secret: Secret
    fates: list[Fate]
    """One for each impostor."""
    to_say: list[WordClue]
    said: list[WordClue] = []
    ballots: list[Ballot] = []
    accused: list[SeatId] = []
    to_judge: list[SeatId] = []
    looked_again: list[SeatId] = []
    looking: SeatId | None = None
    """Who is seeing their card again, on a phone that is passed round."""

    def fate_of(self, player: SeatId) -> Fate | None:
        return next((fate for fate in self.fates if fate.impostor == player), None)

    def caught(self) -> list[SeatId]:
        return [player for player in self.accused if self.fate_of(player)]


class ImpostorState(Stored):
    settings: ImpostorSettings
    order: list[SeatId]
    """Those who are still playing, in the order in which they speak."""
    dealt: list[SeatId]
    lender: SeatId
    """Their phone is passed to those who have none, or with `one_phone` to everybody."""
    phoneless: list[SeatId]
    timer: Timer
    chance: Chance
    hand: Hand
    to_come: list[Secret] = []
    played: list[PlayedWord] = []
    newcomers: list[SeatId] = []
    """They get the introduction."""
    step: ImpostorStep = "look"
    prompt: int = 0
    answers: dict[SeatId, SeatId | None] = {}
    """A vote names its suspect, and a judge who finds the guess right names the guesser."""

    def phone_of(self, player: SeatId) -> SeatId:
        return self.lender if self.settings.one_phone or player in self.phoneless else player

    def sharers(self) -> list[SeatId]:
        """Those who play on the phone that is passed round, if one is."""
        players = [player for player in self.order if self.phone_of(player) == self.lender]
        return players if len(players) > 1 else []

    def asked(self) -> list[SeatId]:
        match self.step:
            case "look" | "vote":
                return self.order
            case "clue":
                return [self.hand.to_say[0].player]
            case "guess":
                return self.hand.caught()
            case "judge":
                return self._one_a_phone([p for p in self.order if p not in self.hand.caught()])
            case "result":
                return self._one_a_phone(self.order)
        return []

    def awaited(self) -> list[SeatId]:
        return [player for player in self.asked() if player not in self.answers]

    def scores(self) -> dict[SeatId, int]:
        return {p: sum(word.points.get(p, 0) for word in self.played) for p in self.order}

    def _one_a_phone(self, players: list[SeatId]) -> list[SeatId]:
        return [*{self.phone_of(player): player for player in players}.values()]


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
    word: Annotated[str, Meta(max_length=MAX_WORD_LENGTH)] = ""


class JudgeGuess(_Answer):
    is_right: bool


class NextWord(_Answer):
    pass


class LookAgain(Tagged):
    """On a phone that is passed round: show this player's card, or with `None` put it away."""

    player: SeatId | None


Answer = SeeWord | GiveClue | Accuse | GuessWord | JudgeGuess | NextWord
ImpostorMove = Answer | LookAgain
