"""What each viewer of a game of Impostor may know, built field by field."""

from parlour.games.ballots import Ballot
from parlour.games.impostor.state import ImpostorState, ImpostorStep, PlayedWord, WordClue
from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer


class ImpostorCard(Message):
    word: str | None
    """The impostor gets none."""
    hint: str | None


class PhoneHolder(Message):
    player: SeatId
    sharers: list[SeatId]
    is_passed_round: bool
    card: ImpostorCard | None
    """On a phone that is passed round, a card is there only while its player looks at it."""
    vote: SeatId | None


class Judged(Message):
    impostor: SeatId
    guess: str
    word: str


class ImpostorView(Message):
    prompt_id: int
    step: ImpostorStep
    timer: Timer
    order: list[SeatId]
    awaited: list[SeatId]
    newcomers: list[SeatId]
    number: int
    """Of the word at hand, from 1."""
    category: str
    impostors: int
    round: int
    said: list[WordClue]
    looked_again: list[SeatId]
    looking: SeatId | None
    ballots: list[Ballot]
    accused: list[SeatId]
    caught: list[SeatId]
    choices: list[str]
    judged: Judged | None
    played: list[PlayedWord]
    scores: dict[SeatId, int]
    winners: list[SeatId]
    me: PhoneHolder | None


def view(game: ImpostorState, seat: SeatId | None) -> ImpostorView:
    hand, step = game.hand, game.step
    judged = hand.fate_of(hand.to_judge[0]) if step == "judge" else None
    return ImpostorView(
        prompt_id=game.prompt,
        step=step,
        timer=game.timer,
        order=game.order,
        awaited=game.awaited(),
        newcomers=game.newcomers,
        number=len(game.played) + (step not in ("result", "over")),
        category=hand.secret.category,
        impostors=len(hand.fates),
        round=hand.to_say[0].round if hand.to_say else game.settings.rounds,
        said=hand.said,
        looked_again=hand.looked_again,
        looking=hand.looking,
        ballots=hand.ballots,
        accused=hand.accused,
        caught=[] if step == "count" else hand.caught(),
        choices=hand.secret.choices if step == "guess" else [],
        judged=Judged(judged.impostor, judged.guess, hand.secret.word) if judged else None,
        played=game.played,
        scores=game.scores(),
        winners=winners(game),
        me=_holder_of(game, seat) if seat is not None and seat in game.order else None,
    )


def winners(game: ImpostorState) -> list[SeatId]:
    scores = game.scores() if game.step == "over" else {}
    return [player for player, score in scores.items() if 0 < score == max(scores.values())]


def _holder_of(game: ImpostorState, seat: SeatId) -> PhoneHolder | None:
    if not (players := [player for player in game.order if game.phone_of(player) == seat]):
        return None
    player = next((player for player in game.awaited() if player in players), seat)
    if len(players) == 1:
        vote = game.answers.get(player) if game.step == "vote" else None
        return PhoneHolder(player, [], False, _card_of(game, player), vote)
    looking = player if game.step == "look" and player in game.awaited() else game.hand.looking
    card = None if looking is None else _card_of(game, looking)
    return PhoneHolder(player, players, True, card, None)


def _card_of(game: ImpostorState, player: SeatId) -> ImpostorCard:
    secret = game.hand.secret
    if game.hand.fate_of(player):
        return ImpostorCard(None, secret.hint if game.settings.gives_hint else None)
    return ImpostorCard(secret.word, None)
