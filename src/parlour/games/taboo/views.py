"""What each viewer of a game of Taboo may know, built field by field."""

from typing import Literal

from parlour.games.decks.ability import DecksPreview
from parlour.games.decks.cards import WordCard
from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.taboo import flow, moves, results, rounds
from parlour.games.taboo.state import Pause, PlayedCard, TabooStage, TabooState
from parlour.games.timer import Timer


class TabooPreview(DecksPreview):
    teams: list[list[SeatId]]
    rounds: int
    cards_needed: int
    """About how many a brisk game would use."""


class TeamView(Message):
    number: int
    seats: list[SeatId]
    score: int
    deciding_score: int | None
    """Once the game is over: its points in the rounds that count."""


class TabooPart(Message):
    team: int
    part: Literal["giver", "guesser", "rival", "latecomer"]
    card: WordCard | None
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
    round: int
    rounds: int
    """Both are 0 in a game without fixed rounds."""
    lenders: list[SeatId]
    """Those who may start the clock for a giver who needs a phone."""
    spare_phones: list[SeatId]
    """Those who may take the turn over, because the giver's phone is offline."""
    unseen_cards: int
    """Of those that are left, how many this room has never been dealt."""
    is_repeating: bool
    is_last_call: bool
    """The game ends if this giver's team stays away."""
    best_score: int | None


def public_view(game: TabooState) -> TabooView:
    turn, giver = game.turn, game.player(game.turn.giver)
    outcome = results.outcome(game)
    return TabooView(
        stage=game.stage,
        teams=[
            TeamView(t, game.roster(t).seats, game.scores[t - 1], outcome.scores.get(t))
            for t in game.teams
        ],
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
        winners=outcome.winners,
        me=None,
        round=_round(game),
        rounds=game.rounds,
        lenders=game.lenders(),
        spare_phones=game.spare_phones(),
        unseen_cards=max(0, game.pile.fresh - game.pile.drawn),
        is_repeating=game.pile.is_repeating,
        is_last_call=giver is not None and giver.missed_call,
        best_score=game.best_score,
    )


def _next_giver(game: TabooState) -> SeatId | None:
    if game.stage in (TabooStage.GATHERING, TabooStage.OVER) or not game.players:
        return None
    is_under_way = game.stage is not TabooStage.REVIEW
    giver = flow.next_giver(game, game.turn.team + 1, counting_this_turn=is_under_way)
    return giver.seat if giver else None


def _round(game: TabooState) -> int:
    is_under_way = game.stage in (TabooStage.OFFERED, TabooStage.PLAYING)
    return rounds.turns_of(game, game.turn.team) + is_under_way if game.rounds else 0


def part_of(game: TabooState, seat: SeatId | None) -> TabooPart | None:
    if seat is None:
        return None
    turn, me, dealt = game.turn, game.player(seat), game.card_in_play(now=0)
    is_giving = game.is_giving_on(seat) and (me is not None or dealt is not None)
    if me is None and not is_giving:
        return None
    is_shown = dealt is not None and game.may_see(seat, dealt) and not game.pause
    part = TabooPart(
        team=me.team if me else turn.team,
        part="guesser" if me and me.team == turn.team else "rival",
        card=turn.card if is_shown else None,
        may_buzz=me is not None and moves.may_buzz(game, me),
        may_end_review=game.stage is TabooStage.REVIEW and moves.may_end_review(game, seat),
    )
    if is_giving:
        part.part = "giver"
    elif dealt and me and me.sits_out_turn == turn.number:
        part.part = "latecomer"
    return part
