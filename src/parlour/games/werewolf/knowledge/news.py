"""What a play tells the whole village, and what it tells single players."""

from collections.abc import Iterator
from typing import Literal

from parlour.games.ballots import Ballot, Tally
from parlour.games.interface import EVERYONE, Context, Millis
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.engine.clues import Clue, Clues, Rumour, tell
from parlour.games.werewolf.engine.corrections import OfCards, Revive, SetMark
from parlour.games.werewolf.engine.plays import ExtraVotes, Outcome
from parlour.games.werewolf.engine.rules import Ruleset
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Phase, Role, VoteResult
from parlour.games.werewolf.engine.village import OwnRole, Village
from parlour.games.werewolf.knowledge import pacing


class Casualty(Message):
    player: int
    cause: Cause | None
    """`None` at dawn, when causes are secret."""


class Unmasked(Message):
    player: int
    role: Role
    own_role: OwnRole | None = None


class Bulletin(Tagged):
    """A play made in front of everyone, a dawn, a dusk, a departure, or a master's correction."""

    turn: int
    occasion: Literal["play", "dawn", "dusk", "departure", "correction"]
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
    extra_votes: list[ExtraVotes] = []
    """The tallies include them. Empty if the ballots were secret, as one may follow a ballot."""
    revived: list[int] = []
    rescued_by: list[Role] = []
    """At dawn, where the rules tell of it: the roles that have saved somebody."""
    votes_to_spare: int = 0
    spare_ballots: list[int] = []
    """Those who cast them, unless the ballots were secret."""


class Nightfall(Tagged):
    turn: int


News = Bulletin | Rumour | Nightfall


def announce(
    village: Village,
    rules: Ruleset,
    outcome: Outcome,
    held: list[Rumour],
    context: Context,
    *,
    open_ballots: bool,
    secret_causes: bool = True,
) -> list[News]:
    """Rumours of the night are `held` until dawn."""
    own = rules.powers[outcome.call].news if outcome.call else None
    heard = [topic for topic in (own, *rules.rumours) if topic and topic.is_heard(village, outcome)]
    held += [topic.rumour(outcome) for topic in heard]
    urgent = [topic.name for topic in heard if not topic.waits_for_dawn]
    news: list[News] = [*_bulletins(village, rules, outcome, open_ballots, secret_causes)]
    is_public_hour = village.phase is Phase.DAY or outcome.night_fell
    news += [rumour for rumour in held if is_public_hour or rumour.topic in urgent]
    held[:] = [rumour for rumour in held if rumour not in news]
    if outcome.night_fell and not village.victory:
        news.append(Nightfall(village.turn))
    for item in news:
        context.emit(item, EVERYONE)
    return news


def _bulletins(
    village: Village, rules: Ruleset, outcome: Outcome, open_ballots: bool, secret_causes: bool
) -> Iterator[Bulletin]:
    def bulletin(when: Literal["play", "dawn", "dusk"]) -> Bulletin:
        elsewhere = {death.player for death in outcome.deaths if death.when != when}
        deaths = [Casualty(d.player, d.cause) for d in outcome.deaths if d.when == when]
        here = {death.player for death in deaths}
        revealed = [
            Unmasked(position, village.players[position].role, village.players[position].own_role)
            for position in outcome.revealed
            if position in here or (when == "play" and position not in elsewhere)
        ]
        return Bulletin(outcome.turn, when, deaths, revealed)

    if outcome.correction:
        yield from _if_all_can_see_it(outcome, bulletin("play"))
    elif outcome.call is None or rules.powers[outcome.call].is_public:
        play = bulletin("play")
        play.occasion, play.call = "play" if outcome.call else "departure", outcome.call
        play.actors, play.pardoned = outcome.actors, outcome.pardoned
        if outcome.call is not Call.BURY:
            play.targets = outcome.about
        play.vote, play.tallies = outcome.vote, outcome.tallies
        play.ballots = outcome.decision.ballots if open_ballots else []
        play.votes_to_spare = outcome.votes_to_spare
        play.spare_ballots = outcome.decision.spare_ballots if open_ballots else []
        play.extra_votes = outcome.extra_votes if open_ballots else []
        yield play
    if outcome.dawned:
        dawn = bulletin("dawn")
        dawn.deaths.sort(key=lambda death: death.player)
        if secret_causes:
            dawn.deaths = [Casualty(death.player, None) for death in dawn.deaths]
        if rules.tells_of_rescues:
            dawn.rescued_by = [r.by for r in outcome.rescued if village.players[r.player].alive]
        yield dawn
    if any(death.when == "dusk" for death in outcome.deaths):
        yield bulletin("dusk")


def _if_all_can_see_it(outcome: Outcome, bulletin: Bulletin) -> Iterator[Bulletin]:
    bulletin.occasion = "correction"
    match outcome.correction:
        case Revive(player):
            bulletin.revived = [player]
        case SetMark(player, MarkName.SHERIFF, is_on):
            bulletin.call, bulletin.targets = Call.DELEGATE, [player] * is_on
    if bulletin.deaths or bulletin.revealed or bulletin.revived or bulletin.call:
        yield bulletin


def record_clues(village: Village, rules: Ruleset, outcome: Outcome, clues: Clues) -> None:
    if outcome.call and (tell_players := rules.powers[outcome.call].clues):
        tell_players(village, outcome, clues)
    if isinstance(outcome.correction, OfCards):
        return  # Nothing has happened to them: this is the card that they should have had.
    tell(clues, outcome.turned, Clue("turned", outcome.turn))
    for player in (village.players[position] for position in outcome.disarmed):
        # A plain villager has no power to lose, and would only learn who has just died.
        if (player.role is not Role.VILLAGER or player.own_role) and player.has(MarkName.POWERLESS):
            tell(clues, [player.position], Clue("powerless", outcome.turn))


def time_to_tell(event: Tagged) -> Millis:
    """A departure can come at any moment, so it must not interrupt those who are choosing."""
    if not isinstance(event, Bulletin) or event.occasion == "departure":
        return pacing.LINE * isinstance(event, Rumour)
    is_dawn, is_counted = (
        event.occasion == "dawn",
        bool(event.tallies and not (event.ballots or event.spare_ballots)),
    )
    count_says_it = is_counted and event.vote is VoteResult.CONDEMNED and bool(event.deaths)
    has_headline = event.call not in (None, Call.BURY) and not count_says_it
    dead = {death.player for death in event.deaths}
    cards = [card for card in event.revealed if card.player not in dead]
    lines = len([*cards, *event.pardoned, *event.revived, *event.rescued_by])
    return (
        pacing.DAWN * is_dawn
        + pacing.COUNT * is_counted
        + (pacing.LINE if dead else pacing.LONG_LINE) * has_headline
        + pacing.LONG_LINE * len(dead)
        + pacing.LINE * (lines + (is_dawn and not dead))
    )
