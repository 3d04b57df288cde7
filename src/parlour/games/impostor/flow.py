"""The steps of a game: look at the cards, say words, vote, and the impostor's guess."""

from parlour.games import prompts
from parlour.games.ballots import Ballot, check_ballot, leaders
from parlour.games.impostor import state
from parlour.games.impostor.state import ImpostorMove, ImpostorResult, ImpostorState, ImpostorStep
from parlour.games.interface import Context, Millis, Refusal, SeatId

FEWEST_PLAYERS = 3

_STEP_OF = {state.GiveClue: "clue", state.Accuse: "vote", state.GuessWord: "guess"}


def open_step(game: ImpostorState, step: ImpostorStep, now: Millis) -> None:
    game.step = step
    seconds = None if step == "over" else getattr(game.settings, f"{step}_seconds")
    on_one_phone = sum(game.phone_of(player) == game.lender for player in game.asked())
    prompts.open_next(game, now, seconds and seconds * max(1, on_one_phone))


def answer(game: ImpostorState, seat: SeatId, move: ImpostorMove, context: Context) -> None:
    if game.result:
        raise Refusal("game-over")
    if seat not in game.order:
        raise Refusal("not-playing")
    prompts.accept_answer(game, move.prompt, context.now)
    is_asked = move.player in game.asked() and game.step == _STEP_OF.get(type(move), "look")
    if not is_asked or seat != game.phone_of(move.player):
        raise Refusal("not-your-turn")
    game.answers[move.player] = None
    match move:
        case state.GiveClue() if game.settings.types_clues:
            if len(words := move.word.split()) != 1 or not words[0].isprintable():
                raise Refusal("not-one-word")
            game.to_say[0].word = words[0]
            context.typed += words
        case state.Accuse() if move.suspect is not None:
            check_ballot(Ballot(move.player, move.suspect), game.order, game.order)
            game.answers[move.player] = move.suspect
        case state.GuessWord():
            if move.word not in game.choices:
                raise Refusal("not-a-choice")
            game.guess = move.word
    if not game.awaited():
        close_step(game, context.now)


def close_step(game: ImpostorState, now: Millis) -> None:
    """Whoever has not answered misses their turn."""
    if game.step == "guess":
        _end(game, "guessed" if game.guess == game.word else "caught", now)
    elif game.step == "vote":
        votes = game.answers.items()
        game.ballots = [Ballot(voter, suspect) for voter, suspect in votes if suspect is not None]
        if leaders(ballot.candidate for ballot in game.ballots) == [game.impostor]:
            open_step(game, "guess", now)
        else:
            _end(game, "escaped", now)
    else:
        if game.step == "clue":
            game.said.append(game.to_say.pop(0))
        open_step(game, "clue" if game.to_say else "vote", now)


def remove(game: ImpostorState, gone: SeatId, now: Millis) -> None:
    was_speaking = game.step == "clue" and game.asked() == [gone]
    game.order.remove(gone)
    game.to_say = [clue for clue in game.to_say if clue.player != gone]
    prompts.void_answers(game, gone, lambda suspect: suspect == gone)
    if gone == game.lender:
        game.lender = next((p for p in game.order if p not in game.phoneless), gone)
    if gone == game.impostor:
        _end(game, "left", now)
    elif game.lender == gone or (len(game.order) < FEWEST_PLAYERS and game.step != "guess"):
        _end(game, "too-few", now)
    elif was_speaking:
        open_step(game, "clue" if game.to_say else "vote", now)
    elif not game.awaited():
        close_step(game, now)


def _end(game: ImpostorState, result: ImpostorResult, now: Millis) -> None:
    game.result = result
    open_step(game, "over", now)
