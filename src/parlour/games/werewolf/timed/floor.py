"""Which bot speaks next. They speak a few seconds apart, so that people can follow."""

from parlour.games.interface import Context
from parlour.games.werewolf.bots.evidence import Evidence
from parlour.games.werewolf.bots.mind import Mind, temperament
from parlour.games.werewolf.bots.speech import Bid, Speaker, Urgency
from parlour.games.werewolf.knowledge.statements import MOST_STATEMENTS_A_DAY, Statement
from parlour.games.werewolf.timed import speaking as rules
from parlour.games.werewolf.timed import views
from parlour.games.werewolf.timed.state import UnmoderatedState

SECONDS_APART = 5
SECONDS_TO_REPLY = 3
_USUAL_A_DAY, _URGENT_A_DAY, _MORE_FOR_EACH_BY_A_PERSON = 6, 11, 2


def mind_of(
    game: UnmoderatedState, bot: int, view: views.UnmoderatedView, evidence: Evidence
) -> Mind:
    """Each has luck of its own, so that what another bot knows cannot sway it."""
    random = game.random_for(f"mind/{bot}/{len(game.chronicle.said)}")
    return Mind(view, evidence, temperament(game.village.chance.seed, bot, len(game.seats)), random)


def wait_for_bots(game: UnmoderatedState, seconds: int, context: Context) -> None:
    if game.talkers() and game.step.kind == "discussion":
        game.next_word.restart(context.now, seconds)


def let_bots_talk(game: UnmoderatedState, context: Context, *, only_once: bool) -> bool:
    """Says whether any had something to say."""
    if not (talkers := game.talkers()):
        return False
    public, before = views.public_view(game), len(game.chronicle.said)
    evidence = Evidence(public.square, game.chronicle)
    minds = [
        mind_of(game, bot, views.seen_by(game, public, game.village.players[bot]), evidence)
        for bot in talkers
    ]
    while spoken := _next_statement(game, minds):
        rules.say(game, game.village.players[spoken[0]], spoken[1], context)
        if only_once:
            break
        evidence = Evidence(public.square, game.chronicle)
        for mind in minds:
            mind.rethink(evidence)
    return len(game.chronicle.said) > before


def _next_statement(game: UnmoderatedState, minds: list[Mind]) -> tuple[int, Statement] | None:
    speakers = [said.speaker for said in game.chronicle.said_in(game.village.turn)]
    by_bots = sum(speaker in game.bots for speaker in speakers)
    spent = by_bots - _MORE_FOR_EACH_BY_A_PERSON * (len(speakers) - by_bots)
    least = Urgency.SMALL_TALK if spent < _USUAL_A_DAY else Urgency.SECOND_THOUGHTS
    least = least if spent < _URGENT_A_DAY else Urgency.REPORT
    bids: list[tuple[float, int, Bid]] = []
    for mind in minds:
        if speakers.count(mind.position) < MOST_STATEMENTS_A_DAY:
            keenness = (mind.temper.talkative + mind.random.random()) / 2
            own = (bid for bid in Speaker(mind).bids() if bid.urgency >= least)
            bids += [(bid.urgency + keenness, mind.position, bid) for bid in own]
    for _, speaker, bid in sorted(bids, key=lambda each: -each[0]):
        if statement := bid.words():
            return speaker, statement
    return None
