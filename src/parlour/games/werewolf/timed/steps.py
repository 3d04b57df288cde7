"""Opening a step: who is asked what, and for how long."""

from parlour.games import prompts
from parlour.games.interface import Context
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.clues import Clue, tell
from parlour.games.werewolf.engine.tasks import Asked, Beat
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.timed import floor, questions, schedule
from parlour.games.werewolf.timed.state import RULES, Step, UnmoderatedState

SECONDS_PER_FURTHER_PICK = 8
BOTS_ALONE_SECONDS = 4
"""A step that asks only bots still takes a moment, so that people can follow it."""
NEWS_SECONDS = 8
"""The page shows what a step led to for this long, while the next one's timer runs."""

_FOLLOWED_BY_NEWS = ("results", "burial", "ballot", "choice")


def open_reveal(game: UnmoderatedState, context: Context) -> None:
    _introduce_pack(game)
    _open(game, Step("reveal", _living(game)), game.settings.reveal_seconds, context)


def open_beat(game: UnmoderatedState, context: Context) -> None:
    living, beat = _living(game), game.beat
    step = Step("results", living, beat=game.beats_played + 1, beats=len(game.beats))
    if beat not in (Beat.CARDS, Beat.SIDES):
        _introduce_pack(game)
    if beat is Beat.RESULTS:
        _open(game, step, _night_seconds(game), context)
        return
    picks = schedule.picks_in(beat, game.beats, game.village)
    step.kind, step.picks, step.is_lettered = "beat", picks, beat in (Beat.CARDS, Beat.SIDES)
    step.tiles = schedule.letters(game.village) if step.is_lettered else living[:]
    _open(game, step, _night_seconds(game, picks), context, questions.for_beat(game))


def open_public_play(game: UnmoderatedState, context: Context) -> None:
    village, call = game.village, game.village.queue[0]
    if call is Call.BURY:
        step = Step("burial", _living(game), call, sorted(village.unburied), picks=1)
        tasks = questions.for_powers(game, [RULES.powers[call]])
        _open(game, step, game.settings.beat_seconds, context, tasks)
    elif call in (Call.VOTE, Call.ANGEL_VOTE):
        _open(
            game, Step("discussion", _living(game), call), game.settings.discussion_seconds, context
        )
        floor.wait_for_bots(game, NEWS_SECONDS, context)
    elif (offer := engine.offer(village, RULES)).form == "ballots":
        open_ballot(game, context)
    else:
        step = Step("choice", offer.actors, call, offer.targets, picks=offer.count)
        _open(game, step, game.settings.choice_seconds, context)


def open_ballot(game: UnmoderatedState, context: Context, among: list[int] | None = None) -> None:
    offer = engine.offer(game.village, RULES)
    is_run_off = among is not None or offer.call is Call.RUN_OFF
    step = Step(
        "ballot", offer.voters, offer.call, among or offer.targets, picks=1, is_run_off=is_run_off
    )
    _open(game, step, game.village.options.vote_seconds, context)


def open_ending(game: UnmoderatedState, context: Context) -> None:
    _open(game, Step("over", []), None, context)


def awaited(game: UnmoderatedState) -> list[int]:
    """Nobody waits for bots. They answer as the step closes, so that they can follow people."""
    return [player for player in game.step.asked if player not in game.bots]


def _open(
    game: UnmoderatedState,
    step: Step,
    seconds: int | None,
    context: Context,
    real_tasks: Asked | None = None,
) -> None:
    reading_time = NEWS_SECONDS if game.step.kind in _FOLLOWED_BY_NEWS else 0
    game.step, game.questions = step, real_tasks or {}
    game.picks, game.is_closing = {}, False
    game.next_word.restart(context.now, None)
    game.timer.stop_idling(context.now)  # Whoever it waited for may have left, or been skipped.
    if step.kind != "over" and not awaited(game):
        is_talk = step.kind == "discussion" and game.talkers()
        seconds = seconds if is_talk else BOTS_ALONE_SECONDS
    if seconds:
        seconds += reading_time
    # The clock stops only in a beat, because any living player can answer that.
    is_idle = all(map(game.has_missed_a_turn, range(len(game.seats))))
    is_abandoned = is_idle and step.kind == "beat" and bool(awaited(game))
    prompts.open_next(game, context.now, seconds, is_abandoned=is_abandoned)


def _night_seconds(game: UnmoderatedState, picks: int = 1) -> int | None:
    seconds = game.settings.beat_seconds
    if seconds is None or (game.settings.untimed_first_night and game.village.turn == 1):
        return None
    return seconds + SECONDS_PER_FURTHER_PICK * (picks - 1)


def _introduce_pack(game: UnmoderatedState) -> None:
    pack = [wolf.position for wolf in game.village.wolves()]
    for wolf in pack:
        tell(game.clues, wolf, Clue("pack", game.village.turn, pack))


def _living(game: UnmoderatedState) -> list[int]:
    return [player.position for player in game.village.players if player.alive]
