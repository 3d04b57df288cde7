"""What one seat is shown of a timed game. A bot gets just the same."""

from typing import Literal

from msgspec import UNSET, UnsetType

from parlour.games.ballots import Ballot, Tally
from parlour.games.interface import Audience, Millis
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.plays import ExtraVotes
from parlour.games.werewolf.engine.questions import Question
from parlour.games.werewolf.engine.terms import Call, MarkName, Phase, Role, TieRule
from parlour.games.werewolf.knowledge.awards import Award
from parlour.games.werewolf.knowledge.bets import Bet, BetScore
from parlour.games.werewolf.knowledge.deeds import Deed
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.knowledge.introduction import Introduction
from parlour.games.werewolf.knowledge.predictions import GhostScore, Prediction
from parlour.games.werewolf.knowledge.square import OwnCard, Square
from parlour.games.werewolf.knowledge.statements import Phrasebook

Picks = list[int | None]
"""Tiles, in the order picked. `None` is the tile "nobody"."""

NEWS_SECONDS = 8


class Called(Message):
    """Whom a called night wakes, and for which play."""

    call: Call
    who: str
    """A `Role` or a `Group`. With `all`, everybody looks at their own phone for news."""


class Floor(Message):
    """One player's turn to speak in a trial."""

    speaker: int
    purpose: Literal["accusation", "defence", "last-words"]
    accused: int


class Trial(Message):
    """Today's, for as long as its vote is not over. All of it is public."""

    nominations: list[Ballot] = []
    accused: list[int] = []
    """In the order in which they were accused."""
    nominations_needed: int = 2


class Step(Message):
    """What is being asked of the village. All of it is public."""

    kind: Literal[
        "reveal",
        "beat",
        "results",
        "burial",
        "candidacy",
        "discussion",
        "speech",
        "ballot",
        "choice",
        "over",
    ]
    asked: list[int]
    call: Call | None = None
    """The public play that this step leads to."""
    tiles: list[int] = []
    """What can be picked: players, or with `is_lettered` the letters from 0."""
    is_lettered: bool = False
    picks: int | None = 0
    """How many picks make an answer. `None` is any number."""
    is_run_off: bool = False
    beat: int = 0
    beats: int = 0
    """This is beat number `beat` of tonight's `beats`."""
    called: Called | None = None
    may_abstain: bool = True
    may_vote_for_oneself: bool = False
    is_among_the_accused: bool = False
    """In this ballot, "nobody" is a vote to spare them all."""
    floor: Floor | None = None


class NightPick(Message):
    question: Question | None
    bet: Bet | None
    """The hunch has neither."""
    is_made: bool
    tile: int | None
    problem: str | None = None
    """The code of the rule by which this pick will not count."""

    @property
    def target(self) -> int | None:
        return None if self.problem else self.tile


class NightSheet(Message):
    """With everybody awake, only the inside of `picks` is secret."""

    tiles: list[int]
    is_lettered: bool
    is_hunch: bool
    picks: list[NightPick]


class MissedTurn(Message):
    turn: int
    phase: Phase


class Secrets(Message):
    card: OwnCard
    answer: Picks | None
    """In a secret step it is empty once the player has said that they are done."""
    channels: list[Audience]
    """The chat channels open for writing."""
    readable_channels: list[Audience] = []
    pack_marks: list[Ballot] = []
    sign: bool | None = None
    """Whether the judge's sign is given, if it can be now."""
    guess: list[int] | None = None
    """A dead player's guess at the wolves, if one can be made."""
    roles: list[Role] = []
    """Everybody's, for the dead, by a house rule."""
    missed: MissedTurn | None = None
    night: NightSheet | None = None
    """For a player who is awake in a secret step."""
    nominees: list[int] | UnsetType = UNSET
    """Those whom the player may nominate now."""
    prediction: Prediction | UnsetType = UNSET
    """For a dead player, while today's can still be changed."""
    is_answer_voided: bool = False
    """In this step, the player had picked somebody who is now out of the game."""
    shot: list[int] | UnsetType = UNSET
    """The targets of a shot that the game does not wait for."""
    deeds: list[Deed] = []


class TimedView(Message):
    square: Square
    step: Step
    prompt_id: int
    timer: Timer
    public_channels: list[Audience]
    """The chat channels that watchers can read too."""
    introduction: Introduction | None
    me: Secrets | None = None
    answered: list[int] = []
    """Who has seen their card, is ready to vote, or has voted. Empty in a secret step."""
    ballots: list[Ballot] = []
    """The open ballots so far."""
    tallies: list[Tally] = []
    """Those ballots, counted as the result will count them."""
    extra_votes: list[ExtraVotes] = []
    """The tallies include them. A discussion has those that its vote will start with."""
    marks: dict[int, MarkName] = {}
    """By player: those that everybody sees in a day's discussion and vote."""
    tie_rules: list[TieRule] = []
    """What may follow a tie in the vote at hand, as far as the village knows; the first applies."""
    phrasebook: Phrasebook | UnsetType = UNSET
    """In a discussion."""
    news_lasts: Millis = NEWS_SECONDS * 1000
    """The page shows what a step has led to for this long. The next step has as much more time."""
    trial: Trial | UnsetType = UNSET
    spare_ballots: list[int] | UnsetType = UNSET
    """In an open vote among the accused: those who would spare them."""
    votes_to_spare: int | UnsetType = UNSET
    ghost_scores: list[GhostScore] = []
    guesses: Guesses = {}
    bet_scores: list[BetScore] = []
    awards: list[Award] = []
    """These four are empty until the game is over."""
