"""The game master sees everything. A phone sees its own card and what it has been told."""

from copy import copy
from itertools import islice
from typing import Annotated

from msgspec import Meta

from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf import engine
from parlour.games.werewolf.casting.setup import Cast, cast_without
from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Decision, ExtraVotes, Offer
from parlour.games.werewolf.engine.terms import Call, MarkName
from parlour.games.werewolf.engine.village import Card, OwnRole, Player, Village
from parlour.games.werewolf.knowledge.awards import Award, awards
from parlour.games.werewolf.knowledge.guesses import Guesses, own_guess
from parlour.games.werewolf.knowledge.square import OwnCard, Square, own_card, square
from parlour.games.werewolf.master import departures, polls
from parlour.games.werewolf.master.chat import PackChat, pack_chat
from parlour.games.werewolf.master.commands import Cue, MastersCall, Review
from parlour.games.werewolf.master.correcting import MARKS
from parlour.games.werewolf.master.dummies import dummy_calls
from parlour.games.werewolf.master.rules import WITH_A_MASTER, upcoming
from parlour.games.werewolf.master.state import Forecast, GameMasterState, Poll, UndoForecast
from parlour.games.werewolf.rulesets import CARDS


class Count(Message):
    topic: Annotated[str, Meta(extra={"typescript": "CountTopic"})]
    count: int


class Board(Message):
    players: list[Player]
    cards: list[Card]
    counts: list[list[Count]]
    """By position: what each player's role has left, or has lost."""
    queue: list[Call]
    unburied: list[int] = []


class Console(Message):
    prompt: int
    undealt: Cast | None = None
    """The cards to deal, until they have been."""
    board: Board | None = None
    offer: Offer | None = None
    dummies_before: list[Call] = []
    dummies_after: list[Call] = []
    forecast: Forecast | None = None
    poll: Poll | None = None
    seen_card: list[int] = []
    review: Review | None = None
    question: int = 0
    """While it stays the same, what has been entered for the next play still fits."""
    own_roles: list[OwnRole] = []
    marks: list[MarkName] = []
    """Those that a correction can give or take."""
    extra_votes: list[ExtraVotes] = []
    """Those that the next vote has before anybody has voted."""
    is_decided: bool = False
    """Nothing could stop the wolves any more, and the master may end the game."""
    undo_forecast: UndoForecast | None = None
    deals: int = 0
    """How often the cards have been dealt, since a deal can be undone."""
    leavers: list[int] = []
    """They have left the room, and the master is to take them out of the game or keep them."""
    next: MastersCall | None = None
    """The play after the one on offer."""


class BallotPaper(Message):
    poll: int
    call: Call
    candidates: list[int]
    has_voted: bool
    candidate: int | None


class GameMasterView(Message):
    seats: list[SeatId]
    square: Square | None
    """`None` until the cards are dealt."""
    is_cancelled: bool
    me: OwnCard | None = None
    has_seen_card: bool = False
    ballot: BallotPaper | None = None
    guess: list[int] | None = None
    guesses: Guesses = {}
    """The guesses of the dead, once the game is over."""
    console: Console | None = None
    is_poll_voided: bool = False
    is_handing_out: bool = False
    public_call: Call | None = None
    """The next play, if it is made in front of everyone."""
    timer: Timer | None = None
    awards: list[Award] = []
    accused: list[int] = []
    speaker: int | None = None
    cue: Cue | None = None
    """What the narrator is to say, once for each number in `cues_given`."""
    cues_given: int = 0
    pack_chat: PackChat | None = None


def public_view(game: GameMasterState) -> GameMasterView:
    village = game.village
    public = square(village, game.seats, is_over=game.is_over) if village else None
    seen = GameMasterView(game.seats, public, game.is_cancelled)
    seen.is_poll_voided = game.is_poll_voided
    if game.is_over:
        seen.guesses = game.guesses
        seen.awards = awards(game.record, village, {}) if village else []
    elif village:
        seen.is_handing_out, seen.timer = game.is_handing_out, game.timer
        if WITH_A_MASTER.powers[village.queue[0]].is_public and not game.is_handing_out:
            seen.public_call = village.queue[0]
        seen.accused = polls.candidates(game) if game.accused else []
        seen.speaker = game.speaker if game.timer else None
        seen.cue, seen.cues_given = game.cue, game.cues_given
    return seen


def seen_by(game: GameMasterState, public: GameMasterView, seat: SeatId | None) -> GameMasterView:
    village, position, seen = game.village, game.position_of(seat), copy(public)
    seen.pack_chat = pack_chat(game, seat)
    if seat == game.master:
        seen.console = _console(game)
    elif village and position is not None:
        seen.me = own_card(village, village.players[position], game.clues)
        seen.has_seen_card = position in game.seen_card
        seen.guess = own_guess(game.guesses, village, village.players[position])
        if game.poll and game.poll.is_open and not game.is_over:
            seen.ballot = _ballot_paper(game, game.poll, position)
    return seen


def _console(game: GameMasterState) -> Console:
    console = Console(game.prompt, seen_card=game.seen_card, review=game.review)
    console.question, console.deals, console.marks = game.question, game.deals, MARKS
    if game.undealt:
        console.own_roles = game.undealt.settings.made_up_roles
        console.undealt = cast_without(console.own_roles, game.undealt.roles)
    if village := game.village:
        counts = [_counts(village, CARDS[player.role]) for player in village.players]
        console.board = Board(
            village.players, village.cards, counts, village.queue, village.unburied
        )
        console.own_roles, console.forecast = village.own_roles, game.forecast
        console.undo_forecast = game.undo_forecast
        if not game.is_over:
            console.leavers = departures.unsettled(game, village)
            console.next = next(islice(upcoming(village), 1, None), None)
            console.offer = engine.offer(village, WITH_A_MASTER)
            console.dummies_before, console.dummies_after = dummy_calls(village)
            console.poll = game.poll
            console.is_decided = WITH_A_MASTER.foregone(village) is not None
            weights = WITH_A_MASTER.powers[console.offer.call].weights
            _, console.extra_votes = votes.weigh(village, Decision(), weights)
    return console


def _counts(village: Village, card: RoleCard) -> list[Count]:
    counted = {**card.uses_left, **card.secret_counts}
    return [Count(topic, count(village)) for topic, count in counted.items()]


def _ballot_paper(game: GameMasterState, poll: Poll, position: int) -> BallotPaper | None:
    offer = engine.offer(game.running_village(), WITH_A_MASTER)
    if position not in offer.voters:
        return None
    candidates = [candidate for candidate in polls.candidates(game) if candidate != position]
    has_voted = position in poll.ballots
    return BallotPaper(poll.id, offer.call, candidates, has_voted, poll.ballots.get(position))
