"""What each viewer may know, built field by field."""

from typing import Literal

from msgspec import structs

from parlour.games.interface import Audience, SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf.guesses import Guesses, own_guess
from parlour.games.werewolf.hollow.square import OwnCard, Square, own_card, square
from parlour.games.werewolf.hollow.unmoderated import chat
from parlour.games.werewolf.hollow.unmoderated.commands import Picks
from parlour.games.werewolf.hollow.unmoderated.state import Question, Step, UnmoderatedState
from parlour.games.werewolf.powers import Ballot
from parlour.games.werewolf.roles import judge
from parlour.games.werewolf.terms import Call, MarkName, Phase, Role
from parlour.games.werewolf.village import Player

_PUBLICLY_ANSWERED = ("reveal", "discussion", "ballot")

TieRule = Literal["scapegoat", "sheriff", "run-off", "lot", "nobody"]


class Secrets(Message):
    card: OwnCard
    answer: Picks | None
    questions: list[Question]
    """For the first picks of this step. Any further pick names a suspect, and does nothing."""
    channels: list[Audience]
    """The chat channels open for writing."""
    pack_marks: list[Ballot] = []
    sign: bool | None = None
    """Whether the judge's sign is given, if it can be now."""
    guess: list[int] | None = None
    """A dead player's guess at the wolves, if one can be made."""
    roles: list[Role] = []
    """Everybody's, for the dead, by a house rule."""


class UnmoderatedView(Message):
    square: Square
    step: Step
    prompt_id: int
    timer: Timer
    answered: list[int]
    """Who has seen their card, is ready to vote, or has voted. Empty in a secret step."""
    ballots: list[Ballot]
    """The open ballots so far."""
    raven_marked: list[int]
    tie_rules: list[TieRule]
    """What may follow a tie in the vote at hand, as far as the village knows; the first applies."""
    guesses: Guesses
    """The guesses of the dead, once the game is over."""
    me: Secrets | None


def view(game: UnmoderatedState, seat: SeatId | None) -> UnmoderatedView:
    return seen_by(game, public_view(game), game.player_at(seat))


def seen_by(game: UnmoderatedState, public: UnmoderatedView, me: Player | None) -> UnmoderatedView:
    return structs.replace(public, me=_secrets(game, me)) if me else public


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
        raven_marked=[],
        tie_rules=[],
        guesses=game.guesses if village.victory else {},
        me=None,
    )
    if step.kind in ("discussion", "ballot"):
        seen.tie_rules = _tie_rules(game, public)
        if village.phase is Phase.DAY:
            seen.raven_marked = [p.position for p in village.marked(MarkName.RAVEN_MARKED)]
    show_answers(game, seen)
    return seen


def show_answers(game: UnmoderatedState, public: UnmoderatedView) -> None:
    """Bring up to date the only part of the public view that changes within a step."""
    if game.step.kind in _PUBLICLY_ANSWERED:
        public.answered = sorted(game.answers)
    if game.step.kind == "ballot" and game.settings.open_ballots:
        public.ballots = game.first_picks()


def may_give_sign(game: UnmoderatedState, player: Player) -> bool:
    is_judge = player.role is Role.JUDGE and player.is_able
    return is_judge and game.village.phase is Phase.DAY and judge.obstacle(game.village) is None


def _secrets(game: UnmoderatedState, me: Player) -> Secrets:
    position = me.position
    questions = game.questions.get(position, [])
    secrets = Secrets(
        own_card(me, game.clues), game.answers.get(position), questions, chat.writable(game, me)
    )
    if _is_hunting(questions):
        secrets.pack_marks = [
            mark for mark in game.first_picks() if _is_hunting(game.questions.get(mark.voter, []))
        ]
    if may_give_sign(game, me):
        secrets.sign = game.is_sign_given
    if not game.settings.dead_see_roles:
        secrets.guess = own_guess(game.guesses, game.village, me)
    if game.settings.dead_see_roles and chat.is_at_rest(game, me):
        secrets.roles = [player.role for player in game.village.players]
    return secrets


def _is_hunting(questions: list[Question]) -> bool:
    return bool(questions) and questions[0].ask == Call.HUNT


def _tie_rules(game: UnmoderatedState, public: Square) -> list[TieRule]:
    step = game.step
    if step.call is Call.ELECT:
        return ["lot" if step.is_run_off else "run-off"]
    is_in_play = (
        public.cast is None or Role.SCAPEGOAT in public.cast or Role.SCAPEGOAT in public.spare_cards
    )
    is_dead = any(p.role is Role.SCAPEGOAT and not p.alive for p in public.players)
    rules: list[TieRule] = ["scapegoat"] if is_in_play and not is_dead else []
    if game.village.options.sheriff_settles_ties and any(p.sheriff for p in public.players):
        return [*rules, "sheriff"]
    return [*rules, "nobody" if step.is_run_off else "run-off"]
