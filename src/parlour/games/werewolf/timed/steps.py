"""Opening a step: who is asked what, and for how long."""

from typing import cast

from parlour.games import prompts
from parlour.games.interface import Context
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.clues import introduce
from parlour.games.werewolf.engine.questions import Questions
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.knowledge.timed_view import NEWS_SECONDS, Floor, Step, Trial
from parlour.games.werewolf.timed.night import narrator, questions
from parlour.games.werewolf.timed.settings import StepName
from parlour.games.werewolf.timed.state import TimedState

BOTS_ALONE_SECONDS = 4
"""A step that asks only bots still takes a moment, so that people can follow it."""
GHOSTS_SECONDS = 10
SPEECH_SECONDS, LAST_WORDS_SECONDS, BOTS_SPEECH_SECONDS = 30, 15, 7


def open_reveal(game: TimedState, context: Context) -> None:
    introduce_pack(game)
    open_step(game, Step("reveal", game.living()), game.settings.reveal_seconds, context)


def open_public_play(game: TimedState, context: Context) -> None:
    village, settings, call = game.village, game.settings, game.village.queue[0]
    if call is Call.BURY:
        step = Step("burial", game.living(), call, sorted(village.unburied), picks=1)
        asked = questions.for_powers(game, [game.rules.powers[call]])
        open_step(game, step, settings.beat_seconds, context, asked)
    elif call in (Call.VOTE, Call.ANGEL_VOTE):
        game.trial = Trial()
        open_discussion(game, settings.discussion_seconds, NEWS_SECONDS, context)
    elif call is Call.ELECT and settings.day == "trials":
        step = Step("candidacy", game.living(), call, game.living(), picks=1)
        open_step(game, step, settings.choice_seconds, context)
    elif (offer := engine.offer(village, game.rules)).form == "ballots":
        open_ballot(game, context)
    else:
        step = Step("choice", offer.actors, call, offer.targets, picks=offer.count)
        open_step(game, step, settings.choice_seconds, context)


def open_discussion(
    game: TimedState, seconds: int | None, bots_wait: int, context: Context
) -> None:
    open_step(game, Step("discussion", game.living(), game.village.queue[0]), seconds, context)
    game.next_word.restart(context.now, bots_wait if game.has_bots_to_hear else None)


def open_speech(game: TimedState, floor: Floor, context: Context) -> None:
    seconds = LAST_WORDS_SECONDS if floor.purpose == "last-words" else SPEECH_SECONDS
    step = Step("speech", [floor.speaker], game.village.queue[0], floor=floor)
    open_step(game, step, seconds, context)


def open_ballot(
    game: TimedState, context: Context, among: list[int] | None = None, *, is_run_off: bool = False
) -> None:
    offer = engine.offer(game.village, game.rules)
    step = Step("ballot", offer.voters, offer.call, among or offer.targets, picks=1)
    step.is_run_off = is_run_off or offer.call is Call.RUN_OFF
    step.is_among_the_accused = game.holds_trials
    step.may_abstain = game.settings.may_abstain or step.is_among_the_accused
    step.may_vote_for_oneself = game.rules.may_vote_for_oneself
    open_step(game, step, game.village.options.vote_seconds, context)
    hurry_the_ghosts(game, context)


def hurry_the_ghosts(game: TimedState, context: Context) -> None:
    """The dead may have put their phones away, so a vote waits only a moment for them alone."""
    missing = {player for player in game.awaited() if player not in game.answers}
    ends_at, soon = game.timer.ends_at, context.now + 1000 * GHOSTS_SECONDS
    if missing and missing.isdisjoint(game.living()) and (ends_at is None or ends_at > soon):
        game.timer.restart(context.now, GHOSTS_SECONDS)


def open_step(
    game: TimedState,
    step: Step,
    seconds: int | None,
    context: Context,
    asked: Questions | None = None,
) -> None:
    follows_news = _brings_news(game.step) and step.kind != "speech"
    has_run_out = game.timer.ends_at is not None and game.timer.ends_at <= context.now
    is_anyone_awake = not (game.step.called and has_run_out)
    game.step, game.questions, game.picks = step, asked or {}, {}
    game.next_word.restart(context.now, None)
    game.timer.stop_idling(context.now)  # Whoever it waited for may have left, or been skipped.
    if step.kind != "over" and not game.awaited():
        is_talk = step.kind == "discussion" and game.has_bots_to_hear
        seconds = seconds if is_talk else BOTS_SPEECH_SECONDS if step.floor else BOTS_ALONE_SECONDS
    lead_in = 0
    if game.are_eyes_closed:
        lead_in = NEWS_SECONDS * follows_news + narrator.SECONDS_TO_CLOSE_EYES * is_anyone_awake
    elif seconds and follows_news:
        seconds += NEWS_SECONDS
    name = cast(StepName, step.called.call if step.called else step.kind)
    seconds = game.settings.step_seconds.get(name, seconds)
    # The clock stops only in a step that any living player can answer.
    can_be_woken = step.kind == ("discussion" if game.settings.night == "called" else "beat")
    is_idle = can_be_woken and all(map(game.is_silent, range(len(game.seats))))
    prompts.open_next(game, context.now, seconds, is_abandoned=is_idle and bool(game.awaited()))
    if name not in game.settings.step_seconds:
        game.timer.extend(1000 * lead_in)
    narrator.wait_if_gone(game, context.now)


def introduce_pack(game: TimedState) -> None:
    pack = [wolf.position for wolf in game.village.wolves()]
    introduce(game.clues, "pack", game.village.turn, pack)


def _brings_news(step: Step) -> bool:
    ends_the_night = 0 < step.beats == step.beat
    is_last_words = step.floor is not None and step.floor.purpose == "last-words"
    return ends_the_night or is_last_words or step.kind in ("burial", "ballot", "choice")
