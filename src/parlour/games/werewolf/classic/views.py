"""What each viewer of a Classic game may know, built field by field."""

from typing import Literal

from parlour.games.ballots import Ballot
from parlour.games.interface import Audience, SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf import engine
from parlour.games.werewolf.classic import chat, flow
from parlour.games.werewolf.classic.settings import cast_for
from parlour.games.werewolf.classic.state import ClassicState, ClassicStep, Vision
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Player, Victory
from parlour.games.werewolf.knowledge.awards import Award, awards
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.timed import picks
from parlour.games.werewolf.timed.introduction import Introduction
from parlour.games.werewolf.timed.picks import NightSheet
from parlour.games.werewolf.timed.timed_state import MissedTurn

_PUBLIC_ANSWERS = (ClassicStep.REVEAL, ClassicStep.DISCUSSION, ClassicStep.VOTE)


class ClassicPreview(Message):
    cast: dict[Role, int]


class ClassicPlayer(Message):
    seat: SeatId
    alive: bool
    role: Role | None
    """Public knowledge only: set after the player's death or the end of the game."""


class ClassicPrompt(Message):
    action: Literal["confirm-role", "hunt", "inspect", "brew", "discuss", "lynch", "shoot"]
    targets: list[int] = []
    """For `brew`, those who can be poisoned."""
    may_pass: bool = False
    may_heal: bool = False


class Potions(Message):
    heal: bool
    poison: bool


class ClassicSecrets(Message):
    position: int
    role: Role
    prompt: ClassicPrompt | None
    answered: bool
    vote: int | None
    channels: list[Audience]
    """The chat channels open for writing."""
    readable_channels: list[Audience]
    pack: list[int] = []
    pack_votes: list[Ballot] = []
    visions: list[Vision] = []
    potions: Potions | None = None
    victim: int | None = None
    guess: list[int] | None = None
    """A dead player's guess at the wolves, if one can be made."""
    roles: list[Role] = []
    """Everybody's, for the dead, by a house rule."""
    missed: MissedTurn | None = None
    night: NightSheet | None = None
    is_answer_voided: bool = False
    """In this step, the player had picked somebody who is now out of the game."""


class ClassicView(Message):
    step: ClassicStep
    prompt_id: int
    turn: int
    timer: Timer
    cast: dict[Role, int]
    players: list[ClassicPlayer]
    answered: list[int]
    """Who has seen their card, is ready to vote, or has voted by day. Empty at night."""
    victory: Victory | None
    guesses: Guesses
    """The guesses of the dead, once the game is over."""
    public_channels: list[Audience]
    """The chat channels that watchers can read too."""
    me: ClassicSecrets | None
    bet_scores: list[BetScore]
    introduction: Introduction | None = None
    awards: list[Award] = []


def view(game: ClassicState, seat: SeatId | None) -> ClassicView:
    village, me = game.village, game.player_at(seat)
    over = village.victory is not None
    return ClassicView(
        step=game.step,
        prompt_id=game.prompt,
        turn=village.turn,
        timer=game.timer,
        cast=cast_for(len(game.seats)),
        players=[
            ClassicPlayer(seat, player.alive, player.role if over or player.revealed else None)
            for seat, player in zip(game.seats, village.players, strict=True)
        ],
        answered=sorted(game.answers) if game.step in _PUBLIC_ANSWERS else [],
        victory=village.victory,
        guesses=game.guesses if over else {},
        public_channels=chat.readable(game, None),
        me=_secrets(game, me) if me else None,
        bet_scores=picks.final_scores(game),
        introduction=game.introduction,
        awards=awards(game.record, village, game.bet_scores),
    )


def _secrets(game: ClassicState, me: Player) -> ClassicSecrets:
    village = game.village
    secrets = ClassicSecrets(
        position=me.position,
        role=me.role,
        prompt=_prompt(game, me),
        answered=me.position in game.answers,
        vote=game.answers.get(me.position),
        channels=chat.writable(game, me),
        readable_channels=chat.readable(game, me),
        guess=game.guess_of(me),
        roles=game.roles_shown_to(me),
        missed=game.missed_by(me),
        night=picks.sheet_of(game, me),
        is_answer_voided=game.is_answer_voided(me),
    )
    if me.is_wolf:
        secrets.pack = [player.position for player in village.players if player.is_wolf]
        if game.step is ClassicStep.WOLVES:
            secrets.pack_votes = flow.ballots(game)
    elif game.holds(me, Call.LOOK):
        secrets.visions = game.visions
    elif game.holds(me, Call.BREW):
        memory = village.memory
        secrets.potions = Potions(not memory.life_potion_used, not memory.death_potion_used)
        if game.step is ClassicStep.WITCH:
            secrets.victim = next(iter(engine.offer(village, game.rules).victims), None)
    return secrets


def _prompt(game: ClassicState, me: Player) -> ClassicPrompt | None:
    village = game.village

    def targets(call: Call) -> list[int]:
        return game.rules.powers[call].legal_targets(village)

    if not me.alive:
        if game.may_shoot(me):
            return ClassicPrompt("shoot", targets(Call.SHOOT), game.step is ClassicStep.SHOT)
        return None
    match game.step:
        case ClassicStep.VOTE:
            return ClassicPrompt("lynch", targets(Call.VOTE), game.settings.may_abstain)
        case ClassicStep.DISCUSSION:
            return ClassicPrompt("discuss")
        case ClassicStep.REVEAL:
            return ClassicPrompt("confirm-role")
        case ClassicStep.WOLVES if me.is_wolf:
            return ClassicPrompt("hunt", targets(Call.HUNT))
        case ClassicStep.SEER if game.holds(me, Call.LOOK):
            return ClassicPrompt("inspect", targets(Call.LOOK), may_pass=True)
        case ClassicStep.WITCH if game.holds(me, Call.BREW):
            offer = engine.offer(village, game.rules)
            return ClassicPrompt("brew", offer.targets, True, may_heal=bool(offer.healable))
    return None
