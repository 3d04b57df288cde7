"""When bots answer, and which speaks next. They speak a few seconds apart, for people to follow."""

from contextlib import suppress
from random import Random

from parlour.games.interface import Context, Refusal
from parlour.games.werewolf.bots import quiet
from parlour.games.werewolf.bots.debate import Debate
from parlour.games.werewolf.bots.evidence import Evidence
from parlour.games.werewolf.bots.mind import Mind
from parlour.games.werewolf.bots.quiet import QuietBot
from parlour.games.werewolf.bots.speech import Bid, Speaker, Urgency
from parlour.games.werewolf.bots.temperament import temperament
from parlour.games.werewolf.knowledge.statements import MOST_STATEMENTS_A_DAY, Statement
from parlour.games.werewolf.knowledge.timed_view import Floor, TimedView
from parlour.games.werewolf.timed import speaking, trials, views
from parlour.games.werewolf.timed.state import TimedState

SECONDS_APART = 5
SECONDS_TO_REPLY = 3
TURNS_TO_A_DEADLOCK = 3
_STATEMENTS_IN_A_SPEECH = 2
_USUAL_A_DAY, _URGENT_A_DAY, _MORE_FOR_EACH_BY_A_PERSON = 8, 11, 2


def let_bots_answer(game: TimedState) -> None:
    step = game.step
    is_secret = step.kind in ("beat", "burial")
    has_a_say, answered = (game.questions, game.picks) if is_secret else (step.asked, game.answers)
    thinking = [bot for bot in _played_by_bots(game) if bot in has_a_say and bot not in answered]
    if not thinking or step.picks == 0:
        return
    random, public = game.random_for("bots"), views.public_view(game)
    random.shuffle(thinking)
    evidence = Evidence(public.square, game.chronicle) if any(map(game.talks, thinking)) else None

    def view_of(bot: int) -> TimedView:
        return views.seen_by(game, public, game.village.players[bot])

    def place_in_the_vote(bot: int) -> int:
        if game.talks(bot):
            return 1 + game.village.players[bot].is_wolf
        return 0 if bot in game.clues and quiet.is_eager(view_of(bot), random) else 3

    if step.kind == "ballot":
        thinking.sort(key=place_in_the_vote)
    for bot in thinking:
        view = view_of(bot)
        answer = _bot(game, bot, view, evidence, random).answer()
        if is_secret:
            game.picks[bot] = {index: tile for index, tile in enumerate(answer) if tile is not None}
        else:
            game.answers[bot] = answer
        game.is_sign_given |= quiet.gives_sign(view, random)
        views.show_answers(game, public)


def let_bots_name_suspects(game: TimedState) -> None:
    random, public = game.random_for("hunch"), views.public_view(game)
    evidence = Evidence(public.square, game.chronicle) if game.talkers() else None
    for bot in game.bots:
        if (player := game.village.players[bot]).alive:
            view = views.seen_by(game, public, player)
            game.picks.setdefault(bot, {0: _bot(game, bot, view, evidence, random).hunch()})


def let_bots_nominate(game: TimedState, context: Context, *, only_once: bool) -> list[Floor]:
    """Each names the player whom it would vote for. Gives the speeches that follow."""
    speeches: list[Floor] = []
    if not game.holds_trials:
        return speeches
    bots, random = [*_played_by_bots(game)], game.random_for("nominations")
    random.shuffle(bots)
    public = views.public_view(game)
    evidence = Evidence(public.square, game.chronicle) if game.talkers() else None
    for bot in bots:
        if not (nominees := trials.nominees(game, bot)):
            continue
        view = views.seen_by(game, public, game.village.players[bot])
        if (nominee := _bot(game, bot, view, evidence, random).nominee()) in nominees:
            assert nominee is not None
            speeches += trials.nominate(game, bot, nominee, context)
            if only_once:
                break
            views.show_answers(game, public)
    return speeches


def let_a_bot_hold_the_floor(game: TimedState, floor: Floor, context: Context) -> None:
    if floor.speaker not in game.talkers():
        return
    player, public = game.village.players[floor.speaker], views.public_view(game)
    view = views.seen_by(game, public, player)
    for turn in range(_STATEMENTS_IN_A_SPEECH):
        mind = _mind_of(game, floor.speaker, view, Evidence(public.square, game.chronicle))
        if statement := Speaker(mind, _people(game)).on_the_floor(floor, is_opening=turn == 0):
            with suppress(Refusal):  # It may have said enough for one day.
                speaking.check_turn(game, player, statement)
                speaking.say(game, player, statement, context)


def _played_by_bots(game: TimedState) -> list[int]:
    """If only absent players can kill, a game never ends. Bots then answer for them."""
    if game.village.turn - game.last_death <= TURNS_TO_A_DEADLOCK:
        return game.bots
    return [at for at in range(len(game.seats)) if game.is_silent(at) or at in game.bots]


def _bot(
    game: TimedState, bot: int, view: TimedView, evidence: Evidence | None, random: Random
) -> QuietBot:
    if evidence and game.talks(bot) and game.village.players[bot].alive:
        return _mind_of(game, bot, view, evidence)
    return QuietBot(view, random)


def _mind_of(game: TimedState, bot: int, view: TimedView, evidence: Evidence) -> Mind:
    """Each has luck of its own, so that what another bot knows cannot sway it."""
    random = game.random_for(f"mind/{bot}/{len(game.chronicle.said)}")
    seed, seat, turn = game.village.chance.seed, game.seats[bot], game.village.turn
    is_casual = game.settings.bots == "casual"
    temper = temperament(seed, seat, len(game.seats), turn, is_casual=is_casual)
    return Mind(view, evidence, temper, random)


def _people(game: TimedState) -> set[int]:
    return set(game.living()).difference(game.bots)


def wait_for_bots(game: TimedState, seconds: int, context: Context) -> None:
    if game.has_bots_to_hear and game.step.kind == "discussion":
        game.next_word.restart(context.now, seconds)


def let_bots_talk(game: TimedState, context: Context, *, only_once: bool) -> bool:
    """Says whether any had something to say."""
    if not (talkers := game.talkers()):
        return False
    public, before = views.public_view(game), len(game.chronicle.said)
    evidence = Evidence(public.square, game.chronicle)
    views_of = {bot: views.seen_by(game, public, game.village.players[bot]) for bot in talkers}
    people = _people(game)
    speakers = [Speaker(_mind_of(game, bot, views_of[bot], evidence), people) for bot in talkers]
    while spoken := _next_statement(game, evidence.today, speakers):
        speaking.say(game, game.village.players[spoken[0]], spoken[1], context)
        if only_once:
            break
        evidence.hear_the_latest()
        for speaker in speakers:
            speaker.mind.rethink()
    return len(game.chronicle.said) > before


def _next_statement(
    game: TimedState, today: Debate, speakers: list[Speaker]
) -> tuple[int, Statement] | None:
    by_bots = sum(said.speaker in game.bots for said in today.said)
    spent = by_bots - _MORE_FOR_EACH_BY_A_PERSON * (len(today.said) - by_bots)
    least = Urgency.SMALL_TALK if spent < _USUAL_A_DAY else Urgency.SECOND_THOUGHTS
    least = least if spent < _URGENT_A_DAY else Urgency.REPORT
    bids: list[tuple[float, int, Bid]] = []
    for speaker in speakers:
        if (so_far := len(today.by_speaker.get(speaker.me, ()))) < MOST_STATEMENTS_A_DAY:
            mind = speaker.mind
            keenness = (mind.temper.talkative + mind.random.random()) / (2 + so_far)
            for bid in speaker.bids():
                if bid.urgency >= least:
                    bids.append((bid.urgency + keenness, speaker.me, bid))
    for _, position, bid in sorted(bids, key=lambda each: -each[0]):
        if statement := bid.words():
            return position, statement
    return None
