"""The shape of a play: who makes it, what they may choose, and what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from parlour.games.ballots import Tally
from parlour.games.werewolf.engine.calendars import EVERY_NIGHT, Calendar
from parlour.games.werewolf.engine.clues import Rumour, Told
from parlour.games.werewolf.engine.decisions import Decision, Offer, Target
from parlour.games.werewolf.engine.outcome import ExtraVotes, Outcome
from parlour.games.werewolf.engine.tasks import Aim, Beat, Task
from parlour.games.werewolf.engine.terms import (
    Call,
    Cause,
    Group,
    MarkName,
    Role,
    Side,
    TieRule,
    VoteResult,
)
from parlour.games.werewolf.engine.village import OwnRole, Player, Village


class Kill(NamedTuple):
    player: Player
    cause: Cause


class Effect(NamedTuple):
    """What a play leaves for the engine to carry out and to report."""

    kill: Kill | None = None
    named: Sequence[int] = ()
    vote: VoteResult | None = None
    tallies: Sequence[Tally] = ()
    extra_votes: Sequence[ExtraVotes] = ()
    role: Role | None = None
    side: Side | None = None
    own_role: OwnRole | None = None


Extra = Literal["infect", "potions", "card", "side", "another_vote", "keep_turn", "ballots"]

Condition = Callable[[Village], bool]
Actors = Callable[[Village], list[Player]]
Apply = Callable[[Village, Decision], Effect | None]
Check = Callable[[Village, Decision], None]
Objection = Callable[[Village, Player], str | None]
"""Gives the code of the rule that forbids a target, if one does."""


class TieBreak(NamedTuple):
    name: TieRule
    apply: Callable[[Village], Effect | None]
    """Gives `None` to leave the tie to the next rule."""
    role: Role | None = None
    """It applies only if this role is alive, which the village may not know."""
    is_in_force: Condition = lambda village: True


class Weight(NamedTuple):
    adds: Callable[[Village, Decision], list[ExtraVotes]]
    """Changes nothing, because the running tally asks it too."""
    use_up: Callable[[Village], None] = lambda village: None
    """Runs once the vote has been counted."""
    extra_hands: Callable[[Village, Decision], int] = lambda village, decision: 0
    """How many of its votes a show of hands may already include."""


def puts_mark(name: MarkName, cause: Cause, phases: int | None = None) -> Apply:
    def apply(village: Village, decision: Decision) -> None:
        for player in decision.chosen(village):
            player.add(name, cause, phases)

    return apply


def kills(cause: Cause) -> Apply:
    def apply(village: Village, decision: Decision) -> Effect | None:
        return next((Effect(Kill(player, cause)) for player in decision.chosen(village)), None)

    return apply


def fallen(role: Role) -> Actors:
    return lambda village: [holder for holder in village.holders(role) if not holder.alive]


def not_the(role: Role, code: str) -> Objection:
    return lambda village, target: code if target.role is role else None


@dataclass(frozen=True, kw_only=True)
class Power:
    call: Call
    source: Role | Group
    """Who is called to make the play."""
    called_with: Role | None = None
    """The role that brings a group's play into the game, as Cupid does the lovers' meeting."""
    used_by: Actors | None = None
    """By default, those who have the source role and are alive and not powerless."""
    apply: Apply = lambda village, decision: None
    """Must accept an empty decision, which is what a missed deadline gives."""

    is_public: bool = False
    """It is made in front of everyone."""
    calendar: Calendar = EVERY_NIGHT
    wakes: Condition | None = None
    """Whether it joins the queue when due. By default, if it has actors."""
    is_possible: Condition | None = None
    """Whether it can still be played when its turn comes. By default, if it has actors."""
    is_idle: Condition = lambda village: False
    """Whether its actors have nothing left to choose."""
    instead: Call | None = None
    """The play that takes its place if it can no longer be made."""
    repeats: bool = False
    """It may be played several times in one night."""
    rebuilds_night: bool = False

    takes: int | Callable[[Village], int | None] = 0
    """The number of targets. A function that gives `None` allows any number.

    It may read only the options, since everybody on a phone makes as many picks.
    """
    may_pass: bool = False
    candidates: Actors = Village.living
    objections: Sequence[Objection] = ()
    extras: frozenset[Extra] = frozenset()
    offers: Sequence[Callable[[Village, Offer], None]] = ()
    """Add to the offer whatever is not a plain target."""

    early_checks: Sequence[Check] = ()
    target_checks: Sequence[Callable[[Village, Target], None]] = ()
    checks: Sequence[Check] = ()
    ties: Sequence[TieBreak] = ()
    """For a vote. The first that applies settles a tie."""
    weights: Sequence[Weight] = ()
    """For a vote. They add votes to the ballots."""

    beat: Beat = Beat.HUNT
    tasks: Sequence[Task] = ()
    """Without a game master: when in the night a secret play is asked for, and how."""
    bot_picks: Aim = Aim.MOST_SUSPECT
    """In a public play. A secret one has a hint in each of its tasks."""

    clues: Callable[[Village, Outcome], Told] | None = None
    """What single players learn from it."""
    is_unexpected: bool = False
    """Those whom it concerns cannot know to wake, so a called night has everybody look."""
    needs_open_eyes: bool = False
    """In a called night, its actors use their own eyes and no phone."""
    news: Callable[[Village, Outcome], Rumour | None] = lambda village, outcome: None
    """What the whole village hears of a secret play."""

    @property
    def role(self) -> Role | None:
        """The role without which there is no such play."""
        return self.source if isinstance(self.source, Role) else self.called_with

    def actors(self, village: Village) -> list[Player]:
        return self.used_by(village) if self.used_by else village.able(Role(self.source))

    def is_called(self, village: Village) -> bool:
        is_awake = bool((self.wakes or self.actors)(village))
        return is_awake and self.calendar.is_due(village, self.call)

    def targets_wanted(self, village: Village) -> int | None:
        return self.takes if isinstance(self.takes, int) else self.takes(village)

    def picks_wanted(self, village: Village) -> int:
        return self.targets_wanted(village) or len(self.tasks)

    def objection(self, village: Village, target: Player) -> str | None:
        for objection in self.objections:
            if code := objection(village, target):
                return code
        return None

    def legal_targets(self, village: Village) -> list[int]:
        return [p.position for p in self.candidates(village) if not self.objection(village, p)]

    def offer(self, village: Village) -> Offer:
        offer = Offer(self.call, [actor.position for actor in self.actors(village)], "nothing")
        if self.takes:
            offer.form, offer.targets = "targets", self.legal_targets(village)
            wanted = self.targets_wanted(village)
            offer.count = None if wanted is None else min(wanted, len(offer.targets))
            offer.may_pass = self.may_pass or not offer.targets
        for add_to in self.offers:
            add_to(village, offer)
        return offer
