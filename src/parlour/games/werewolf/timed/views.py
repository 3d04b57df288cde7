"""What each viewer may know, built field by field."""

from msgspec import UNSET, UnsetType, structs

from parlour.games.ballots import Ballot, Tally, tallies
from parlour.games.interface import Audience, SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.outcome import ExtraVotes
from parlour.games.werewolf.engine.tasks import Ask, Question
from parlour.games.werewolf.engine.terms import Call, Role, TieRule
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.awards import Award, awards
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.knowledge.public_cast import PublicCast
from parlour.games.werewolf.knowledge.square import OwnCard, Square, own_card, square
from parlour.games.werewolf.knowledge.statements import Phrasebook
from parlour.games.werewolf.timed import chat, picks
from parlour.games.werewolf.timed.commands import Picks
from parlour.games.werewolf.timed.introduction import Introduction
from parlour.games.werewolf.timed.picks import NightSheet
from parlour.games.werewolf.timed.speaking import phrasebook
from parlour.games.werewolf.timed.state import RULES, Step, UnmoderatedState
from parlour.games.werewolf.timed.timed_state import MissedTurn

_PUBLICLY_ANSWERED = ("reveal", "discussion", "ballot")


class Secrets(Message):
    card: OwnCard
    answer: Picks | None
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
    is_answer_voided: bool = False
    """In this step, the player had picked somebody who is now out of the game."""


class UnmoderatedView(Message):
    square: Square
    step: Step
    prompt_id: int
    timer: Timer
    answered: list[int]
    """Who has seen their card, is ready to vote, or has voted. Empty in a secret step."""
    ballots: list[Ballot]
    """The open ballots so far."""
    tallies: list[Tally]
    """Those ballots, counted as the result will count them."""
    extra_votes: list[ExtraVotes]
    """The tallies include them. A discussion has those that its vote will start with."""
    tie_rules: list[TieRule]
    """What may follow a tie in the vote at hand, as far as the village knows; the first applies."""
    guesses: Guesses
    """The guesses of the dead, once the game is over."""
    public_channels: list[Audience]
    """The chat channels that watchers can read too."""
    me: Secrets | None
    bet_scores: list[BetScore]
    introduction: Introduction | None = None
    awards: list[Award] = []
    phrasebook: Phrasebook | UnsetType = UNSET
    """In a discussion."""


def view(game: UnmoderatedState, seat: SeatId | None) -> UnmoderatedView:
    return seen_by(game, public_view(game), game.player_at(seat))


def seen_by(
    game: UnmoderatedState,
    public: UnmoderatedView,
    me: Player | None,
    cards: dict[int, OwnCard] | None = None,
) -> UnmoderatedView:
    """`cards` has those that are known already, by position."""
    if me is None:
        return public
    cards = {} if cards is None else cards
    if me.position not in cards:
        cards[me.position] = own_card(game.village, me, game.clues)
    return structs.replace(public, me=_secrets(game, me, cards[me.position]))


def public_view(game: UnmoderatedState) -> UnmoderatedView:
    village, step = game.village, game.step
    public = square(village, game.seats, is_over=village.victory is not None)
    seen = UnmoderatedView(
        square=public,
        step=step,
        prompt_id=game.prompt,
        timer=game.timer,
        answered=[],
        ballots=[],
        tallies=[],
        extra_votes=[],
        tie_rules=[],
        guesses=game.guesses if village.victory else {},
        public_channels=chat.readable(game, None),
        me=None,
        bet_scores=picks.final_scores(game),
        introduction=game.introduction,
        awards=awards(game.record, village, game.bet_scores),
    )
    if step.kind in ("discussion", "ballot"):
        seen.tie_rules = _tie_rules(game)
    if step.kind == "discussion":
        seen.phrasebook = phrasebook(village)
    show_answers(game, seen)
    return seen


def show_answers(game: UnmoderatedState, public: UnmoderatedView) -> None:
    """Bring up to date the only part of the public view that changes within a step."""
    step = game.step
    if step.kind in _PUBLICLY_ANSWERED:
        public.answered = sorted(game.answers)
    if step.kind in ("discussion", "ballot") and step.call:
        # Only the ballots in the view are counted, so that secret ones stay secret.
        public.ballots = game.first_picks() if game.settings.open_ballots else []
        cast, weights = Decision(ballots=public.ballots), RULES.powers[step.call].weights
        totals, public.extra_votes = votes.weigh(game.village, cast, weights)
        public.tallies = tallies(totals) if step.kind == "ballot" else []


def _secrets(game: UnmoderatedState, me: Player, card: OwnCard) -> Secrets:
    position = me.position
    secrets = Secrets(card, game.answers.get(position), chat.writable(game, me))
    if _is_hunting(game.questions.get(position, [])):
        secrets.pack_marks = _pack_marks(game)
    secrets.readable_channels = chat.readable(game, me)
    if RULES.may_give_sign(game.village, me):
        secrets.sign = game.is_sign_given
    secrets.guess, secrets.roles = game.guess_of(me), game.roles_shown_to(me)
    secrets.missed = game.missed_by(me)
    secrets.night = picks.sheet_of(game, me)
    secrets.is_answer_voided = game.is_answer_voided(me)
    return secrets


def _pack_marks(game: UnmoderatedState) -> list[Ballot]:
    hunters = (wolf for wolf in sorted(game.picks) if _is_hunting(game.questions.get(wolf, [])))
    marks = ((wolf, picks.targets_of(game, game.village.players[wolf])[0]) for wolf in hunters)
    return [Ballot(wolf, prey) for wolf, prey in marks if prey is not None]


def _is_hunting(questions: list[Question]) -> bool:
    return bool(questions) and questions[0].ask is Ask.HUNT


def _tie_rules(game: UnmoderatedState) -> list[TieRule]:
    village, step = game.village, game.step
    assert step.call
    if step.call is Call.ELECT:
        return ["lot" if step.is_run_off else "run-off"]
    ties = [rule for rule in RULES.powers[step.call].ties if rule.is_in_force(village)]
    possible = PublicCast(village).possible
    certain: list[TieRule] = [rule.name for rule in ties if rule.role is None]
    return [*(rule.name for rule in ties if rule.role in possible), next(iter(certain), "nobody")]
