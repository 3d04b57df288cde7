"""What the game master's moves, and the phones', do."""

from parlour.games.interface import Actor, Context, Refusal
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.corrections import Revive
from parlour.games.werewolf.knowledge import guesses
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.master import commands, dealing, departures, polls, steps, undoing
from parlour.games.werewolf.master.correcting import player_at
from parlour.games.werewolf.master.state import GameMasterState


def apply(
    game: GameMasterState, actor: Actor, move: commands.GameMasterMove, context: Context
) -> None:
    if isinstance(move, commands.PhonesMove):
        _apply_from_phone(game, actor, move)
        return
    if actor.seat != game.master:
        raise Refusal("not-the-master")
    if move.prompt != game.prompt:
        raise Refusal("stale-prompt")
    match move:
        case commands.Deal():
            dealing.deal(game, move, context)
        case commands.EndHandOut():
            game.is_handing_out = False
        case commands.UndoDeal():
            undoing.undo_the_deal(game, context)
        case commands.Propose():
            steps.preview_decision(game, move.decision)
        case commands.Decide():
            polls.require_up_to_date(game, move.decision)
            steps.decide(game, move.decision, context)
        case commands.Amend(correction=Revive(player)) if departures.has_only_left(game, player):
            if not move.is_preview:
                departures.call_back(game, player, context)
        case commands.Amend(is_preview=True):
            steps.preview_correction(game, move.correction)
        case commands.Amend():
            steps.correct(game, move.correction, context)
            if isinstance(move.correction, Revive):
                departures.call_back(game, move.correction.player, context)
        case commands.Undo(is_preview=True):
            undoing.preview(game, move.steps, context)
        case commands.Undo():
            undoing.undo(game, move.steps, context)
        case commands.ShowCard():
            shown = player_at(game.dealt_village(), move.player)
            game.seen_card = sorted({*game.seen_card, shown.position})
        case commands.SayAloud():
            game.running_village()
            game.cue, game.cues_given = move.cue, game.cues_given + (move.cue != game.cue)
        case commands.OpenPoll():
            polls.open_on_phones(game)
        case commands.EnterBallot(is_withdrawn=True):
            polls.withdraw(game, move.voter)
        case commands.EnterBallot():
            polls.enter(game, move.voter, move.candidate)
        case commands.NoteHands():
            polls.note_hands(game, move.hands)
        case commands.NameAccused():
            polls.accuse(game, move.players)
        case commands.SetTimer():
            village = game.running_village()
            if move.speaker is not None:
                player_at(village, move.speaker)
            game.speaker = move.speaker
            game.timer = None if move.seconds is None else _timer(move, context)
        case commands.Cancel():
            game.is_cancelled |= not game.is_over
        case commands.WriteReview():
            if not game.is_over:
                raise Refusal("game-running")
            game.review = move.review


def _timer(move: commands.SetTimer, context: Context) -> Timer:
    timer = Timer(paused="requested" if move.is_paused else None)
    timer.restart(context.now, move.seconds)
    return timer


def _apply_from_phone(game: GameMasterState, actor: Actor, move: commands.PhonesMove) -> None:
    position, village = game.position_of(actor.seat), game.running_village()
    if position is None:
        raise Refusal("not-playing")
    if isinstance(move, commands.SeeCard):
        game.seen_card = sorted({*game.seen_card, position})
    elif isinstance(move, GuessWolves):
        guesses.record(game.guesses, village, village.players[position], move)
    elif game.poll and game.poll.is_open and game.poll.id == move.poll:
        polls.enter(game, position, move.candidate)
    else:
        raise Refusal("stale-prompt")
