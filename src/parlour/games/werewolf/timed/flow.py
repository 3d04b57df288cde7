"""Closing a step, and feeding the engine until people are needed again."""

from contextlib import suppress

from parlour.games import prompts
from parlour.games.ballots import leaders, tallies
from parlour.games.interface import EVERYONE, Context, Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.plays import Decision, Outcome
from parlour.games.werewolf.engine.terms import Call, Phase
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge import awards, deeds, news
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.knowledge.predictions import voted_out_by
from parlour.games.werewolf.knowledge.timed_view import Floor, MissedTurn, Picks, Step
from parlour.games.werewolf.timed import bot_turns, steps, trials
from parlour.games.werewolf.timed.events import (
    ElectionTied,
    SkippedToTheEnd,
    VoteOpened,
    VotesVoided,
)
from parlour.games.werewolf.timed.night import called, picks, questions, together
from parlour.games.werewolf.timed.state import Recess, TimedState


def has_quorum(game: TimedState) -> bool:
    if game.step.called:
        made = [pick for player in game.awaited() for pick in picks.of(game, player)]
        is_answered = all(pick.is_made and pick.tile == pick.target for pick in made)
        return game.settings.calls_end_when_answered and bool(made) and is_answered
    is_discussion = game.step.kind == "discussion"
    if is_discussion and game.answers and not game.settings.majority_opens_vote:
        return True
    return prompts.has_quorum(game, game.awaited(), by_majority=is_discussion)


def close_step_if_answered(game: TimedState, context: Context) -> None:
    if has_quorum(game):
        close_step(game, context)
    elif game.step.kind == "ballot" and game.village.options.dead_have_a_last_vote:
        steps.hurry_the_ghosts(game, context)


def close_step(game: TimedState, context: Context) -> None:
    """End the step with the answers given so far."""
    for player in _still_to_choose(game):
        game.missed[player] = MissedTurn(game.village.turn, game.village.phase)
    bot_turns.let_bots_answer(game)
    match game.step.kind:
        case "reveal":
            game.introduction = None
            context.emit(news.Nightfall(1), EVERYONE)
        case "beat" | "results":
            _close_secret_step(game, context)
            game.beats_played += 1
        case "burial":
            _close_secret_step(game, context)
            _decide(game, game.gathered.pop(Call.BURY, None), context)
        case "candidacy":
            candidates = [player for player, picked in game.answers.items() if player in picked]
            steps.open_ballot(game, context, sorted(candidates))
            return
        case "discussion":
            bot_turns.let_bots_talk(game, context, only_once=False)
            if speeches := bot_turns.let_bots_nominate(game, context, only_once=False):
                game.recess = Recess(0, [], speeches)
                _hear_the_next_speech(game, context)
            else:
                _open_the_vote(game, context)
            return
        case "speech" if game.verdict:
            verdict, game.verdict = game.verdict, None
            _decide(game, _with_sign(game, verdict), context)
        case "speech":
            _hear_the_next_speech(game, context)
            return
        case "ballot" if game.step.call is Call.ELECT:
            _count_election(game, context)
            return
        case "ballot":
            _pass_judgement(game, game.votes(), context)
            return
        case "choice":
            picked = [pick for each in game.answers.values() for pick in each if pick is not None]
            _pass_judgement(game, Decision.of(*picked) if picked else None, context)
            return
    _proceed(game, context)


def play_out(game: TimedState, context: Context) -> None:
    if not set(game.living()).issubset(game.bots):
        raise Refusal("people-still-play")
    while not game.village.victory:
        close_step(game, context)
    context.emit(SkippedToTheEnd(), EVERYONE)


def hold_a_trial(game: TimedState, speeches: list[Floor], context: Context) -> None:
    if speeches:
        trials.adjourn(game, speeches, context)
        _hear_the_next_speech(game, context)


def _hear_the_next_speech(game: TimedState, context: Context) -> None:
    if floor := trials.next_speech(game):
        _give_the_floor(game, floor, context)
        return
    assert game.recess
    recess, game.recess = game.recess, None
    if recess.left == 0:
        bot_turns.let_bots_talk(game, context, only_once=False)
        _open_the_vote(game, context)
        return
    steps.open_discussion(game, None, bot_turns.SECONDS_TO_REPLY, context)
    game.timer.restart(context.now, recess.left and recess.left / 1000)
    game.answers = {player: [] for player in recess.ready if player in game.step.asked}


def _give_the_floor(game: TimedState, floor: Floor, context: Context) -> None:
    steps.open_speech(game, floor, context)
    bot_turns.let_a_bot_hold_the_floor(game, floor, context)


def _open_the_vote(game: TimedState, context: Context) -> None:
    context.emit(VoteOpened(game.village.turn), EVERYONE)
    game.predictions.score_the_guesses(game.guesses, game.village)
    if not game.holds_trials:
        steps.open_ballot(game, context)
    elif accused := trials.accused(game):
        steps.open_ballot(game, context, sorted(accused))
    else:
        game.step.kind = "ballot"  # So that the next step makes room for the news of it.
        _pass_judgement(game, Decision(), context)


def _pass_judgement(game: TimedState, decision: Decision | None, context: Context) -> None:
    """With trials, whoever it votes out speaks first."""
    if decision and game.settings.day == "trials":
        with suppress(Refusal):
            condemned = voted_out_by(engine.play(game.village.copy(), game.rules, decision))
            if condemned is not None:
                game.verdict = decision
                _give_the_floor(game, Floor(condemned, "last-words", condemned), context)
                return
    _decide(game, decision and _with_sign(game, decision), context)
    _proceed(game, context)


def play_within_the_call(game: TimedState, call: Call, context: Context, keep_turn: bool) -> None:
    """Make the play that has been picked now, though its call goes on."""
    questions.gather(game, context)
    decision = game.gathered.pop(call)
    decision.keep_turn = keep_turn
    _decide(game, decision, context)
    game.picks = {}
    _ask_the_called_again(game, context)


def hear_the_next_bot(game: TimedState, context: Context) -> None:
    game.next_word.restart(context.now, None)
    if bot_turns.let_bots_talk(game, context, only_once=True):
        bot_turns.wait_for_bots(game, bot_turns.SECONDS_APART, context)
        return
    nominations = len(game.trial.nominations)
    speeches = bot_turns.let_bots_nominate(game, context, only_once=True)
    if len(game.trial.nominations) > nominations:
        bot_turns.wait_for_bots(game, bot_turns.SECONDS_APART, context)
        hold_a_trial(game, speeches, context)
    elif not game.awaited():
        close_step(game, context)


def withdraw(game: TimedState, player: Player, context: Context) -> None:
    if game.verdict:  # Its ballots must not lapse.
        close_step(game, context)
        if game.village.victory:
            return
    before = _pending_play(game)
    _follow(game, engine.withdraw(game.village, game.rules, player.position), context)
    _go_on_without(game, player.position, before, context)


def fire_a_kept_shot(game: TimedState, target: int, context: Context) -> None:
    if game.verdict:
        raise Refusal("not-your-turn")
    before, step = _pending_play(game), game.step
    outcome = engine.play_open(game.village, game.rules, Call.SHOOT, Decision.of(target))
    _follow(game, outcome, context)
    if step.kind == "ballot":  # At night, only those who must pick again are told.
        context.emit(VotesVoided(target), EVERYONE)
    _go_on_without(game, target, before, context)


def _pending_play(game: TimedState) -> object:
    return game.village.turn, game.village.phase, game.village.queue[:1]


def _go_on_without(game: TimedState, gone: int, pending_before: object, context: Context) -> None:
    step = game.step
    trials.forget(game, gone)
    if game.village.victory or (step.call and pending_before != _pending_play(game)):
        _proceed(game, context)
        return
    step.asked = [asked for asked in step.asked if asked != gone]
    game.questions.pop(gone, None)
    game.picks.pop(gone, None)
    if not step.is_lettered and step.kind != "burial":
        step.tiles = [tile for tile in step.tiles if tile != gone]
    # With open eyes, a night's pick of that player stands and does nothing, since asking again
    # would show it. For the same reason a secret ballot becomes an abstention.
    is_asked_again = step.kind in ("ballot", "choice")
    is_secret = step.kind == "ballot" and not game.settings.open_ballots
    abstention: Picks | None = [None] * (not step.is_among_the_accused) if is_secret else None
    voided = prompts.void_answers(game, gone, lambda it: is_asked_again and gone in it, abstention)
    if step.called and not step.is_lettered:
        voided = [player for player, made in game.picks.items() if gone in made.values()]
        game.picks = {player: made for player, made in game.picks.items() if player not in voided}
    game.voided |= dict.fromkeys(voided, game.prompt)
    if step.called:
        _ask_the_called_again(game, context)
    elif (step.floor and step.floor.accused == gone) or (step.kind == "ballot" and not step.tiles):
        close_step(game, context)
    else:
        close_step_if_answered(game, context)


def _ask_the_called_again(game: TimedState, context: Context) -> None:
    assert game.step.called
    before, asked = game.questions, called.questions_for(game, game.step.called)
    # Whoever is awake stays so, even if the play has just cost them their power.
    game.questions = {player: asked.get(player, []) for player in before}
    for player in list(game.picks):
        if len(game.questions[player]) != len(before[player]):
            del game.picks[player]
    is_spent = game.step.picks and not any(game.questions.values())
    if has_quorum(game) or (is_spent and game.settings.calls_end_when_answered):
        close_step(game, context)


def _still_to_choose(game: TimedState) -> list[int]:
    if game.step.kind == "choice":
        return [player for player in game.awaited() if player not in game.answers]
    people = (player for player in game.questions if player not in game.bots)
    return [player for player in people if picks.is_missed(picks.of(game, player))]


def _close_secret_step(game: TimedState, context: Context) -> None:
    questions.gather(game, context)
    if game.is_hunch and game.picks:
        bot_turns.let_bots_name_suspects(game)
    picks.settle(game, context)


def _proceed(game: TimedState, context: Context) -> None:
    game.recess = None
    village, night = game.village, called if game.settings.night == "called" else together
    while not village.victory:
        call = village.queue[0]
        if game.rules.powers[call].is_public:
            steps.open_public_play(game, context)
            return
        if village.phase is Phase.NIGHT and game.planned_night != village.turn:
            game.planned_night, game.beats_played, game.gathered = village.turn, 0, {}
            night.plan(game)
        if not night.must_wait(game, call):
            _decide(game, game.gathered.pop(call, None), context)
        elif night.open_beat(game, context):
            return
    steps.open_step(game, Step("over", []), None, context)


def _decide(game: TimedState, decision: Decision | None, context: Context) -> None:
    try:
        outcome = engine.play(game.village, game.rules, decision)
    except Refusal as refusal:
        # A choice can lapse between its beat and its play, as when its target leaves the game.
        context.warnings.append(f"a choice counted as no decision, because of {refusal.code}")
        outcome = engine.play(game.village, game.rules, None)
    _follow(game, outcome, context)


def _follow(game: TimedState, outcome: Outcome, context: Context) -> None:
    village, settings = game.village, game.settings
    context.emit(outcome, STORY)
    game.predictions.score_the_vote(outcome)
    awards.note(game.record, village, outcome, game.predictions.scores.values())
    if outcome.night_fell:
        game.predictions.today = {}
    if outcome.deaths:
        game.last_death = outcome.turn
    if outcome.decision.another_vote:
        game.is_sign_given = False
    news.record_clues(village, game.rules, outcome, game.clues)
    deeds.note_play(game.deeds, village, game.rules, outcome, game.questions)
    told = news.announce(
        village,
        game.rules,
        outcome,
        game.held_rumours,
        context,
        open_ballots=settings.open_ballots,
        secret_causes=settings.secret_causes,
    )
    for item in told if settings.bots != "quiet" else ():
        game.chronicle.note(item)


def _with_sign(game: TimedState, decision: Decision) -> Decision:
    if game.is_sign_given and engine.offer(game.village, game.rules).may_ask_another_vote:
        decision.another_vote = True
    return decision


def _count_election(game: TimedState, context: Context) -> None:
    decision, turn = Decision(ballots=game.ballots()), game.village.turn
    totals = votes.totals_of(decision)
    tied = leaders(totals.elements())
    if len(tied) > 1 and not game.step.is_run_off:
        context.emit(ElectionTied(turn, tallies(totals), None), EVERYONE)
        steps.open_ballot(game, context, tied, is_run_off=True)
        return
    if len(tied) > 1:
        drawn = game.random_for("sheriff").choice(tied)
        context.emit(ElectionTied(turn, tallies(totals), drawn), EVERYONE)
        decision.ballots = [b for b in decision.ballots if b.candidate == drawn]
    _decide(game, decision, context)
    _proceed(game, context)
