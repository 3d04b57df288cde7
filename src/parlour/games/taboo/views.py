"""What each viewer of a game of Taboo may know, built field by field."""

from typing import Literal

from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.taboo import moves, rotation
from parlour.games.taboo.cards import TabooCard
from parlour.games.taboo.state import Pause, PlayedCard, TabooStage, TabooState, Teammate
from parlour.games.timer import Timer


class DeckChoice(Message):
    name: str
    cards: int
    is_uploaded: bool


class TabooPreview(Message):
    teams: list[list[SeatId]]
    decks: list[DeckChoice]
    cards: int
    """In the chosen decks together."""
    fresh_cards: int
    """Those of them that this room has not seen."""


class DeckPreview(Message):
    cards: list[TabooCard]


class TeamView(Message):
    number: int
    seats: list[SeatId]
    score: int


class TabooPart(Message):
    team: int
    part: Literal["giver", "guesser", "rival", "latecomer"]
    card: TabooCard | None
    """The live card, for the giver and the rivals. A pause covers it."""
    may_buzz: bool
    may_end_review: bool


class TabooView(Message):
    stage: TabooStage
    teams: list[TeamView]
    unready: list[SeatId]
    turn: int
    word: int
    team: int
    giver: SeatId
    next_giver: SeatId | None
    timer: Timer
    pause: Pause | None
    buzzes: list[SeatId]
    played: list[PlayedCard]
    """This turn's finished cards, where turns are reviewed."""
    cards_left: int
    winners: list[int]
    me: TabooPart | None


def view(game: TabooState, seat: SeatId | None) -> TabooView:
    turn, me = game.turn, game.player(seat)
    return TabooView(
        stage=game.stage,
        teams=[TeamView(t, game.roster(t).seats, game.scores[t - 1]) for t in game.teams],
        unready=[player.seat for player in game.players if not player.ready],
        turn=turn.number,
        word=turn.word,
        team=turn.team,
        giver=turn.giver,
        next_giver=_next_giver(game),
        timer=game.timer,
        pause=game.pause,
        buzzes=turn.open_buzzes,
        played=turn.played,
        cards_left=game.pile.left,
        winners=game.winners,
        me=_part(game, me) if me else None,
    )


def _next_giver(game: TabooState) -> SeatId | None:
    if game.stage in (TabooStage.GATHERING, TabooStage.OVER) or not game.players:
        return None
    turn = game.turn
    is_under_way = game.stage is not TabooStage.REVIEW
    if not game.pile.left or rotation.is_played_out(game, counting_this_turn=is_under_way):
        return None
    return rotation.next_giver(game, turn.team + 1, counting_this_turn=is_under_way).seat


def _part(game: TabooState, me: Teammate) -> TabooPart:
    turn, dealt = game.turn, game.card_in_play(now=0)
    is_shown = dealt is not None and game.may_see(me.seat, dealt) and not game.pause
    part = TabooPart(
        team=me.team,
        part="guesser" if me.team == turn.team else "rival",
        card=turn.card if is_shown else None,
        may_buzz=moves.may_buzz(game, me),
        may_end_review=game.stage is TabooStage.REVIEW and moves.may_end_review(game, me),
    )
    if me.seat == turn.giver:
        part.part = "giver"
    elif dealt and me.sits_out_turn == turn.number:
        part.part = "latecomer"
    return part
