"""What each viewer of a game of Impostor may know, built field by field."""

from parlour.games.ballots import Ballot
from parlour.games.impostor.state import ImpostorResult, ImpostorState, ImpostorStep, WordClue
from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer


class ImpostorCard(Message):
    word: str | None
    """The impostor gets none."""
    hint: str | None


class PhoneHolder(Message):
    player: SeatId
    is_passed_round: bool
    card: ImpostorCard | None
    """On a phone that is passed round, a card is there only while its player looks at it."""
    vote: SeatId | None


class ImpostorView(Message):
    prompt_id: int
    step: ImpostorStep
    timer: Timer
    order: list[SeatId]
    awaited: list[SeatId]
    round: int
    said: list[WordClue]
    ballots: list[Ballot]
    impostor: SeatId | None
    choices: list[str]
    word: str | None
    guess: str | None
    result: ImpostorResult | None
    me: PhoneHolder | None


def view(game: ImpostorState, seat: SeatId | None) -> ImpostorView:
    return ImpostorView(
        prompt_id=game.prompt,
        step=game.step,
        timer=game.timer,
        order=game.order,
        awaited=game.awaited(),
        round=game.to_say[0].round if game.to_say else game.settings.rounds,
        said=game.said,
        ballots=game.ballots,
        impostor=game.impostor if game.step in ("guess", "over") else None,
        choices=game.choices if game.step == "guess" else [],
        word=game.word if game.result else None,
        guess=game.guess,
        result=game.result,
        me=_holder_of(game, seat) if seat is not None and seat in game.order else None,
    )


def _holder_of(game: ImpostorState, seat: SeatId) -> PhoneHolder | None:
    if not (players := [player for player in game.order if game.phone_of(player) == seat]):
        return None
    player = next((player for player in game.awaited() if player in players), seat)
    card = (
        ImpostorCard(None, game.hint) if player == game.impostor else ImpostorCard(game.word, None)
    )
    if len(players) == 1:
        return PhoneHolder(player, False, card, game.answers.get(player))
    is_looking = game.step == "look" and player in game.awaited()
    return PhoneHolder(player, True, card if is_looking else None, None)
