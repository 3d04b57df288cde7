"""Closing a step, and feeding the engine until people are needed again."""

from random import Random

from parlour.games import prompts
from parlour.games.ballots import Tally, leaders, tallies
from parlour.games.interface import EVERYONE, Context, Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.bots import quiet as bots
from parlour.games.werewolf.bots.evidence import Evidence
from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.terms import Call, Phase
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge import awards, news
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.timed import floor, picks, steps, views
from parlour.games.werewolf.timed.commands import Picks
from parlour.games.werewolf.timed.events import ElectionTied
from parlour.games.werewolf.timed.questions import gather
from parlour.games.werewolf.timed.schedule import beats_tonight, must_wait
from parlour.games.werewolf.timed.state import RULES, UnmoderatedState

TURNS_TO_A_DEADLOCK = 3


def has_quorum(game: UnmoderatedState) -> bool:
    awaited = steps.awaited(game)
    if game.takes_picks:
        return all(picks.is_done(game, game.village.players[position]) for position in awaited)
    return prompts.has_quorum(game, awaited, by_majority=game.step.kind == "discussion")


def close_step_if_answered(game: UnmoderatedState, context: Context) -> None:
    if has_quorum(game):
        close_step(game, context)


def close_step(game: UnmoderatedState, context: Context) -> None:
    """End the step with the answers given so far."""
    game.record_missed(_still_to_choose(game))
    _let_bots_answer(game)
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
        case "discussion":
            floor.let_bots_talk(game, context, only_once=False)
            steps.open_ballot(game, context)
            return
        case "ballot" if game.step.call is Call.ELECT:
            _count_election(game, context)
            return
        case "ballot":
            _decide(game, _with_sign(game, Decision(ballots=game.first_picks())), context)
        case "choice":
            picked = (
                pick for answer in game.answers.values() for pick in answer if pick is not None
            )
            _decide(game, _with_sign(game, Decision.of(*picked)), context)
    _proceed(game, context)


def hear_the_next_bot(game: UnmoderatedState, context: Context) -> None:
    game.next_word.restart(context.now, None)
    if floor.let_bots_talk(game, context, only_once=True):
        floor.wait_for_bots(game, floor.SECONDS_APART, context)
    elif not steps.awaited(game):
        close_step(game, context)


def withdraw(game: UnmoderatedState, player: Player, context: Context) -> None:
    village, step, gone = game.village, game.step, player.position
    pending = (village.turn, village.phase, village.queue[:1])
    _follow(game, engine.withdraw(village, RULES, gone), context)
    is_moot = step.call and pending != (village.turn, village.phase, village.queue[:1])
    if village.victory or is_moot:
        _proceed(game, context)
        return
    step.asked = [asked for asked in step.asked if asked != gone]
    game.questions.pop(gone, None)
    game.picks.pop(gone, None)
    if not step.is_lettered and step.kind != "burial":
        step.tiles = [tile for tile in step.tiles if tile != gone]
    # At night a pick of that player stands and does nothing, since asking again would show it.
    # For the same reason a secret ballot becomes an abstention.
    is_asked_again = step.kind in ("ballot", "choice")
    is_secret = step.kind == "ballot" and not game.settings.open_ballots
    abstention: Picks | None = [None] if is_secret else None
    voided = prompts.void_answers(game, gone, lambda it: is_asked_again and gone in it, abstention)
    game.record_voided(voided)
    close_step_if_answered(game, context)


def hand_to_bot(game: UnmoderatedState, player: Player, context: Context) -> None:
    game.bots = sorted([*game.bots, player.position])
    game.timer.stop_idling(context.now)
    floor.wait_for_bots(game, floor.SECONDS_APART, context)
    close_step_if_answered(game, context)


def take_from_bot(game: UnmoderatedState, player: Player) -> None:
    game.bots.remove(player.position)
    game.last_answers[player.position] = game.village.turn


def _still_to_choose(game: UnmoderatedState) -> list[int]:
    if game.step.kind == "choice":
        silent = [player for player in game.step.asked if player not in game.answers]
    else:
        silent = picks.missing_their_turn(game)
    return [player for player in silent if player not in game.bots]


def _close_secret_step(game: UnmoderatedState, context: Context) -> None:
    gather(game, context)
    if game.step.kind == "results" and game.picks:
        _let_bots_name_suspects(game)
    picks.settle(game, game.night().prey, context)


def _proceed(game: UnmoderatedState, context: Context) -> None:
    village = game.village
    while not village.victory:
        call = village.queue[0]
        if RULES.powers[call].is_public:
            steps.open_public_play(game, context)
            return
        if village.phase is Phase.NIGHT and game.planned_night != village.turn:
            game.planned_night, game.beats = village.turn, beats_tonight(village)
            game.beats_played, game.gathered = 0, {}
        if must_wait(call, game.beats, game.beats_played):
            steps.open_beat(game, context)
            return
        _decide(game, game.gathered.pop(call, None), context)
    steps.open_ending(game, context)


def _decide(game: UnmoderatedState, decision: Decision | None, context: Context) -> None:
    try:
        outcome = engine.play(game.village, RULES, decision)
    except Refusal as refusal:
        # A choice can lapse between its beat and its play, as when its target leaves the game.
        context.warnings.append(f"a choice counted as no decision, because of {refusal.code}")
        outcome = engine.play(game.village, RULES, None)
    _follow(game, outcome, context)


def _follow(game: UnmoderatedState, outcome: Outcome, context: Context) -> None:
    context.emit(outcome, STORY)
    awards.note(game.record, game.village, outcome)
    if outcome.deaths:
        game.last_death = outcome.turn
    if outcome.decision.another_vote:
        game.is_sign_given = False
    news.record_clues(game.village, RULES, outcome, game.clues)
    is_open = game.settings.open_ballots
    told = news.announce(
        game.village, RULES, outcome, game.held_rumours, context, open_ballots=is_open
    )
    for item in told if game.settings.bots == "talking" else ():
        game.chronicle.note(item)


def _with_sign(game: UnmoderatedState, decision: Decision) -> Decision:
    if game.is_sign_given and engine.offer(game.village, RULES).may_ask_another_vote:
        decision.another_vote = True
    return decision


def _count_election(game: UnmoderatedState, context: Context) -> None:
    decision, turn = Decision(ballots=game.first_picks()), game.village.turn
    totals = votes.totals_of(decision)
    tied = leaders(totals.elements())
    if len(tied) > 1 and not game.step.is_run_off:
        context.emit(ElectionTied(turn, tallies(totals), None), EVERYONE)
        steps.open_ballot(game, context, among=tied)
        return
    if len(tied) > 1:
        drawn = game.random_for("sheriff").choice(tied)
        context.emit(ElectionTied(turn, tallies(totals), drawn), EVERYONE)
        decision.totals = [Tally(drawn, 1)]
    _decide(game, decision, context)
    _proceed(game, context)


def _let_bots_answer(game: UnmoderatedState) -> None:
    step = game.step
    is_secret = step.kind in ("beat", "burial")
    has_a_say, answered = (game.questions, game.picks) if is_secret else (step.asked, game.answers)
    thinking = [bot for bot in _played_by_bots(game) if bot in has_a_say and bot not in answered]
    if not thinking or step.picks == 0:
        return
    random, public = game.random_for("bots"), views.public_view(game)
    random.shuffle(thinking)
    evidence = Evidence(public.square, game.chronicle) if any(map(game.talks, thinking)) else None

    def view_of(bot: int) -> views.UnmoderatedView:
        return views.seen_by(game, public, game.village.players[bot])

    def place_in_the_vote(bot: int) -> int:
        if game.talks(bot):
            return 1 + game.village.players[bot].is_wolf
        return 0 if bot in game.clues and bots.is_eager(view_of(bot), random) else 3

    if step.kind == "ballot":
        thinking.sort(key=place_in_the_vote)
    for bot in thinking:
        view = view_of(bot)
        answer = _bot(game, view, evidence, random).answer()
        if is_secret:
            game.picks[bot] = {index: tile for index, tile in enumerate(answer) if tile is not None}
        else:
            game.answers[bot] = answer
        game.is_sign_given |= bots.gives_sign(view, random)
        views.show_answers(game, public)


def _let_bots_name_suspects(game: UnmoderatedState) -> None:
    random, public = game.random_for("hunch"), views.public_view(game)
    evidence = Evidence(public.square, game.chronicle) if game.talkers() else None
    for bot in game.bots:
        if (player := game.village.players[bot]).alive:
            view = views.seen_by(game, public, player)
            game.picks.setdefault(bot, {0: _bot(game, view, evidence, random).hunch()})


def _bot(
    game: UnmoderatedState, view: views.UnmoderatedView, evidence: Evidence | None, random: Random
) -> bots.QuietBot:
    assert view.me
    if evidence and game.talks(position := view.me.card.position):
        return floor.mind_of(game, position, view, evidence)
    return bots.QuietBot(view, random)


def _played_by_bots(game: UnmoderatedState) -> list[int]:
    """If only absent players can kill, a game never ends. Bots then answer for them."""
    if game.village.turn - game.last_death <= TURNS_TO_A_DEADLOCK:
        return game.bots
    return [
        position
        for position in range(len(game.seats))
        if game.has_missed_a_turn(position) or position in game.bots
    ]
