"""The shape of a play: who makes it, what they may choose, and what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from parlour.games.structs import Message, Stored
from parlour.games.werewolf.options import Options
from parlour.games.werewolf.terms import Call, Cause, MarkName, Role, Side, VoteResult
from parlour.games.werewolf.village import Player, Village


class Target(Stored):
    player: int
    heal: bool = False
    poison: bool = False
    infect: bool = False


class Ballot(Stored):
    voter: int
    candidate: int


class Tally(Stored):
    candidate: int
    votes: int


class Decision(Stored):
    """One whole choice, whoever made it. An empty one is a pass."""

    targets: list[Target] = []
    ballots: list[Ballot] = []
    totals: list[Tally] = []
    """Hands counted without names, beside any ballots. The sheriff's is counted twice already."""
    card: int | None = None
    side: Side | None = None
    another_vote: bool = False
    keep_turn: bool = False

    @classmethod
    def of(cls, *players: int) -> "Decision":
        return cls([Target(player) for player in players])

    def chosen(self, village: Village) -> list[Player]:
        return [village.players[target.player] for target in self.targets]


class Kill(NamedTuple):
    player: Player
    cause: Cause


class Effect(NamedTuple):
    """What a play leaves for the engine to carry out and to report."""

    kill: Kill | None = None
    named: Sequence[int] = ()
    vote: VoteResult | None = None
    tallies: Sequence[Tally] = ()
    role: Role | None = None
    side: Side | None = None


class Offer(Message):
    """The legal choices of one play. The validator, the page and random test players read it."""

    call: Call
    actors: list[int]
    form: Literal["nothing", "targets", "potions", "ballots", "card", "side"]
    targets: list[int] = []
    """Legal targets; the candidates of a vote; those whom the witch can poison."""
    count: int | None = None
    """How many targets to pick. `None` is any number."""
    may_pass: bool = False
    voters: list[int] = []
    victims: list[int] = []
    healable: list[int] = []
    cards: list[int] = []
    may_infect: bool = False
    may_ask_another_vote: bool = False


Extra = Literal["infect", "potions", "card", "side", "another_vote", "keep_turn"]

Condition = Callable[[Village], bool]
Actors = Callable[[Village], list[Player]]
Apply = Callable[[Village, Decision], Effect | None]
Check = Callable[[Village, Decision], None]
Objection = Callable[[Village, Player], str | None]
"""Gives the code of the rule that forbids a target, if one does."""


def able(role: Role) -> Actors:
    return lambda village: village.able(role)


def on_first_night(role: Role) -> Condition:
    return lambda village: any(p.fresh_in == village.turn for p in village.able(role))


def is_turn_one(village: Village) -> bool:
    return village.turn == 1


def every(call: Call, interval: Callable[[Options], int]) -> Condition:
    """Due until first played, and then at intervals. An interval of 0 is never again."""

    def is_due(village: Village) -> bool:
        last, turns = village.last_played.get(call), interval(village.options)
        return last is None or 0 < turns <= village.turn - last

    return is_due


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
    actors: Actors
    apply: Apply = lambda village, decision: None
    """Must accept an empty decision, which is what a missed deadline gives."""
    is_due: Condition = lambda village: True
    """Its place in the calendar, which is no secret."""
    wakes: Condition | None = None
    """Whether it joins the queue when due. By default, if it has actors."""
    is_possible: Condition | None = None
    """Whether it can still be played when its turn comes. By default, if it has actors."""
    is_idle: Condition = lambda village: False
    """Whether its actors have nothing left to choose."""
    rebuilds_night: bool = False

    takes: int | Callable[[Village], int | None] = 0
    """The number of targets. A function that gives `None` allows any number."""
    may_pass: bool = False
    candidates: Actors = Village.living
    objections: Sequence[Objection] = ()
    extras: frozenset[Extra] = frozenset()
    offers: Sequence[Callable[[Village, Offer], None]] = ()
    """Add to the offer whatever is not a plain target."""

    early_checks: Sequence[Check] = ()
    target_checks: Sequence[Callable[[Village, Target], None]] = ()
    checks: Sequence[Check] = ()

    def is_called(self, village: Village) -> bool:
        return bool((self.wakes or self.actors)(village)) and self.is_due(village)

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
            wanted = self.takes if isinstance(self.takes, int) else self.takes(village)
            offer.count = None if wanted is None else min(wanted, len(offer.targets))
            offer.may_pass = self.may_pass or not offer.targets
        for add_to in self.offers:
            add_to(village, offer)
        return offer
