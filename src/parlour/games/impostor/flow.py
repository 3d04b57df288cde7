"""The steps for each word: look at the cards, say words, vote, and the impostor's last guess."""

from collections import Counter
from random import Random

from parlour.games import prompts
from parlour.games.ballots import Ballot
from parlour.games.impostor.state import (
    Fate,
    Hand,
    ImpostorSettings,
    ImpostorState,
    ImpostorStep,
    PlayedWord,
    Secret,
    WordClue,
)
from parlour.games.interface import Millis, SeatId
from parlour.games.timer import with_time_to_type

FEWEST_PLAYERS = 3
"""For each impostor."""
POINTS_FOR_SPOTTING = 2
POINTS = {"escaped": 4, "guessed": 3}
INTRODUCTION_SECONDS = 45
_FIXED_SECONDS = {"count": 5, "judge": 30, "result": 30, "over": None}
_MAY_SPEAK_FIRST = 0.4
"""Against anybody else. Never would clear the first speaker."""


def deal(settings: ImpostorSettings, order: list[SeatId], secret: Secret, random: Random) -> Hand:
    """It puts `order` into the order of speaking."""
    impostors = random.sample(order, min(settings.impostors, len(order) // FEWEST_PLAYERS))
    weights = [_MAY_SPEAK_FIRST if player in impostors else 1 for player in order]
    (first,) = random.choices(order, weights)
    random.shuffle(order)
    order.sort(key=lambda player: player != first)
    to_say = [WordClue(seat, n + 1) for n in range(settings.rounds) for seat in order]
    return Hand(secret, [Fate(impostor) for impostor in sorted(impostors)], to_say)


def open_step(game: ImpostorState, step: ImpostorStep, now: Millis) -> None:
    game.step = step
    seconds = getattr(game.settings, f"{step}_seconds", _FIXED_SECONDS.get(step))
    if seconds and game.settings.types_clues and step in ("clue", "guess"):
        seconds = with_time_to_type(seconds)
    on_one_phone = sum(game.phone_of(player) == game.lender for player in game.asked())
    extra = INTRODUCTION_SECONDS * bool(game.newcomers)
    prompts.open_next(game, now, seconds and seconds * max(1, on_one_phone) + extra)


def run_out_of_time(game: ImpostorState, now: Millis) -> None:
    """Whoever waits for a shared phone has had no chance to answer, so the step waits for them."""
    sharers = game.sharers() if game.step in ("look", "vote", "guess") else []
    if set(sharers).isdisjoint(game.awaited()):
        close_step(game, now)
    else:
        game.answers |= {player: None for player in game.awaited() if player not in sharers}
        game.timer.restart(now, None)


def close_step(game: ImpostorState, now: Millis) -> None:
    """Whoever has not answered misses their turn."""
    hand = game.hand
    match game.step:
        case "look" | "clue":
            if game.step == "clue":
                hand.said.append(hand.to_say.pop(0))
            game.newcomers = []
            open_step(game, "clue" if hand.to_say else "vote", now)
        case "vote":
            hand.ballots = [Ballot(by, at) for by, at in game.answers.items() if at is not None]
            hand.accused, hand.looking = _most_accused(hand), None
            open_step(game, "count", now)
        case "count" if hand.caught():
            open_step(game, "guess", now)
        case "count" | "guess":
            _judge_the_next_guess(game, now)
        case "judge":
            fate, verdicts = hand.fate_of(hand.to_judge.pop(0)), [*game.answers.values()]
            if fate and 2 * verdicts.count(fate.impostor) > len(verdicts):
                fate.result = "guessed"
            _judge_the_next_guess(game, now)
        case "result":
            game.hand = deal(game.settings, game.order, game.to_come.pop(0), game.chance.draw())
            open_step(game, "look", now)


def _most_accused(hand: Hand) -> list[SeatId]:
    """As many as there are impostors, but none who is tied with somebody left out."""
    places = sum(fate.result != "left" for fate in hand.fates)
    ranked = Counter(ballot.candidate for ballot in hand.ballots).most_common()
    bar = ranked[places][1] if len(ranked) > places else 0
    return [player for player, votes in ranked if votes > bar]


def _judge_the_next_guess(game: ImpostorState, now: Millis) -> None:
    hand = game.hand
    if hand.to_judge:
        open_step(game, "judge", now)
        return
    for fate in hand.fates:
        if fate.result == "unfinished":
            fate.result = "caught" if fate.impostor in hand.accused else "escaped"
    insiders = [player for player in game.order if not hand.fate_of(player)]
    spotters = [ballot.voter for ballot in hand.ballots if hand.fate_of(ballot.candidate)]
    if all(fate.result == "left" for fate in hand.fates):
        spotters = insiders
    points = {player: POINTS_FOR_SPOTTING for player in insiders if player in spotters}
    points |= {fate.impostor: POINTS[fate.result] for fate in hand.fates if fate.result in POINTS}
    _put_away(game, points, now)


def _put_away(game: ImpostorState, points: dict[SeatId, int], now: Millis) -> None:
    hand, secret = game.hand, game.hand.secret
    game.played.append(
        PlayedWord(secret.word, secret.category, hand.fates, hand.said, hand.ballots, points)
    )
    game.newcomers, hand.looking = [], None
    open_step(game, "result" if game.to_come and _can_go_on(game) else "over", now)


def _can_go_on(game: ImpostorState) -> bool:
    return len(game.order) >= FEWEST_PLAYERS and game.lender in game.order


def remove(game: ImpostorState, gone: SeatId, now: Millis) -> None:
    hand, was_asked = game.hand, gone in game.asked()
    was_judged = game.step == "judge" and hand.to_judge[0] == gone
    game.order.remove(gone)
    hand.to_say = [clue for clue in hand.to_say if clue.player != gone]
    hand.accused = [player for player in hand.accused if player != gone]
    hand.to_judge = [player for player in hand.to_judge if player != gone]
    hand.looking = None if gone in (hand.looking, game.lender) else hand.looking
    prompts.void_answers(game, gone, lambda named: named == gone)
    if gone == game.lender:
        game.lender = next((p for p in game.order if p not in game.phoneless), gone)
    if game.step != "result" and (fate := hand.fate_of(gone)):
        fate.result = "left"
    is_counted = game.step in ("count", "guess", "judge") and game.lender != gone
    if game.step == "result" and not _can_go_on(game):
        open_step(game, "over", now)
    elif game.step != "result" and (was_judged or all(f.result == "left" for f in hand.fates)):
        _judge_the_next_guess(game, now)
    elif not (_can_go_on(game) or is_counted):
        _put_away(game, {}, now)
    elif game.step == "clue" and was_asked:
        open_step(game, "clue" if hand.to_say else "vote", now)
    elif game.step != "count" and not game.awaited():
        close_step(game, now)
