"""Who may make which move, and what it records."""

from parlour.games import prompts
from parlour.games.ballots import Ballot, check_ballot
from parlour.games.decks.cards import card_key
from parlour.games.impostor import flow, state
from parlour.games.impostor.state import Answer, Fate, ImpostorMove, ImpostorState
from parlour.games.interface import Context, Refusal, SeatId

_STEP_OF = {
    state.SeeWord: "look",
    state.GiveClue: "clue",
    state.Accuse: "vote",
    state.GuessWord: "guess",
    state.JudgeGuess: "judge",
    state.NextWord: "result",
}


def play(game: ImpostorState, seat: SeatId, move: ImpostorMove, context: Context) -> None:
    if game.step == "over":
        raise Refusal("game-over")
    if seat not in game.order:
        raise Refusal("not-playing")
    if isinstance(move, state.LookAgain):
        _look_again(game, seat, move.player)
        return
    prompts.accept_answer(game, move.prompt, context.now)
    may_answer = game.awaited() if game.step == "guess" else game.asked()
    is_asked = game.step == _STEP_OF[type(move)] and move.player in may_answer
    if not is_asked or seat != game.phone_of(move.player):
        raise Refusal("not-your-turn")
    game.answers[move.player] = None
    _record(game, move, context)
    if not game.awaited():
        flow.close_step(game, context.now)


def _record(game: ImpostorState, move: Answer, context: Context) -> None:
    hand = game.hand
    fate = hand.fate_of(move.player)
    match move:
        case state.GiveClue() if game.settings.types_clues:
            if len(words := move.word.split()) != 1 or not words[0].isprintable():
                raise Refusal("not-one-word")
            # Refusing an impostor would tell them the word.
            if not fate and _is_the_same(words[0], hand.secret.word):
                raise Refusal("clue-is-the-word")
            hand.to_say[0].word = words[0]
            context.typed += words
        case state.Accuse() if move.suspect is not None:
            check_ballot(Ballot(move.player, move.suspect), game.order, game.order)
            game.answers[move.player] = move.suspect
        case state.GuessWord() if fate:
            _guess(game, fate, " ".join(move.word.split()), context)
        case state.JudgeGuess(is_right=True):
            game.answers[move.player] = hand.to_judge[0]


def _guess(game: ImpostorState, fate: Fate, word: str, context: Context) -> None:
    secret = game.hand.secret
    if (secret.choices and word not in secret.choices) or not word.isprintable():
        raise Refusal("not-a-choice")
    fate.guess = word
    if word == secret.word or (not secret.choices and _is_the_same(word, secret.word)):
        fate.result = "guessed"
    elif not secret.choices:
        context.typed.append(word)
        game.hand.to_judge.append(fate.impostor)


def _look_again(game: ImpostorState, seat: SeatId, player: SeatId | None) -> None:
    is_shared = seat == game.lender and player in (None, *game.sharers())
    if not is_shared or (player is not None and game.step not in ("clue", "vote")):
        raise Refusal("not-your-turn")
    if player is not None:
        game.hand.looked_again = [*(p for p in game.hand.looked_again if p != player), player]
    game.hand.looking = player


def _is_the_same(typed: str, word: str) -> bool:
    """`Ice-cream!` is `ice cream`."""
    typed, word = ("".join(filter(str.isalnum, card_key(it))) or it for it in (typed, word))
    return typed == word
