"""The shape of a play: who makes it, what they may choose, and what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from parlour.games.ballots import Ballot
from parlour.games.werewolf.engine.clues import Clues, RumourTopic
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Decision, ExtraVotes, Kill, Offer, Outcome, Target
from parlour.games.werewolf.engine.questions import (
    Aim,
    Beat,
    Night,
    Questions,
    Report,
    decide_on_targets,
)
from parlour.games.werewolf.engine.terms import (
    Call,
    Cause,
    Group,
    MarkName,
    Role,
    TieRule,
    VoteResult,
)
from parlour.games.werewolf.engine.village import Player, Village

Extra = Literal["infect", "potions", "card", "side", "another_vote", "keep_turn", "ballots"]

Condition = Callable[[Village], bool]
Actors = Callable[[Village], list[Player]]
Apply = Callable[[Village, Outcome], Kill | None]
Check = Callable[[Village, Decision], None]
Objection = Callable[[Village, Player], str | None]
"""Gives the code of the rule that forbids a target, if one does."""


class Calendar:
    """On which nights a power is used. This one has every night."""

    def is_due(self, village: Village, call: Call) -> bool:
        return True

    def falls_on(self, turn: int, options: Options, since: int = 1) -> bool:
        """Whether people who count the nights expect it, if it was last played in turn `since`."""
        return True


class TurnOne(Calendar):
    def is_due(self, village: Village, call: Call) -> bool:
        return village.turn == 1

    def falls_on(self, turn: int, options: Options, since: int = 1) -> bool:
        return turn == 1


@dataclass(frozen=True)
class FirstNightAs(TurnOne):
    """Turn one, and again on the first night of anybody who takes over the role."""

    role: Role

    def is_due(self, village: Village, call: Call) -> bool:
        return any(player.fresh_in == village.turn for player in village.able(self.role))


@dataclass(frozen=True)
class Every(Calendar):
    """Due until it is first played, and then at intervals. An interval of 0 means never again."""

    interval: Callable[[Options], int]

    def is_due(self, village: Village, call: Call) -> bool:
        last = village.last_played.get(call)
        return last is None or 0 < self.interval(village.options) <= village.turn - last

    def falls_on(self, turn: int, options: Options, since: int = 1) -> bool:
        interval = self.interval(options)
        return turn == 1 or (interval > 0 and (turn - since) % interval == 0)


EVERY_NIGHT = Calendar()
TURN_ONE = TurnOne()


class TieBreak(NamedTuple):
    name: TieRule
    result: VoteResult
    apply: Callable[[Village], Kill | None]
    role: Role | None = None
    """It applies only if this role can act, which the village may not know."""
    is_in_force: Condition = lambda village: True


class Weight(NamedTuple):
    adds: Callable[[Village, Decision], list[ExtraVotes]]
    """Changes nothing, because the running tally asks it too."""
    use_up: Callable[[Village], None] = lambda village: None
    """Runs once the vote has been counted."""
    extra_hands: Callable[[Village, Decision], int] = lambda village, decision: 0
    """How many of its votes a show of hands may already include."""


def puts_mark(name: MarkName, cause: Cause, phases: int | None = None) -> Apply:
    def apply(village: Village, play: Outcome) -> None:
        for player in play.chosen(village):
            player.add(name, cause, phases)

    return apply


def kills(cause: Cause) -> Apply:
    return lambda village, play: next((Kill(p, cause) for p in play.chosen(village)), None)


def fallen(role: Role) -> Actors:
    return lambda village: [holder for holder in village.holders(role) if not holder.alive]


def deadly(power: "Power") -> "Power":
    """For a power that kills: a house rule can leave it without targets on the first night."""

    def keeps_the_peace(village: Village, target: Player) -> str | None:
        is_peaceful = village.options.peaceful_first_night and village.turn == 1
        return "peaceful-night" if is_peaceful else None

    return replace(power, objections=[keeps_the_peace, *power.objections])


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
    apply: Apply = lambda village, play: None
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
    """Without a game master: in which part of the night a secret play is asked for."""
    ask: str | None = None
    """The name of its question, if it is only a part of the play that `call` names."""
    parts: Sequence["Power"] = ()
    """Those that are asked in its place, side by side."""
    is_asked: Callable[[Options], bool] = lambda options: True
    questions: Callable[[Night, Offer], Questions] | None = None
    """By default, the actors of a secret play pick its targets."""
    decide: Callable[[Night, Call, list[Ballot]], None] = decide_on_targets
    """Given the picks, if there are any."""
    cannot_be_missed: bool = False
    """Silence picks the first tile, unless passing is allowed."""
    refusal_of_repeat: str = "repeated-target"
    bot_picks: Aim = Aim.ANYONE
    report: Report | None = None

    clues: Callable[[Village, Outcome, Clues], None] | None = None
    """Tells single players what they learn from it."""
    is_unexpected: bool = False
    """Those whom it concerns cannot know to wake, so a called night has everybody look."""
    needs_open_eyes: bool = False
    """In a called night, its actors use their own eyes and no phone."""
    news: RumourTopic | None = None
    """What the whole village hears of a secret play."""

    @property
    def role(self) -> Role | None:
        """The role without which there is no such play."""
        return self.source if isinstance(self.source, Role) else self.called_with

    @cached_property
    def asks(self) -> dict[str, "Power"]:
        """The questions that it has on a phone, each with the power that deals with it."""
        has_one = self.questions or (self.takes and not self.is_public)
        return {part.ask or part.call: part for part in self.parts or [self] if has_one}

    def has_picks(self, options: Options) -> bool:
        return bool(self.asks) and self.is_asked(options)

    def actors(self, village: Village) -> list[Player]:
        return self.used_by(village) if self.used_by else village.able(Role(self.source))

    def is_called(self, village: Village) -> bool:
        is_awake = bool((self.wakes or self.actors)(village))
        return is_awake and self.calendar.is_due(village, self.call)

    def targets_wanted(self, village: Village) -> int | None:
        return self.takes if isinstance(self.takes, int) else self.takes(village)

    def picks_wanted(self, village: Village) -> int:
        return self.targets_wanted(village) or len(self.asks)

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
