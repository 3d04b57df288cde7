"""How Classic moves from step to step, and what it announces on the way."""

from parlour.games import prompts
from parlour.games.ballots import Ballot, leaders
from parlour.games.interface import EVERYONE, Context
from parlour.games.werewolf import engine
from parlour.games.werewolf.classic import events
from parlour.games.werewolf.classic.state import STEP_OF_CALL, ClassicState, ClassicStep, Vision
from parlour.games.werewolf.engine.decisions import Decision, Target
from parlour.games.werewolf.engine.outcome import Death, Outcome
from parlour.games.werewolf.engine.terms import Call, Cause
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge import awards
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.timed import picks

_VOTING_STEPS = (ClassicStep.WOLVES, ClassicStep.VOTE)


def open_step(game: ClassicState, step: ClassicStep, context: Context) -> None:
    game.introduction = None
    game.step, timers, turn = step, game.settings.timers, game.village.turn
    game.picks, game.is_closing = {}, False
    seconds = getattr(timers, step) if timers and step is not ClassicStep.OVER else None
    # The clock stops only in a discussion, because any living player can end that.
    is_idle = turn - game.last_active_turn > game.settings.idle_turns
    is_abandoned = is_idle and step is ClassicStep.DISCUSSION
    prompts.open_next(game, context.now, seconds, is_abandoned=is_abandoned)
    if step is ClassicStep.VOTE:
        context.emit(events.VoteOpened(turn), EVERYONE)
    if step is ClassicStep.WOLVES:
        context.emit(events.NightFell(turn), EVERYONE)


def close_step(game: ClassicState, context: Context) -> None:
    """End the step with the answers given so far."""
    game.record_missed(_still_to_choose(game))
    match game.step:
        case ClassicStep.REVEAL:
            open_step(game, ClassicStep.WOLVES, context)
        case ClassicStep.DISCUSSION:
            open_step(game, ClassicStep.VOTE, context)
        case ClassicStep.WOLVES:
            for wolf in game.village.wolves():
                if wolf.position in game.picks and game.answers.get(wolf.position) is not None:
                    record(game, wolf, "hunt", game.answers[wolf.position], context)
            prey = leaders(ballot.candidate for ballot in ballots(game))
            decide(game, Decision.of(*prey) if len(prey) == 1 else None, context)
        case ClassicStep.VOTE:
            decide(game, Decision(ballots=ballots(game)), context)
        case ClassicStep.SEER if (target := _picked_for_power(game)[0]) is not None:
            inspect(game, _holder(game), target, context)
        case ClassicStep.WITCH:
            _pour_what_was_picked(game, context)
        case _:
            decide(game, None, context)


def close_soon_if_picked(game: ClassicState, context: Context) -> None:
    village, is_for_all = game.village, game.settings.everyone_picks
    awaited = (
        village.living() if is_for_all else game.rules.powers[village.queue[0]].actors(village)
    )
    if all(picks.is_done(game, player) or player.position in game.answers for player in awaited):
        picks.close_soon(game, context.now)


def close_step_if_answered(game: ClassicState, context: Context) -> None:
    village = game.village
    asked = village.wolves() if game.step is ClassicStep.WOLVES else village.living()
    awaited, is_discussion = [p.position for p in asked], game.step is ClassicStep.DISCUSSION
    if game.answers and prompts.has_quorum(game, awaited, by_majority=is_discussion):
        close_step(game, context)


def ballots(game: ClassicState) -> list[Ballot]:
    votes = sorted(game.answers.items())
    return [Ballot(voter, candidate) for voter, candidate in votes if candidate is not None]


def record(
    game: ClassicState,
    player: Player,
    name: events.MoveName,
    target: int | None,
    context: Context,
    keep_turn: bool = False,
) -> None:
    made = events.MoveMade(game.village.turn, game.step, player.position, name, target, keep_turn)
    context.emit(made, STORY)


def inspect(game: ClassicState, player: Player, target: int, context: Context) -> None:
    turn = game.village.turn
    record(game, player, "inspect", target, context)
    decide(game, Decision.of(target), context)
    game.visions.append(Vision(turn, target, game.village.players[target].role))


def decide(game: ClassicState, decision: Decision | None, context: Context) -> None:
    if not (decision and decision.keep_turn):
        picks.settle(game, [target.player for target in (decision or Decision()).targets], context)
    _follow(game, engine.play(game.village, game.rules, decision), context)


def shoot(game: ClassicState, target: int, context: Context) -> None:
    if game.step is ClassicStep.SHOT:
        decide(game, Decision.of(target), context)
        return
    outcome = engine.play_open(game.village, game.rules, Call.SHOOT, Decision.of(target))
    _follow_interruption(game, outcome, target, context)


def withdraw(game: ClassicState, player: Player, context: Context) -> None:
    outcome = engine.withdraw(game.village, game.rules, player.position)
    _follow_interruption(game, outcome, player.position, context)


def _holder(game: ClassicState) -> Player:
    return game.rules.powers[game.village.queue[0]].actors(game.village)[0]


def _still_to_choose(game: ClassicState) -> list[int]:
    if game.step is ClassicStep.SHOT:
        return engine.offer(game.village, game.rules).actors
    return [player for player in picks.missing_their_turn(game) if player not in game.answers]


def _picked_for_power(game: ClassicState) -> list[int | None]:
    return picks.targets_of(game, _holder(game))


def _pour_what_was_picked(game: ClassicState, context: Context) -> None:
    healed, poisoned = _picked_for_power(game)
    doses = []
    if healed is not None:
        record(game, _holder(game), "heal", healed, context)
        doses.append(Target(healed, heal=True))
    if poisoned is not None:
        record(game, _holder(game), "poison", poisoned, context)
        doses.append(Target(poisoned, poison=True))
    decide(game, Decision(doses) if doses else None, context)


def _follow_interruption(game: ClassicState, outcome: Outcome, gone: int, context: Context) -> None:
    game.record_voided(prompts.void_answers(game, gone, lambda vote: vote == gone))
    _follow(game, outcome, context)
    if game.picks:
        close_soon_if_picked(game, context)
    else:
        close_step_if_answered(game, context)


def _follow(game: ClassicState, outcome: Outcome, context: Context) -> None:
    context.emit(outcome, STORY)
    awards.note(game.record, game.village, outcome)
    for announcement in _announcements(game, outcome):
        context.emit(announcement, EVERYONE)
    village = game.village
    step = ClassicStep.OVER if village.victory else STEP_OF_CALL[village.queue[0]]
    same_play = {ClassicStep.REVEAL: ClassicStep.WOLVES, ClassicStep.VOTE: ClassicStep.DISCUSSION}
    if step is not same_play.get(game.step, game.step):
        open_step(game, step, context)


def _announcements(game: ClassicState, outcome: Outcome) -> list[events.Announcement]:
    village = game.village

    def fallen(death: Death) -> events.Fallen:
        return events.Fallen(death.player, village.players[death.player].role, death.cause)

    by_cause = {death.cause: fallen(death) for death in outcome.deaths}
    news: list[events.Announcement] = []
    if Cause.LEFT in by_cause:
        news.append(events.PlayerLeft(by_cause[Cause.LEFT]))
    if outcome.call is Call.SHOOT and outcome.about:
        news.append(events.ShotFired(fallen(outcome.deaths[0]), game.step in _VOTING_STEPS))
    if outcome.call is Call.VOTE:
        lynched = by_cause.get(Cause.VOTE)
        news.append(events.VoteCounted(outcome.turn, outcome.decision.ballots, lynched))
    if outcome.dawned:
        deaths = [fallen(death) for death in outcome.deaths if death.when == "dawn"]
        if game.settings.secret_causes:
            deaths = [events.Fallen(death.player, death.role, None) for death in deaths]
        saved = any(village.players[rescued.player].alive for rescued in outcome.rescued)
        news.append(events.DawnBroke(outcome.turn, deaths, saved))
    if village.victory:
        return [*news, events.GameWon(village.victory.by)]
    armed = [dead for dead in outcome.deaths if game.may_shoot(village.players[dead.player])]
    return [*news, *(events.ShotEarned(dead.player) for dead in armed)]
