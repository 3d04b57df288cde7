"""What a play tells the whole village."""

from collections.abc import Iterator
from typing import Literal

from parlour.games.interface import EVERYONE, Context
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.powers import Ballot, Tally
from parlour.games.werewolf.terms import Call, Cause, MarkName, Phase, Role, Side, VoteResult
from parlour.games.werewolf.village import Village

PUBLIC_CALLS = frozenset(
    {
        Call.ELECT,
        Call.VOTE,
        Call.ANGEL_VOTE,
        Call.RUN_OFF,
        Call.JUDGE_VOTE,
        Call.SETTLE,
        Call.DELEGATE,
        Call.SHOOT,
        Call.BAN,
        Call.BURY,
    }
)


class Casualty(Message):
    player: int
    cause: Cause | None
    """`None` at dawn, when causes are secret."""


class Unmasked(Message):
    player: int
    role: Role


class Bulletin(Tagged):
    """A play made in front of everyone, a dawn, a dusk, or a player's departure."""

    turn: int
    occasion: Literal["play", "dawn", "dusk", "departure"]
    deaths: list[Casualty]
    revealed: list[Unmasked]
    call: Call | None = None
    actors: list[int] = []
    targets: list[int] = []
    """Whom the play chose, or the nominees of a vote."""
    vote: VoteResult | None = None
    tallies: list[Tally] = []
    ballots: list[Ballot] = []
    """Empty if the ballots were secret, or only totals were entered."""
    pardoned: list[int] = []


class Rumour(Tagged):
    """Something that the rules let everyone hear, without saying who it is about."""

    turn: int
    topic: Literal[
        "growl", "vision", "thief-card", "dog-wolf-side", "wild-child", "charmed", "revenge"
    ]
    role: Role | None = None
    side: Side | None = None
    players: list[int] = []


class Nightfall(Tagged):
    turn: int


News = Bulletin | Rumour | Nightfall


def announce(
    village: Village, outcome: Outcome, held: list[Rumour], context: Context, *, open_ballots: bool
) -> None:
    """Rumours of the night are `held` until dawn, so that their timing tells nothing."""
    held += _rumours(village, outcome)
    news: list[News] = [*_bulletins(village, outcome, open_ballots)]
    is_public_hour = village.phase is Phase.DAY or outcome.night_fell
    news += [rumour for rumour in held if is_public_hour or rumour.topic == "revenge"]
    held[:] = [rumour for rumour in held if rumour not in news]
    if outcome.night_fell and not village.victory:
        news.append(Nightfall(village.turn))
    for item in news:
        context.emit(item, EVERYONE)


def _bulletins(village: Village, outcome: Outcome, open_ballots: bool) -> Iterator[Bulletin]:
    def bulletin(when: Literal["play", "dawn", "dusk"]) -> Bulletin:
        elsewhere = {death.player for death in outcome.deaths if death.when != when}
        deaths = [Casualty(d.player, d.cause) for d in outcome.deaths if d.when == when]
        here = {death.player for death in deaths}
        revealed = [
            Unmasked(position, village.players[position].role)
            for position in outcome.revealed
            if position in here or (when == "play" and position not in elsewhere)
        ]
        return Bulletin(outcome.turn, when, deaths, revealed)

    if outcome.call is None or outcome.call in PUBLIC_CALLS:
        play = bulletin("play")
        play.occasion, play.call = "play" if outcome.call else "departure", outcome.call
        play.actors, play.pardoned = outcome.actors, outcome.pardoned
        if outcome.call is not Call.BURY:
            play.targets = outcome.named or [target.player for target in outcome.decision.targets]
        play.vote, play.tallies = outcome.vote, outcome.tallies
        play.ballots = outcome.decision.ballots if open_ballots else []
        yield play
    if outcome.dawned:
        dawn = bulletin("dawn")
        dawn.deaths = [Casualty(player, None) for player in sorted(d.player for d in dawn.deaths)]
        yield dawn
    if any(death.when == "dusk" for death in outcome.deaths):
        yield bulletin("dusk")


def _rumours(village: Village, outcome: Outcome) -> Iterator[Rumour]:
    options, turn = village.options, outcome.turn
    match outcome.call:
        case Call.LOOK if options.seer_is_talkative and outcome.decision.targets:
            yield Rumour(turn, "vision", outcome.role, outcome.side)
        case Call.STEAL if options.reveal_thief_card and outcome.role:
            yield Rumour(turn, "thief-card", outcome.role)
        case Call.CHOOSE_SIDE if options.reveal_dog_wolf_side:
            yield Rumour(turn, "dog-wolf-side", side=outcome.side)
        case Call.CHARM if options.reveal_charmed and outcome.decision.targets:
            yield Rumour(
                turn, "charmed", players=sorted(t.player for t in outcome.decision.targets)
            )
    is_infection = any(target.infect for target in outcome.decision.targets)
    has_turned = any(village.players[p].role is Role.WILD_CHILD for p in outcome.turned)
    if options.reveal_wild_child_turning and has_turned and not is_infection:
        yield Rumour(turn, "wild-child")
    is_avenged = any(
        mark.name is MarkName.POWERLESS and mark.cause is Cause.ANCIENT
        for position in outcome.disarmed
        for mark in village.players[position].marks
    )
    if is_avenged and options.reveal_on_death:
        yield Rumour(turn, "revenge")
    if outcome.growled:
        yield Rumour(turn, "growl")
